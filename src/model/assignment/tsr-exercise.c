#include "tsr-exercise.h"

#include "base/tsr-i18n.h"
#include "text/tsr-text.h"
#include "text/tsr-words.h"

G_LOCK_DEFINE_STATIC(distances);

TsrExercise *tsr_exercise_new(const TsrSkill *skill, TsrDocument *document, TsrJob *job,
                              GError **error)
{
    g_autoptr(TsrExercise) self = g_atomic_rc_box_new(TsrExercise);

    *self = (TsrExercise){skill, skill->dup_bare(document), .par = TSR_UNKNOWN_PAR,
                          .distances = g_hash_table_new_full(g_bytes_hash, g_bytes_equal,
                                                             (GDestroyNotify)g_bytes_unref, NULL)};
    if (skill->marker != NULL) {
        skill->marker->solve(self, job);
    } else {
        g_autoptr(TsrDrill) drill = skill->new_drill(self->document);

        tsr_drill_complete(drill);
        self->model = tsr_drill_dup_text(drill);
    }
    return tsr_job_report(job, 1, error) ? g_steal_pointer(&self) : NULL;
}

TsrExercise *tsr_exercise_ref(TsrExercise *exercise)
{
    return g_atomic_rc_box_acquire(exercise);
}

static void exercise_clear(gpointer data)
{
    TsrExercise *self = data;

    g_object_unref(self->document);
    g_free(self->model);
    g_free(self->code);
    g_hash_table_unref(self->distances);
}

void tsr_exercise_unref(TsrExercise *exercise)
{
    g_atomic_rc_box_release_full(exercise, exercise_clear);
}

TsrDrill *tsr_exercise_dup_drill(const TsrExercise *exercise, const char *answer)
{
    TsrDrill *drill = exercise->skill->new_drill(exercise->document);

    tsr_drill_read(drill, answer);
    return drill;
}

char *tsr_exercise_dup_fingerprint(const TsrExercise *exercise)
{
    enum { N_DIGITS = 8 };
    g_autofree char *puzzle = tsr_document_to_text(exercise->document);
    g_autofree char *text = g_strjoin("\n", exercise->skill->id, puzzle, NULL);
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);

    return g_strndup(sum, N_DIGITS);
}

/* Marking */

gboolean tsr_answer_is_none(const char *answer)
{
    g_autofree char *word =
        answer != NULL ? g_strstrip(g_strndup(answer, strcspn(answer, "\n"))) : NULL;
    return word != NULL && g_ascii_strcasecmp(word, TSR_NO_SOLUTION) == 0;
}

const char *tsr_answer_skip_none(const char *answer)
{
    return tsr_answer_is_none(answer) ? answer + strcspn(answer, "\n") : answer;
}

/* Where the solver gave up, nobody can say that the claim is true. */
static TsrMark mark_none(const TsrExercise *exercise)
{
    const char *mistake = exercise->model != NULL
                              ? _("It says that there is no solution, but there is one.")
                              : _("It says that there is no solution, which could not be checked.");
    TsrMark mark = {.is_finished = TRUE};

    tsr_mark_set_share(&mark, tsr_answer_is_none(exercise->model) ? 1 : 0, 1);
    if (mark.result != TSR_RESULT_RIGHT)
        tsr_mark_blame(&mark, 0, mistake, "%s", mistake);
    return mark;
}

TsrMark tsr_exercise_mark(TsrExercise *exercise, const char *answer, TsrJob *job)
{
    const TsrMarker *marker = exercise->skill->marker;

    if (answer == NULL || answer[strspn(answer, " \t\n")] == '\0')
        return (TsrMark){TSR_RESULT_MISSING, .feedback = g_strdup(_("There is no answer."))};
    if (marker != NULL)
        return marker->may_have_none && tsr_answer_is_none(answer)
                   ? mark_none(exercise)
                   : marker->mark(exercise, answer, job);

    g_autoptr(TsrDrill) drill = tsr_exercise_dup_drill(exercise, answer);
    return tsr_drill_mark(drill);
}

int tsr_exercise_find_distance(TsrExercise *exercise, gconstpointer position, gsize size,
                               TsrDistanceFunc *find, TsrJob *job)
{
    g_autoptr(GBytes) key = g_bytes_new(position, size);
    gpointer known = NULL;

    G_LOCK(distances);
    gboolean is_known = g_hash_table_lookup_extended(exercise->distances, key, NULL, &known);
    G_UNLOCK(distances);
    if (is_known)
        return GPOINTER_TO_INT(known);

    int distance = find(position, job);

    G_LOCK(distances);
    if (!g_cancellable_is_cancelled(tsr_job_get_cancellable(job)))
        g_hash_table_insert(exercise->distances, g_steal_pointer(&key), GINT_TO_POINTER(distance));
    G_UNLOCK(distances);
    return distance;
}

/* Half of the score is for solving it, and half for how short the solution is. */
static void mark_long_way(TsrMark *mark, const TsrExercise *exercise, const TsrAttempt *attempt)
{
    g_autoptr(GString) feedback = g_string_new(NULL);

    tsr_say(feedback,
            exercise->par != TSR_UNKNOWN_PAR ? _("Solved in %u moves, where the fewest is %u.")
                                             : _("Solved in %u moves, where %u are enough."),
            attempt->n_moves, exercise->best);
    if (attempt->first_detour > 0)
        tsr_say(feedback, _("Move %u is the first that is on no shortest solution."),
                attempt->first_detour);
    tsr_mark_blame(mark, MAX(attempt->first_detour, 1) - 1, _("It is not a shortest solution."),
                   "%s", feedback->str);
    tsr_mark_set_share(mark, attempt->n_moves + exercise->best, 2 * attempt->n_moves);
}

TsrMark tsr_exercise_mark_attempt(const TsrExercise *exercise, TsrAttempt *attempt)
{
    enum { MAX_QUOTED = 40 };
    g_autofree char *illegal = g_steal_pointer(&attempt->illegal);
    TsrMark mark = {TSR_RESULT_WRONG, .is_finished = illegal == NULL && attempt->is_solved};
    guint n = attempt->n_moves;

    if (illegal != NULL) {
        g_autofree char *quoted = tsr_text_dup_short(illegal, strlen(illegal), MAX_QUOTED);

        tsr_mark_blame(&mark, n, _("A move is not allowed."), _("Move %u, “%s”, is not allowed."),
                       n + 1, quoted);
    } else if (tsr_answer_is_none(exercise->model)) {
        const char *mistake = _("It does not say that there is no solution.");

        tsr_mark_blame(&mark, n, mistake, "%s", mistake);
    } else if (!attempt->is_solved) {
        tsr_mark_blame(&mark, n, _("The task is not finished."),
                       ngettext("After %u move the puzzle is not solved.",
                                "After %u moves the puzzle is not solved.", n),
                       n);
    } else if (exercise->model != NULL && n > exercise->best) {
        mark_long_way(&mark, exercise, attempt);
    } else {
        tsr_mark_set_share(&mark, 1, 1);
    }
    return mark;
}
