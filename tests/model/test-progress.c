/* A game on a board and an unfinished Sphinx design, saved beside their puzzles. */
#include "testing.h"

#include "track/tsr-game-format.h"
#include "track/tsr-track-document.h"

#define BOARD "3 2\nS  -  G\nhz -  -\n# stock: vt 1\n"
#define GAME "# game: puzzle\n# move: 1 2 right\n# move: vt to 3 2\n# move: 2 2 up\n"
#define COVERED "3 1\nS  rn? G\n"
#define TRIANGLE "outline:\n0 0\n4 0\n2 2S\n"

static TsrTrackGame *resume(TsrDocument *document)
{
    const TsrBoard *design = tsr_track_document_get_board(TSR_TRACK_DOCUMENT(document));
    TsrTrackGame *game = tsr_track_game_new(design, 0);

    g_assert_true(tsr_game_format_resume(game, design, 0, tsr_document_get_progress(document)));
    return game;
}

static void test_a_game_is_resumed(void)
{
    g_autoptr(TsrDocument) document =
        test_parse("a.board", BOARD GAME "# move: the left one first\n");
    g_autoptr(TsrTrackGame) game = resume(document);
    g_autofree char *remarks = tsr_document_dup_remarks(document);

    test_assert_text(document, BOARD GAME "# move: the left one first\n");
    g_assert_cmpstr(remarks, ==, "move: the left one first");
    g_assert_cmpint(tsr_track_game_get_play(game), ==, TSR_PLAY_PUZZLE);
    g_assert_true(tsr_board_is_solved(tsr_track_game_get_board(game)));
    tsr_history_undo(tsr_track_game_get_history(game));
    g_assert_cmpuint(tsr_track_game_get_moves(game), ==, 2);
}

static void test_a_deduction_is_resumed(void)
{
    const char *text =
        COVERED "# game: deduce helped revealed\n# probe: 2 1 up 77\n# guess: cr to 2 1\n";
    g_autoptr(TsrDocument) document = test_parse("a.board", text);
    g_autoptr(TsrTrackGame) game = resume(document);

    test_assert_text(document, text);
    g_assert_cmpuint(tsr_track_game_get_probes(game)->len, ==, 1);
    g_assert_cmpint(tsr_track_game_get_board(game)->pieces[1].guess, ==, TSR_PIECE_CROSSOVER);
    g_assert_true(tsr_track_game_is_revealed(game));
}

static void test_a_move_against_the_rules_is_left_out(void)
{
    g_autoptr(TsrDocument) document = test_parse(
        "a.board", BOARD
        "# game: live\n# move: 1 2 to 3 2\n# move: 1 1 right\n# move: hz to 2 1\n# move: 1 2 left\n");

    test_assert_text(document, BOARD);
    test_assert_warnings(document,
                         "a.board:6: *\na.board:7: *\na.board:8: *\na.board:9: *left out*");
}

static void test_progress_is_unsaved_work(void)
{
    g_autoptr(GFile) file = test_file("a.board");
    g_autoptr(TsrDocument) document = test_parse("a.board", BOARD);

    tsr_document_set_progress(document, GAME, TRUE);
    g_assert_false(tsr_document_get_modified(document));
    tsr_document_set_progress(document, GAME, FALSE);
    g_assert_true(tsr_document_get_modified(document));
    g_assert_true(test_save(document, file, FALSE, NULL));
    g_assert_false(tsr_document_get_modified(document));

    g_autofree char *saved = test_read(file);
    g_assert_cmpstr(saved, ==, BOARD GAME);
}

static void test_spent_moves_need_no_saving_until_others_are_saved(void)
{
    g_autoptr(GFile) file = test_file("a.board");
    g_autoptr(TsrDocument) document = test_parse("a.board", BOARD);

    tsr_document_apply(document, tsr_document_move_rename(document, "Spent"));
    tsr_document_mark_spent(document);
    g_assert_false(tsr_document_get_modified(document));
    tsr_document_apply(document, tsr_document_move_rename(document, "Saved"));
    g_assert_true(tsr_document_get_modified(document));
    g_assert_true(test_save(document, file, FALSE, NULL));
    tsr_history_undo(tsr_document_get_history(document));
    g_assert_true(tsr_document_get_modified(document));
}

static void test_undoing_an_edit_brings_the_game_back(void)
{
    g_autoptr(TsrDocument) document = test_parse("a.board", BOARD GAME);
    g_autoptr(TsrBoard) empty = tsr_board_new(1, 1);

    tsr_document_apply(document,
                       tsr_track_document_move_set_board(TSR_TRACK_DOCUMENT(document), empty));
    test_assert_text(document, "1 1\n-\n");
    tsr_history_undo(tsr_document_get_history(document));
    test_assert_text(document, BOARD GAME);
    g_assert_false(tsr_document_get_modified(document));
}

static void test_an_unfinished_design_is_kept(void)
{
    const char *design =
        "arranged: A 1 0 2 0 3/2 S/2\ndrawn: outline 0 0 1 1 1 0 0 1\ndrawn: open 3 S\ntyped: 4 90 2\n";
    g_autofree char *text = g_strconcat(TRIANGLE, design, NULL);
    g_autoptr(TsrDocument) document = test_parse("a.sphinx", text);
    g_autoptr(TsrDocument) copy = tsr_document_copy(document);

    g_assert_cmpstr(tsr_document_get_progress(document), ==, design);
    test_assert_text(copy, text);
    test_assert_refused("a.sphinx", TRIANGLE "drawn: open 1\n", "a.sphinx:5: “drawn:” needs*");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/progress/a-game-is-resumed", test_a_game_is_resumed);
    g_test_add_func("/progress/a-deduction-is-resumed", test_a_deduction_is_resumed);
    g_test_add_func("/progress/a-move-against-the-rules-is-left-out",
                    test_a_move_against_the_rules_is_left_out);
    g_test_add_func("/progress/progress-is-unsaved-work", test_progress_is_unsaved_work);
    g_test_add_func("/progress/undoing-an-edit-brings-the-game-back",
                    test_undoing_an_edit_brings_the_game_back);
    g_test_add_func("/progress/an-unfinished-design-is-kept", test_an_unfinished_design_is_kept);
    g_test_add_func("/progress/spent-moves-need-no-saving-until-others-are-saved",
                    test_spent_moves_need_no_saving_until_others_are_saved);
    return g_test_run();
}
