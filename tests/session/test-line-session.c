#include "harness.h"

#include "line/tsr-comparison-figure.h"
#include "line/tsr-line-figure.h"
#include "line/tsr-line-modes.h"
#include "render/screen-testing.h"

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
    harness_expect(h, "work out the first D: is the next pixel (1, 0) or (1, 1)?");
    harness_expect_value(h, "Decision value D", "hidden");
    harness_expect_value(h, "Next step", "hidden");
    harness_do(h, "win.hide-answers");
    harness_expect_value(h, "Next step", "diagonal");
}

static void test_predict_asks_for_the_pixel_and_then_for_d(Harness *h, gconstpointer unused)
{
    harness_open(h, "a.line", "1 1 11 5\n");
    harness_do(h, "timeline.forward win.predict");
    harness_expect(h, "The last D was −2.", "is the next pixel (3, 1) or (3, 2)?");
    harness_type(h, "b");
    harness_expect(h, "✓ Right. The line passes below the midpoint");
    harness_expect_value(h, "Next step", "diagonal");
    harness_expect_value(h, "Decision value D", "hidden");
    harness_do(h, "timeline.forward");
    harness_expect(h, "a straight step. With dx = 10 and dy = 4, what is the new D?");
    harness_type(h, "a");
    harness_expect(h, "You used the rule for a diagonal step.", "−2 + 8 = 6", "1 of 2 right");
    harness_expect_value(h, "Decision value D", "6");
    harness_do(h, "timeline.forward");
    harness_expect(h, "The last D was 6.");
}

static void act_at_random(Harness *h, GRand *random)
{
    static const char *const KEYS[] = {"→", "←", "↑", "↓", "⇧→", "⇧←", "⇧↑", "⇧↓", "a", "b"};
    static const char *const ACTIONS[] = {
        "timeline.forward", "timeline.forward", "timeline.forward", "timeline.forward",
        "timeline.back",    "timeline.first",   "line.swap-ends",   "line.y-up",
        "win.undo",         "win.redo"};
    int which = g_rand_int_range(random, 0, G_N_ELEMENTS(KEYS));
    int kind = g_rand_int_range(random, 0, 20);

    if (kind == 0)
        harness_set(h, "variant", 2 * (which % 2));
    else if (kind == 1)
        harness_set(h, "ties", which % 2);
    else if (kind < 7)
        harness_type(h, KEYS[which]);
    else if (harness_can(h, ACTIONS[which]))
        harness_do(h, ACTIONS[which]);
}

/* Holds the question, the picture and the values against the document. Returns the part asked. */
static guint check_question(Harness *h)
{
    TsrQuiz *quiz = h->workspace->tabs->quiz;
    const TsrQuestion *question = tsr_quiz_get_question(quiz);
    const TsrTopic *topic = tsr_session_get_mode(harness_session(h))->algorithm->data;
    TsrSegment segment = tsr_line_segment_of(harness_session(h));
    guint step = tsr_session_get_step(harness_session(h));
    TsrDecision now;
    TsrDecision last;

    g_assert_cmpint(topic->decider->decide(&segment, step, &now), ==, question != NULL);
    if (question == NULL)
        return TSR_N_ASKED;
    topic->decider->decide(&segment, MAX(step, 1) - 1, &last);

    gboolean is_told = !tsr_quiz_is_unfinished(quiz);
    g_autofree char *value = tsr_topic_write_signed(now.value, 0);
    g_autofree char *before = tsr_topic_write_signed(last.value, 0);
    g_autofree char *given = g_strdup_printf("The last D was %s", before);
    g_autofree char *row = g_strdup_printf("\nDecision value D: %s\n", is_told ? value : "hidden");
    g_autofree char *label = g_strdup_printf("* D = %s%s*", value, now.tie ? "," : " ");
    g_autofree char *labels = list_labels(harness_figure(h, FALSE));

    harness_expect(h, row);
    g_assert_cmpint(g_pattern_match_simple(label, labels), ==, is_told);
    g_assert_cmpint(g_str_has_prefix(question->prompt, given), ==, step > 0);
    for (guint i = 0; i < question->n_choices; i++) {
        const TsrChoice *choice = &question->choices[i];

        if (question->part == TSR_ASK_VALUE) {
            g_assert_cmpint(choice->right, ==, g_str_equal(choice->label, value));
            continue;
        }
        g_assert_cmpint(choice->right, ==, now.tie || (int)i == now.chosen);
        g_assert_true(
            tsr_cell_equal(choice->place, (TsrCell){now.candidates[i].x, now.candidates[i].y}));
    }
    return question->part;
}

static void test_the_question_and_the_picture_always_agree(Harness *h, gconstpointer unused)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(TEST_SEED);
    guint n_seen[TSR_N_ASKED + 1] = {0};

    harness_open(h, "a.line", "100 100 110 104\n");
    harness_do(h, "win.predict");
    for (int i = 0; i < 2000; i++) {
        act_at_random(h, random);
        n_seen[check_question(h)]++;
    }
    g_assert_cmpuint(n_seen[TSR_ASK_PIXEL], >, 500);
    g_assert_cmpuint(n_seen[TSR_ASK_VALUE], >, 100);
}

static void test_y_upward_turns_the_picture_the_keys_and_the_words(Harness *h, gconstpointer unused)
{
    harness_open(h, "a.line", "1 1 11 5\n");
    harness_do(h, "line.y-up win.predict");

    const TsrPixelGrid *grid = harness_figure(h, FALSE);
    g_assert_cmpfloat(tsr_pixel_grid_get_middle(grid, (TsrPixel){11, 5}).y, <,
                      tsr_pixel_grid_get_middle(grid, (TsrPixel){1, 1}).y);
    harness_click(h, pixel(2, TSR_FIELD_HEIGHT - 1 - 1));
    harness_expect(h, "✓ Right. The line passes below the midpoint", "The y axis points up.");
    harness_type(h, "↑");
    expect_saved(h, "y-axis: up\n1 1 11 6\n");
    harness_drag(h, pixel(11, TSR_FIELD_HEIGHT - 1 - 6), pixel(12, TSR_FIELD_HEIGHT - 1 - 8));
    harness_do(h, "line.swap-ends line.swap-ends");
    expect_saved(h, "y-axis: up\n1 1 12 8\n");

    /* Above the middle of the wheel, and a little to the left. */
    harness_do(h, "win.mode::compare");
    harness_set(h, "variant", 1);
    TsrRect area = ((TsrComparisonFigure *)harness_figure(h, FALSE))->area;
    harness_click(h, (TsrXY){area.x + 0.23 * area.width, area.y + 0.35 * area.height});
    harness_expect(h, "plot start + (−v, u)");
}

static void test_a_circle_shows_its_octant_and_then_all_of_it(Harness *h, gconstpointer unused)
{
    harness_open(h, "a.line", "100 100 140 100\n");
    harness_set(h, "variant", 2);

    const TsrPixelGrid *grid = harness_figure(h, FALSE);
    double octant_scale = grid->base.viewport.scale;
    g_assert_true(tsr_pixel_grid_shows(grid, (TsrPixel){100, 140}));
    g_assert_true(tsr_pixel_grid_shows(grid, (TsrPixel){128, 128}));

    harness_do(h, "timeline.last");
    grid = harness_figure(h, FALSE);
    g_assert_true(tsr_pixel_grid_shows(grid, (TsrPixel){100, 60}));
    g_assert_true(tsr_pixel_grid_shows(grid, (TsrPixel){100, 140}));
    g_assert_cmpfloat(octant_scale, >=, 3 * grid->base.viewport.scale);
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
    harness_add("/line/predict-asks-for-the-pixel-and-then-for-d",
                test_predict_asks_for_the_pixel_and_then_for_d);
    harness_add("/line/the-question-and-the-picture-always-agree",
                test_the_question_and_the_picture_always_agree);
    harness_add("/line/y-upward-turns-the-picture-the-keys-and-the-words",
                test_y_upward_turns_the_picture_the_keys_and_the_words);
    harness_add("/line/a-circle-shows-its-octant-and-then-all-of-it",
                test_a_circle_shows_its_octant_and_then_all_of_it);
    harness_add("/line/an-answer-is-checked-and-each-algorithm-steps",
                test_an_answer_is_checked_and_each_algorithm_steps);
    harness_add("/line/each-comparison-steps-and-is-exported",
                test_each_comparison_steps_and_is_exported);
    return g_test_run();
}
