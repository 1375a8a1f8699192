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

typedef struct TsrSolo TsrSolo;

/* About how many tries of the real search it costs. G_MAXDOUBLE if it is too large or no use. */
double tsr_solo_estimate(const TsrSite *site);

TsrSolo *tsr_solo_new(const TsrSite *site);
void tsr_solo_free(TsrSolo *solo);

/* Whether each gap of the plan, taken alone, could be filled within that many moves. */
gboolean tsr_solo_can_fill(TsrSolo *solo, const TsrPosition *position, const TsrPlan *plan,
                           int moves);

/* Whether each slot of the plan can get a tile of its own, with no hole left on the route. */
gboolean tsr_solo_can_reach(TsrSolo *solo, const TsrPlan *plan);
