/* The pointer and the keyboard on the board. Both come down to press, drag and release on cells. */
#include "tsr-track-page-private.h"

#include "tsr-keys.h"

#include <math.h>

static TsrCell cell_at(TsrXY at)
{
    return (TsrCell){(int)floor(at.x), (int)floor(at.y)};
}

/* Finds the cell of the piece that is being carried, in either mode. */
static gboolean find_carried(TsrTrackPage *self, TsrCell *cell)
{
    if (self->editor.preview == NULL)
        return tsr_track_game_get_held(self->game, cell);
    *cell = self->editor.last;
    return TRUE;
}

static void press(TsrTrackPage *self, TsrCell cell, gboolean erasing)
{
    tsr_track_page_release(self);
    if (self->editing)
        tsr_track_editor_press(&self->editor,
                               TSR_TRACK_DOCUMENT(tsr_page_get_document(TSR_PAGE(self))), cell,
                               erasing);
    else if (!erasing)
        tsr_track_game_grab(self->game, cell);
    tsr_page_refresh(TSR_PAGE(self));
}

static void drag(TsrTrackPage *self, TsrCell cell)
{
    tsr_track_game_drag(self->game, cell);
    tsr_track_editor_drag(&self->editor, cell);
    if (self->editor.preview != NULL)
        tsr_page_refresh(TSR_PAGE(self));
}

void tsr_track_page_release(TsrTrackPage *self)
{
    self->scene.held_offset = (TsrXY){0, 0};
    tsr_track_game_drop(self->game);
    tsr_track_editor_release(&self->editor);
    tsr_page_refresh(TSR_PAGE(self));
}

/* The pointer */

static gboolean can_grab(gpointer page, TsrXY at)
{
    TsrTrackPage *self = page;

    return self->editing ? tsr_board_contains(self->scene.board, cell_at(at))
                         : tsr_track_game_can_grab(self->game, cell_at(at));
}

static void on_press(gpointer page, TsrXY at, gboolean secondary)
{
    TsrTrackPage *self = page;

    self->grip = (TsrXY){at.x - floor(at.x), at.y - floor(at.y)};
    self->scene.has_cursor = FALSE;
    if (tsr_board_contains(self->scene.board, cell_at(at)))
        self->scene.cursor = cell_at(at);
    press(self, cell_at(at), secondary);
}

/* Between cells, a held tile leans after the pointer along one axis, where there is room. */
static TsrXY find_lean(const TsrBoard *board, TsrCell held, TsrXY corner)
{
    TsrXY lean = {CLAMP(corner.x - held.column, -0.5, 0.5), CLAMP(corner.y - held.row, -0.5, 0.5)};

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
    TsrXY corner = {at.x - self->grip.x, at.y - self->grip.y};
    TsrCell held;

    drag(self, self->editing ? cell_at(at) : cell_at((TsrXY){corner.x + 0.5, corner.y + 0.5}));
    if (tsr_track_game_get_held(self->game, &held))
        self->scene.held_offset = find_lean(self->scene.board, held, corner);
    tsr_scene_view_redraw(tsr_page_get_view(page));
}

static void on_release(gpointer page)
{
    tsr_track_page_release(page);
}

/* The keyboard: the arrows move a cursor, and Space picks up, puts down or uses the tool. */

static void move_cursor(TsrTrackPage *self, TsrSide side)
{
    TsrTrackScene *scene = &self->scene;
    TsrCell next = tsr_cell_beside(scene->cursor, side);
    TsrCell carried;

    if (find_carried(self, &carried)) {
        drag(self, next);
        find_carried(self, &scene->cursor);
    } else if (tsr_board_contains(scene->board, next)) {
        scene->cursor = next;
    }
    tsr_viewport_reveal(&scene->base.viewport,
                        (TsrXY){scene->cursor.column + 0.5, scene->cursor.row + 0.5});
}

static void use_cursor(TsrTrackPage *self, gboolean erasing)
{
    TsrCell carried;

    if (!find_carried(self, &carried)) {
        press(self, self->scene.cursor, erasing);
        if (find_carried(self, &carried))
            return;
    }
    tsr_track_page_release(self);
}

static const char *find_action(guint keyval)
{
    switch (g_unichar_tolower(gdk_keyval_to_unicode(keyval))) {
    case 'g':
        return "go";
    case 'r':
        return "reverse";
    case '+':
    case '=': /* plus without its Shift */
        return "faster";
    case '-':
        return "slower";
    default:
        return NULL;
    }
}

static gboolean on_key(gpointer page, guint keyval, gboolean shift)
{
    TsrTrackPage *self = page;
    TsrSide side = TSR_SIDE_RIGHT;

    if (find_action(keyval) != NULL) {
        g_action_group_activate_action(G_ACTION_GROUP(tsr_page_get_actions(page)),
                                       find_action(keyval), NULL);
        return GDK_EVENT_STOP;
    }

    if (tsr_keys_get_arrow(keyval, &side))
        move_cursor(self, side);
    else if (keyval == GDK_KEY_space || keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter)
        use_cursor(self, FALSE);
    else if (keyval == GDK_KEY_Delete || keyval == GDK_KEY_BackSpace)
        use_cursor(self, TRUE);
    else
        return GDK_EVENT_PROPAGATE;
    self->scene.has_cursor = TRUE;
    tsr_scene_view_redraw(tsr_page_get_view(page));
    return GDK_EVENT_STOP;
}

const TsrSceneInput TSR_TRACK_INPUT = {on_key, can_grab, on_press, on_drag, on_release};
