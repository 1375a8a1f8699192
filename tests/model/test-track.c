#include "track-testing.h"

#include "track/tsr-track-stepper.h"

#define LOOP "3 2\nlr S ll\nur hz ul\n"
#define GAP "5 2\nS hz hz - G\n- - - hz -\n"

static void assert_route(const char *text, gboolean reverse, const char *cells, TsrRouteEnd end)
{
    g_autoptr(TsrBoard) board = parse_board(text);
    g_autoptr(TsrRoute) route = tsr_route_trace_from_start(board, 0, reverse);
    g_autoptr(GString) found = g_string_new(NULL);

    for (guint i = 0; i < route->visits->len; i++)
        g_string_append_printf(found, "%d%d ", tsr_route_get_visit(route, i).cell.column + 1,
                               tsr_route_get_visit(route, i).cell.row + 1);
    g_assert_cmpstr(g_strchomp(found->str), ==, cells);
    g_assert_cmpint(route->end, ==, end);
}

static void test_routes(void)
{
    assert_route("4 2\nS hz ll -\n- B ur G\n", FALSE, "11 21 31 32 42", TSR_ROUTE_GOAL);
    assert_route(LOOP, FALSE, "21 31 32 22 12 11", TSR_ROUTE_LOOP);
    assert_route(LOOP, TRUE, "21 11 12 22 32 31", TSR_ROUTE_LOOP);
    assert_route("3 2\nS ll -\n- G -\n", FALSE, "11 21", TSR_ROUTE_CLOSED);
    assert_route(GAP, FALSE, "11 21 31", TSR_ROUTE_GAP);
    assert_route(GAP, TRUE, "11", TSR_ROUTE_EDGE);
    assert_route("3 3\n- lr G\nS cr ll\n- ur ul\n", FALSE, "12 22 32 33 23 22 21 31",
                 TSR_ROUTE_GOAL);
    assert_route("2 2\nB ll\n- vt\n", FALSE, "21 22", TSR_ROUTE_EDGE);
    assert_route("1 1\nB\n", FALSE, "", TSR_ROUTE_NO_BALL);
}

static void test_random_pieces_are_seeded_and_fair(void)
{
    g_autoptr(TsrBoard) board = parse_board("2 1\nS rn\n");
    int exits[TSR_N_SIDES] = {0};

    for (guint32 seed = 0; seed < 300; seed++) {
        g_autoptr(TsrRoute) first = tsr_route_trace_from_start(board, seed, FALSE);
        g_autoptr(TsrRoute) again = tsr_route_trace_from_start(board, seed, FALSE);

        g_assert_true(
            tsr_visit_equal(tsr_route_get_visit(first, 1), tsr_route_get_visit(again, 1)));
        exits[tsr_route_get_visit(first, 1).to]++;
    }
    g_assert_cmpint(exits[TSR_SIDE_LEFT], ==, 0);
    g_assert_cmpint(MIN(exits[TSR_SIDE_UP], MIN(exits[TSR_SIDE_RIGHT], exits[TSR_SIDE_DOWN])), >,
                    75);
}

static void test_speed_does_not_depend_on_the_frame_rate(void)
{
    g_autoptr(TsrBoard) board = parse_board(LOOP);
    double lap = 2 + G_PI;

    for (int frames = 1; frames <= 1000; frames *= 10) {
        g_auto(TsrBall) ball = {NULL};

        tsr_ball_restart(&ball, board, 0);
        for (int i = 0; i < frames; i++)
            g_assert_true(tsr_ball_roll(&ball, board, (3 * lap + 0.5 + G_PI / 16) / frames));
        g_assert_true(tsr_ball_is_in(&ball, (TsrCell){2, 0}));
        g_assert_cmpfloat_with_epsilon(ball.progress, 0.25, 1e-9);
    }
}

static TsrBoard *make_random_board(GRand *random)
{
    TsrBoard *board = tsr_board_new(g_rand_int_range(random, 1, 7), g_rand_int_range(random, 1, 7));

    for (int i = 0; i < board->columns * board->rows; i++) {
        int kind = g_rand_boolean(random) ? TSR_PIECE_CROSSOVER
                                          : g_rand_int_range(random, 1, TSR_PIECE_CROSSOVER);
        board->pieces[i] = (TsrPiece){(guint8)kind, g_rand_boolean(random), g_rand_boolean(random)};
    }
    return board;
}

static void test_reversing_retraces_the_path(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(TEST_SEED);
    int rolled = 0;

    for (int trial = 0; trial < 500; trial++) {
        g_autoptr(TsrBoard) board = make_random_board(random);
        g_auto(TsrBall) ball = {NULL};
        double distance = g_rand_double_range(random, 0, 4);

        tsr_ball_restart(&ball, board, 0);
        TsrVisit first = tsr_ball_get_visit(&ball);
        if (!tsr_ball_roll(&ball, board, distance))
            continue;
        tsr_ball_reverse(&ball, board);
        tsr_ball_roll(&ball, board, distance);
        g_assert_true(tsr_visit_equal(tsr_ball_get_visit(&ball), tsr_visit_reversed(first)));
        g_assert_cmpfloat_with_epsilon(ball.progress, 0.5, 1e-9);
        rolled++;
    }
    g_assert_cmpint(rolled, >, 100);
}

static void test_saving_then_loading_is_the_identity(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(TEST_SEED);
    g_autoptr(TsrTrackDocument) document = test_parse("a.board", LOOP);

    for (int trial = 0; trial < 200; trial++) {
        g_autoptr(TsrBoard) board = make_random_board(random);

        board->pieces[0] = (TsrPiece){(guint8)(trial % TSR_N_PIECE_KINDS)};
        board->rules = (TsrRules){(TsrPlay)(trial % 3), trial % 2};
        for (int kind = TSR_FIRST_TILE_KIND; kind < TSR_N_TILE_KINDS && trial % 5 > 0; kind++)
            board->rules.stock[kind] =
                (int[]){0, 1, TSR_STOCK_MAX, TSR_STOCK_ENDLESS}[g_rand_int_range(random, 0, 4)];
        tsr_document_apply(TSR_DOCUMENT(document),
                           tsr_track_document_move_set_board(document, board));
        g_autofree char *text = tsr_document_to_text(TSR_DOCUMENT(document));
        g_autoptr(TsrBoard) loaded = parse_board(text);
        g_assert_true(tsr_board_equal(loaded, board));
    }
}

static void test_what_may_be_dragged(void)
{
    TsrTrackGame *game = start_game("6 1\nS hz hz! B G vt\n");
    const gboolean movable[] = {FALSE, TRUE, FALSE, FALSE, FALSE, TRUE, FALSE};

    for (int column = 0; column < (int)G_N_ELEMENTS(movable); column++)
        g_assert_cmpint(tsr_track_game_can_grab(game, (TsrCell){column, 0}), ==, movable[column]);
    tsr_track_game_seek(game, 1);
    g_assert_false(tsr_track_game_grab(game, (TsrCell){1, 0}));
    test_assert_finalized(&game);
}

static void test_tiles_slide_through_empty_cells_only(void)
{
    g_autoptr(TsrTrackGame) game = start_game("4 3\nS B - B\nvt B - B\n- - - B\n");

    slide(game, (TsrCell){0, 1}, (TsrCell){3, 0});
    g_assert_cmpint(tsr_board_get(tsr_track_game_get_board(game), (TsrCell){2, 0}).kind, ==,
                    TSR_PIECE_VERTICAL);
    g_assert_cmpuint(tsr_track_game_get_moves(game), ==, 5);

    tsr_history_undo(tsr_track_game_get_history(game));
    g_assert_cmpint(tsr_board_get(tsr_track_game_get_board(game), (TsrCell){0, 1}).kind, ==,
                    TSR_PIECE_VERTICAL);
    g_assert_cmpuint(tsr_track_game_get_moves(game), ==, 0);
}

static void test_a_held_tile_stops_the_ball(void)
{
    g_autoptr(TsrTrackGame) game = start_game(GAP);
    const TsrBall *ball = tsr_track_game_get_ball(game);

    tsr_track_game_set_rolling(game, TRUE);
    g_assert_true(tsr_track_game_grab(game, (TsrCell){3, 1}));
    tsr_track_game_drag(game, (TsrCell){3, 0});
    tsr_track_game_roll(game, 10);
    g_assert_true(tsr_ball_is_stuck(ball));
    g_assert_cmpint(ball->route->end, ==, TSR_ROUTE_HELD);

    tsr_track_game_drop(game);
    g_assert_false(tsr_track_game_is_rolling(game));
    tsr_track_game_set_rolling(game, TRUE);
    tsr_track_game_roll(game, 1.49);
    g_assert_false(tsr_ball_has_won(ball));
    tsr_track_game_roll(game, 0.02);
    g_assert_true(tsr_ball_has_won(ball));
}

static void test_a_tile_from_behind_the_ball_may_go_ahead_of_it(void)
{
    g_autoptr(TsrTrackGame) game = start_game("5 2\nS hz hz - G\n- - - - -\n");

    tsr_track_game_set_rolling(game, TRUE);
    tsr_track_game_roll(game, 1.6);
    slide(game, (TsrCell){1, 0}, (TsrCell){3, 0});
    g_assert_true(tsr_track_game_is_rolling(game));
    tsr_track_game_roll(game, 10);
    g_assert_true(tsr_ball_has_won(tsr_track_game_get_ball(game)));
}

static void test_undo_from_under_the_ball_restarts_it(void)
{
    g_autoptr(TsrTrackGame) game = start_game(GAP);

    slide(game, (TsrCell){3, 1}, (TsrCell){3, 0});
    tsr_track_game_seek(game, 3);
    tsr_history_undo(tsr_track_game_get_history(game));
    g_assert_true(tsr_ball_is_in(tsr_track_game_get_ball(game), (TsrCell){0, 0}));
}

static void test_stepping(void)
{
    g_autoptr(TsrTrackGame) game = start_game(GAP);
    g_autoptr(TsrStepper) stepper = TSR_STEPPER(tsr_track_stepper_new(game));

    tsr_stepper_seek(stepper, G_MAXUINT);
    g_autoptr(TsrStep) stuck = tsr_stepper_describe(stepper, FALSE);
    g_assert_cmpuint(tsr_stepper_get_position(stepper), ==, 3);
    g_assert_cmpstr(stuck->why, ==,
                    "The ball is stuck in column 3, row 1: the next cell is empty.");

    /* A move ahead of the ball keeps the steps behind it. */
    slide(game, (TsrCell){3, 1}, (TsrCell){3, 0});
    g_assert_cmpuint(tsr_stepper_get_position(stepper), ==, 2);
    tsr_stepper_seek(stepper, G_MAXUINT);
    g_assert_cmpuint(tsr_stepper_get_position(stepper), ==, 4);
    g_assert_true(tsr_ball_has_won(tsr_track_game_get_ball(game)));
}

static void test_bad_files(void)
{
    test_assert_refused("a.board", "", "a.board:1: there is no board*");
    test_assert_refused("a.board", "S hz\n", "a.board:1: a board begins with its size*");
    test_assert_refused("a.board", "129 1\nS\n", "a.board:1: a board has 1 to 128*");
    test_assert_refused(
        "a.board", "2 3\nS hz G\n- - -\n",
        "a.board:1: the header says 2 columns and 3 rows, but the grid has 3 and 2");
    test_assert_refused("a.board", "3 2\nS hz\n- B -\n", "a.board:2: the board is 3 wide*");
    test_assert_refused("a.board", "2 1\nS G\nthe end of it\n", "a.board:3: the grid should end*");
    test_assert_refused("a.board", "2 2\nS G\n- hx\n",
                        "a.board:3: unknown piece “hx” in column 2*");
    test_assert_refused("a.board", "2 1\nS hz!!\n", "a.board:2: unknown piece*");
    test_assert_refused("a.board", "2 2\nS G\nS -\n", "a.board:3: this is a second Start*line 2");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/track/routes", test_routes);
    g_test_add_func("/track/random-pieces-are-seeded-and-fair",
                    test_random_pieces_are_seeded_and_fair);
    g_test_add_func("/track/speed-does-not-depend-on-the-frame-rate",
                    test_speed_does_not_depend_on_the_frame_rate);
    g_test_add_func("/track/reversing-retraces-the-path", test_reversing_retraces_the_path);
    g_test_add_func("/track/saving-then-loading-is-the-identity",
                    test_saving_then_loading_is_the_identity);
    g_test_add_func("/track/what-may-be-dragged", test_what_may_be_dragged);
    g_test_add_func("/track/tiles-slide-through-empty-cells-only",
                    test_tiles_slide_through_empty_cells_only);
    g_test_add_func("/track/a-held-tile-stops-the-ball", test_a_held_tile_stops_the_ball);
    g_test_add_func("/track/a-tile-from-behind-the-ball-may-go-ahead-of-it",
                    test_a_tile_from_behind_the_ball_may_go_ahead_of_it);
    g_test_add_func("/track/undo-from-under-the-ball-restarts-it",
                    test_undo_from_under_the_ball_restarts_it);
    g_test_add_func("/track/stepping", test_stepping);
    g_test_add_func("/track/bad-files", test_bad_files);
    return g_test_run();
}
