#include "tsr-search-drill.h"

#include "base/tsr-i18n.h"

/* Each further node multiplies the ways that a pupil can go, all of which a web page must hold. */
enum { MAX_TAKEN = 5, MAX_TAKEN_BLINDLY = 6 };

enum { MAX_NODES = 100, MAX_VALUE = 999 };

struct _TsrSearchDrill {
    TsrDrill parent_instance;
    TsrProblem *problem;
    TsrSearchMethod method;
    guint n_to_take;

    /* What the pupil has said, each an array of guint. */
    GArray *order;
    GArray *h;
    GArray *f;

    TsrSearch *search;
};

G_DEFINE_FINAL_TYPE(TsrSearchDrill, tsr_search_drill, TSR_TYPE_DRILL)

static TsrTree *tree_of(TsrSearchDrill *self)
{
    return self->search->tree;
}

static gboolean is_over(TsrSearchDrill *self)
{
    return self->search->length >= 0 || self->order->len == self->n_to_take;
}

/* The values are asked for node by node: h, and then f. */
static gboolean lacks_f(TsrSearchDrill *self)
{
    return tree_of(self)->valuation == TSR_VALUED_BY_F && self->f->len < self->h->len;
}

static gboolean lacks_h(TsrSearchDrill *self)
{
    return tree_of(self)->valuation != TSR_VALUED_BY_DEPTH && !lacks_f(self) &&
           self->h->len < tree_of(self)->nodes->len;
}

static gboolean is_waiting(TsrSearchDrill *self, guint node)
{
    return tsr_tree_get_node(tree_of(self), node)->fate == TSR_NODE_WAITING;
}

/* Taking answers */

static void search_again(TsrSearchDrill *self)
{
    g_clear_pointer(&self->search, tsr_search_unref);
    self->search = tsr_search_new_steered(self->problem, self->method, self->order);
    tree_of(self)->stated_f = g_array_ref(self->f);
    for (guint node = 0; node < self->h->len; node++)
        tsr_tree_get_node(tree_of(self), node)->h = (guint16)g_array_index(self->h, guint, node);
}

/* Where only one node waits, there is nothing to choose. */
static void take_only_nodes(TsrSearchDrill *self)
{
    while (!is_over(self) && !lacks_h(self) && !lacks_f(self) &&
           tsr_search_get_step(self->search, self->search->steps->len - 1)->n_waiting == 1) {
        guint node = 0;

        while (!is_waiting(self, node))
            node++;
        g_array_append_val(self->order, node);
        search_again(self);
    }
}

static void restart(TsrDrill *drill)
{
    TsrSearchDrill *self = TSR_SEARCH_DRILL(drill);

    g_array_set_size(self->order, 0);
    g_array_set_size(self->h, 0);
    g_array_set_size(self->f, 0);
    search_again(self);
    take_only_nodes(self);
}

static void take(TsrDrill *drill, int value)
{
    TsrSearchDrill *self = TSR_SEARCH_DRILL(drill);
    guint number = (guint)CLAMP(value, 0, MAX_VALUE);

    if (lacks_f(self)) {
        g_array_append_val(self->f, number);
    } else if (lacks_h(self)) {
        tsr_tree_get_node(tree_of(self), self->h->len)->h = (guint16)number;
        g_array_append_val(self->h, number);
    } else {
        g_array_append_vals(self->order, &(guint){number - 1}, 1);
        search_again(self);
    }
    take_only_nodes(self);
}

/* Asking */

static guint find_true_h(TsrSearchDrill *self, guint node)
{
    return tsr_problem_estimate(self->problem, tsr_tree_get_state(tree_of(self), node));
}

static void ask_h(TsrSearchDrill *self, TsrDrillStep *step)
{
    guint node = self->h->len;

    step->word = "h";
    step->hint = self->problem->estimate_rule;
    step->mistake = _("That is not its h.");
    /* Translators: %s is the name of an estimate, such as "Manhattan". */
    step->question->prompt =
        g_strdup_printf(_("What is h (%s) for node %u?"), self->problem->estimate_name, node + 1);
    tsr_problem_ask_estimate(self->problem, tsr_tree_get_state(tree_of(self), node),
                             step->question);
}

static void ask_f(TsrSearchDrill *self, TsrDrillStep *step)
{
    guint number = self->f->len;
    const TsrNode *node = tsr_tree_get_node(tree_of(self), number);
    int g = (int)node->g;
    const TsrSlip slips[] = {{node->h, _("You left out g, the moves made.")},
                             {g, _("You left out h, the estimate.")},
                             {g + 1 + node->h, _("You counted the start as a move.")},
                             {1 + node->h, _("You counted only the last move.")}};

    *step = (TsrDrillStep){step->question,
                           "f",
                           .hint = _("f = g + h, where g is the number of moves from the start."),
                           .mistake = _("That is not g + h."),
                           .has_truth = TRUE,
                           .truth = g + (int)find_true_h(self, number)};
    step->question->prompt = g_strdup_printf(_("What is f for node %u?"), number + 1);
    step->question->reason = g_strdup_printf("f = g + h = %d + %d = %d.", g, node->h, g + node->h);
    tsr_question_offer_numbers(step->question, g + node->h, slips, G_N_ELEMENTS(slips), 0);
}

typedef enum { BY_OWN_VALUES, BY_TRUE_VALUES, BY_H, BY_DEEPEST } Measure;

static int measure(TsrSearchDrill *self, guint number, Measure how)
{
    const TsrNode *node = tsr_tree_get_node(tree_of(self), number);
    TsrValuation valuation = tree_of(self)->valuation;

    if (how == BY_DEEPEST)
        return -(int)node->g;
    if (how == BY_H && valuation == TSR_VALUED_BY_F)
        return node->h;
    if (how == BY_TRUE_VALUES && valuation != TSR_VALUED_BY_DEPTH)
        return (int)(find_true_h(self, number) + (valuation == TSR_VALUED_BY_F ? node->g : 0));
    return (int)tsr_search_get_priority(self->search, number);
}

static gboolean is_least(TsrSearchDrill *self, guint node, Measure how)
{
    for (guint other = 0; other < tree_of(self)->nodes->len; other++)
        if (is_waiting(self, other) && measure(self, other, how) < measure(self, node, how))
            return FALSE;
    return TRUE;
}

/* With the pupil's own values, for those who cannot read them in the tree. */
static char *dup_label(TsrSearchDrill *self, guint node)
{
    GString *label = g_string_new(NULL);

    g_string_printf(label, _("Node %u, at depth %u"), node + 1,
                    tsr_tree_get_node(tree_of(self), node)->g);
    if (node < self->h->len)
        g_string_append_printf(label, ", h = %u", g_array_index(self->h, guint, node));
    if (node < self->f->len)
        g_string_append_printf(label, ", f = %u", g_array_index(self->f, guint, node));
    return g_string_free(label, FALSE);
}

static void ask_next(TsrSearchDrill *self, TsrDrillStep *step)
{
    const char *const rules[] = {
        [TSR_VALUED_BY_DEPTH] =
            _("Breadth-first search takes a waiting node that is nearest the start."),
        [TSR_VALUED_BY_H] = _("Greedy search takes a waiting node with the smallest h."),
        [TSR_VALUED_BY_F] = _("A* takes a waiting node with the smallest f.")};
    g_autoptr(GString) best = g_string_new(NULL);

    step->word = "next";
    step->hint = rules[tree_of(self)->valuation];
    step->mistake = _("Another node comes before that one.");
    step->question->prompt = g_strdup(_("Which of the waiting nodes does the search take next?"));
    for (guint node = 0; node < tree_of(self)->nodes->len; node++) {
        if (!is_waiting(self, node))
            continue;

        gboolean is_best = is_least(self, node, BY_OWN_VALUES);
        TsrChoice *choice =
            tsr_question_offer(step->question, dup_label(self, node), &(TsrCell){(int)node},
                               is_best || is_least(self, node, BY_TRUE_VALUES));

        choice->value = (int)node + 1;
        if (!choice->right && is_least(self, node, BY_H))
            choice->mistake = _("You went by h alone, as greedy search does.");
        else if (!choice->right && is_least(self, node, BY_DEEPEST))
            choice->mistake = _("You went on down, as depth-first search does.");
        if (is_best)
            g_string_append_printf(best, "%s%u", best->len > 0 ? _(" or ") : "", node + 1);
    }
    /* Translators: the first %s is a rule, and the second such as "2 or 3". */
    step->question->reason = g_strdup_printf(_("%s That is node %s."), step->hint, best->str);
}

static gboolean pose(TsrDrill *drill, TsrDrillStep *step)
{
    TsrSearchDrill *self = TSR_SEARCH_DRILL(drill);

    if (is_over(self))
        return FALSE;
    if (lacks_f(self))
        ask_f(self, step);
    else if (lacks_h(self))
        ask_h(self, step);
    else
        ask_next(self, step);
    return step->question->n_choices > 0;
}

static char *dup_state(TsrDrill *drill)
{
    const TsrSearchDrill *self = TSR_SEARCH_DRILL(drill);
    GString *state = g_string_new(NULL);

    g_string_printf(state, "%u %u:", self->h->len, self->f->len);
    for (guint i = 0; i < self->order->len; i++)
        g_string_append_printf(state, " %u", g_array_index(self->order, guint, i));
    return g_string_free(state, FALSE);
}

/* The object */

TsrSearch *tsr_search_drill_get_search(TsrSearchDrill *self)
{
    return self->search;
}

TsrTreeMoment tsr_search_drill_get_moment(TsrSearchDrill *self)
{
    TsrTreeMoment moment = tsr_tree_get_moment(tree_of(self), G_MAXUINT);

    if (tree_of(self)->valuation == TSR_VALUED_BY_DEPTH)
        return moment;
    moment.first_undecided = moment.first_unknown = self->h->len;
    moment.first_without_f = self->f->len;
    if (!is_over(self) && (lacks_h(self) || lacks_f(self)))
        moment.asked = lacks_f(self) ? self->f->len : self->h->len;
    return moment;
}

static void tsr_search_drill_finalize(GObject *object)
{
    TsrSearchDrill *self = TSR_SEARCH_DRILL(object);

    g_object_unref(self->problem);
    g_array_unref(self->order);
    g_array_unref(self->h);
    g_array_unref(self->f);
    tsr_search_unref(self->search);
    G_OBJECT_CLASS(tsr_search_drill_parent_class)->finalize(object);
}

static void tsr_search_drill_class_init(TsrSearchDrillClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = tsr_search_drill_finalize;
    TSR_DRILL_CLASS(klass)->restart = restart;
    TSR_DRILL_CLASS(klass)->pose = pose;
    TSR_DRILL_CLASS(klass)->take = take;
    TSR_DRILL_CLASS(klass)->dup_state = dup_state;
}

static void tsr_search_drill_init(TsrSearchDrill *self)
{
    self->order = g_array_new(FALSE, FALSE, sizeof(guint));
    self->h = g_array_new(FALSE, FALSE, sizeof(guint));
    self->f = g_array_new(FALSE, FALSE, sizeof(guint));
}

TsrDrill *tsr_search_drill_new(TsrProblem *problem, TsrStrategy strategy)
{
    TsrSearchDrill *self = g_object_new(TSR_TYPE_SEARCH_DRILL, NULL);
    TsrBudget unlimited = tsr_budget_start((TsrLimits){0}, NULL);

    self->problem = g_object_ref(problem);
    self->method = (TsrSearchMethod){strategy, .max_nodes = MAX_NODES};

    g_autoptr(TsrSearch) own = tsr_search_new(problem, self->method, &unlimited);
    self->n_to_take = MIN(tsr_search_get_step(own, own->steps->len - 1)->n_taken,
                          tsr_strategy_is_blind(strategy) ? MAX_TAKEN_BLINDLY : MAX_TAKEN);
    return tsr_drill_begin(self);
}
