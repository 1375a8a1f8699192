#include "tsr-lab-stepper.h"

#include "base/tsr-i18n.h"
#include "tsr-lab-question.h"

enum { CODE_PLANT, CODE_REPEAT, CODE_TAKE, CODE_GOAL, CODE_CHILDREN };

struct _TsrLabStepper {
    TsrStepper parent_instance;
    TsrLabRun *run;
    GArray *ticks; /* for each position: twice the run's step, plus 1 while choosing the next */
    TsrLabMoment moment;
};

G_DEFINE_FINAL_TYPE(TsrLabStepper, tsr_lab_stepper, TSR_TYPE_STEPPER)

static void keep_if_next(TsrLabMoment *moment, guint node)
{
    guint64 rank = tsr_lab_run_rank(moment->run, node);
    guint place = moment->n_next;

    for (; place > 0 && tsr_lab_run_rank(moment->run, moment->next[place - 1]) > rank; place--)
        if (place < TSR_LAB_MAX_NEXT)
            moment->next[place] = moment->next[place - 1];
    if (place < TSR_LAB_MAX_NEXT)
        moment->next[place] = node;
    moment->n_next = MIN(moment->n_next + 1, TSR_LAB_MAX_NEXT);
}

/* Each node knows when it was made and when it left the frontier, so any step is one pass away. */
static void seek(TsrStepper *stepper, guint position)
{
    TsrLabMoment *moment = &TSR_LAB_STEPPER(stepper)->moment;
    const TsrLabRun *run = moment->run;
    guint tick = g_array_index(TSR_LAB_STEPPER(stepper)->ticks, guint, position);
    const TsrLabStep *step = tsr_lab_run_get_step(run, tick / 2);

    *moment = (TsrLabMoment){run, tick / 2, step[tick % 2].node, tick % 2 == 1,
                             .levels = g_array_set_size(moment->levels, 0)};
    guint priority = tsr_lab_run_get_priority(run, moment->node);

    for (guint number = step->root; number < step->n_nodes; number++) {
        const TsrLabNode *node = tsr_lab_run_get_node(run, number);

        if (node->g >= moment->levels->len)
            g_array_set_size(moment->levels, node->g + 1);

        TsrLabLevel *level = &g_array_index(moment->levels, TsrLabLevel, node->g);
        level->n_nodes++;
        if (tsr_lab_run_get_fate(run, number, moment->step) == TSR_NODE_WAITING) {
            level->n_waiting++;
            if (number != moment->node && tsr_lab_run_get_priority(run, number) == priority)
                moment->n_tied++;
            keep_if_next(moment, number);
        }
    }
}

static char *dup_code(TsrLabSearch search)
{
    const char *const choices[] = {_("take the node that waited longest"),
                                   _("take the node with smallest h"),
                                   _("take the node with smallest g + h")};

    if (search == TSR_LAB_IDA_STAR)
        /* Translators: pseudo-code. Keep the number and the order of the lines. */
        return g_strdup(_("raise the bound; start again\n"
                          "while any node is waiting:\n"
                          "  take the deepest one\n"
                          "  if it is the goal: stop\n"
                          "  add its children with f ≤ bound"));
    /* Translators: pseudo-code. Keep the number and the order of the lines. */
    return g_strdup_printf(_("frontier ← the start\n"
                             "repeat:\n"
                             "  %s\n"
                             "  if it is the goal: stop\n"
                             "  add its new children"),
                           choices[search]);
}

static void append_choice(GString *why, const TsrLabMoment *moment, const TsrLabStep *step)
{
    const TsrLabNode *node = tsr_lab_run_get_node(moment->run, moment->node);
    TsrLabSearch search = moment->run->score.method.search;
    guint f = node->g + node->h;

    if (search == TSR_LAB_BREADTH_FIRST)
        g_string_append_printf(
            why,
            _("This node has waited longest, so it goes next. No waiting node is nearer the start: it has g\u00a0=\u00a0%u."),
            node->g);
    else if (search == TSR_LAB_GREEDY)
        g_string_append_printf(
            why,
            _("No other waiting node looks nearer the goal than this one, with h\u00a0=\u00a0%u."),
            node->h);
    else if (search == TSR_LAB_A_STAR)
        g_string_append_printf(
            why,
            _("No other waiting node promises a shorter solution than this one, with f\u00a0=\u00a0%u + %u = %u."),
            node->g, node->h, f);
    else
        g_string_append_printf(
            why,
            _("No waiting node is deeper in the tree, so this one goes next. Its f\u00a0=\u00a0%u is within the bound of %u."),
            f, step->bound);

    if (moment->n_tied > 0 && (search == TSR_LAB_GREEDY || search == TSR_LAB_A_STAR)) {
        g_string_append_c(why, ' ');
        g_string_append_printf(
            why, ngettext("It ties with %u other.", "It ties with %u others.", moment->n_tied),
            moment->n_tied);
        g_string_append_printf(
            why, " %s",
            search == TSR_LAB_GREEDY
                ? _("The one that has waited longest goes first.")
                : _("The smallest h goes first, and then the one that has waited longest."));
    }
}

static void append_children(GString *why, const TsrLabMoment *moment, const TsrLabStep *step)
{
    const TsrLabNode *node = tsr_lab_run_get_node(moment->run, step->node);
    guint n_cut = 0;

    for (guint i = 0; i < node->n_children; i++)
        if (tsr_lab_run_get_node(moment->run, node->first_child + i)->fate == TSR_NODE_CUT_OFF)
            n_cut++;
    guint n_added = node->n_children - n_cut;
    if (n_added == 0)
        g_string_append(why, _("It is not the goal, and it adds nothing to the frontier."));
    else
        g_string_append_printf(why,
                               ngettext("It is not the goal, so %u child joins the frontier.",
                                        "It is not the goal, so %u children join the frontier.",
                                        n_added),
                               n_added);
    if (n_cut + step->n_repeats > 0)
        g_string_append_c(why, ' ');
    if (n_cut > 0)
        g_string_append_printf(why,
                               ngettext("%u child is over the bound, and is cut off.",
                                        "%u children are over the bound, and are cut off.", n_cut),
                               n_cut);
    if (step->n_repeats > 0)
        g_string_append_printf(why,
                               ngettext("%u child has been seen before, and is left out.",
                                        "%u children have been seen before, and are left out.",
                                        step->n_repeats),
                               step->n_repeats);
}

static int explain_root(GString *why, const TsrLabMoment *moment, const TsrLabStep *step)
{
    if (moment->run->score.method.search != TSR_LAB_IDA_STAR)
        g_string_append(
            why,
            _("Each small board is a node, and its children are the boards one move on. The frontier holds the nodes that wait their turn. At first that is only the start."));
    else if (moment->step == 0)
        g_string_append_printf(
            why,
            _("Each round looks only for solutions up to a certain length, called the bound. The first bound is the start’s estimate, %u, as no solution can be shorter."),
            step->bound);
    else
        g_string_append_printf(
            why,
            _("That round found no solution, so the search starts again. The bound goes up to %u, the smallest f that was cut off."),
            step->bound);
    return CODE_PLANT;
}

static int explain(GString *why, const TsrLabMoment *moment, const TsrLabStep *step)
{
    const TsrLabRun *run = moment->run;

    if (moment->choosing) {
        append_choice(why, moment, step);
        return CODE_TAKE;
    }
    if (moment->step + 1 < run->steps->len) {
        if (step->adds_root)
            return explain_root(why, moment, step);
        append_children(why, moment, step);
        return CODE_CHILDREN;
    }
    if (run->reason != NULL) {
        g_string_append(why, run->reason);
        return CODE_REPEAT;
    }
    g_string_append_printf(why,
                           ngettext("This is the goal, %d move from the start.",
                                    "This is the goal, %d moves from the start.",
                                    (gulong)run->score.length),
                           run->score.length);
    g_string_append_printf(
        why, " %s",
        run->score.method.search == TSR_LAB_GREEDY
            ? _("Greedy search ignores the moves already made, so there may be a shorter way.")
            : _("Every way that could be shorter has been ruled out."));
    return CODE_GOAL;
}

static void describe(TsrStepper *stepper, TsrStep *step)
{
    const TsrLabMoment *moment = &TSR_LAB_STEPPER(stepper)->moment;
    const TsrLabStep *made = tsr_lab_run_get_step(moment->run, moment->step);
    const TsrLabNode *node = tsr_lab_run_get_node(moment->run, moment->node);
    TsrLabSearch search = moment->run->score.method.search;
    g_autoptr(GString) why = g_string_new(NULL);
    int line = explain(why, moment, made);

    step->code = dup_code(search);
    tsr_step_add(step, TSR_VALUE_PLAIN, _("Moves made, g"), "%u", node->g);
    if (search != TSR_LAB_BREADTH_FIRST) {
        tsr_step_add(step, TSR_VALUE_PLAIN, _("Estimate of the rest, h"), "%u", node->h);
        tsr_step_add(step, TSR_VALUE_PLAIN, _("f = g + h"), "%u", node->g + node->h);
    }
    if (search == TSR_LAB_IDA_STAR)
        tsr_step_add(step, TSR_VALUE_PLAIN, _("Bound"), "%u", made->bound);
    tsr_step_add(step, TSR_VALUE_PLAIN, _("Nodes made"), "%u", made->n_nodes);
    tsr_step_explain(step, line, "%s", why->str);
}

/* The events are IDA*'s new rounds, and otherwise the steps at which the priority changes. */
static gboolean is_event(TsrStepper *stepper, guint position)
{
    const TsrLabRun *run = TSR_LAB_STEPPER(stepper)->run;
    guint tick = g_array_index(TSR_LAB_STEPPER(stepper)->ticks, guint, position);
    const TsrLabStep *step = tsr_lab_run_get_step(run, tick / 2);

    if (run->score.method.search == TSR_LAB_IDA_STAR)
        return tick % 2 == 0 && step->adds_root;
    return tick % 2 == 1 &&
           tsr_lab_run_get_priority(run, step[1].node) != tsr_lab_run_get_priority(run, step->node);
}

static void ask(TsrStepper *stepper, TsrQuestion *question)
{
    const TsrLabMoment *moment = &TSR_LAB_STEPPER(stepper)->moment;

    if (!moment->choosing)
        tsr_lab_run_ask(moment->run, moment->step, question);
}

static void tsr_lab_stepper_finalize(GObject *object)
{
    tsr_lab_run_unref(TSR_LAB_STEPPER(object)->run);
    g_array_unref(TSR_LAB_STEPPER(object)->ticks);
    g_array_unref(TSR_LAB_STEPPER(object)->moment.levels);
    G_OBJECT_CLASS(tsr_lab_stepper_parent_class)->finalize(object);
}

static void tsr_lab_stepper_class_init(TsrLabStepperClass *klass)
{
    TsrStepperClass *stepper_class = TSR_STEPPER_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = tsr_lab_stepper_finalize;
    stepper_class->is_event = is_event;
    stepper_class->seek = seek;
    stepper_class->describe = describe;
    stepper_class->ask = ask;
}

static void tsr_lab_stepper_init(TsrLabStepper *self)
{
    self->ticks = g_array_new(FALSE, FALSE, sizeof(guint));
    self->moment.levels = g_array_new(FALSE, TRUE, sizeof(TsrLabLevel));
}

TsrLabStepper *tsr_lab_stepper_new(TsrLabRun *run)
{
    static const char *const EVENTS[] = {N_("Next Depth"), N_("Next h"), N_("Next f"),
                                         N_("Next Round")};
    TsrLabStepper *self = g_object_new(TSR_TYPE_LAB_STEPPER, NULL);

    self->moment.run = self->run = tsr_lab_run_ref(run);
    for (guint tick = 0; tick + 1 < 2 * run->steps->len; tick++)
        if (tick % 2 == 0 || !tsr_lab_run_get_step(run, tick / 2 + 1)->adds_root)
            g_array_append_val(self->ticks, tick);
    seek(TSR_STEPPER(self), 0);
    tsr_stepper_set_event_label(TSR_STEPPER(self), EVENTS[run->score.method.search]);
    tsr_stepper_set_run(TSR_STEPPER(self), self->ticks->len - 1, 0);
    return self;
}

const TsrLabMoment *tsr_lab_stepper_get_moment(TsrLabStepper *self)
{
    return &self->moment;
}
