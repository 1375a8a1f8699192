#include "tsr-slope-check.h"

#include "base/tsr-threads.h"
#include "tsr-runner.h"

typedef struct {
    const TsrProgram *program;
    gboolean all_octants;
    TsrSlopeCheck check;
    GMutex lock;
    int n_taken;
    int first_wrong;
} Checker;

/* The shortest lines are the ones that programs treat specially, so they get many starts. */
static TsrSlopeCheck try_slope(const Checker *checker, guint index)
{
    enum { N_STARTS = 24 };
    guint n_attempts = index < TSR_N_SHORT_SLOPES ? N_STARTS : 1;
    TsrSlopeCheck found = {0};

    for (guint attempt = 0; !found.has_wrong && attempt < n_attempts; attempt++) {
        found.wrong = tsr_slope_place(index, attempt, checker->all_octants);

        g_autoptr(TsrTrial) trial =
            tsr_program_try_line(checker->program, &found.wrong, NULL, NULL);
        found.has_wrong = !tsr_trial_is_right(trial);
        found.steps += trial->steps;
        tsr_habits_add(&found.habits, &trial->judgement.habits);
    }
    return found;
}

static void check_some(gpointer data, TsrBudget *budget)
{
    Checker *checker = data;
    TsrSlopeCheck *check = &checker->check;

    while (tsr_budget_look(budget)) {
        int index = g_atomic_int_add(&checker->n_taken, 1);
        if (index >= g_atomic_int_get(&checker->first_wrong))
            return;
        TsrSlopeCheck found = try_slope(checker, (guint)index);

        budget->progress = (double)index / TSR_N_SLOPES;
        g_mutex_lock(&checker->lock);
        check->steps += found.steps;
        tsr_habits_add(&check->habits, &found.habits);
        if (found.has_wrong && index < checker->first_wrong) {
            g_atomic_int_set(&checker->first_wrong, index);
            check->has_wrong = TRUE;
            check->wrong = found.wrong;
        }
        g_mutex_unlock(&checker->lock);
    }
}

TsrSlopeCheck tsr_slope_check_run(const TsrProgram *program, gboolean all_octants, guint n_threads,
                                  TsrBudget *budget)
{
    Checker checker = {program, all_octants, .first_wrong = TSR_N_SLOPES};

    g_mutex_init(&checker.lock);
    tsr_threads_run(n_threads, check_some, &checker, budget);
    g_mutex_clear(&checker.lock);
    checker.check.n_right = (guint)MIN(checker.n_taken, checker.first_wrong);
    return checker.check;
}
