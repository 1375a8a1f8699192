#include "testing.h"

#include "line/tsr-line-document.h"
#include "line/tsr-line-stepper.h"

static void assert_hex(TsrSegment segment, const char *expected)
{
    g_autofree char *hex = tsr_segment_dup_hex(&segment, G_MAXUINT, "");
    g_assert_cmpstr(hex, ==, expected);
}

static void test_known_lines(void)
{
    TsrSegment example = {{{60, 40}, {220, 150}}};

    assert_hex((TsrSegment){{{0, 0}, {7, 4}}}, "00000101020103020402050306030704");
    assert_hex((TsrSegment){{{5, 5}, {5, 5}}}, "0505");
    assert_hex((TsrSegment){{{0, 0}, {2, 1}}, TSR_TIES_DIAGONAL}, "000001010201");
    assert_hex((TsrSegment){{{0, 0}, {2, 1}}, TSR_TIES_STRAIGHT}, "000001000201");
    g_assert_cmpuint(tsr_segment_count_steps(&example), ==, 160);
    g_assert_cmpuint(tsr_segment_count_ties(&example), ==, 10);
}

/* The cross product is the distance from the true line along the minor axis, times the major. */
static void test_every_pixel_is_within_half_a_pixel(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(TEST_SEED);

    for (int trial = 0; trial < 4000; trial++) {
        TsrPixel from = {g_rand_int_range(random, 0, 40), g_rand_int_range(random, 0, 40)};
        TsrPixel to = {g_rand_int_range(random, 0, 40), g_rand_int_range(random, 0, 40)};
        TsrBresenham walk = tsr_bresenham_start(from, to, (TsrTies)(trial % 2));
        int major = MAX(ABS(to.x - from.x), ABS(to.y - from.y));
        int steps = 0;

        for (gboolean tie = tsr_bresenham_is_tie(&walk); tsr_bresenham_step(&walk);
             tie = tsr_bresenham_is_tie(&walk)) {
            int cross = (walk.pixel.x - from.x) * (to.y - from.y) -
                        (walk.pixel.y - from.y) * (to.x - from.x);

            g_assert_cmpint(MAX(ABS(walk.pixel.x - from.x), ABS(walk.pixel.y - from.y)), ==,
                            ++steps);
            g_assert_cmpint(ABS(cross), <=, major / 2);
            g_assert_cmpint(tie, ==, 2 * ABS(cross) == major);
        }
        g_assert_true(tsr_pixel_equal(walk.pixel, to));
    }
}

static void test_stepping(void)
{
    g_autoptr(TsrStepper) stepper = TSR_STEPPER(
        tsr_line_stepper_new(&TSR_BRESENHAM_TOPIC, &(TsrSegment){{{60, 40}, {220, 150}}}));
    int changes = 0;

    test_count_signal(stepper, "changed", &changes);
    test_step_back(stepper);
    g_assert_cmpint(changes, ==, 0);
    test_step_to_event(stepper);

    g_autoptr(TsrStep) shown = tsr_stepper_describe(stepper, FALSE);
    g_autoptr(TsrStep) hidden = tsr_stepper_describe(stepper, TRUE);
    g_auto(GStrv) code = g_strsplit(shown->code, "\n", -1);
    test_assert_matches(shown->why, "A tie: *(68,?45) and (68,?46)*diagonally.");
    g_assert_cmpstr(code[shown->code_line], ==, "    x ← x + 1; y ← y + 1");
    test_assert_matches(hidden->why, "The last D was 100. * is the next pixel*?");
    g_assert_cmpstr(code[hidden->code_line], ==, "  if D ≥ 0:");
    g_assert_cmpstr(tsr_step_get_value(hidden, hidden->values->len - 2)->text, ==, "hidden");
    g_assert_cmpstr(tsr_step_get_value(hidden, hidden->values->len - 1)->text, ==, "hidden");

    tsr_stepper_seek(stepper, 1000);
    test_step_forward(stepper);
    g_assert_cmpuint(tsr_stepper_get_position(stepper), ==, 160);
    tsr_stepper_previous_event(stepper);
    g_assert_cmpuint(tsr_stepper_get_position(stepper), ==, 151);
    g_assert_cmpint(changes, ==, 3);
}

static void test_the_code_follows_the_octant(void)
{
    g_autoptr(TsrStepper) stepper = TSR_STEPPER(tsr_line_stepper_new(
        &TSR_BRESENHAM_TOPIC, &(TsrSegment){{{9, 9}, {10, 0}}, TSR_TIES_STRAIGHT}));
    g_autoptr(TsrStep) step = tsr_stepper_describe(stepper, FALSE);
    g_auto(GStrv) code = g_strsplit(step->code, "\n", -1);

    test_assert_matches(step->code, "D ← 2·dx − dy\n*if D > 0:\n    y ← y − 1; x ← x + 1\n*");
    g_assert_cmpstr(code[step->code_line], ==, "    y ← y − 1");
}

static void test_the_format(void)
{
    g_autoptr(TsrDocument) document =
        test_parse("a.line", "3 c 2 8 D C 9 6 0 0 0 0 0 0 0 0\nties: straight\n");

    test_assert_text(document, "ties: straight\n60 40 220 150\n");
    tsr_document_apply(document, tsr_line_document_move_to(TSR_LINE_DOCUMENT(document),
                                                           (TsrSegment){{{-5, 0}, {999, 999}}}));
    test_assert_text(document, "0 0 255 191\n");

    test_assert_refused("a.line", "\n0 0 7 192\n", "a.line:2: Y1 must be * 0 to 191, not “192”");
    test_assert_refused("a.line", "0 0 C 0 0 0 0 0 0 0 0 0 0 0 0 0\n", "a.line:1: Y0 *“192”");
    test_assert_refused("a.line", "0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 G\n", "a.line:1: register r15*");
    test_assert_refused("a.line", "0 0 7\n", "a.line:1: a line is 4 numbers*has 3");
    test_assert_refused("a.line", "0 0 7 4\n1 1 2 2\n", "a.line:2: *a second");
    test_assert_refused("a.line", "name: x\n", "a.line:1: the ends*missing*");
}

static gboolean is_y_up(TsrDocument *document)
{
    return tsr_line_document_get_segment(TSR_LINE_DOCUMENT(document))->y_up;
}

static void test_the_y_axis_is_a_setting_only_if_it_is_up_or_down(void)
{
    static const char *const OTHERS[] = {"y-axis: metres\n0 0 7 4\n", "y: up\n0 0 7 4\n",
                                         "y-axis up\n0 0 7 4\n"};
    g_autoptr(TsrDocument) up = test_parse("a.line", "0 0 7 4\nY-Axis: UP\n");
    g_autoptr(TsrDocument) down = test_parse("a.line", "y-axis: down\n0 0 7 4\n");

    g_assert_true(is_y_up(up));
    test_assert_text(up, "y-axis: up\n0 0 7 4\n");
    test_assert_text(down, "0 0 7 4\n");
    test_assert_refused("a.line", "y-axis: up\ny-axis: down\n0 0 7 4\n", "a.line:2: *contradicts*");
    for (gsize i = 0; i < G_N_ELEMENTS(OTHERS); i++) {
        g_autoptr(TsrDocument) other = test_parse("a.line", OTHERS[i]);
        g_autofree char *saved = tsr_document_to_text(other);

        g_assert_false(is_y_up(other));
        g_assert_true(g_str_has_suffix(saved, OTHERS[i]));
        test_assert_warnings(other, "a.line:1: this line is *");
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/line/known-lines", test_known_lines);
    g_test_add_func("/line/every-pixel-is-within-half-a-pixel",
                    test_every_pixel_is_within_half_a_pixel);
    g_test_add_func("/line/stepping", test_stepping);
    g_test_add_func("/line/the-code-follows-the-octant", test_the_code_follows_the_octant);
    g_test_add_func("/line/the-format", test_the_format);
    g_test_add_func("/line/the-y-axis-is-a-setting-only-if-it-is-up-or-down",
                    test_the_y_axis_is_a_setting_only_if_it_is_up_or_down);
    return g_test_run();
}
