/*
 * Short solutions for boards that are too large for pattern databases.
 *
 * IDA* has the first try, which settles easy positions. Then one beam search goes from the start
 * to the goal and another from the goal to the start, and the shorter result is kept. If that is
 * short enough for a proof to be in reach, IDA* has a longer try.
 *
 * Each part stops after a fixed amount of work, so the answer is the same on any machine.
 */
#pragma once

#include "tsr-tangle.h"
#include "tsr-taquin-answer.h"

TsrTaquinAnswer *tsr_large_solve(const TsrTaquin *board, guint n_threads, TsrBudget *budget);

/* A small part of that work, for one of many positions. `tangle` must suit the board. */
TsrTaquinAnswer *tsr_large_solve_roughly(const TsrTaquin *board, const TsrTangle *tangle,
                                         TsrBudget *budget);
