#include "tsr-taquin-review.h"

#include "base/tsr-i18n.h"
#include "search/tsr-state-set.h"
#include "taquin/tsr-estimates.h"
#include "taquin/tsr-taquin-game.h"
#include "tsr-packed.h"

/*
 * A solution gives the distance of every position on it, and games often come back to a position,
 * so `known` keeps them all, as 1 more than the distance. Returns -1 if the budget stops.
 */
static int find_distance(TsrTaquinSolver *solver, TsrStateSet *known, const TsrTaquin *board)
{
    guint64 *value = tsr_state_set_add(known, (guint64[]){tsr_packed_from(board)});

    if (value == NULL)
        return -1;
    if (*value > 0)
        return (int)*value - 1;

    g_autoptr(TsrTaquinAnswer) answer = tsr_taquin_solve(solver, board);
    TsrTaquin passed = *board;

    for (guint i = 0; i < answer->keys->len && value != NULL; i++) {
        *value = answer->keys->len - i + 1;
        passed = tsr_taquin_after(&passed, answer->keys->str + i, 1);
        value = tsr_state_set_add(known, (guint64[]){tsr_packed_from(&passed)});
    }
    return answer->outcome == TSR_TAQUIN_SHORTEST ? (int)answer->keys->len : -1;
}

TsrTaquinReview *tsr_taquin_review_new(TsrTaquinSolver *solver, const TsrTaquin *start,
                                       const char *moves, const TsrTaquinReview *earlier)
{
    TsrTaquinReview *review = g_atomic_rc_box_new(TsrTaquinReview);
    TsrStateSet known = tsr_state_set(1, 1, &solver->budget);
    guint n_known = earlier != NULL ? tsr_taquin_review_count_valid(earlier, start, moves) : 0;
    guint n_moves = (guint)strlen(moves);
    TsrTaquin board = *start;

    *review =
        (TsrTaquinReview){*start, tsr_taquin_has_tables(start) && tsr_taquin_is_solvable(start),
                          g_strdup(moves), g_byte_array_new()};
    for (guint i = 0; i <= n_moves && tsr_budget_spend(&solver->budget, TSR_TAQUIN_MAX_SLOTS);
         i++) {
        int distance = tsr_estimate_manhattan(&board);

        if (i < n_known)
            distance = earlier->distances->data[i];
        else if (review->exact)
            distance = find_distance(solver, &known, &board);

        if (distance >= 0)
            g_byte_array_append(review->distances, &(guint8){(guint8)distance}, 1);
        board = tsr_taquin_after(&board, moves + i, i < n_moves ? 1 : 0);
        solver->budget.progress = (double)i / (n_moves + 1);
    }
    if (review->distances->len <= n_moves)
        review->reason = tsr_budget_dup_reason(&solver->budget);
    tsr_state_set_clear(&known);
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
    g_byte_array_unref(review->distances);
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
    return MIN(shared + 1, review->distances->len);
}

gboolean tsr_taquin_review_led_away(const TsrTaquinReview *review, guint move)
{
    return move > 0 && move < review->distances->len &&
           review->distances->data[move] > review->distances->data[move - 1];
}

char *tsr_taquin_review_dup_summary(const TsrTaquinReview *review)
{
    guint n_moves = MAX(review->distances->len, 1) - 1;
    GString *text = g_string_new(NULL);
    guint n_away = 0;

    for (guint move = 1; move <= n_moves; move++)
        n_away += tsr_taquin_review_led_away(review, move) ? 1 : 0;
    if (review->reason != NULL)
        g_string_append_printf(text, _("%s The review ends at move %u. "), review->reason, n_moves);

    if (*review->moves == '\0')
        g_string_append(text, _("There is no move to review yet."));
    else if (!review->exact)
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
    return review->exact ? _("▲ led away") : _("▲ detour");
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
