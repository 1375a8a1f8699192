#include "testing.h"

#include "sphinx/tsr-sphinx-document.h"
#include "sphinx/tsr-sphinx-stepper.h"

#define TRIANGLE "outline:\n0 0\n4 0\n2 2S\n"
#define SQUARE "outline:\n0 0\n2 0\n2 2\n0 2\n"

static TsrSphinxResult *solve(const char *text)
{
    g_autoptr(TsrSphinxDocument) document = test_parse("a.sphinx", text);
    return tsr_sphinx_solve(tsr_sphinx_document_get_figure(document), NULL, NULL);
}

static void assert_counts(const char *text, guint total, guint distinct)
{
    g_autoptr(TsrSphinxResult) result = solve(text);

    g_test_message("%s", text);
    g_assert_cmpuint(result->solutions->len, ==, total);
    g_assert_cmpuint(result->distinct, ==, distinct);
}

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
    static const char *const WORDS[][2] = {
        {"3/2", "3/2"},   {"s/2", "S/2"},    {"-1/2-3S/4", "-1/2-3S/4"},
        {"+4/2S", NULL},  {"S+1-2S", "1-S"}, {"0/7", "0"},
        {"-6S/3", "-2S"}, {"1/", NULL},      {"--1", NULL},
        {"SS", NULL},     {"-", NULL}};

    for (gsize i = 0; i < G_N_ELEMENTS(WORDS); i++) {
        TsrExact number;
        gboolean sound = tsr_exact_parse(WORDS[i][0], &number) == TSR_EXACT_OK;
        g_autofree char *written = sound ? tsr_exact_format(number.top, number.bottom) : NULL;

        g_assert_cmpstr(written, ==, WORDS[i][1]);
    }
}

static void test_counts(void)
{
    assert_counts(TRIANGLE, 258, 43);
    assert_counts("path: 4 60 4 60 4 60\n", 258, 43);
    assert_counts("outline:\n2 2S\n4 0\n1/3 0\n0 0\n0 0\n", 258, 43);
    assert_counts("outline:\n0 0\n16/5 12/5\n8/5-6S/5 6/5+8S/5\n", 258, 43);
    assert_counts("outline:\n0 0\n2 0\n2 S\n0 S\noutline:\n2 0\n4 0\n4 S\n2 S\n", 264, 66);
    assert_counts("outline:\n0 0\n4 0\n3 S\n5-S S\n4-S 2S\n3-S S\n1 S\n", 54, 54);
    assert_counts("hole:\n3 S\n7/2 3S/2\n4 S\noutline:\n9/2 S/2\n5 S\n5 2S\n3 2S\n2 S\n3 0\n", 106,
                  53);
    assert_counts("outline:\n0 0\n4 0\n3 S\n1 S\n2 2S\n0 2S\n1 S\n", 54, 54);
    assert_counts("outline:\n0 0\n3 0\n3 S\n0 S\noutline:\n4 0\n4+S 1\n4 2\n", 48, 48);
    assert_counts("outline:\n1/999983 0\n4+1/999983 0\n2+1/999983 2S\n", 258, 43);
    assert_counts("outline:\n0 0\n4 0\n2001/1000 2S\n", 0, 0);

    /* Three parts that meet like a pinwheel, and edges in many directions with whole lengths. */
    assert_counts("outline:\n0 0\n1 0\n1 1\noutline:\n0 0\n0 1\n-1 0\noutline:\n0 0\n-1 -1\n0 -1\n",
                  0, 0);
    assert_counts("outline:\n0 0\n4 3\n16 8\n31 16\n55 23\n76 43\n111 55\n151 64\n196 92\n0 92\n",
                  0, 0);
}

static void test_reasons_for_no_solution(void)
{
    g_autoptr(TsrSphinxResult) small = solve("outline:\n0 0\n4 0\n5/2 3S/2\n3/2 3S/2\n");
    g_autoptr(TsrSphinxResult) square = solve(SQUARE);
    g_autoptr(TsrSphinxResult) plank = solve("outline:\n0 0\n4S 0\n4S 1\n0 1\n");
    g_autofree char *too_small = tsr_sphinx_result_dup_verdict(small);
    g_autofree char *irrational = tsr_sphinx_result_dup_verdict(square);
    g_autofree char *exhausted = tsr_sphinx_result_dup_verdict(plank);

    test_assert_matches(too_small, "No solution: *area is 15 times*");
    test_assert_matches(irrational, "No solution: *area is 16√3/3 times*");
    test_assert_matches(exhausted, "No solution: the area is right*exhausted*");
}

/* Planted figures: the tiles are joined at random, and the solver must find that arrangement. */

enum { UNIT = 12 };

static TsrPoint unit_of(int direction)
{
    static const TsrSurd COSINES[TSR_POINTS_PER_ROSE] = {{12, 0}, {0, 6},  {6, 0},   {0, 0},
                                                         {-6, 0}, {0, -6}, {-12, 0}, {0, -6},
                                                         {-6, 0}, {0, 0},  {6, 0},   {0, 6}};
    return (TsrPoint){COSINES[direction], COSINES[tsr_direction_turn(direction, 9)]};
}

static gboolean has_separating_side(const TsrPlacement *p, const TsrPlacement *q)
{
    for (int i = 0; i < p->n_sides; i++) {
        int inside = 0;
        for (int j = 0; j < q->n_sides; j++)
            inside +=
                tsr_side_of(p->vertices[i], p->vertices[(i + 1) % p->n_sides], q->vertices[j]) > 0;
        if (inside == 0)
            return TRUE;
    }
    return FALSE;
}

/* Lays a tile against a side of `host`, slid by a multiple of a third, or else tip to tip. */
static TsrPlacement propose(GRand *random, TsrTile tile, const TsrPlacement *host)
{
    TsrPose poses[TSR_N_POSES];
    TsrPoint units[TSR_POINTS_PER_ROSE];
    const TsrPose *pose = NULL;
    int side = g_rand_int_range(random, 0, host->n_sides);
    int direction = tsr_direction_turn(host->directions[side], 6);
    TsrPoint corner = host->vertices[(side + 1) % host->n_sides];
    int thirds = g_rand_boolean(random) ? 0 : g_rand_int_range(random, -3, 4);

    tsr_poses_list(poses);
    for (int i = 0; i < TSR_POINTS_PER_ROSE; i++)
        units[i] = unit_of(i);
    while (pose == NULL || pose->tile != tile)
        pose = &poses[g_rand_int_range(random, 0, TSR_N_POSES)];

    if (g_rand_int_range(random, 0, 3) == 0)
        return tsr_pose_place(pose, corner, g_rand_int_range(random, 0, TSR_POINTS_PER_ROSE),
                              units);

    TsrPoint unit = units[direction];
    TsrPoint third = {{unit.x.a / 3, unit.x.b / 3}, {unit.y.a / 3, unit.y.b / 3}};
    return tsr_pose_place(pose, tsr_point_add(corner, tsr_point_scale(third, (TsrSurd){thirds, 0})),
                          direction, units);
}

static TsrArrangement plant(GRand *random)
{
    TsrPlacement seed = {TSR_TILE_A, 1};
    TsrArrangement planted = {{propose(random, TSR_TILE_A, &seed)}};

    for (int laid = 1; laid < TSR_N_TILES;) {
        TsrPlacement tile =
            propose(random, (TsrTile)laid, &planted.tiles[g_rand_int_range(random, 0, laid)]);
        gboolean apart = TRUE;

        for (int i = 0; i < laid; i++)
            apart = apart && (has_separating_side(&tile, &planted.tiles[i]) ||
                              has_separating_side(&planted.tiles[i], &tile));
        if (apart)
            planted.tiles[laid++] = tile;
    }
    return planted;
}

/* Each tile is an outline. With `turned`, the figure is mirrored and turned by atan(3/4). */
static char *write_figure(const TsrArrangement *planted, gboolean turned)
{
    GString *text = g_string_new(NULL);

    for (const TsrPlacement *tile = planted->tiles; tile < planted->tiles + TSR_N_TILES; tile++) {
        g_string_append(text, "outline:\n");
        for (int i = 0; i < tile->n_sides; i++) {
            TsrPoint p = tile->vertices[i];
            TsrPoint q =
                tsr_point_add(tsr_point_scale((TsrPoint){p.y, p.x}, (TsrSurd){3, 0}),
                              tsr_point_scale((TsrPoint){p.x, {-p.y.a, -p.y.b}}, (TsrSurd){4, 0}));
            g_autofree char *x =
                turned ? tsr_exact_format(q.x, (gint64)5 * UNIT) : tsr_exact_format(p.x, UNIT);
            g_autofree char *y =
                turned ? tsr_exact_format(q.y, (gint64)5 * UNIT) : tsr_exact_format(p.y, UNIT);
            g_string_append_printf(text, "%s %s\n", x, y);
        }
    }
    return g_string_free(text, FALSE);
}

static TsrArrangement rescale(TsrArrangement arrangement, gint64 factor)
{
    for (TsrPlacement *tile = arrangement.tiles; tile < arrangement.tiles + TSR_N_TILES; tile++)
        for (int i = 0; i < tile->n_sides; i++)
            tile->vertices[i] = tsr_point_scale(tile->vertices[i], (TsrSurd){factor, 0});
    return arrangement;
}

static void test_planted_solutions_are_found(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(TEST_SEED);

    for (int trial = 0; trial < 300; trial++) {
        TsrArrangement planted = plant(random);
        g_autofree char *text = write_figure(&planted, FALSE);
        g_autofree char *turned = write_figure(&planted, TRUE);
        g_autoptr(TsrSphinxResult) result = solve(text);
        guint found = 0;

        planted = rescale(planted, result->figure->unit);
        for (guint i = 0; i < result->solutions->len; i++) {
            TsrArrangement solution =
                rescale(tsr_sphinx_result_get_solution(result, i)->arrangement, UNIT);
            found += tsr_arrangement_is_congruent(&planted, &solution) ? 1 : 0;
        }
        g_assert_cmpuint(found, >, 0);
        g_assert_cmpuint((guint64)found * result->distinct, ==, result->solutions->len);
        assert_counts(turned, result->solutions->len, result->distinct);
    }
}

/* The log must tell one story: the table changes only by the tile that the last entry named. */
static void test_the_log_is_the_real_search(void)
{
    TsrSphinxResult *result = solve("outline:\n0 0\n2S 0\n5S/2 1/2\n3S/2 3/2\n-S/2 3/2\n-S 1\n");
    TsrSphinxStepper *stepper = tsr_sphinx_stepper_new(result->figure);
    int on_table = 0;
    guint solved = 0;

    tsr_sphinx_stepper_set_result(stepper, result);
    for (guint i = 0; i < result->log.entries->len;
         i++, tsr_stepper_forward(TSR_STEPPER(stepper))) {
        TsrSphinxMoment moment = tsr_sphinx_stepper_get_moment(stepper);

        on_table -= moment.act == TSR_SEARCH_BACK;
        g_assert_cmpint(moment.n_placed, ==, on_table);
        on_table += moment.act == TSR_SEARCH_TRY && moment.fit == TSR_FIT;
        if (moment.act == TSR_SEARCH_SOLVED) {
            const TsrArrangement *solution =
                &tsr_sphinx_result_get_solution(result, solved++)->arrangement;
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
        {"0 0\n", "a.sphinx:1: “outline:” or “hole:” must come before*"},
        {"outline:\n0 0\n4 0\n", "a.sphinx:1: *at least 3*"},
        {"outline:\n0 0\n4/0 0\n2 2S\n", "a.sphinx:3: “4/0” divides by zero"},
        {"outline:\n0 0\n4 0\n2 3.464\n", "a.sphinx:4: “3.464” is a decimal*"},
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
        {"path: 4 60 4 60 3 60\n", "a.sphinx:1: the path does not close: it ends at (1/2, S/2)*"},
        {"path: 4 60 4 60 4 90\n", "a.sphinx:1: the last angle*"},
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
    g_test_add_func("/sphinx/planted-solutions-are-found", test_planted_solutions_are_found);
    g_test_add_func("/sphinx/the-log-is-the-real-search", test_the_log_is_the_real_search);
    g_test_add_func("/sphinx/saving-keeps-the-form", test_saving_keeps_the_form);
    g_test_add_func("/sphinx/bad-files", test_bad_files);
    return g_test_run();
}
