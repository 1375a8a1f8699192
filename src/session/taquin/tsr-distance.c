#include "tsr-distance.h"

#include "base/tsr-i18n.h"
#include "core/tsr-settings.h"
#include "taquin/solver/tsr-row-method.h"
#include "taquin/tsr-estimates.h"
#include "taquin/tsr-taquin-runs.h"

/* Most searches are over within a frame or two. The old words stay that long, and do not flicker.
 */
enum { PATIENCE_MICROSECONDS = 90 * 1000 };

static void take_answer(TsrDistance *self, TsrTaquinAnswer *answer)
{
    g_clear_pointer(&self->answer, tsr_taquin_answer_unref);
    self->answer = answer;
    tsr_task_clear(self->task);
}

static gboolean is_switched_on(void)
{
    return g_settings_get_boolean(tsr_settings_get(), "show-distance");
}

void tsr_distance_follow(TsrDistance *self, TsrSession *session, const TsrTaquin *board,
                         gboolean is_asked)
{
    /* A large board takes about a second, which is too much to spend unasked on every move. */
    gboolean is_wanted = is_asked || (tsr_taquin_has_tables(board) && is_switched_on() &&
                                      !tsr_session_hides_answers(session));

    if (!tsr_taquin_equal(board, &self->board)) {
        self->board = *board;
        self->changed_at = g_get_monotonic_time();
        take_answer(self,
                    self->answer != NULL ? tsr_taquin_answer_follow(self->answer, board) : NULL);
    }
    if (tsr_task_get_result(self->task) != NULL)
        take_answer(self, tsr_taquin_answer_ref(tsr_task_get_result(self->task)));
    if (self->answer != NULL)
        return;

    if (!tsr_taquin_is_solvable(board) || tsr_taquin_count_misplaced(board) == 0) {
        take_answer(self, tsr_taquin_solve_by_rows(board)); /* which takes no time */
        return;
    }
    if (!is_wanted || (is_asked && !tsr_task_has_label(self->task)))
        tsr_task_clear(self->task);
    if (is_wanted && tsr_task_is_ready(self->task)) {
        TsrTaquinRequest request =
            tsr_taquin_request(board, is_asked ? TSR_LIMITS_FULL : TSR_LIMITS_QUICK);

        tsr_task_start(self->task, &TSR_TAQUIN_SOLVING, tsr_taquin_request_copy(&request),
                       is_asked ? _("Solving…") : NULL);
    }
}

void tsr_distance_retry(TsrDistance *self)
{
    if (self->answer != NULL && self->answer->outcome == TSR_TAQUIN_UNFINISHED)
        take_answer(self, NULL);
}

static char *dup_bound(guint bound)
{
    return g_strdup_printf(ngettext("at least %u move to go", "at least %u moves to go", bound),
                           bound);
}

/* NULL while the search is running. */
static char *dup_words(const TsrDistance *self)
{
    const TsrTaquinAnswer *answer = self->answer;

    if (!tsr_taquin_is_solvable(&self->board))
        return g_strdup(_("cannot be solved"));
    if (tsr_taquin_count_misplaced(&self->board) == 0)
        return g_strdup(_("at the goal"));
    if (answer == NULL && !tsr_taquin_has_tables(&self->board))
        return dup_bound((guint)tsr_estimate_with_conflicts(&self->board));
    if (answer == NULL)
        return NULL;
    if (answer->outcome == TSR_TAQUIN_SHORT)
        return g_strdup_printf(_("%u to %u moves to go"), answer->bound, (guint)answer->keys->len);
    if (answer->outcome != TSR_TAQUIN_SHORTEST)
        return dup_bound(answer->bound);
    return g_strdup_printf(
        ngettext("%u move from the goal", "%u moves from the goal", answer->bound), answer->bound);
}

void tsr_distance_append(TsrDistance *self, TsrSession *session, GString *headline)
{
    if (tsr_session_hides_answers(session) ||
        (tsr_taquin_is_solvable(&self->board) && !is_switched_on())) {
        g_clear_pointer(&self->words, g_free);
        return;
    }

    char *words = dup_words(self);
    if (words != NULL || g_get_monotonic_time() - self->changed_at > PATIENCE_MICROSECONDS) {
        g_free(self->words);
        self->words = words;
    }
    g_string_append_printf(headline, TSR_BETWEEN "%s", self->words != NULL ? self->words : "…");
}

void tsr_distance_clear(TsrDistance *self)
{
    g_clear_pointer(&self->answer, tsr_taquin_answer_unref);
    g_clear_pointer(&self->words, g_free);
}
