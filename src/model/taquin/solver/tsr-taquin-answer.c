#include "tsr-taquin-answer.h"

#include "base/tsr-i18n.h"
#include "taquin/tsr-estimates.h"
#include "taquin/tsr-goal.h"
#include "taquin/tsr-taquin-game.h"

TsrTaquinAnswer *tsr_taquin_answer_new(const TsrTaquin *board)
{
    TsrTaquinAnswer *answer = g_atomic_rc_box_new0(TsrTaquinAnswer);

    answer->board = *board;
    answer->outcome = tsr_taquin_is_solvable(board) ? TSR_TAQUIN_UNFINISHED : TSR_TAQUIN_IMPOSSIBLE;
    answer->bound = (guint)tsr_estimate_with_conflicts(board);
    answer->keys = g_string_new(NULL);
    answer->stages = g_array_new(FALSE, FALSE, sizeof(TsrStage));
    return answer;
}

TsrTaquinAnswer *tsr_taquin_answer_ref(TsrTaquinAnswer *answer)
{
    return g_atomic_rc_box_acquire(answer);
}

static void answer_clear(gpointer data)
{
    TsrTaquinAnswer *answer = data;

    g_string_free(answer->keys, TRUE);
    g_array_unref(answer->stages);
    g_free(answer->reason);
}

void tsr_taquin_answer_unref(TsrTaquinAnswer *answer)
{
    g_atomic_rc_box_release_full(answer, answer_clear);
}

gboolean tsr_taquin_answer_is_solution(const TsrTaquinAnswer *answer)
{
    return answer->outcome != TSR_TAQUIN_IMPOSSIBLE && answer->outcome != TSR_TAQUIN_UNFINISHED;
}

/* The method may pass through a position twice, and then the later time counts. */
TsrTaquinAnswer *tsr_taquin_answer_follow(const TsrTaquinAnswer *answer, const TsrTaquin *board)
{
    TsrTaquin passed = answer->board;
    int made = -1;

    for (guint i = 0; tsr_taquin_answer_is_solution(answer) && i <= answer->keys->len; i++) {
        if (tsr_taquin_equal(&passed, board))
            made = (int)i;
        if (i < answer->keys->len)
            passed = tsr_taquin_after(&passed, answer->keys->str + i, 1);
    }
    if (made < 0)
        return NULL;

    TsrTaquinAnswer *rest = tsr_taquin_answer_new(board);
    rest->outcome = answer->outcome;
    g_string_append(rest->keys, answer->keys->str + made);
    rest->bound = MAX(rest->bound, answer->bound - MIN(answer->bound, (guint)made));
    if (rest->outcome == TSR_TAQUIN_SHORT && rest->bound == rest->keys->len)
        rest->outcome = TSR_TAQUIN_SHORTEST;
    for (guint i = (guint)made; i < answer->stages->len; i++)
        g_array_append_val(rest->stages, g_array_index(answer->stages, TsrStage, i));
    return rest;
}

char *tsr_taquin_answer_dup_bound(const TsrTaquinAnswer *answer)
{
    return g_strdup_printf(ngettext("No solution has fewer than %u move.",
                                    "No solution has fewer than %u moves.", answer->bound),
                           answer->bound);
}

static char *dup_finding(const TsrTaquinAnswer *answer)
{
    guint n = (guint)answer->keys->len;
    g_autofree char *bound = tsr_taquin_answer_dup_bound(answer);

    if (answer->outcome == TSR_TAQUIN_IMPOSSIBLE) {
        const TsrTaquin *board = &answer->board;
        int pairs = tsr_taquin_count_inversions(board, tsr_taquin_count_slots(board));
        int distance = tsr_taquin_distance_from_home(board, board->hole);

        return g_strdup_printf(
            _("Add the pairs in the wrong order and the hole’s distance from home: %d + %d = %d. That sum is odd, and stays odd after any move. At the goal it would be 0."),
            pairs, distance, pairs + distance);
    }
    if (answer->outcome == TSR_TAQUIN_UNFINISHED)
        return g_strjoin(" ", answer->reason, bound, NULL);
    if (n == 0)
        return g_strdup(_("The tiles are at the goal already."));
    if (answer->outcome == TSR_TAQUIN_SHORTEST)
        return g_strdup_printf(ngettext("The shortest solution has %u move.",
                                        "The shortest solution has %u moves.", n),
                               n);
    if (answer->outcome == TSR_TAQUIN_SHORT)
        /* Translators: %s is a sentence such as "No solution has fewer than 80 moves." */
        return g_strdup_printf(
            ngettext("This solution has %u move, and is not proved shortest. %s",
                     "This solution has %u moves, and is not proved shortest. %s", n),
            n, bound);
    /* Translators: %s is a sentence such as "No solution has fewer than 80 moves." */
    return g_strdup_printf(
        ngettext(
            "The row-by-row method takes %u move. It is easy to learn, but does not look for a shortest way. %s",
            "The row-by-row method takes %u moves. It is easy to learn, but does not look for a shortest way. %s",
            n),
        n, bound);
}

char *tsr_taquin_answer_dup_verdict(const TsrTaquinAnswer *answer)
{
    g_autofree char *finding = dup_finding(answer);
    g_autofree char *goal = tsr_taquin_dup_goal_sentence(&answer->board);

    return g_strjoin(" ", finding, goal, NULL);
}
