#include "tsr-tree-pane.h"

#include "tsr-graph-layout.h"

#include <math.h>

static TsrTreePane *pane_new(TsrTreePane pane)
{
    pane.fates =
        1U << TSR_NODE_WAITING | 1U << TSR_NODE_GOAL; /* or the key would tell how it ends */
    for (guint node = 0; node < pane.tree->nodes->len; node++)
        pane.fates |= 1U << tsr_tree_get_node(pane.tree, node)->fate;
    return g_memdup2(&pane, sizeof pane);
}

TsrTreePane *tsr_tree_pane_new(const TsrTree *tree, guint n_nodes, TsrStateArt art,
                               const char *title)
{
    return pane_new(
        (TsrTreePane){tree, NULL, art, g_strdup(title), tsr_tree_layout_new(tree, n_nodes)});
}

TsrTreePane *tsr_tree_pane_new_on_graph(const TsrTree *tree, const TsrGraph *graph, TsrStateArt art,
                                        const char *title)
{
    guint *vertices = g_new(guint, tree->nodes->len);

    for (guint node = 0; node < tree->nodes->len; node++)
        vertices[node] = tsr_graph_find(graph, tsr_tree_get_state(tree, node));
    return pane_new(
        (TsrTreePane){tree, graph, art, g_strdup(title), tsr_graph_layout_new(graph), vertices});
}

void tsr_tree_pane_free(TsrTreePane *pane)
{
    tsr_tree_layout_free(pane->layout);
    g_free(pane->vertices);
    g_free(pane->title);
    g_free(pane);
}

gboolean tsr_tree_pane_locate(const TsrTreePane *pane, guint node, TsrXY *place)
{
    guint index = pane->graph != NULL ? pane->vertices[node] : node;

    if (index == TSR_NO_NODE)
        return FALSE;
    *place =
        (TsrXY){pane->layout->x[index],
                tsr_tree_get_node(pane->graph != NULL ? pane->graph->tree : pane->tree, index)->g};
    return TRUE;
}

guint *tsr_tree_pane_list_visitors(const TsrTreePane *pane, const TsrTreeMoment *moment)
{
    guint *visitors = g_new(guint, pane->graph->tree->nodes->len);

    for (guint vertex = 0; vertex < pane->graph->tree->nodes->len; vertex++)
        visitors[vertex] = TSR_NO_NODE;
    for (guint node = tsr_tree_find_round(pane->tree, moment->present)->root;
         node < moment->n_nodes; node++)
        if (pane->vertices[node] != TSR_NO_NODE)
            visitors[pane->vertices[node]] = node;
    return visitors;
}

guint tsr_tree_pane_find(const TsrTreePane *pane, const TsrTreeMoment *moment, TsrXY place,
                         double reach)
{
    const TsrTreeLayout *layout = pane->layout;
    double row = round(place.y);
    guint found = TSR_NO_NODE;

    if (row < 0 || row >= layout->n_rows)
        return TSR_NO_NODE;

    g_autofree guint *visitors =
        pane->graph != NULL ? tsr_tree_pane_list_visitors(pane, moment) : NULL;
    guint end = tsr_tree_layout_find(layout, (guint)row, place.x + reach);

    for (guint i = tsr_tree_layout_find(layout, (guint)row, place.x - reach); i < end; i++) {
        guint node = visitors != NULL ? visitors[layout->order[i]] : layout->order[i];
        double distance = fabs(layout->x[layout->order[i]] - place.x);

        if (node < moment->n_nodes && distance <= reach) {
            found = node;
            reach = distance;
        }
    }
    return found;
}
