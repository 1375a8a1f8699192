/*
 * A board as the solver sees it: the part that never changes.
 *
 * Cells are renumbered as slots. The free ones, whose tile can come or go, are first, so that a
 * position need only describe those. First of all are the holes: those that begin empty.
 */
#pragma once

#include "search/tsr-budget.h"
#include "track/tsr-tile-move.h"

enum {
    TSR_NO_SLOT = -1,
    TSR_FAR = G_MAXUINT16, /* the distance to where a tile can never go */
};

typedef struct {
    const TsrBoard *board;
    TsrBudget *budget;
    int n_slots;
    int n_free;
    int n_words; /* in a set of free slots */
    TsrCell *cells;
    int (*beside)[TSR_N_SIDES];
    guint8 *kinds; /* before any move */
    int start;
    int holes;
    gboolean has_stock;
    int tiles[TSR_N_TILE_KINDS]; /* how many of each kind are in the free slots */
    guint16 **distances;         /* from each free slot, found when first needed */
    int *queue;
} TsrBoardGraph;

/* The board must have a Start, and must outlive the graph. */
TsrBoardGraph *tsr_board_graph_new(const TsrBoard *board, TsrBudget *budget);
void tsr_board_graph_free(TsrBoardGraph *graph);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrBoardGraph, tsr_board_graph_free)

static inline gboolean tsr_board_graph_is_free(const TsrBoardGraph *graph, int slot)
{
    return slot != TSR_NO_SLOT && slot < graph->n_free;
}

/*
 * Given 0 for some free slots and TSR_FAR for the rest, fills in the moves that a tile would need
 * from the nearest of the former, if no other tile were in its way.
 */
void tsr_board_graph_spread(const TsrBoardGraph *graph, guint16 *distances);

/* Such distances from one slot. */
const guint16 *tsr_board_graph_get_distances(const TsrBoardGraph *graph, int slot);
