/*
 * Breadth-first search for a small board with one hole, on which tiles only slide.
 *
 * Such a board has few positions and long solutions, so bounds are of little help and speed is all.
 * A position is one integer. Each slide takes the hole to a cell of the other colour, as on a
 * chessboard, so it leads to the layer before or to the next. A position notes which of its slides
 * lead back, and then only the next layer need be checked for repeats. That is made for one place
 * of the hole at a time, so that the check fits the cache, and threads can share the places.
 */
#pragma once

#include "tsr-board-graph.h"

typedef struct TsrOneHoleBfs TsrOneHoleBfs;

typedef enum {
    TSR_LAYER_OPEN,
    TSR_LAYER_SOLVED,
    TSR_LAYER_EMPTY,
    TSR_LAYER_TOO_LARGE
} TsrLayerOutcome;

/* NULL for any other board. The board must not be solved. No result depends on `n_threads`. */
TsrOneHoleBfs *tsr_one_hole_bfs_new(const TsrBoardGraph *graph, guint n_threads);
void tsr_one_hole_bfs_free(TsrOneHoleBfs *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrOneHoleBfs, tsr_one_hole_bfs_free)

/* Makes the next layer. If that has a solution, its TsrTileMove replace those in `moves`. */
TsrLayerOutcome tsr_one_hole_bfs_deepen(TsrOneHoleBfs *self, GArray *moves);

guint tsr_one_hole_bfs_count_positions(const TsrOneHoleBfs *self);

/* No position is solved that is so many slides away, or fewer. */
guint tsr_one_hole_bfs_get_depth(const TsrOneHoleBfs *self);
