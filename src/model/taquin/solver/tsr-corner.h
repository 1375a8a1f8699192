/*
 * A board as seen from the corner that is nearest to the hole's home.
 *
 * Mirroring a board and renumbering its tiles changes no solution but for the names of the sides.
 * So the solvers need to know only goals whose hole is in the top left quarter, and nothing of the
 * order of the tiles: on a 4 by 4 board, that leaves four goals of the 16! that there are.
 */
#pragma once

#include "taquin/tsr-taquin.h"

/* Each of these two is its own inverse. */
int tsr_corner_mirror_slot(const TsrTaquin *board, int slot);
TsrSide tsr_corner_mirror_side(const TsrTaquin *board, TsrSide side);

/* The Manhattan distance between the hole's home and that corner. */
int tsr_corner_get_distance(const TsrTaquin *board);

/* Returns the hole-first goal, with its hole slid along the top row and then down to `hole`. */
TsrTaquin tsr_corner_standard_goal(int columns, int rows, int hole);

/* The same puzzle, mirrored, and with its tiles renumbered so that it has a standard goal. */
TsrTaquin tsr_corner_normalise(const TsrTaquin *board);
