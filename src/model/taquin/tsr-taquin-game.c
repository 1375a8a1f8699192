#include "tsr-taquin-game.h"

#include "base/tsr-i18n.h"

/* On a keypad, 8 and 2 point the way the tile goes, but 4 and 6 the way the hole goes. */
static const guint8 SLIDE_KEYS[TSR_N_SIDES] = {
    [TSR_SIDE_RIGHT] = '4',
    [TSR_SIDE_DOWN] = '2',
    [TSR_SIDE_LEFT] = '6',
    [TSR_SIDE_UP] = '8',
};

guint8 tsr_taquin_key_for_slide(TsrSide direction)
{
    return SLIDE_KEYS[direction];
}

gboolean tsr_taquin_slide_for_key(guint8 key, TsrSide *direction)
{
    const guint8 *found = memchr(SLIDE_KEYS, key, sizeof SLIDE_KEYS);

    if (found != NULL)
        *direction = (TsrSide)(found - SLIDE_KEYS);
    return found != NULL;
}

guint8 tsr_taquin_key_for_hole(TsrSide side)
{
    return SLIDE_KEYS[tsr_side_opposite(side)];
}

int tsr_taquin_slot_for_key(const TsrTaquin *board, guint8 key)
{
    TsrSide direction = TSR_SIDE_RIGHT;

    if (!tsr_taquin_slide_for_key(key, &direction))
        return TSR_TAQUIN_NO_SLOT;
    return tsr_taquin_slot_beside_hole(board, tsr_side_opposite(direction));
}

TsrTaquin tsr_taquin_after(const TsrTaquin *board, const char *keys, guint n_keys)
{
    TsrTaquin after = *board;

    for (guint i = 0; i < n_keys; i++)
        tsr_taquin_slide(&after, tsr_taquin_slot_for_key(&after, (guint8)keys[i]));
    return after;
}

static TsrKeyEffect slide(TsrTaquinGame *game, TsrSide direction)
{
    int slot = tsr_taquin_slot_beside_hole(&game->board, tsr_side_opposite(direction));

    if (slot == TSR_TAQUIN_NO_SLOT)
        return TSR_KEY_BLOCKED;
    game->moved_to = game->board.hole;
    tsr_taquin_slide(&game->board, slot);
    game->moves++;
    if (tsr_taquin_count_misplaced(&game->board) == 0)
        game->state = TSR_GAME_WON;
    return TSR_KEY_MOVED;
}

void tsr_taquin_game_press(TsrTaquinGame *game, guint8 key)
{
    TsrSide direction = TSR_SIDE_RIGHT;

    g_return_if_fail(game->state == TSR_GAME_PLAYING);

    if (key == TSR_TAQUIN_QUIT_KEY) {
        game->state = TSR_GAME_QUIT;
        game->effect = TSR_KEY_QUIT;
    } else if (tsr_taquin_slide_for_key(key, &direction)) {
        game->effect = slide(game, direction);
    } else {
        game->effect = TSR_KEY_IGNORED;
    }
}

char *tsr_taquin_game_dup_closing_line(const TsrTaquinGame *game, gboolean translated)
{
    guint n = game->moves;

    if (!translated)
        return g_strdup_printf("%s after %u moves",
                               game->state == TSR_GAME_WON ? "Winning field" : "You have quit", n);
    if (game->state == TSR_GAME_WON)
        /* Translators: the classic game says "1 moves"; use your language's proper forms. */
        return g_strdup_printf(
            ngettext("Winning field after %u moves", "Winning field after %u moves", n), n);
    return g_strdup_printf(
        ngettext("You have quit after %u moves", "You have quit after %u moves", n), n);
}
