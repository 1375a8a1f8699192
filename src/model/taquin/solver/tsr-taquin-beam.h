/*
 * Beam search: breadth-first search that keeps only the least tangled positions of each depth.
 *
 * Its time grows with the length of the solution, and not exponentially. The price is that it may
 * throw away every shortest solution.
 */
#pragma once

#include "tsr-tangle.h"

/* Returns the keys of a solution with fewer than `n_moves`, or NULL. The board must be unsolved. */
GString *tsr_taquin_beam_search(const TsrTaquin *board, const TsrTangle *tangle, guint width,
                                guint n_moves, TsrBudget *budget);
