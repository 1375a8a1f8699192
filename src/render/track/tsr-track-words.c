/* The picture in words, for a screen reader. */
#include "tsr-track-scene.h"

#include "tsr-i18n.h"

/* A larger board is explored with the cursor. */
enum { MOST_CELLS_TOLD = 48 };

static char *dup_piece(const TsrTrackScene *scene, TsrCell cell)
{
    TsrPiece piece = tsr_board_get(scene->board, cell);
    const char *name = piece.hidden && !scene->uncovered ? C_("piece", "hidden")
                       : piece.kind != TSR_PIECE_NONE    ? tsr_piece_kind_get_name(piece.kind)
                                                         : C_("piece", "empty");

    if (piece.guess == TSR_PIECE_NONE)
        return g_strdup(name);
    /* Translators: what is in a cell of the ball track, and what the player takes it for. */
    return g_strdup_printf(_("%s (guess: %s)"), name, tsr_piece_kind_get_name(piece.guess));
}

void tsr_track_scene_tell(const TsrScene *base, GString *words)
{
    const TsrTrackScene *scene = (const TsrTrackScene *)base;
    const TsrBoard *board = scene->board;
    TsrCell ball = scene->visit.cell;
    g_autofree char *at_cursor = scene->has_cursor ? dup_piece(scene, scene->cursor) : NULL;

    if (at_cursor != NULL)
        tsr_scene_say(words, _("Cursor at column %d, row %d: %s."), scene->cursor.column + 1,
                      scene->cursor.row + 1, at_cursor);
    if (scene->has_ball && (scene->uncovered || !tsr_board_get(board, ball).hidden))
        tsr_scene_say(words, _("Ball at column %d, row %d."), ball.column + 1, ball.row + 1);
    tsr_scene_say(words, _("The board is %d wide and %d high."), board->columns, board->rows);
    for (int row = 0; board->columns * board->rows <= MOST_CELLS_TOLD && row < board->rows; row++) {
        g_autoptr(GString) pieces = g_string_new(NULL);

        for (int column = 0; column < board->columns; column++) {
            g_autofree char *piece = dup_piece(scene, (TsrCell){column, row});
            g_string_append_printf(pieces, "%s%s", column > 0 ? ", " : "", piece);
        }
        tsr_scene_say(words, _("Row %d: %s."), row + 1, pieces->str);
    }
}
