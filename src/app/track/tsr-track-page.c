/* The tab itself: its modes, and keeping the game in step with the design. */
#include "tsr-track-page-private.h"

#include "base/tsr-i18n.h"
#include "track/tsr-game-format.h"
#include "tsr-records.h"
#include "tsr-resources.h"
#include "tsr-settings.h"

G_DEFINE_FINAL_TYPE(TsrTrackPage, tsr_track_page, TSR_TYPE_PAGE)

static TsrTrackDocument *document_of(gpointer page)
{
    return TSR_TRACK_DOCUMENT(tsr_page_get_document(page));
}

static const TsrBoard *design_of(gpointer page)
{
    return tsr_track_document_get_board(document_of(page));
}

void tsr_track_page_take_design(TsrTrackPage *self, TsrBoard *board)
{
    if (board != NULL)
        tsr_document_apply(TSR_DOCUMENT(document_of(self)),
                           tsr_track_document_move_set_board(document_of(self), board));
    g_free(board);
}

/* A level that has been won has its tick, so it need not be saved before the next is opened. */
void tsr_track_page_keep_game(TsrTrackPage *self)
{
    TsrDocument *document = TSR_DOCUMENT(document_of(self));
    g_autofree char *lines = tsr_game_format_dup(self->played);
    gboolean is_over = tsr_ball_has_won(tsr_track_game_get_ball(self->played)) ||
                       tsr_track_game_has_closed_loop(self->played) ||
                       tsr_track_game_is_revealed(self->played);

    if (!self->resuming)
        tsr_document_set_progress(document, lines,
                                  is_over && tsr_page_has_stock_name(TSR_PAGE(self)));
}

static void bar_record_if_shown(TsrTrackPage *self)
{
    if (tsr_records_was_shown(self->record_key))
        tsr_track_game_mark_helped(self->played);
}

/* Begins the game anew, and plays `lines` of a saved one, which may be empty. */
static void begin_game(TsrTrackPage *self, const char *lines, guint32 seed)
{
    self->resuming = TRUE;
    self->figure.shift = (TsrXY){0, 0};
    tsr_track_inquiry_clear(&self->hint);
    tsr_track_game_restart(self->unplayed, self->design, TSR_PLAY_LIVE, seed);
    if (!tsr_game_format_resume(self->played, self->design, seed, lines))
        tsr_track_game_restart(self->played, self->design, self->play, seed);
    self->play = tsr_track_game_get_play(self->played);
    g_free(self->record_key);
    self->record_key = tsr_track_dup_record_key(self->design, self->play);
    bar_record_if_shown(self);
    self->resuming = FALSE;
}

/* Every game gets its own seed, so that random pieces differ from one to the next. */
static void restart(TsrTrackPage *self)
{
    begin_game(self, "", g_random_int());
}

static const char *saved_game_of(TsrTrackPage *self)
{
    return tsr_document_get_progress(TSR_DOCUMENT(document_of(self)));
}

/* Modes */

void tsr_track_page_set_mode(TsrTrackPage *self, TsrTrackMode mode)
{
    self->mode = mode;
    self->edited_in_play = FALSE;
    self->figure.has_cursor &= mode != TSR_MODE_SOLVE;
    self->play_revision =
        tsr_history_get_revision(tsr_document_get_history(TSR_DOCUMENT(document_of(self))));
    tsr_track_editor_clear(&self->editor);
    if (mode == TSR_MODE_EDIT) /* so that a first drag does not paint over a track */
        tsr_track_page_choose_tool(self, tsr_board_has_tiles(self->design) ? "move" : "hz");
    self->figure.shift = (TsrXY){0, 0};
    self->game = mode == TSR_MODE_PLAY ? self->played : self->unplayed;
    tsr_track_inquiry_clear(&self->hint);
    tsr_track_page_renew_stepper(self);
    bar_record_if_shown(self);
    tsr_track_game_set_rolling(self->played, FALSE);
    tsr_page_refresh(TSR_PAGE(self));
}

void tsr_track_page_set_play(TsrTrackPage *self, TsrPlay play)
{
    if (play == self->play)
        return;
    tsr_track_page_release(self);
    self->play = play;
    restart(self);
    tsr_page_refresh(TSR_PAGE(self));
}

/* The design */

static void take_up_design(TsrTrackPage *self)
{
    const TsrBoard *design = design_of(self);
    gboolean resized = self->design == NULL || design->columns != self->design->columns ||
                       design->rows != self->design->rows;

    if (self->design == NULL || design->rules.play != self->design->rules.play)
        self->play = design->rules.play;
    if (resized || self->editor.stroke != TSR_STROKE_NONE)
        tsr_track_editor_clear(&self->editor);
    g_free(self->design);
    self->design = tsr_board_copy(design);
    self->figure.cursor = (TsrCell){MIN(self->figure.cursor.column, design->columns - 1),
                                    MIN(self->figure.cursor.row, design->rows - 1)};
    tsr_track_page_show_design(self);
}

static void edited(TsrPage *page)
{
    TsrTrackPage *self = TSR_TRACK_PAGE(page);
    g_autofree char *game = tsr_game_format_dup(self->played);

    self->edited_in_play = self->mode != TSR_MODE_EDIT;
    if (tsr_board_equal(design_of(page), self->design) && g_str_equal(game, saved_game_of(self)))
        return;
    if (*game != '\0' && *saved_game_of(self) == '\0')
        tsr_page_show_toast(page, _("A changed board clears the game; Undo brings it back"));
    take_up_design(self);
    begin_game(self, saved_game_of(self), g_random_int());
}

static void load(TsrPage *page)
{
    TsrTrackPage *self = TSR_TRACK_PAGE(page);

    g_free(self->saved);
    self->saved = tsr_board_copy(design_of(page));
    if (self->game == NULL) {
        self->unplayed = tsr_track_game_new(self->saved, 0);
        self->game = self->played = tsr_track_game_new(self->saved, 0);
        g_signal_connect_object(self->played, "changed", G_CALLBACK(tsr_track_page_record_win),
                                self, G_CONNECT_SWAPPED);
    }
    self->figure = tsr_track_figure(self->saved);
    g_clear_pointer(&self->design, g_free);
    take_up_design(self);
    begin_game(self, saved_game_of(self), g_random_int());
    /* There is nothing to play on a new board. */
    tsr_track_page_set_mode(self, tsr_board_has_tiles(self->saved) ? TSR_MODE_PLAY : TSR_MODE_EDIT);
}

static void reset(TsrPage *page)
{
    TsrTrackPage *self = TSR_TRACK_PAGE(page);

    tsr_track_page_release(self);
    tsr_track_editor_clear(&self->editor);
    if (self->mode == TSR_MODE_EDIT && !tsr_board_equal(self->design, self->saved)) {
        tsr_track_page_take_design(self, tsr_board_copy(self->saved));
        tsr_page_show_toast(
            page, _("This is the board as last opened or saved; Undo brings back your edits"));
    }
    if (self->mode == TSR_MODE_SOLVE)
        tsr_stepper_seek(tsr_page_get_stepper(page), 0);
    if (self->mode == TSR_MODE_PLAY)
        restart(self);
    else
        tsr_track_game_restart(self->unplayed, self->design, TSR_PLAY_LIVE, g_random_int());
}

/* In Play, Undo takes back moves and then what was edited since Play began, but nothing earlier. */
static TsrHistory *get_history(TsrPage *page, gboolean for_redo)
{
    TsrTrackPage *self = TSR_TRACK_PAGE(page);
    TsrHistory *moves = tsr_track_game_get_history(self->game);
    TsrHistory *edits = tsr_document_get_history(tsr_page_get_document(page));

    if (self->mode == TSR_MODE_EDIT)
        return edits;
    if (!self->edited_in_play || tsr_track_game_get_held(self->game, NULL))
        return moves;
    if (for_redo)
        return tsr_history_can_redo(edits) ? edits : moves;
    return tsr_history_can_undo(moves) || tsr_history_get_revision(edits) == self->play_revision
               ? moves
               : edits;
}

static const char *saved(TsrPage *page)
{
    TsrTrackPage *self = TSR_TRACK_PAGE(page);

    g_free(self->saved);
    self->saved = tsr_board_copy(design_of(page));
    return NULL;
}

static void complete_request(TsrPage *page, TsrSheetRequest *request)
{
    TsrTrackGame *game = TSR_TRACK_PAGE(page)->game;

    request->choice = tsr_track_game_get_seed(game);
    if (request->solution)
        tsr_track_page_give_away(TSR_TRACK_PAGE(page), FALSE);
    if (tsr_track_game_get_moves(game) > 0)
        request->attempt = tsr_track_document_new(tsr_track_game_get_board(game), TSR_NO_PAR);
}

/* A figure's ball always sets out from the start, so it is looked for along both ways from there.
 */
static void place_ball_in_scene(TsrTrackGame *game, const TsrBoard *board, TsrScene *scene)
{
    const TsrBall *ball = tsr_track_game_get_ball(game);

    scene->step = 0;
    for (int reversed = FALSE; tsr_ball_exists(ball) && reversed <= TRUE; reversed++) {
        g_autoptr(TsrRoute) route = tsr_route_trace_from_start(board, scene->seed, reversed);

        for (guint i = 0; i < route->visits->len; i++) {
            if (tsr_visit_equal(tsr_route_get_visit(route, i), tsr_ball_get_visit(ball))) {
                scene->algorithm =
                    reversed ? TSR_TRACK_ALGORITHM_REVERSED : TSR_TRACK_ALGORITHM_BALL;
                scene->step = i + tsr_ball_get_step(ball) - ball->index;
                return;
            }
        }
    }
}

static void complete_scene(TsrPage *page, TsrScene *scene)
{
    TsrTrackPage *self = TSR_TRACK_PAGE(page);
    g_autoptr(TsrBoard) board = tsr_board_copy(self->design);
    g_autofree char *game = tsr_game_format_dup(self->game);

    if (self->mode == TSR_MODE_SOLVE) {
        scene->algorithm =
            self->watching_search ? TSR_TRACK_ALGORITHM_SEARCH : TSR_TRACK_ALGORITHM_SOLUTION;
        return;
    }
    if (self->mode == TSR_MODE_EDIT)
        tsr_page_show_toast(page, _("A scene shows this board in Play"));
    board->rules.play = self->play;
    tsr_document_apply(scene->document, tsr_track_document_move_set_board(
                                            TSR_TRACK_DOCUMENT(scene->document), board));
    tsr_document_set_progress(scene->document, game, FALSE);
    if (tsr_board_has(board, TSR_PIECE_RANDOM))
        scene->seed = tsr_track_game_get_seed(self->game);
    place_ball_in_scene(self->game, tsr_track_game_get_board(self->game), scene);
}

static void follow_scene(TsrPage *page, const TsrScene *scene)
{
    TsrTrackPage *self = TSR_TRACK_PAGE(page);

    self->watching_search = scene->algorithm == TSR_TRACK_ALGORITHM_SEARCH;
    tsr_page_set_action_state(page, "show",
                              g_variant_new_string(self->watching_search ? "search" : "solution"));
    tsr_track_page_set_mode(self, scene->algorithm >= TSR_TRACK_ALGORITHM_SOLUTION ? TSR_MODE_SOLVE
                                                                                   : TSR_MODE_PLAY);
    begin_game(self, saved_game_of(self), scene->seed);
    if (scene->algorithm == TSR_TRACK_ALGORITHM_REVERSED)
        tsr_track_game_reverse(self->game);
}

/* The widget */

static void tsr_track_page_map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(tsr_track_page_parent_class)->map(widget);
    tsr_page_refresh(TSR_PAGE(widget));
}

/* While another tab is showing the ball waits, and so does a search that nobody asked for. */
static void tsr_track_page_unmap(GtkWidget *widget)
{
    TsrTrackPage *self = TSR_TRACK_PAGE(widget);

    GTK_WIDGET_CLASS(tsr_track_page_parent_class)->unmap(widget);
    if (!self->verdict.thorough && tsr_inquiry_is_running(&self->verdict.base))
        tsr_track_inquiry_clear(&self->verdict);
    tsr_track_game_set_rolling(self->game, FALSE);
    tsr_track_page_release(self);
    tsr_page_refresh(TSR_PAGE(self));
}

static void tsr_track_page_dispose(GObject *object)
{
    TsrTrackPage *self = TSR_TRACK_PAGE(object);

    g_clear_object(&self->glide);
    g_clear_object(&self->tile_glide);
    g_clear_object(&self->played);
    g_clear_object(&self->unplayed);
    tsr_track_editor_clear(&self->editor);
    tsr_track_inquiry_clear(&self->verdict);
    tsr_track_inquiry_clear(&self->hint);
    g_clear_pointer(&self->diagram, tsr_track_diagram_free);
    g_clear_pointer(&self->preview, tsr_route_free);
    g_clear_pointer(&self->record_key, g_free);
    g_clear_pointer(&self->design, g_free);
    g_clear_pointer(&self->saved, g_free);
    G_OBJECT_CLASS(tsr_track_page_parent_class)->dispose(object);
}

static void tsr_track_page_class_init(TsrTrackPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    TsrPageClass *page_class = TSR_PAGE_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = tsr_track_page_dispose;
    widget_class->map = tsr_track_page_map;
    widget_class->unmap = tsr_track_page_unmap;
    page_class->load = load;
    page_class->edited = edited;
    page_class->refresh = tsr_track_page_refresh;
    page_class->reset = reset;
    page_class->get_history = get_history;
    page_class->saved = saved;
    page_class->complete_request = complete_request;
    page_class->complete_scene = complete_scene;
    page_class->follow_scene = follow_scene;
    page_class->predict_advice = N_(
        "To predict where the ball comes out, choose Play. To predict the solver, choose Solve and Search.");
    page_class->copy_part = tsr_track_page_copy_block;
    page_class->paste_part = tsr_track_page_paste_block;

    g_type_ensure(TSR_TYPE_TRACK_PALETTE);
    gtk_widget_class_set_template_from_resource(widget_class, TSR_RESOURCES "track-page.ui");
    gtk_widget_class_bind_template_child(widget_class, TsrTrackPage, mode_controls);
    gtk_widget_class_bind_template_child(widget_class, TsrTrackPage, play_choice);
    gtk_widget_class_bind_template_child(widget_class, TsrTrackPage, speed_label);
    gtk_widget_class_bind_template_child(widget_class, TsrTrackPage, palette);
    gtk_widget_class_bind_template_child(widget_class, TsrTrackPage, status);
    gtk_widget_class_bind_template_child(widget_class, TsrTrackPage, hint_button);
    gtk_widget_class_bind_template_child(widget_class, TsrTrackPage, reveal_button);
    gtk_widget_class_bind_template_child(widget_class, TsrTrackPage, board_button);
    gtk_widget_class_bind_template_child(widget_class, TsrTrackPage, rules_button);
}

static void tsr_track_page_init(TsrTrackPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    tsr_track_page_add_actions(self);
    tsr_track_page_init_design(self);
    tsr_track_page_init_motion(self);
    tsr_track_page_init_input(self);
    g_signal_connect_object(tsr_settings_get(), "changed::highlight-ball",
                            G_CALLBACK(tsr_page_refresh), self, G_CONNECT_SWAPPED);
}
