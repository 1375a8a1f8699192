/* One node of a search, with what each tile adds to its estimate, and the goal below it. */
#pragma once

#include "search/tsr-node-art.h"
#include "taquin/lab/tsr-taquin-problem.h"
#include "tsr-figure.h"

typedef struct {
    TsrFigure base;
    TsrTaquin board;
    guint number;
    gboolean has_estimate;
    gboolean hides_estimate;
    TsrEstimateParts parts;
} TsrEstimateFigure;

TsrEstimateFigure tsr_estimate_figure(void);

/* The little boards of a tree of that problem's states. */
TsrStateArt tsr_taquin_state_art(TsrProblem *problem);
