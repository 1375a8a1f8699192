#include "tsr-track-bfs.h"

enum { BATCH = 16 };

TsrBfs tsr_bfs(const TsrBoardGraph *graph)
{
    TsrBfs bfs = {tsr_position(graph), .parents = g_array_new(FALSE, TRUE, sizeof(guint32))};

    bfs.seen = tsr_state_set(bfs.position.key_words, 0, graph->budget);
    bfs.seen.bytes_beside = sizeof(guint32);
    tsr_state_set_add(&bfs.seen, bfs.position.key);
    g_array_set_size(bfs.parents, 1);
    return bfs;
}

void tsr_bfs_clear(TsrBfs *bfs)
{
    tsr_position_clear(&bfs->position);
    tsr_state_set_clear(&bfs->seen);
    g_clear_pointer(&bfs->parents, g_array_unref);
}

/* Queues the results of up to BATCH moves, prefetched together. Returns whether to call again. */
static gboolean queue_neighbours(TsrBfs *bfs, TsrMoveCursor *cursor)
{
    TsrPosition *position = &bfs->position;
    TsrSlotMove moves[BATCH];
    guint n = 0;

    for (; n < BATCH && tsr_position_next_move(position, cursor, &moves[n]); n++) {
        tsr_position_flip_key(position, moves[n]);
        tsr_state_set_expect(&bfs->seen, position->key);
        tsr_position_flip_key(position, moves[n]);
    }
    for (guint i = 0; i < n; i++) {
        tsr_position_flip_key(position, moves[i]);
        tsr_state_set_add(&bfs->seen, position->key);
        tsr_position_flip_key(position, moves[i]);
    }
    while (bfs->parents->len < bfs->seen.length)
        g_array_append_val(bfs->parents, bfs->visited);
    return tsr_budget_spend(position->graph->budget,
                            (guint64)n * (position->key_words + TSR_N_TILE_KINDS)) &&
           n == BATCH;
}

gboolean tsr_bfs_next(TsrBfs *bfs)
{
    TsrMoveCursor cursor = {0};

    if (bfs->visited == bfs->seen.length)
        return FALSE;
    tsr_position_unpack(&bfs->position, tsr_state_set_get_key(&bfs->seen, bfs->visited));
    while (queue_neighbours(bfs, &cursor))
        continue;
    bfs->visited++;
    return bfs->seen.budget->stop == TSR_STOP_NONE;
}

void tsr_bfs_retrace(TsrBfs *bfs, GArray *moves)
{
    for (guint32 child = bfs->visited - 1; child > 0;) {
        guint32 parent = g_array_index(bfs->parents, guint32, child);

        tsr_position_unpack(&bfs->position, tsr_state_set_get_key(&bfs->seen, parent));
        TsrSlotMove move =
            tsr_position_find_move(&bfs->position, tsr_state_set_get_key(&bfs->seen, child));
        TsrTileMove tile_move = tsr_slot_move_to_tiles(move, bfs->position.graph);
        g_array_prepend_val(moves, tile_move);
        child = parent;
    }
}
