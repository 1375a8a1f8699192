/* A figure that is being drawn or typed, with its grid, its handles and what is wrong with it. */
#pragma once

#include "sphinx/tsr-sketch.h"
#include "tsr-sphinx-art.h"

typedef struct {
    TsrScene base;
    const TsrSketch *sketch;
    TsrRect frame;     /* of the world, which stays put while the sketch changes */
    gboolean editable; /* it has a grid and handles */
    TsrGrid grid;
    gboolean has_cursor;
    TsrExactPoint cursor;
} TsrSketchScene;

/* Framed round the sketch as it now is. */
TsrSketchScene tsr_sketch_scene(const TsrSketch *sketch, gboolean editable);

/* tsr-sketch-words.c */
void tsr_sketch_scene_tell(const TsrScene *base, GString *words);
void tsr_sketch_tell_corners(const TsrRings *rings, GString *words);
