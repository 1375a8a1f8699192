/* New positions, always solvable. The same size, goal and seed give the same one on any machine. */
#pragma once

#include "tsr-taquin-solver.h"

/* Each solvable position of that size and goal, but for the goal itself, is equally likely. */
TsrTaquin tsr_taquin_shuffle(const TsrTaquin *like, guint32 seed);

/* The greatest depth that can be asked for. The very deepest positions are too rare to find. */
guint tsr_taquin_get_max_depth(const TsrTaquin *like);

/* Sets `board` to one that is `depth` moves from its goal. Returns FALSE if the budget stops. */
gboolean tsr_taquin_shuffle_to_depth(TsrTaquinSolver *solver, TsrTaquin *board, guint depth,
                                     guint32 seed);

/* Gives a TsrTaquin for a request's `seed` and `depth`. A depth of 0 is any. */
extern const TsrWork TSR_TAQUIN_SHUFFLING;
