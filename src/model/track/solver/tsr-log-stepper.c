#include "tsr-log-stepper.h"

#include "base/tsr-i18n.h"

enum {
    CODE_BUDGET,
    CODE_PLANS,
    CODE_TRY,
    CODE_BOUND,
    CODE_DONE,
    CODE_TOO_DEAR,
    CODE_TOO_SLOW,
    CODE_SEEN,
    CODE_DEEPER
};

struct _TsrLogStepper {
    TsrStepper parent_instance;
    TsrTrackAnswer *answer;
};

G_DEFINE_FINAL_TYPE(TsrLogStepper, tsr_log_stepper, TSR_TYPE_STEPPER)

/* NULL at the last step. */
static const TsrTry *entry_at(TsrStepper *stepper, guint position)
{
    const TsrTrackLog *log = TSR_LOG_STEPPER(stepper)->answer->log;
    return position < log->entries->len ? tsr_track_log_get(log, position) : NULL;
}

static gboolean is_event(TsrStepper *stepper, guint position)
{
    return entry_at(stepper, position)->type == TSR_TRY_ROUND;
}

static void explain_round(TsrStep *step, const TsrTry *entry, gboolean first)
{
    if (first)
        tsr_step_explain(
            step, CODE_PLANS,
            _("A plan is a route that these tiles could form. The best is drawn, with arrows from the tiles that it needs. The budget is how many moves are allowed. It starts at %d, as no plan takes fewer."),
            entry->budget);
    else
        tsr_step_explain(
            step, CODE_PLANS,
            _("No solution has fewer moves than %d, so the search begins again with that budget."),
            entry->budget);
}

static gboolean turns_on_budget(const TsrTry *entry)
{
    return entry != NULL && (entry->type == TSR_TRY_DEEPER || entry->type == TSR_TRY_TOO_DEAR);
}

static void explain_try(TsrStep *step, const TsrTry *entry, gboolean first)
{
    if (step->hide_answers && turns_on_budget(entry)) {
        tsr_step_explain(
            step, CODE_BOUND,
            _("Moves allowed by the budget: %d. Moves made: %d. Still to go: at least %d. Does the search go on from here?"),
            entry->budget, entry->depth, entry->bound);
        return;
    }
    switch (entry->type) {
    case TSR_TRY_ROUND:
        explain_round(step, entry, first);
        break;
    case TSR_TRY_DEEPER:
        tsr_step_explain(
            step, CODE_DEEPER,
            _("Add the moves made and the fewest still to go: %d + %d = %d. That is within the budget, so the search goes on from here."),
            entry->depth, entry->bound, entry->depth + entry->bound);
        break;
    case TSR_TRY_TOO_DEAR:
        tsr_step_explain(
            step, CODE_TOO_DEAR,
            _("Add the moves made and the fewest still to go: %d + %d = %d. That is over the budget, so this move is taken back."),
            entry->depth, entry->bound, entry->depth + entry->bound);
        break;
    case TSR_TRY_TOO_SLOW:
        tsr_step_explain(
            step, CODE_TOO_SLOW,
            _("This seems to fit the budget. But a tile can only slide into an empty cell, and making room takes moves too. There are not enough left, so this move is taken back."));
        break;
    case TSR_TRY_SEEN:
        tsr_step_explain(
            step, CODE_SEEN,
            _("The search has reached this position before, at least as quickly, so this move is taken back."));
        break;
    case TSR_TRY_SKIPPED:
        tsr_step_explain(
            step, CODE_TRY,
            _("The round goes on in the same way. Further tries, which are not shown: %lu."),
            (gulong)(entry->tries - entry[-1].tries));
        break;
    default:
        tsr_step_explain(step, CODE_DONE,
                         _("Every tile of a plan is in its place, so the route is whole."));
    }
}

static void explain_end(TsrStep *step, const TsrTrackAnswer *answer)
{
    g_autofree char *verdict = step->hide_answers ? g_strdup(_("The search is over."))
                                                  : tsr_track_answer_dup_verdict(answer);
    gboolean solved = tsr_track_answer_is_shortest(answer) && !step->hide_answers;

    if (solved && answer->finder == TSR_FOUND_BY_BFS)
        /* Translators: %s is a sentence such as "A whole route can be laid in 5 slides". */
        tsr_step_explain(
            step, TSR_NO_CODE_LINE,
            _("A second search, which simply tries every position in turn, finished first. %s"),
            verdict);
    else if (!step->hide_answers && answer->finder == TSR_FOUND_BY_TOURNAMENT)
        /* Translators: %s is a sentence such as "A whole route can be laid in 5 slides". */
        tsr_step_explain(
            step, TSR_NO_CODE_LINE,
            _("The rounds proved the bound, and a second, rougher search found the moves. %s"),
            verdict);
    else
        tsr_step_explain(step, solved ? CODE_DONE : TSR_NO_CODE_LINE, "%s", verdict);
}

static void add_count(TsrStep *step, const char *name, gboolean known, int count)
{
    if (known)
        tsr_step_add(step, TSR_VALUE_PLAIN, name, "%d", count);
    else
        tsr_step_add(step, TSR_VALUE_PLAIN, name, TSR_NO_VALUE);
}

static int count_tries_in_round(const TsrTry *entry)
{
    const TsrTry *first = entry;

    while (first->type != TSR_TRY_ROUND)
        first--;
    return (int)MIN(entry->tries - first->tries, G_MAXINT);
}

static void describe(TsrStepper *stepper, TsrStep *step)
{
    const TsrTrackAnswer *answer = TSR_LOG_STEPPER(stepper)->answer;
    guint position = tsr_stepper_get_position(stepper);
    const TsrTry *entry = entry_at(stepper, position);
    TsrTry shown = entry != NULL ? *entry : (TsrTry){.tries = answer->tries};

    /* Translators: pseudo-code. Keep the number and the order of the lines. */
    step->code = g_strdup(_("for a budget of 0, 1, 2, … moves:\n"
                            "  list the plans that fit it\n"
                            "  try each move in turn:\n"
                            "    h ← moves to go, at least\n"
                            "    if h = 0: solved\n"
                            "    if g + h > budget: undo it\n"
                            "    if no time to make room: undo it\n"
                            "    if seen before: undo it\n"
                            "    else: go on from here"));
    add_count(step, _("Budget"), entry != NULL, shown.budget);
    add_count(step, _("Moves made, g"), entry != NULL, shown.depth);
    add_count(step, _("At least to go, h"), entry != NULL, shown.bound);
    add_count(step, _("Plans within budget"),
              entry != NULL && !(step->hide_answers && turns_on_budget(entry)), (int)shown.n_plans);
    add_count(step, _("Tries in this round"), entry != NULL,
              entry != NULL ? count_tries_in_round(entry) : 0);
    tsr_step_add(step, TSR_VALUE_PLAIN, _("Tries in all"), "%lu", (gulong)shown.tries);
    if (entry != NULL)
        explain_try(step, entry, position == 0);
    else
        explain_end(step, answer);
}

static void ask(TsrStepper *stepper, TsrQuestion *question)
{
    const TsrTry *entry = entry_at(stepper, tsr_stepper_get_position(stepper));

    if (turns_on_budget(entry))
        tsr_question_offer_yes_or_no(question, entry->type == TSR_TRY_DEEPER);
}

TsrTrackDiagram *tsr_log_stepper_dup_diagram(TsrLogStepper *self)
{
    guint position = tsr_stepper_get_position(TSR_STEPPER(self));

    if (entry_at(TSR_STEPPER(self), position) != NULL)
        return tsr_track_diagram_of_try(self->answer, position);
    return tsr_track_diagram_of_solution(self->answer, self->answer->moves->len);
}

static void tsr_log_stepper_finalize(GObject *object)
{
    tsr_track_answer_unref(TSR_LOG_STEPPER(object)->answer);
    G_OBJECT_CLASS(tsr_log_stepper_parent_class)->finalize(object);
}

static void tsr_log_stepper_class_init(TsrLogStepperClass *klass)
{
    TsrStepperClass *stepper_class = TSR_STEPPER_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = tsr_log_stepper_finalize;
    stepper_class->event_label = N_("Next Round");
    stepper_class->is_event = is_event;
    stepper_class->describe = describe;
    stepper_class->ask = ask;
}

static void tsr_log_stepper_init(TsrLogStepper *self)
{
}

TsrLogStepper *tsr_log_stepper_new(TsrTrackAnswer *answer)
{
    TsrLogStepper *self = g_object_new(TSR_TYPE_LOG_STEPPER, NULL);

    self->answer = tsr_track_answer_ref(answer);
    tsr_stepper_set_run(TSR_STEPPER(self), answer->log->entries->len, 0);
    return self;
}
