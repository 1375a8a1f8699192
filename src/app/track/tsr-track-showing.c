/* Bringing the figure and the controls up to date. */
#include "tsr-track-page-private.h"

#include "tsr-settings.h"

static void show_editor(TsrTrackPage *self)
{
    TsrTrackFigure *figure = &self->figure;
    gboolean reversed = FALSE;

    if (self->editor.draft != NULL) {
        figure->has_ball &= tsr_piece_equal(tsr_board_get(figure->board, figure->visit.cell),
                                            tsr_board_get(self->editor.draft, figure->visit.cell));
        figure->board = self->editor.draft;
    }
    if (self->editor.stroke == TSR_STROKE_CARRY_PIECE) {
        figure->has_selection = TRUE;
        figure->selection = tsr_area_between(self->editor.last, self->editor.last);
    }
    figure->uncovered = !tsr_page_get_hide_answers(TSR_PAGE(self));
    if (figure->uncovered && tsr_board_count_hidden(self->design) > 0)
        tsr_track_page_give_away(self, TRUE);
    if (figure->uncovered)
        figure->route = self->preview =
            tsr_route_trace_best(figure->board, tsr_track_game_get_seed(self->game), &reversed);
}

static void show_game(TsrTrackPage *self)
{
    TsrTrackFigure *figure = &self->figure;

    figure->uncovered = tsr_track_game_is_revealed(self->game);
    figure->highlight = g_settings_get_boolean(tsr_settings_get(), "highlight-ball");
    if (self->play == TSR_PLAY_DEDUCE && tsr_board_count_hidden(figure->board) > 0)
        figure->probes = tsr_track_game_get_probes(self->game);
    if (self->diagram != NULL)
        figure->arrows = self->diagram->arrows;
}

static void show_figure(TsrTrackPage *self)
{
    TsrTrackFigure *figure = &self->figure;

    g_clear_pointer(&self->preview, tsr_route_free);
    figure->board = tsr_track_game_get_board(self->game);
    figure->highlight = figure->uncovered = FALSE;
    figure->route = NULL;
    figure->plan = NULL;
    figure->arrows = figure->probes = NULL;
    figure->has_selection = self->editor.has_selection;
    figure->selection = self->editor.selection;
    tsr_track_page_show_ball(self);

    if (self->mode == TSR_MODE_PLAY)
        show_game(self);
    else if (self->mode == TSR_MODE_EDIT)
        show_editor(self);
    else if (self->diagram != NULL)
        tsr_track_figure_show_diagram(figure, self->diagram);
    if (self->mode == TSR_MODE_SOLVE && tsr_page_get_hide_answers(TSR_PAGE(self))) {
        figure->uncovered = FALSE;
        figure->arrows = self->watching_search ? figure->arrows : NULL;
    }
    tsr_page_keep_outcome_secret(TSR_PAGE(self), figure->probes != NULL && !figure->uncovered);
}

/* In play, one of the pieces on offer is always chosen. With no `stock`, all are on offer. */
static void choose_from(TsrTrackPage *self, const int *stock)
{
    int kind = self->editor.tool == TSR_TOOL_PLACE ? (int)self->editor.kind : TSR_FIRST_TILE_KIND;

    if (stock != NULL && (kind >= TSR_N_TILE_KINDS || stock[kind] == 0))
        for (kind = TSR_FIRST_TILE_KIND; stock[kind] == 0;)
            kind++;
    tsr_track_page_choose_tool(self, tsr_piece_kind_get_token((TsrPieceKind)kind));
}

static void show_palette(TsrTrackPage *self)
{
    gboolean building = self->mode == TSR_MODE_PLAY && self->play != TSR_PLAY_DEDUCE &&
                        tsr_rules_have_stock(&self->design->rules);
    gboolean in_play = building || self->figure.probes != NULL;
    const int *stock = building ? self->design->rules.stock : NULL;

    gtk_widget_set_visible(GTK_WIDGET(self->palette), in_play || self->mode == TSR_MODE_EDIT);
    tsr_track_palette_show_stock(self->palette, stock,
                                 tsr_track_game_get_board(self->game)->rules.stock);
    if (in_play)
        choose_from(self, stock);
}

void tsr_track_page_refresh(TsrPage *page)
{
    static const char *const MODES[] = {"play", "edit", "solve"};
    TsrTrackPage *self = TSR_TRACK_PAGE(page);
    gboolean playing = self->mode == TSR_MODE_PLAY;
    gboolean has_ball = tsr_ball_exists(tsr_track_game_get_ball(self->game));

    if (tsr_quiz_is_waiting(tsr_page_get_quiz(page)))
        tsr_track_game_set_rolling(self->game, FALSE);
    tsr_track_page_follow_solver(self);
    tsr_track_page_keep_game(self);
    show_figure(self);
    show_palette(self);
    tsr_track_page_show_status(self);

    gtk_stack_set_visible_child_name(self->mode_controls, MODES[self->mode]);
    gtk_drop_down_set_selected(self->play_choice, self->play);
    gtk_widget_set_visible(self->hint_button, playing && self->play != TSR_PLAY_DEDUCE);
    gtk_widget_set_visible(self->reveal_button, playing && self->play == TSR_PLAY_DEDUCE);
    tsr_page_set_action_state(page, "mode", g_variant_new_string(MODES[self->mode]));
    tsr_page_set_action_state(page, "go",
                              g_variant_new_boolean(tsr_track_game_is_rolling(self->game)));
    tsr_page_enable_action(page, "go", playing && has_ball);
    tsr_page_enable_action(page, "reverse", playing && has_ball);
    tsr_page_enable_action(page, "hint",
                           playing && self->play != TSR_PLAY_DEDUCE &&
                               !tsr_board_is_sandbox(self->design));
    tsr_page_enable_action(page, "reveal",
                           self->figure.probes != NULL && !tsr_track_game_is_revealed(self->game));
    tsr_page_enable_action(page, "select-all", self->mode == TSR_MODE_EDIT);
    tsr_page_enable_action(page, "cut", self->editor.has_selection);
}
