#include "tsr-program-check.h"

#include "assignment/tsr-mark.h"
#include "base/tsr-i18n.h"
#include "native/tsr-native.h"
#include "run/tsr-step.h"
#include "tsr-diagnosis.h"
#include "tsr-runner.h"
#include "tsr-slope-check.h"
#include "tsr-survey.h"

/* How far the progress bar has come after the sample, if every slope is to follow. */
#define SURVEYING 0.05

/* One slip, such as swapping x and y, can spoil every pixel of a sound algorithm. */
enum { LEAST_FOR_ONE_SLIP = 40 };

typedef struct {
    const TsrCheckOrder *order;
    TsrProgramCheck *check;
    TsrSurvey survey;
    TsrSlopeCheck slopes;
    GString *report;
} Checker;

static gboolean tries_every_slope(const TsrCheckOrder *order)
{
    return order->is_thorough && !tsr_language_is_native(order->language);
}

static gboolean is_same_but_for_spaces(const char *a, const char *b)
{
    for (;; a++, b++) {
        a += strspn(a, " \t\n");
        b += strspn(b, " \t\n");
        if (*a != *b || *a == '\0')
            return *a == *b;
    }
}

static void blame(Checker *checker, TsrCheckOutcome outcome, const char *mistake)
{
    checker->check->outcome = outcome;
    checker->check->mistake = mistake;
    checker->check->score = MIN(checker->check->score, TSR_FULL_SCORE - 1);
    tsr_say(checker->report, "%s", mistake);
}

/* The same line in the corner of the field is easier to follow, if it fails there too. */
static TsrTrial *try_simplest(const TsrProgram *program, const TsrSegment *line, TsrJob *job,
                              GError **error)
{
    TsrPixel back = {-MIN(line->ends[0].x, line->ends[1].x),
                     -MIN(line->ends[0].y, line->ends[1].y)};
    TsrSegment moved = {{tsr_pixel_add(line->ends[0], back), tsr_pixel_add(line->ends[1], back)}};
    g_autoptr(TsrTrial) trial = tsr_program_try_line(program, &moved, job, error);

    if (trial == NULL || !tsr_trial_is_right(trial))
        return g_steal_pointer(&trial);
    return tsr_program_try_line(program, line, job, error);
}

static gboolean report_wrong(Checker *checker, TsrJob *job, GError **error)
{
    const TsrSurvey *survey = &checker->survey;
    const TsrTrial *first = survey->wrong->len > 0 ? survey->wrong->pdata[0] : NULL;
    const TsrSegment *line =
        checker->slopes.has_wrong ? &checker->slopes.wrong : &first->judgement.segment;
    g_autoptr(TsrTrial) trial = try_simplest(checker->check->program, line, job, error);

    if (trial == NULL)
        return FALSE;

    /* A native program may go by chance or by the clock, and be right this time. */
    const TsrTrial *shown = tsr_trial_is_right(trial) && first != NULL ? first : trial;
    const TsrPixel *ends = shown->judgement.segment.ends;
    g_autofree char *detail = tsr_trial_dup_report(shown);

    checker->check->judgement = shown->judgement;
    checker->check->is_unsure = tsr_native_names_missing_library(shown->fault);
    if (checker->order->starter != NULL &&
        is_same_but_for_spaces(checker->order->source, checker->order->starter)) {
        checker->check->score = 0;
        blame(checker, TSR_CHECK_WRONG, _("This is the starter, unchanged."));
    } else {
        TsrDiagnosis diagnosis = first != NULL
                                     ? tsr_diagnose(survey->wrong)
                                     : (TsrDiagnosis){_("It goes wrong only on rare lines.")};

        checker->check->score =
            MAX(checker->check->score, diagnosis.is_one_slip ? LEAST_FOR_ONE_SLIP : 0);
        blame(checker, TSR_CHECK_WRONG, diagnosis.sentence);
    }
    /* Translators: %s is a sentence that says what is wrong. */
    tsr_say(checker->report,
            _("The smallest line that it gets wrong is from (%d, %d) to (%d, %d). %s"), ends[0].x,
            ends[0].y, ends[1].x, ends[1].y, detail);
    if (first != NULL)
        tsr_say(checker->report, _("Lines tried: %u. Right: %u."), survey->n_tried,
                survey->n_right);
    return TRUE;
}

static void report_unfinished(Checker *checker)
{
    checker->check->is_unsure = tsr_language_is_native(checker->order->language);
    blame(checker, TSR_CHECK_UNFINISHED, _("The program is too slow to be checked to the end."));
    tsr_say(checker->report, _("Lines tried: %u. Right: %u."),
            MAX(checker->survey.n_tried, checker->slopes.n_right),
            MAX(checker->survey.n_right, checker->slopes.n_right));
}

static void report_right(Checker *checker)
{
    g_autofree char *habits = tsr_habits_dup_report(&checker->check->habits);

    checker->check->score = TSR_FULL_SCORE;
    if (tries_every_slope(checker->order))
        tsr_say(checker->report, _("It draws all %d slopes right."), TSR_N_SLOPES);
    else
        tsr_say(checker->report, _("It draws all %u lines right."), checker->survey.n_lines);
    if (checker->order->rules & TSR_ALL_OCTANTS)
        tsr_say(checker->report, "%s", _("They lie in all eight octants."));
    tsr_say(checker->report, "%s", habits);
}

/* The 4004 can neither divide nor hold a fraction. To break the rule costs half of the score. */
static void hold_to_integers(Checker *checker)
{
    TsrProgramCheck *check = checker->check;
    gboolean divides = checker->survey.division_line > 0;

    check->forbidden_line = divides ? checker->survey.division_line : checker->survey.fraction_line;
    if (tsr_language_is_native(checker->order->language))
        tsr_say(
            checker->report,
            _("Whether it keeps to integers, with no division in the loop, was not checked: Tessera cannot tell in %s."),
            tsr_language_get_name(checker->order->language));
    if (check->forbidden_line == 0)
        return;
    check->score /= 2;
    if (check->outcome == TSR_CHECK_RIGHT)
        blame(checker, TSR_CHECK_FORBIDDEN,
              _("The task allows only integers, and no division in the loop."));
    tsr_say(checker->report,
            divides ? _("Line %u divides in the loop.") : _("Line %u uses a fraction."),
            check->forbidden_line);
}

static gboolean try_lines(Checker *checker, TsrJob *job, GError **error)
{
    const TsrCheckOrder *order = checker->order;
    TsrProgramCheck *check = checker->check;
    gboolean all_octants = (order->rules & TSR_ALL_OCTANTS) != 0;
    TsrBudget budget = tsr_budget_start(TSR_LIMITS_FULL, job);

    if (tries_every_slope(order))
        tsr_job_begin_phase(job, 0, SURVEYING);
    if (!tsr_survey_run(&checker->survey, check->program, all_octants, &budget, error))
        return FALSE;
    check->score = checker->survey.score;
    check->habits = checker->survey.habits;

    gboolean is_finished = !checker->survey.is_too_slow;
    if (tries_every_slope(order)) {
        tsr_job_begin_phase(job, SURVEYING, 1);
        checker->slopes =
            tsr_slope_check_run(check->program, all_octants, g_get_num_processors(), &budget);
        tsr_habits_add(&check->habits, &checker->slopes.habits);
        is_finished = checker->slopes.n_right == TSR_N_SLOPES;
    }
    if (!tsr_job_report(job, 1, error))
        return FALSE;

    if (checker->slopes.has_wrong || checker->survey.wrong->len > 0)
        return report_wrong(checker, job, error);
    if (is_finished)
        report_right(checker);
    else
        report_unfinished(checker);
    return TRUE;
}

TsrProgramCheck *tsr_program_check_run(const TsrCheckOrder *order, TsrJob *job, GError **error)
{
    TsrProgram *program = tsr_program_build(order->language, order->source, job, error);

    if (program == NULL)
        return NULL;

    g_autoptr(TsrProgramCheck) check = g_memdup2(&(TsrProgramCheck){program}, sizeof *check);
    g_autoptr(GString) report = g_string_new(NULL);
    Checker checker = {order, check, .report = report};
    gboolean is_done = TRUE;

    if (program->problems->len > 0) {
        const TsrDiagnostic *problem = &g_array_index(program->problems, TsrDiagnostic, 0);

        check->outcome = TSR_CHECK_PROBLEMS;
        check->is_unsure = tsr_native_names_missing_library(problem->text);
        check->mistake = _("The program cannot be run.");
        tsr_say(report, _("Line %u: %s"), problem->line, problem->text);
    } else if ((is_done = try_lines(&checker, job, error)) && order->rules & TSR_INTEGERS_ONLY) {
        hold_to_integers(&checker);
    }
    tsr_survey_clear(&checker.survey);
    check->report = g_strdup(report->str);
    return is_done ? g_steal_pointer(&check) : NULL;
}

void tsr_program_check_free(TsrProgramCheck *check)
{
    tsr_program_unref(check->program);
    g_free(check->report);
    g_free(check);
}

TsrCheckOrder *tsr_check_order_copy(const TsrCheckOrder *order)
{
    TsrCheckOrder *copy = g_memdup2(order, sizeof *order);

    copy->source = g_strdup(order->source);
    copy->starter = g_strdup(order->starter);
    return copy;
}

void tsr_check_order_free(TsrCheckOrder *order)
{
    g_free(order->source);
    g_free(order->starter);
    g_free(order);
}

static gpointer check_in_thread(gpointer order, TsrJob *job, GError **error)
{
    return tsr_program_check_run(order, job, error);
}

const TsrWork TSR_PROGRAM_CHECKING = {check_in_thread, (GDestroyNotify)tsr_check_order_free,
                                      (GDestroyNotify)tsr_program_check_free};
