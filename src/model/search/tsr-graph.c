#include "tsr-graph.h"

#include "base/tsr-i18n.h"

guint tsr_graph_find(const TsrGraph *graph, const guint64 *state)
{
    g_autoptr(GBytes) key = g_bytes_new_static(state, graph->tree->n_words * sizeof *state);

    return GPOINTER_TO_UINT(g_hash_table_lookup(graph->numbers, key)) - 1;
}

static void add_vertex(TsrGraph *graph, guint parent, const guint64 *state)
{
    guint vertex = parent == TSR_NO_NODE ? tsr_tree_add_root(graph->tree, state, 0)
                                         : tsr_tree_add_child(graph->tree, parent, state);

    g_hash_table_insert(graph->numbers, g_bytes_new(state, graph->tree->n_words * sizeof *state),
                        GUINT_TO_POINTER(vertex + 1));
}

static gboolean is_from(gpointer state, gpointer number, gpointer first)
{
    return GPOINTER_TO_UINT(number) > GPOINTER_TO_UINT(first);
}

/* Adds all the vertices one move beyond those from `first` on, or none if they are too many. */
static gboolean add_layer(TsrGraph *graph, TsrProblem *problem, guint first)
{
    TsrTree *tree = graph->tree;
    guint end = tree->nodes->len;

    for (guint vertex = first; vertex < end && tree->nodes->len <= TSR_GRAPH_MAX_VERTICES;
         vertex++) {
        g_autoptr(GArray) states =
            tsr_problem_list_neighbours(problem, tsr_tree_get_state(tree, vertex));

        for (guint i = 0; i < states->len; i += tree->n_words)
            if (tsr_graph_find(graph, &g_array_index(states, guint64, i)) == TSR_NO_NODE)
                add_vertex(graph, vertex, &g_array_index(states, guint64, i));
    }
    if (tree->nodes->len <= TSR_GRAPH_MAX_VERTICES)
        return TRUE;
    g_array_set_size(tree->nodes, end);
    g_array_set_size(tree->states, end * tree->n_words);
    g_hash_table_foreach_remove(graph->numbers, is_from, GUINT_TO_POINTER(end));
    return FALSE;
}

/* `joined` holds the pairs of vertices that have an edge already. */
static void add_edges(TsrGraph *graph, TsrProblem *problem, guint from, GHashTable *joined)
{
    g_autoptr(GArray) states =
        tsr_problem_list_neighbours(problem, tsr_tree_get_state(graph->tree, from));

    for (guint i = 0; i < states->len; i += graph->tree->n_words) {
        guint to = tsr_graph_find(graph, &g_array_index(states, guint64, i));
        TsrGraphEdge edge = {MIN(from, to), MAX(from, to)};

        if (to != TSR_NO_NODE &&
            g_hash_table_add(joined,
                             GUINT_TO_POINTER(edge.from * TSR_GRAPH_MAX_VERTICES + edge.to)))
            g_array_append_val(graph->edges, edge);
    }
}

TsrGraph *tsr_graph_new(TsrProblem *problem)
{
    TsrTree *tree = tsr_tree_new(problem->n_words);
    TsrGraph graph = {
        tree, g_array_new(FALSE, FALSE, sizeof(TsrGraphEdge)), TSR_NO_NODE, TRUE,
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL)};
    g_autoptr(GHashTable) joined = g_hash_table_new(NULL, NULL);

    add_vertex(&graph, TSR_NO_NODE, problem->start);
    for (guint first = 0; graph.is_whole && first < tree->nodes->len;) {
        guint end = tree->nodes->len;

        graph.is_whole = add_layer(&graph, problem, first);
        first = end;
    }
    for (guint vertex = 0; vertex < tree->nodes->len; vertex++) {
        add_edges(&graph, problem, vertex, joined);
        if (tsr_problem_is_goal(problem, tsr_tree_get_state(tree, vertex))) {
            tsr_tree_decide(tree, vertex, TSR_NODE_GOAL);
            graph.nearest_goal = MIN(graph.nearest_goal, vertex);
        }
    }
    return g_memdup2(&graph, sizeof graph);
}

void tsr_graph_free(TsrGraph *graph)
{
    tsr_tree_free(graph->tree);
    g_array_unref(graph->edges);
    g_hash_table_unref(graph->numbers);
    g_free(graph);
}

char *tsr_graph_dup_summary(const TsrGraph *graph)
{
    guint n = graph->tree->nodes->len;

    if (graph->is_whole)
        return g_strdup_printf(
            ngettext("The whole graph has %u state.", "The whole graph has %u states.", n), n);
    return g_strdup_printf(_("The graph is too large to draw whole. States up to distance %u: %u."),
                           tsr_tree_get_node(graph->tree, n - 1)->g, n);
}
