#include "tsr-survey.h"

#include "assignment/tsr-mark.h"
#include "line/tsr-octants.h"
#include "tsr-diagnosis.h"
#include "tsr-runner.h"
#include "tsr-slopes.h"

/* So many points of the score are for pixels, and the rest for lines that are wholly right. */
enum { PIXEL_POINTS = 80 };

enum { MAX_RUNAWAYS = 3, MAX_WORK = 20000000 };

typedef struct {
    TsrSurvey *survey;
    GArray *waiting;  /* of TsrSegment */
    guint n_runaways; /* in the first octant */
    guint n_hits;
    guint n_pixels; /* those that are wanted, or on a line with more printed, those */
    guint64 work;
} Tally;

void tsr_survey_clear(TsrSurvey *survey)
{
    g_clear_pointer(&survey->wrong, g_ptr_array_unref);
}

/* A runaway takes long, so its slope is not tried again. In another octant, nor is that octant. */
static void drop_lines_like(Tally *tally, const TsrSegment *runaway)
{
    int octant = tsr_segment_get_octant(runaway);
    gboolean drops_octant = octant != 0 || ++tally->n_runaways == MAX_RUNAWAYS;

    for (guint i = tally->waiting->len; i-- > 0;) {
        const TsrSegment *line = &g_array_index(tally->waiting, TsrSegment, i);

        if ((drops_octant && octant == 0) ||
            (tsr_segment_get_octant(line) == octant &&
             (drops_octant ||
              tsr_pixel_equal(tsr_segment_measure(line), tsr_segment_measure(runaway)))))
            g_array_remove_index(tally->waiting, i);
    }
}

/* Takes over the trial, which is of the first line that waits. */
static void count_trial(Tally *tally, TsrTrial *trial)
{
    TsrSurvey *survey = tally->survey;
    guint n_wanted = tsr_segment_count_steps(&trial->judgement.segment) + 1;

    g_array_remove_index(tally->waiting, 0);
    survey->n_tried++;
    tally->work += trial->steps + trial->work;
    tsr_habits_add(&survey->habits, &trial->judgement.habits);
    if (survey->division_line == 0)
        survey->division_line = trial->division_line;
    if (survey->fraction_line == 0)
        survey->fraction_line = trial->fraction_line;

    if (trial->state == TSR_MACHINE_LIMITED) {
        drop_lines_like(tally, &trial->judgement.segment);
    } else {
        tally->n_hits += tsr_trial_count_hits(trial);
        tally->n_pixels += MAX(trial->dots->len, n_wanted) - n_wanted;
    }
    if (tsr_trial_is_right(trial)) {
        survey->n_right++;
        tsr_trial_free(trial);
    } else {
        g_ptr_array_add(survey->wrong, trial);
    }
}

static gboolean try_next_lines(Tally *tally, const TsrProgram *program, TsrJob *job, GError **error)
{
    g_autoptr(GPtrArray) trials = tsr_program_try_lines(
        program, (const TsrSegment *)tally->waiting->data, tally->waiting->len, job, error);

    for (gboolean goes_on = trials != NULL; goes_on;) {
        TsrTrial *trial = g_ptr_array_steal_index(trials, 0);

        goes_on = trials->len > 0 && trial->state != TSR_MACHINE_LIMITED;
        count_trial(tally, trial);
    }
    return trials != NULL;
}

static guint find_score(const Tally *tally)
{
    const TsrSurvey *survey = tally->survey;
    double points = (double)PIXEL_POINTS * tally->n_hits / tally->n_pixels +
                    (double)(TSR_FULL_SCORE - PIXEL_POINTS) * survey->n_right / survey->n_lines;

    return survey->n_right == survey->n_lines ? TSR_FULL_SCORE
                                              : MIN((guint)points, TSR_FULL_SCORE - 1);
}

gboolean tsr_survey_run(TsrSurvey *survey, const TsrProgram *program, gboolean all_octants,
                        TsrBudget *budget, GError **error)
{
    g_autoptr(GArray) lines = tsr_slopes_list_samples(all_octants);
    Tally tally = {survey, lines};

    *survey = (TsrSurvey){lines->len,
                          .wrong = g_ptr_array_new_with_free_func((GDestroyNotify)tsr_trial_free)};
    for (guint i = 0; i < lines->len; i++)
        tally.n_pixels += tsr_segment_count_steps(&g_array_index(lines, TsrSegment, i)) + 1;

    while (lines->len > 0 && !survey->is_too_slow) {
        if (!try_next_lines(&tally, program, budget->job, error))
            return FALSE;
        budget->progress = 1 - (double)lines->len / survey->n_lines;
        survey->is_too_slow = lines->len > 0 && (!tsr_budget_look(budget) || tally.work > MAX_WORK);
    }
    survey->score = find_score(&tally);
    return !g_cancellable_set_error_if_cancelled(tsr_job_get_cancellable(budget->job), error);
}
