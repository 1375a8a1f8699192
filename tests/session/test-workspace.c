/* Which parts of a window show, and what a screen reader is told of each picture. */
#include "workspace-testing.h"

static void test_presenting_is_bare(Harness *h, gconstpointer unused)
{
    const TsrLayout *layout = h->workspace->layout;

    harness_do(h, "win.tab::line");
    g_assert_true(!layout->is_presenting && layout->show_inspector && !layout->has_speech);
    harness_do(h, "win.present timeline.forward timeline.forward timeline.back");
    g_assert_true(layout->is_presenting && !layout->show_inspector && layout->has_speech);
    g_assert_false(harness_get_int(h, "shows-tools"));
    test_assert_matches(h->narrator->speech, "*nearer to (42,?31) than to (42,?30)*");
    harness_do(h, "win.show-inspector");
    g_assert_true(layout->show_inspector);
    harness_expect(h, "Pixel: (41, 30)\n");
    harness_do(h, "win.present");
    g_assert_true(!layout->is_presenting && !layout->has_speech);
}

static void test_the_inspector_is_remembered_but_not_from_a_presentation(Harness *h,
                                                                         gconstpointer unused)
{
    harness_open(h, "a.board", "3 2\nS hz G\n- - -\n");
    harness_do(h, "win.show-inspector");
    g_assert_false(h->workspace->layout->show_inspector);
    harness_do(h, "win.present timeline.forward win.show-inspector");
    g_assert_true(h->workspace->layout->show_inspector);
    harness_expect(h, "Column, row: 2, 1\n");
    harness_do(h, "win.present");
    g_assert_false(h->workspace->layout->show_inspector);

    g_autoptr(Harness) later = harness_new();
    g_assert_false(later->workspace->layout->show_inspector);
}

static double get_scale(Harness *h)
{
    return ((const TsrFigure *)harness_figure(h, FALSE))->viewport.scale;
}

static void test_the_picture_zooms_out_back_and_in(Harness *h, gconstpointer unused)
{
    harness_open(h, "a.board", "3 2\nS hz G\n- - -\n");

    double usual = get_scale(h);
    harness_do(h, "win.zoom(-1)");
    g_assert_cmpfloat(get_scale(h), <, usual);
    harness_do(h, "win.zoom(0)");
    g_assert_cmpfloat(get_scale(h), ==, usual);
    harness_do(h, "win.zoom(1)");
    g_assert_cmpfloat(get_scale(h), >, usual);
}

static void test_each_picture_tells_its_state_and_its_last_step(Harness *h, gconstpointer unused)
{
    harness_open(h, "a.board", "3 1\nS hz? G\n");
    press_right(h);
    harness_expect(h, "Cursor at column", "Row 1: Start, hidden, Goal.");

    harness_open(h, "a.taquin", "goal: hole-first\n1 2\n- 3\n");
    harness_type(h, "6");
    harness_expect(h, "Row 1: 1, 2. Row 2: 3, hole.");
    test_assert_matches(h->narrator->description, "*slides tile 3 left*");

    harness_open(h, "a.line", "0 0 7 4\n");
    harness_do(h, "timeline.forward");
    harness_expect(h, "A line from (0, 0) to (7, 4).", "Pixels drawn: 2, the last at (1, 1).");
    test_assert_matches(h->narrator->description, "*D is negative*");

    harness_do(h, "win.tab::sphinx");
    harness_type(h, "f");
    harness_press(h, TSR_KEY_UP, FALSE);
    harness_expect(h, "Tile F is at x", "Tiles down: 1 of 7.", "(0, 0), (4, 0)");
}

int main(int argc, char **argv)
{
    harness_init(&argc, &argv);
    harness_add("/workspace/presenting-is-bare", test_presenting_is_bare);
    harness_add("/workspace/the-inspector-is-remembered-but-not-from-a-presentation",
                test_the_inspector_is_remembered_but_not_from_a_presentation);
    harness_add("/workspace/the-picture-zooms-out-back-and-in",
                test_the_picture_zooms_out_back_and_in);
    harness_add("/workspace/each-picture-tells-its-state-and-its-last-step",
                test_each_picture_tells_its_state_and_its_last_step);
    return g_test_run();
}
