/*
 * An automaton that bars moves which only repeat what an earlier sequence of moves has done.
 *
 * A depth-first search remembers nothing, so it reaches one position by many ways. But whether two
 * sequences do the same depends only on where the hole starts, not on the tiles, so such twins can
 * be found once and for all. Of each pair, the longer is barred, or else the one that comes later
 * in the order of TsrSide. The first of the shortest solutions contains no barred sequence, because
 * putting in its twin would give a shorter or an earlier one.
 */
#pragma once

#include "search/tsr-budget.h"
#include "taquin/tsr-taquin.h"

enum { TSR_MOVE_BARRED = G_MAXUINT16 };

/*
 * A state, as the state that follows when the hole goes to each side. Before any move, the state is
 * the hole's slot. Moves off the board are barred too.
 */
typedef guint16 TsrFilterState[TSR_N_SIDES];

/* For a board of that size, with at most 16 slots. Returns NULL if the budget stops. */
TsrFilterState *tsr_move_filter_new(const TsrTaquin *board, int longest, TsrBudget *budget);
