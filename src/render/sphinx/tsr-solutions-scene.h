/* All the solutions of a figure, or the distinct ones, in a grid. Each is a unit wide. */
#pragma once

#include "sphinx/tsr-sphinx-solver.h"
#include "tsr-scene.h"

typedef struct {
    TsrScene base;
    const TsrSphinxResult *result;
    gboolean only_distinct;
    guint lit;      /* a solution */
    int columns;    /* these two are set by fitting */
    double height;  /* of a cell */
    guint revealed; /* the solution that was last scrolled to */
} TsrSolutionsScene;

TsrSolutionsScene tsr_solutions_scene(const TsrSphinxResult *result, gboolean only_distinct);

gboolean tsr_solutions_scene_find(const TsrSolutionsScene *scene, TsrXY at, guint *solution);
