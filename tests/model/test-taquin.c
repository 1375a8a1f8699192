#include "taquin-testing.h"

#include "taquin/tsr-taquin-stepper.h"

#define PERFECT_GAME "6862684842688624842422684862686224888426622444"

static void press(TsrDocument *document, guint position, char key)
{
    tsr_document_apply(document, tsr_taquin_document_move_press(TSR_TAQUIN_DOCUMENT(document),
                                                                position, (guint8)key));
}

static const TsrTaquinRecord *record_of(TsrDocument *document)
{
    return tsr_taquin_document_get_record(TSR_TAQUIN_DOCUMENT(document));
}

static void assert_closing_line(const char *keys, guint keys_read, const char *expected)
{
    g_autoptr(TsrDocument) document = test_parse("KEYS", keys);
    g_autofree char *line = tsr_taquin_game_dup_closing_line(&record_of(document)->end, FALSE);

    g_assert_cmpstr(line, ==, expected);
    g_assert_cmpuint(record_of(document)->keys->len, ==, keys_read);
    g_assert_null(tsr_taquin_document_move_press(TSR_TAQUIN_DOCUMENT(document), keys_read, '6'));
}

static void test_closing_lines(void)
{
    assert_closing_line(" ", 1, "You have quit after 0 moves");
    assert_closing_line("24x6 8", 5, "You have quit after 1 moves");
    assert_closing_line(PERFECT_GAME "66", 46, "Winning field after 46 moves");
}

static void test_keys_move_the_hole(void)
{
    static const struct {
        guint8 key;
        int hole;
    } MOVES[] = {{'2', 0}, {'4', 0}, {'8', 4}, {'6', 5}, {'5', 5}, {'2', 1}, {'4', 0}};
    TsrTaquinGame game = {.board = tsr_taquin_classic()};

    for (gsize i = 0; i < G_N_ELEMENTS(MOVES); i++) {
        tsr_taquin_game_press(&game, MOVES[i].key);
        g_assert_cmpint(game.board.hole, ==, MOVES[i].hole);
    }
    g_assert_cmpuint(game.moves, ==, 4);
}

/* Whatever slides can reach from the goal is solvable, and one swap of two tiles spoils it. */
static void test_parity(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(TEST_SEED);

    for (int trial = 0; trial < 500; trial++) {
        int columns = g_rand_int_range(random, 2, 7);
        int rows = g_rand_int_range(random, 2, 7);
        TsrTaquin board = test_any_goal(columns, rows, trial % (columns * rows), (guint32)trial);
        int slots = board.columns * board.rows;

        for (int move = 0; move < 200; move++) {
            int slot = tsr_taquin_slot_beside_hole(&board, (TsrSide)g_rand_int_range(random, 0, 4));
            if (slot != TSR_TAQUIN_NO_SLOT)
                tsr_taquin_slide(&board, slot);
        }
        g_assert_true(tsr_taquin_is_solvable(&board));

        guint8 first = board.tiles[(board.hole + 1) % slots];
        board.tiles[(board.hole + 1) % slots] = board.tiles[(board.hole + 2) % slots];
        board.tiles[(board.hole + 2) % slots] = first;
        g_assert_false(tsr_taquin_is_solvable(&board));
    }
}

static void test_checkpoints_agree_with_plain_replay(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(TEST_SEED);
    g_autoptr(TsrDocument) document = test_parse("KEYS", "");
    const TsrTaquinRecord *record = record_of(document);
    TsrTaquinGame plain = {.board = tsr_taquin_classic()};

    for (guint i = 0; i < 2000; i++)
        press(document, i == 1500 ? 512 : record->keys->len,
              "2468x"[g_rand_int_range(random, 0, 5)]);
    g_assert_cmpuint(record->keys->len, ==, 1012);

    for (guint i = 0; i < record->keys->len; i++) {
        tsr_taquin_game_press(&plain, record->keys->data[i]);
        TsrTaquinGame replayed = tsr_taquin_record_replay(record, i + 1);
        g_assert_true(tsr_taquin_equal(&replayed.board, &plain.board));
        g_assert_cmpuint(replayed.moves, ==, plain.moves);
    }
}

static void test_stepping_and_branching(void)
{
    g_autoptr(TsrDocument) document = test_parse("KEYS", "6x28 ");
    TsrStepper *stepper = TSR_STEPPER(tsr_taquin_stepper_new(TSR_TAQUIN_DOCUMENT(document)));

    g_assert_cmpuint(tsr_stepper_get_position(stepper), ==, 0);
    test_step_to_event(stepper);
    test_step_to_event(stepper);
    g_autoptr(TsrStep) step = tsr_stepper_describe(stepper, FALSE);
    g_assert_cmpuint(tsr_stepper_get_position(stepper), ==, 4);
    g_assert_cmpstr(step->why, ==, "Key 8 slides tile 1 up into the hole.");

    press(document, 1, '6');
    g_assert_cmpuint(tsr_stepper_get_length(stepper), ==, 2);
    tsr_history_undo(tsr_document_get_history(document));
    g_assert_cmpmem(record_of(document)->keys->data, record_of(document)->keys->len, "6x28 ", 5);
    test_assert_finalized(&stepper);
}

static void test_the_format(void)
{
    g_autoptr(TsrDocument) document =
        test_parse("a.taquin", "01 2 3\n4 0 5\nGoal: Hole-Last\nmoves: 8 6\n");

    g_assert_cmpint(record_of(document)->end.state, ==, TSR_GAME_WON);
    test_assert_text(document, "goal: hole-last\n 1  2  3\n 4  -  5\nmoves: 6\n");

    test_assert_refused("a.taquin", "0 1 2\n3 4 4\n", "a.taquin:2: tile 4 appears twice");
    test_assert_refused("a.taquin", "0 1\n- 2\n", "a.taquin:2: “-” is a second hole");
    test_assert_refused("a.taquin", "0 1 2\n3 4\n", "a.taquin:2: the first row is 3 wide*");
    test_assert_refused("a.taquin", "1 2\n0 4\n", "a.taquin:2: “4” is not a tile*");
    test_assert_refused("a.taquin", "goal: spiral\n", "a.taquin:1: *at least 2 rows*");
    test_assert_refused("a.taquin", "0 1\n2 3\ngaol: hole-last\n",
                        "a.taquin:3: *did you mean “goal:”?");
    test_assert_refused("a.taquin", "0 1\n2 3\ngoal: last\n",
                        "a.taquin:3: *hole-first, hole-last, spiral*");
    test_assert_refused("a.taquin", "1 0\n2 3\nmoves: 8é\n", "a.taquin:3: “é” is not a move*");
    test_assert_refused("a.taquin", "1 0\n2 3\nmoves: 46\ngoal: hole-first\n",
                        "a.taquin:3: move 1 wins*");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/taquin/closing-lines", test_closing_lines);
    g_test_add_func("/taquin/keys-move-the-hole", test_keys_move_the_hole);
    g_test_add_func("/taquin/parity", test_parity);
    g_test_add_func("/taquin/checkpoints-agree-with-plain-replay",
                    test_checkpoints_agree_with_plain_replay);
    g_test_add_func("/taquin/stepping-and-branching", test_stepping_and_branching);
    g_test_add_func("/taquin/the-format", test_the_format);
    return g_test_run();
}
