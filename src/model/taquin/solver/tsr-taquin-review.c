#include "tsr-taquin-review.h"

#include "base/tsr-i18n.h"
#include "base/tsr-macros.h"
#include "search/tsr-state-set.h"
#include "taquin/tsr-estimates.h"
#include "taquin/tsr-taquin-game.h"
#include "tsr-large-solver.h"

typedef struct {
    TsrTaquinSolver *solver;
    TsrTaquinReview *review;
    TsrStateSet proved; /* games often come back to a position; each has 1 more than its distance */
    TsrTangle *tangle;  /* made when it is first needed */
} Reviewer;

static TsrReviewedPosition *position_at(const TsrTaquinReview *review, guint move)
{
    return &g_array_index(review->positions, TsrReviewedPosition, move);
}

/* A long game on a large board leaves time for only a rough look at each position but the last. */
static TsrTaquinAnswer *solve(Reviewer *self, const TsrTaquin *board, gboolean is_last)
{
    TsrBudget *budget = &self->solver->budget;

    if (is_last || tsr_taquin_has_tables(board))
        return tsr_taquin_solve(self->solver, board);
    if (self->tangle == NULL)
        self->tangle = tsr_tangle_new(board, budget);
    return self->tangle != NULL ? tsr_large_solve_roughly(board, self->tangle, budget) : NULL;
}

/* Takes over both answers. Either may be NULL. */
static TsrTaquinAnswer *keep_shorter(TsrTaquinAnswer *known, TsrTaquinAnswer *found)
{
    if (known == NULL || (found != NULL && tsr_taquin_answer_is_solution(found) &&
                          found->keys->len < known->keys->len))
        TSR_SWAP(TsrTaquinAnswer *, known, found);
    g_clear_pointer(&found, tsr_taquin_answer_unref);
    return known;
}

/* Returns FALSE if the budget stops. */
static gboolean measure(Reviewer *self, const TsrTaquin *board, gboolean is_last,
                        TsrReviewedPosition *position)
{
    TsrTaquinReview *review = self->review;
    guint64 *proved = tsr_state_set_add(&self->proved, tsr_taquin_get_key(board).words);

    if (proved == NULL)
        return FALSE;
    if (*proved > 0) {
        position->distance = position->bound = (guint)*proved - 1;
        return TRUE;
    }

    TsrTaquinAnswer *answer =
        review->last != NULL ? tsr_taquin_answer_follow(review->last, board) : NULL;

    if (answer == NULL || (is_last && answer->outcome == TSR_TAQUIN_SHORT))
        answer = keep_shorter(answer, solve(self, board, is_last));
    g_clear_pointer(&review->last, tsr_taquin_answer_unref);
    review->last = answer;
    if (answer == NULL || !tsr_taquin_answer_is_solution(answer))
        return FALSE;
    position->distance = (guint)answer->keys->len;
    position->bound = answer->bound;
    if (answer->outcome == TSR_TAQUIN_SHORTEST)
        *proved = position->distance + 1;
    return TRUE;
}

static void learn_from(TsrReviewedPosition *position, const TsrReviewedPosition *neighbour)
{
    position->distance = MIN(position->distance, neighbour->distance + 1);
    position->bound = MAX(position->bound + 1, neighbour->bound) - 1;
}

/* Positions that are one move apart differ by one in distance, which tightens what is unproved. */
static void tighten(TsrTaquinReview *review)
{
    for (guint i = 1; i < review->positions->len; i++)
        learn_from(position_at(review, i), position_at(review, i - 1));
    for (guint i = review->positions->len; i > 1; i--)
        learn_from(position_at(review, i - 2), position_at(review, i - 1));
    for (guint i = 0; i < review->positions->len; i++)
        if (position_at(review, i)->bound < position_at(review, i)->distance)
            review->kind = TSR_REVIEW_BEST_FOUND;
}

TsrTaquinReview *tsr_taquin_review_new(TsrTaquinSolver *solver, const TsrTaquin *start,
                                       const char *moves, const TsrTaquinReview *earlier)
{
    TsrTaquinReview *review = g_atomic_rc_box_new(TsrTaquinReview);
    Reviewer self = {solver, review,
                     tsr_state_set(tsr_taquin_count_key_words(start), 1, &solver->budget)};
    guint n_known = earlier != NULL ? tsr_taquin_review_count_valid(earlier, start, moves) : 0;
    guint n_moves = (guint)strlen(moves);
    TsrTaquin board = *start;

    *review = (TsrTaquinReview){
        *start, tsr_taquin_is_solvable(start) ? TSR_REVIEW_PROVED : TSR_REVIEW_MANHATTAN,
        g_strdup(moves), g_array_new(FALSE, FALSE, sizeof(TsrReviewedPosition)),
        n_known > 0 && earlier->last != NULL ? tsr_taquin_answer_ref(earlier->last) : NULL};
    for (guint i = 0; i <= n_moves && tsr_budget_spend(&solver->budget, TSR_TAQUIN_MAX_SLOTS);
         i++) {
        guint manhattan = (guint)tsr_estimate_manhattan(&board);
        TsrReviewedPosition position = {manhattan, manhattan, manhattan};

        if (i < n_known)
            position = *position_at(earlier, i);
        else if (review->kind != TSR_REVIEW_MANHATTAN &&
                 !measure(&self, &board, i == n_moves, &position))
            break;
        g_array_append_val(review->positions, position);
        board = tsr_taquin_after(&board, moves + i, i < n_moves ? 1 : 0);
        solver->budget.progress = (double)i / (n_moves + 1);
    }
    if (review->positions->len <= n_moves)
        review->reason = tsr_budget_dup_reason(&solver->budget);
    tighten(review);
    tsr_state_set_clear(&self.proved);
    g_clear_pointer(&self.tangle, tsr_tangle_free);
    return review;
}

TsrTaquinReview *tsr_taquin_review_ref(TsrTaquinReview *review)
{
    return g_atomic_rc_box_acquire(review);
}

static void review_clear(gpointer data)
{
    TsrTaquinReview *review = data;

    g_free(review->moves);
    g_array_unref(review->positions);
    g_clear_pointer(&review->last, tsr_taquin_answer_unref);
    g_free(review->reason);
}

void tsr_taquin_review_unref(TsrTaquinReview *review)
{
    g_atomic_rc_box_release_full(review, review_clear);
}

guint tsr_taquin_review_count_valid(const TsrTaquinReview *review, const TsrTaquin *start,
                                    const char *moves)
{
    guint shared = 0;

    if (!tsr_taquin_equal(&review->start, start))
        return 0;
    while (moves[shared] != '\0' && moves[shared] == review->moves[shared])
        shared++;
    return MIN(shared + 1, review->positions->len);
}

gboolean tsr_taquin_review_led_away(const TsrTaquinReview *review, guint move)
{
    if (move == 0 || move >= review->positions->len)
        return FALSE;

    const TsrReviewedPosition *before = position_at(review, move - 1);
    const TsrReviewedPosition *after = position_at(review, move);

    return after->bound > before->distance ||
           (after->distance > before->distance && after->manhattan > before->manhattan);
}

char *tsr_taquin_review_dup_summary(const TsrTaquinReview *review)
{
    guint n_moves = MAX(review->positions->len, 1) - 1;
    GString *text = g_string_new(NULL);
    guint n_away = 0;

    for (guint move = 1; move <= n_moves; move++)
        n_away += tsr_taquin_review_led_away(review, move) ? 1 : 0;
    if (review->reason != NULL)
        g_string_append_printf(text, _("%s The review ends at move %u. "), review->reason, n_moves);

    if (*review->moves == '\0')
        g_string_append(text, _("There is no move to review yet."));
    else if (review->kind == TSR_REVIEW_BEST_FOUND)
        g_string_append_printf(
            text,
            _("Moves that seem to have led away from the goal: %u of %u. That is not proved: it rests on the solutions that a quick search finds, and shorter ones may exist."),
            n_away, n_moves);
    else if (review->kind == TSR_REVIEW_MANHATTAN)
        g_string_append_printf(
            text,
            _("Moves that took a tile farther from its home: %u of %u. Some of those may be needed: with no shortest solution to compare, we cannot tell."),
            n_away, n_moves);
    else if (n_away > 0)
        g_string_append_printf(
            text,
            ngettext(
                "%u move of %u led away from the goal, and made the game two moves longer.",
                "%u moves of %u led away from the goal, and each made the game two moves longer.",
                n_away),
            n_away, n_moves);
    else
        g_string_append(text, _("No move led away from the goal."));
    return g_string_free(text, FALSE);
}

const char *tsr_taquin_review_get_mark(const TsrTaquinReview *review)
{
    return review->kind == TSR_REVIEW_PROVED ? _("▲ led away") : _("▲ detour");
}

const char *tsr_taquin_review_get_measure(const TsrTaquinReview *review)
{
    if (review->kind == TSR_REVIEW_BEST_FOUND)
        return _("Moves to go, at most");
    return review->kind == TSR_REVIEW_PROVED ? _("Moves from the goal") : _("Manhattan distance");
}

typedef struct {
    TsrTaquinRequest *request;
    char *moves;
    TsrTaquinReview *earlier;
} Order;

gpointer tsr_taquin_review_order(const TsrTaquinRequest *request, const char *moves,
                                 TsrTaquinReview *earlier)
{
    Order order = {tsr_taquin_request_copy(request), g_strdup(moves),
                   earlier != NULL ? tsr_taquin_review_ref(earlier) : NULL};
    return g_memdup2(&order, sizeof order);
}

static void order_free(gpointer data)
{
    Order *order = data;

    tsr_taquin_request_free(order->request);
    g_free(order->moves);
    g_clear_pointer(&order->earlier, tsr_taquin_review_unref);
    g_free(order);
}

static gpointer run_review(gpointer input, TsrJob *job, GError **error)
{
    const Order *order = input;
    TsrTaquinSolver solver = tsr_taquin_request_begin(order->request, job);

    return tsr_taquin_review_new(&solver, &order->request->board, order->moves, order->earlier);
}

const TsrWork TSR_TAQUIN_REVIEWING = {run_review, order_free,
                                      (GDestroyNotify)tsr_taquin_review_unref, .partial = TRUE};
