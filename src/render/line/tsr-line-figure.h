/* A line on a magnified grid. */
#pragma once

#include "line/tsr-judge.h"
#include "line/tsr-topic.h"
#include "tsr-pixel-grid.h"

/* The ideal shape that is drawn over the pixels. */
typedef enum { TSR_GUIDE_LINE, TSR_GUIDE_CIRCLE, TSR_GUIDE_NONE } TsrGuide;

typedef struct {
    TsrPixelGrid grid;
    TsrSegment segment;
    guint step;
    gboolean blank;            /* draw no pixels at all: the line as an exercise */
    gboolean hide_answers;     /* do not show D, nor which candidate wins, nor any tie to come */
    guint n_answered;          /* of this step's questions, whose answers show all the same */
    const TsrDecider *decider; /* whose next decision is marked, or NULL */
    gboolean has_open;         /* a pupil is at a decision of their own, of which nothing is told */
    TsrDecision open;
    TsrGuide guide;

    /* Unless this is NULL, its first `n_dots` are shown in place of Bresenham's pixels. */
    const GArray *dots;
    guint n_dots;
    gboolean shaded;
    const TsrJudgement *mistake; /* may be NULL */
} TsrLineFigure;

TsrLineFigure tsr_line_figure(const TsrSegment *segment);

/* The figure keeps pointers to the arguments. `judgement` is NULL if the input was not a line. */
void tsr_line_figure_show_topic(TsrLineFigure *figure, const TsrTopic *topic, const GArray *dots);
void tsr_line_figure_show_output(TsrLineFigure *figure, const GArray *dots, guint n_dots,
                                 const TsrJudgement *judgement);

/* Sets the grid's subject to take in all that the figure shows. */
void tsr_line_figure_frame_segment(TsrLineFigure *figure);

/* The same, but while a circle is being worked out, only its octant. */
void tsr_line_figure_frame_step(TsrLineFigure *figure);

/* Adds the picture in words, for a screen reader. */
void tsr_line_figure_describe(const TsrFigure *base, GString *words);
