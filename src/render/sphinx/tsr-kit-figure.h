/* An outline and the tiles to cut out, as one picture so that they share a scale on any paper. */
#pragma once

#include "tsr-sphinx-art.h"

typedef struct {
    TsrFigure base;
    const TsrSilhouette *silhouette; /* NULL for the tiles alone */
    gboolean has_tiles;
    double millimetres; /* a side of tile A, if there is room */
} TsrKitFigure;

TsrKitFigure tsr_kit_figure(const TsrSilhouette *silhouette);
