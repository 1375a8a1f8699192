/* Press, drag and release on cells, and how the pointer comes down to those. */
#include "tsr-track-page-private.h"

#include <math.h>

/* In Play the editor's tools are put away. */
TsrTool tsr_track_page_get_tool(TsrTrackPage *self)
{
    return self->mode == TSR_MODE_EDIT ? self->editor.tool : TSR_TOOL_PLACE;
}

gboolean tsr_track_page_is_carrying(TsrTrackPage *self)
{
    return self->editor.stroke != TSR_STROKE_NONE || tsr_track_game_get_held(self->game, NULL);
}

void tsr_track_page_press(TsrTrackPage *self, TsrCell cell, TsrTool tool)
{
    tsr_track_page_release(self);
    if (self->mode == TSR_MODE_EDIT)
        tsr_track_editor_press(&self->editor, self->design, cell, tool);
    else if (self->mode == TSR_MODE_PLAY && tool == TSR_TOOL_ERASE && self->play == TSR_PLAY_DEDUCE)
        tsr_track_game_put(self->game, cell, TSR_PIECE_NONE);
    else if (self->mode == TSR_MODE_PLAY && tool != TSR_TOOL_ERASE &&
             !tsr_track_game_grab(self->game, cell))
        tsr_track_page_put(self, cell, self->editor.kind);
    tsr_page_refresh(TSR_PAGE(self));
}

void tsr_track_page_drag(TsrTrackPage *self, TsrCell cell)
{
    TsrCell before = self->editor.last;

    tsr_track_game_drag(self->game, cell);
    tsr_track_editor_drag(&self->editor, cell);
    if (self->editor.stroke != TSR_STROKE_NONE && !tsr_cell_equal(before, cell))
        tsr_page_refresh(TSR_PAGE(self));
}

void tsr_track_page_release(TsrTrackPage *self)
{
    if (!tsr_track_page_is_carrying(self))
        return;
    self->figure.shift = (TsrXY){0, 0};
    tsr_track_game_drop(self->game);
    tsr_track_page_take_design(self, tsr_track_editor_release(&self->editor));
    tsr_page_refresh(TSR_PAGE(self));
}

void tsr_track_page_put(TsrTrackPage *self, TsrCell cell, TsrPieceKind kind)
{
    if (self->mode == TSR_MODE_EDIT) {
        tsr_track_page_choose_tool(self, tsr_piece_kind_get_token(kind));
        tsr_track_page_take_design(
            self, tsr_track_editor_apply(&self->editor, self->design, cell, TSR_TOOL_PLACE));
    } else if (self->mode == TSR_MODE_PLAY && tsr_track_game_put(self->game, cell, kind)) {
        tsr_track_page_choose_tool(self, tsr_piece_kind_get_token(kind));
    }
}

/* The pointer */

static TsrCell cell_at(TsrXY at)
{
    return (TsrCell){(int)floor(at.x), (int)floor(at.y)};
}

static gboolean can_grab(gpointer page, TsrXY at)
{
    TsrTrackPage *self = page;
    TsrPort port;

    if (tsr_track_figure_is_on_map(&self->figure, at))
        return TRUE;
    if (self->mode != TSR_MODE_PLAY)
        return self->mode == TSR_MODE_EDIT && tsr_board_contains(self->design, cell_at(at));
    return tsr_track_game_can_grab(self->game, cell_at(at)) ||
           tsr_track_game_can_put(self->game, cell_at(at), self->editor.kind) ||
           tsr_track_figure_find_port(&self->figure, at, &port);
}

static void on_press(gpointer page, TsrXY at, gboolean secondary)
{
    TsrTrackPage *self = page;
    TsrPort port;

    self->on_map = tsr_track_figure_is_on_map(&self->figure, at);
    if (self->on_map)
        return;
    self->grip = (TsrXY){at.x - floor(at.x), at.y - floor(at.y)};
    self->figure.has_cursor = FALSE;
    if (tsr_board_contains(self->design, cell_at(at)))
        self->figure.cursor = cell_at(at);
    if (!secondary && tsr_track_figure_find_port(&self->figure, at, &port))
        tsr_track_game_send(self->game, port);
    else
        tsr_track_page_press(self, cell_at(at),
                             secondary ? TSR_TOOL_ERASE : tsr_track_page_get_tool(self));
}

/* Between cells, a sliding tile leans after the pointer along one axis, where there is room. */
static TsrXY find_lean(const TsrBoard *board, TsrCell held, TsrXY away)
{
    TsrXY lean = {CLAMP(away.x, -0.5, 0.5), CLAMP(away.y, -0.5, 0.5)};

    if (!tsr_board_has_room(board,
                            tsr_cell_beside(held, lean.x > 0 ? TSR_SIDE_RIGHT : TSR_SIDE_LEFT)))
        lean.x = 0;
    if (!tsr_board_has_room(board, tsr_cell_beside(held, lean.y > 0 ? TSR_SIDE_DOWN : TSR_SIDE_UP)))
        lean.y = 0;
    return fabs(lean.x) > fabs(lean.y) ? (TsrXY){lean.x, 0} : (TsrXY){0, lean.y};
}

static void on_drag(gpointer page, TsrXY at)
{
    TsrTrackPage *self = page;
    TsrTrackFigure *figure = &self->figure;
    TsrXY corner = {at.x - self->grip.x, at.y - self->grip.y};

    if (self->on_map)
        tsr_track_figure_jump(figure, at);
    else
        tsr_track_page_drag(
            self,
            cell_at(self->mode == TSR_MODE_EDIT ? at : (TsrXY){corner.x + 0.5, corner.y + 0.5}));
    if (!self->on_map && tsr_track_game_get_held(self->game, &figure->shifted)) {
        TsrXY away = {corner.x - figure->shifted.column, corner.y - figure->shifted.row};
        figure->shift =
            self->design->rules.lift ? away : find_lean(figure->board, figure->shifted, away);
    }
    tsr_figure_view_redraw(tsr_page_get_view(page));
}

static void on_release(gpointer page)
{
    if (!TSR_TRACK_PAGE(page)->on_map)
        tsr_track_page_release(page);
}

static void on_carried(TsrTrackPage *self, int kind, double x, double y, gboolean dropped,
                       GtkWidget *palette)
{
    TsrFigureView *view = tsr_page_get_view(TSR_PAGE(self));
    gboolean over = tsr_figure_view_locate(view, palette, x, y, &self->figure.ghost_at);

    self->figure.ghost = over && !dropped ? (TsrPieceKind)kind : TSR_PIECE_NONE;
    if (over && dropped && tsr_board_contains(self->design, cell_at(self->figure.ghost_at))) {
        self->figure.cursor = cell_at(self->figure.ghost_at);
        tsr_track_page_release(self);
        tsr_track_editor_clear(&self->editor);
        tsr_track_page_put(self, self->figure.cursor, (TsrPieceKind)kind);
        tsr_page_refresh(TSR_PAGE(self));
    }
    tsr_figure_view_redraw(view);
}

void tsr_track_page_init_input(TsrTrackPage *self)
{
    static const TsrFigureInput INPUT = {tsr_track_page_on_key, can_grab, on_press, on_drag,
                                         on_release};

    tsr_figure_view_attach(tsr_page_get_view(TSR_PAGE(self)), &self->figure.base, &INPUT, self);
    g_signal_connect_swapped(self->palette, "carried", G_CALLBACK(on_carried), self);
}
