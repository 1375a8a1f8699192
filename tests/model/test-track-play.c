#include "track-testing.h"

#define GAP "4 2\nS hz - G\n- - hz -\n"
#define PUZZLE "# play: puzzle\n"
#define BOX "3 2\nul? cr? -\nur? ur? hz\n# play: deduce\n"

static void roll_to_the_end(TsrTrackGame *game)
{
    tsr_track_game_set_rolling(game, TRUE);
    tsr_track_game_roll(game, 50);
}

static void test_the_timer_runs_from_the_first_go_to_the_goal(void)
{
    g_autoptr(TsrTrackGame) game = start_game(GAP);
    guint score = 0;

    g_assert_false(tsr_track_game_is_timing(game));
    gint64 before = g_get_monotonic_time();
    roll_to_the_end(game);
    g_usleep(5000); /* stuck, which does not stop the clock */
    g_assert_false(tsr_track_game_get_score(game, &score));
    slide(game, (TsrCell){2, 1}, (TsrCell){2, 0});
    roll_to_the_end(game);
    gint64 after = g_get_monotonic_time();

    g_usleep(5000);
    g_assert_true(tsr_track_game_get_score(game, &score));
    g_assert_cmpuint(score, >=, 5);
    g_assert_cmpint(score, <=, (after - before) / 1000);
}

static void test_stepping_a_live_ball_gives_no_score(void)
{
    g_autoptr(TsrTrackGame) game = start_game("3 1\nS hz G\n");
    guint score = 0;

    tsr_track_game_seek(game, 1);
    roll_to_the_end(game);
    g_assert_true(tsr_ball_has_won(tsr_track_game_get_ball(game)));
    g_assert_false(tsr_track_game_get_score(game, &score));
}

static void test_in_a_puzzle_any_move_recalls_the_ball(void)
{
    g_autoptr(TsrTrackGame) game = start_game(GAP PUZZLE);
    guint score = 0;

    tsr_track_game_set_rolling(game, TRUE);
    tsr_track_game_roll(game, 1);
    slide(game, (TsrCell){2, 1}, (TsrCell){2, 0});
    g_assert_true(tsr_ball_is_in(tsr_track_game_get_ball(game), (TsrCell){0, 0}));
    g_assert_false(tsr_track_game_is_rolling(game));
    roll_to_the_end(game);
    g_assert_true(tsr_track_game_get_score(game, &score));
    g_assert_cmpuint(score, ==, 1);
}

static void test_luck_does_not_solve_a_puzzle(void)
{
    g_autoptr(TsrTrackGame) game = start_game("3 3\n- lr G\nS rn G\n- ur G\n" PUZZLE);
    guint score = 0;

    roll_to_the_end(game);
    g_assert_true(tsr_ball_has_won(tsr_track_game_get_ball(game)));
    g_assert_false(tsr_track_game_get_score(game, &score));
}

static void test_lifting_is_one_move_over_anything(void)
{
    g_autoptr(TsrTrackGame) game = start_game("5 1\nS - G B hz\n# rule: lift\n");

    slide(game, (TsrCell){4, 0}, (TsrCell){3, 0});
    g_assert_cmpuint(tsr_track_game_get_moves(game), ==, 0);
    slide(game, (TsrCell){4, 0}, (TsrCell){1, 0});
    g_assert_cmpuint(tsr_track_game_get_moves(game), ==, 1);
    assert_board(tsr_track_game_get_board(game), "5 1\nS hz G B -\n# rule: lift\n");
}

static void test_the_stock_is_counted_or_endless(void)
{
    g_autoptr(TsrTrackGame) game = start_game("5 1\nS - - - G\n# stock: hz 1, cr *\n");

    g_assert_false(tsr_track_game_put(game, (TsrCell){0, 0}, TSR_PIECE_HORIZONTAL));
    g_assert_true(tsr_track_game_put(game, (TsrCell){1, 0}, TSR_PIECE_HORIZONTAL));
    g_assert_false(tsr_track_game_put(game, (TsrCell){2, 0}, TSR_PIECE_HORIZONTAL));
    g_assert_false(tsr_track_game_put(game, (TsrCell){2, 0}, TSR_PIECE_GOAL));
    g_assert_true(tsr_track_game_put(game, (TsrCell){2, 0}, TSR_PIECE_CROSSOVER));
    assert_board(tsr_track_game_get_board(game), "5 1\nS hz cr - G\n# stock: cr *\n");
    tsr_history_undo(tsr_track_game_get_history(game));
    tsr_history_undo(tsr_track_game_get_history(game));
    assert_board(tsr_track_game_get_board(game), "5 1\nS - - - G\n# stock: hz 1, cr *\n");
}

static void test_a_loop_counts_only_if_closed_while_rolling(void)
{
    for (int rolling = 0; rolling <= 1; rolling++) {
        g_autoptr(TsrTrackGame) game = start_game("3 2\nlr ll -\nur - ul\n");
        guint score = 0;

        tsr_track_game_set_rolling(game, rolling);
        slide(game, (TsrCell){2, 1}, (TsrCell){1, 1});
        roll_to_the_end(game);
        g_assert_true(tsr_track_game_is_rolling(game));
        g_assert_cmpint(tsr_track_game_has_closed_loop(game), ==, rolling);
        g_assert_cmpint(tsr_track_game_get_score(game, &score), ==, rolling);
    }
}

static TsrProbe send(TsrTrackGame *game, TsrCell cell, TsrSide side)
{
    const GArray *probes = tsr_track_game_get_probes(game);
    guint before = probes->len;

    g_assert_true(tsr_track_game_send(game, (TsrPort){cell, side}));
    g_assert_cmpuint(probes->len, ==, before + !tsr_track_game_is_rolling(game));
    tsr_track_game_roll(game, 50);
    g_assert_cmpuint(probes->len, ==, before + 1);
    return g_array_index(probes, TsrProbe, before);
}

static void test_probing(void)
{
    g_autoptr(TsrTrackGame) game = start_game(BOX);
    TsrProbe through = send(game, (TsrCell){1, 0}, TSR_SIDE_UP);

    g_assert_cmpint(through.result, ==, TSR_PROBE_CAME_OUT);
    g_assert_true(tsr_port_equal(through.out, (TsrPort){{1, 1}, TSR_SIDE_RIGHT}));
    g_assert_true(tsr_ball_is_in(tsr_track_game_get_ball(game), (TsrCell){2, 1}));
    g_assert_cmpint(send(game, (TsrCell){1, 0}, TSR_SIDE_RIGHT).result, ==, TSR_PROBE_LOST);
    g_assert_cmpint(send(game, (TsrCell){0, 1}, TSR_SIDE_LEFT).result, ==, TSR_PROBE_REFUSED);
    g_assert_false(tsr_track_game_send(game, (TsrPort){{0, 0}, TSR_SIDE_RIGHT}));
}

static void test_a_probe_through_a_die_tells_where_the_ball_really_went(void)
{
    g_autoptr(TsrTrackGame) game = start_game("1 1\nrn?\n# play: deduce\n");
    guint sides = 0;

    for (int i = 0; i < 30; i++) {
        TsrProbe probe = send(game, (TsrCell){0, 0}, TSR_SIDE_LEFT);

        g_assert_cmpint(probe.out.side, ==, tsr_ball_get_visit(tsr_track_game_get_ball(game)).to);
        sides |= 1U << probe.out.side;
    }
    g_assert_cmpuint(sides, ==, 1U << TSR_SIDE_RIGHT | 1U << TSR_SIDE_DOWN | 1U << TSR_SIDE_UP);
}

static void test_guessing(void)
{
    g_autoptr(TsrTrackGame) game = start_game(BOX);

    g_assert_false(tsr_track_game_grab(game, (TsrCell){2, 1}));
    g_assert_false(tsr_track_game_put(game, (TsrCell){2, 1}, TSR_PIECE_HORIZONTAL));
    tsr_track_game_put(game, (TsrCell){0, 0}, TSR_PIECE_UPPER_LEFT);
    tsr_track_game_put(game, (TsrCell){1, 0}, TSR_PIECE_CROSSOVER);
    tsr_track_game_put(game, (TsrCell){1, 0}, TSR_PIECE_VERTICAL);
    g_assert_cmpint(tsr_track_game_count_right_guesses(game), ==, 1);
    tsr_history_undo(tsr_track_game_get_history(game));
    tsr_track_game_reveal(game);
    g_assert_false(tsr_track_game_put(game, (TsrCell){0, 1}, TSR_PIECE_UPPER_RIGHT));
    g_assert_cmpint(tsr_track_game_count_right_guesses(game), ==, 2);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/track-play/the-timer-runs-from-the-first-go-to-the-goal",
                    test_the_timer_runs_from_the_first_go_to_the_goal);
    g_test_add_func("/track-play/stepping-a-live-ball-gives-no-score",
                    test_stepping_a_live_ball_gives_no_score);
    g_test_add_func("/track-play/in-a-puzzle-any-move-recalls-the-ball",
                    test_in_a_puzzle_any_move_recalls_the_ball);
    g_test_add_func("/track-play/luck-does-not-solve-a-puzzle", test_luck_does_not_solve_a_puzzle);
    g_test_add_func("/track-play/lifting-is-one-move-over-anything",
                    test_lifting_is_one_move_over_anything);
    g_test_add_func("/track-play/the-stock-is-counted-or-endless",
                    test_the_stock_is_counted_or_endless);
    g_test_add_func("/track-play/a-loop-counts-only-if-closed-while-rolling",
                    test_a_loop_counts_only_if_closed_while_rolling);
    g_test_add_func("/track-play/probing", test_probing);
    g_test_add_func("/track-play/a-probe-through-a-die-tells-where-the-ball-really-went",
                    test_a_probe_through_a_die_tells_where_the_ball_really_went);
    g_test_add_func("/track-play/guessing", test_guessing);
    return g_test_run();
}
