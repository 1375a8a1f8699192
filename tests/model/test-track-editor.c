#include "track-testing.h"

#include "track/tsr-track-editor.h"

#define BOARD "4 3\nS hz ll -\n- B ur G\n- - - -\n"

typedef struct {
    TsrTrackEditor editor;
    TsrBoard *board;
} Desk;

static void desk_clear(Desk *desk)
{
    tsr_track_editor_clear(&desk->editor);
    g_free(desk->board);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Desk, desk_clear)

static void take(Desk *desk, TsrBoard *board)
{
    g_free(desk->board);
    desk->board = board;
}

static void stroke(Desk *desk, const char *tool, TsrCell from, TsrCell to)
{
    g_assert_true(tsr_track_editor_choose(&desk->editor, tool));
    tsr_track_editor_press(&desk->editor, desk->board, from, desk->editor.tool);
    tsr_track_editor_drag(&desk->editor, to);
    take(desk, tsr_track_editor_release(&desk->editor));
}

static void test_painting(void)
{
    g_auto(Desk) desk = {.board = parse_board(BOARD)};

    stroke(&desk, "cr", (TsrCell){-1, 2}, (TsrCell){9, 2});
    stroke(&desk, "turn", (TsrCell){0, 0}, (TsrCell){3, 0});
    stroke(&desk, "pin", (TsrCell){2, 0}, (TsrCell){2, 1});
    stroke(&desk, "hide", (TsrCell){3, 0}, (TsrCell){3, 1});
    stroke(&desk, "-", (TsrCell){1, 1}, (TsrCell){1, 2});
    stroke(&desk, "S", (TsrCell){0, 1}, (TsrCell){0, 1});
    assert_board(desk.board, "4 3\n- vt ul! -\nS - ur! G?\ncr - cr cr\n");
    stroke(&desk, "move", (TsrCell){2, 0}, (TsrCell){0, 1});
    assert_board(desk.board, "4 3\n- vt S -\nul! - ur! G?\ncr - cr cr\n");
}

static void test_a_cell_crossed_twice_turns_once(void)
{
    g_auto(Desk) desk = {.board = parse_board("2 1\nul ul\n")};

    tsr_track_editor_press(&desk.editor, desk.board, (TsrCell){0, 0}, TSR_TOOL_TURN);
    tsr_track_editor_drag(&desk.editor, (TsrCell){1, 0});
    tsr_track_editor_drag(&desk.editor, (TsrCell){0, 0});
    assert_board(desk.editor.draft, "2 1\nur ur\n");
}

static void test_a_moved_block_uncovers_what_it_lay_on(void)
{
    g_auto(Desk) desk = {.board = parse_board(BOARD)};

    stroke(&desk, "select", (TsrCell){1, 0}, (TsrCell){0, 0});
    stroke(&desk, "select", (TsrCell){0, 0}, (TsrCell){1, 1});
    assert_board(desk.board, "4 3\n- - ll -\n- S hz G\n- - - -\n");
    stroke(&desk, "move", (TsrCell){1, 1}, (TsrCell){9, 9});
    assert_board(desk.board, "4 3\n- - ll -\n- B ur G\n- - S hz\n");

    /* Once it has been changed, it is what is selected that moves. */
    take(&desk, tsr_track_editor_apply(&desk.editor, desk.board, (TsrCell){0, 0}, TSR_TOOL_PIN));
    stroke(&desk, "move", (TsrCell){2, 2}, (TsrCell){0, 2});
    assert_board(desk.board, "4 3\n- - ll -\n- B ur G\nS! hz! - -\n");
}

static void test_keys_extend_a_selection_from_its_far_corner(void)
{
    g_auto(Desk) desk = {0};
    const TsrArea *area = &desk.editor.selection;

    tsr_track_editor_extend(&desk.editor, (TsrCell){3, 1}, (TsrCell){2, 1});
    tsr_track_editor_extend(&desk.editor, (TsrCell){2, 1}, (TsrCell){2, 0});
    tsr_track_editor_extend(&desk.editor, (TsrCell){2, 0}, (TsrCell){1, 0});
    g_assert_cmpmem(area, sizeof *area, (&(TsrArea){{1, 0}, 3, 2}), sizeof *area);
}

static void test_pasting_keeps_one_start_and_stays_on_the_board(void)
{
    g_auto(Desk) desk = {.board = parse_board(BOARD)};
    g_autoptr(TsrBoard) block = parse_board("5 1\nvt? S - cr rn\n");

    take(&desk, tsr_track_editor_paste(&desk.editor, desk.board, block, (TsrCell){2, 2}));
    assert_board(desk.board, "4 3\n- hz ll -\n- B ur G\nvt? S - cr\n");
}

static void test_resizing_from_each_side(void)
{
    static const char *const GROWN[TSR_N_SIDES] = {"3 1\nS G -\n", "2 2\nS G\n- -\n",
                                                   "3 1\n- S G\n", "2 2\n- -\nS G\n"};
    g_autoptr(TsrBoard) board = parse_board("2 1\nS G\n");

    for (int side = 0; side < TSR_N_SIDES; side++) {
        g_autoptr(TsrBoard) grown =
            tsr_board_copy_area(board, tsr_area_grow(tsr_area_of_board(board), side, 1));
        TsrArea back = tsr_area_grow(tsr_area_of_board(grown), side, -1);
        g_autoptr(TsrBoard) shrunk = tsr_board_copy_area(grown, back);

        assert_board(grown, GROWN[side]);
        g_assert_false(tsr_board_has_piece_outside(grown, back));
        g_assert_true(tsr_board_equal(shrunk, board));
    }
    g_assert_cmpint(tsr_area_grow(tsr_area_of_board(board), TSR_SIDE_UP, -1).rows, ==, 1);
    g_assert_cmpint(tsr_area_grow(tsr_area_of_board(board), TSR_SIDE_UP, 500).rows, ==, 128);
}

static void test_swapping_the_elbow_reading(void)
{
    g_autoptr(TsrBoard) board = parse_board("3 2\nul ur hz\nll? lr! vt\n# stock: ul 2\n");

    tsr_board_swap_elbows(board);
    assert_board(board, "3 2\nlr ll hz\nur? ul! vt\n# stock: lr 2\n");
}

static void test_an_edit_drops_the_par_and_undo_brings_it_back(void)
{
    g_autoptr(TsrTrackDocument) document = test_parse("a.board", "2 1\nS  G\n# par: 0\n");
    g_autoptr(TsrBoard) board = parse_board("2 1\nG S\n");

    tsr_document_apply(TSR_DOCUMENT(document), tsr_track_document_move_set_board(document, board));
    test_assert_text(document, "2 1\nG  S\n");
    tsr_history_undo(tsr_document_get_history(TSR_DOCUMENT(document)));
    test_assert_text(document, "2 1\nS  G\n# par: 0\n");
}

static void test_rules_that_make_no_sense_stay_comments(void)
{
    static const char *const LINES[] = {"rule: no pushing", "play: twice", "par: four",
                                        "stock: hz",        "stock: B 1",  "stock: hz 100",
                                        "stock: hz 1 2"};

    for (gsize i = 0; i < G_N_ELEMENTS(LINES); i++) {
        g_autofree char *text = g_strdup_printf("2 1\nS  G\n# %s\n# author: me\n", LINES[i]);
        g_autoptr(TsrDocument) document = test_parse("a.board", text);

        test_assert_text(document, text);
        test_assert_warnings(document, "a.board:3: *as a comment*");
    }
}

static const char *instructions_of(gpointer document)
{
    return tsr_track_document_get_instructions(document);
}

static void test_instructions_follow_the_rules_as_comments(void)
{
    g_autoptr(TsrDocument) document =
        test_parse("a.board", "Instructions: First\n2 1\nS G\n#instructions:Tile #3 # rule: lift\n"
                              "# instructions:\n# par: 0 # INSTRUCTIONS:   Last\n# A remark\n");
    g_autofree char *remarks = tsr_document_dup_remarks(document);

    g_assert_cmpstr(instructions_of(document), ==, "First\nTile #3 # rule: lift\n\n  Last");
    g_assert_cmpstr(remarks, ==, "A remark");
    test_assert_warnings(document, "");
    test_assert_text(document, "2 1\nS  G\n# par: 0\n# instructions: First\n"
                               "# instructions: Tile #3 # rule: lift\n# instructions:\n"
                               "# instructions:   Last\n# A remark\n");
}

static void test_any_instructions_are_saved_and_read_again(void)
{
    static const char *const BITS[] = {"#",
                                       " ",
                                       "\n",
                                       "\r",
                                       "\t",
                                       "\f",
                                       "\x01",
                                       "\"",
                                       ",",
                                       ";",
                                       "|",
                                       "é→",
                                       "\uFEFF",
                                       "\u2029",
                                       "\u00A0",
                                       "#NAME?",
                                       "name: x",
                                       "format: 9",
                                       "par: 7",
                                       "2 1 S G",
                                       "play: deduce",
                                       "rule: twice",
                                       "game: live",
                                       "move: 2 2 up",
                                       "%s",
                                       "instructions:"};
    g_autoptr(GRand) random = g_rand_new_with_seed(TEST_SEED);

    for (int trial = 0; trial < 2000; trial++) {
        g_autoptr(TsrDocument) document = test_parse("a.board", "3 2\nS - G\n- hz -\n# par: 1\n");
        g_autoptr(GString) typed = g_string_new("Go");

        for (int n = g_rand_int_range(random, 0, 12); n > 0; n--)
            g_string_insert(typed, n % 2 == 0 ? 0 : -1,
                            BITS[g_rand_int_range(random, 0, G_N_ELEMENTS(BITS))]);
        tsr_document_apply(document, tsr_track_document_move_set_instructions(
                                         TSR_TRACK_DOCUMENT(document), typed->str));

        g_autofree char *text = tsr_document_to_text(document);
        g_autoptr(TsrDocument) again = test_parse("a.board", text);
        g_assert_nonnull(strstr(instructions_of(again), "Go"));
        g_assert_cmpstr(instructions_of(again), ==, instructions_of(document));
        g_assert_cmpint(tsr_track_document_get_par(TSR_TRACK_DOCUMENT(again)), ==, 1);
        test_assert_warnings(again, "");
        test_assert_text(again, text);
    }
}

static void test_instructions_past_the_limit_stay_comments(void)
{
    g_autofree char *words = g_strnfill(2000, 'a');
    g_autofree char *most = g_strconcat("2 1\nS G\n# instructions: ", words, "\n", NULL);
    g_autofree char *more = g_strconcat(most, "# instructions: b\n", NULL);
    g_autoptr(TsrTrackDocument) within = test_parse("a.board", most);
    g_autoptr(TsrTrackDocument) past = test_parse("a.board", more);
    g_autofree char *saved = tsr_document_to_text(TSR_DOCUMENT(past));

    g_assert_cmpstr(tsr_track_document_get_instructions(within), ==, words);
    g_assert_cmpstr(tsr_track_document_get_instructions(past), ==, "");
    test_assert_warnings(past, "a.board:4: *kept as comments*");
    test_assert_matches(saved, "*aaa\n# instructions: b\n");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/track-editor/painting", test_painting);
    g_test_add_func("/track-editor/a-cell-crossed-twice-turns-once",
                    test_a_cell_crossed_twice_turns_once);
    g_test_add_func("/track-editor/a-moved-block-uncovers-what-it-lay-on",
                    test_a_moved_block_uncovers_what_it_lay_on);
    g_test_add_func("/track-editor/keys-extend-a-selection-from-its-far-corner",
                    test_keys_extend_a_selection_from_its_far_corner);
    g_test_add_func("/track-editor/pasting-keeps-one-start-and-stays-on-the-board",
                    test_pasting_keeps_one_start_and_stays_on_the_board);
    g_test_add_func("/track-editor/resizing-from-each-side", test_resizing_from_each_side);
    g_test_add_func("/track-editor/swapping-the-elbow-reading", test_swapping_the_elbow_reading);
    g_test_add_func("/track-editor/an-edit-drops-the-par-and-undo-brings-it-back",
                    test_an_edit_drops_the_par_and_undo_brings_it_back);
    g_test_add_func("/track-editor/rules-that-make-no-sense-stay-comments",
                    test_rules_that_make_no_sense_stay_comments);
    g_test_add_func("/track-editor/instructions-follow-the-rules-as-comments",
                    test_instructions_follow_the_rules_as_comments);
    g_test_add_func("/track-editor/any-instructions-are-saved-and-read-again",
                    test_any_instructions_are_saved_and_read_again);
    g_test_add_func("/track-editor/instructions-past-the-limit-stay-comments",
                    test_instructions_past_the_limit_stay_comments);
    return g_test_run();
}
