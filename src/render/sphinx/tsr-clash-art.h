/* Hatching where a tile is at fault. Whether it is at fault has been decided exactly. */
#pragma once

#include "tsr-sphinx-art.h"

void tsr_clash_mark_overlap(const TsrFigure *figure, TsrCanvas *canvas, const TsrTileShape *tile,
                            const TsrTileShape *other);
void tsr_clash_mark_overhang(const TsrFigure *figure, TsrCanvas *canvas, const TsrTileShape *tile,
                             const TsrSilhouette *silhouette);
