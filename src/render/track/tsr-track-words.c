/* The picture in words, for a screen reader. */
#include "tsr-track-figure.h"

#include "base/tsr-i18n.h"

/* A larger board is explored with the cursor. */
enum { MAX_CELLS_LISTED = 48 };

static char *dup_piece(const TsrTrackFigure *figure, TsrCell cell)
{
    TsrPiece piece = tsr_board_get(figure->board, cell);
    const char *name = tsr_piece_kind_get_name(piece.kind);

    if (piece.hidden && !figure->uncovered)
        name = C_("piece", "hidden");
    else if (piece.kind == TSR_PIECE_NONE)
        name = C_("piece", "empty");
    if (piece.guess == TSR_PIECE_NONE)
        return g_strdup(name);
    /* Translators: what is in a cell of the ball track, and what the player takes it for. */
    return g_strdup_printf(_("%s (guess: %s)"), name, tsr_piece_kind_get_name(piece.guess));
}

void tsr_track_figure_describe(const TsrFigure *base, GString *words)
{
    const TsrTrackFigure *figure = (const TsrTrackFigure *)base;
    const TsrBoard *board = figure->board;
    TsrCell ball = figure->visit.cell;
    g_autofree char *at_cursor = figure->has_cursor ? dup_piece(figure, figure->cursor) : NULL;

    if (at_cursor != NULL)
        tsr_say(words, _("Cursor at column %d, row %d: %s."), figure->cursor.column + 1,
                figure->cursor.row + 1, at_cursor);
    if (figure->has_ball && (figure->uncovered || !tsr_board_get(board, ball).hidden))
        tsr_say(words, _("Ball at column %d, row %d."), ball.column + 1, ball.row + 1);
    tsr_say(words, _("The board is %d wide and %d high."), board->columns, board->rows);
    for (int row = 0; board->columns * board->rows <= MAX_CELLS_LISTED && row < board->rows;
         row++) {
        g_autoptr(GString) pieces = g_string_new(NULL);

        for (int column = 0; column < board->columns; column++) {
            g_autofree char *piece = dup_piece(figure, (TsrCell){column, row});
            g_string_append_printf(pieces, "%s%s", column > 0 ? ", " : "", piece);
        }
        tsr_say(words, _("Row %d: %s."), row + 1, pieces->str);
    }
}
