/* The "track." actions, but for those of the Board and Rules popovers. */
#include "tsr-track-page-private.h"

#include "base/tsr-i18n.h"

static void on_mode(GSimpleAction *action, GVariant *name, gpointer page)
{
    TsrTrackPage *self = page;
    const char *word = g_variant_get_string(name, NULL);
    TsrTrackMode mode = g_str_equal(word, "edit")    ? TSR_MODE_EDIT
                        : g_str_equal(word, "solve") ? TSR_MODE_SOLVE
                                                     : TSR_MODE_PLAY;

    /* Pressing Solve takes up a search that was given up. */
    if (mode == TSR_MODE_SOLVE && self->verdict.base.answer != NULL &&
        !tsr_track_inquiry_is_settled(&self->verdict))
        tsr_track_inquiry_clear(&self->verdict);
    if (mode == self->mode) {
        tsr_page_refresh(page);
        return;
    }
    tsr_track_page_release(self);
    gtk_widget_grab_focus(GTK_WIDGET(tsr_page_get_view(page)));
    if (tsr_track_game_get_moves(self->game) > 0)
        tsr_page_show_toast(page, _("This is the board as designed; your game waits in Play"));
    tsr_track_page_set_mode(self, mode);
}

static void on_play_chosen(TsrTrackPage *self)
{
    tsr_track_page_set_play(self, (TsrPlay)gtk_drop_down_get_selected(self->play_choice));
}

static void on_show(GSimpleAction *action, GVariant *what, gpointer page)
{
    TsrTrackPage *self = page;

    self->watching_search = g_str_equal(g_variant_get_string(what, NULL), "search");
    g_simple_action_set_state(action,
                              g_variant_new_string(self->watching_search ? "search" : "solution"));
    tsr_track_page_renew_stepper(self);
    tsr_page_refresh(page);
}

void tsr_track_page_choose_tool(TsrTrackPage *self, const char *name)
{
    if (tsr_track_editor_choose(&self->editor, name))
        tsr_page_set_action_state(TSR_PAGE(self), "tool", g_variant_new_string(name));
}

static void on_tool(GSimpleAction *action, GVariant *name, gpointer page)
{
    tsr_track_page_release(page);
    tsr_track_page_choose_tool(page, g_variant_get_string(name, NULL));
}

static void on_go(GSimpleAction *action, GVariant *rolling, gpointer page)
{
    tsr_quiz_answer(tsr_page_get_quiz(page), TSR_NO_CHOICE);
    tsr_track_game_set_rolling(TSR_TRACK_PAGE(page)->game, g_variant_get_boolean(rolling));
}

static void on_reverse(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    tsr_track_game_reverse(TSR_TRACK_PAGE(page)->game);
}

static void on_faster(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    tsr_track_page_change_speed(page, 1);
}

static void on_slower(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    tsr_track_page_change_speed(page, -1);
}

static void on_hint(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    TsrTrackPage *self = page;

    tsr_track_page_release(self);
    if (!tsr_track_inquiry_is_settled(&self->hint) && !tsr_inquiry_is_running(&self->hint.base))
        tsr_track_inquiry_start(&self->hint, page, tsr_track_game_get_board(self->game), TRUE);
    tsr_page_refresh(page);
}

static void on_reveal(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    tsr_track_game_reveal(TSR_TRACK_PAGE(page)->game);
}

static void on_select_all(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    TsrTrackPage *self = page;

    tsr_track_page_release(self);
    tsr_track_editor_select(&self->editor, tsr_area_of_board(self->design));
    tsr_page_refresh(page);
}

static void on_cut(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    TsrTrackPage *self = page;

    gtk_widget_activate_action(page, "win.copy", NULL);
    tsr_track_page_take_design(self, tsr_track_editor_apply(&self->editor, self->design,
                                                            self->figure.cursor, TSR_TOOL_ERASE));
}

static void on_levels(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    tsr_track_page_browse_levels(page);
}

void tsr_track_page_add_actions(TsrTrackPage *self)
{
    static const GActionEntry ACTIONS[] = {
        {"mode", NULL, "s", "'play'", on_mode},
        {"show", NULL, "s", "'solution'", on_show},
        {"tool", NULL, "s", "'hz'", on_tool},
        {"go", NULL, NULL, "false", on_go},
        {"reverse", on_reverse},
        {"faster", on_faster},
        {"slower", on_slower},
        {"hint", on_hint},
        {"reveal", on_reveal},
        {"select-all", on_select_all},
        {"cut", on_cut},
        {"levels", on_levels},
    };

    g_action_map_add_action_entries(tsr_page_get_actions(TSR_PAGE(self)), ACTIONS,
                                    G_N_ELEMENTS(ACTIONS), self);
    tsr_track_page_choose_tool(self, "hz");
    g_signal_connect_object(self->play_choice, "notify::selected", G_CALLBACK(on_play_chosen), self,
                            G_CONNECT_SWAPPED);
}
