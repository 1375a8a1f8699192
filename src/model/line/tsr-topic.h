/* The things that can be stepped through on one line, each in a file of its own. */
#pragma once

#include "run/tsr-step.h"
#include "tsr-segment.h"

typedef struct {
    TsrPixel pixels[2]; /* by a straight step, and by a diagonal one */
    int chosen;
    gboolean tie; /* the other is just as near */
} TsrCandidates;

typedef struct {
    const char *title; /* these two are untranslated */
    const char *event_label;
    guint (*count_steps)(const TsrSegment *segment);
    gboolean (*is_event)(const TsrSegment *segment, guint step);
    void (*describe)(const TsrSegment *segment, guint position, TsrStep *step);

    /* Adds to an array of TsrDot what has been drawn by then. NULL for Bresenham's own pixels. */
    void (*plot)(const TsrSegment *segment, guint step, GArray *dots);

    /* Optional: the two pixels that it chooses between next. FALSE once it is drawn. */
    gboolean (*find_candidates)(const TsrSegment *segment, guint step, TsrCandidates *candidates);
} TsrTopic;

/* The topics that other code treats specially. */
extern const TsrTopic TSR_BRESENHAM_TOPIC, TSR_WU_TOPIC, TSR_CIRCLE_TOPIC, TSR_DERIVATION_TOPIC,
    TSR_OCTANTS_TOPIC, TSR_REVERSE_TOPIC;

/* An array of TsrDot. */
GArray *tsr_topic_plot(const TsrTopic *topic, const TsrSegment *segment, guint step);

/* The circle's centre is the first end, and it passes as near to the second as a whole radius can.
 */
int tsr_circle_get_radius(const TsrSegment *segment);

/* For the topics themselves. */
gboolean tsr_topic_is_tie(const TsrSegment *segment, guint step);
char *tsr_topic_write_pixel(TsrPixel pixel); /* as "(3, 4)", with a no-break space */
char *tsr_topic_write_signed(double number, int decimals);
