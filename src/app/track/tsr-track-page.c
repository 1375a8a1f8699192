#include "tsr-track-page-private.h"

#include "track/tsr-track-stepper.h"
#include "tsr-i18n.h"
#include "tsr-resources.h"
#include "tsr-settings.h"
#include "tsr-track-palette.h"

G_DEFINE_FINAL_TYPE(TsrTrackPage, tsr_track_page, TSR_TYPE_PAGE)

static TsrTrackDocument *document_of(gpointer page)
{
    return TSR_TRACK_DOCUMENT(tsr_page_get_document(page));
}

static const TsrBoard *design_of(gpointer page)
{
    return tsr_track_document_get_board(document_of(page));
}

static void set_design(gpointer page, const TsrBoard *board)
{
    tsr_document_apply(tsr_page_get_document(page),
                       tsr_track_document_move_set_board(document_of(page), board));
}

/* Every game gets its own seed, so that random pieces differ from one to the next. */
static void restart(TsrTrackPage *self)
{
    tsr_track_game_restart(self->game, design_of(self), g_random_int());
}

static void set_editing(TsrTrackPage *self, gboolean editing)
{
    TsrPage *page = TSR_PAGE(self);
    const char *mode = editing ? "edit" : "play";

    self->editing = editing;
    self->edited_in_play = FALSE;
    self->play_revision =
        tsr_history_get_revision(tsr_document_get_history(tsr_page_get_document(page)));
    g_simple_action_set_state(
        G_SIMPLE_ACTION(g_action_map_lookup_action(tsr_page_get_actions(page), "mode")),
        g_variant_new_string(mode));
    gtk_stack_set_visible_child_name(self->mode_controls, mode);
    gtk_widget_set_visible(self->palette, editing);
}

/* Actions */

static void on_mode(GSimpleAction *action, GVariant *mode, gpointer page)
{
    TsrTrackPage *self = page;
    gboolean editing = g_str_equal(g_variant_get_string(mode, NULL), "edit");

    if (editing == self->editing)
        return;
    tsr_track_page_release(self);
    gtk_widget_grab_focus(GTK_WIDGET(tsr_page_get_view(page)));
    if (tsr_track_game_get_moves(self->game) > 0)
        tsr_page_show_toast(page,
                            _("Edit shows the board as designed, without the moves made in Play"));
    set_editing(self, editing);
    restart(self);
}

static void on_tool(GSimpleAction *action, GVariant *name, gpointer page)
{
    tsr_track_page_release(page);
    if (tsr_track_editor_choose(&TSR_TRACK_PAGE(page)->editor, g_variant_get_string(name, NULL)))
        g_simple_action_set_state(action, name);
}

static void on_go(GSimpleAction *action, GVariant *rolling, gpointer page)
{
    TsrTrackGame *game = TSR_TRACK_PAGE(page)->game;
    tsr_track_game_set_rolling(game, g_variant_get_boolean(rolling));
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

static void on_size_changed(TsrTrackPage *self, GtkSpinButton *spin)
{
    if (tsr_page_get_document(TSR_PAGE(self)) == NULL)
        return;

    const TsrBoard *design = design_of(self);
    int value = gtk_spin_button_get_value_as_int(spin);
    g_autoptr(TsrBoard) board =
        tsr_board_copy_resized(design, spin == self->columns ? value : design->columns,
                               spin == self->rows ? value : design->rows);
    g_autoptr(TsrBoard) kept = tsr_board_copy_resized(board, design->columns, design->rows);

    if (!tsr_board_equal(kept, design))
        tsr_page_show_toast(TSR_PAGE(self), _("Some pieces were cut off; Undo brings them back"));
    set_design(self, board);
}

/* The page */

static void refresh(TsrPage *page)
{
    TsrTrackPage *self = TSR_TRACK_PAGE(page);
    const TsrBall *ball = tsr_track_game_get_ball(self->game);
    GAction *go = g_action_map_lookup_action(tsr_page_get_actions(page), "go");

    self->scene.board =
        self->editor.preview != NULL ? self->editor.preview : tsr_track_game_get_board(self->game);
    self->scene.uncovered = self->editing && !tsr_page_get_hide_answers(page);
    self->scene.highlight =
        !self->editing && g_settings_get_boolean(tsr_settings_get(), "highlight-ball");
    tsr_track_page_show_ball(self);

    g_simple_action_set_state(G_SIMPLE_ACTION(go),
                              g_variant_new_boolean(tsr_track_game_is_rolling(self->game)));
    tsr_page_enable_action(page, "go", !self->editing && tsr_ball_exists(ball));
    tsr_page_enable_action(page, "reverse", !self->editing && tsr_ball_exists(ball));
    tsr_scene_view_set_message(
        tsr_page_get_view(page),
        !self->editing && tsr_ball_has_won(ball) ? _("The ball has reached the Goal!") : NULL,
        GTK_ALIGN_START);
}

static void take_up_design(TsrTrackPage *self)
{
    const TsrBoard *design = design_of(self);

    g_free(self->design);
    self->design = tsr_board_copy(design);
    if (self->editor.preview != NULL)
        tsr_track_editor_cancel(&self->editor);
    if (!tsr_board_contains(design, self->scene.cursor))
        self->scene.cursor = (TsrCell){0, 0};
    restart(self);
    gtk_spin_button_set_value(self->columns, design->columns);
    gtk_spin_button_set_value(self->rows, design->rows);
}

static void edited(TsrPage *page)
{
    TSR_TRACK_PAGE(page)->edited_in_play = !TSR_TRACK_PAGE(page)->editing;
    if (!tsr_board_equal(design_of(page), TSR_TRACK_PAGE(page)->design))
        take_up_design(TSR_TRACK_PAGE(page));
}

static gboolean has_track(const TsrBoard *board)
{
    for (int i = 0; i < board->columns * board->rows; i++)
        if (tsr_piece_is_movable((TsrPiece){board->pieces[i].kind})) /* were it not pinned */
            return TRUE;
    return FALSE;
}

static void load(TsrPage *page)
{
    TsrTrackPage *self = TSR_TRACK_PAGE(page);

    tsr_track_editor_cancel(&self->editor);
    g_free(self->saved);
    self->saved = tsr_board_copy(design_of(page));
    if (self->game == NULL)
        self->game = tsr_track_game_new(self->saved, 0);
    self->scene = tsr_track_scene(self->saved);
    take_up_design(self);
    tsr_page_take_stepper(page, tsr_track_stepper_new(self->game));
    set_editing(self, !has_track(self->saved)); /* there is nothing to play on a new board */
}

static void reset(TsrPage *page)
{
    TsrTrackPage *self = TSR_TRACK_PAGE(page);

    tsr_track_page_release(self);
    if (self->editing && !tsr_board_equal(design_of(page), self->saved)) {
        set_design(page, self->saved);
        tsr_page_show_toast(
            page, _("This is the board as last opened or saved; Undo brings back your edits"));
    }
    restart(self);
}

/* In Play, Undo takes back slides and then what was edited since Play began, but nothing earlier.
 */
static TsrHistory *get_history(TsrPage *page, gboolean for_redo)
{
    TsrTrackPage *self = TSR_TRACK_PAGE(page);
    TsrHistory *slides = tsr_track_game_get_history(self->game);
    TsrHistory *edits = tsr_document_get_history(tsr_page_get_document(page));

    if (self->editing)
        return edits;
    if (!self->edited_in_play || tsr_track_game_get_held(self->game, NULL))
        return slides;
    if (for_redo)
        return tsr_history_can_redo(edits) ? edits : slides;
    return tsr_history_can_undo(slides) || tsr_history_get_revision(edits) == self->play_revision
               ? slides
               : edits;
}

static const char *saved(TsrPage *page)
{
    TsrTrackPage *self = TSR_TRACK_PAGE(page);

    g_free(self->saved);
    self->saved = tsr_board_copy(design_of(page));
    return tsr_track_game_get_moves(self->game) > 0 ? _("without the moves made in Play") : NULL;
}

static void complete_request(TsrPage *page, TsrSheetRequest *request)
{
    const TsrBoard *played = tsr_track_game_get_board(TSR_TRACK_PAGE(page)->game);

    request->choice = tsr_track_game_get_seed(TSR_TRACK_PAGE(page)->game);
    if (tsr_board_equal(played, design_of(page)))
        return;

    TsrDocument *attempt = tsr_document_duplicate(request->document);
    tsr_document_apply(attempt,
                       tsr_track_document_move_set_board(TSR_TRACK_DOCUMENT(attempt), played));
    request->attempt = tsr_document_duplicate(attempt); /* which forgets that a tile is held */
    g_object_unref(attempt);
}

/* The ball waits while another tab is showing. */
static void tsr_track_page_unmap(GtkWidget *widget)
{
    tsr_track_page_release(TSR_TRACK_PAGE(widget));
    tsr_track_game_set_rolling(TSR_TRACK_PAGE(widget)->game, FALSE);
    GTK_WIDGET_CLASS(tsr_track_page_parent_class)->unmap(widget);
}

static void tsr_track_page_dispose(GObject *object)
{
    TsrTrackPage *self = TSR_TRACK_PAGE(object);

    g_clear_object(&self->glide);
    g_clear_object(&self->game);
    g_clear_pointer(&self->design, g_free);
    g_clear_pointer(&self->saved, g_free);
    G_OBJECT_CLASS(tsr_track_page_parent_class)->dispose(object);
}

static void tsr_track_page_class_init(TsrTrackPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    TsrPageClass *page_class = TSR_PAGE_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = tsr_track_page_dispose;
    widget_class->unmap = tsr_track_page_unmap;
    page_class->load = load;
    page_class->edited = edited;
    page_class->refresh = refresh;
    page_class->reset = reset;
    page_class->get_history = get_history;
    page_class->saved = saved;
    page_class->complete_request = complete_request;
    gtk_widget_class_set_template_from_resource(widget_class, TSR_RESOURCES "track-page.ui");
    gtk_widget_class_bind_template_child(widget_class, TsrTrackPage, mode_controls);
    gtk_widget_class_bind_template_child(widget_class, TsrTrackPage, palette);
    gtk_widget_class_bind_template_child(widget_class, TsrTrackPage, speed_label);
    gtk_widget_class_bind_template_child(widget_class, TsrTrackPage, columns);
    gtk_widget_class_bind_template_child(widget_class, TsrTrackPage, rows);
    gtk_widget_class_bind_template_callback(widget_class, on_size_changed);
}

static void tsr_track_page_init(TsrTrackPage *self)
{
    static const GActionEntry ACTIONS[] = {
        {"mode", NULL, "s", "'play'", on_mode},
        {"tool", NULL, "s", "'hz'", on_tool},
        {"go", NULL, NULL, "false", on_go},
        {"reverse", on_reverse},
        {"faster", on_faster},
        {"slower", on_slower},
    };
    TsrPage *page = TSR_PAGE(self);

    gtk_widget_init_template(GTK_WIDGET(self));
    g_action_map_add_action_entries(tsr_page_get_actions(page), ACTIONS, G_N_ELEMENTS(ACTIONS),
                                    self);
    tsr_track_editor_choose(&self->editor, "hz");
    tsr_track_palette_fill(GTK_GRID(self->palette));
    tsr_track_page_init_motion(self);
    tsr_scene_view_attach(tsr_page_get_view(page), &self->scene.base, &TSR_TRACK_INPUT, self);
    g_signal_connect_object(tsr_settings_get(), "changed::highlight-ball",
                            G_CALLBACK(tsr_page_refresh), self, G_CONNECT_SWAPPED);
}
