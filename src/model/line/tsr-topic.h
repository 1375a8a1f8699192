/* The things that can be stepped through on one line, each in a file of its own. */
#pragma once

#include "run/tsr-step.h"
#include "tsr-segment.h"

typedef enum {
    TSR_TOPIC_BRESENHAM,
    TSR_TOPIC_WU,
    TSR_TOPIC_CIRCLE,

    /* These show several grids side by side. */
    TSR_TOPIC_DERIVATION,
    TSR_TOPIC_OCTANTS,
    TSR_TOPIC_REVERSE,
    TSR_N_TOPICS,
} TsrTopic;

static inline gboolean tsr_topic_is_comparison(TsrTopic topic)
{
    return topic >= TSR_TOPIC_DERIVATION;
}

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
} TsrTopicClass;

extern const TsrTopicClass TSR_BRESENHAM_TOPIC, TSR_WU_TOPIC, TSR_CIRCLE_TOPIC,
    TSR_DERIVATION_TOPIC, TSR_OCTANTS_TOPIC, TSR_REVERSE_TOPIC;

/* Their names in commands, and then NULL. */
extern const char *const TSR_TOPIC_IDS[];

const TsrTopicClass *tsr_topic_get_class(TsrTopic topic);

/* An array of TsrDot. */
GArray *tsr_topic_plot(TsrTopic topic, const TsrSegment *segment, guint step);

/* The circle's centre is the first end, and it passes as near to the second as a whole radius can.
 */
int tsr_circle_get_radius(const TsrSegment *segment);

/* For the topics themselves. No line breaks within a pixel. */
gboolean tsr_topic_is_tie(const TsrSegment *segment, guint step);
char *tsr_topic_write_pixel(TsrPixel pixel);
char *tsr_topic_write_signed(double number, int decimals);
