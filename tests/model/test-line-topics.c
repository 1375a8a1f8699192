#include "testing.h"

#include "line/tsr-derivation.h"
#include "line/tsr-judge.h"
#include "line/tsr-line-runs.h"
#include "line/tsr-line-stepper.h"
#include "line/tsr-octants.h"

#include <math.h>

static TsrSegment draw_segment(GRand *random)
{
    TsrSegment segment = {.ties = (TsrTies)g_rand_int_range(random, 0, 2)};
    int span = g_rand_boolean(random) ? 12 : TSR_FIELD_HEIGHT;

    for (int i = 0; i < 2; i++)
        segment.ends[i] =
            (TsrPixel){g_rand_int_range(random, 0, span), g_rand_int_range(random, 0, span)};
    return segment;
}

/* Along the shorter axis, in pixels. */
static double distance_from_line(const TsrSegment *line, TsrPixel pixel)
{
    TsrPixel d = {line->ends[1].x - line->ends[0].x, line->ends[1].y - line->ends[0].y};
    int cross = (pixel.x - line->ends[0].x) * d.y - (pixel.y - line->ends[0].y) * d.x;

    return (double)ABS(cross) / MAX(MAX(ABS(d.x), ABS(d.y)), 1);
}

static void test_all_four_ways_stay_within_half_a_pixel_in_every_octant(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(TEST_SEED);
    guint octants = 0;

    for (int i = 0; i < 2000; i++) {
        TsrSegment segment = draw_segment(random);
        TsrSegment first = tsr_segment_to_first_octant(&segment);
        int octant = tsr_segment_get_octant(&segment);
        g_autoptr(GArray) dots = g_array_new(FALSE, FALSE, sizeof(TsrDot));
        TsrDerivation end = tsr_derive(&segment, (TsrWay)(i % TSR_N_WAYS), G_MAXUINT, dots);
        g_autofree char *hex = tsr_dots_dup_hex(dots, "");
        guint middle = dots->len / 2;

        for (guint d = 0; d < dots->len; d++)
            g_assert_cmpfloat(distance_from_line(&segment, g_array_index(dots, TsrDot, d).pixel),
                              <=, 0.5);
        g_assert_true(tsr_pixel_equal(end.pixel, segment.ends[1]));
        g_assert_cmpint(end.costs.products + end.costs.sums + end.costs.roundings == 0, ==,
                        i % TSR_N_WAYS == TSR_WAY_INTEGER);
        g_assert_cmpint(tsr_judge(&segment, hex, strlen(hex)).kind, ==, TSR_OUTPUT_RIGHT);
        g_assert_true(tsr_pixel_equal(
            tsr_segment_walk(&segment, middle).pixel,
            tsr_pixel_add(segment.ends[0],
                          tsr_octant_map(octant, tsr_segment_walk(&first, middle).pixel))));
        octants |= 1U << octant;
    }
    g_assert_cmphex(octants, ==, 0xFF);
}

static void test_the_judge_takes_just_the_pixels_within_half_of_one(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(TEST_SEED);
    guint n_ties = 0;

    for (int i = 0; i < 3000; i++) {
        TsrSegment segment = draw_segment(random);
        TsrBresenham walk = tsr_segment_walk(&segment, 0);
        g_autoptr(GArray) dots = tsr_topic_plot(&TSR_BRESENHAM_TOPIC, &segment, G_MAXUINT);
        guint index = (guint)g_rand_int_range(random, 0, (int)dots->len);
        TsrPixel *moved = &g_array_index(dots, TsrDot, index).pixel;

        *(walk.straight.x != 0 ? &moved->y : &moved->x) += g_rand_boolean(random) ? 1 : -1;
        if (!tsr_pixel_is_on_field(*moved) || walk.major == 0)
            continue;

        g_autofree char *hex = tsr_dots_dup_hex(dots, "");
        TsrJudgement judgement = tsr_judge(&segment, hex, strlen(hex));
        gboolean right = distance_from_line(&segment, *moved) <= 0.5;

        g_assert_cmpint(judgement.kind, ==, right ? TSR_OUTPUT_RIGHT : TSR_OUTPUT_WRONG_PIXEL);
        g_assert_cmpuint(judgement.n_right, ==, right ? dots->len : index);
        n_ties += (guint)right;
    }
    g_assert_cmpuint(n_ties, >, 20);
}

static void test_the_judge_says_what_is_wrong_and_names_the_rule(void)
{
    static const char *const CASES[][2] = {
        {"000001010201\n", "All 3 pixels are right. At ties it steps diagonally (the rule D ≥ 0)."},
        {"0000 0100 0201", "All 3 * straight on * no spaces*"},
        {"00000100", "Pixel 3 of 3 is missing: it should be 0201*"},
        {"0000010002", "Pixel 3 of 3 is missing*"},
        {"0000010002010", "Pixel 4 is one too many*"},
        {"000001020201", "Pixel 2 of 3 is 0102*, but should be 0101*"},
        {"0000O100", "At pixel 2 the output has “O”*"},
        {"000001000201.", "At pixel 4 the output has “.”*"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
        TsrJudgement judgement =
            tsr_judge(&(TsrSegment){{{0, 0}, {2, 1}}}, CASES[i][0], strlen(CASES[i][0]));
        g_autofree char *report = tsr_judgement_dup_report(&judgement);

        test_assert_matches(report, CASES[i][1]);
    }
}

static void test_wu_shares_one_pixel_of_ink_by_nearness(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(TEST_SEED);

    for (int i = 0; i < 300; i++) {
        TsrSegment segment = draw_segment(random);
        guint steps = tsr_segment_count_steps(&segment);
        g_autoptr(GArray) dots = tsr_topic_plot(&TSR_WU_TOPIC, &segment, steps);
        double total = 0;

        for (guint d = 0; d < dots->len; d++) {
            TsrDot dot = g_array_index(dots, TsrDot, d);

            g_assert_cmpfloat_with_epsilon(dot.ink, 1 - distance_from_line(&segment, dot.pixel),
                                           1e-9);
            total += dot.ink;
        }
        g_assert_cmpfloat_with_epsilon(total, steps + 1, 1e-6);
    }
}

static void test_the_circle_is_near_and_has_no_gap(void)
{
    for (int radius = 0; radius < 200; radius += radius < 30 ? 1 : 17) {
        TsrSegment segment = {{{0, 0}, {radius, 0}}};
        g_autoptr(GArray) dots = tsr_topic_plot(&TSR_CIRCLE_TOPIC, &segment, G_MAXUINT);
        g_autofree guint8 *columns = g_new0(guint8, 2 * radius + 1);

        for (guint d = 0; d < dots->len; d++) {
            TsrPixel pixel = g_array_index(dots, TsrDot, d).pixel;

            g_assert_cmpfloat(fabs(hypot(pixel.x, pixel.y) - radius), <=, 0.5);
            columns[pixel.x + radius] |= (pixel.y >= 0) | (pixel.y <= 0) << 1;
        }
        for (int x = 0; x <= 2 * radius; x++)
            g_assert_cmpint(columns[x], ==, 3);
    }
}

static void test_the_reverse_differs_once_for_each_tie(void)
{
    TsrSegment segment = {{{60, 40}, {220, 150}}};
    g_autoptr(TsrLineStepper) stepper = tsr_line_stepper_new(&TSR_REVERSE_TOPIC, &segment);
    guint n_differences = 0;

    for (test_step_to_event(TSR_STEPPER(stepper));
         tsr_stepper_get_position(TSR_STEPPER(stepper)) < 160;
         test_step_to_event(TSR_STEPPER(stepper)))
        g_assert_cmpuint(tsr_stepper_get_position(TSR_STEPPER(stepper)), ==,
                         8 + 16 * n_differences++);
    g_assert_cmpuint(n_differences, ==, 10);
}

static void test_faults_that_other_libraries_have_shipped(void)
{
    static const struct {
        TsrSegment segment;
        guint n_pixels;
        const char *pattern;
    } CASES[] = {
        {{{{5, 5}, {5, 5}}}, 1, "0505"},         {{{{0, 0}, {255, 191}}}, 256, "0000*FFBF"},
        {{{{0, 6}, {6, 0}}}, 7, "0006*0600"},    {{{{10, 10}, {3, 3}}}, 8, "0A0A*0303"},
        {{{{0, 0}, {10, 1}}}, 11, "*04000501*"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autofree char *hex = tsr_segment_dup_hex(&CASES[i].segment, G_MAXUINT, "");

        g_assert_cmpuint(strlen(hex) / 4, ==, CASES[i].n_pixels);
        test_assert_matches(hex, CASES[i].pattern);
    }
}

static void test_forward_20_and_back_2_is_step_18(void)
{
    TsrSegment segment = {{{60, 40}, {220, 150}}};

    for (const TsrAlgorithm *row = TSR_LINE_ALGORITHMS; row->id != NULL; row++) {
        g_autoptr(TsrLineStepper) walked = tsr_line_stepper_new(row->data, &segment);
        g_autoptr(TsrLineStepper) sought = tsr_line_stepper_new(row->data, &segment);

        for (int i = 0; i < 22; i++)
            (i < 20 ? test_step_forward : test_step_back)(TSR_STEPPER(walked));
        tsr_stepper_seek(TSR_STEPPER(sought), 18);
        g_autoptr(TsrStep) a = tsr_stepper_describe(TSR_STEPPER(walked), FALSE);
        g_autoptr(TsrStep) b = tsr_stepper_describe(TSR_STEPPER(sought), FALSE);
        for (guint i = 0; i < a->values->len; i++)
            g_assert_cmpstr(tsr_step_get_value(a, i)->text, ==, tsr_step_get_value(b, i)->text);
    }
}

/* At x = 6 the line is at 1.5 exactly. One fused multiply-add, as Arm has, falls on the other side.
 */
static void test_the_formula_rounds_alike_on_every_processor(void)
{
    TsrSegment segment = {{{1, 0}, {11, 3}}, TSR_TIES_DIAGONAL};

    g_assert_cmpint(tsr_derive(&segment, TSR_WAY_FORMULA, 5, NULL).pixel.y, ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/line-topics/all-four-ways-stay-within-half-a-pixel-in-every-octant",
                    test_all_four_ways_stay_within_half_a_pixel_in_every_octant);
    g_test_add_func("/line-topics/the-judge-takes-just-the-pixels-within-half-of-one",
                    test_the_judge_takes_just_the_pixels_within_half_of_one);
    g_test_add_func("/line-topics/the-judge-says-what-is-wrong-and-names-the-rule",
                    test_the_judge_says_what_is_wrong_and_names_the_rule);
    g_test_add_func("/line-topics/wu-shares-one-pixel-of-ink-by-nearness",
                    test_wu_shares_one_pixel_of_ink_by_nearness);
    g_test_add_func("/line-topics/the-circle-is-near-and-has-no-gap",
                    test_the_circle_is_near_and_has_no_gap);
    g_test_add_func("/line-topics/the-reverse-differs-once-for-each-tie",
                    test_the_reverse_differs_once_for_each_tie);
    g_test_add_func("/line-topics/faults-that-other-libraries-have-shipped",
                    test_faults_that_other_libraries_have_shipped);
    g_test_add_func("/line-topics/forward-20-and-back-2-is-step-18",
                    test_forward_20_and_back_2_is_step_18);
    g_test_add_func("/line-topics/the-formula-rounds-alike-on-every-processor",
                    test_the_formula_rounds_alike_on_every_processor);
    return g_test_run();
}
