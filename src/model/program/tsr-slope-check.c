#include "tsr-slope-check.h"

#include "base/tsr-bits.h"
#include "base/tsr-i18n.h"
#include "base/tsr-macros.h"
#include "base/tsr-threads.h"
#include "line/tsr-octants.h"
#include "tsr-recording.h"

/* Those up to dx = 8. */
enum { N_SHORT_SLOPES = 45 };

/* Returns 0 a quarter of the time, `room` a quarter of the time, and otherwise any in between. */
static int choose_start(guint64 chance, int room)
{
    enum { KINDS = 4 };

    if (chance % KINDS < 2)
        return chance % KINDS == 0 ? 0 : room;
    return (int)(chance / KINDS % (guint)(room + 1));
}

static TsrSegment place_slope(guint index, guint attempt)
{
    guint64 chance = tsr_bits_scatter(tsr_bits_scatter(index + attempt * TSR_N_SLOPES) >> 29);
    TsrPixel slope = {0, (int)index};

    for (; slope.y > MIN(slope.x, TSR_FIELD_HEIGHT - 1); slope.x++)
        slope.y -= MIN(slope.x, TSR_FIELD_HEIGHT - 1) + 1;

    TsrPixel start = {choose_start(chance >> 48, TSR_FIELD_WIDTH - 1 - slope.x),
                      choose_start(chance >> 32 & G_MAXUINT16, TSR_FIELD_HEIGHT - 1 - slope.y)};
    return (TsrSegment){{start, tsr_pixel_add(start, slope)}};
}

TsrSegment tsr_slope_get_segment(guint index)
{
    return place_slope(index, 0);
}

TsrSegment tsr_slope_get_sample(guint index)
{
    enum { N_STARTS = 6, N_SHORT = N_STARTS * N_SHORT_SLOPES, N_LONG = TSR_N_SAMPLES - N_SHORT };

    if (index < N_SHORT)
        return place_slope(index / N_STARTS, index % N_STARTS);
    return place_slope((index - N_SHORT + 1) * (TSR_N_SLOPES - 1) / N_LONG, 0);
}

typedef struct {
    const TsrProgram *program;
    TsrSlopeCheck *check;
    GMutex lock;
    int n_taken;
    int first_wrong;
} Checker;

/* Returns NULL if the program draws the line right, and otherwise a report of its mistake. */
static char *try_line(const TsrProgram *program, TsrSegment segment, TsrJudgement *judgement,
                      guint64 *steps)
{
    g_autofree char *input = tsr_program_dup_input(program->language, &segment);
    g_autoptr(GString) output = g_string_new(NULL);
    g_autoptr(TsrMachine) machine = tsr_machine_new(program, input, strlen(input), output);

    tsr_machine_run(machine, G_MAXUINT64);
    *judgement = tsr_judge(&segment, output->str, output->len);
    *steps += machine->steps;
    return tsr_run_is_right(machine, judgement) ? NULL : tsr_run_dup_report(machine, judgement);
}

/* The shortest lines are the ones that programs treat specially, so they get many starts. */
static char *try_slope(const TsrProgram *program, guint index, TsrJudgement *judgement,
                       guint64 *steps)
{
    enum { N_STARTS = 24 };
    guint n_attempts = index < N_SHORT_SLOPES ? N_STARTS : 1;
    char *report = NULL;

    for (guint attempt = 0; report == NULL && attempt < n_attempts; attempt++)
        report = try_line(program, place_slope(index, attempt), judgement, steps);
    return report;
}

static void check_some(gpointer data, TsrBudget *budget)
{
    Checker *checker = data;
    TsrSlopeCheck *check = checker->check;

    while (tsr_budget_look(budget)) {
        int index = g_atomic_int_add(&checker->n_taken, 1);
        if (index >= g_atomic_int_get(&checker->first_wrong))
            return;
        TsrJudgement judgement;
        guint64 steps = 0;
        char *report = try_slope(checker->program, (guint)index, &judgement, &steps);

        budget->progress = (double)index / TSR_N_SLOPES;
        g_mutex_lock(&checker->lock);
        check->steps += steps;
        check->habits.n_diagonal += judgement.habits.n_diagonal;
        check->habits.n_straight += judgement.habits.n_straight;
        check->habits.untidy |= judgement.habits.untidy;
        if (report != NULL && index < checker->first_wrong) {
            g_atomic_int_set(&checker->first_wrong, index);
            check->judgement = judgement;
            TSR_SWAP(char *, check->report, report);
        }
        g_mutex_unlock(&checker->lock);
        g_free(report);
    }
}

/* The same slope from (0, 0) is easier to follow, if it fails there too. */
static char *report_wrong(const TsrProgram *program, TsrSlopeCheck *check)
{
    TsrJudgement judgement;
    guint64 steps = 0;
    g_autofree char *simpler = try_line(
        program, tsr_segment_to_first_octant(&check->judgement.segment), &judgement, &steps);
    g_autofree char *original = g_steal_pointer(&check->report);
    const TsrPixel *ends = check->judgement.segment.ends;

    if (simpler != NULL)
        check->judgement = judgement;
    /* Translators: %s is a sentence that says what is wrong. */
    return g_strdup_printf(
        _("The smallest line that it gets wrong is from (%d, %d) to (%d, %d). %s"), ends[0].x,
        ends[0].y, ends[1].x, ends[1].y, simpler != NULL ? simpler : original);
}

TsrSlopeCheck *tsr_slope_check_run(const TsrProgram *program, guint n_threads, TsrBudget *budget)
{
    TsrSlopeCheck *check = g_new0(TsrSlopeCheck, 1);
    Checker checker = {program, check, .first_wrong = TSR_N_SLOPES};

    g_mutex_init(&checker.lock);
    tsr_threads_run(n_threads, check_some, &checker, budget);
    g_mutex_clear(&checker.lock);

    g_autofree char *habits = tsr_habits_dup_report(&check->habits);
    if (check->report != NULL) {
        check->outcome = TSR_CHECK_WRONG;
        check->report = report_wrong(program, check);
    } else if (checker.n_taken >= TSR_N_SLOPES) {
        check->report =
            g_strdup_printf(_("It draws all %d slopes right. %s"), TSR_N_SLOPES, habits);
    } else if (budget->stop == TSR_STOP_TIME) {
        check->outcome = TSR_CHECK_UNFINISHED;
        check->report = g_strdup_printf(
            _("The check stopped at its limit of %u s, with the first %d slopes of %d right."),
            budget->limits.seconds, checker.n_taken, TSR_N_SLOPES);
    } else {
        check->outcome = TSR_CHECK_UNFINISHED;
        check->report =
            g_strdup_printf(_("The check was cancelled, with the first %d slopes of %d right."),
                            checker.n_taken, TSR_N_SLOPES);
    }
    return check;
}

void tsr_slope_check_free(TsrSlopeCheck *check)
{
    g_free(check->report);
    g_free(check);
}

static gpointer check_program(gpointer program, TsrJob *job, GError **error)
{
    TsrBudget budget = tsr_budget_start(TSR_LIMITS_FULL, job);
    return tsr_slope_check_run(program, g_get_num_processors(), &budget);
}

const TsrWork TSR_SLOPE_CHECKING = {check_program, (GDestroyNotify)tsr_program_unref,
                                    (GDestroyNotify)tsr_slope_check_free, .partial = TRUE};
