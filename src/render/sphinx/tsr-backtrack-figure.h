/*
 * The solver's tree so far: a column for each depth and a row for each leaf, scrolled to where the
 * search stands. Its world is the canvas.
 */
#pragma once

#include "sphinx/tsr-sphinx-solver.h"
#include "tsr-figure.h"

typedef struct {
    TsrFigure base;
    const TsrSphinxResult *result; /* may be NULL */
    guint entry;
    gboolean hide_answers;
    TsrRect area; /* set by fitting */
} TsrBacktrackFigure;

TsrBacktrackFigure tsr_backtrack_figure(void);

/* Finds the entry of the log at which the node under `at` was laid. */
gboolean tsr_backtrack_figure_find_entry(const TsrBacktrackFigure *figure, TsrXY at, guint *entry);
