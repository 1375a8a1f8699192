#include "harness.h"

#include "line/tsr-comparison-figure.h"

static TsrXY pixel(int x, int y)
{
    return (TsrXY){x + 0.5, y + 0.5};
}

static void expect_saved(Harness *h, const char *text)
{
    harness_do(h, "win.save");
    harness_expect(h, "Saved");

    g_autofree char *saved = harness_read("a.line");
    g_assert_cmpstr(saved, ==, text);
}

static void test_an_end_that_is_typed_is_saved_and_stepped_from(Harness *h, gconstpointer unused)
{
    harness_open(h, "a.line", "0 0 7 4\n");
    harness_set(h, "x0", 3);
    expect_saved(h, "3 0 7 4\n");
    harness_set(h, "x0", 1);
    harness_do(h, "timeline.forward timeline.forward");
    harness_expect(h, "Step 2 of 6");
}

static void test_a_long_line_is_stepped_forward_and_back(Harness *h, gconstpointer unused)
{
    harness_do(h, "win.tab::line");
    harness_expect_title(h, "A First Line*");
    g_object_set(harness_session(h), "x0", 60, "y0", 40, "x1", 220, "y1", 150, NULL);
    for (int i = 0; i < 20; i++)
        harness_do(h, "timeline.forward");
    harness_do(h, "timeline.back timeline.back");
    harness_expect(h, "Step 18 of 160", "3C28 3D29 3E29");
    harness_expect_value(h, "Pixel", "(78, 52)");
    harness_expect_value(h, "Decision value D", "180");
    harness_do(h, "timeline.last");
    harness_expect(h, "its other end");
    harness_expect_output(h, "3C28 * DB95 DC96");
}

static void test_the_words_catch_up_with_a_run_at_top_speed(Harness *h, gconstpointer unused)
{
    harness_open(h, "a.line", "0 0 40 10\n");
    g_object_set(h->workspace->tabs->timeline, "speed", 3, NULL);
    harness_do(h, "timeline.play");
    harness_wait_for(h, "its other end");
    harness_expect(h, "Step 40 of 40");
    harness_expect_value(h, "Pixel", "(40, 10)");
}

static void test_a_tie_follows_its_rule(Harness *h, gconstpointer unused)
{
    harness_open(h, "a.line", "0 0 10 1\n");
    harness_expect(h, "\nNext Tie\n");
    harness_do(h, "timeline.next-event");
    harness_expect(h, "Step 4 of 10", "A tie", "steps diagonally");
    harness_expect_lit_line(h, "x ← x + 1; y ← y + 1");

    harness_set(h, "ties", TSR_TIES_STRAIGHT);
    harness_expect(h, "steps straight on", "if D > 0");
    harness_do(h, "timeline.forward");
    harness_expect_value(h, "Pixel", "(5, 0)");
    expect_saved(h, "ties: straight\n0 0 10 1\n");
}

static void test_the_ends_are_dragged_into_another_octant(Harness *h, gconstpointer unused)
{
    harness_open(h, "a.line", "100 100 104 101\n");
    harness_hold(h, pixel(100, 100));
    harness_move(h, pixel(101, 100));
    harness_move(h, pixel(105, 103));
    harness_let_go(h);
    harness_expect_value(h, "Pixel", "(105, 103)");
    harness_expect(h, "y ← y − 1; x ← x − 1");
    harness_do(h, "win.undo");
    harness_expect_value(h, "Pixel", "(100, 100)");

    harness_drag(h, pixel(104, 101), pixel(400, 400));
    harness_expect_value(h, "dx, dy", "155, 91");
    harness_type(h, "←⇧↓");
    harness_expect_value(h, "dx, dy", "154, 90");
}

static void test_hide_answers_turns_the_step_into_a_question(Harness *h, gconstpointer unused)
{
    harness_open(h, "a.line", "0 0 7 4\n");
    harness_do(h, "win.hide-answers");
    harness_expect(h, "D is 1: is the next pixel (1, 0) or (1, 1)?");
    harness_expect_value(h, "Next step", "hidden");
    harness_do(h, "win.hide-answers");
    harness_expect_value(h, "Next step", "diagonal");
}

static void test_an_answer_is_checked_and_each_algorithm_steps(Harness *h, gconstpointer unused)
{
    harness_open(h, "a.line", "0 0 10 1\n");
    harness_set(h, "answer", "0000 0101");
    harness_expect(h, "Pixel 2 of 11 is 0101");
    for (int i = 0; i < 5; i++)
        harness_do(h, "timeline.forward");
    harness_set(h, "variant", 1);
    harness_expect_value(h, "First’s ink, %", "50");
    harness_set(h, "variant", 2);
    harness_expect_value(h, "Radius r", "10");
}

static void test_each_comparison_steps_and_is_exported(Harness *h, gconstpointer unused)
{
    harness_open(h, "a.line", "0 0 10 1\n");
    tsr_session_seek(harness_session(h), 5);
    harness_do(h, "win.mode::compare");
    harness_expect_value(h, "Formula", "y = 0.500");
    harness_set(h, "variant", 1);
    harness_expect_value(h, "Octant", "1");

    /* The wheel is in the left half. This is above its middle, and a little to the left. */
    TsrRect area = ((TsrComparisonFigure *)harness_figure(h, FALSE))->area;
    harness_click(h, (TsrXY){area.x + 0.23 * area.width, area.y + 0.35 * area.height});
    harness_expect(h, "plot start + (−v, −u)");
    harness_set(h, "variant", 2);
    harness_expect(h, "\nNext Difference\n");
    harness_do(h, "timeline.next-event");
    harness_expect(h, "Step 5 of 10", "A tie: two pixels");

    harness_export(h, "trace.csv");

    g_autofree char *table = harness_read("trace.csv");
    test_assert_matches(table, "*Step,Forward,Backward*");
}

int main(int argc, char **argv)
{
    harness_init(&argc, &argv);
    harness_add("/line/an-end-that-is-typed-is-saved-and-stepped-from",
                test_an_end_that_is_typed_is_saved_and_stepped_from);
    harness_add("/line/a-long-line-is-stepped-forward-and-back",
                test_a_long_line_is_stepped_forward_and_back);
    harness_add("/line/the-words-catch-up-with-a-run-at-top-speed",
                test_the_words_catch_up_with_a_run_at_top_speed);
    harness_add("/line/a-tie-follows-its-rule", test_a_tie_follows_its_rule);
    harness_add("/line/the-ends-are-dragged-into-another-octant",
                test_the_ends_are_dragged_into_another_octant);
    harness_add("/line/hide-answers-turns-the-step-into-a-question",
                test_hide_answers_turns_the_step_into_a_question);
    harness_add("/line/an-answer-is-checked-and-each-algorithm-steps",
                test_an_answer_is_checked_and_each_algorithm_steps);
    harness_add("/line/each-comparison-steps-and-is-exported",
                test_each_comparison_steps_and_is_exported);
    return g_test_run();
}
