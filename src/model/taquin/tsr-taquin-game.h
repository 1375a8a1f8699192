/* The classic game: what each key does to a position. */
#pragma once

#include "tsr-taquin.h"

enum { TSR_TAQUIN_QUIT_KEY = ' ' };

typedef enum { TSR_GAME_PLAYING, TSR_GAME_WON, TSR_GAME_QUIT } TsrGameState;

typedef enum {
    TSR_KEY_NONE, /* no key has been read yet */
    TSR_KEY_MOVED,
    TSR_KEY_BLOCKED,
    TSR_KEY_IGNORED,
    TSR_KEY_QUIT,
} TsrKeyEffect;

typedef struct {
    TsrTaquin board;
    guint moves;
    TsrGameState state;
    TsrKeyEffect effect; /* of the last key */
    int moved_to;        /* the slot of the tile that last moved */
} TsrTaquinGame;

/* Reads one key. The game must not be over. */
void tsr_taquin_game_press(TsrTaquinGame *game, guint8 key);

/* The key that slides a tile in `direction`, and the reverse look-up. */
guint8 tsr_taquin_key_for_slide(TsrSide direction);
gboolean tsr_taquin_slide_for_key(guint8 key, TsrSide *direction);

/* The slot of the tile that `key` would slide, or TSR_TAQUIN_NO_SLOT. */
int tsr_taquin_slot_for_key(const TsrTaquin *board, guint8 key);

/* The position after `n_keys` keys, each of which must be a move. */
TsrTaquin tsr_taquin_after(const TsrTaquin *board, const char *keys, guint n_keys);

/* The key that moves the hole to that side. */
guint8 tsr_taquin_key_for_hole(TsrSide side);

/* The closing line of a game that is over, without its line end. */
char *tsr_taquin_game_dup_closing_line(const TsrTaquinGame *game, gboolean translated);
