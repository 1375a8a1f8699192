/* Search trees and state graphs, in all three activities. */
#include "harness.h"

#include "classroom/tsr-lesson-format.h"
#include "search/tsr-tree-figure.h"

static TsrTreeFigure *get_tree(Harness *h, gboolean side)
{
    TsrTreeFigure *figure = tsr_tree_figure_cast(harness_figure(h, side));

    g_assert_nonnull(figure);
    return figure;
}

/* `number` is the one that people see. */
static TsrXY locate(Harness *h, gboolean side, guint number)
{
    TsrTreeFigure copy = *get_tree(h, side);

    copy.chosen = (TsrPaneNode){copy.n_panes - 1, number - 1};
    return tsr_tree_figure_locate_focus(&copy);
}

static void expect_side(Harness *h, const char *pattern)
{
    g_autofree char *words = tsr_narrator_dup_picture(h->narrator, harness_figure(h, TRUE));

    test_assert_matches(words, pattern);
}

static void set_option(Harness *h, const char *name, double value)
{
    GValue number = G_VALUE_INIT;

    g_value_set_double(g_value_init(&number, G_TYPE_DOUBLE), value);
    g_object_set_property(G_OBJECT(tsr_session_get_tree_control(harness_session(h))), name,
                          &number);
    harness_settle(h);
}

static void test_search_opens_on_a_small_puzzle(Harness *h, gconstpointer unused)
{
    harness_do(h, "taquin.mode::search");
    harness_expect(h, "Six Moves to Search For", "\nA* (Manhattan): 6 moves");
    harness_do(
        h,
        "win.example::taquin/classic.taquin taquin.algorithm::greedy-manhattan taquin.mode::play taquin.mode::search");
    harness_expect(h, "The Classic Start");
}

static void test_search_keeps_a_game_that_was_begun(Harness *h, gconstpointer unused)
{
    harness_type(h, "8");
    harness_do(h, "taquin.algorithm::greedy-manhattan");
    harness_expect(h, "The Classic Start");
    g_assert_true(tsr_document_get_modified(harness_document(h)));
}

static void test_a_chosen_node_shows_its_estimate(Harness *h, gconstpointer unused)
{
    harness_do(h, "taquin.mode::search timeline.last");
    expect_side(h, "Node 14 *The goal has 1 2 3; 4 5 6; 7 8 0. h = 0.");
    harness_click(h, locate(h, FALSE, 1));
    expect_side(h, "Node 1 *Tile 3 adds 1. Tile 5 adds 2. Tile 2 adds 1. h = 4.");
    harness_expect(h, "Step 16 of 16");
    harness_type(h, "↓→↓");
    expect_side(h, "Node 6 *h = 6.");
    harness_type(h, "↑");
    expect_side(h, "Node 3 *");
    harness_do(h, "timeline.back");
    expect_side(h, "Node 14 *");
}

static gboolean is_in_sight(Harness *h, guint number)
{
    const TsrViewport *viewport = &get_tree(h, FALSE)->base.viewport;

    return tsr_rect_holds(viewport->area,
                          tsr_viewport_to_canvas(viewport, locate(h, FALSE, number)));
}

static void test_it_is_zoomed_panned_and_followed(Harness *h, gconstpointer unused)
{
    harness_do(
        h, "win.example::taquin/twelve-moves.taquin taquin.algorithm::breadth-first win.follow");
    g_assert_true(is_in_sight(h, 1));
    harness_do(h, "timeline.last");
    harness_animate(h, 1);

    guint goal = get_tree(h, FALSE)->moments[0].present + 1;
    g_assert_true(is_in_sight(h, goal) && !is_in_sight(h, 1));
    harness_drag(h, locate(h, FALSE, 1), locate(h, FALSE, goal));
    harness_do(h, "timeline.back");
    g_assert_true(!is_in_sight(h, goal) && is_in_sight(h, 1));
    harness_do(h, "win.follow");
    g_assert_true(is_in_sight(h, goal) && !is_in_sight(h, 1));
    harness_do(h, "win.zoom(0)");
    g_assert_true(is_in_sight(h, goal) && is_in_sight(h, 1));
}

static void test_two_searches_share_a_timeline(Harness *h, gconstpointer unused)
{
    harness_do(h, "taquin.mode::search taquin.rival::breadth-first timeline.last");
    harness_expect_value(h, "Nodes made, left", "143");
    harness_expect_value(h, "Nodes made, right", "15");
    tsr_session_seek(harness_session(h), 16);
    harness_expect(h, "Breadth-first is at depth 3",
                   "A* (Manhattan) has reached the goal at depth 6");
    harness_do(h, "taquin.rival::none");
    g_assert_cmpuint(get_tree(h, FALSE)->n_panes, ==, 1);
}

static void test_the_examples_mislead_as_they_say(Harness *h, gconstpointer unused)
{
    harness_do(
        h,
        "win.example::taquin/greedy-astray.taquin taquin.algorithm::greedy-manhattan taquin.rival::a-star-manhattan");
    harness_expect(h, "A* (Manhattan): 8 moves", "Greedy (Manhattan): 10 moves");
    harness_do(
        h, "win.example::taquin/overestimate.taquin taquin.algorithm::weighted-a-star-manhattan");
    harness_expect(h, "A* (Manhattan): 9 moves", "w = 2): 11 moves");
    set_option(h, "weight", 1.2);
    harness_expect(h, "w = 1.2): 9 moves");
    harness_do(h, "taquin.rival::none taquin.algorithm::depth-first");
    harness_expect(h, "Depth-first (limit 8): no goal found");
    set_option(h, "limit", 9);
    harness_expect(h, "Depth-first (limit 9): 9 moves");
}

static void test_a_scene_keeps_its_options(Harness *h, gconstpointer unused)
{
    harness_do(
        h,
        "win.example::taquin/five.taquin taquin.algorithm::weighted-a-star-manhattan taquin.rival::depth-first taquin.picture::graph");
    set_option(h, "weight", 1.5);
    set_option(h, "limit", 14);
    harness_expect(h, "The whole graph has 360 states.", "\nState Graph\n");

    g_autoptr(TsrScene) scene = tsr_session_make_scene(harness_session(h));
    g_autoptr(GPtrArray) scenes = g_ptr_array_new();
    g_autoptr(GString) text = g_string_new(NULL);

    g_ptr_array_add(scenes, scene);
    tsr_scenes_write(scenes, text);
    test_assert_matches(text->str,
                        "*\nbeside: depth-first\nlimit: 14\nweight: 1.5\nview: graph\n*");
    harness_do(h, "taquin.rival::none taquin.picture::usual taquin.algorithm::breadth-first");
    harness_open(h, "a.lesson", text->str);
    harness_expect(h, "Depth-first (limit 14)", "w = 1.5", "\nState Graph\n");
}

static void test_wrong_options_are_refused(Harness *h, gconstpointer unused)
{
    static const char *const CASES[][2] = {
        {"a-star-manhattan\nlimit: 3", "*:3:*“a-star-manhattan” does not take it"},
        {"depth-first\nlimit: 0", "*:3:*from 1 to 99"},
        {"weighted-a-star-manhattan\nweight: 1.25", "*:3:*one decimal at most"},
        {"breadth-first\nbeside: rows", "*:3:*textbook search*"},
        {"breadth-first\nview: map", "*:3:*“tree” or “graph”"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autofree char *text = g_strdup_printf(
            "scene: A\nalgorithm: %s\ndocument: taquin\n| goal: hole-last\n| 1 2\n| 0 3\n",
            CASES[i][0]);

        test_assert_refused("a.lesson", text, CASES[i][1]);
    }
}

static void test_predict_asks_for_h_and_then_for_a_node(Harness *h, gconstpointer unused)
{
    harness_do(h, "taquin.mode::search");
    tsr_session_seek(harness_session(h), 6);
    harness_do(h, "win.predict");
    harness_expect(h, "Node 6 is new. What is its h (Manhattan)?", "A: 4. B: 6. C: 7. D: 8.");
    expect_side(h, "Node 6 *7 8 0.");
    harness_type(h, "d");
    harness_expect(h, "You counted the hole", "= 6.");
    harness_expect_value(h, "Waiting", "hidden");
    expect_side(h, "Node 6 *h = 6.");
    harness_do(h, "timeline.forward");
    harness_expect(h, "\nStep 6\n", "Which of the waiting nodes", "D: node 7");
    harness_click(h, locate(h, FALSE, 7));
    harness_expect(h, "Right. Node 7 goes next", "1 of 2 right");
    harness_do(h, "timeline.forward");
    harness_expect(h, "Step 7 of");
}

static void test_a_track_is_searched_breadth_first(Harness *h, gconstpointer unused)
{
    harness_do(
        h, "win.example::levels/03-make-way.board track.algorithm::breadth-first timeline.last");
    harness_expect(h, "Breadth-first: 2 moves", "This is the goal");
    harness_do(h, "track.picture::graph");
    harness_expect(h, "\nState Graph\n", "The whole graph has");
    harness_do(h, "track.algorithm::search");
    harness_expect(h, "\nBall Track Board\n");
    g_assert_cmpuint(get_tree(h, TRUE)->panes[0]->tree->nodes->len, ==, 8);
    harness_do(h, "timeline.last track.picture::tree");
    harness_click(h, locate(h, FALSE, 4));
    harness_expect(h, "Step 3 of", "within the budget");
    harness_do(h, "track.algorithm::solution");
    g_assert_null(harness_figure(h, TRUE));
    harness_open(h, "bare.board", "2 1\nhz -\n");
    harness_do(h, "track.algorithm::breadth-first");
    harness_expect(h, "This search needs a board of at most 100 cells");
}

static void test_the_sphinx_has_the_same_tree(Harness *h, gconstpointer unused)
{
    harness_do(h, "win.example::sphinx/triangle.sphinx sphinx.mode::solve timeline.last");

    const TsrTree *tree = get_tree(h, TRUE)->panes[0]->tree;
    guint counts[TSR_N_FATES] = {0};

    for (guint node = 0; node < tree->nodes->len; node++)
        counts[tsr_tree_get_node(tree, node)->fate]++;
    g_assert_cmpuint(tree->nodes->len, ==, 4803 + 1);
    g_assert_cmpuint(counts[TSR_NODE_GOAL], ==, 258);
    g_assert_cmpuint(counts[TSR_NODE_WAITING], ==, 0);
    harness_do(h, "sphinx.picture::tree");
    harness_click(h, locate(h, FALSE, 2));
    g_assert_cmpuint(get_tree(h, FALSE)->moments[0].n_nodes, ==, 2);
    harness_expect(h, "so it stays for now");
}

static void test_a_scene_keeps_the_chosen_node(Harness *h, gconstpointer unused)
{
    harness_open(h, "a.lesson",
                 "scene: A\nalgorithm: a-star-manhattan\nstep: 6\nnode: 6\ndocument: taquin\n"
                 "| goal: hole-last\n| 1 3 5\n| 4 2 6\n| 7 8 0\n");
    expect_side(h, "Node 6*");
    harness_click(h, locate(h, FALSE, 4));
    harness_do(h, "win.retake-scene win.save");

    g_autofree char *saved = harness_read("a.lesson");
    test_assert_matches(saved, "*\nnode: 4\n*");
    expect_side(h, "Node 4*");
}

static void test_an_answer_keeps_its_node_in_sight(Harness *h, gconstpointer unused)
{
    harness_do(h, "win.example::taquin/small-search.taquin taquin.algorithm::a-star-manhattan");
    harness_do(h, "win.predict timeline.forward timeline.forward");
    harness_expect(h, "Node 2 is new");
    harness_do(h, "timeline.forward");
    expect_side(h, "Node 2*h = 5*");
}

int main(int argc, char **argv)
{
    harness_init(&argc, &argv);
    harness_add("/trees/search-opens-on-a-small-puzzle", test_search_opens_on_a_small_puzzle);
    harness_add("/trees/search-keeps-a-game-that-was-begun",
                test_search_keeps_a_game_that_was_begun);
    harness_add("/trees/a-chosen-node-shows-its-estimate", test_a_chosen_node_shows_its_estimate);
    harness_add("/trees/it-is-zoomed-panned-and-followed", test_it_is_zoomed_panned_and_followed);
    harness_add("/trees/two-searches-share-a-timeline", test_two_searches_share_a_timeline);
    harness_add("/trees/the-examples-mislead-as-they-say", test_the_examples_mislead_as_they_say);
    harness_add("/trees/a-scene-keeps-its-options", test_a_scene_keeps_its_options);
    harness_add("/trees/wrong-options-are-refused", test_wrong_options_are_refused);
    harness_add("/trees/predict-asks-for-h-and-then-for-a-node",
                test_predict_asks_for_h_and_then_for_a_node);
    harness_add("/trees/a-track-is-searched-breadth-first", test_a_track_is_searched_breadth_first);
    harness_add("/trees/the-sphinx-has-the-same-tree", test_the_sphinx_has_the_same_tree);
    harness_add("/trees/a-scene-keeps-the-chosen-node", test_a_scene_keeps_the_chosen_node);
    harness_add("/trees/an-answer-keeps-its-node-in-sight", test_an_answer_keeps_its_node_in_sight);
    return g_test_run();
}
