#include "tsr-score-stepper.h"

#include "base/tsr-i18n.h"

struct _TsrScoreStepper {
    TsrStepper parent_instance;
    GArray *scores;
};

G_DEFINE_FINAL_TYPE(TsrScoreStepper, tsr_score_stepper, TSR_TYPE_STEPPER)

static const TsrLabScore *score_at(TsrStepper *stepper, guint position)
{
    return &g_array_index(TSR_SCORE_STEPPER(stepper)->scores, TsrLabScore, position);
}

static void describe(TsrStepper *stepper, TsrStep *step)
{
    static const char *const TRAITS[] = {
        N_("Breadth-first search tries all the short ways first. Its solution is a shortest one, but nothing guides it, and it keeps every node that it makes."),
        N_("Greedy search heads for whatever looks closest. It is often quick, but its solution may be far from the shortest."),
        N_("A* finds a shortest solution, and makes fewer nodes the better its estimate is. It has to keep them all."),
        N_("IDA* finds a shortest solution while keeping only one path. The price is that it makes many nodes again and again."),
    };
    const TsrLabScore *score = score_at(stepper, tsr_stepper_get_position(stepper));
    g_autofree char *length =
        score->length >= 0 ? g_strdup_printf("%d", score->length) : g_strdup(TSR_NO_VALUE);

    int line = 0;

    while (TSR_COMPARED[line] != score->method.strategy)
        line++;

    /* Translators: keep the number and the order of the lines. */
    step->code = g_strdup(_("breadth-first: fewest moves made\n"
                            "greedy: smallest estimate\n"
                            "A*: smallest moves + estimate\n"
                            "IDA*: deepest, up to a bound"));
    tsr_step_add(step, TSR_VALUE_PLAIN, _("Estimate"), "%s",
                 tsr_strategy_is_blind(score->method.strategy)
                     ? TSR_NO_VALUE
                     : tsr_lab_heuristic_get_name(score->method.heuristic));
    tsr_step_add(step, TSR_VALUE_PLAIN, _("Nodes made"), "%u", score->n_nodes);
    tsr_step_add(step, TSR_VALUE_PLAIN, _("Most nodes in memory"), "%u", score->max_kept);
    tsr_step_add(step, TSR_VALUE_PLAIN, _("Moves in its solution"), "%s", length);
    tsr_step_explain(step, line, "%s%s%s", _(TRAITS[line]), score->length < 0 ? " " : "",
                     score->length < 0 ? _("Here it made too many nodes, and was stopped.") : "");
}

static gboolean is_event(TsrStepper *stepper, guint position)
{
    return score_at(stepper, position)->method.heuristic == 0;
}

static void tsr_score_stepper_finalize(GObject *object)
{
    g_array_unref(TSR_SCORE_STEPPER(object)->scores);
    G_OBJECT_CLASS(tsr_score_stepper_parent_class)->finalize(object);
}

static void tsr_score_stepper_class_init(TsrScoreStepperClass *klass)
{
    TsrStepperClass *stepper_class = TSR_STEPPER_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = tsr_score_stepper_finalize;
    stepper_class->event_label = N_("Next Search");
    stepper_class->is_event = is_event;
    stepper_class->describe = describe;
}

static void tsr_score_stepper_init(TsrScoreStepper *self)
{
}

TsrScoreStepper *tsr_score_stepper_new(GArray *scores)
{
    TsrScoreStepper *self = g_object_new(TSR_TYPE_SCORE_STEPPER, NULL);

    self->scores = g_array_ref(scores);
    tsr_stepper_set_run(TSR_STEPPER(self), scores->len - 1, 0);
    return self;
}
