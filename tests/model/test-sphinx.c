#include "sphinx-testing.h"

#include "sphinx/tsr-notation.h"
#include "sphinx/tsr-sphinx-stepper.h"

#define SQUARE "outline:\n0 0\n2 0\n2 2\n0 2\n"

/* The powers of 2 - S are as near to zero as numbers of their size can be. */
static void test_signs_are_exact(void)
{
    TsrWideSurd n = {1, 0};

    for (int power = 0; power < 60; power++) {
        g_assert_cmpint(tsr_wide_sign(n), ==, 1);
        g_assert_cmpint(tsr_wide_sign((TsrWideSurd){-n.a, -n.b}), ==, -1);
        g_assert_cmpint(tsr_wide_sign((TsrWideSurd){n.a - 1, n.b}), ==, power == 0 ? 0 : -1);
        n = (TsrWideSurd){2 * n.a - 3 * n.b, 2 * n.b - n.a};
    }
}

static void test_numbers(void)
{
    static const char *const WORDS[][2] = {{"3/2", "3/2"},
                                           {"s/2", "S/2"},
                                           {"-1/2-3S/4", "-1/2-3S/4"},
                                           {"+4/2S", NULL},
                                           {"S+1-2S", "1-S"},
                                           {"0/7", "0"},
                                           {"-6S/3", "-2S"},
                                           {"1/", NULL},
                                           {"--1", NULL},
                                           {"SS", NULL},
                                           {"-", NULL},
                                           {"sqrt3", "S"},
                                           {"2*sqrt(3)", "2S"},
                                           {"(1+√3)/2", "1/2+S/2"},
                                           {"√2", NULL}};

    for (gsize i = 0; i < G_N_ELEMENTS(WORDS); i++) {
        TsrExact number;
        gboolean sound = tsr_exact_parse(WORDS[i][0], &number) == TSR_EXACT_OK;
        g_autofree char *written = sound ? tsr_exact_format(number.top, number.bottom) : NULL;

        g_assert_cmpstr(written, ==, WORDS[i][1]);
    }
}

static void test_decimals(void)
{
    static const char *const WORDS[][2] = {{"0.866", "S/2"}, {"1.73", "S"},     {"3.4641", "2S"},
                                           {"0.333", "1/3"}, {"-0.732", "1-S"}, {"2.5", "5/2"},
                                           {"0.9", "9/10"},  {"0.0625", "1/16"}};
    g_autoptr(TsrDocument) document = test_parse("a.sphinx", "outline:\n0 0\n4 0\n2 3.464\n");
    TsrExact number;

    for (gsize i = 0; i < G_N_ELEMENTS(WORDS); i++) {
        g_assert_cmpint(tsr_exact_parse(WORDS[i][0], &number), <=, TSR_EXACT_MATCHED);

        g_autofree char *written = tsr_exact_format(number.top, number.bottom);
        g_assert_cmpstr(written, ==, WORDS[i][1]);
    }
    g_assert_cmpint(tsr_exact_parse("3.14159", &number), ==, TSR_EXACT_UNMATCHED);
    test_assert_text(document, TRIANGLE);
    test_assert_warnings(document, "a.sphinx:4: *3.464*2√3*");
}

static void test_counts(void)
{
    test_assert_counts(TRIANGLE, 258, 43);
    test_assert_counts("path: 4 60 4 60 4 60\n", 258, 43);
    test_assert_counts("outline:\n2 2S\n4 0\n1/3 0\n0 0\n0 0\n", 258, 43);
    test_assert_counts("outline:\n0 0\n16/5 12/5\n8/5-6S/5 6/5+8S/5\n", 258, 43);
    test_assert_counts("outline:\n0 0\n2 0\n2 S\n0 S\noutline:\n2 0\n4 0\n4 S\n2 S\n", 264, 66);
    test_assert_counts("outline:\n0 0\n4 0\n3 S\n5-S S\n4-S 2S\n3-S S\n1 S\n", 54, 54);
    test_assert_counts("hole:\n3 S\n7/2 3S/2\n4 S\noutline:\n9/2 S/2\n5 S\n5 2S\n3 2S\n2 S\n3 0\n",
                       106, 53);
    test_assert_counts("outline:\n0 0\n4 0\n3 S\n1 S\n2 2S\n0 2S\n1 S\n", 54, 54);
    test_assert_counts("outline:\n0 0\n3 0\n3 S\n0 S\noutline:\n4 0\n4+S 1\n4 2\n", 48, 48);
    test_assert_counts("outline:\n1/999983 0\n4+1/999983 0\n2+1/999983 2S\n", 258, 43);
    test_assert_counts("outline:\n0 0\n4 0\n2001/1000 2S\n", 0, 0);

    /* Three parts that meet like a pinwheel, and edges in many directions with whole lengths. */
    test_assert_counts(
        "outline:\n0 0\n1 0\n1 1\noutline:\n0 0\n0 1\n-1 0\noutline:\n0 0\n-1 -1\n0 -1\n", 0, 0);
    test_assert_counts(
        "outline:\n0 0\n4 3\n16 8\n31 16\n55 23\n76 43\n111 55\n151 64\n196 92\n0 92\n", 0, 0);
}

static void test_reasons_for_no_solution(void)
{
    g_autoptr(TsrSphinxResult) small = test_solve("outline:\n0 0\n4 0\n5/2 3S/2\n3/2 3S/2\n");
    g_autoptr(TsrSphinxResult) square = test_solve(SQUARE);
    g_autoptr(TsrSphinxResult) plank = test_solve("outline:\n0 0\n4S 0\n4S 1\n0 1\n");
    g_autofree char *too_small = tsr_sphinx_result_dup_verdict(small);
    g_autofree char *irrational = tsr_sphinx_result_dup_verdict(square);
    g_autofree char *exhausted = tsr_sphinx_result_dup_verdict(plank);

    test_assert_matches(too_small, "No solution: *area is 15 times*");
    test_assert_matches(irrational, "No solution: *area is 16√3/3 times*");
    test_assert_matches(exhausted, "No solution: the area is right*ran out of choices*");
}

/* The log must tell one story: the table changes only by the tile that the last entry named. */
static void test_the_log_is_the_real_search(void)
{
    g_autoptr(TsrSphinxResult) result =
        test_solve("outline:\n0 0\n2S 0\n5S/2 1/2\n3S/2 3/2\n-S/2 3/2\n-S 1\n");
    TsrSphinxStepper *stepper = tsr_sphinx_stepper_new(result->silhouette);
    int on_table = 0;
    guint solved = 0;

    tsr_sphinx_stepper_set_result(stepper, result);
    for (guint i = 0; i < result->log.entries->len; i++, test_step_forward(TSR_STEPPER(stepper))) {
        TsrSphinxMoment moment = tsr_sphinx_stepper_get_moment(stepper);

        on_table -= moment.act == TSR_ACT_BACK;
        g_assert_cmpint(moment.n_placed, ==, on_table);
        on_table += moment.act == TSR_ACT_TRY && moment.fit == TSR_FIT;
        if (moment.act == TSR_ACT_SOLVED) {
            const TsrArrangement *solution = tsr_sphinx_result_get_solution(result, solved++);
            for (const TsrPlacement *tile = moment.placed; tile < moment.placed + TSR_N_TILES;
                 tile++)
                g_assert_cmpmem(tile->vertices, sizeof tile->vertices,
                                solution->tiles[tile->tile].vertices, sizeof tile->vertices);
        }
        g_assert_cmpuint(tsr_sphinx_stepper_count_found(stepper), ==, solved);
    }
    g_assert_cmpuint(solved, ==, 4);
    g_assert_cmpint(on_table, ==, 0);
    test_assert_finalized(&stepper);
}

static void test_saving_keeps_the_form(void)
{
    g_autoptr(TsrDocument) document =
        test_parse("a.sphinx", "PATH: 4 60 4 60 4 60\nhole:\n1 1/2\n4/2 1/2\n2 s\n");
    test_assert_text(document, "path: 4 60 4 60 4 60\nhole:\n1 1/2\n2 1/2\n2 S\n");
}

static void test_bad_files(void)
{
    static const char *const CASES[][2] = {
        {"", "a.sphinx:1: a figure needs*"},
        {"0 0\n", "a.sphinx:1: this shape needs at least 3 vertices"},
        {"outline:\n0 0\n4 0\n", "a.sphinx:1: *at least 3*"},
        {"outline:\n0 0\n4/0 0\n2 2S\n", "a.sphinx:3: “4/0” divides by zero"},
        {"outline:\n0 0\n4 0\n2 3.14159\n", "a.sphinx:4: *“3.14159”*"},
        {"outline:\n0 0\n4 0\n2 2 S\n", "a.sphinx:4: a vertex is two numbers*"},
        {"outline:\n0 0\n1 1\n2 2\n", "a.sphinx:1: this shape is flat*"},
        {"outline:\n0 0\n4 S\n4 0\n0 S\n", "a.sphinx:4: the shape crosses itself*line 2"},
        {"outline:\n0 0\n1 1\n3 3\n3 -1\n1 1\n0 2\n", "a.sphinx:?: the shape crosses itself*"},
        {"outline:\n0 0\n99999999999999999999999999999999999999999 0\n0 1\n",
         "a.sphinx:3: *too large*"},
        {"outline:\n0 0\n1/999983 1/999979\n1/999961 1\n", "a.sphinx:4: *too large*"},
        {SQUARE SQUARE, "a.sphinx:*: *two shapes overlap*"},
        {SQUARE "outline:\n1 1\n3 1\n3 3\n", "a.sphinx:*: *two shapes overlap*"},
        {SQUARE "outline:\n1/2 1/2\n1 1/2\n1 1\n", "a.sphinx:7: *two shapes overlap*"},
        {SQUARE "hole:\n5 5\n6 5\n6 6\n", "a.sphinx:?: *a hole leaves its outline*"},
        {SQUARE "hole:\n0 0\n2 0\n2 2\n0 2\n", "a.sphinx:6: the holes leave nothing*"},
        {"path: 4 60 4 60 3 60\n", "a.sphinx:1: the path does not close: it ends at (1/2, √3/2)*"},
        {"path: 4 60 4 60 4 90\n", "a.sphinx:1: the last angle*"},
        {TRIANGLE "tile: H 0 0 1 0 1/2 S/2\n", "a.sphinx:5: “tile:” needs a letter*"},
        {TRIANGLE "tile: A 0 0 1 0\n", "a.sphinx:5: tile A needs*3 vertices"},
        {TRIANGLE "tile: A 0 0 2 0 1 S\n", "a.sphinx:5: tile A cannot lie like this*"},
        {"path: 4 60 4 60 3.46 60\n", "a.sphinx:1: the path does not close*3.46*2√3*"},
        {"path: 1 45 1 90\n", "a.sphinx:1: an angle must be a multiple of 30*"},
        {"path: 4 60 4 60 4\n", "a.sphinx:1: a path needs an angle*"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++)
        test_assert_refused("a.sphinx", CASES[i][0], CASES[i][1]);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sphinx/signs-are-exact", test_signs_are_exact);
    g_test_add_func("/sphinx/numbers", test_numbers);
    g_test_add_func("/sphinx/counts", test_counts);
    g_test_add_func("/sphinx/reasons-for-no-solution", test_reasons_for_no_solution);
    g_test_add_func("/sphinx/decimals", test_decimals);
    g_test_add_func("/sphinx/the-log-is-the-real-search", test_the_log_is_the_real_search);
    g_test_add_func("/sphinx/saving-keeps-the-form", test_saving_keeps_the_form);
    g_test_add_func("/sphinx/bad-files", test_bad_files);
    return g_test_run();
}
