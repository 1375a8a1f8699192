/* A figure, the tiles on it, and a tray of the rest. Its world is the figure's, with y negated. */
#pragma once

#include "sphinx/tsr-sphinx-log.h"
#include "tsr-scene.h"

typedef struct {
    TsrScene base;
    const TsrFigure *figure;
    TsrSphinxMoment moment;
    gboolean hide_answers; /* show no whole solution, and no verdict on the tile being tried */
    gboolean has_tray;
    TsrRect tray; /* set by fitting */
} TsrSphinxScene;

TsrSphinxScene tsr_sphinx_scene(const TsrFigure *figure);
