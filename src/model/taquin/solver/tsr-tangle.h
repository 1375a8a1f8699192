/*
 * How tangled a large board is: the score by which a beam search ranks its positions.
 *
 * It is no bound on the moves, and need not be. Each tile scores for its distance from home, far
 * tiles and those of the border a little more. Each pair in one line, and each three that belong
 * side by side, scores for the moves that they cost each other, which small tables give.
 *
 * Tiles are named by their homes here, so a position is the slot of each home's tile.
 */
#pragma once

#include "search/tsr-budget.h"
#include "taquin/tsr-taquin.h"

typedef struct TsrTangle TsrTangle;

/* It serves all boards with this size and this home for the hole. NULL if the budget stops. */
TsrTangle *tsr_tangle_new(const TsrTaquin *board, TsrBudget *budget);
void tsr_tangle_free(TsrTangle *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrTangle, tsr_tangle_free)

/* It is 0 only at the goal. */
int tsr_tangle_score(const TsrTangle *self, const guint8 *slots);

/* What the score gains if `tile` goes to the slot `to`. */
int tsr_tangle_score_move(const TsrTangle *self, const guint8 *slots, int tile, int to);
