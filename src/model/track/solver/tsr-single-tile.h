/*
 * An easier puzzle: one tile is followed, and all the others are alike.
 *
 * A position is then just that tile's slot and the set of holes, so on a small board with few holes
 * they can all be visited. That shows what the bound of a plan leaves out: a hole must be brought
 * round in front of a tile for each step that it takes, and in a tight place it may never get
 * there.
 *
 * Every set of slots is one word here.
 */
#pragma once

#include "tsr-plan.h"

typedef struct TsrSingleTile TsrSingleTile;

/* About how many tries of the real search it costs. G_MAXDOUBLE if it is too large or no use. */
double tsr_single_tile_estimate(const TsrBoardGraph *graph);

TsrSingleTile *tsr_single_tile_new(const TsrBoardGraph *graph);
void tsr_single_tile_free(TsrSingleTile *single_tile);

/* Whether each gap of the plan, taken alone, could be filled within that many moves. */
gboolean tsr_single_tile_can_fill(TsrSingleTile *single_tile, const TsrPosition *position,
                                  const TsrPlan *plan, int moves);

/* Whether each slot of the plan can get a tile of its own, with no hole left on the route. */
gboolean tsr_single_tile_can_reach(TsrSingleTile *single_tile, const TsrPlan *plan);
