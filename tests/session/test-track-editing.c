#include "track-harness.h"
#include "workspace-testing.h"

static void edit(Harness *h, const char *text)
{
    harness_open(h, "a.board", text);
    harness_do(h, "track.mode::edit");
    g_assert_true(harness_get_int(h, "has-palette"));
}

static void test_a_new_board_is_painted_saved_reopened_and_won(Harness *h, gconstpointer unused)
{
    static const struct {
        const char *tool;
        int column;
        int row;
    } CLICKS[] = {
        {"ll", 5, 1}, {"vt", 5, 2}, {"cr", 5, 3}, {"ur", 1, 4},  {"ul", 2, 2},
        {"lr", 1, 2}, {"rn", 3, 2}, {"B", 1, 3},  {"B", 2, 3},   {"B", 3, 3},
        {"G", 6, 1},  {"S", 2, 1},  {"-", 2, 3},  {"pin", 3, 1}, {"hide", 4, 1},
    };

    harness_do(h, "win.tab::track win.new");
    harness_expect_title(h, "Untitled*");
    harness_drag(h, cell(2, 1), cell(5, 1));
    for (gsize i = 0; i < G_N_ELEMENTS(CLICKS); i++) {
        harness_set(h, "tool", CLICKS[i].tool);
        harness_click(h, cell(CLICKS[i].column, CLICKS[i].row));
    }
    tsr_session_press(harness_session(h), FALSE, cell(3, 3), TRUE);
    harness_let_go(h);
    harness_do(h, "track.tool::move");
    drag_by_way_of(h, cell(1, 4), cell(3, 3), cell(5, 4));
    harness_expect_value(h, "This route ends", "at the Goal");

    harness_do(h, "win.save");
    harness_choose(h, "Save As*", "mine.board");
    harness_expect_title(h, "mine.board*");
    harness_save(h, "mine.board",
                 "6 4   - S hz! hz? ll G   lr ul rn - vt -   B - - - cr -   - - - - ur G");
    harness_do(h, "win.new");
    harness_expect_title(h, "Untitled*");
    harness_do(h, "win.open");
    harness_choose(h, "Open File", "mine.board");
    harness_expect_title(h, "mine.board*");

    harness_type(h, "+++");
    roll(h);
    harness_expect(h, WON, "Step 7 of 7");
}

static void test_reset_goes_back_to_the_last_save(Harness *h, gconstpointer unused)
{
    harness_open(h, "a.board", "3 1\nS - G\n");
    harness_type(h, "→ ");
    harness_do(h, "win.save");
    harness_expect(h, "Saved");
    harness_type(h, "⌦");
    harness_expect_value(h, "This route ends", "stuck");
    harness_do(h, "win.reset");
    harness_expect_value(h, "This route ends", "at the Goal");
}

static void test_the_verdict_follows_each_edit(Harness *h, gconstpointer unused)
{
    edit(h, "4 2\nS - - G\n- - - -\n");
    harness_expect(h, "No track yet");
    drag_from_palette(h, TSR_PIECE_CROSSOVER, cell(2, 1));
    harness_expect(h, "too few");
    harness_do(h, "track.tool::vt");
    harness_click(h, cell(4, 2));
    harness_do(h, "track.tool::turn");
    harness_click(h, cell(4, 2));
    harness_expect(h, "Puzzle play: 2 slides (easy)");
    harness_do(h, "win.hide-answers");
    harness_expect_no(h, "2 slides");
    harness_save(h, "a.board", "4 2  S cr - G  - - - hz");
}

static void test_the_verdict_follows_a_piece_that_is_being_carried(Harness *h, gconstpointer unused)
{
    edit(h, "3 2\nS - G\n- hz -\n");
    harness_type(h, "→↓m↑");
    harness_expect(h, "solved as it stands");
    harness_type(h, "m");
    harness_do(h, "track.mode::solve");
    harness_expect(h, "The route is whole: the ball is sure");
}

static void test_a_block_is_copied_dragged_and_pasted(Harness *h, gconstpointer unused)
{
    edit(h, "5 3\nlr ll - - -\nur ul - B -\n- - - - -\n");
    harness_do(h, "track.tool::select");
    harness_drag(h, cell(1, 1), cell(2, 2));
    harness_do(h, "win.copy");
    harness_expect(h, "Copied as text");
    harness_drag(h, cell(1, 1), cell(1, 2));
    harness_click(h, cell(3, 1));
    harness_paste(h, h->clipboard);
    harness_expect(h, "Drag the block");
    harness_save(h, "a.board", "5 3  - - lr ll -  lr ll ur ul -  ur ul - - -");
    harness_do(h, "win.undo win.undo");
    harness_save(h, "a.board", "5 3  lr ll - - -  ur ul - B -  - - - - -");
}

static void test_keys_place_change_and_move_pieces(Harness *h, gconstpointer unused)
{
    edit(h, "4 2\n- - - -\n- - - -\n");
    harness_type(h, "s→2tp→4h→g");
    harness_save(h, "a.board", "4 2  S hz! ll? G  - - - -");
    harness_type(h, "←⇧←m↓m");
    harness_do(h, "track.cut");
    harness_save(h, "a.board", "4 2  S - - G  - - - -");
    harness_type(h, "←");
    harness_paste(h, h->clipboard);
    harness_expect(h, "Drag the block");
    harness_do(h, "track.select-all");
    harness_type(h, "t");
    harness_save(h, "a.board", "4 2  S - - G  vt! ul? - -");
}

static void test_a_board_is_resized_from_any_side(Harness *h, gconstpointer unused)
{
    edit(h, "4 2\nS - - G\nvt! ul? - -\n");
    harness_do(h, "track.grow::top track.grow::left track.shrink::right track.swap-elbows");
    harness_save(h, "a.board", "4 3  - - - -  - S - -  - vt! lr? -");
    harness_do(h, "win.undo win.undo win.undo win.undo");
    harness_save(h, "a.board", "4 2  S - - G  vt! ul? - -");
}

static void test_a_size_is_typed(Harness *h, gconstpointer unused)
{
    edit(h, "2 1\nS G\n");
    harness_set(h, "rows", 3);
    harness_save(h, "a.board", "2 3  S G  - -  - -");
}

static void test_rules_make_a_board_solvable(Harness *h, gconstpointer unused)
{
    edit(h, "6 1\nS - - G B hz\n");
    harness_expect(h, "cannot be solved");
    harness_do(h, "track.rule::lift");
    tsr_track_session_set_stock(TSR_TRACK_SESSION(harness_session(h)), TSR_PIECE_CROSSOVER, 1);
    tsr_track_session_set_stock(TSR_TRACK_SESSION(harness_session(h)), TSR_PIECE_RANDOM,
                                TSR_STOCK_ENDLESS);
    harness_settle(h);
    harness_expect(h, "Puzzle play: 2 moves");
    harness_save(h, "a.board", "6 1  S - - G B hz  # rule: lift  # stock: cr 1, rn *");
}

/* Instructions */

static void assert_property(Harness *h, const char *name, const char *expected)
{
    g_autofree char *value = NULL;

    g_object_get(harness_find_owner(h, name), name, &value, NULL);
    g_assert_cmpstr(value, ==, expected);
}

/* As a field does, it adds each letter to whatever the property holds. */
static void type_instructions(Harness *h, const char *letters)
{
    for (; *letters != '\0'; letters++) {
        g_autofree char *before = NULL;

        g_object_get(harness_find_owner(h, "instructions"), "instructions", &before, NULL);

        g_autofree char *after = g_strdup_printf("%s%c", before, *letters);
        harness_set(h, "instructions", after);
    }
}

static void test_typed_instructions_undo_as_one_and_are_saved(Harness *h, gconstpointer unused)
{
    edit(h, "3 2\nS - G\n- hz -\n# par: 1\n# game: live\n# move: 2 2 up\n");
    type_instructions(h, "Use tile #1.\nBe quick!");
    harness_expect_title(h, "• a.board*");
    harness_do(h, "win.undo");
    assert_property(h, "instructions", "");
    harness_expect_title(h, "a.board*");
    harness_do(h, "win.redo");
    harness_save(h, "a.board",
                 "3 2  S - G  - hz -  # par: 1  # instructions: Use tile #1."
                 "  # instructions: Be quick!  # game: live  # move: 2 2 up");

    type_instructions(h, " Go.");
    harness_do(h, "win.undo");
    harness_expect_title(h, "a.board*");
    harness_do(h, "win.new");
    assert_property(h, "instructions", "");
    edit(h, NULL);
    assert_property(h, "instructions", "Use tile #1.\nBe quick!");
}

static void test_reset_takes_back_the_instructions_with_the_board(Harness *h, gconstpointer unused)
{
    edit(h, "2 1\nS G\n# instructions: Old\n");
    type_instructions(h, "er");
    harness_set(h, "rows", 2);
    type_instructions(h, " still");
    harness_do(h, "win.reset");
    assert_property(h, "instructions", "Old");
    harness_do(h, "win.undo");
    assert_property(h, "instructions", "Older still");
    g_assert_cmpint(harness_get_int(h, "rows"), ==, 2);
    harness_do(h, "win.undo");
    assert_property(h, "instructions", "Older");
}

static void test_a_huge_paste_is_cut_short(Harness *h, gconstpointer unused)
{
    g_autofree char *huge = g_strnfill(5000000, 'x');
    g_autofree char *kept = g_strnfill(2000, 'x');

    edit(h, "2 1\nS G\n");
    harness_set(h, "instructions", huge);
    harness_expect(h, "The instructions are too long");
    harness_do(h, "win.save win.new");
    edit(h, NULL);
    assert_property(h, "instructions", kept);
}

static void test_instructions_are_shown_and_printed(Harness *h, gconstpointer unused)
{
    harness_open(h, "a.board",
                 "3 2\nS - G\n- hz -\n# play: puzzle\n# rule: lift\n"
                 "# instructions: Mind the gap.\n# The straight goes up.\n");
    harness_do(h, "win.hide-answers");
    assert_property(h, "note", "Mind the gap.");
    harness_expect_no(h, "The straight goes up.");
    assert_sheet(h, "*Mind the gap. Lift tiles*");

    g_autoptr(TsrSheet) handout = tsr_sheet_new("");
    tsr_session_get_activity(harness_session(h))->add_rules(handout, harness_document(h));
    g_assert_cmpuint(handout->blocks->len, ==, 2);
    g_assert_cmpstr(((TsrBlock *)handout->blocks->pdata[0])->text, ==, "Mind the gap.");
    g_assert_cmpstr(((TsrBlock *)handout->blocks->pdata[1])->text, ==,
                    "Tiles may be lifted to any empty cell.");

    harness_do(h, "win.hide-answers");
    harness_drag(h, cell(2, 2), cell(2, 1));
    assert_property(h, "note", "Mind the gap.\n\nThe route is whole: press Go.");
    roll(h);
    harness_expect_no(h, "Mind the gap.");
}

/* The way of play */

static void test_a_board_opens_in_the_way_that_it_was_saved_in(Harness *h, gconstpointer unused)
{
    harness_open(h, "a.board", "3 2\nS - G\n- hz -\n# par: 1\n");
    harness_set(h, "way", TSR_PLAY_PUZZLE);
    harness_expect_title(h, "a.board*");
    harness_save(h, "a.board", "3 2  S - G  - hz -  # play: puzzle  # par: 1");
    harness_expect_title(h, "a.board*");
    harness_do(h, "win.new");
    harness_open(h, "a.board", NULL);
    g_assert_cmpint(harness_get_int(h, "way"), ==, TSR_PLAY_PUZZLE);

    harness_set(h, "way", TSR_PLAY_DEDUCE);
    harness_do(h, "track.mode::edit");
    harness_type(h, "→↓h");
    assert_property(h, "opens-as", "deduce");
    harness_save(h, "a.board", "3 2  S - G  - hz? -  # play: deduce");
}

static void test_a_save_that_is_cancelled_leaves_nothing_unsaved(Harness *h, gconstpointer unused)
{
    harness_open(h, "a.board", "3 2\nS - G\n- hz -\n");
    harness_set(h, "way", TSR_PLAY_PUZZLE);
    harness_do(h, "win.save-as");
    harness_choose(h, "Save As*", NULL);
    harness_expect_title(h, "a.board*");
    harness_save(h, "a.board", "3 2  S - G  - hz -  # play: puzzle");
}

static void test_saving_the_way_disturbs_no_game_and_no_run(Harness *h, gconstpointer unused)
{
    harness_open(h, "a.board", "5 2\nS hz - hz G\n- - hz - -\n# play: puzzle\n");
    harness_set(h, "way", TSR_PLAY_LIVE);
    harness_drag(h, cell(3, 2), cell(3, 1));
    harness_type(h, "g");
    harness_animate(h, 1);
    harness_save(h, "a.board", "5 2  S hz - hz G  - - hz - -  # game: live  # move: 3 2 up");
    harness_animate(h, 10);
    harness_expect(h, WON, "best so far");

    harness_set(h, "way", TSR_PLAY_PUZZLE);
    harness_do(h, "track.mode::solve timeline.last win.save");
    harness_expect(h, "Step 1 of 1");
}

static void test_choosing_how_a_board_opens_is_an_edit(Harness *h, gconstpointer unused)
{
    harness_open(h, "a.board", "3 2\nS - G\n- hz -\n");
    harness_set(h, "way", TSR_PLAY_PUZZLE);
    harness_do(h, "track.mode::edit track.opens-as::live");
    harness_save(h, "a.board", "3 2  S - G  - hz -");
    harness_do(h, "track.opens-as::deduce");
    harness_expect_title(h, "• a.board*");
    harness_do(h, "win.undo");
    assert_property(h, "opens-as", "live");
}

/* Paper */

static void test_the_paper_is_the_board_or_a_kit(Harness *h, gconstpointer unused)
{
    harness_open(h, "a.board", "3 2\nS - G\n- hz -\n# instructions: Mind the gap.\n");
    assert_property(h, "paper", "board");
    assert_sheet(h, "*ahead of it. Solution *");
    harness_do(h, "track.paper::kit");
    assert_sheet(h, "*Mind the gap.*Cut out the tiles*");
}

/* Large boards */

enum { LARGEST = 128 };

/* Its track runs along the top and down the right side. */
static void edit_largest_board(Harness *h)
{
    g_autoptr(GString) text = g_string_new("128 128\n");

    for (int row = 1; row <= LARGEST; row++) {
        g_string_append(text, row == 1 ? "S " : "- ");
        for (int column = 2; column < LARGEST - 1; column++)
            g_string_append(text, row == 1 ? "hz " : "- ");
        if (row == 1)
            g_string_append(text, "hz ll\n");
        else
            g_string_append(text, row < LARGEST ? "- vt\n" : "G ul\n");
    }
    edit(h, text->str);
}

static gboolean is_in_sight(Harness *h, int column, int row)
{
    const TsrViewport *viewport = &figure_of(h)->base.viewport;

    return tsr_rect_holds(viewport->area, tsr_viewport_to_canvas(viewport, cell(column, row)));
}

static void test_the_view_follows_the_ball(Harness *h, gconstpointer unused)
{
    edit_largest_board(h);
    harness_expect(h, "solved as it stands");
    g_assert_true(is_in_sight(h, 1, 1));
    g_assert_false(is_in_sight(h, 127, 128));
    harness_do(h, "track.mode::play timeline.last");
    harness_expect_value(h, "Column, row", "127, 128");
    g_assert_true(is_in_sight(h, 127, 128));
}

static void test_the_map_moves_the_view_and_zooming_out_shows_all(Harness *h, gconstpointer unused)
{
    edit_largest_board(h);

    const TsrViewport *viewport = &figure_of(h)->base.viewport;
    TsrXY on_map =
        tsr_viewport_to_world(viewport, (TsrXY){viewport->area.x + viewport->area.width - 15,
                                                viewport->area.y + viewport->area.height - 15});

    harness_do(h, "track.tool::B");
    harness_click(h, on_map);
    g_assert_false(is_in_sight(h, 1, 1));
    harness_expect_title(h, "a.board*");
    harness_do(h, "win.zoom(-1) win.zoom(-1) win.zoom(-1) win.zoom(-1)");
    g_assert_true(is_in_sight(h, 1, 1));
    g_assert_true(is_in_sight(h, LARGEST, LARGEST));
}

static void test_choosing_how_it_opens_keeps_the_par(Harness *h, gconstpointer unused)
{
    harness_open(h, "a.board", "3 2\nS - G\n- hz -\n# play: puzzle\n# par: 1\n");
    harness_do(h, "win.mode::edit track.opens-as::live");
    harness_save(h, "a.board", "3 2 S - G - hz - # par: 1");
}

int main(int argc, char **argv)
{
    harness_init(&argc, &argv);
    harness_add("/track-editing/a-new-board-is-painted-saved-reopened-and-won",
                test_a_new_board_is_painted_saved_reopened_and_won);
    harness_add("/track-editing/reset-goes-back-to-the-last-save",
                test_reset_goes_back_to_the_last_save);
    harness_add("/track-editing/the-verdict-follows-each-edit", test_the_verdict_follows_each_edit);
    harness_add("/track-editing/the-verdict-follows-a-piece-that-is-being-carried",
                test_the_verdict_follows_a_piece_that_is_being_carried);
    harness_add("/track-editing/a-block-is-copied-dragged-and-pasted",
                test_a_block_is_copied_dragged_and_pasted);
    harness_add("/track-editing/keys-place-change-and-move-pieces",
                test_keys_place_change_and_move_pieces);
    harness_add("/track-editing/a-board-is-resized-from-any-side",
                test_a_board_is_resized_from_any_side);
    harness_add("/track-editing/a-size-is-typed", test_a_size_is_typed);
    harness_add("/track-editing/rules-make-a-board-solvable", test_rules_make_a_board_solvable);
    harness_add("/track-editing/typed-instructions-undo-as-one-and-are-saved",
                test_typed_instructions_undo_as_one_and_are_saved);
    harness_add("/track-editing/reset-takes-back-the-instructions-with-the-board",
                test_reset_takes_back_the_instructions_with_the_board);
    harness_add("/track-editing/a-huge-paste-is-cut-short", test_a_huge_paste_is_cut_short);
    harness_add("/track-editing/instructions-are-shown-and-printed",
                test_instructions_are_shown_and_printed);
    harness_add("/track-editing/a-board-opens-in-the-way-that-it-was-saved-in",
                test_a_board_opens_in_the_way_that_it_was_saved_in);
    harness_add("/track-editing/a-save-that-is-cancelled-leaves-nothing-unsaved",
                test_a_save_that_is_cancelled_leaves_nothing_unsaved);
    harness_add("/track-editing/saving-the-way-disturbs-no-game-and-no-run",
                test_saving_the_way_disturbs_no_game_and_no_run);
    harness_add("/track-editing/choosing-how-a-board-opens-is-an-edit",
                test_choosing_how_a_board_opens_is_an_edit);
    harness_add("/track-editing/the-paper-is-the-board-or-a-kit",
                test_the_paper_is_the_board_or_a_kit);
    harness_add("/track-editing/the-view-follows-the-ball", test_the_view_follows_the_ball);
    harness_add("/track-editing/the-map-moves-the-view-and-zooming-out-shows-all",
                test_the_map_moves_the_view_and_zooming_out_shows_all);
    harness_add("/track-editing/choosing-how-it-opens-keeps-the-par",
                test_choosing_how_it_opens_keeps_the_par);
    return g_test_run();
}
