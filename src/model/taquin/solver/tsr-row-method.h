/*
 * The method that a person can learn, for a board of any size.
 *
 * Finish the row that is farthest from the hole's home, tile by tile, and never touch it again. Its
 * last two tiles must go in together. When two rows are left, finish them column by column in the
 * same way. The last three tiles only need to be turned round.
 */
#pragma once

#include "tsr-taquin-answer.h"

/* Returns a solution by rows, or an answer that the position is impossible. */
TsrTaquinAnswer *tsr_taquin_solve_by_rows(const TsrTaquin *board);
