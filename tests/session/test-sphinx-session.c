#include "harness.h"

#include "sphinx/tsr-sketch-figure.h"
#include "sphinx/tsr-solutions-figure.h"
#include "sphinx/tsr-sphinx-figure.h"
#include "workspace/tsr-saving.h"
#include "workspace/tsr-text-check.h"

#define S 1.7320508075688772

static TsrXY point(double x, double y)
{
    return tsr_spot_to_world((TsrSpot){x, y});
}

/* Solve */

static guint count_tiles_shown(Harness *h)
{
    return tsr_table_count(&((TsrSphinxFigure *)harness_figure(h, FALSE))->table);
}

static void test_solutions_are_shown_browsed_and_hidden(Harness *h, gconstpointer unused)
{
    harness_do(h, "win.example::sphinx/house.sphinx sphinx.section::solve");
    harness_expect_title(h, "The House*");
    g_assert_cmpuint(count_tiles_shown(h), ==, 0);
    harness_do(h, "sphinx.solve");
    harness_expect(h, "Solution 1 of 48 (24 distinct)");
    g_assert_cmpuint(count_tiles_shown(h), ==, TSR_N_TILES);

    harness_do(h, "sphinx.next");
    harness_expect(h, "Solution 2 of 48");
    harness_type(h, "←←");
    harness_expect(h, "Solution 48 of 48");

    harness_do(h, "win.hide-answers");
    harness_expect_no(h, "Solution 48");
    g_assert_cmpuint(count_tiles_shown(h), ==, 0);
    harness_do(h, "sphinx.solve");
    harness_expect(h, "Solution 48 of 48");
    harness_do(h, "win.tab::track"); /* only that figure was revealed */
    harness_expect_value(h, "This route ends", "hidden");
}

static TsrXY find_first_node(const TsrTreeFigure *tree)
{
    TsrTreeFigure copy = *tree;

    copy.chosen.node = 1;
    return tsr_tree_figure_locate_focus(&copy);
}

static void test_the_backtracking_is_stepped_through(Harness *h, gconstpointer unused)
{
    harness_do(h, "win.example::sphinx/triangle.sphinx sphinx.section::solve");
    harness_expect(h, "Step 0 of ");
    harness_expect_no(h, "Step 0 of 0");
    harness_do(h, "timeline.forward");
    harness_expect(h, "has the fewest choices");
    harness_do(h, "timeline.forward");
    harness_expect(h, "Tile G does not fit this way: its 90° angle is wider", "\nNext Change\n");
    harness_do(h, "timeline.next-event");
    harness_expect(h, "Tile F fits");
    harness_type(h, "\r");
    harness_do(h, "timeline.forward");
    harness_expect(h, "so it is taken back",
                   "4803 if it picks the tightest corner, 9210 if it picks the lowest");
    harness_expect_lit_line(h, "take it back");

    TsrXY node = find_first_node(harness_figure(h, TRUE));
    harness_drag_on_side(h, node, node);
    harness_expect_value(h, "Tiles laid so far", "1");
    harness_do(h, "sphinx.corner::lowest timeline.forward");
    harness_expect(h, "is the lowest");
    harness_do(h, "timeline.last");
    harness_expect_value(h, "Tiles laid so far", "9210");
}

static void test_a_solution_is_picked_from_the_gallery(Harness *h, gconstpointer unused)
{
    harness_do(h, "win.example::sphinx/hexagon.sphinx sphinx.section::solve sphinx.view::distinct");
    harness_expect(h, "Solution 1 of 4 (2 distinct)");
    harness_type(h, "→");
    harness_expect_no(h, "Solution 1 of 4");
    harness_type(h, "→");
    harness_expect(h, "Solution 1 of 4");
    harness_do(h, "sphinx.view::all");
    harness_expect(h, "\nGallery of Solutions\n");

    const TsrSolutionsFigure *gallery = harness_figure(h, FALSE);
    g_assert_cmpint(gallery->columns, ==, 2);
    harness_click(h, (TsrXY){1.5, 1.5 * gallery->height});
    harness_expect(h, "Solution 4 of 4", "\nSphinx Figure\n");
}

static gboolean sheet_says(Harness *h, const char *words)
{
    g_auto(TsrSheetRequest) request = tsr_workspace_make_request(h->workspace);
    g_autoptr(TsrSheet) sheet = tsr_sheets_build(&request, NULL, NULL);

    for (guint i = 0; i < sheet->blocks->len; i++) {
        const TsrBlock *block = sheet->blocks->pdata[i];

        if (block->text != NULL && strstr(block->text, words) != NULL)
            return TRUE;
    }
    return FALSE;
}

static void test_the_sheet_can_have_tiles_to_cut_out(Harness *h, gconstpointer unused)
{
    harness_do(h, "win.example::sphinx/hexagon.sphinx sphinx.section::solve");
    g_assert_false(sheet_says(h, "Cut out the seven tiles"));
    harness_do(h, "sphinx.paper::kit");
    g_assert_true(sheet_says(h, "Cut out the seven tiles"));
    harness_export(h, "kit.pdf");

    g_autofree char *pdf = harness_read("kit.pdf");
    g_assert_true(g_str_has_prefix(pdf, "%PDF"));
}

static void test_an_impossible_figure_says_why(Harness *h, gconstpointer unused)
{
    harness_do(h, "win.example::sphinx/plank.sphinx sphinx.section::solve");
    harness_expect_title(h, "*Plank*");
    harness_type(h, "\r");
    harness_expect(h, "the area is right, but the search ran out of choices");
    harness_do(h, "win.example::sphinx/blunt.sphinx sphinx.solve");
    harness_expect_title(h, "*Blunt*");
    harness_expect(h, "area is 15 times that of tile A");
}

/* Design */

static void test_a_figure_is_edited_as_text(Harness *h, gconstpointer unused)
{
    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(GString) problems = g_string_new(NULL);

    harness_do(h, "win.tab::sphinx");

    TsrDocument *document = harness_document(h);
    g_assert_null(tsr_text_check(G_OBJECT_TYPE(document), "name: Bar\npath: 4 90 S 90 4 90 1 90",
                                 lines, problems));
    test_assert_matches(problems->str, "Line 2: the path does not close*");

    g_autoptr(TsrDocument) typed =
        tsr_text_check(G_OBJECT_TYPE(document), "name: Bar\npath: 4 90 S 90 4 90 S 90", lines,
                       g_string_truncate(problems, 0));
    g_assert_cmpstr(problems->str, ==, "");
    tsr_document_apply(document, tsr_document_move_replace(document, typed));
    harness_expect_title(h, "• Bar*");
    harness_do(h, "sphinx.section::solve");
    harness_type(h, "\r");
    harness_expect(h, "Solution 1 of 264 (66 distinct)");
    harness_do(h, "win.undo");
    harness_expect_title(h, "The Triangle*");
}

static void design(Harness *h)
{
    harness_do(h, "win.tab::sphinx sphinx.section::design");
    harness_expect(h, "Area 16 of 16", "258 solutions (43 distinct)");
}

static TsrFlawKind get_flaw_shown(Harness *h)
{
    return ((TsrSketchFigure *)harness_figure(h, FALSE))->sketch->flaw.kind;
}

static void test_a_corner_is_judged_as_it_is_dragged(Harness *h, gconstpointer unused)
{
    design(h);
    harness_hold(h, point(2, 2 * S));
    harness_move(h, point(2, 1));
    harness_move(h, point(2, S));
    harness_expect(h, "Area 8 of 16", "No solution");
    harness_let_go(h);
    harness_expect_title(h, "• Untitled*");
    harness_do(h, "win.undo");
    harness_expect_title(h, "The Triangle*");
}

static void test_a_hole_is_drawn_and_its_flaw_is_marked(Harness *h, gconstpointer unused)
{
    design(h);
    harness_click(h, point(1.5, S / 2));
    harness_click(h, point(2.5, S / 2));
    harness_click(h, point(2, S));
    harness_expect(h, "The outline is not closed");
    harness_click(h, point(1.5, S / 2));
    harness_expect(h, "Area 15 of 16");
    g_assert_cmpint(get_flaw_shown(h), ==, TSR_FLAW_NONE);
    harness_drag(h, point(2, S), point(4, S));
    harness_expect(h, "This is not a figure yet", "a hole leaves its outline");
    g_assert_cmpint(get_flaw_shown(h), !=, TSR_FLAW_NONE);
    harness_do(h, "sphinx.mode::type sphinx.mode::draw");
    harness_expect(h, "This is not a figure yet");
    harness_do(h, "win.undo");
    harness_expect(h, "Area 15 of 16");
    harness_click(h, point(-1, 0));
    harness_expect(h, "The outline is not closed");
    harness_press(h, TSR_KEY_ESCAPE, FALSE);
    harness_expect(h, "Area 15 of 16");
}

static void test_an_outline_is_drawn_with_keys(Harness *h, gconstpointer unused)
{
    design(h);
    harness_do(h, "sphinx.start-again");
    harness_type(h, "\r→→→→→→→→\r↑↑\r←←←←←←←←\r↓↓\r");
    harness_expect(h, "264 solutions (66 distinct)");
}

static void test_sides_and_angles_are_typed(Harness *h, gconstpointer unused)
{
    design(h);
    harness_do(h, "sphinx.mode::type");
    harness_set(h, "path", "4 90 sqrt(3) 90 4 90");
    harness_expect(h, "The path does not close");
    g_assert_cmpint(get_flaw_shown(h), ==, TSR_FLAW_GAP);
    tsr_close_async(h->workspace, NULL, NULL);
    harness_settle(h);
    harness_answer(h, "Save Changes?*", TSR_ANSWER_CANCEL);
    harness_expect_title(h, "• The Triangle*");
    harness_set(h, "path", "4 90 sqrt(3) 90 4 90 1.732 90");
    harness_expect(h, "264 solutions (66 distinct)", "1.732");
    harness_do(h, "sphinx.section::solve sphinx.solve");
    harness_expect(h, "Solution 1 of 264");
}

static void test_undo_brings_back_an_unfinished_design(Harness *h, gconstpointer unused)
{
    const char *const NAMES[] = {NULL, "name: Mine\npath: 4 60 4 60 4 60\n"};

    for (gsize i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        if (NAMES[i] != NULL)
            harness_open(h, "a.sphinx", NAMES[i]);
        if (h->dialog != NULL)
            harness_answer(h, "Save Changes?*", TSR_ANSWER_DISCARD);
        design(h);
        harness_do(h, "sphinx.mode::draw sphinx.start-again");
        harness_type(h, "\r→→→→\r↑↑\r");

        g_autofree char *drawn = g_strdup(tsr_document_get_progress(harness_document(h)));
        g_assert_cmpstr(drawn, !=, "");
        harness_do(h, "sphinx.mode::type");
        harness_set(h, "path", "4 90 sqrt(3) 90 4 90 sqrt(3) 90");
        g_assert_cmpstr(tsr_document_get_progress(harness_document(h)), ==, "");
        tsr_history_undo(tsr_document_get_history(harness_document(h)));
        g_assert_cmpstr(tsr_document_get_progress(harness_document(h)), ==, drawn);
    }
}

static void test_the_gallery_gives_no_new_figure_away(Harness *h, gconstpointer unused)
{
    harness_do(h, "win.tab::sphinx win.hide-answers sphinx.section::solve sphinx.view::all");
    harness_do(h, "win.example::sphinx/house.sphinx");
    g_assert_cmpuint(tsr_session_get_step(harness_session(h)), ==, 0);
}

static void test_no_mode_says_a_sentence_twice(Harness *h, gconstpointer unused)
{
    static const char *const FIGURES[] = {"path: 4 60 4 60 4 60\n", "path: 1 60 1 60 1 60\n",
                                          "path: 8 90 S/2 90 8 90 S/2 90\n"};
    static const char *const VIEWS[] = {"sphinx.mode::play",  "sphinx.hint",
                                        "sphinx.mode::draw",  "sphinx.mode::type",
                                        "sphinx.mode::solve", "sphinx.solve"};

    for (gsize figure = 0; figure < G_N_ELEMENTS(FIGURES); figure++) {
        harness_open(h, "a.sphinx", FIGURES[figure]);
        for (gsize view = 0; view < G_N_ELEMENTS(VIEWS); view++) {
            harness_do(h, VIEWS[view]);
            harness_expect_concise(h);
        }
    }
}

static void test_a_class_is_not_sent_to_a_button_that_is_hidden(Harness *h, gconstpointer unused)
{
    harness_do(h, "win.tab::sphinx sphinx.mode::solve");
    g_assert_nonnull(strstr(tsr_session_get_note(harness_session(h)), "Show Solution"));
    tsr_session_set_presenting(harness_session(h), TRUE);
    g_assert_null(strstr(tsr_session_get_note(harness_session(h)), "Show Solution"));
}

int main(int argc, char **argv)
{
    harness_init(&argc, &argv);
    harness_add("/sphinx/solutions-are-shown-browsed-and-hidden",
                test_solutions_are_shown_browsed_and_hidden);
    harness_add("/sphinx/the-backtracking-is-stepped-through",
                test_the_backtracking_is_stepped_through);
    harness_add("/sphinx/a-solution-is-picked-from-the-gallery",
                test_a_solution_is_picked_from_the_gallery);
    harness_add("/sphinx/the-sheet-can-have-tiles-to-cut-out",
                test_the_sheet_can_have_tiles_to_cut_out);
    harness_add("/sphinx/an-impossible-figure-says-why", test_an_impossible_figure_says_why);
    harness_add("/sphinx/a-figure-is-edited-as-text", test_a_figure_is_edited_as_text);
    harness_add("/sphinx/a-corner-is-judged-as-it-is-dragged",
                test_a_corner_is_judged_as_it_is_dragged);
    harness_add("/sphinx/a-hole-is-drawn-and-its-flaw-is-marked",
                test_a_hole_is_drawn_and_its_flaw_is_marked);
    harness_add("/sphinx/an-outline-is-drawn-with-keys", test_an_outline_is_drawn_with_keys);
    harness_add("/sphinx/sides-and-angles-are-typed", test_sides_and_angles_are_typed);
    harness_add("/sphinx/undo-brings-back-an-unfinished-design",
                test_undo_brings_back_an_unfinished_design);
    harness_add("/sphinx/the-gallery-gives-no-new-figure-away",
                test_the_gallery_gives_no_new_figure_away);
    harness_add("/sphinx/no-mode-says-a-sentence-twice", test_no_mode_says_a_sentence_twice);
    harness_add("/sphinx/a-class-is-not-sent-to-a-button-that-is-hidden",
                test_a_class_is_not_sent_to_a_button_that_is_hidden);
    return g_test_run();
}
