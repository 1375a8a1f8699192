#include "tsr-search-stepper.h"

#include "base/tsr-i18n.h"
#include "tsr-search-questions.h"
#include "tsr-search-words.h"

enum { MAX_LISTED = 3 };

struct _TsrSearchStepper {
    TsrStepper parent_instance;
    TsrSearch *search;
};

G_DEFINE_FINAL_TYPE(TsrSearchStepper, tsr_search_stepper, TSR_TYPE_STEPPER)

static void add_values(const TsrSearch *search, guint position, TsrStep *step)
{
    const TsrTree *tree = search->tree;
    guint node = tsr_tree_get_present(tree, position);
    g_autofree char *f = tsr_tenths_dup_text(tsr_tree_get_f(tree, node));
    g_autofree char *waiting = tsr_search_dup_waiting(search, position, MAX_LISTED);

    tsr_step_add(step, TSR_VALUE_PLAIN, _("Node"), "%u", node + 1);
    tsr_step_add(step, TSR_VALUE_PLAIN, _("Moves made, g"), "%u", tsr_tree_get_node(tree, node)->g);
    if (tree->valuation != TSR_VALUED_BY_DEPTH)
        tsr_step_add(step, TSR_VALUE_PLAIN, _("Estimate, h"), "%u",
                     tsr_tree_get_node(tree, node)->h);
    if (tree->valuation != TSR_VALUED_BY_DEPTH)
        tsr_step_add(step, TSR_VALUE_PLAIN,
                     tree->weight == TSR_WEIGHT_ONE ? "f = g + h" : "f = g + w·h", "%s", f);
    if (tree->bound_name != NULL)
        tsr_step_add(step, TSR_VALUE_PLAIN, tree->bound_name, "%u",
                     tsr_tree_find_round(tree, node)->bound);
    tsr_step_add(step, TSR_VALUE_PLAIN, _("Nodes made"), "%u", tsr_tree_count_made(tree, position));
    tsr_step_add(step, TSR_VALUE_ANSWER | TSR_VALUE_TEXT, _("Waiting"), "%s", waiting);
}

static void describe(TsrStepper *stepper, TsrStep *step)
{
    const TsrSearch *search = TSR_SEARCH_STEPPER(stepper)->search;
    guint position = tsr_stepper_get_position(stepper);
    guint node = tsr_tree_get_present(search->tree, position);
    g_autoptr(GString) why = g_string_new(NULL);
    int line = tsr_search_explain(search, position, why);

    step->code = tsr_strategy_dup_code(search->method.strategy);
    add_values(search, position, step);

    /* How many children are cut off would tell their h. */
    if (step->hide_answers && line == TSR_CODE_CHILDREN && search->method.strategy == TSR_IDA_STAR)
        g_string_printf(why,
                        _("Node %u is not the goal. Which of its children are within the bound?"),
                        node + 1);
    tsr_step_explain(step, line, "%s", why->str);
}

gboolean tsr_search_is_event(const TsrSearch *search, guint step)
{
    TsrSearchStepKind kind = tsr_search_get_step(search, step)->kind;

    if (TSR_STRATEGIES[search->method.strategy].has_rounds)
        return kind == TSR_STEP_PLANT;
    if (kind != TSR_STEP_CHOOSE)
        return FALSE;

    guint now = tsr_search_get_priority(search, tsr_tree_get_present(search->tree, step));
    guint before = tsr_search_get_priority(search, tsr_tree_get_present(search->tree, step - 1));

    return search->method.strategy == TSR_DEPTH_FIRST ? now > before : now != before;
}

static gboolean is_event(TsrStepper *stepper, guint position)
{
    return tsr_search_is_event(TSR_SEARCH_STEPPER(stepper)->search, position);
}

static void ask(TsrStepper *stepper, TsrQuestion *question)
{
    tsr_search_ask(TSR_SEARCH_STEPPER(stepper)->search, tsr_stepper_get_position(stepper),
                   question);
}

static void tsr_search_stepper_finalize(GObject *object)
{
    tsr_search_unref(TSR_SEARCH_STEPPER(object)->search);
    G_OBJECT_CLASS(tsr_search_stepper_parent_class)->finalize(object);
}

static void tsr_search_stepper_class_init(TsrSearchStepperClass *klass)
{
    TsrStepperClass *stepper_class = TSR_STEPPER_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = tsr_search_stepper_finalize;
    stepper_class->is_event = is_event;
    stepper_class->describe = describe;
    stepper_class->ask = ask;
}

static void tsr_search_stepper_init(TsrSearchStepper *self)
{
}

TsrSearchStepper *tsr_search_stepper_new(TsrSearch *search)
{
    TsrSearchStepper *self = g_object_new(TSR_TYPE_SEARCH_STEPPER, NULL);

    self->search = tsr_search_ref(search);
    tsr_stepper_set_event_label(TSR_STEPPER(self),
                                TSR_STRATEGIES[search->method.strategy].event_label);
    tsr_stepper_set_run(TSR_STEPPER(self), search->steps->len - 1, 0);
    return self;
}
