#include "screen-testing.h"
#include "taquin-testing.h"

#include "search/tsr-search-questions.h"
#include "search/tsr-tree-figure.h"
#include "taquin/tsr-estimate-figure.h"

#include <math.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrTreePane, tsr_tree_pane_free)

/* Each node hangs from one of the `reach` before it, so a small reach makes a deep tree. */
static TsrTree *grow_at_random(GRand *random, guint n_nodes, guint reach)
{
    TsrTree *tree = tsr_tree_new(0);
    guint root = 0;

    for (guint node = 0; node < n_nodes; node++) {
        if (node == 0 || g_rand_int_range(random, 0, 150) == 0)
            root = tsr_tree_add_root(tree, NULL, 0);
        else
            tsr_tree_add_child(
                tree, node - 1 - (guint)g_rand_int_range(random, 0, (int)MIN(reach, node - root)),
                NULL);
    }
    return tree;
}

static void check_row(const TsrTree *tree, const TsrTreeLayout *layout, guint row)
{
    const guint *order = layout->order;

    for (guint i = layout->row_starts[row], first = i; i < layout->row_starts[row + 1]; i++) {
        const TsrNode *node = tsr_tree_get_node(tree, order[i]);
        const TsrNode *next =
            i + 1 < layout->row_starts[row + 1] ? tsr_tree_get_node(tree, order[i + 1]) : NULL;

        g_assert_cmpuint(node->g, ==, row);
        g_assert_true(layout->x[order[i]] > 0 && layout->x[order[i]] < layout->width);
        if (next != NULL)
            g_assert_cmpfloat(layout->x[order[i + 1]] - layout->x[order[i]], >, 0.999);
        if (row == 0 || (next != NULL && next->parent == node->parent))
            continue;
        if (next != NULL)
            g_assert_cmpfloat(layout->x[node->parent], <, layout->x[next->parent]);
        g_assert_cmpfloat_with_epsilon(layout->x[node->parent],
                                       (layout->x[order[first]] + layout->x[order[i]]) / 2, 1e-6);
        first = i + 1;
    }
}

static void test_no_nodes_overlap_and_no_edges_cross(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(TEST_SEED);

    for (guint i = 0; i < 200; i++) {
        g_autoptr(TsrTree) tree = grow_at_random(random, 1 + 2 * i, 1 + i % 40);
        g_autoptr(TsrTreeLayout) layout = tsr_tree_layout_new(tree, tree->nodes->len);

        g_assert_cmpuint(layout->row_starts[layout->n_rows], ==, tree->nodes->len);
        for (guint row = 0; row < layout->n_rows; row++)
            check_row(tree, layout, row);
    }
}

static TsrTreePane *new_pane(const TsrSearch *search)
{
    return tsr_tree_pane_new(search->tree, search->tree->nodes->len,
                             tsr_taquin_state_art(search->problem), "A search");
}

static TsrXY show(TsrTreeFigure *figure, guint step, guint node)
{
    tsr_tree_figure_set_moment(figure, 0, tsr_tree_get_moment(figure->panes[0]->tree, step));
    figure->chosen.node = node;
    tsr_screen_fit(&(TsrScreen){SCREEN_WIDTH, SCREEN_HEIGHT, SCREEN_EM}, &figure->base);
    return tsr_viewport_to_canvas(&figure->base.viewport, tsr_tree_figure_locate_focus(figure));
}

static void test_every_node_is_in_sight_and_stays_put(void)
{
    for (TsrStrategy strategy = 0; strategy < TSR_N_STRATEGIES; strategy++) {
        g_autoptr(TsrSearch) search =
            test_search(test_at_depth(9, 3), tsr_search_method(strategy, (TsrSearchOptions){0}));
        g_autoptr(TsrTreePane) pane = new_pane(search);
        TsrTreeFigure figure = tsr_tree_figure(NULL, pane);

        for (guint node = 0; node < search->tree->nodes->len; node++) {
            guint made = tsr_tree_get_node(search->tree, node)->made;
            TsrXY at_first = show(&figure, made, node);
            TsrXY at_last = show(&figure, G_MAXUINT, node);
            TsrXY in_world = tsr_tree_figure_locate_focus(&figure);

            g_assert_true(at_first.x == at_last.x && at_first.y == at_last.y);
            g_assert_true(tsr_rect_holds(figure.base.viewport.area, at_last));
            g_assert_cmpuint(tsr_tree_figure_find(&figure, in_world).node, ==, node);
            show(&figure, made > 0 ? made - 1 : 0, TSR_NO_NODE);
            g_assert_cmpint(tsr_tree_figure_find(&figure, in_world).node == node, ==, made == 0);
        }
    }
}

/* A zoomed tree is millions of pixels wide, which is past Cairo's range. */
static void test_zooming_leads_from_the_whole_to_boards(void)
{
    g_autoptr(TsrSearch) search =
        test_search(tsr_taquin_classic(), (TsrSearchMethod){TSR_A_STAR, .max_nodes = 60000});
    g_autoptr(TsrTreePane) pane = new_pane(search);
    TsrTreeFigure figure = tsr_tree_figure(NULL, pane);
    g_autofree char *number =
        g_strdup_printf(" %u ", tsr_tree_get_present(search->tree, search->steps->len - 1) + 1);

    for (int steps = 0; steps <= 6; steps += 2) {
        figure.base.viewport.zoom = exp2(steps / 2.0);

        TsrXY present = show(&figure, G_MAXUINT, TSR_NO_NODE);
        g_assert_true(tsr_rect_holds(figure.base.bounds, present));

        g_autofree char *labels = list_labels(&figure.base);
        g_assert_cmpint(strstr(labels, number) != NULL, ==, steps >= TSR_LEGIBLE_ZOOM_STEPS);
        g_assert_cmpint(count_on_screen(&figure.base, TSR_COLOUR_NOTICE), >, 100);
        g_assert_cmpint(count_on_screen(&figure.base, TSR_COLOUR_BACKGROUND), >, SCREEN_PIXELS / 5);
    }
}

static void test_a_hidden_value_is_not_in_the_picture(void)
{
    TsrTaquin board = tsr_taquin_solved(3, 3, TSR_GOAL_HOLE_LAST);

    tsr_taquin_set_tiles(&board, (guint8[]){1, 3, 5, 4, 2, 6, 7, 8, 0});

    g_autoptr(TsrSearch) search =
        test_search(board, tsr_search_method(TSR_A_STAR, (TsrSearchOptions){0}));
    g_autoptr(TsrTreePane) pane = new_pane(search);
    TsrTreeFigure figure = tsr_tree_figure(NULL, pane);
    static const char *const PATTERNS[] = {"* 6 2+? * 7 2+? *", "* 6 2+6 * 7 2+? *",
                                           "* 6 2+6 =8 * 7 2+4 =6 *"};

    for (guint i = 0; i < G_N_ELEMENTS(PATTERNS); i++) {
        tsr_tree_figure_set_moment(&figure, 0,
                                   i < 2 ? tsr_search_hide_answers(search, 6, i)
                                         : tsr_tree_get_moment(search->tree, 6));

        g_autofree char *labels = list_labels(&figure.base);
        test_assert_matches(labels, PATTERNS[i]);
        g_assert_cmpint(strstr(labels, "=8") != NULL, ==, i == 2);
        g_assert_cmpint(strstr(labels, "2+?") != NULL, ==, i < 2);
    }
}

static void test_two_searches_have_one_scale(void)
{
    TsrTaquin board = test_at_depth(8, 1);
    g_autoptr(TsrSearch) blind =
        test_search(board, tsr_search_method(TSR_BREADTH_FIRST, (TsrSearchOptions){0}));
    g_autoptr(TsrSearch) guided =
        test_search(board, tsr_search_method(TSR_A_STAR, (TsrSearchOptions){0}));
    g_autoptr(TsrTreePane) left = new_pane(blind);
    g_autoptr(TsrTreePane) right = new_pane(guided);
    TsrTreeFigure figure = tsr_tree_figure(left, right);
    TsrXY places[2][2];
    double pitches[2];

    for (guint pane = 0; pane < 2; pane++) {
        for (guint child = 0; child < 2; child++) {
            figure.chosen = (TsrPaneNode){pane, child + 1};
            places[pane][child] = tsr_tree_figure_locate_focus(&figure);
        }
        pitches[pane] = (places[pane][1].x - places[pane][0].x) /
                        (figure.panes[pane]->layout->x[2] - figure.panes[pane]->layout->x[1]);
    }
    g_assert_cmpfloat_with_epsilon(pitches[0], pitches[1], 1e-9);
    g_assert_cmpfloat(places[0][0].y, ==, places[1][0].y);
    g_assert_cmpfloat(places[0][1].x, <, places[1][0].x);
}

/* A canvas that keeps something of each edge or band. */
typedef struct {
    TsrCanvas base;
    GArray *found;
} Finder;

static void find_end_of_line(TsrCanvas *canvas, TsrXY from, TsrXY to, double width,
                             TsrColour colour)
{
    TsrRect end = tsr_rect_centred(to, 0.4 * SCREEN_EM, 1);

    if (colour == TSR_COLOUR_FAINT_INK)
        g_array_append_val(((Finder *)canvas)->found, end);
}

static void find_end_of_band(TsrCanvas *canvas, TsrPolygon polygon, TsrColour colour)
{
    TsrRect end = tsr_rect_inset(tsr_rect_around(polygon.points + 2, 2), -0.5);

    if (colour == TSR_COLOUR_SILHOUETTE)
        g_array_append_val(((Finder *)canvas)->found, end);
}

/* Whether any of the rectangles holds any of the points. */
static gboolean meet(const TsrRect *rects, guint n_rects, const TsrXY *points, guint n_points)
{
    for (guint i = 0; i < n_rects * n_points; i++)
        if (tsr_rect_holds(rects[i / n_points], points[i % n_points]))
            return TRUE;
    return FALSE;
}

static void test_merged_edges_reach_the_nodes_that_are_made_and_no_further(void)
{
    static const TsrCanvasOps OPS = {skip_rectangle, find_end_of_line, find_end_of_band, skip_arc,
                                     skip_label};
    g_autoptr(TsrSearch) search =
        test_search(tsr_taquin_classic(), (TsrSearchMethod){TSR_A_STAR, .max_nodes = 10000});
    g_autoptr(TsrTreePane) pane = new_pane(search);
    TsrTreeFigure figure = tsr_tree_figure(NULL, pane);

    for (guint step = search->steps->len - 1; step > 1000; step /= 2) {
        g_autoptr(GArray) ends = g_array_new(FALSE, FALSE, sizeof(TsrRect));
        g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(TsrXY));

        show(&figure, step, TSR_NO_NODE);
        tsr_figure_annotate(&figure.base, &(Finder){{&OPS}, ends}.base);
        g_assert_cmpuint(ends->len, <, figure.moments[0].n_nodes * 3 / 4);
        for (guint node = 1; node < figure.moments[0].n_nodes; node++)
            g_array_append_vals(places, (TsrXY[]){show(&figure, step, node)}, 1);
        for (guint i = 0; i < places->len; i++)
            g_assert_true(meet(&g_array_index(ends, TsrRect, 0), ends->len,
                               &g_array_index(places, TsrXY, i), 1));
        for (guint i = 0; i < ends->len; i++) {
            TsrRect end = g_array_index(ends, TsrRect, i);

            end.x += end.width - 0.4 * SCREEN_EM; /* only its right end */
            end.width = 0.4 * SCREEN_EM;
            g_assert_true(meet(&end, 1, &g_array_index(places, TsrXY, 0), places->len));
        }
    }
}

static void test_a_crowd_shows_no_fate_before_its_step(void)
{
    g_autoptr(TsrSearch) search =
        test_search(tsr_taquin_classic(), (TsrSearchMethod){TSR_A_STAR, .max_nodes = 10000});
    g_autoptr(TsrTreePane) pane = new_pane(search);
    TsrTreeFigure figure = tsr_tree_figure(NULL, pane);
    guint step = search->steps->len / 2;

    show(&figure, step, TSR_NO_NODE);

    g_autofree guint32 *knowing = show_on_screen(&figure.base, FALSE);
    int n_waiting = count_on_screen(&figure.base, TSR_COLOUR_ACCENT);

    for (guint node = 0; node < search->tree->nodes->len; node++)
        tsr_tree_get_node(search->tree, node)->fate =
            (guint8)tsr_tree_get_fate(search->tree, node, step);

    g_autoptr(TsrTreePane) unknowing_pane = new_pane(search);

    figure.panes[0] = figure.panes[1] = unknowing_pane;
    unknowing_pane->fates = pane->fates;

    g_autofree guint32 *unknowing = show_on_screen(&figure.base, FALSE);

    g_assert_true(memcmp(knowing, unknowing, SCREEN_PIXELS * sizeof *knowing) == 0);
    figure.moments[0].first_undecided = 0;
    g_assert_cmpint(count_on_screen(&figure.base, TSR_COLOUR_ACCENT), >, n_waiting * 5 / 4);
}

static void find_middle_of_line(TsrCanvas *canvas, TsrXY from, TsrXY to, double width,
                                TsrColour colour)
{
    TsrXY middle = {(from.x + to.x) / 2, (from.y + to.y) / 2};

    if (colour == TSR_COLOUR_SILHOUETTE)
        g_array_append_val(((Finder *)canvas)->found, middle);
}

static void test_a_graph_shows_every_edge_before_the_search(void)
{
    g_autoptr(TsrSearch) search =
        test_search(tsr_taquin_solved(3, 2, TSR_GOAL_HOLE_LAST),
                    tsr_search_method(TSR_BREADTH_FIRST, (TsrSearchOptions){0}));
    g_autoptr(TsrGraph) graph = tsr_graph_new(search->problem);
    g_autoptr(TsrTreePane) pane = tsr_tree_pane_new_on_graph(
        search->tree, graph, (TsrStateArt){NULL, .aspect = 1}, "A graph");
    TsrTreeFigure figure = tsr_tree_figure(NULL, pane);
    g_autofree guint32 *pixels = show_on_screen(&figure.base, FALSE);
    static const TsrCanvasOps OPS = {skip_rectangle, find_middle_of_line, skip_polygon, skip_arc,
                                     skip_label};
    g_autoptr(GArray) middles = g_array_new(FALSE, FALSE, sizeof(TsrXY));
    TsrMagnifier magnifier =
        tsr_screen_fit(&(TsrScreen){SCREEN_WIDTH, SCREEN_HEIGHT, SCREEN_EM}, &figure.base);

    tsr_figure_annotate(&figure.base, &(Finder){{&OPS}, middles}.base);
    g_assert_cmpuint(middles->len, ==, 420);
    for (guint i = 0; i < middles->len; i++) {
        TsrXY at = g_array_index(middles, TsrXY, i);
        guint32 pixel = pixels[(int)(magnifier.origin.y + at.y * magnifier.scale) * SCREEN_WIDTH +
                               (int)(magnifier.origin.x + at.x * magnifier.scale)];

        g_assert_cmphex(pixel & 0xFFFFFF, !=,
                        tsr_palette_get_rgb(TSR_PALETTE_LIGHT, TSR_COLOUR_BACKGROUND));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/trees/no-nodes-overlap-and-no-edges-cross",
                    test_no_nodes_overlap_and_no_edges_cross);
    g_test_add_func("/trees/every-node-is-in-sight-and-stays-put",
                    test_every_node_is_in_sight_and_stays_put);
    g_test_add_func("/trees/zooming-leads-from-the-whole-to-boards",
                    test_zooming_leads_from_the_whole_to_boards);
    g_test_add_func("/trees/a-hidden-value-is-not-in-the-picture",
                    test_a_hidden_value_is_not_in_the_picture);
    g_test_add_func("/trees/two-searches-have-one-scale", test_two_searches_have_one_scale);
    g_test_add_func("/trees/merged-edges-reach-the-nodes-that-are-made-and-no-further",
                    test_merged_edges_reach_the_nodes_that_are_made_and_no_further);
    g_test_add_func("/trees/a-crowd-shows-no-fate-before-its-step",
                    test_a_crowd_shows_no_fate_before_its_step);
    g_test_add_func("/trees/a-graph-shows-every-edge-before-the-search",
                    test_a_graph_shows_every_edge_before_the_search);
    return g_test_run();
}
