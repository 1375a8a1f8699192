/* The things that can be stepped through on one line, each in a file of its own. */
#pragma once

#include "run/tsr-question.h"
#include "run/tsr-step.h"
#include "tsr-segment.h"

enum { TSR_STRAIGHT, TSR_DIAGONAL, TSR_N_CANDIDATES };

/* The choice between two pixels that Bresenham's line and the circle make at each step. */
typedef struct {
    TsrPixel candidates[TSR_N_CANDIDATES];
    int chosen;   /* TSR_STRAIGHT or TSR_DIAGONAL */
    gboolean tie; /* the other is just as near */
    int value;    /* D */
} TsrDecision;

/* A class is asked for the pixel, and only then for D, whose sign would give the pixel away. */
enum { TSR_ASK_PIXEL, TSR_ASK_VALUE, TSR_N_ASKED };

typedef struct {
    /* Finds the decision that is next. Returns FALSE once all is drawn. */
    gboolean (*decide)(const TsrSegment *segment, guint step, TsrDecision *decision);

    /* Says why that pixel is chosen, without giving D away. */
    char *(*dup_pixel_reason)(const TsrSegment *segment, guint step);

    /* These set the words and the choices of the question about D, at step 0 and after it. */
    void (*ask_first_value)(const TsrSegment *segment, TsrQuestion *question);
    void (*ask_next_value)(const TsrSegment *segment, guint step, TsrQuestion *question);
} TsrDecider;

typedef struct {
    const char *title; /* these two are untranslated */
    const char *event_label;
    guint (*count_steps)(const TsrSegment *segment);
    gboolean (*is_event)(const TsrSegment *segment, guint step);
    void (*describe)(const TsrSegment *segment, guint position, TsrStep *step);

    /* Adds to an array of TsrDot what has been drawn by then. NULL for Bresenham's own pixels. */
    void (*plot)(const TsrSegment *segment, guint step, GArray *dots);

    /* Optional. With it, the stepper asks questions, and adds D and the next step to the values. */
    const TsrDecider *decider;
} TsrTopic;

/* The topics that other code treats specially. */
extern const TsrTopic TSR_BRESENHAM_TOPIC, TSR_WU_TOPIC, TSR_CIRCLE_TOPIC, TSR_DERIVATION_TOPIC,
    TSR_OCTANTS_TOPIC, TSR_REVERSE_TOPIC;

/* An array of TsrDot. */
GArray *tsr_topic_plot(const TsrTopic *topic, const TsrSegment *segment, guint step);

/* The circle's centre is the first end, and it passes as near to the second as a whole radius can.
 */
int tsr_circle_get_radius(const TsrSegment *segment);

/* Its eighth begins straight along y from the centre. This is the last pixel of that eighth. */
TsrPixel tsr_circle_get_octant_end(const TsrSegment *segment);

/* The questions about D in Bresenham's line. `last` need not have been right. */
void tsr_bresenham_ask_first_value(const TsrSegment *segment, TsrQuestion *question);
void tsr_bresenham_ask_next_value(const TsrSegment *segment, int last, gboolean was_diagonal,
                                  TsrQuestion *question);

/* For the topics themselves. */
gboolean tsr_topic_is_tie(const TsrSegment *segment, guint step);
char *tsr_topic_write_pixel(TsrPixel pixel); /* as "(3, 4)", with a no-break space */
char *tsr_topic_write_signed(double number, int decimals);

/* Asks which of two pixels is next. `last` is the D of the step before, or NULL at the first. */
void tsr_topic_ask_pixel(TsrStep *step, int code_line, const int *last, const char *straight,
                         const char *diagonal);

/* A sum with its result, as "−2 + 8 = 6" or "6 − 12 = −6". */
char *tsr_topic_write_sum(int first, int second);
