/*
 * One round of iterative deepening A*, with many goals at once.
 *
 * A round has a budget of moves. It goes depth first, and carries along the plans whose bound still
 * fits in what is left of the budget. A position with no such plan is abandoned, and one where a
 * plan's bound is 0 is solved. No bound is ever too high, so a round that fails proves that more
 * moves are needed.
 */
#pragma once

#include "tsr-planner.h"
#include "tsr-track-answer.h"

typedef struct TsrDeepening TsrDeepening;

/* It counts its plans and tries in `answer`, and writes to its log. */
TsrDeepening *tsr_deepening_new(const TsrBoardGraph *graph, TsrPlanner *planner,
                                TsrTrackAnswer *answer);
void tsr_deepening_free(TsrDeepening *search);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrDeepening, tsr_deepening_free)

/* Returns TRUE, with the moves in the answer, if `budget` moves suffice. Call with 0, 1, 2... */
gboolean tsr_deepening_run_round(TsrDeepening *search, int budget);

/* Drops the plans that TsrSingleTile rules out, once that is worth it. Returns how many remain. */
guint tsr_deepening_sift_plans(TsrDeepening *search);
