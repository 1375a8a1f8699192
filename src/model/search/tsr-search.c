#include "tsr-search.h"

#include "base/tsr-i18n.h"
#include "tsr-heap.h"
#include "tsr-state-set.h"

enum { WORK_PER_NODE = 100, H_BITS = 10, NUMBER_BITS = 32, DEEPEST = 1 << 20 };

#define NO_BOUND G_MAXUINT

typedef struct {
    TsrSearch *search;
    const TsrStrategyInfo *info;
    TsrTree *tree;
    GArray *frontier;    /* a heap of ranks, in which replaced nodes linger */
    TsrStateSet seen;    /* for each state, 1 more than its best node */
    TsrSearchStep step;  /* the one under way */
    const GArray *order; /* of the nodes to take, in place of the best; or NULL */
    guint bound;         /* of this round: on f for IDA*, and else on g */
    guint next_bound;
} Searcher;

TsrSearchMethod tsr_search_method(TsrStrategy strategy, TsrSearchOptions options)
{
    return (TsrSearchMethod){strategy, options.limit != 0 ? options.limit : TSR_USUAL_LIMIT,
                             options.weight != 0 ? options.weight : TSR_USUAL_WEIGHT,
                             TSR_SEARCH_NODE_LIMIT};
}

guint tsr_search_get_priority(const TsrSearch *search, guint node)
{
    const TsrNode *found = tsr_tree_get_node(search->tree, node);

    if (TSR_STRATEGIES[search->method.strategy].is_depth_first)
        return DEEPEST - found->g;
    if (search->tree->valuation == TSR_VALUED_BY_F)
        return tsr_tree_get_f(search->tree, node);
    return search->tree->valuation == TSR_VALUED_BY_H ? found->h : found->g;
}

static gboolean is_a_star(const TsrSearch *search)
{
    return search->method.strategy == TSR_A_STAR || search->method.strategy == TSR_WEIGHTED_A_STAR;
}

/* The priority; then for A* the smaller h; then the node's number, which is the low half. */
static guint64 rank(const TsrSearch *search, guint node)
{
    guint tie_break = is_a_star(search) ? tsr_tree_get_node(search->tree, node)->h : 0;

    return ((guint64)tsr_search_get_priority(search, node) << H_BITS | tie_break) << NUMBER_BITS |
           node;
}

static void decide(Searcher *self, guint node, TsrNodeFate fate)
{
    tsr_tree_decide(self->tree, node, fate);
    self->step.n_waiting--;
}

static void cut_off(Searcher *self, guint node, guint bound_needed)
{
    decide(self, node, TSR_NODE_PRUNED);
    self->next_bound = MIN(self->next_bound, bound_needed);
}

/* Whether a state is worth a node: it is new, or A* has found a shorter way to one that waits. */
static gboolean claim(Searcher *self, const guint64 *state, guint g)
{
    if (self->info->is_depth_first)
        return TRUE;

    guint64 *best = tsr_state_set_add(&self->seen, state);
    if (*best > 0) {
        const TsrNode *known = tsr_tree_get_node(self->tree, (guint)*best - 1);

        if (!is_a_star(self->search) || known->g <= g || known->fate != TSR_NODE_WAITING)
            return FALSE;
        self->step.replaced = (guint32)*best - 1;
        decide(self, self->step.replaced, TSR_NODE_PRUNED);
    }
    *best = self->tree->nodes->len + 1;
    return TRUE;
}

static void enqueue(Searcher *self, guint number)
{
    TsrNode *node = tsr_tree_get_node(self->tree, number);

    if (self->info->valuation != TSR_VALUED_BY_DEPTH)
        node->h = (guint16)tsr_problem_estimate(self->search->problem,
                                                tsr_tree_get_state(self->tree, number));
    self->step.n_waiting++;
    if (node->g + node->h > self->bound)
        cut_off(self, number, node->g + node->h);
    else
        tsr_heap_push(self->frontier, rank(self->search, number));
}

/* A depth-first search holds only its path and the nodes that wait beside that. */
static void end_step(Searcher *self, TsrSearchStepKind kind, guint node)
{
    guint on_path = tsr_tree_get_node(self->tree, node)->g + (kind == TSR_STEP_EXPAND ? 1 : 0);
    guint kept =
        self->info->is_depth_first ? on_path + self->step.n_waiting : self->tree->nodes->len;

    self->search->max_kept = MAX(self->search->max_kept, kept);
    self->step.kind = (guint8)kind;
    g_array_append_val(self->search->steps, self->step);
    tsr_tree_end_step(self->tree, node);
    self->step = (TsrSearchStep){self->step.n_taken, self->step.n_waiting, TSR_NO_NODE};
}

static void plant(Searcher *self)
{
    const guint64 *start = self->search->problem->start;

    self->bound = self->next_bound;
    self->next_bound = NO_BOUND;
    claim(self, start, 0);

    guint root = tsr_tree_add_root(self->tree, start, self->bound);
    enqueue(self, root);
    end_step(self, TSR_STEP_PLANT, root);
}

/* The next node of the frontier, past any that have been replaced; or TSR_NO_NODE. */
static guint peek(Searcher *self)
{
    while (self->frontier->len > 0) {
        guint node = (guint32)g_array_index(self->frontier, guint64, 0);

        if (tsr_tree_get_node(self->tree, node)->fate == TSR_NODE_WAITING)
            return node;
        tsr_heap_pop(self->frontier);
    }
    return TSR_NO_NODE;
}

static guint choose(Searcher *self)
{
    guint node = peek(self);

    if (self->order != NULL)
        node = g_array_index(self->order, guint, self->step.n_taken);
    else
        tsr_heap_pop(self->frontier);
    self->step.is_tie =
        peek(self) != TSR_NO_NODE && tsr_search_get_priority(self->search, peek(self)) ==
                                         tsr_search_get_priority(self->search, node);
    end_step(self, TSR_STEP_CHOOSE, node);
    return node;
}

/* No search goes straight back to the state that it came from. */
static void add_children(Searcher *self, guint number)
{
    TsrTree *tree = self->tree;
    TsrNode node = *tsr_tree_get_node(tree, number);
    g_autoptr(GArray) states =
        tsr_problem_list_neighbours(self->search->problem, tsr_tree_get_state(tree, number));

    for (guint i = 0; i < states->len; i += tree->n_words) {
        const guint64 *state = &g_array_index(states, guint64, i);

        if (node.g > 0 && memcmp(state, tsr_tree_get_state(tree, node.parent),
                                 tree->n_words * sizeof *state) == 0)
            continue;
        if (claim(self, state, node.g + 1))
            enqueue(self, tsr_tree_add_child(tree, number, state));
        else
            self->step.n_repeats++;
    }
}

static void expand(Searcher *self, guint node)
{
    guint g = tsr_tree_get_node(self->tree, node)->g;

    self->step.n_taken++;
    if (tsr_problem_is_goal(self->search->problem, tsr_tree_get_state(self->tree, node))) {
        decide(self, node, TSR_NODE_GOAL);
        self->search->length = (int)g;
    } else if (g == self->bound) {
        cut_off(self, node, g + 1);
    } else {
        decide(self, node, TSR_NODE_EXPANDED);
        add_children(self, node);
    }
    end_step(self, TSR_STEP_EXPAND, node);
}

/* Returns whether the search is over. */
static gboolean advance(Searcher *self)
{
    if (self->step.n_waiting > 0) {
        expand(self, choose(self));
        return self->search->length >= 0;
    }
    if (self->tree->nodes->len == 0 || (self->info->has_rounds && self->next_bound != NO_BOUND)) {
        plant(self);
        return FALSE;
    }
    end_step(self, TSR_STEP_GIVE_UP, tsr_tree_find_round(self->tree, TSR_NO_NODE)->root);
    return TRUE;
}

static guint find_first_bound(TsrProblem *problem, TsrSearchMethod method)
{
    if (method.strategy == TSR_IDA_STAR)
        return tsr_problem_estimate(problem, problem->start);
    if (method.strategy == TSR_DEPTH_FIRST)
        return method.limit;
    return method.strategy == TSR_ITERATIVE_DEEPENING ? 0 : NO_BOUND;
}

static TsrSearch *run(TsrProblem *problem, TsrSearchMethod method, const GArray *order,
                      TsrBudget *budget)
{
    TsrSearch *search = g_atomic_rc_box_new(TsrSearch);
    TsrTree *tree = tsr_tree_new(problem->n_words);
    TsrBudget unlimited = tsr_budget_start((TsrLimits){0}, NULL); /* so that no step fails */
    g_autoptr(GArray) frontier = tsr_heap_new();
    Searcher self = {search,
                     &TSR_STRATEGIES[method.strategy],
                     tree,
                     frontier,
                     tsr_state_set(problem->n_words, 1, &unlimited),
                     {.replaced = TSR_NO_NODE},
                     order,
                     .next_bound = find_first_bound(problem, method)};

    *search = (TsrSearch){g_object_ref(problem), method, tree,
                          g_array_new(FALSE, FALSE, sizeof(TsrSearchStep)), .length = -1};
    tree->valuation = self.info->valuation;
    if (method.strategy == TSR_WEIGHTED_A_STAR)
        tree->weight = method.weight;
    if (self.info->is_depth_first)
        tree->bound_name = method.strategy == TSR_IDA_STAR ? _("Bound") : _("Limit");

    while (search->reason == NULL && !advance(&self)) {
        if (order != NULL && self.step.n_taken == order->len)
            break;
        if (tree->nodes->len >= method.max_nodes)
            search->reason = g_strdup_printf(_("The search stopped at its limit of %u nodes."),
                                             method.max_nodes);
        else if (!tsr_budget_spend(budget, WORK_PER_NODE))
            search->reason = tsr_budget_dup_reason(budget);
    }
    search->was_cancelled = budget->stop == TSR_STOP_CANCELLED;
    tsr_state_set_clear(&self.seen);
    return search;
}

TsrSearch *tsr_search_new(TsrProblem *problem, TsrSearchMethod method, TsrBudget *budget)
{
    return run(problem, method, NULL, budget);
}

TsrSearch *tsr_search_new_steered(TsrProblem *problem, TsrSearchMethod method, const GArray *order)
{
    TsrBudget unlimited = tsr_budget_start((TsrLimits){0}, NULL);
    return run(problem, method, order, &unlimited);
}

TsrSearch *tsr_search_ref(TsrSearch *search)
{
    return g_atomic_rc_box_acquire(search);
}

static void search_clear(gpointer data)
{
    TsrSearch *search = data;

    g_object_unref(search->problem);
    tsr_tree_free(search->tree);
    g_array_unref(search->steps);
    g_free(search->reason);
}

void tsr_search_unref(TsrSearch *search)
{
    g_atomic_rc_box_release_full(search, search_clear);
}

GArray *tsr_search_list_waiting(const TsrSearch *search, guint step, guint max)
{
    GArray *best = g_array_new(FALSE, FALSE, sizeof(guint));
    guint n_made = tsr_tree_count_made(search->tree, step);
    guint64 last = G_MAXUINT64; /* the rank to beat, once the list is full */

    for (guint node = tsr_tree_find_round(search->tree, n_made - 1)->root; node < n_made; node++) {
        if (tsr_tree_get_fate(search->tree, node, step) != TSR_NODE_WAITING ||
            rank(search, node) > last)
            continue;

        guint place = best->len;
        while (place > 0 &&
               rank(search, g_array_index(best, guint, place - 1)) > rank(search, node))
            place--;
        g_array_insert_val(best, place, node);
        if (best->len >= max)
            last = rank(search, g_array_index(g_array_set_size(best, max), guint, max - 1));
    }
    return best;
}
