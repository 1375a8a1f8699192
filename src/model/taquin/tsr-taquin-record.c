#include "tsr-taquin-record.h"

enum { KEYS_PER_CHECKPOINT = 256 };

void tsr_taquin_record_init(TsrTaquinRecord *record, const TsrTaquin *start)
{
    record->keys = g_byte_array_new();
    record->checkpoints = g_array_new(FALSE, FALSE, sizeof(TsrTaquinGame));
    record->end = (TsrTaquinGame){.board = *start};
    g_array_append_val(record->checkpoints, record->end);
}

void tsr_taquin_record_clear(TsrTaquinRecord *record)
{
    g_clear_pointer(&record->keys, g_byte_array_unref);
    g_clear_pointer(&record->checkpoints, g_array_unref);
}

const TsrTaquin *tsr_taquin_record_get_start(const TsrTaquinRecord *record)
{
    return &g_array_index(record->checkpoints, TsrTaquinGame, 0).board;
}

TsrTaquinGame tsr_taquin_record_replay(const TsrTaquinRecord *record, guint n_keys)
{
    g_return_val_if_fail(n_keys <= record->keys->len, record->end);

    guint checkpoint = n_keys / KEYS_PER_CHECKPOINT;
    TsrTaquinGame game = g_array_index(record->checkpoints, TsrTaquinGame, checkpoint);

    for (guint i = checkpoint * KEYS_PER_CHECKPOINT; i < n_keys; i++)
        tsr_taquin_game_press(&game, record->keys->data[i]);
    return game;
}

guint tsr_taquin_record_find_move(const TsrTaquinRecord *record, guint n_moves)
{
    guint low = 0;
    guint high = record->keys->len;

    while (low < high) {
        guint middle = (low + high) / 2;

        if (tsr_taquin_record_replay(record, middle).moves < n_moves)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

gboolean tsr_taquin_record_append(TsrTaquinRecord *record, guint8 key)
{
    if (record->end.state != TSR_GAME_PLAYING || record->keys->len == TSR_TAQUIN_MAX_KEYS)
        return FALSE;

    tsr_taquin_game_press(&record->end, key);
    g_byte_array_append(record->keys, &key, 1);
    if (record->keys->len % KEYS_PER_CHECKPOINT == 0)
        g_array_append_val(record->checkpoints, record->end);
    return TRUE;
}

void tsr_taquin_record_truncate(TsrTaquinRecord *record, guint n_keys)
{
    if (n_keys >= record->keys->len)
        return;
    record->end = tsr_taquin_record_replay(record, n_keys);
    g_byte_array_set_size(record->keys, n_keys);
    g_array_set_size(record->checkpoints, n_keys / KEYS_PER_CHECKPOINT + 1);
}

char *tsr_taquin_record_dup_moves(const TsrTaquinRecord *record)
{
    GString *moves = g_string_new(NULL);
    TsrTaquinGame game = tsr_taquin_record_replay(record, 0);

    for (guint i = 0; i < record->keys->len; i++) {
        tsr_taquin_game_press(&game, record->keys->data[i]);
        if (game.effect == TSR_KEY_MOVED)
            g_string_append_c(moves, (char)record->keys->data[i]);
    }
    return g_string_free(moves, FALSE);
}
