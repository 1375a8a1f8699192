/*
 * Beam search for some way to carry out one plan, which need not be a shortest.
 *
 * After each move it keeps only the most promising positions: those with the least bound, and with
 * a hole near a slot that is still to be filled. It never returns to a position.
 */
#pragma once

#include "tsr-plan.h"

/*
 * Looks for a solution of at most `max_moves`, keeping `width` positions at a time. Returns its
 * moves as TsrTileMove, or NULL if it finds none or the budget stops.
 */
GArray *tsr_plan_beam_search(const TsrBoardGraph *graph, const TsrPlan *plan, guint width,
                             guint max_moves);
