/* A plain breadth-first search of every position that can be reached, one at a time. */
#pragma once

#include "search/tsr-state-set.h"
#include "tsr-position.h"

typedef struct {
    TsrPosition position;
    TsrStateSet seen; /* also the queue */
    GArray *parents;  /* for each position, the number of the one that it was first reached from */
    guint32 visited;
} TsrBfs;

TsrBfs tsr_bfs(const TsrBoardGraph *graph);
void tsr_bfs_clear(TsrBfs *bfs);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TsrBfs, tsr_bfs_clear)

/* Brings `position` to the next one. FALSE if there is none, or if the budget has stopped. */
gboolean tsr_bfs_next(TsrBfs *bfs);

/* Adds to `moves` the TsrTileMove of a shortest way to `position`, which this changes. */
void tsr_bfs_retrace(TsrBfs *bfs, GArray *moves);
