/* What the tab asks of the solver, and the stepper and the diagram that come of it. */
#include "tsr-track-page-private.h"

#include "track/solver/tsr-search-stepper.h"
#include "track/solver/tsr-solution-stepper.h"
#include "track/tsr-track-stepper.h"

void tsr_track_page_renew_stepper(TsrTrackPage *self)
{
    TsrTrackAnswer *answer = self->verdict.base.answer;
    TsrPage *page = TSR_PAGE(self);

    g_clear_pointer(&self->diagram, tsr_track_diagram_free);
    self->stepper_has_answer = answer != NULL;
    if (self->mode != TSR_MODE_SOLVE)
        tsr_page_take_stepper(page, tsr_track_stepper_new(self->game));
    else if (self->watching_search && answer != NULL)
        tsr_page_take_stepper(page, tsr_search_stepper_new(answer));
    else
        tsr_page_take_stepper(page, tsr_solution_stepper_new(answer));
}

/* Edit mode and the par get a quick search, and Solve mode a thorough one if need be. */
static void ask_for_verdict(TsrTrackPage *self)
{
    TsrTrackInquiry *verdict = &self->verdict;
    gboolean thorough = self->mode == TSR_MODE_SOLVE;
    gboolean wanted = self->mode != TSR_MODE_PLAY || self->play == TSR_PLAY_PUZZLE;
    const TsrBoard *board = self->editor.draft != NULL ? self->editor.draft : self->design;

    tsr_track_inquiry_keep_for(verdict, board);
    if (wanted && gtk_widget_get_mapped(GTK_WIDGET(self)) &&
        (verdict->board == NULL ||
         (thorough && !verdict->thorough && !tsr_track_inquiry_is_settled(verdict))))
        tsr_track_inquiry_start(verdict, TSR_PAGE(self), board, thorough);
}

static void reveal_move(TsrTrackPage *self, const TsrTrackDiagram *diagram)
{
    if (diagram->arrows->len == 0 && !diagram->has_last)
        return;

    TsrCell cell = diagram->arrows->len > 0 && (diagram->plan == NULL || !diagram->has_last)
                       ? g_array_index(diagram->arrows, TsrTileMove, 0).from
                       : diagram->last.to;
    tsr_track_figure_reveal(&self->figure, cell);
}

static void follow_stepper(TsrTrackPage *self)
{
    TsrStepper *stepper = tsr_page_get_stepper(TSR_PAGE(self));
    guint step = tsr_stepper_get_position(stepper);

    if (self->verdict.base.answer == NULL || (self->diagram != NULL && step == self->diagram_step))
        return;

    g_autoptr(TsrTrackDiagram) before = self->diagram;
    self->diagram = self->watching_search
                        ? tsr_search_stepper_dup_diagram(TSR_SEARCH_STEPPER(stepper))
                        : tsr_track_diagram_of_solution(self->verdict.base.answer, step);
    reveal_move(self, self->diagram);
    adw_animation_skip(self->tile_glide);
    if (before != NULL && step == self->diagram_step + 1 && self->diagram->has_last &&
        !tsr_board_equal(before->board, self->diagram->board))
        tsr_track_page_glide_tile(self, self->diagram->last.from, self->diagram->last.to);
    else if (before != NULL && step + 1 == self->diagram_step && !self->watching_search)
        tsr_track_page_glide_tile(self, before->last.to, before->last.from);
    self->diagram_step = step;
}

/* A hint lasts for as long as the position that it is about. */
static void follow_hint(TsrTrackPage *self)
{
    tsr_track_inquiry_keep_for(&self->hint, tsr_track_game_get_board(self->game));

    const TsrTrackAnswer *answer = self->hint.base.answer;
    if (answer == NULL) {
        g_clear_pointer(&self->diagram, tsr_track_diagram_free);
    } else if (self->diagram == NULL) {
        self->diagram = tsr_track_diagram_of_solution(answer, 0);
        reveal_move(self, self->diagram);
        if (answer->moves->len > 0)
            tsr_track_game_mark_helped(self->game);
    }
}

void tsr_track_page_follow_solver(TsrTrackPage *self)
{
    ask_for_verdict(self);
    if (self->mode != TSR_MODE_SOLVE) {
        follow_hint(self);
        return;
    }
    if (self->stepper_has_answer != (self->verdict.base.answer != NULL))
        tsr_track_page_renew_stepper(self);
    follow_stepper(self);
    if (self->diagram != NULL &&
        (self->diagram_step > 0 || !tsr_page_get_hide_answers(TSR_PAGE(self))))
        tsr_track_page_give_away(self, FALSE);
}
