/* A line on a magnified grid. Its world is the field: pixel (x, y) is the unit square there. */
#pragma once

#include "line/tsr-judge.h"
#include "line/tsr-topic.h"
#include "tsr-figure.h"

/* The ideal shape that is drawn over the pixels. */
typedef enum { TSR_GUIDE_LINE, TSR_GUIDE_CIRCLE, TSR_GUIDE_NONE } TsrGuide;

typedef struct {
    TsrFigure base;
    TsrSegment segment;
    TsrRect subject; /* the part of the field to show */
    guint step;
    gboolean blank;        /* draw no pixels at all: the line as an exercise */
    gboolean hide_answers; /* do not show which candidate wins, nor any tie to come */
    gboolean keeps_whole;  /* cells shrink, rather than the subject scroll */
    TsrGuide guide;

    /* Unless this is NULL, its first `n_dots` are shown in place of Bresenham's pixels. */
    const GArray *dots;
    guint n_dots;
    const TsrTopic *topic; /* that plotted them, or NULL */
    gboolean shaded;
    const TsrJudgement *mistake; /* may be NULL */
} TsrLineFigure;

TsrLineFigure tsr_line_figure(const TsrSegment *segment);

/* The figure keeps pointers to the arguments. `judgement` is NULL if the input was not a line. */
void tsr_line_figure_show_topic(TsrLineFigure *figure, const TsrTopic *topic, const GArray *dots);
void tsr_line_figure_show_output(TsrLineFigure *figure, const GArray *dots, guint n_dots,
                                 const TsrJudgement *judgement);

/* Sets `subject` to take in all that the figure shows. */
void tsr_line_figure_frame_segment(TsrLineFigure *figure);

/* Adds the picture in words, for a screen reader. */
void tsr_line_figure_describe(const TsrFigure *base, GString *words);
