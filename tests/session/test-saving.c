/* Save keeps what is on the screen, and never loses what is in a file without asking. */
#include "workspace-testing.h"

#include "program/tsr-debugger.h"
#include "taquin/tsr-taquin-session.h"

#define BOARD "3 2\nS  -  G\n-  -  hz\n# play: puzzle\n"

/* Saves in place, and asserts that the file then matches the glob `pattern`. */
static void save(Harness *h, const char *name, const char *pattern)
{
    g_string_truncate(h->toasts, 0);
    harness_do(h, "win.save");
    test_assert_matches(h->toasts->str, "Saved *");
    assert_file(name, pattern);
}

static Harness *start_again_with(const char *name)
{
    Harness *h = harness_new();

    harness_open(h, name, NULL);
    g_assert_cmpstr(h->alerts->str, ==, "");
    return h;
}

static void save_as(Harness *h, const char *name)
{
    harness_do(h, "win.save-as");
    harness_choose(h, "Save As\n*.line", name);
}

static void test_save_as_adds_the_suffix(Harness *h, gconstpointer unused)
{
    harness_open(h, "a.line", "0 0 7 4\n");
    save_as(h, "week 1.2");
    assert_title(h, "week 1.2.line");
    assert_file("week 1.2.line", "0 0 7 4\n");
    save_as(h, "plain.txt");
    assert_title(h, "plain.txt");
    assert_file("plain.txt", "0 0 7 4\n");
}

static void test_save_as_asks_before_the_suffix_replaces_a_file(Harness *h, gconstpointer unused)
{
    static const char QUESTION[] = "Replace the File?\n*already a file called “old.line”*";

    harness_open(h, "a.line", "0 0 7 4\n");
    write_file("old.line", "precious");
    save_as(h, "old");
    harness_answer(h, QUESTION, TSR_ANSWER_CANCEL);
    save_as(h, "old");
    assert_file("old.line", "precious");
    harness_answer(h, QUESTION, TSR_ANSWER_DISCARD);
    assert_title(h, "old.line");
    assert_file("old.line", "0 0 7 4\n");
    g_assert_false(file_exists("old"));
}

static void test_a_file_that_has_changed_is_not_overwritten_unasked(Harness *h,
                                                                    gconstpointer unused)
{
    harness_open(h, "a.line", "0 0 7 4\n");
    write_file("a.line", "0 0 7 5\n");
    press_right(h);
    harness_do(h, "win.save");
    harness_answer(h, "Overwrite the Changed File?\n*", TSR_ANSWER_CANCEL);
    assert_title(h, "• a.line");
    assert_file("a.line", "0 0 7 5\n");
    harness_do(h, "win.save");
    harness_answer(h, "Overwrite the Changed File?\n*", TSR_ANSWER_DISCARD);
    harness_expect(h, "Saved");
    assert_file("a.line", "0 0 8 4\n");
}

static void test_quitting_asks_about_every_tab(Harness *h, gconstpointer unused)
{
    harness_open(h, "a.line", "# mine\n0 0 7 4\n");
    press_right(h);
    harness_do(h, "win.tab::taquin");
    harness_type(h, "6");
    harness_do(h, "win.tab::sphinx");
    ask_to_close(h);
    harness_answer(h, "Save Changes?\n“The Classic Start” in the Taquin tab*\n_Save As…",
                   TSR_ANSWER_SAVE);
    harness_choose(h, "Save As\nThe Classic Start.taquin", "game.taquin");
    g_assert_false(is_closed(h));
    harness_answer(h, "Save Changes?\n“a.line” in the Lines tab*\n_Save", TSR_ANSWER_SAVE);
    g_assert_true(is_closed(h));
    assert_file("game.taquin", "*\nmoves: 6\n*");
    assert_file("a.line", "# mine\n0 0 8 4\n");
}

static void test_a_failed_save_says_so_and_stops_the_quit(Harness *h, gconstpointer unused)
{
    g_autoptr(GFile) folder = test_file("gone");
    g_autoptr(GFile) file = test_file("gone/a.line");

    g_assert_true(g_file_make_directory(folder, NULL, NULL));
    harness_open(h, "gone/a.line", "0 0 7 4\n");
    g_assert_true(g_file_delete(file, NULL, NULL));
    g_assert_true(g_file_delete(folder, NULL, NULL));
    press_right(h);
    ask_to_close(h);
    harness_answer(h, SAVE_CHANGES, TSR_ANSWER_SAVE);
    test_assert_matches(h->alerts->str, "Could Not Save: a.line: cannot be written*");
    g_assert_false(is_closed(h));
    assert_title(h, "• a.line");
}

static void test_the_edited_board_of_a_scene_is_saved(Harness *h, gconstpointer unused)
{
    harness_open(h, "a.lesson", "name: L\n\nscene: One\ndocument: board\n| 3 1\n| S  -  G\n");
    harness_do(h, "win.mode::edit track.tool::hz");
    harness_click(h, (TsrXY){1.5, 0.5});
    harness_expect(h, "The route is whole");
    save(h, "a.lesson", "*\n| S  hz G\n*");
}

static void test_an_edit_goes_with_its_scene_when_another_is_chosen(Harness *h,
                                                                    gconstpointer unused)
{
    harness_open(h, "a.lesson", TWO_SCENES);
    harness_expect(h, "Scene 1 of 2");
    press_right(h);
    tsr_lesson_player_go_to(h->workspace->player, 1);
    harness_expect(h, "Scene 2 of 2");
    save(h, "a.lesson", "*0 0 8 4*0 0 7 4*");
}

static void test_a_game_outlasts_solve_and_the_program(Harness *h, gconstpointer unused)
{
    harness_open(h, "a.board", BOARD);
    harness_expect(h, "Par 2");
    slide(h, 3, 2, 2, 2);
    harness_expect(h, "Moves 1");
    harness_do(h, "win.mode::solve");
    harness_expect(h, "Step 0 of 2");
    harness_do(h, "win.mode::play");
    harness_expect(h, "Moves 1");
    save(h, "a.board", BOARD "# game: puzzle helped\n# move: 3 2 left\n");

    g_autoptr(Harness) later = start_again_with("a.board");
    harness_expect(later, "Moves 1");
    harness_do(later, "win.undo");
    harness_expect(later, "Moves 0");
}

static void test_a_solution_that_was_copied_sets_no_record(Harness *h, gconstpointer unused)
{
    harness_open(h, "a.board", BOARD);
    harness_do(h, "win.mode::solve");
    harness_expect(h, "Step 0 of 2");
    harness_do(h, "win.mode::play win.reset");
    slide(h, 3, 2, 2, 2);
    slide(h, 2, 2, 2, 1);
    harness_type(h, "++++++g");
    harness_animate(h, 10);
    harness_expect(h, "You won!", "sets no record");
}

static void test_a_goal_that_is_arranged_in_edit_is_saved(Harness *h, gconstpointer unused)
{
    harness_open(h, "a.taquin", "283/164/7_5\ngoal: 123/8_4/765\n");
    harness_expect(h, "5 moves from the goal", "spiral");
    harness_do(h, "win.mode::edit taquin.edited::goal");
    harness_type(h, "2 8 3 1 0 4 7 6 5");
    harness_expect(h, "1 move from the goal");
    g_assert_cmpint(harness_get_int(h, "goal"), ==, TSR_GOAL_OTHER);
    save(h, "a.taquin", "goal: 2 8 3 / 1 - 4 / 7 6 5\n 2  8  3\n 1  6  4\n 7  -  5\n");
    harness_do(h, "win.undo");
    harness_expect(h, "5 moves from the goal");
}

static void test_tiles_that_are_arranged_in_design_are_saved(Harness *h, gconstpointer unused)
{
    harness_open(h, "a.sphinx", "path: 4 60 4 60 4 60\n");
    harness_do(h, "sphinx.section::design win.mode::tiles");
    harness_type(h, "g");
    harness_press(h, TSR_KEY_UP, FALSE);
    harness_expect(h, "1 of 7 tiles down");
    save(h, "a.sphinx", "*\narranged: G *");

    g_autofree char *text = read_file("a.sphinx");
    g_assert_true(g_regex_match_simple("\narranged: G( \\S+){8}\n$", text, 0, 0));

    g_autoptr(Harness) later = start_again_with("a.sphinx");
    harness_expect(later, "1 of 7 tiles down");
    g_assert_true(shows_colour(later, 0xA9D977)); /* tile G's */
}

static void test_a_picture_is_saved_and_exported(Harness *h, gconstpointer unused)
{
    enum { TEAL = 0x33997F };
    g_autoptr(GBytes) pixel = g_bytes_new("\x33\x99\x7F", TSR_PHOTO_CHANNELS);
    g_autoptr(TsrPhoto) photo = tsr_photo_new(1, 1, pixel);
    g_autoptr(GFile) png = test_file("a.png");

    harness_open(h, "a.taquin", "goal: hole-last\n1 2\n- 3\n");
    g_assert_false(shows_colour(h, TEAL));
    tsr_taquin_session_set_photo(TSR_TAQUIN_SESSION(harness_session(h)), photo);
    assert_title(h, "• a.taquin");
    save(h, "a.taquin", "*\npicture: *");

    g_autoptr(Harness) later = start_again_with("a.taquin");
    g_assert_true(shows_colour(later, TEAL));
    export_as(later, "a.png");

    cairo_surface_t *image = cairo_image_surface_create_from_png(g_file_peek_path(png));
    g_assert_true(has_colour(image, TEAL));
    cairo_surface_destroy(image);
}

static void test_whatever_is_typed_prints_and_reopens(Harness *h, gconstpointer unused)
{
    static const char TYPED[] = "{\\rtf\nPRINT 1\n";

    harness_open(h, "a.bas", "PRINT 1\n");
    tsr_debugger_type(TSR_DEBUGGER(tsr_session_get_mode(harness_session(h))), TYPED);
    assert_sheet(h, "*{\\rtf*");
    export_as(h, "a.pdf");
    assert_file("a.pdf", "%PDF*");
    save(h, "a.bas", TYPED);

    g_autoptr(Harness) later = start_again_with("a.bas");
    assert_title(later, "a.bas");
    test_assert_text(harness_document(later), TYPED);
}

int main(int argc, char **argv)
{
    harness_init(&argc, &argv);
    harness_add("/saving/save-as-adds-the-suffix", test_save_as_adds_the_suffix);
    harness_add("/saving/save-as-asks-before-the-suffix-replaces-a-file",
                test_save_as_asks_before_the_suffix_replaces_a_file);
    harness_add("/saving/a-file-that-has-changed-is-not-overwritten-unasked",
                test_a_file_that_has_changed_is_not_overwritten_unasked);
    harness_add("/saving/quitting-asks-about-every-tab", test_quitting_asks_about_every_tab);
    harness_add("/saving/a-failed-save-says-so-and-stops-the-quit",
                test_a_failed_save_says_so_and_stops_the_quit);
    harness_add("/saving/the-edited-board-of-a-scene-is-saved",
                test_the_edited_board_of_a_scene_is_saved);
    harness_add("/saving/an-edit-goes-with-its-scene-when-another-is-chosen",
                test_an_edit_goes_with_its_scene_when_another_is_chosen);
    harness_add("/saving/a-game-outlasts-solve-and-the-program",
                test_a_game_outlasts_solve_and_the_program);
    harness_add("/saving/a-solution-that-was-copied-sets-no-record",
                test_a_solution_that_was_copied_sets_no_record);
    harness_add("/saving/a-goal-that-is-arranged-in-edit-is-saved",
                test_a_goal_that_is_arranged_in_edit_is_saved);
    harness_add("/saving/tiles-that-are-arranged-in-design-are-saved",
                test_tiles_that_are_arranged_in_design_are_saved);
    harness_add("/saving/a-picture-is-saved-and-exported", test_a_picture_is_saved_and_exported);
    harness_add("/saving/whatever-is-typed-prints-and-reopens",
                test_whatever_is_typed_prints_and_reopens);
    return g_test_run();
}
