/*
 * A start position and every key read since, ignored ones included.
 *
 * The game is stored after every few hundred keys, so that any moment of a long recording is a
 * short replay away.
 */
#pragma once

#include "tsr-taquin-game.h"

enum { TSR_TAQUIN_MAX_KEYS = 1000000 };

typedef struct {
    GByteArray *keys;
    GArray *checkpoints; /* of TsrTaquinGame; the first is the start */
    TsrTaquinGame end;   /* the game after the last key */
} TsrTaquinRecord;

void tsr_taquin_record_init(TsrTaquinRecord *record, const TsrTaquin *start);
void tsr_taquin_record_clear(TsrTaquinRecord *record);

const TsrTaquin *tsr_taquin_record_get_start(const TsrTaquinRecord *record);

/* The game after the first `n_keys` keys. */
TsrTaquinGame tsr_taquin_record_replay(const TsrTaquinRecord *record, guint n_keys);

/* The fewest keys that make `n_moves` moves, or else all of them. */
guint tsr_taquin_record_find_move(const TsrTaquinRecord *record, guint n_moves);

/* Returns FALSE, and reads nothing, if the game is over or the record is full. */
gboolean tsr_taquin_record_append(TsrTaquinRecord *record, guint8 key);
void tsr_taquin_record_truncate(TsrTaquinRecord *record, guint n_keys);

/* The keys that moved a tile, as a string of digits. */
char *tsr_taquin_record_dup_moves(const TsrTaquinRecord *record);
