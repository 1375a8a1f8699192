/* Lower bounds on the moves to the goal that can be worked out by hand. */
#pragma once

#include "tsr-taquin.h"

/* Each tile must cross the rows and the columns between it and its home. */
int tsr_estimate_manhattan(const TsrTaquin *board);

/*
 * Tiles that are in their own row, but in the wrong order, cannot pass each other there. Each that
 * has to step out and back adds two moves. The same goes for columns.
 */
int tsr_estimate_with_conflicts(const TsrTaquin *board);

/* Fills in those added moves for the tile in each slot, and returns their sum. */
int tsr_estimate_find_detours(const TsrTaquin *board, guint8 detours[TSR_TAQUIN_MAX_SLOTS]);

/* What the tile in `slot`, which is in its own row or column, adds to that line's conflicts. */
int tsr_estimate_cost_in_line(const TsrTaquin *board, int slot, gboolean in_row);
