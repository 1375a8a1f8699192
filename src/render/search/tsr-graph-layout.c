/* Each row is centred, so the outline shows how many states there are at each distance. */
#include "tsr-graph-layout.h"

#include <math.h>

enum { N_SWEEPS = 30 };

/* Keeps the order of each row, and spaces it evenly. A short row is spread out a little. */
static TsrTreeLayout *space_out(const TsrTree *tree, const TsrTreeLayout *rough)
{
    double *x = g_new(double, tree->nodes->len);
    guint widest = 1;

    for (guint row = 0; row < rough->n_rows; row++)
        widest = MAX(widest, rough->row_starts[row + 1] - rough->row_starts[row]);
    for (guint row = 0; row < rough->n_rows; row++) {
        guint n = rough->row_starts[row + 1] - rough->row_starts[row];
        double gap = sqrt((double)widest / n);

        for (guint i = 0; i < n; i++)
            x[rough->order[rough->row_starts[row] + i]] = widest / 2.0 + (i - (n - 1) / 2.0) * gap;
    }
    return tsr_tree_layout_new_at(tree, tree->nodes->len, x, widest);
}

/* Edges get shorter, and cross less, if each vertex goes to the mean of its neighbours and itself.
 */
static TsrTreeLayout *sweep(const TsrGraph *graph, const TsrTreeLayout *before)
{
    guint n = graph->tree->nodes->len;
    double *x = g_memdup2(before->x, n * sizeof *x);
    g_autofree guint *degrees = g_new0(guint, n);

    for (guint i = 0; i < graph->edges->len; i++) {
        TsrGraphEdge edge = g_array_index(graph->edges, TsrGraphEdge, i);

        x[edge.from] += before->x[edge.to];
        x[edge.to] += before->x[edge.from];
        degrees[edge.from]++;
        degrees[edge.to]++;
    }
    for (guint vertex = 0; vertex < n; vertex++)
        x[vertex] /= degrees[vertex] + 1;

    g_autoptr(TsrTreeLayout) rough = tsr_tree_layout_new_at(graph->tree, n, x, before->width);
    return space_out(graph->tree, rough);
}

TsrTreeLayout *tsr_graph_layout_new(const TsrGraph *graph)
{
    g_autoptr(TsrTreeLayout) tidy = tsr_tree_layout_new(graph->tree, graph->tree->nodes->len);
    TsrTreeLayout *layout = space_out(graph->tree, tidy);

    for (int i = 0; i < N_SWEEPS; i++) {
        g_autoptr(TsrTreeLayout) before = layout;

        layout = sweep(graph, before);
    }
    return layout;
}
