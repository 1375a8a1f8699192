/*
 * Where nodes are too close to tell apart, neighbours are merged: edges into bands, and nodes into
 * bars. So the shapes that are drawn depend on the size of the canvas, and not on that of the tree.
 */
#include "tsr-tree-art.h"

#include <math.h>

/* In ems. */
#define MERGING_GAP 0.3
#define EDGE_WIDTH 0.08
#define MIN_ROW_PITCH 0.25

/* In a larger tree whose rows are close, only the long edges are drawn. */
enum { FEW_NODES = 2000 };

static double column_of(const TsrTreeBrush *brush, guint node)
{
    return tsr_tree_brush_find_column(brush, node);
}

static guint parent_of(const TsrTreeBrush *brush, guint node)
{
    return tsr_tree_get_node(brush->pane->tree, node)->parent;
}

/* Some columns, from one to another. */
typedef struct {
    double left;
    double right;
} Stretch;

/* Edges never cross, so those that show are the ones of a run of children: this widens the span. */
static void find_children(const TsrTreeBrush *brush, guint row, guint *first, guint *end)
{
    const TsrTreeLayout *layout = brush->pane->layout;
    double left = (brush->clip.x - brush->origin.x) / brush->pitch.x;
    double right = left + brush->clip.width / brush->pitch.x;

    tsr_tree_brush_find_span(brush, row, first, end);
    while (*first > layout->row_starts[row] &&
           column_of(brush, parent_of(brush, layout->order[*first - 1])) >= left)
        --*first;
    while (*end < layout->row_starts[row + 1] &&
           column_of(brush, parent_of(brush, layout->order[*end])) <= right)
        ++*end;
}

static void draw_band(const TsrTreeBrush *brush, guint row, Stretch parents, Stretch children)
{
    TsrXY corners[] = {{parents.left, row - 1},
                       {parents.right, row - 1},
                       {children.right, row},
                       {children.left, row}};
    double width =
        (MAX(parents.right - parents.left, children.right - children.left)) * brush->pitch.x;
    double flatness = fabs(parents.left - children.left) * brush->pitch.x / brush->pitch.y;

    if (brush->pitch.y < 2 * MERGING_GAP * brush->em && brush->pane->tree->nodes->len > FEW_NODES &&
        flatness * brush->pitch.y < brush->em)
        return;
    if (width < MERGING_GAP * brush->em || flatness > width / (EDGE_WIDTH * brush->em)) {
        tsr_tree_brush_draw_edge(brush, (TsrXY){(parents.left + parents.right) / 2, row - 1},
                                 (TsrXY){(children.left + children.right) / 2, row}, EDGE_WIDTH,
                                 TSR_COLOUR_FAINT_INK);
        return;
    }
    for (guint i = 0; i < G_N_ELEMENTS(corners); i++) {
        corners[i] = tsr_tree_brush_place(brush, corners[i]);
        corners[i].x += (i == 0 || i == 3 ? -EDGE_WIDTH : EDGE_WIDTH) * brush->em / 2;
    }
    tsr_canvas_fill(brush->canvas, corners, G_N_ELEMENTS(corners), TSR_COLOUR_SILHOUETTE);
    if (brush->on_paper)
        tsr_canvas_outline(brush->canvas, corners, G_N_ELEMENTS(corners),
                           EDGE_WIDTH * brush->em / 2, TSR_COLOUR_GRID);
}

/* The edges from some neighbouring parents to their children. */
typedef struct {
    Stretch parents;
    Stretch children;
} Band;

/* Widens the band as far as a node's edge, if that has been made and is near enough. */
static gboolean widen_band(const TsrTreeBrush *brush, Band *band, guint node)
{
    double gap = MERGING_GAP * brush->em / brush->pitch.x;

    if (node >= brush->moment.n_nodes)
        return FALSE;

    double x = column_of(brush, node);
    double parent = column_of(brush, parent_of(brush, node));

    if (x - band->children.right >= gap || parent - band->parents.right >= 2 * gap)
        return FALSE;
    band->parents.right = parent;
    band->children.right = x;
    return TRUE;
}

/*
 * Widens a band that ends at the place `last` in the layout's order, and returns its new last. One
 * that reaches an edge takes in all before it, so the search gallops: it doubles each leap that
 * succeeds, and halves each that fails.
 */
static guint widen_band_fully(const TsrTreeBrush *brush, Band *band, guint last, guint end)
{
    const guint *order = brush->pane->layout->order;

    for (guint leap = 1; leap > 0 && last + 1 < end;) {
        if (order[last + 1] >= brush->moment.n_nodes) {
            last++; /* a node that is not yet made does not end a band */
        } else if (last + leap < end && widen_band(brush, band, order[last + leap])) {
            last += leap;
            leap *= 2;
        } else {
            leap /= 2;
        }
    }
    return last;
}

static void draw_edges(const TsrTreeBrush *brush, guint row)
{
    guint i = 0;
    guint end = 0;

    for (find_children(brush, row, &i, &end); i < end; i++) {
        guint node = brush->pane->layout->order[i];

        if (node >= brush->moment.n_nodes)
            continue;

        double x = column_of(brush, node);
        double parent = column_of(brush, parent_of(brush, node));
        Band band = {{parent, parent}, {x, x}};

        i = widen_band_fully(brush, &band, i, end);
        draw_band(brush, row, band.parents, band.children);
    }
}

/* On a screen they are one shape, which is quicker. On paper each is kept thick enough to copy. */
static void fill_rectangles(const TsrTreeBrush *brush, const GArray *rects, TsrColour colour)
{
    g_autofree TsrXY *corners = g_new(TsrXY, 4 * (gsize)rects->len);
    g_autofree guint *sizes = g_new(guint, rects->len);

    for (gsize i = 0; i < rects->len; i++) {
        TsrRect rect = g_array_index(rects, TsrRect, i);
        TsrXY far = tsr_rect_far_corner(rect);

        if (brush->on_paper)
            tsr_canvas_rectangle(brush->canvas, rect, colour);
        corners[4 * i] = (TsrXY){rect.x, rect.y};
        corners[4 * i + 1] = (TsrXY){far.x, rect.y};
        corners[4 * i + 2] = far;
        corners[4 * i + 3] = (TsrXY){rect.x, far.y};
        sizes[i] = 4;
    }
    if (!brush->on_paper && rects->len > 0)
        tsr_canvas_polygon(brush->canvas, (TsrPolygon){corners, sizes, rects->len}, colour);
}

/* Each fate has a lane of its own, so that all show where they are mixed. */
static void draw_bars(const TsrTreeBrush *brush, guint row, TsrNodeFate fate, const GArray *bars)
{
    static const double LANES[] = {
        [TSR_NODE_WAITING] = 1, [TSR_NODE_PRUNED] = 2, [TSR_NODE_GOAL] = 1};
    double size = CLAMP(brush->pitch.y / 3, MIN_ROW_PITCH * brush->em, MERGING_GAP * brush->em);
    double lane = MIN(size, brush->pitch.y / 4);
    g_autoptr(GArray) bodies = g_array_new(FALSE, FALSE, sizeof(TsrRect));
    g_autoptr(GArray) hollows = g_array_new(FALSE, FALSE, sizeof(TsrRect));

    for (guint i = 0; i < bars->len; i++) {
        Stretch bar = g_array_index(bars, Stretch, i);
        TsrXY at = tsr_tree_brush_place(brush, (TsrXY){(bar.left + bar.right) / 2, row});
        TsrRect rect = tsr_rect_centred((TsrXY){at.x, at.y + LANES[fate] * lane},
                                        (bar.right - bar.left) * brush->pitch.x + 0.7 * size,
                                        fate == TSR_NODE_PRUNED ? size / 2 : size);
        TsrRect hollow = tsr_rect_inset(rect, size / 3);

        g_array_append_val(bodies, rect);
        if (fate == TSR_NODE_WAITING && rect.width > 2 * size)
            g_array_append_val(hollows, hollow);
    }
    fill_rectangles(brush, bodies, tsr_node_art_get_colour(fate));
    fill_rectangles(brush, hollows, TSR_COLOUR_PANEL);
}

/* The loop may pass over half a million nodes, so it reads copies that can stay in registers. */
static void draw_crowd(const TsrTreeBrush *brush, guint row, guint first, guint end)
{
    const TsrTreeLayout layout = *brush->pane->layout;
    const TsrTreeMoment moment = brush->moment;
    double gap = MERGING_GAP * brush->em / brush->pitch.x;
    GArray *bars[TSR_N_FATES];
    Stretch *last[TSR_N_FATES] = {NULL};

    for (TsrNodeFate fate = 0; fate < TSR_N_FATES; fate++)
        bars[fate] = g_array_new(FALSE, FALSE, sizeof(Stretch));
    for (guint i = first; i < end; i++) {
        guint node = layout.order[i];
        const TsrRowEntry *entry = &layout.entries[i];

        if (node >= moment.n_nodes)
            continue;

        double x = brush->keeps_path ? column_of(brush, node) : entry->x;
        TsrNodeFate fate =
            tsr_tree_moment_get_seeming_fate(&moment, node, entry->fate, entry->decided);

        if (last[fate] == NULL || x - last[fate]->right >= gap) {
            g_array_append_vals(bars[fate], &(Stretch){x, x}, 1);
            last[fate] = &g_array_index(bars[fate], Stretch, bars[fate]->len - 1);
        }
        last[fate]->right = x;
    }
    for (TsrNodeFate fate = 0; fate < TSR_N_FATES; fate++) {
        draw_bars(brush, row, fate, bars[fate]);
        g_array_unref(bars[fate]);
    }
}

static void draw_nodes(const TsrTreeBrush *brush, guint row)
{
    TsrNodeStyle style = tsr_tree_brush_get_style(brush, row);
    guint first = 0;
    guint end = 0;

    tsr_tree_brush_find_span(brush, row, &first, &end);
    if (style.form == TSR_FORM_CROWD) {
        draw_crowd(brush, row, first, end);
        return;
    }
    for (guint i = first; i < end; i++) {
        guint node = brush->pane->layout->order[i];

        if (node < brush->moment.n_nodes)
            tsr_tree_brush_draw_node(
                brush, &style, node,
                tsr_tree_brush_place(brush, (TsrXY){column_of(brush, node), row}));
    }
}

static void draw_ancestors(const TsrTreeBrush *brush)
{
    for (guint node = brush->moment.present; node != TSR_NO_NODE; node = parent_of(brush, node)) {
        guint row = tsr_tree_get_node(brush->pane->tree, node)->g;
        TsrNodeStyle style = tsr_tree_brush_get_style(brush, row);

        style.words = TSR_WORDS_NONE;
        tsr_tree_brush_draw_node(brush, &style, node,
                                 tsr_tree_brush_place(brush, (TsrXY){column_of(brush, node), row}));
    }
}

/* Of rows that are too close to tell apart, only some are drawn. */
void tsr_tree_art_draw(const TsrTreeBrush *brush)
{
    guint stride = brush->pane->tree->nodes->len > FEW_NODES
                       ? (guint)ceil(MIN_ROW_PITCH * brush->em / brush->pitch.y)
                       : 1;
    guint first = 0;
    guint end = 0;

    tsr_tree_brush_find_rows(brush, &first, &end);
    for (guint row = first + 1; row < end; row++)
        draw_edges(brush, row);
    if (!brush->is_blank)
        tsr_tree_brush_draw_path(brush, brush->moment.present, TSR_PATH_EMS, TSR_COLOUR_NOTICE);
    for (guint row = first - first % stride; row < end; row += stride)
        draw_nodes(brush, row);
    if (brush->keeps_path)
        draw_ancestors(brush);
}
