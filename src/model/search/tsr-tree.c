#include "tsr-tree.h"

TsrTree *tsr_tree_new(guint n_words)
{
    TsrTree tree = {.nodes = g_array_new(FALSE, FALSE, sizeof(TsrNode)),
                    .states = g_array_sized_new(FALSE, FALSE, sizeof(guint64), 1),
                    .n_words = n_words,
                    .rounds = g_array_new(FALSE, FALSE, sizeof(TsrTreeRound)),
                    .present = g_array_new(FALSE, FALSE, sizeof(guint32)),
                    .weight = TSR_WEIGHT_ONE};

    return g_memdup2(&tree, sizeof tree);
}

void tsr_tree_free(TsrTree *tree)
{
    g_array_unref(tree->nodes);
    g_array_unref(tree->states);
    g_array_unref(tree->rounds);
    g_array_unref(tree->present);
    g_clear_pointer(&tree->stated_f, g_array_unref);
    g_free(tree);
}

static guint add_node(TsrTree *tree, guint parent, guint g, const guint64 *state)
{
    TsrNode node = {parent, tree->present->len, G_MAXUINT32, g};

    g_array_append_val(tree->nodes, node);
    g_array_append_vals(tree->states, state, tree->n_words);
    return tree->nodes->len - 1;
}

guint tsr_tree_add_root(TsrTree *tree, const guint64 *state, guint bound)
{
    TsrTreeRound round = {tree->nodes->len, bound};

    g_array_append_val(tree->rounds, round);
    return add_node(tree, TSR_NO_NODE, 0, state);
}

guint tsr_tree_add_child(TsrTree *tree, guint parent, const guint64 *state)
{
    return add_node(tree, parent, tsr_tree_get_node(tree, parent)->g + 1, state);
}

void tsr_tree_decide(TsrTree *tree, guint node, TsrNodeFate fate)
{
    tsr_tree_get_node(tree, node)->fate = (guint8)fate;
    tsr_tree_get_node(tree, node)->decided = tree->present->len;
}

void tsr_tree_end_step(TsrTree *tree, guint present)
{
    g_array_append_val(tree->present, present);
}

guint tsr_tree_count_made(const TsrTree *tree, guint step)
{
    guint low = 0;
    guint high = tree->nodes->len;

    while (low < high) {
        guint middle = (low + high) / 2;

        if (tsr_tree_get_node(tree, middle)->made <= step)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

guint tsr_tree_get_present(const TsrTree *tree, guint step)
{
    return g_array_index(tree->present, guint32, step);
}

const TsrTreeRound *tsr_tree_find_round(const TsrTree *tree, guint node)
{
    const TsrTreeRound *round = &g_array_index(tree->rounds, TsrTreeRound, tree->rounds->len - 1);

    while (round->root > node)
        round--;
    return round;
}

guint tsr_tree_get_f(const TsrTree *tree, guint node)
{
    if (tree->stated_f != NULL && node < tree->stated_f->len)
        return TSR_WEIGHT_ONE * g_array_index(tree->stated_f, guint, node);
    return TSR_WEIGHT_ONE * tsr_tree_get_node(tree, node)->g +
           tree->weight * tsr_tree_get_node(tree, node)->h;
}

char *tsr_tenths_dup_text(guint tenths)
{
    return tenths % 10 == 0 ? g_strdup_printf("%u", tenths / 10)
                            : g_strdup_printf("%u.%u", tenths / 10, tenths % 10);
}

TsrTreeMoment tsr_tree_get_moment(const TsrTree *tree, guint step)
{
    step = MIN(step, tree->present->len - 1);
    return (TsrTreeMoment){step,
                           tsr_tree_count_made(tree, step),
                           tsr_tree_get_present(tree, step),
                           .first_undecided = TSR_NO_NODE,
                           .first_unknown = TSR_NO_NODE,
                           .first_without_f = TSR_NO_NODE,
                           .asked = TSR_NO_NODE};
}

gboolean tsr_tree_hides_h(const TsrTree *tree, const TsrTreeMoment *moment, guint node)
{
    return node >= moment->first_unknown &&
           tsr_tree_get_seeming_fate(tree, moment, node) == TSR_NODE_WAITING;
}
