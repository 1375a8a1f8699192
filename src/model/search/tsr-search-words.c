#include "tsr-search-words.h"

#include "base/tsr-i18n.h"
#include "run/tsr-step.h"

/* Listing the frontier is a pass over the nodes, which a long trace would make at every step. */
enum { MAX_NODES_TO_LIST = 10000 };

char *tsr_search_dup_title(const TsrSearch *search)
{
    TsrStrategy strategy = search->method.strategy;
    g_autofree char *weight = tsr_tenths_dup_text(search->method.weight);
    g_autofree char *detail = NULL;

    if (strategy == TSR_DEPTH_FIRST)
        detail = g_strdup_printf(_("limit %u"), search->method.limit);
    else if (strategy == TSR_WEIGHTED_A_STAR)
        detail = g_strdup_printf("%s, w\u00a0=\u00a0%s", search->problem->estimate_name, weight);
    else if (!tsr_strategy_is_blind(strategy))
        detail = g_strdup(search->problem->estimate_name);
    return tsr_strategy_dup_title(strategy, detail);
}

char *tsr_search_dup_result(const TsrSearch *search)
{
    if (search->length >= 0)
        return g_strdup_printf(ngettext("%d move", "%d moves", (gulong)search->length),
                               search->length);
    return g_strdup(search->reason != NULL ? _("stopped") : _("no goal found"));
}

/* What a node is worth to an informed search, such as "f = 2 + 4 = 6". */
static char *dup_sum(const TsrSearch *search, guint node)
{
    const TsrNode *found = tsr_tree_get_node(search->tree, node);
    g_autofree char *weight = tsr_tenths_dup_text(search->tree->weight);
    g_autofree char *f = tsr_tenths_dup_text(tsr_tree_get_f(search->tree, node));
    GString *sum = g_string_new(NULL);

    if (search->tree->valuation == TSR_VALUED_BY_H)
        g_string_printf(sum, "h = %u", found->h);
    else if (search->tree->weight == TSR_WEIGHT_ONE)
        g_string_printf(sum, "f = %u + %u = %s", found->g, found->h, f);
    else
        g_string_printf(sum, "f = %u + %s·%u = %s", found->g, weight, found->h, f);
    g_string_replace(sum, " ", "\u00a0", 0);
    return g_string_free(sum, FALSE);
}

static void append_waiting(GString *list, const TsrSearch *search, guint node)
{
    const TsrTree *tree = search->tree;
    g_autofree char *value = tsr_tenths_dup_text(
        tree->valuation == TSR_VALUED_BY_F ? tsr_tree_get_f(tree, node)
                                           : TSR_WEIGHT_ONE * tsr_tree_get_node(tree, node)->h);

    g_string_append_printf(list, "%s%u", list->len > 0 ? ", " : "", node + 1);
    if (tree->valuation != TSR_VALUED_BY_DEPTH)
        g_string_append_printf(list, "\u00a0(%s)", value);
}

char *tsr_search_dup_waiting(const TsrSearch *search, guint step, guint max)
{
    GString *list = g_string_new(NULL);
    guint n_left = tsr_search_get_step(search, step)->n_waiting;

    if (tsr_tree_count_made(search->tree, step) <= MAX_NODES_TO_LIST) {
        g_autoptr(GArray) nodes = tsr_search_list_waiting(search, step, max);

        for (guint i = 0; i < nodes->len; i++, n_left--)
            append_waiting(list, search, g_array_index(nodes, guint, i));
    }
    if (n_left > 0)
        g_string_append_printf(list, "%s…\u00a0+%u", list->len > 0 ? ", " : "", n_left);
    if (list->len == 0)
        g_string_append(list, TSR_NO_VALUE);
    return g_string_free(list, FALSE);
}

static void explain_root(const TsrSearch *search, guint root, GString *why)
{
    guint bound = tsr_tree_find_round(search->tree, root)->bound;

    if (search->method.strategy == TSR_IDA_STAR && root == 0)
        tsr_say(
            why,
            _("Each round looks only for solutions up to a certain length, called the bound. The first bound is the start’s estimate, %u, as no solution can be shorter."),
            bound);
    else if (search->method.strategy == TSR_IDA_STAR)
        tsr_say(
            why,
            _("That round found no solution, so the search starts again. The bound goes up to %u, the smallest f that was pruned."),
            bound);
    else if (root > 0)
        tsr_say(
            why,
            _("That round found no solution, so the search starts again. The limit goes up to %u."),
            bound);
    else if (search->method.strategy == TSR_ITERATIVE_DEEPENING)
        tsr_say(
            why, "%s",
            _("Each round is a depth-first search that goes no deeper than a limit. The first limit is 0."));
    else
        tsr_say(
            why, "%s",
            _("Each board is a node, and its children are the boards one move on. The frontier holds the nodes that wait their turn. At first that is only the start."));
}

static void explain_choice(const TsrSearch *search, guint step, GString *why)
{
    guint node = tsr_tree_get_present(search->tree, step);
    g_autofree char *sum = dup_sum(search, node);
    guint depth = tsr_tree_get_node(search->tree, node)->g;
    TsrValuation valuation = search->tree->valuation;

    if (TSR_STRATEGIES[search->method.strategy].is_depth_first) {
        tsr_say(why, _("Node %u goes next, at depth %u: no waiting node is deeper."), node + 1,
                depth);
        return;
    }
    if (valuation == TSR_VALUED_BY_DEPTH)
        tsr_say(
            why,
            _("Node %u goes next, at depth %u: it has waited longest, so no waiting node is nearer the start."),
            node + 1, depth);
    else if (valuation == TSR_VALUED_BY_H)
        /* Translators: here and below, %s is a value such as "h = 3". */
        tsr_say(why, _("Node %u goes next, with %s: no waiting node looks nearer the goal."),
                node + 1, sum);
    else
        tsr_say(why, _("Node %u goes next, with %s: no waiting node has a smaller f."), node + 1,
                sum);

    if (tsr_search_get_step(search, step)->is_tie && valuation == TSR_VALUED_BY_H)
        tsr_say(why, "%s", _("A tie goes to the node that has waited longest."));
    else if (tsr_search_get_step(search, step)->is_tie && valuation == TSR_VALUED_BY_F)
        tsr_say(why, "%s",
                _("A tie goes to the smaller h, and then to the node that has waited longest."));
}

static void explain_replacing(const TsrSearch *search, guint old, guint first_child, GString *why)
{
    const TsrTree *tree = search->tree;
    guint child = first_child;

    while (memcmp(tsr_tree_get_state(tree, child), tsr_tree_get_state(tree, old),
                  tree->n_words * sizeof(guint64)) != 0)
        child++;
    tsr_say(
        why,
        _("Node %u is the same board as node %u, but with g\u00a0=\u00a0%u in place of %u, so it replaces that node."),
        child + 1, old + 1, tsr_tree_get_node(tree, child)->g, tsr_tree_get_node(tree, old)->g);
}

static int explain_children(const TsrSearch *search, guint step, GString *why)
{
    const TsrSearchStep *now = tsr_search_get_step(search, step);
    guint number = tsr_tree_get_present(search->tree, step) + 1;
    guint first = tsr_tree_count_made(search->tree, step - 1);
    guint end = tsr_tree_count_made(search->tree, step);
    guint n_cut = 0;

    for (guint child = first; child < end; child++)
        n_cut += tsr_tree_get_fate(search->tree, child, step) == TSR_NODE_PRUNED ? 1 : 0;

    guint n_added = end - first - n_cut;
    if (n_added == 0)
        tsr_say(why, _("Node %u is not the goal, and it adds nothing to the frontier."), number);
    else
        tsr_say(why,
                ngettext("Node %u is not the goal, so %u child joins the frontier.",
                         "Node %u is not the goal, so %u children join the frontier.", n_added),
                number, n_added);
    if (n_cut > 0)
        tsr_say(why,
                ngettext("%u child is over the bound, and is pruned.",
                         "%u children are over the bound, and are pruned.", n_cut),
                n_cut);
    if (now->n_repeats > 0)
        tsr_say(why,
                ngettext("%u child has been seen before, and is left out.",
                         "%u children have been seen before, and are left out.", now->n_repeats),
                now->n_repeats);
    if (now->replaced == TSR_NO_NODE)
        return TSR_CODE_CHILDREN;
    for (guint old = 0; old < first; old++)
        if (tsr_tree_get_node(search->tree, old)->decided == step && old + 1 != number)
            explain_replacing(search, old, first, why);
    return TSR_CODE_REPLACE;
}

static int explain_expansion(const TsrSearch *search, guint step, GString *why)
{
    guint node = tsr_tree_get_present(search->tree, step);
    TsrNodeFate fate = tsr_tree_get_fate(search->tree, node, step);

    if (fate == TSR_NODE_EXPANDED)
        return explain_children(search, step, why);
    if (fate == TSR_NODE_PRUNED) {
        tsr_say(why, _("Node %u is not the goal, and it is at the limit, so it is pruned."),
                node + 1);
        return TSR_CODE_CUT_OFF;
    }
    tsr_say(why,
            ngettext("This is the goal, %d move from the start.",
                     "This is the goal, %d moves from the start.", (gulong)search->length),
            search->length);
    tsr_say(why, "%s", _(TSR_STRATEGIES[search->method.strategy].promise));
    return TSR_CODE_GOAL;
}

int tsr_search_explain(const TsrSearch *search, guint step, GString *why)
{
    if (search->reason != NULL && step + 1 == search->steps->len) {
        tsr_say(why, "%s", search->reason);
        return TSR_CODE_REPEAT;
    }
    switch (tsr_search_get_step(search, step)->kind) {
    case TSR_STEP_PLANT:
        explain_root(search, tsr_tree_get_present(search->tree, step), why);
        return TSR_CODE_PLANT;
    case TSR_STEP_CHOOSE:
        explain_choice(search, step, why);
        return TSR_CODE_TAKE;
    case TSR_STEP_EXPAND:
        return explain_expansion(search, step, why);
    default:
        if (search->method.strategy == TSR_DEPTH_FIRST)
            tsr_say(
                why,
                _("No node is waiting, so there is no solution within the limit of %u. There may be a longer one."),
                search->method.limit);
        else
            tsr_say(
                why, "%s",
                _("No node is waiting. Every state within reach has been tried, so there is no solution."));
        return TSR_CODE_REPEAT;
    }
}
