#include "tsr-sphinx-tree.h"

TsrTree *tsr_sphinx_log_dup_tree(const TsrSphinxLog *log)
{
    TsrTree *tree = tsr_tree_new(0);

    tsr_tree_add_root(tree, NULL, 0);
    for (guint i = 0; i < log->entries->len; i++) {
        const TsrSphinxEntry *entry = &g_array_index(log->entries, TsrSphinxEntry, i);
        guint present = entry->node;

        if (entry->act == TSR_ACT_TRY && entry->fit == TSR_FIT)
            present = tsr_tree_add_child(tree, entry->node, NULL);
        else if (entry->act == TSR_ACT_SOLVED)
            tsr_tree_decide(tree, present, TSR_NODE_GOAL);
        else if (entry->act == TSR_ACT_CORNER)
            tsr_tree_decide(tree, present,
                            tsr_sphinx_log_get_node(log, present)->n_fitting > 0 ? TSR_NODE_EXPANDED
                                                                                 : TSR_NODE_PRUNED);
        tsr_tree_end_step(tree, present);
    }
    return tree;
}
