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
 * One row of the transition table: the next state for each move of the hole, or TSR_MOVE_BARRED.
 * Before any move, the state is the hole's slot. Moves off the board are barred too.
 */
typedef guint16 TsrFilterState[TSR_N_SIDES];

/* Bars twins of up to `longest` moves, on up to 16 slots. Returns NULL if the budget stops. */
TsrFilterState *tsr_move_filter_new(const TsrTaquin *board, int longest, TsrBudget *budget);
