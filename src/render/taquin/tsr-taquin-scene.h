/* The taquin's screen. At rest it is the classic one, pixel for pixel. */
#pragma once

#include "taquin/tsr-taquin.h"
#include "tsr-scene.h"

typedef struct {
    TsrScene base;
    TsrTaquin board;
    int moved;  /* the slot of a tile that has just left the hole's slot, or TSR_TAQUIN_NO_SLOT */
    double lag; /* how much of that way it still has to slide, from 1 to 0 */
} TsrTaquinScene;

TsrTaquinScene tsr_taquin_scene(const TsrTaquin *board);

/* A tile has the colour of its number; those above 15 begin again at 1. */
TsrColour tsr_taquin_scene_colour_of(int tile);

/* The cell under a point of the buffer. Returns FALSE off the board. */
gboolean tsr_taquin_scene_find_cell(const TsrTaquinScene *scene, TsrXY point, TsrCell *cell);
