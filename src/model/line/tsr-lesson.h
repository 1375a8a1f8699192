/* The things that can be stepped through on one line, each in a file of its own. */
#pragma once

#include "tsr-segment.h"
#include "tsr-step.h"

typedef enum {
    TSR_LESSON_BRESENHAM,
    TSR_LESSON_WU,
    TSR_LESSON_CIRCLE,

    /* These show several grids side by side. */
    TSR_LESSON_DERIVATION,
    TSR_LESSON_OCTANTS,
    TSR_LESSON_REVERSE,
    TSR_N_LESSONS,
} TsrLesson;

static inline gboolean tsr_lesson_is_comparison(TsrLesson lesson)
{
    return lesson >= TSR_LESSON_DERIVATION;
}

typedef struct {
    const char *title; /* these two are untranslated */
    const char *event_label;
    guint (*count_steps)(const TsrSegment *segment);
    gboolean (*is_event)(const TsrSegment *segment, guint step);
    void (*describe)(const TsrSegment *segment, guint position, TsrStep *step);

    /* Adds to an array of TsrDot what has been drawn by then. NULL for Bresenham's own pixels. */
    void (*plot)(const TsrSegment *segment, guint step, GArray *dots);
} TsrLessonClass;

extern const TsrLessonClass TSR_BRESENHAM_LESSON, TSR_WU_LESSON, TSR_CIRCLE_LESSON,
    TSR_DERIVATION_LESSON, TSR_OCTANTS_LESSON, TSR_REVERSE_LESSON;

/* Their names in commands, and then NULL. */
extern const char *const TSR_LESSON_IDS[];

const TsrLessonClass *tsr_lesson_get_class(TsrLesson lesson);

/* An array of TsrDot. */
GArray *tsr_lesson_plot(TsrLesson lesson, const TsrSegment *segment, guint step);

/* The circle's centre is the first end, and it passes as near to the second as a whole radius can.
 */
int tsr_circle_get_radius(const TsrSegment *segment);

/* The two pixels that it chooses between next. FALSE once it is drawn. */
gboolean tsr_circle_find_candidates(const TsrSegment *segment, guint step, TsrPixel *chosen,
                                    TsrPixel *other);

/* For the lessons themselves. No line breaks within a pixel. */
gboolean tsr_lesson_is_tie(const TsrSegment *segment, guint step);
char *tsr_lesson_write_pixel(TsrPixel pixel);
char *tsr_lesson_write_signed(double number, int decimals);
