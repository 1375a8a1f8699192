/* What the taquin's figure shares with its marks. */
#pragma once

#include "tsr-taquin-figure.h"

TsrRect tsr_taquin_slot_rect(const TsrTaquin *board, int slot);

/* Where the tile of that slot is just now, which may be on its way there. */
TsrRect tsr_taquin_tile_rect(const TsrTaquinFigure *figure, int slot);

void tsr_taquin_figure_annotate(const TsrFigure *base, TsrCanvas *canvas);
