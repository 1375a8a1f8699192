/* The chart that compares searches: a row for each, with bars for nodes, memory and moves. */
#pragma once

#include "taquin/lab/tsr-lab.h"
#include "tsr-figure.h"

typedef struct {
    TsrFigure base;
    const GArray *scores; /* of TsrLabScore */
    TsrRect area;
    int lit;       /* the row that the step explains, or -1 */
    guint n_shown; /* the bars of later rows are kept back */
} TsrScoreFigure;

TsrScoreFigure tsr_score_figure(const GArray *scores);

/* The row under a point, or -1. */
int tsr_score_figure_find_row(const TsrScoreFigure *figure, TsrXY point);
