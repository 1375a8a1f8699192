#include "sphinx-testing.h"

#include "core/tsr-examples.h"
#include "sphinx/tsr-snap.h"
#include "sphinx/tsr-sphinx-hint.h"

static GPtrArray *take_censuses(void)
{
    g_auto(GStrv) paths = tsr_examples_list("sphinx");
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    GPtrArray *censuses = g_ptr_array_new_with_free_func((GDestroyNotify)tsr_solution_count_free);

    for (GStrv path = paths; *path != NULL; path++) {
        g_autoptr(TsrDocument) document = tsr_examples_load(*path);

        test_assert_warnings(document, "");
        g_assert_true(g_hash_table_add(names, g_strdup(tsr_document_get_name(document))));
        g_ptr_array_add(censuses, tsr_solution_count_take(tsr_sphinx_document_get_silhouette(
                                      TSR_SPHINX_DOCUMENT(document))));
    }
    return censuses;
}

static gboolean is_convex(const TsrRegion *region)
{
    for (guint i = 0; i < region->len; i++)
        for (guint j = 0; j < region->len; j++)
            if (tsr_side_of(tsr_region_get_edge(region, i)->from,
                            tsr_region_get_edge(region, i)->to,
                            tsr_region_get_edge(region, j)->from) < 0)
                return FALSE;
    return TRUE;
}

/* No two convex silhouettes have the same counts, so those tell them apart. */
static void test_it_has_every_grade_and_every_convex_silhouette(void)
{
    g_autoptr(GPtrArray) censuses = take_censuses();
    g_autoptr(GHashTable) convex = g_hash_table_new(NULL, NULL);
    guint graded[TSR_GRADE_HARD + 1] = {0};

    for (guint i = 0; i < censuses->len; i++) {
        const TsrSolutionCount *counted = g_ptr_array_index(censuses, i);

        graded[tsr_solution_count_get_grade(counted)]++;
        if (counted->distinct > 0 && is_convex(counted->silhouette->region))
            g_hash_table_add(convex,
                             GUINT_TO_POINTER(counted->solutions->len * 1000 + counted->distinct));
    }
    g_test_message("%u impossible, %u easy, %u medium, %u hard", graded[0], graded[1], graded[2],
                   graded[3]);
    g_assert_cmpuint(censuses->len, >=, 60);
    g_assert_cmpuint(g_hash_table_size(convex), ==, 27);
    for (int grade = 0; grade <= TSR_GRADE_HARD; grade++)
        g_assert_cmpuint(graded[grade], >=, 5);
}

/* A player follows the hints, and drops each tile a few screen pixels from its place. */
static void test_every_silhouette_can_be_finished_by_hand(void)
{
    g_autoptr(GPtrArray) censuses = take_censuses();
    g_autoptr(GRand) random = g_rand_new_with_seed(TEST_SEED);

    for (guint i = 0; i < 5 * censuses->len; i++) {
        const TsrSolutionCount *counted = g_ptr_array_index(censuses, i % censuses->len);
        TsrTable table = {0};

        for (int n = 0; n < TSR_N_TILES && counted->distinct > 0; n++) {
            TsrPlacement place = tsr_sphinx_hint(counted, &table).next;
            TsrSpot at = tsr_silhouette_find_centre(counted->silhouette, &place);
            TsrLaid laid;

            at.x += g_rand_double_range(random, -0.05, 0.05);
            at.y += g_rand_double_range(random, -0.05, 0.05);
            g_assert_cmpint(place.n_sides, >, 0);
            g_assert_true(tsr_snap(&(TsrSnapper){counted->silhouette, &table, TRUE},
                                   test_find_grip(counted->silhouette, &place), at, &laid));
            tsr_table_put(&table, &laid);
        }
        g_assert_true(tsr_table_is_won(&table, counted->silhouette) == (counted->distinct > 0));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/catalogue/it-has-every-grade-and-every-convex-figure",
                    test_it_has_every_grade_and_every_convex_silhouette);
    g_test_add_func("/catalogue/every-figure-can-be-finished-by-hand",
                    test_every_silhouette_can_be_finished_by_hand);
    return g_test_run();
}
