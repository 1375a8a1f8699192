/* All the solutions of a silhouette, or the distinct ones, in a grid. Each is a unit wide. */
#pragma once

#include "sphinx/tsr-sphinx-solver.h"
#include "tsr-figure.h"

typedef struct {
    TsrFigure base;
    const TsrSphinxResult *result;
    gboolean only_distinct;
    guint lit;      /* a solution */
    int columns;    /* these two are set by fitting */
    double height;  /* of a cell */
    guint revealed; /* the solution that was last scrolled to */
} TsrSolutionsFigure;

TsrSolutionsFigure tsr_solutions_figure(const TsrSphinxResult *result, gboolean only_distinct);

/* Finds the solution under a point of the world. Returns FALSE if there is none. */
gboolean tsr_solutions_figure_find(const TsrSolutionsFigure *figure, TsrXY at, guint *solution);
