#include "tsr-sweep.h"

enum { BATCH = 16 };

TsrSweep tsr_sweep(const TsrSite *site)
{
    TsrSweep sweep = {tsr_position(site), .parents = g_array_new(FALSE, TRUE, sizeof(guint32))};

    sweep.seen = tsr_state_set(sweep.position.key_words, 0, site->meter);
    sweep.seen.bytes_beside = sizeof(guint32);
    tsr_state_set_add(&sweep.seen, sweep.position.key);
    g_array_set_size(sweep.parents, 1);
    return sweep;
}

void tsr_sweep_clear(TsrSweep *sweep)
{
    tsr_position_clear(&sweep->position);
    tsr_state_set_clear(&sweep->seen);
    g_clear_pointer(&sweep->parents, g_array_unref);
}

/* Queues what up to BATCH more moves lead to, all at once so that memory is waited for but once. */
static gboolean queue_neighbours(TsrSweep *sweep, TsrMoveCursor *cursor)
{
    TsrPosition *position = &sweep->position;
    TsrSlotMove moves[BATCH];
    guint n = 0;

    for (; n < BATCH && tsr_position_next_move(position, cursor, &moves[n]); n++) {
        tsr_position_flip_key(position, moves[n]);
        tsr_state_set_expect(&sweep->seen, position->key);
        tsr_position_flip_key(position, moves[n]);
    }
    for (guint i = 0; i < n; i++) {
        tsr_position_flip_key(position, moves[i]);
        tsr_state_set_add(&sweep->seen, position->key);
        tsr_position_flip_key(position, moves[i]);
    }
    while (sweep->parents->len < sweep->seen.length)
        g_array_append_val(sweep->parents, sweep->visited);
    return tsr_meter_spend(position->site->meter,
                           (guint64)n * (position->key_words + TSR_N_TILE_KINDS)) &&
           n == BATCH;
}

gboolean tsr_sweep_next(TsrSweep *sweep)
{
    TsrMoveCursor cursor = {0};

    if (sweep->visited == sweep->seen.length)
        return FALSE;
    tsr_position_unpack(&sweep->position, tsr_state_set_get_key(&sweep->seen, sweep->visited));
    while (queue_neighbours(sweep, &cursor))
        continue;
    sweep->visited++;
    return sweep->seen.meter->stop == TSR_STOP_NONE;
}

static TsrSlotMove find_move_to(TsrPosition *position, const guint64 *key)
{
    TsrMoveCursor cursor = {0};
    TsrSlotMove move = {0};

    for (gboolean found = FALSE; !found && tsr_position_next_move(position, &cursor, &move);) {
        tsr_position_flip_key(position, move);
        found = memcmp(position->key, key, position->key_words * sizeof *key) == 0;
        tsr_position_flip_key(position, move);
    }
    return move;
}

void tsr_sweep_retrace(TsrSweep *sweep, GArray *moves)
{
    for (guint32 child = sweep->visited - 1; child > 0;) {
        guint32 parent = g_array_index(sweep->parents, guint32, child);

        tsr_position_unpack(&sweep->position, tsr_state_set_get_key(&sweep->seen, parent));
        TsrSlotMove move =
            find_move_to(&sweep->position, tsr_state_set_get_key(&sweep->seen, child));
        TsrTileMove tile_move = tsr_slot_move_to_tiles(move, sweep->position.site);
        g_array_prepend_val(moves, tile_move);
        child = parent;
    }
}
