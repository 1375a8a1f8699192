/* What the tab asks of the solver and the lab, and the stepper that comes of it. */
#include "tsr-taquin-page-private.h"

#include "base/tsr-i18n.h"
#include "run/tsr-idle-stepper.h"
#include "taquin/lab/tsr-score-stepper.h"
#include "taquin/solver/tsr-answer-stepper.h"
#include "taquin/solver/tsr-row-method.h"
#include "taquin/tsr-parity-stepper.h"
#include "tsr-settings.h"

TsrTaquinRequest tsr_taquin_page_make_question(TsrTaquinPage *self, const TsrTaquin *board)
{
    return (TsrTaquinRequest){self->store, *board, TSR_LIMITS_FULL, g_get_num_processors()};
}

gboolean tsr_taquin_page_wants_rows(TsrTaquinPage *self)
{
    return !tsr_taquin_has_tables(&self->subject) ||
           (self->mode == TSR_TAQUIN_SOLVE && self->by_rows);
}

gboolean tsr_taquin_page_shows_review(TsrTaquinPage *self)
{
    return self->reviewing && self->mode == TSR_TAQUIN_PLAY &&
           !tsr_page_get_hide_answers(TSR_PAGE(self));
}

static gboolean is_showing(TsrTaquinPage *self)
{
    return gtk_widget_get_mapped(GTK_WIDGET(self));
}

static void take_answer(TsrTaquinPage *self, TsrTaquinAnswer *answer)
{
    g_clear_pointer(&self->answer, tsr_taquin_answer_unref);
    self->answer = answer;
    self->stepper_is_stale |= self->mode == TSR_TAQUIN_SOLVE;
}

void tsr_taquin_page_forget_run(TsrTaquinPage *self)
{
    tsr_inquiry_clear(&self->lab);
    g_clear_object(&self->lab_stepper);
    self->stepper_is_stale |= self->mode == TSR_TAQUIN_SEARCH;
}

void tsr_taquin_page_forget_lab(TsrTaquinPage *self)
{
    tsr_taquin_page_forget_run(self);
    tsr_inquiry_clear(&self->comparison);
}

/* What is finished is kept, and what is still running for another view is dropped. */
void tsr_taquin_page_retry(TsrTaquinPage *self)
{
    const TsrLabRun *run = self->lab.answer;
    gboolean searching = self->mode == TSR_TAQUIN_SEARCH;

    if (self->answer != NULL && self->answer->outcome == TSR_TAQUIN_UNFINISHED)
        take_answer(self, NULL);
    if (run != NULL ? run->score.length < 0 && run->score.n_nodes < TSR_LAB_NODE_LIMIT
                    : !searching || self->comparing)
        tsr_taquin_page_forget_run(self);
    if (self->comparison.error != NULL ||
        (self->comparison.answer == NULL && !(searching && self->comparing)))
        tsr_inquiry_clear(&self->comparison);
}

/* Solve and Search take up the game where it stands, unless it stands at the goal. */
static void follow_subject(TsrTaquinPage *self)
{
    TsrTaquin board = tsr_taquin_stepper_get_game(self->game).board;

    if (self->mode == TSR_TAQUIN_EDIT ||
        (self->mode != TSR_TAQUIN_PLAY && tsr_taquin_count_misplaced(&board) == 0))
        board = *tsr_taquin_document_get_start(tsr_taquin_page_get_document(self));
    if (tsr_taquin_equal(&board, &self->subject))
        return;

    self->subject = board;
    self->hinting = FALSE;
    self->stepper_is_stale = TRUE;
    tsr_inquiry_clear(&self->solving);
    tsr_taquin_page_forget_lab(self);
    take_answer(self, self->answer != NULL ? tsr_taquin_answer_follow(self->answer, &board) : NULL);
}

/* Only a search that was asked for gets the full limits, and a place in the job bar. */
static void start_solving(TsrTaquinPage *self, gboolean asked)
{
    TsrTaquinRequest request = tsr_taquin_page_make_question(self, &self->subject);

    request.limits = asked ? TSR_LIMITS_FULL : TSR_LIMITS_QUICK;
    tsr_inquiry_start(&self->solving, TSR_PAGE(self), &TSR_TAQUIN_SOLVING,
                      tsr_taquin_request_copy(&request));
    self->solving_is_shown = asked;
    if (asked)
        tsr_page_show_job(TSR_PAGE(self), self->solving.job, _("Solving…"));
}

static void follow_answer(TsrTaquinPage *self)
{
    gboolean by_rows = tsr_taquin_page_wants_rows(self);
    gboolean asked = self->hinting || self->mode == TSR_TAQUIN_SOLVE;
    gboolean live = self->mode != TSR_TAQUIN_SEARCH && !by_rows &&
                    !tsr_page_get_hide_answers(TSR_PAGE(self)) &&
                    g_settings_get_boolean(tsr_settings_get(), "show-distance");
    gboolean settled =
        !tsr_taquin_is_solvable(&self->subject) || tsr_taquin_count_misplaced(&self->subject) == 0;

    if (self->solving.answer != NULL)
        take_answer(self, tsr_inquiry_take_answer(&self->solving));
    if (self->answer != NULL && !settled &&
        by_rows != (self->answer->outcome == TSR_TAQUIN_BY_ROWS))
        take_answer(self, NULL);

    if (self->answer == NULL && (settled || (asked && by_rows)))
        take_answer(self, tsr_taquin_solve_by_rows(&self->subject)); /* which takes no time */
    if (self->answer != NULL || !(asked || live) || (asked && !self->solving_is_shown))
        tsr_inquiry_clear(&self->solving);
    if (self->answer == NULL && (asked || live) && self->solving.job == NULL && is_showing(self))
        start_solving(self, asked);
}

void tsr_taquin_page_pause_review(TsrTaquinPage *self)
{
    if (tsr_inquiry_is_running(&self->review_inquiry)) {
        tsr_inquiry_clear(&self->review_inquiry);
        self->review_is_stale = TRUE;
    }
}

/* The old review stays in sight until the new one is ready, and spares it most of its work. */
static void follow_review(TsrTaquinPage *self)
{
    const TsrTaquinRecord *record =
        tsr_taquin_document_get_record(tsr_taquin_page_get_document(self));
    gboolean shown = tsr_taquin_page_shows_review(self);

    if (!shown)
        tsr_taquin_page_pause_review(self);
    if (self->review_is_stale)
        tsr_inquiry_clear(&self->review_inquiry);
    if (self->review_inquiry.answer != NULL) {
        g_clear_pointer(&self->review, tsr_taquin_review_unref);
        self->review = tsr_inquiry_take_answer(&self->review_inquiry);
        self->n_valid = self->review->distances->len;
    }
    if (self->review_is_stale && shown && is_showing(self)) {
        TsrTaquinRequest request =
            tsr_taquin_page_make_question(self, tsr_taquin_record_get_start(record));
        g_autofree char *moves = tsr_taquin_record_dup_moves(record);

        self->review_is_stale = FALSE;
        self->n_valid = self->review != NULL
                            ? tsr_taquin_review_count_valid(self->review, &request.board, moves)
                            : 0;
        tsr_inquiry_start(&self->review_inquiry, TSR_PAGE(self), &TSR_TAQUIN_REVIEWING,
                          tsr_taquin_review_order(&request, moves, self->review));
        tsr_page_show_job(TSR_PAGE(self), self->review_inquiry.job, _("Reviewing the game…"));
    }
    shown = shown && self->review != NULL;
    tsr_taquin_stepper_set_review(self->game, shown ? self->review : NULL,
                                  shown ? self->n_valid : 0);
}

static void follow_lab(TsrTaquinPage *self)
{
    TsrInquiry *inquiry = self->comparing ? &self->comparison : &self->lab;

    if (self->mode != TSR_TAQUIN_SEARCH)
        return;
    if (self->method.heuristic == TSR_LAB_PATTERNS && !tsr_taquin_has_tables(&self->subject))
        self->method.heuristic = TSR_LAB_CONFLICTS;
    if (inquiry->job == NULL && tsr_taquin_is_solvable(&self->subject) && is_showing(self)) {
        TsrLabOrder order = {self->subject, self->method, TSR_LAB_NODE_LIMIT};

        tsr_inquiry_start(inquiry, TSR_PAGE(self),
                          self->comparing ? &TSR_LAB_COMPARING : &TSR_LAB_RUNNING,
                          g_memdup2(&order, sizeof order));
        tsr_page_show_job(TSR_PAGE(self), inquiry->job,
                          self->comparing ? _("Comparing…") : _("Searching…"));
    }
    self->stepper_is_stale |=
        inquiry->answer != NULL && TSR_IS_IDLE_STEPPER(tsr_page_get_stepper(TSR_PAGE(self)));
}

static gpointer make_stepper(TsrTaquinPage *self)
{
    if (self->mode == TSR_TAQUIN_PLAY)
        return g_object_ref(self->game);
    if (self->mode == TSR_TAQUIN_EDIT || !tsr_taquin_is_solvable(&self->subject))
        return tsr_parity_stepper_new(&self->subject);
    if (self->mode == TSR_TAQUIN_SOLVE && self->answer != NULL &&
        tsr_taquin_answer_is_solution(self->answer))
        return tsr_answer_stepper_new(self->answer);
    if (self->mode == TSR_TAQUIN_SOLVE ||
        (self->comparing ? self->comparison : self->lab).answer == NULL)
        return tsr_idle_stepper_new(_("There are no steps to watch without a finished search."));
    if (self->comparing)
        return tsr_score_stepper_new(self->comparison.answer);
    if (self->lab_stepper == NULL)
        self->lab_stepper = tsr_lab_stepper_new(self->lab.answer);
    return g_object_ref(self->lab_stepper);
}

void tsr_taquin_page_follow_solver(TsrTaquinPage *self)
{
    follow_subject(self);
    follow_answer(self);
    follow_review(self);
    follow_lab(self);
    if (self->stepper_is_stale)
        tsr_page_take_stepper(TSR_PAGE(self), make_stepper(self));
    self->stepper_is_stale = FALSE;
}
