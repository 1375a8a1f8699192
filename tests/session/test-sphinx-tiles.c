#include "harness.h"
#include "sphinx-testing.h"

#include "core/tsr-catalogue.h"
#include "core/tsr-examples.h"
#include "sphinx/tsr-sphinx-figure.h"
#include "sphinx/tsr-sphinx-hint.h"

#define S 1.7320508075688772

static TsrXY point(double x, double y)
{
    return tsr_spot_to_world((TsrSpot){x, y});
}

static TsrSphinxFigure *figure_of(Harness *h)
{
    return harness_figure(h, FALSE);
}

/* The middle of a tile's place in the tray. */
static TsrXY slot(Harness *h, TsrTile tile)
{
    const TsrSphinxFigure *figure = figure_of(h);
    TsrXY at = tsr_rect_centre(figure->tray);

    at.x += ((int)tile - TSR_TILE_D) *
            MIN(figure->tray.width / TSR_N_TILES, 1.25 * figure->tray.height);
    return tsr_viewport_to_world(&figure->base.viewport, at);
}

static gboolean fits(TsrGrip grip, const TsrSilhouette *silhouette, const TsrPlacement *place)
{
    for (int i = 0; i < place->n_sides; i++) {
        TsrLaid laid = tsr_grip_lay(grip, silhouette, place->vertices[i]);

        if (tsr_placement_equal(&laid.placement, place))
            return TRUE;
    }
    return FALSE;
}

/* Turns the tile in the tray, and then flips it and turns it, until it is held as it is to lie. */
static void turn_to_fit(Harness *h, const TsrSilhouette *silhouette, const TsrPlacement *place)
{
    enum { TURNS = 12, MOST_TRIES = 2 * TURNS };
    TsrSession *session = harness_session(h);
    const TsrGrip *grip = &figure_of(h)->grips[place->tile];

    tsr_session_press_key(session, 'a' + place->tile, FALSE);
    for (int tries = 0; !fits(*grip, silhouette, place); tries++) {
        g_assert_cmpint(tries, <=, MOST_TRIES);
        tsr_session_press_key(session, tries == TURNS ? ' ' : 'r', FALSE);
    }
}

/* Lays the tiles of one solution, each against those before it. */
static void lay_all(Harness *h)
{
    g_autoptr(TsrSolutionCount) counted = tsr_solution_count_take(
        tsr_sphinx_document_get_silhouette(TSR_SPHINX_DOCUMENT(harness_document(h))));
    const TsrSilhouette *silhouette = counted->silhouette;
    TsrTable table = {0};

    while (table.down != TSR_ALL_TILES) {
        TsrPlacement place = tsr_sphinx_hint(counted, &table).next;
        TsrSpot centre = tsr_silhouette_find_centre(silhouette, &place);

        turn_to_fit(h, silhouette, &place);
        harness_drag(h, slot(h, place.tile), tsr_spot_to_world(centre));
        tsr_table_put(&table, &(TsrLaid){test_find_grip(silhouette, &place), place});
    }
}

static void add_entry(const TsrCatalogueItem *item, gpointer text)
{
    g_string_append_printf(text, "%s%s: %s\n", tsr_document_get_name(item->document),
                           item->is_solved ? " ✓" : "", item->detail);
}

static void test_a_finished_figure_is_ticked_in_the_catalogue(Harness *h, gconstpointer unused)
{
    g_autoptr(GString) entries = g_string_new("\n");

    harness_do(h, "win.tab::sphinx");
    lay_all(h);
    harness_expect(h, "Solved!", "one of the figure’s 258 solutions");
    harness_do(h, "win.undo");
    harness_expect(h, "6 of 7 tiles down");
    harness_do(h, "win.redo");

    const TsrCatalogue *catalogue = tsr_session_get_activity(harness_session(h))->catalogue;
    catalogue->for_each(FALSE, add_entry, entries);
    test_assert_matches(entries->str, "*\nThe Triangle ✓: *");
    test_assert_matches(entries->str, "*\nThe Sphinx: *: Impossible: why?\n*");
    tsr_session_generate(harness_session(h), catalogue->usual, 1);
    harness_settle(h);
    harness_answer(h, "Save Changes?*", TSR_ANSWER_DISCARD);
    harness_expect_title(h, "Generated Figure, 2 Stars*");
    harness_type(h, "h");
    harness_expect(h, "Press Hint again");
}

/* Its base is 2 + 2S long. */
static void test_a_figure_off_the_lattice_is_finished_and_saved(Harness *h, gconstpointer unused)
{
    g_autoptr(TsrDocument) example = tsr_examples_load("sphinx/mountains.sphinx");
    g_autofree char *text = tsr_document_to_text(example);

    harness_open(h, "a.sphinx", text);
    harness_expect_title(h, "The Mountains*");
    lay_all(h);
    harness_expect(h, "Solved!");
    harness_type(h, "g⌦");
    harness_do(h, "win.save");

    g_autofree char *saved = harness_read("a.sphinx");
    g_auto(GStrv) parts = g_strsplit(saved, "tile:", -1);
    g_assert_cmpuint(g_strv_length(parts) - 1, ==, 6);
    harness_do(h, "win.example::sphinx/house.sphinx");
    harness_expect_title(h, "The House*");
    harness_open(h, "a.sphinx", NULL);
    harness_expect(h, "6 of 7 tiles down");
}

static void test_clashes_are_named_and_hints_mend_them(Harness *h, gconstpointer unused)
{
    TsrXY in_the_corner = point(0.5, S / 6);

    harness_do(h, "win.tab::sphinx");
    harness_drag(h, slot(h, TSR_TILE_A), in_the_corner);
    harness_do(h, "sphinx.hint");
    harness_expect(h, "solutions remain");
    harness_drag(h, slot(h, TSR_TILE_G), point(0.8, 1));
    harness_expect(h, "Overlapping: A G", "Over the edge: G");
    harness_type(h, "h");
    harness_expect(h, "No solution remains", "Take back tile G");

    harness_drag(h, point(0.8, 1), slot(h, TSR_TILE_C));
    harness_expect(h, "1 of 7 tiles down");
    harness_type(h, "h");
    g_assert_cmpint(figure_of(h)->advice.n_sides, ==, 0);
    harness_type(h, "h");

    TsrPlacement advice = figure_of(h)->advice;
    g_autofree char *hint =
        g_strdup_printf("Tile %c can go where it is outlined", tsr_tile_get_letter(advice.tile));
    g_autofree char *clash = g_strdup_printf("Over the edge: %c", tsr_tile_get_letter(advice.tile));
    g_assert_cmpint(advice.n_sides, >, 0);
    harness_expect(h, hint);
    harness_drag(h, slot(h, advice.tile), point(4, 2));
    harness_expect(h, "2 of 7 tiles down", clash);
    g_assert_true(tsr_placement_equal(&figure_of(h)->advice, &advice));
    harness_type(h, "⌦");

    harness_click(h, in_the_corner);
    harness_expect_no(h, "Over the edge");
    harness_click(h, in_the_corner); /* which turns it */
    harness_expect(h, "Over the edge: A");
    harness_do(h, "win.reset");
    harness_expect(h, "0 of 7 tiles down");
}

static void test_a_tile_is_laid_with_keys_alone(Harness *h, gconstpointer unused)
{
    harness_open(h, "a.sphinx", "path: 1 60 1 60 1 60\n");
    harness_type(h, "a↑→→");
    harness_expect(h, "Over the edge: A");
    harness_type(h, "←←");
    harness_do(h, "win.save");

    g_autofree char *saved = harness_read("a.sphinx");
    test_assert_matches(saved, "*tile: A 0 0 1 0 1/2 S/2*");
    harness_type(h, "h");
    harness_expect(h, "the figure’s area is 1.");
}

static void test_arranged_tiles_give_their_silhouette(Harness *h, gconstpointer unused)
{
    harness_do(h, "win.tab::sphinx sphinx.section::design sphinx.mode::tiles");
    lay_all(h);
    harness_expect(h, "Area 16 of 16", "258 solutions");
    harness_do(h, "sphinx.take-silhouette");
    harness_expect(h, "0 of 7 tiles down");
    harness_expect_title(h, "• Untitled*");
    harness_do(h, "sphinx.hint");
    harness_expect(h, "258 solutions remain");
}

int main(int argc, char **argv)
{
    harness_init(&argc, &argv);
    harness_add("/sphinx-tiles/a-finished-figure-is-ticked-in-the-catalogue",
                test_a_finished_figure_is_ticked_in_the_catalogue);
    harness_add("/sphinx-tiles/a-figure-off-the-lattice-is-finished-and-saved",
                test_a_figure_off_the_lattice_is_finished_and_saved);
    harness_add("/sphinx-tiles/clashes-are-named-and-hints-mend-them",
                test_clashes_are_named_and_hints_mend_them);
    harness_add("/sphinx-tiles/a-tile-is-laid-with-keys-alone",
                test_a_tile_is_laid_with_keys_alone);
    harness_add("/sphinx-tiles/arranged-tiles-give-their-silhouette",
                test_arranged_tiles_give_their_silhouette);
    return g_test_run();
}
