/* How a dragged tile follows the pointer: through empty cells, one at a time. */
#pragma once

#include "tsr-board.h"

/*
 * The shortest way from `from` to the reachable cell that is nearest to `target`, as an array of
 * the TsrCell that the tile enters. It is empty if no slide gets the tile any nearer.
 */
GArray *tsr_slide_find_way(const TsrBoard *board, TsrCell from, TsrCell target);
