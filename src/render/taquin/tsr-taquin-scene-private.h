/* What the taquin's scene shares with its marks. */
#pragma once

#include "tsr-taquin-scene.h"

TsrRect tsr_taquin_slot_rect(const TsrTaquin *board, int slot);

/* Where the tile of that slot is just now, which may be on its way there. */
TsrRect tsr_taquin_tile_rect(const TsrTaquinScene *scene, int slot);

void tsr_taquin_scene_annotate(const TsrScene *base, TsrCanvas *canvas);
