#include "sphinx-testing.h"

#include "sphinx/tsr-snap.h"
#include "sphinx/tsr-sphinx-hint.h"

#define A_IN_THE_CORNER "tile: A 0 0 1 0 1/2 S/2\n"

static TsrTable lay_solution(const TsrSolutionCount *counted, guint index)
{
    TsrTable table = {0};

    for (int tile = 0; tile < TSR_N_TILES; tile++) {
        const TsrPlacement *place = &tsr_solution_count_get_solution(counted, index)->tiles[tile];
        tsr_table_put(&table, &(TsrLaid){test_find_grip(counted->silhouette, place), *place});
    }
    return table;
}

static TsrTable read_table(const char *tiles)
{
    g_autofree char *text = g_strconcat(TRIANGLE, tiles, NULL);
    g_autoptr(TsrSphinxDocument) document = test_parse("a.sphinx", text);

    return *tsr_sphinx_document_get_table(document);
}

static void test_every_solution_wins_and_saves(void)
{
    g_autoptr(TsrSilhouette) silhouette =
        test_silhouette("outline:\n0 0\n16/5 12/5\n8/5-6S/5 6/5+8S/5\n");
    g_autoptr(TsrSolutionCount) counted = tsr_solution_count_take(silhouette);
    g_autoptr(TsrDocument) document = tsr_sphinx_document_new(silhouette);

    g_assert_cmpuint(counted->solutions->len, ==, 258);
    for (guint i = 0; i < counted->solutions->len; i++) {
        TsrTable table = lay_solution(counted, i);

        g_assert_true(tsr_table_is_won(&table, silhouette));
        tsr_table_lift(&table, (TsrTile)(i % TSR_N_TILES));
        g_assert_false(tsr_table_is_won(&table, silhouette));
        tsr_document_apply(document,
                           tsr_sphinx_document_move_tiles(TSR_SPHINX_DOCUMENT(document), &table));

        g_autoptr(TsrDocument) copy = tsr_document_duplicate(document);
        g_assert_true(
            tsr_table_equal(tsr_sphinx_document_get_table(TSR_SPHINX_DOCUMENT(copy)), &table));
    }
    while (tsr_history_can_undo(tsr_document_get_history(document)))
        tsr_history_undo(tsr_document_get_history(document));
    g_assert_cmpuint(tsr_sphinx_document_get_table(TSR_SPHINX_DOCUMENT(document))->down, ==, 0);
}

static void test_the_smallest_clash_counts(void)
{
    g_autoptr(TsrSilhouette) silhouette = test_silhouette(TRIANGLE);
    TsrTable touching = read_table(A_IN_THE_CORNER "tile: F 1 0 3 0 5/2 S/2 3/2 S/2\n");
    TsrTable overlapping =
        read_table(A_IN_THE_CORNER "tile: F 23/24 0 71/24 0 59/24 S/2 35/24 S/2\n");
    TsrTable outside =
        read_table("tile: A -1/24 0 23/24 0 11/24 S/2\ntile: G 9 0 9+S 0 9+S 1 9 1\n");
    TsrClashes none = tsr_table_find_clashes(&touching, silhouette);

    g_assert_cmpuint(none.overlapping | none.overhanging, ==, 0);
    g_assert_cmpuint(tsr_table_find_clashes(&overlapping, silhouette).overlapping, ==,
                     overlapping.down);
    g_assert_cmpuint(tsr_table_find_clashes(&outside, silhouette).overhanging, ==, outside.down);
}

/* Flipping is a mirror, left for right, so it undoes itself and reverses a turn. */
static void test_turning_and_flipping(void)
{
    g_autoptr(TsrSilhouette) silhouette = test_silhouette(TRIANGLE);

    for (int way = 0; way < TSR_N_TILES * TSR_POINTS_PER_ROSE; way++) {
        TsrGrip grip = tsr_grip_turn((TsrGrip){(TsrTile)(way % TSR_N_TILES)}, way / TSR_N_TILES);
        TsrPlacement mirrored = tsr_grip_lay(grip, silhouette, (TsrPoint){0}).placement;

        for (int i = 0; i < mirrored.n_sides; i++)
            mirrored.vertices[i].x = tsr_surd_subtract((TsrSurd){0}, mirrored.vertices[i].x);

        TsrLaid flipped = tsr_grip_lay(tsr_grip_flip(grip), silhouette, mirrored.vertices[1]);
        g_assert_true(tsr_placement_equal(&flipped.placement, &mirrored));
    }
}

static void test_arrow_keys_reach_a_corner_and_leave_it(void)
{
    g_autoptr(TsrSilhouette) silhouette = test_silhouette(TRIANGLE);
    TsrTable table = read_table("tile: A 7/6 0 13/6 0 5/3 S/2\n");
    TsrTable cornered = read_table(A_IN_THE_CORNER);
    TsrSnapper snapper = {silhouette, &table, TRUE};
    int presses = 0;
    TsrLaid laid;

    for (; !tsr_table_equal(&table, &cornered) && presses < 9; presses++) {
        g_assert_true(tsr_snap_nudge(&snapper, TSR_TILE_A, (TsrSpot){-0.25, 0}, &laid));
        tsr_table_put(&table, &laid);
    }
    g_assert_cmpint(presses, <=, 5);
    g_assert_true(tsr_snap_nudge(&snapper, TSR_TILE_A, (TsrSpot){1.0 / 12, 0}, &laid));
    g_assert_false(tsr_placement_equal(&laid.placement, &cornered.tiles[TSR_TILE_A].placement));
}

static guint count_having(const TsrSolutionCount *counted, const TsrPlacement *place)
{
    guint count = 0;

    for (guint i = 0; i < counted->solutions->len * TSR_N_TILES; i++)
        count +=
            tsr_placement_equal(
                &tsr_solution_count_get_solution(counted, i / TSR_N_TILES)->tiles[i % TSR_N_TILES],
                place)
                ? 1
                : 0;
    return count;
}

/* That count goes by shape alone, so it takes C and D as twins. */
static void test_hints_count_what_remains(void)
{
    g_autoptr(TsrSilhouette) silhouette = test_silhouette(TRIANGLE);
    g_autoptr(TsrSolutionCount) counted = tsr_solution_count_take(silhouette);

    g_assert_cmpuint(tsr_sphinx_hint(counted, &(TsrTable){0}).n_left, ==, 258);
    for (guint i = 0; i < counted->solutions->len; i++) {
        TsrTable table = lay_solution(counted, i);
        guint tile = i % TSR_N_TILES;

        g_assert_cmpuint(tsr_sphinx_hint(counted, &table).n_left, ==, 1);
        table.down = 1U << tile;
        g_assert_cmpuint(tsr_sphinx_hint(counted, &table).n_left, ==,
                         count_having(counted, &table.tiles[tile].placement));
    }
}

static void test_hints_name_the_tile_to_take_back(void)
{
    g_autoptr(TsrSilhouette) silhouette = test_silhouette(TRIANGLE);
    g_autoptr(TsrSolutionCount) counted = tsr_solution_count_take(silhouette);
    TsrTable table = lay_solution(counted, 7);
    TsrPlacement *b = &table.tiles[TSR_TILE_B].placement;
    TsrPlacement home = *b;

    *b = tsr_placement_move(*b, (TsrPoint){{1, 0}, {0, 0}});

    TsrSphinxHint hint = tsr_sphinx_hint(counted, &table);
    g_assert_cmpuint(hint.n_left, ==, 0);
    g_assert_cmpuint(hint.n_wrong, ==, 1);
    g_assert_cmpint(hint.take_back, ==, TSR_TILE_B);

    tsr_table_lift(&table, TSR_TILE_B);
    hint = tsr_sphinx_hint(counted, &table);
    g_assert_cmpint(hint.take_back, ==, TSR_NO_TILE);
    g_assert_true(tsr_placement_equal(&hint.next, &home));
}

static void test_a_silhouette_is_the_silhouette_again(void)
{
    g_autoptr(TsrSilhouette) holed = test_silhouette(
        "hole:\n3 S\n7/2 3S/2\n4 S\noutline:\n9/2 S/2\n5 S\n5 2S\n3 2S\n2 S\n3 0\n");
    g_autoptr(TsrSolutionCount) counted = tsr_solution_count_take(holed);
    TsrTable table = lay_solution(counted, 0);
    g_autoptr(TsrRings) rings = tsr_table_trace(&table, holed->unit);
    g_autoptr(GString) text = g_string_new(NULL);

    tsr_rings_write(rings, text);
    test_assert_matches(text->str, "*hole:*");
    test_assert_matches(text->str, "*\n0 0\n*");
    test_assert_counts(text->str, 106, 53);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sphinx-play/every-solution-wins-and-saves",
                    test_every_solution_wins_and_saves);
    g_test_add_func("/sphinx-play/the-smallest-clash-counts", test_the_smallest_clash_counts);
    g_test_add_func("/sphinx-play/turning-and-flipping", test_turning_and_flipping);
    g_test_add_func("/sphinx-play/arrow-keys-reach-a-corner-and-leave-it",
                    test_arrow_keys_reach_a_corner_and_leave_it);
    g_test_add_func("/sphinx-play/hints-count-what-remains", test_hints_count_what_remains);
    g_test_add_func("/sphinx-play/hints-name-the-tile-to-take-back",
                    test_hints_name_the_tile_to_take_back);
    g_test_add_func("/sphinx-play/a-silhouette-is-the-figure-again",
                    test_a_silhouette_is_the_silhouette_again);
    return g_test_run();
}
