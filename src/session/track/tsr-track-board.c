#include "tsr-track-board.h"

#include <math.h>

/* The four elbows sit so that they make a loop. */
static const struct {
    TsrPieceKind kind;
    char key;
} PIECES[TSR_N_PALETTE_PIECES] = {
    {TSR_PIECE_HORIZONTAL, '1'}, {TSR_PIECE_VERTICAL, '2'},    {TSR_PIECE_LOWER_RIGHT, '3'},
    {TSR_PIECE_LOWER_LEFT, '4'}, {TSR_PIECE_UPPER_RIGHT, '5'}, {TSR_PIECE_UPPER_LEFT, '6'},
    {TSR_PIECE_CROSSOVER, '7'},  {TSR_PIECE_RANDOM, '8'},      {TSR_PIECE_START, 'S'},
    {TSR_PIECE_GOAL, 'G'},       {TSR_PIECE_BLOCKER, 'B'},
};

TsrTrackDocument *tsr_track_document_of(gpointer mode)
{
    return TSR_TRACK_DOCUMENT(tsr_session_get_document(TSR_MODE(mode)->session));
}

const TsrBoard *tsr_track_design_of(gpointer mode)
{
    return tsr_track_document_get_board(tsr_track_document_of(mode));
}

gboolean tsr_track_is_design(gpointer mode, const TsrBoard *board)
{
    g_autoptr(TsrBoard) design = tsr_board_copy(tsr_track_design_of(mode));

    design->rules.play = board->rules.play;
    return tsr_board_equal(design, board);
}

TsrTrackFigure *tsr_track_figure_of(gpointer mode)
{
    return (TsrTrackFigure *)tsr_session_get_figure(TSR_MODE(mode)->session, FALSE);
}

TsrCell tsr_track_cell_at(TsrXY at)
{
    return (TsrCell){(int)floor(at.x), (int)floor(at.y)};
}

TsrPieceKind tsr_track_get_palette_piece(int place)
{
    return PIECES[place].kind;
}

char tsr_track_get_palette_key(int place)
{
    return PIECES[place].key;
}

TsrPieceKind tsr_track_find_palette_key(gunichar key)
{
    for (int i = 0; i < TSR_N_PALETTE_PIECES; i++)
        if (g_unichar_toupper(key) == (gunichar)PIECES[i].key)
            return PIECES[i].kind;
    return TSR_PIECE_NONE;
}

TsrTrackCursor *tsr_track_cursor_of(gpointer mode)
{
    GObject *session = G_OBJECT(TSR_MODE(mode)->session);

    if (g_object_get_data(session, "cursor") == NULL)
        g_object_set_data_full(session, "cursor", g_new0(TsrTrackCursor, 1), g_free);
    return g_object_get_data(session, "cursor");
}

gboolean tsr_track_cursor_press(TsrMode *mode, TsrXY at)
{
    TsrTrackCursor *cursor = tsr_track_cursor_of(mode);
    TsrTrackFigure *figure = tsr_track_figure_of(mode);

    cursor->on_map = tsr_track_figure_is_on_map(figure, at);
    if (cursor->on_map)
        return TRUE;
    cursor->is_shown = FALSE;
    if (tsr_board_contains(figure->board, tsr_track_cell_at(at)))
        cursor->cell = tsr_track_cell_at(at);
    return FALSE;
}

gboolean tsr_track_cursor_drag(TsrMode *mode, TsrXY at)
{
    TsrTrackCursor *cursor = tsr_track_cursor_of(mode);
    TsrTrackFigure *figure = tsr_track_figure_of(mode);

    if (cursor->on_map)
        tsr_track_figure_jump(figure, at);
    return cursor->on_map;
}

void tsr_track_cursor_show(TsrTrackCursor *cursor, TsrTrackFigure *figure)
{
    cursor->cell = (TsrCell){MIN(cursor->cell.column, figure->board->columns - 1),
                             MIN(cursor->cell.row, figure->board->rows - 1)};
    figure->has_cursor = cursor->is_shown;
    figure->cursor = cursor->cell;
}
