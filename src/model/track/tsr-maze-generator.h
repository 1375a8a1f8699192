/* Boards that are full of tiles, on which to trace the ball. */
#pragma once

#include "tsr-board.h"

enum { TSR_MAZE_MAX_TURNS = 14 };

/*
 * The ball passes through that many elbows and crossovers, and then either reaches the Goal or is
 * stuck. The same arguments give the same board anywhere.
 */
TsrBoard *tsr_maze_generate(int n_turns, guint32 seed);
