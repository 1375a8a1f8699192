/*
 * This is Reingold and Tilford's method. Subtrees are laid out first, and then pushed together
 * until their outlines are one column apart in some row. Each parent is centred over its children.
 */
#include "tsr-tree-layout.h"

/* A round has at least this share of the width, so that a small one can be told from the next. */
#define MIN_ROUND_SHARE 0.03

/* A node on an outline, and its x. */
typedef struct {
    guint node;
    double x;
} Point;

enum { LEFT, RIGHT };

typedef struct {
    guint first_child;
    guint next_sibling;
    Point below[2]; /* where each outline goes on in the next row, relative to this node */
} Links;

static Point step_down(const Links *links, Point point, int side)
{
    Point below = links[point.node].below[side];
    return (Point){below.node, point.x + below.x};
}

static gboolean goes_on(const Links *links, Point point, int side)
{
    return links[point.node].below[side].node != TSR_NO_NODE;
}

/* Makes the outline that ends at `end` go on at `next`. */
static void thread(Links *links, Point end, int side, Point next)
{
    links[end.node].below[side] = (Point){next.node, next.x - end.x};
}

/* Puts a subtree right of its elder siblings, which run from `first` to `last`. Returns its x. */
static double push_against(Links *links, Point first, Point last, guint child)
{
    Point own[2] = {{child, 0}, {child, 0}};
    double x = last.x + 1;

    while (goes_on(links, last, RIGHT) && goes_on(links, own[LEFT], LEFT)) {
        first = step_down(links, first, LEFT);
        last = step_down(links, last, RIGHT);
        own[LEFT] = step_down(links, own[LEFT], LEFT);
        own[RIGHT] = step_down(links, own[RIGHT], RIGHT);
        x = MAX(x, last.x + 1 - own[LEFT].x);
    }
    own[LEFT].x += x;
    own[RIGHT].x += x;

    /* Below the shallower of the two, the deeper is the outline on both sides. */
    if (goes_on(links, last, RIGHT))
        thread(links, own[RIGHT], RIGHT, step_down(links, last, RIGHT));
    else if (goes_on(links, own[LEFT], LEFT))
        thread(links, first, LEFT, step_down(links, own[LEFT], LEFT));
    return x;
}

/* Gives each child its x relative to the parent. */
static void place_children(Links *links, guint parent, double *x)
{
    Point first = {links[parent].first_child, 0};
    Point last = first;

    if (first.node == TSR_NO_NODE)
        return;
    for (guint child = links[first.node].next_sibling; child != TSR_NO_NODE;
         child = links[child].next_sibling) {
        x[child] = push_against(links, first, last, child);
        last = (Point){child, x[child]};
    }
    for (guint child = first.node; child != TSR_NO_NODE; child = links[child].next_sibling)
        x[child] -= last.x / 2;
    links[parent].below[LEFT] = (Point){first.node, x[first.node]};
    links[parent].below[RIGHT] = (Point){last.node, x[last.node]};
}

/* Returns each node's x relative to its root. Children come after parents, so this needs no stack.
 */
static double *place_under_roots(const TsrTree *tree, guint n_nodes)
{
    g_autofree Links *links = g_new(Links, n_nodes);
    double *x = g_new0(double, n_nodes);

    for (guint node = 0; node < n_nodes; node++)
        links[node] = (Links){TSR_NO_NODE, TSR_NO_NODE, {{TSR_NO_NODE}, {TSR_NO_NODE}}};
    for (guint node = n_nodes; node-- > 0;) {
        guint parent = tsr_tree_get_node(tree, node)->parent;

        place_children(links, node, x);
        if (parent != TSR_NO_NODE) {
            links[node].next_sibling = links[parent].first_child;
            links[parent].first_child = node;
        }
    }
    for (guint node = 0; node < n_nodes; node++)
        if (tsr_tree_get_node(tree, node)->parent != TSR_NO_NODE)
            x[node] += x[tsr_tree_get_node(tree, node)->parent];
    return x;
}

/* Moves the rounds side by side, each at least `min_width` wide. Returns their whole width. */
static double line_up_rounds(const TsrTree *tree, guint n_nodes, double *x, double min_width)
{
    double width = 0;

    for (guint root = 0, end = 1; root < n_nodes; root = end++) {
        double left = x[root];
        double right = x[root];

        for (; end < n_nodes && tsr_tree_get_node(tree, end)->g > 0; end++) {
            left = MIN(left, x[end]);
            right = MAX(right, x[end]);
        }

        double own = MAX(right - left + 1, min_width);
        for (guint node = root; node < end; node++)
            x[node] += width + (own - left - right) / 2;
        width += own;
    }
    return width;
}

TsrTreeLayout *tsr_tree_layout_new(const TsrTree *tree, guint n_nodes)
{
    double *x = place_under_roots(tree, n_nodes);
    double tight = line_up_rounds(tree, n_nodes, x, 0);

    return tsr_tree_layout_new_at(
        tree, n_nodes, x,
        line_up_rounds(tree, n_nodes, x, MIN(MIN_ROUND_SHARE, 1.0 / tree->rounds->len) * tight));
}

static int compare_places(gconstpointer a, gconstpointer b, gpointer places)
{
    const double *x = places;
    double difference = x[*(const guint *)a] - x[*(const guint *)b];

    return difference < 0 ? -1 : difference > 0 ? 1 : 0;
}

static void sort_into_rows(TsrTreeLayout *layout, const TsrTree *tree, guint n_nodes)
{
    layout->order = g_new(guint, n_nodes);
    layout->row_starts = g_new0(guint, layout->n_rows + 1);
    for (guint node = 0; node < n_nodes; node++)
        layout->row_starts[tsr_tree_get_node(tree, node)->g]++;
    for (guint row = 1; row <= layout->n_rows; row++)
        layout->row_starts[row] += layout->row_starts[row - 1];
    for (guint node = n_nodes; node-- > 0;)
        layout->order[--layout->row_starts[tsr_tree_get_node(tree, node)->g]] = node;
    for (guint row = 0; row < layout->n_rows; row++)
        g_qsort_with_data(layout->order + layout->row_starts[row],
                          (int)(layout->row_starts[row + 1] - layout->row_starts[row]),
                          sizeof(guint), compare_places, layout->x);
}

static void copy_entries(TsrTreeLayout *layout, const TsrTree *tree, guint n_nodes)
{
    layout->entries = g_new(TsrRowEntry, n_nodes);
    for (guint i = 0; i < n_nodes; i++) {
        const TsrNode *node = tsr_tree_get_node(tree, layout->order[i]);

        layout->entries[i] = (TsrRowEntry){layout->x[layout->order[i]], node->decided, node->fate};
    }
}

TsrTreeLayout *tsr_tree_layout_new_at(const TsrTree *tree, guint n_nodes, double *x, double width)
{
    TsrTreeLayout *layout = g_new(TsrTreeLayout, 1);
    double room = G_MAXUINT;

    *layout = (TsrTreeLayout){width, x, 1};
    for (guint node = 0; node < n_nodes; node++)
        layout->n_rows = MAX(layout->n_rows, tsr_tree_get_node(tree, node)->g + 1);
    sort_into_rows(layout, tree, n_nodes);
    copy_entries(layout, tree, n_nodes);
    layout->room = g_new(double, layout->n_rows);
    for (guint row = 0; row < layout->n_rows; row++) {
        for (guint i = layout->row_starts[row] + 1; i < layout->row_starts[row + 1]; i++)
            room = MIN(room, x[layout->order[i]] - x[layout->order[i - 1]]);
        layout->room[row] = room;
    }
    return layout;
}

void tsr_tree_layout_free(TsrTreeLayout *layout)
{
    g_free(layout->x);
    g_free(layout->order);
    g_free(layout->entries);
    g_free(layout->row_starts);
    g_free(layout->room);
    g_free(layout);
}

guint tsr_tree_layout_find(const TsrTreeLayout *layout, guint row, double x)
{
    guint low = layout->row_starts[row];
    guint high = layout->row_starts[row + 1];

    while (low < high) {
        guint middle = (low + high) / 2;

        if (layout->x[layout->order[middle]] < x)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
