#include "tsr-log-tree.h"

#include "base/tsr-i18n.h"

static TsrNodeFate fate_of(const TsrTry *entry)
{
    if (entry->type == TSR_TRY_SOLVED || (entry->type == TSR_TRY_ROUND && entry->bound == 0))
        return TSR_NODE_GOAL;
    return entry->type == TSR_TRY_ROUND || entry->type == TSR_TRY_DEEPER ? TSR_NODE_EXPANDED
                                                                         : TSR_NODE_PRUNED;
}

static guint add_try(TsrTree *tree, const TsrTry *entry, TsrProblem *problem)
{
    guint node = 0;

    if (entry->type == TSR_TRY_ROUND) {
        node =
            tsr_tree_add_root(tree, problem != NULL ? problem->start : NULL, (guint)entry->budget);
    } else {
        guint parent = tsr_tree_get_present(tree, (guint)entry->parent);

        node = tsr_tree_add_child(
            tree, parent,
            problem != NULL
                ? tsr_track_problem_move(problem, tsr_tree_get_state(tree, parent), entry->move)
                : NULL);
    }
    tsr_tree_get_node(tree, node)->h = (guint16)MIN(entry->bound, G_MAXUINT16);
    tsr_tree_decide(tree, node, fate_of(entry));
    return node;
}

TsrTree *tsr_track_log_dup_tree(const TsrTrackLog *log, TsrProblem *problem)
{
    TsrTree *tree = tsr_tree_new(problem != NULL ? problem->n_words : 0);

    tree->valuation = TSR_VALUED_BY_F;
    tree->bound_name = _("Budget");
    for (guint i = 0; i < log->entries->len; i++) {
        const TsrTry *entry = tsr_track_log_get(log, i);

        /* After the tries that were not kept, the winning line sets out from the root. */
        tsr_tree_end_step(tree, entry->type == TSR_TRY_SKIPPED
                                    ? tsr_tree_find_round(tree, TSR_NO_NODE)->root
                                    : add_try(tree, entry, problem));
    }
    tsr_tree_end_step(tree, tree->nodes->len - 1);
    return tree;
}
