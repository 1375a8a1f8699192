/* Hatching where a tile is at fault. Whether it is at fault has been decided exactly. */
#pragma once

#include "tsr-sphinx-art.h"

void tsr_clash_mark_overlap(const TsrScene *scene, TsrCanvas *canvas, const TsrTileShape *tile,
                            const TsrTileShape *other);
void tsr_clash_mark_overhang(const TsrScene *scene, TsrCanvas *canvas, const TsrTileShape *tile,
                             const TsrFigure *figure);
