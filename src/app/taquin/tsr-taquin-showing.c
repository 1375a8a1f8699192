/* Bringing the picture and the controls up to date. */
#include "tsr-taquin-page-private.h"

#include "base/tsr-bits.h"
#include "base/tsr-i18n.h"
#include "taquin/lab/tsr-score-stepper.h"
#include "taquin/solver/tsr-answer-stepper.h"
#include "taquin/tsr-parity-stepper.h"
#include "tsr-settings.h"
#include "tsr-thumbnail.h"

enum { SLIDE_MILLISECONDS = 140 };

/* The board */

static void on_slide_frame(double lag, gpointer page)
{
    TSR_TAQUIN_PAGE(page)->figure.lag = lag;
    tsr_figure_view_redraw(tsr_page_get_view(page));
}

/* Whatever the cause, be it a key, a step back or Undo, a board one move on is slid to. */
static void move_tiles(TsrTaquinPage *self, const TsrTaquin *board)
{
    TsrTaquin shown = self->figure.board;
    gboolean dropped = self->figure.shift.x != 0 || self->figure.shift.y != 0;

    if (tsr_taquin_equal(&shown, board))
        return;
    adw_animation_skip(self->slide);
    self->figure.board = *board;
    self->figure.moved = TSR_TAQUIN_NO_SLOT;
    if (shown.columns != board->columns || shown.rows != board->rows)
        g_clear_pointer(&self->picture, g_free);

    for (int side = 0; side < TSR_N_SIDES && !dropped; side++) {
        TsrTaquin next = shown;

        if (tsr_taquin_slot_beside_hole(&shown, (TsrSide)side) != board->hole)
            continue;
        tsr_taquin_slide(&next, board->hole);
        if (tsr_taquin_equal(&next, board)) {
            self->figure.moved = shown.hole;
            self->figure.lag = 1;
            adw_animation_play(self->slide);
        }
    }
}

static TsrTaquinDiagram make_diagram(TsrTaquinPage *self)
{
    TsrStepper *stepper = tsr_page_get_stepper(TSR_PAGE(self));
    TsrTaquinDiagram diagram = {self->subject};

    if (TSR_IS_PARITY_STEPPER(stepper))
        diagram = tsr_parity_stepper_get_diagram(TSR_PARITY_STEPPER(stepper));
    else if (TSR_IS_ANSWER_STEPPER(stepper))
        diagram = tsr_answer_stepper_get_diagram(TSR_ANSWER_STEPPER(stepper));
    if (self->editing_goal && tsr_stepper_get_position(stepper) == 0)
        diagram.board = tsr_taquin_goal_of(&self->subject);
    if (tsr_page_get_hide_answers(TSR_PAGE(self)))
        diagram.marks.next_key = 0;
    if (self->hinting && self->answer != NULL)
        diagram.marks.next_key = (guint8)self->answer->keys->str[0];
    if (self->cursor != TSR_TAQUIN_NO_SLOT && tsr_stepper_get_position(stepper) == 0)
        diagram.marks.focus = tsr_bit(self->cursor);
    return diagram;
}

static void follow_photo(TsrTaquinPage *self)
{
    TsrPhoto *photo = tsr_taquin_document_get_photo(tsr_taquin_page_get_document(self));

    if (photo != self->photo) {
        g_clear_pointer(&self->picture, g_free);
        g_clear_pointer(&self->photo, tsr_photo_unref);
        self->photo = photo != NULL ? tsr_photo_ref(photo) : NULL;
    }
    if (self->picture == NULL)
        self->picture = tsr_taquin_figure_dup_picture(&self->figure.board, photo);
}

/* Tiles in order need no picture, and the classic screen has none. */
static void show_goal(TsrTaquinPage *self)
{
    TsrTaquin goal = tsr_taquin_goal_of(&self->subject);
    TsrTaquinFigure figure = tsr_taquin_figure(&goal);
    gboolean shown =
        tsr_taquin_get_goal_kind(&goal) >= TSR_GOAL_SPIRAL && self->mode != TSR_TAQUIN_SEARCH;

    figure.in_type = TRUE;
    gtk_widget_set_visible(self->goal_card, shown && !self->editing_goal);
    if (shown)
        tsr_thumbnail_show(self->goal_picture, &figure.base);
}

static void show_board(TsrTaquinPage *self)
{
    TsrTaquinDiagram diagram = make_diagram(self);
    TsrTaquinFigure *figure = &self->figure;

    move_tiles(self, &diagram.board);
    if (self->held != TSR_TAQUIN_NO_SLOT)
        figure->moved = self->held;
    else
        figure->shift = (TsrXY){0, 0};
    follow_photo(self);
    figure->picture = self->editing_goal ? NULL : self->picture;
    figure->marks = diagram.marks;
    figure->legible = tsr_page_is_presenting(TSR_PAGE(self)) ||
                      tsr_page_is_from_lesson(TSR_PAGE(self)) ||
                      g_settings_get_boolean(tsr_settings_get(), "light-digits");
}

/* The comparison */

static gboolean is_on_a_row(gpointer page, TsrXY at)
{
    return tsr_score_figure_find_row(&TSR_TAQUIN_PAGE(page)->scores, at) >= 0;
}

static void on_row_pressed(gpointer page, TsrXY at, gboolean secondary)
{
    if (is_on_a_row(page, at))
        tsr_stepper_seek(tsr_page_get_stepper(page),
                         (guint)tsr_score_figure_find_row(&TSR_TAQUIN_PAGE(page)->scores, at));
}

/* With Hide Answers, the timeline uncovers the rows one by one. */
static void show_scores(TsrTaquinPage *self, guint position)
{
    TsrScoreFigure old = self->scores;

    self->scores = tsr_score_figure(self->comparison.answer);
    self->scores.area = old.area;
    self->scores.base.em = old.base.em;
    self->scores.lit = (int)position;
    if (tsr_page_get_hide_answers(TSR_PAGE(self)))
        self->scores.n_shown = position + 1;
}

/* All together */

static void show_figure(TsrTaquinPage *self)
{
    static const TsrFigureInput ROW_INPUT = {NULL, is_on_a_row, on_row_pressed};
    const TsrFigureInput *const inputs[] = {&TSR_TAQUIN_PLAYING, &TSR_TAQUIN_EDITING, NULL, NULL};
    TsrStepper *stepper = tsr_page_get_stepper(TSR_PAGE(self));
    TsrFigureView *view = tsr_page_get_view(TSR_PAGE(self));
    const char *name = _("Taquin Board");

    if (TSR_IS_LAB_STEPPER(stepper)) {
        self->tree.moment = tsr_lab_stepper_get_moment(TSR_LAB_STEPPER(stepper));
        tsr_figure_view_attach(view, &self->tree.base, NULL, self);
        name = _("Search Tree");
    } else if (TSR_IS_SCORE_STEPPER(stepper)) {
        show_scores(self, tsr_stepper_get_position(stepper));
        tsr_figure_view_attach(view, &self->scores.base, &ROW_INPUT, self);
        name = _("Chart of the Searches");
    } else {
        show_board(self);
        tsr_figure_view_attach(view, &self->figure.base, inputs[self->mode], self);
    }
    gtk_accessible_update_property(GTK_ACCESSIBLE(view), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);

    self->chart.review = self->review;
    self->chart.move = (int)tsr_taquin_stepper_get_game(self->game).moves;
    gtk_widget_set_visible(GTK_WIDGET(self->chart_view), tsr_taquin_page_shows_review(self));
}

static void show_controls(TsrTaquinPage *self)
{
    TsrPage *page = TSR_PAGE(self);
    TsrTaquin classic = tsr_taquin_classic();
    const char *mode = TSR_TAQUIN_MODE_IDS[self->mode];

    self->showing_controls = TRUE;
    tsr_taquin_page_show_setup(self);
    gtk_drop_down_set_selected(self->search_choice, self->method.search);
    gtk_drop_down_set_selected(self->heuristic_choice, self->method.heuristic);
    self->showing_controls = FALSE;

    gtk_stack_set_visible_child_name(self->mode_controls, mode);
    gtk_widget_set_sensitive(GTK_WIDGET(self->heuristic_choice),
                             self->method.search != TSR_LAB_BREADTH_FIRST);
    gtk_widget_set_visible(self->shortest_button, tsr_taquin_has_tables(&self->subject));
    tsr_page_set_action_state(page, "mode", g_variant_new_string(mode));
    tsr_page_set_action_state(
        page, "method",
        g_variant_new_string(tsr_taquin_page_wants_rows(self) ? "rows" : "shortest"));
    tsr_page_set_action_state(page, "review", g_variant_new_boolean(self->reviewing));
    tsr_page_set_action_state(page, "compare", g_variant_new_boolean(self->comparing));
    tsr_page_enable_action(
        page, "save-keys",
        tsr_taquin_equal(tsr_taquin_document_get_start(tsr_taquin_page_get_document(self)),
                         &classic));
    tsr_page_enable_action(page, "hint",
                           self->mode == TSR_TAQUIN_PLAY &&
                               tsr_taquin_stepper_get_game(self->game).state == TSR_GAME_PLAYING);
    tsr_page_enable_action(page, "review", !tsr_page_get_hide_answers(page));
    tsr_page_enable_action(page, "keep",
                           self->mode == TSR_TAQUIN_SOLVE && self->answer != NULL &&
                               self->answer->keys->len > 0);
    tsr_page_enable_action(page, "led-tiles",
                           tsr_taquin_document_get_photo(tsr_taquin_page_get_document(self)) !=
                               NULL);
}

void tsr_taquin_page_refresh(TsrPage *page)
{
    TsrTaquinPage *self = TSR_TAQUIN_PAGE(page);

    tsr_taquin_page_follow_solver(self);
    show_figure(self);
    show_goal(self);
    show_controls(self);
    tsr_taquin_page_show_status(self);
}

void tsr_taquin_page_init_showing(TsrTaquinPage *self)
{
    TsrTaquin classic = tsr_taquin_classic();

    self->figure = tsr_taquin_figure(&classic);
    self->tree = tsr_tree_figure(NULL);
    self->chart = tsr_review_figure(NULL);
    self->slide =
        adw_timed_animation_new(GTK_WIDGET(self), 1, 0, SLIDE_MILLISECONDS,
                                adw_callback_animation_target_new(on_slide_frame, self, NULL));
    tsr_figure_view_attach(self->chart_view, &self->chart.base, &TSR_TAQUIN_CHART_INPUT, self);
    tsr_figure_view_follow(self->chart_view, tsr_page_get_view(TSR_PAGE(self)));
}
