/*
 * The single-tile heuristic: an easier puzzle that follows one tile, with the rest all alike.
 *
 * A position is then just that tile's slot and the set of holes, so on a small board with few holes
 * they can all be visited. That shows what a plan's bound leaves out: a hole must get in front of a
 * tile for each step, and in a tight place it may never do so.
 *
 * Every set of slots is one word here.
 */
#pragma once

#include "tsr-plan.h"

typedef struct TsrSingleTile TsrSingleTile;

/* Returns the cost to build it, in tries of the real search; G_MAXDOUBLE if it does not apply. */
double tsr_single_tile_estimate(const TsrBoardGraph *graph);

TsrSingleTile *tsr_single_tile_new(const TsrBoardGraph *graph);
void tsr_single_tile_free(TsrSingleTile *self);

/* Whether each gap of the plan, taken alone, could be filled within that many moves. */
gboolean tsr_single_tile_can_fill(TsrSingleTile *self, const TsrPosition *position,
                                  const TsrPlan *plan, int moves);

/* Whether each slot of the plan can get a tile of its own, with no hole left on the route. */
gboolean tsr_single_tile_can_reach(TsrSingleTile *self, const TsrPlan *plan);
