/* A silhouette that is being drawn or typed, with its grid, its handles and its flaw. */
#pragma once

#include "sphinx/tsr-sketch.h"
#include "tsr-sphinx-art.h"

typedef struct {
    TsrFigure base;
    const TsrSketch *sketch;
    TsrRect frame;     /* of the world, which stays put while the sketch changes */
    gboolean editable; /* it has a grid and handles */
    TsrGrid grid;
    gboolean has_cursor;
    TsrExactPoint cursor;
} TsrSketchFigure;

/* Framed round the sketch as it now is. */
TsrSketchFigure tsr_sketch_figure(const TsrSketch *sketch, gboolean editable);

/* These add the picture, or only its corners, in words, for a screen reader. */
void tsr_sketch_figure_describe(const TsrFigure *base, GString *words);
void tsr_sketch_describe_corners(const TsrRings *rings, GString *words);
