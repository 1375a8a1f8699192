#include "tsr-graph-art.h"

/* In ems. */
#define EDGE_WIDTH 0.06
#define TAKEN_WIDTH 0.13

static TsrXY place_of(const TsrTreeBrush *brush, guint vertex)
{
    return (TsrXY){brush->pane->layout->x[vertex],
                   tsr_tree_get_node(brush->pane->graph->tree, vertex)->g};
}

/* Whether the search came to one vertex from the other. */
static gboolean leads(const TsrTreePane *pane, const guint *visitors, guint from, guint to)
{
    guint parent = visitors[to] != TSR_NO_NODE ? tsr_tree_get_node(pane->tree, visitors[to])->parent
                                               : TSR_NO_NODE;

    return parent != TSR_NO_NODE && pane->vertices[parent] == from;
}

/* A class may have to count the edges of a small graph. Those of a large one are a background. */
static TsrColour choose_colour(const TsrTreeBrush *brush, gboolean taken)
{
    enum { FEW_EDGES = 100 };

    if (brush->pane->graph->edges->len <= FEW_EDGES)
        return taken ? TSR_COLOUR_INK : TSR_COLOUR_FAINT_INK;
    if (taken)
        return TSR_COLOUR_FAINT_INK;
    return brush->on_paper ? TSR_COLOUR_GRID : TSR_COLOUR_SILHOUETTE;
}

static void draw_all_edges(const TsrTreeBrush *brush)
{
    const GArray *edges = brush->pane->graph->edges;
    g_autofree TsrXY *ends = g_new(TsrXY, 2 * (gsize)edges->len);
    TsrMesh mesh = {ends, 0, EDGE_WIDTH * brush->em};

    for (guint i = 0; i < edges->len; i++) {
        TsrGraphEdge edge = g_array_index(edges, TsrGraphEdge, i);

        if (tsr_tree_brush_clip_edge(brush, place_of(brush, edge.from), place_of(brush, edge.to),
                                     &ends[2 * mesh.n_lines]))
            mesh.n_lines++;
    }
    tsr_canvas_mesh(brush->canvas, mesh, choose_colour(brush, FALSE));
}

static void draw_taken_edges(const TsrTreeBrush *brush, const guint *visitors)
{
    const GArray *edges = brush->pane->graph->edges;

    for (guint i = 0; i < edges->len; i++) {
        TsrGraphEdge edge = g_array_index(edges, TsrGraphEdge, i);

        if (leads(brush->pane, visitors, edge.from, edge.to) ||
            leads(brush->pane, visitors, edge.to, edge.from))
            tsr_tree_brush_draw_edge(brush, place_of(brush, edge.from), place_of(brush, edge.to),
                                     TAKEN_WIDTH, choose_colour(brush, TRUE));
    }
}

/* It is the search's own, unless there is a shorter. */
static void draw_shortest_path(const TsrTreeBrush *brush)
{
    const TsrGraph *graph = brush->pane->graph;
    const TsrNode *last = tsr_tree_get_node(brush->pane->tree, brush->moment.present);
    guint vertex = graph->nearest_goal;

    if (vertex == TSR_NO_NODE)
        return;
    if (last->fate == TSR_NODE_GOAL && last->g == tsr_tree_get_node(graph->tree, vertex)->g) {
        tsr_tree_brush_draw_path(brush, brush->moment.present, TSR_SHORTEST_PATH_EMS,
                                 TSR_COLOUR_START);
        return;
    }
    for (; vertex > 0; vertex = tsr_tree_get_node(graph->tree, vertex)->parent) {
        TsrXY parent = place_of(brush, tsr_tree_get_node(graph->tree, vertex)->parent);

        tsr_tree_brush_draw_edge(brush, place_of(brush, vertex), parent, TSR_SHORTEST_PATH_EMS,
                                 TSR_COLOUR_START);
        tsr_tree_brush_draw_edge(brush, place_of(brush, vertex), parent, TSR_PATH_EMS,
                                 TSR_COLOUR_GOOD);
    }
}

/* A goal shows from the start. */
static void draw_vertex(const TsrTreeBrush *brush, TsrNodeStyle style, guint vertex, guint visitor)
{
    const TsrTree *vertices = brush->pane->graph->tree;
    gboolean is_goal = tsr_tree_get_node(vertices, vertex)->fate == TSR_NODE_GOAL;
    TsrXY at = tsr_tree_brush_place(brush, place_of(brush, vertex));

    if (visitor != TSR_NO_NODE)
        tsr_tree_brush_draw_node(brush, &style, visitor, at);
    else
        tsr_node_art_draw(brush->canvas, &brush->pane->art, &style,
                          &(TsrNodeLook){vertices, vertex,
                                         is_goal ? TSR_NODE_GOAL : TSR_NODE_UNSEEN,
                                         .is_bare = TRUE},
                          at);
}

void tsr_graph_art_draw(const TsrTreeBrush *brush)
{
    const TsrTreePane *pane = brush->pane;
    g_autofree guint *visitors = tsr_tree_pane_list_visitors(pane, &brush->moment);
    guint row = 0;
    guint end_row = 0;

    draw_all_edges(brush);
    if (brush->moment.step + 1 == pane->tree->present->len)
        draw_shortest_path(brush);
    draw_taken_edges(brush, visitors);
    tsr_tree_brush_draw_path(brush, brush->moment.present, TSR_PATH_EMS, TSR_COLOUR_NOTICE);

    for (tsr_tree_brush_find_rows(brush, &row, &end_row); row < end_row; row++) {
        TsrNodeStyle style = tsr_tree_brush_get_style(brush, row);
        guint i = 0;
        guint end = 0;

        for (tsr_tree_brush_find_span(brush, row, &i, &end); i < end; i++)
            draw_vertex(brush, style, pane->layout->order[i], visitors[pane->layout->order[i]]);
    }
}
