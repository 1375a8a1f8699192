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
    harness_expect_title(h, "Generated Figure, 2 Stars*");
    harness_type(h, "h");
    harness_expect(h, "Press Hint again");
}

static void test_a_filled_figure_offers_the_next(Harness *h, gconstpointer unused)
{
    g_autoptr(GString) entries = g_string_new("\n");

    harness_do(h, "win.tab::sphinx");
    g_assert_false(harness_can(h, "sphinx.next-level"));
    lay_all(h);
    g_assert_true(harness_get_int(h, "offers-next"));
    harness_do(h, "win.undo");
    g_assert_false(harness_get_int(h, "offers-next"));
    g_assert_true(tsr_document_get_modified(harness_document(h)));
    harness_do(h, "win.redo sphinx.section::solve");
    g_assert_false(harness_get_int(h, "offers-next"));
    harness_do(h, "sphinx.section::play sphinx.next-level");
    harness_expect(h, "0 of 7 tiles down");
    g_assert_false(harness_get_int(h, "offers-next"));

    g_autofree char *next = g_strdup_printf("\n%s: ", tsr_document_get_name(harness_document(h)));
    tsr_session_get_activity(harness_session(h))->catalogue->for_each(FALSE, add_entry, entries);
    g_assert_true(g_str_has_prefix(strchr(strstr(entries->str, "The Triangle ✓"), '\n'), next));
}

static void test_a_figure_of_ones_own_is_still_unsaved_when_filled(Harness *h, gconstpointer unused)
{
    harness_do(h, "win.tab::sphinx");
    tsr_document_apply(harness_document(h), tsr_document_move_rename(harness_document(h), "Mine"));
    lay_all(h);
    harness_expect(h, "Solved!");
    g_assert_false(harness_get_int(h, "offers-next"));
    harness_expect_title(h, "• Mine*");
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
    harness_do(h, "sphinx.turn(-1)");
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

/* The handle */

/* Where the knob would be if it went round its tile by that many degrees, anticlockwise. */
static TsrXY knob_after(Harness *h, double degrees)
{
    TsrTurnHandle handle = tsr_sphinx_figure_get_handle(figure_of(h));
    TsrXY arm = {handle.knob.x - handle.pivot.x, handle.knob.y - handle.pivot.y};
    double angle = atan2(arm.y, arm.x) - degrees * G_PI / 180;

    return tsr_viewport_to_world(&figure_of(h)->base.viewport,
                                 (TsrXY){handle.pivot.x + hypot(arm.x, arm.y) * cos(angle),
                                         handle.pivot.y + hypot(arm.x, arm.y) * sin(angle)});
}

static int direction_of(Harness *h, TsrTile tile)
{
    return figure_of(h)->grips[tile].direction;
}

static void turn_to_every_angle(Harness *h)
{
    harness_drag(h, slot(h, TSR_TILE_C), point(2, 1));

    TsrTable level = figure_of(h)->table;
    for (int points = 1; points < TSR_POINTS_PER_ROSE; points++) {
        TsrXY halfway = knob_after(h, 15 * points);
        TsrXY end = knob_after(h, 30 * points + (points % 2 == 0 ? 12 : -12));

        g_assert_true(tsr_session_can_grab(harness_session(h), FALSE, knob_after(h, 0)));
        harness_hold(h, knob_after(h, 0));
        harness_move(h, halfway);
        harness_move(h, end);
        g_assert_cmpint(direction_of(h, TSR_TILE_C), ==, points);
        harness_let_go(h);
        g_assert_cmpint(direction_of(h, TSR_TILE_C), ==, points);
        harness_expect(h, "1 of 7 tiles down");
        harness_do(h, "win.undo");
        g_assert_true(tsr_table_equal(&figure_of(h)->table, &level));
    }
}

static void test_one_drag_of_the_handle_is_any_turn_and_one_undo(Harness *h, gconstpointer unused)
{
    harness_do(h, "win.tab::sphinx");
    turn_to_every_angle(h);
    harness_do(h, "sphinx.section::design sphinx.mode::tiles");
    turn_to_every_angle(h);
}

static void test_a_handle_that_comes_back_changes_nothing(Harness *h, gconstpointer unused)
{
    harness_do(h, "win.tab::sphinx");
    harness_drag(h, slot(h, TSR_TILE_C), point(2, 1));

    TsrXY knob = knob_after(h, 0);
    TsrXY away = knob_after(h, 120);
    harness_hold(h, knob);
    harness_move(h, away);
    g_assert_cmpint(direction_of(h, TSR_TILE_C), ==, 4);
    harness_move(h, knob);
    harness_let_go(h);
    g_assert_cmpint(direction_of(h, TSR_TILE_C), ==, 0);
    harness_do(h, "win.undo");
    harness_expect(h, "0 of 7 tiles down");
}

static void test_a_tile_is_turned_in_the_tray(Harness *h, gconstpointer unused)
{
    harness_do(h, "win.tab::sphinx");
    harness_click(h, slot(h, TSR_TILE_F));
    harness_drag(h, knob_after(h, 0), knob_after(h, 150));
    g_assert_cmpint(direction_of(h, TSR_TILE_F), ==, 5);
    harness_expect(h, "0 of 7 tiles down");
    harness_drag(h, slot(h, TSR_TILE_F), point(2, 1));
    g_assert_cmpint(figure_of(h)->table.tiles[TSR_TILE_F].grip.direction, ==, 5);
}

static void test_a_tap_or_a_nudge_only_selects(Harness *h, gconstpointer unused)
{
    harness_do(h, "win.tab::sphinx");
    harness_drag(h, slot(h, TSR_TILE_G), point(2, 1));
    harness_press(h, TSR_KEY_ESCAPE, FALSE);

    /* The harness's text is 15 pixels high. */
    double pixel = figure_of(h)->base.em / 15 / figure_of(h)->base.viewport.scale;
    TsrTable before = figure_of(h)->table;
    for (int pixels = 0; pixels <= 5; pixels++) {
        harness_drag(h, point(2, 1), point(2 + pixels * pixel, 1 + pixels * pixel));
        g_assert_cmpint(figure_of(h)->selected, ==, TSR_TILE_G);

        TsrXY knob = knob_after(h, 0);
        harness_drag(h, knob, (TsrXY){knob.x + pixels * pixel, knob.y});
        g_assert_true(tsr_table_equal(&figure_of(h)->table, &before));
    }
    harness_click(h, slot(h, TSR_TILE_B));
    harness_click(h, slot(h, TSR_TILE_B));
    g_assert_cmpint(figure_of(h)->selected, ==, TSR_TILE_B);
    g_assert_cmpint(direction_of(h, TSR_TILE_B), ==, 0);
}

static void assert_knob_is_in_sight_at_every_turn(Harness *h)
{
    for (int turn = 0; turn < TSR_POINTS_PER_ROSE; turn++) {
        const TsrSphinxFigure *figure = figure_of(h);
        TsrTurnHandle handle = tsr_sphinx_figure_get_handle(figure);

        g_assert_cmpfloat(handle.radius, >=, 1.4 * figure->base.em);
        g_assert_true(
            tsr_rect_holds(tsr_rect_inset(figure->base.viewport.area, handle.radius), handle.knob));
        harness_type(h, "r");
    }
}

static void test_the_handle_is_always_in_the_picture(Harness *h, gconstpointer unused)
{
    harness_do(h, "win.tab::sphinx");
    for (int corner = 0; corner < 4; corner++) {
        const TsrViewport *viewport = &figure_of(h)->base.viewport;
        TsrRect area = tsr_rect_inset(viewport->area, 1);
        TsrXY at = {area.x + (corner % 2 == 0 ? 0 : area.width),
                    area.y + (corner < 2 ? 0 : area.height)};

        harness_click(h, slot(h, TSR_TILE_G));
        assert_knob_is_in_sight_at_every_turn(h);
        harness_drag(h, slot(h, TSR_TILE_G), tsr_viewport_to_world(viewport, at));
        harness_expect(h, "1 of 7 tiles down");
        assert_knob_is_in_sight_at_every_turn(h);
        harness_do(h, "win.zoom(1) win.zoom(1) win.zoom(1)");
        assert_knob_is_in_sight_at_every_turn(h);
        harness_do(h, "win.reset");
    }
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
    harness_add("/sphinx-tiles/a-filled-figure-offers-the-next",
                test_a_filled_figure_offers_the_next);
    harness_add("/sphinx-tiles/a-figure-of-ones-own-is-still-unsaved-when-filled",
                test_a_figure_of_ones_own_is_still_unsaved_when_filled);
    harness_add("/sphinx-tiles/a-figure-off-the-lattice-is-finished-and-saved",
                test_a_figure_off_the_lattice_is_finished_and_saved);
    harness_add("/sphinx-tiles/clashes-are-named-and-hints-mend-them",
                test_clashes_are_named_and_hints_mend_them);
    harness_add("/sphinx-tiles/a-tile-is-laid-with-keys-alone",
                test_a_tile_is_laid_with_keys_alone);
    harness_add("/sphinx-tiles/one-drag-of-the-handle-is-any-turn-and-one-undo",
                test_one_drag_of_the_handle_is_any_turn_and_one_undo);
    harness_add("/sphinx-tiles/a-handle-that-comes-back-changes-nothing",
                test_a_handle_that_comes_back_changes_nothing);
    harness_add("/sphinx-tiles/a-tile-is-turned-in-the-tray", test_a_tile_is_turned_in_the_tray);
    harness_add("/sphinx-tiles/a-tap-or-a-nudge-only-selects", test_a_tap_or_a_nudge_only_selects);
    harness_add("/sphinx-tiles/the-handle-is-always-in-the-picture",
                test_the_handle_is_always_in_the_picture);
    harness_add("/sphinx-tiles/arranged-tiles-give-their-silhouette",
                test_arranged_tiles_give_their_silhouette);
    return g_test_run();
}
