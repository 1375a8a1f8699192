/* The tiles are joined at random, and the solvers must find that arrangement. */
#include "sphinx-testing.h"

#include "sphinx/tsr-notation.h"
#include "sphinx/tsr-quick-search.h"

enum { UNIT = 12 };

static TsrPoint unit_of(int direction)
{
    static const TsrSurd COSINES[TSR_POINTS_PER_ROSE] = {{12, 0}, {0, 6},  {6, 0},   {0, 0},
                                                         {-6, 0}, {0, -6}, {-12, 0}, {0, -6},
                                                         {-6, 0}, {0, 0},  {6, 0},   {0, 6}};
    return (TsrPoint){COSINES[direction], COSINES[tsr_direction_turn(direction, 9)]};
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
            apart = apart && !tsr_placements_overlap(&tile, &planted.tiles[i]);
        if (apart)
            planted.tiles[laid++] = tile;
    }
    return planted;
}

static gboolean has_hole(const TsrArrangement *planted)
{
    g_autoptr(TsrRegion) region = tsr_region_new();
    gboolean holed = FALSE;

    for (int tile = 0; tile < TSR_N_TILES; tile++)
        tsr_region_add_tile(region, &planted->tiles[tile]);

    g_autoptr(TsrRings) rings = tsr_rings_from_region(region, UNIT);
    for (guint i = 0; i < rings->len; i++)
        holed |= tsr_rings_get(rings, i)->hole;
    return holed;
}

typedef enum { AS_PLANTED, MIRRORED_AND_MOVED, TURNED_BY_30, TURNED_ODDLY, N_VIEWS } View;

static TsrPoint turn(TsrPoint p, TsrPoint by)
{
    return tsr_point_add(tsr_point_scale(by, p.x),
                         tsr_point_scale((TsrPoint){{-by.y.a, -by.y.b}, by.x}, p.y));
}

static char *write_point(TsrPoint p, View view)
{
    const TsrPoint seen[] = {p,
                             tsr_point_add(tsr_point_scale((TsrPoint){p.y, p.x}, (TsrSurd){7, 0}),
                                           (TsrPoint){{5, 1}, {-3, 2}}),
                             turn(p, (TsrPoint){{0, 1}, {1, 0}}),
                             turn(p, (TsrPoint){{4, 0}, {3, 0}})};
    const gint64 divisors[] = {1, 7, 2, 5};
    g_autofree char *x = tsr_exact_format(seen[view].x, divisors[view] * UNIT);
    g_autofree char *y = tsr_exact_format(seen[view].y, divisors[view] * UNIT);

    return g_strdup_printf("%s %s\n", x, y);
}

/* Each tile is an outline. */
static char *write_silhouette(const TsrArrangement *planted, View view)
{
    GString *text = g_string_new(NULL);

    for (const TsrPlacement *tile = planted->tiles; tile < planted->tiles + TSR_N_TILES; tile++) {
        g_string_append(text, "outline:\n");
        for (int i = 0; i < tile->n_sides; i++) {
            g_autofree char *point = write_point(tile->vertices[i], view);
            g_string_append(text, point);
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

static guint count_congruent(const TsrSilhouette *silhouette, const GArray *solutions,
                             const TsrArrangement *planted)
{
    TsrArrangement wanted = rescale(*planted, silhouette->unit);
    guint found = 0;

    for (guint i = 0; i < solutions->len; i++) {
        TsrArrangement solution = rescale(g_array_index(solutions, TsrArrangement, i), UNIT);
        found += tsr_arrangement_is_congruent(&wanted, &solution) ? 1 : 0;
    }
    return found;
}

typedef struct {
    int pinched;
    int slid;
} Variety;

static void note_variety(Variety *variety, const TsrSilhouette *silhouette)
{
    gboolean pinched = FALSE;
    gboolean slid = FALSE;

    for (guint i = 0; i < silhouette->region->len; i++) {
        const TsrEdge *edge = tsr_region_get_edge(silhouette->region, i);
        TsrSurd length;

        g_assert_true(tsr_vector_find_length(tsr_point_subtract(edge->to, edge->from), &length));
        slid |= length.a % silhouette->unit != 0 || (length.a != 0 && length.b != 0);
        for (guint j = 0; j < i; j++)
            pinched |=
                tsr_point_equal(edge->from, tsr_region_get_edge(silhouette->region, j)->from);
    }
    *variety = (Variety){variety->pinched + pinched, variety->slid + slid};
}

static void test_planted_solutions_are_found(void)
{
    enum { TRIALS = 200 };
    g_autoptr(GRand) random = g_rand_new_with_seed(TEST_SEED);
    Variety variety = {0};

    for (int trial = 0; trial < TRIALS; trial++) {
        TsrArrangement planted = plant(random);

        while (trial % 8 == 0 && !has_hole(&planted))
            planted = plant(random);

        g_autofree char *text = write_silhouette(&planted, AS_PLANTED);
        g_autofree char *other = write_silhouette(&planted, (View)(1 + trial % (N_VIEWS - 1)));
        g_autoptr(TsrSphinxResult) result = test_solve(text);
        g_autoptr(GArray) quick = g_array_new(FALSE, FALSE, sizeof(TsrArrangement));
        guint found = count_congruent(result->silhouette, result->solutions, &planted);

        g_assert_cmpuint(found, >, 0);
        g_assert_cmpuint((guint64)found * result->distinct->len, ==, result->solutions->len);
        g_assert_true(tsr_quick_search(result->silhouette, quick, &(guint){0}));
        g_assert_cmpuint(quick->len, ==, result->solutions->len);
        g_assert_cmpuint(count_congruent(result->silhouette, quick, &planted), ==, found);
        test_assert_counts(other, result->solutions->len, result->distinct->len);
        note_variety(&variety, result->silhouette);
    }
    g_assert_cmpint(MIN(variety.pinched, variety.slid), >=, TRIALS / 2);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sphinx-planted/solutions-are-found", test_planted_solutions_are_found);
    return g_test_run();
}
