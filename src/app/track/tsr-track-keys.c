/* The keyboard on the board: the arrows move a cursor, and Space does what a click would. */
#include "tsr-track-page-private.h"

#include "tsr-keys.h"

static void carry_to(TsrTrackPage *self, TsrCell cell)
{
    TsrTrackFigure *figure = &self->figure;

    tsr_track_page_drag(self, cell);
    if (!tsr_track_game_get_held(self->game, &figure->shifted)) {
        figure->cursor = self->editor.last;
        return;
    }
    figure->cursor = self->design->rules.lift ? cell : figure->shifted;
    figure->shift = (TsrXY){figure->cursor.column - figure->shifted.column,
                            figure->cursor.row - figure->shifted.row};
}

/* With Shift, an arrow selects in Edit mode, and in Deduce play sends the ball in that way. */
static void on_arrow(TsrTrackPage *self, TsrSide side, gboolean shift)
{
    TsrTrackFigure *figure = &self->figure;
    TsrCell next = tsr_cell_beside(figure->cursor, side);

    if (shift && figure->probes != NULL) {
        tsr_track_game_send(self->game, (TsrPort){figure->cursor, tsr_side_opposite(side)});
    } else if (tsr_board_contains(self->design, next) && tsr_track_page_is_carrying(self)) {
        carry_to(self, next);
    } else if (tsr_board_contains(self->design, next)) {
        if (shift && self->mode == TSR_MODE_EDIT)
            tsr_track_editor_extend(&self->editor, figure->cursor, next);
        else
            tsr_track_editor_clear(&self->editor);
        figure->cursor = next;
    }
    tsr_track_figure_reveal(figure, figure->cursor);
}

static void use(TsrTrackPage *self, TsrTool tool)
{
    if (tsr_track_page_is_carrying(self))
        tsr_track_page_release(self);
    else if (self->mode == TSR_MODE_EDIT && tool != TSR_TOOL_MOVE && tool != TSR_TOOL_SELECT)
        tsr_track_page_take_design(
            self, tsr_track_editor_apply(&self->editor, self->design, self->figure.cursor, tool));
    else
        tsr_track_page_press(self, self->figure.cursor, tool);
}

static gboolean on_editing_key(TsrTrackPage *self, gunichar key)
{
    static const struct {
        gunichar key;
        TsrTool tool;
    } TOOLS[] = {
        {'t', TSR_TOOL_TURN}, {'p', TSR_TOOL_PIN}, {'h', TSR_TOOL_HIDE}, {'m', TSR_TOOL_MOVE}};

    for (gsize i = 0; i < G_N_ELEMENTS(TOOLS); i++) {
        if (self->mode == TSR_MODE_EDIT && key == TOOLS[i].key) {
            use(self, TOOLS[i].tool);
            return TRUE;
        }
    }
    if (tsr_track_palette_find_key(key) == TSR_PIECE_NONE ||
        !gtk_widget_get_visible(GTK_WIDGET(self->palette)))
        return FALSE;
    tsr_track_page_release(self);
    tsr_track_page_put(self, self->figure.cursor, tsr_track_palette_find_key(key));
    return TRUE;
}

static const char *find_action(gunichar key)
{
    switch (key) {
    case 'g':
        return "go";
    case 'r':
        return "reverse";
    case 'h':
        return "hint";
    case '+':
    case '=': /* plus without its Shift */
        return "faster";
    case '-':
        return "slower";
    default:
        return NULL;
    }
}

gboolean tsr_track_page_on_key(gpointer page, guint keyval, gboolean shift)
{
    TsrTrackPage *self = page;
    GActionGroup *actions = G_ACTION_GROUP(tsr_page_get_actions(page));
    gunichar key = g_unichar_tolower(gdk_keyval_to_unicode(keyval));
    TsrSide side = TSR_SIDE_RIGHT;

    if (find_action(key) != NULL && g_action_group_get_action_enabled(actions, find_action(key))) {
        g_action_group_activate_action(actions, find_action(key), NULL);
        return GDK_EVENT_STOP;
    }

    if (tsr_keys_get_arrow(keyval, &side))
        on_arrow(self, side, shift);
    else if (keyval == GDK_KEY_space || keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter)
        use(self, tsr_track_page_get_tool(self));
    else if (keyval == GDK_KEY_Delete || keyval == GDK_KEY_BackSpace)
        use(self, TSR_TOOL_ERASE);
    else if (keyval == GDK_KEY_Escape && self->mode == TSR_MODE_EDIT)
        tsr_track_editor_clear(&self->editor);
    else if (!on_editing_key(self, key))
        return GDK_EVENT_PROPAGATE;
    self->figure.has_cursor = TRUE;
    tsr_page_refresh(page);
    return GDK_EVENT_STOP;
}
