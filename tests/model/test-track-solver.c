#include "track-testing.h"

#include "base/tsr-macros.h"
#include "search/tsr-hungarian.h"
#include "track/solver/tsr-log-stepper.h"
#include "track/solver/tsr-one-hole-bfs.h"
#include "track/solver/tsr-solution-stepper.h"
#include "track/solver/tsr-tournament.h"
#include "track/solver/tsr-track-solver.h"
#include "track/tsr-track-generator.h"

#define RING "5 3\nB hz hz hz B\nB ur B - B\nS ll vt lr G\n"
#define DEEP "5 5\nhz G vt vt ul\nlr lr S ll ur\nur hz hz ur lr\nhz lr ll ll -\nvt ul hz ur -\n"

enum { NONE = -1, TOO_MANY = -2, MAX_POSITIONS = 4000 };

static TsrTrackAnswer *solve(const char *text, gboolean logged)
{
    g_autoptr(TsrBoard) board = parse_board(text);
    return tsr_track_solve(board, (TsrLimits){0}, logged, NULL);
}

/* The reference: breadth first over whole boards, sharing nothing with the solver but the ball. */

static void visit(GHashTable *seen, GPtrArray *queue, const TsrBoard *board, int from, int to,
                  int kind)
{
    g_autoptr(TsrBoard) next = tsr_board_copy(board);
    int n = board->columns * board->rows;
    char *key = g_malloc0((gsize)n + 1);

    if (from >= 0)
        next->pieces[from] = (TsrPiece){TSR_PIECE_NONE};
    else
        next->rules.stock[kind]--;
    next->pieces[to] = (TsrPiece){(guint8)kind};
    for (int i = 0; i < n; i++)
        key[i] = (char)('a' + next->pieces[i].kind);
    if (g_hash_table_add(seen, key))
        g_ptr_array_add(queue, g_steal_pointer(&next));
}

static void visit_neighbours(GHashTable *seen, GPtrArray *queue, const TsrBoard *board)
{
    for (int to = 0; to < board->columns * board->rows; to++) {
        if (board->pieces[to].kind != TSR_PIECE_NONE)
            continue;
        for (int from = 0; from < board->columns * board->rows; from++) {
            TsrCell a = tsr_board_cell_at(board, from);
            TsrCell b = tsr_board_cell_at(board, to);

            if (tsr_piece_is_movable(board->pieces[from]) &&
                (board->rules.lift || ABS(a.column - b.column) + ABS(a.row - b.row) == 1))
                visit(seen, queue, board, from, to, board->pieces[from].kind);
        }
        for (int kind = TSR_FIRST_TILE_KIND; kind < TSR_N_TILE_KINDS; kind++)
            if (board->rules.stock[kind] > 0)
                visit(seen, queue, board, -1, to, kind);
    }
}

static int count_fewest(const TsrBoard *board)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) queue = g_ptr_array_new_with_free_func(g_free);
    guint next = 0;

    g_ptr_array_add(queue, tsr_board_copy(board));
    for (int depth = 0; next < queue->len; depth++) {
        for (guint end = queue->len; next < end; next++) {
            if (tsr_board_is_solved(g_ptr_array_index(queue, next)))
                return depth;
            if (queue->len > MAX_POSITIONS)
                return TOO_MANY;
            visit_neighbours(seen, queue, g_ptr_array_index(queue, next));
        }
    }
    return NONE;
}

static void drop_somewhere(TsrBoard *board, TsrPiece piece, GRand *random)
{
    int i = 0;

    do
        i = g_rand_int_range(random, 0, board->columns * board->rows);
    while (board->pieces[i].kind == TSR_PIECE_START);
    board->pieces[i] = piece;
}

static TsrBoard *scatter_pieces(GRand *random, gboolean lift, gboolean stock)
{
    TsrBoard *board = tsr_board_new(g_rand_int_range(random, 3, 6), g_rand_int_range(random, 2, 4));

    for (int i = 0; i < board->columns * board->rows; i++)
        board->pieces[i] =
            (TsrPiece){(guint8)g_rand_int_range(random, TSR_FIRST_TILE_KIND, TSR_PIECE_BLOCKER + 1),
                       g_rand_int_range(random, 0, 9) == 0, g_rand_int_range(random, 0, 12) == 0};
    drop_somewhere(board, (TsrPiece){TSR_PIECE_START}, random);
    for (int n = g_rand_int_range(random, 1, 4); n > 0; n--)
        drop_somewhere(board, (TsrPiece){TSR_PIECE_NONE}, random);
    for (int n = g_rand_int_range(random, 1, 3); n > 0; n--)
        drop_somewhere(board, (TsrPiece){TSR_PIECE_GOAL}, random);
    board->rules.lift = lift;
    for (int n = stock ? 2 : 0; n > 0; n--)
        board->rules.stock[g_rand_int_range(random, TSR_FIRST_TILE_KIND, TSR_N_TILE_KINDS)] =
            g_rand_boolean(random) ? 1 : TSR_STOCK_ENDLESS;
    if (stock && g_rand_int_range(random, 0, 4) == 0)
        for (int kind = TSR_PIECE_UPPER_LEFT; kind <= TSR_PIECE_LOWER_LEFT; kind++)
            board->rules.stock[kind] = TSR_STOCK_ENDLESS;
    return board;
}

/* Most such boards are hopeless at a glance, so three in four begin solved and are then mixed. */
static TsrBoard *make_puzzle(GRand *random, gboolean lift, gboolean stock)
{
    TsrBoard *board = scatter_pieces(random, lift, stock);

    if (g_rand_int_range(random, 0, 4) == 0)
        return board;
    for (gboolean reversed = FALSE;; board = scatter_pieces(random, lift, stock)) {
        g_autoptr(TsrRoute) route = tsr_route_trace_best(board, 0, &reversed);

        if (tsr_route_is_sure(route) && route->visits->len > 3)
            break;
        g_free(board);
    }
    for (int swaps = 0; swaps < 12; swaps++) {
        TsrPiece *a = &board->pieces[g_rand_int_range(random, 0, board->columns * board->rows)];
        TsrPiece *b = &board->pieces[g_rand_int_range(random, 0, board->columns * board->rows)];

        if (!a->pinned && !b->pinned && MAX(a->kind, b->kind) < TSR_N_TILE_KINDS)
            TSR_SWAP(TsrPiece, *a, *b);
    }
    return board;
}

/* Plays the moves in a real game, which refuses any that break the rules. */
static void assert_wins(const TsrTrackAnswer *answer)
{
    g_autoptr(TsrTrackGame) game = tsr_track_game_new(answer->board, 0);

    for (guint i = 0; i < answer->moves->len; i++) {
        TsrTileMove move = tsr_track_answer_get_move(answer, i);

        if (move.type == TSR_TILE_FROM_STOCK)
            g_assert_true(tsr_track_game_put(game, move.to, move.kind));
        else
            slide(game, move.from, move.to);
        g_assert_cmpuint(tsr_track_game_get_moves(game), ==, i + 1);
    }
    g_assert_true(tsr_board_is_solved(tsr_track_game_get_board(game)));
}

static void compare_with_breadth_first(gboolean lift, gboolean stock, int trials, int *outcomes)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(TEST_SEED);

    for (int trial = 0; trial < trials; trial++) {
        g_autoptr(TsrBoard) board = make_puzzle(random, lift, stock);
        int fewest = count_fewest(board);
        if (fewest == TOO_MANY)
            continue;

        g_autoptr(TsrTrackAnswer) answer = tsr_track_solve(board, (TsrLimits){0}, trial % 2, NULL);
        g_assert_cmpint(answer->outcome, !=, TSR_ANSWER_UNFINISHED);
        g_assert_cmpint(answer->outcome == TSR_ANSWER_SOLVED ? (int)answer->moves->len : NONE, ==,
                        fewest);
        if (fewest != NONE)
            assert_wins(answer);
        outcomes[answer->outcome] += fewest != 0;
    }
    g_assert_cmpint(outcomes[TSR_ANSWER_SOLVED], >, trials / 6);
}

static void test_slides_agree_with_breadth_first(void)
{
    int outcomes[TSR_ANSWER_ALL_TRIED + 1] = {0};

    compare_with_breadth_first(FALSE, FALSE, 1000, outcomes);
    for (int reason = TSR_ANSWER_NO_MOVE; reason <= TSR_ANSWER_ALL_TRIED; reason++)
        g_assert_cmpint(outcomes[reason], >, 0);
}

static void test_lifts_and_stock_agree_with_breadth_first(void)
{
    for (int rules = 1; rules < 4; rules++)
        compare_with_breadth_first(rules & 1, rules >> 1, 150, (int[TSR_ANSWER_ALL_TRIED + 1]){0});
}

static void test_it_says_why_not(void)
{
    static const char *const CASES[][2] = {
        {"2 1\nhz G\n", "*no Start*free play*"},
        {"2 1\nS hz\n", "*no Goal*free play*"},
        {"3 1\nS rn G\n", "*no tile can move*"},
        {"4 2\nS - B G\nhz - B -\n", "*cut the Start off*"},
        {"4 2\nS - - G\nhz - vt -\n", "*too few*"},
        {"5 3\nB hz ul hz B\nB ur B - B\nS ll hz lr G\n", "*All 56 positions*"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autoptr(TsrTrackAnswer) answer = solve(CASES[i][0], FALSE);
        g_autofree char *verdict = tsr_track_answer_dup_verdict(answer);
        test_assert_matches(verdict, CASES[i][1]);
    }
}

static void test_a_limit_gives_a_true_bound(void)
{
    g_autoptr(TsrBoard) board = parse_board(DEEP);
    g_autoptr(TsrTrackAnswer) answer =
        tsr_track_solve(board, (TsrLimits){.mebibytes = 1}, FALSE, NULL);

    g_assert_cmpint(answer->budget.stop, ==, TSR_STOP_MEMORY);
    g_assert_true(tsr_track_answer_is_open(answer));
    g_assert_cmpint(answer->bound, >, 5);
    g_assert_cmpint(answer->bound, <=, 18);
}

static void test_large_boards(void)
{
    g_autoptr(TsrBoard) board = tsr_board_new(TSR_BOARD_MAX_SIDE, TSR_BOARD_MAX_SIDE);

    for (int column = 0; column < TSR_BOARD_MAX_SIDE; column++)
        tsr_board_set(board, (TsrCell){column, column % 40 == 9 ? 63 : 60},
                      (TsrPiece){TSR_PIECE_HORIZONTAL});
    tsr_board_set(board, (TsrCell){0, 60}, (TsrPiece){TSR_PIECE_START});
    tsr_board_set(board, (TsrCell){TSR_BOARD_MAX_SIDE - 1, 60}, (TsrPiece){TSR_PIECE_GOAL});

    g_autoptr(TsrTrackAnswer) answer = tsr_track_solve(board, (TsrLimits){0}, FALSE, NULL);
    g_assert_cmpuint(answer->moves->len, ==, 9);
    assert_wins(answer);
}

static void test_a_cancelled_search_is_unfinished(void)
{
    g_autoptr(TsrBoard) board = parse_board(
        "7 4\nS ul ur lr ll hz vt\nll hz vt ul ur lr ll\nul ur lr - hz vt ul\nhz vt ul ur lr ll G\n");
    g_autoptr(GObject) owner = g_object_new(G_TYPE_OBJECT, NULL);
    g_autoptr(GAsyncResult) result = NULL;
    g_autoptr(TsrJob) job =
        tsr_job_start(&TSR_TRACK_SOLVING, tsr_track_request_new(board, TSR_LIMITS_FULL, TRUE, NULL),
                      owner, test_keep_result, &result);

    tsr_job_cancel(job);
    test_wait(&result);

    g_autoptr(TsrTrackAnswer) answer = tsr_job_finish(result, NULL);
    g_assert_cmpint(answer->outcome, ==, TSR_ANSWER_UNFINISHED);
    g_assert_cmpint(answer->budget.stop, ==, TSR_STOP_CANCELLED);
}

/* An open board has more plans than are searched at once, and needs one tile for each cell. */
static void test_building_on_an_open_board(void)
{
    for (int endless = 0; endless <= 1; endless++) {
        int side = endless ? 30 : 7;
        g_autoptr(TsrBoard) board = tsr_board_new(side, side);

        tsr_board_set(board, (TsrCell){0, 0}, (TsrPiece){TSR_PIECE_START});
        tsr_board_set(board, (TsrCell){side - 1, side - 1}, (TsrPiece){TSR_PIECE_GOAL});
        for (int kind = TSR_FIRST_TILE_KIND; kind < TSR_N_TILE_KINDS; kind++)
            board->rules.stock[kind] = endless ? TSR_STOCK_ENDLESS : 9;

        g_autoptr(TsrTrackAnswer) answer = tsr_track_solve(board, (TsrLimits){0}, FALSE, NULL);
        g_assert_cmpint((int)answer->moves->len, ==, 2 * side - 3);
        g_assert_cmpuint(answer->n_plans, >=, endless ? 1 : 5000);
        assert_wins(answer);
    }
}

static gboolean get_costs(gconstpointer matrix, int row, int *costs)
{
    memcpy(costs, ((const int(*)[5])matrix)[row], 5 * sizeof *costs);
    return TRUE;
}

static int try_all_assignments(int matrix[4][5], int row, int taken)
{
    int min = row == 4 ? 0 : G_MAXINT;

    for (int column = 0; column < 5 && row < 4; column++) {
        if (!(taken >> column & 1)) {
            int cost =
                matrix[row][column] + try_all_assignments(matrix, row + 1, taken | 1 << column);
            min = MIN(min, cost);
        }
    }
    return min;
}

static void test_assignment_agrees_with_trying_all(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(TEST_SEED);
    TsrHungarian assignment = tsr_hungarian(5);

    for (int trial = 0; trial < 500; trial++) {
        int matrix[4][5];

        for (int i = 0; i < 20; i++)
            matrix[i / 5][i % 5] = g_rand_int_range(random, 0, 10);
        g_assert_cmpint(tsr_hungarian_solve(&assignment, 4, 5, get_costs, matrix), ==,
                        try_all_assignments(matrix, 0, 0));
    }
    tsr_hungarian_clear(&assignment);
}

/* At each step the arrows bring the right tiles, and add up to no more than h. */
static void test_the_search_can_be_stepped(void)
{
    g_autoptr(TsrTrackAnswer) answer = solve("4 3\nlr vt hz vt\nll lr - G\nur S ur ur\n", TRUE);
    g_autoptr(TsrLogStepper) stepper = tsr_log_stepper_new(answer);
    int budget = 0;

    for (guint i = 0; i < answer->log->entries->len; i++) {
        const TsrTry *entry = tsr_track_log_get(answer->log, i);
        g_autoptr(TsrTrackDiagram) diagram = tsr_log_stepper_dup_diagram(stepper);
        int trips = 0;

        for (guint k = 0; k < diagram->arrows->len; k++) {
            TsrTileMove trip = g_array_index(diagram->arrows, TsrTileMove, k);
            g_assert_cmpint(tsr_board_get(diagram->board, trip.from).kind, ==,
                            tsr_board_get(diagram->plan, trip.to).kind);
            trips += ABS(trip.from.column - trip.to.column) + ABS(trip.from.row - trip.to.row);
        }
        g_assert_cmpint(trips, <=, entry->bound);
        g_assert_cmpint(entry->depth + entry->bound > entry->budget, ==,
                        entry->type == TSR_TRY_TOO_DEAR);
        g_assert_cmpint(entry->budget, >=, budget);
        budget = entry->budget;
        test_step_forward(TSR_STEPPER(stepper));
    }

    g_autoptr(TsrStep) last = tsr_stepper_describe(TSR_STEPPER(stepper), FALSE);
    test_assert_matches(last->why, "*17 slides*");
}

static void test_a_long_search_keeps_a_short_log_with_the_winning_line(void)
{
    g_autoptr(TsrTrackAnswer) answer =
        solve("4 4\n- G cr hz\nll ll ul vt\nll ul ul ul\nS lr - B\n", TRUE);
    guint n = answer->log->entries->len;
    g_autoptr(TsrTrackDiagram) diagram = tsr_track_diagram_of_try(answer, n - 1);

    g_assert_cmpuint(n, <, answer->tries / 2);
    g_assert_cmpint(tsr_track_log_get(answer->log, n - 1)->type, ==, TSR_TRY_SOLVED);
    g_assert_true(tsr_board_is_solved(diagram->board));
}

static void test_the_solution_can_be_stepped(void)
{
    g_autoptr(TsrTrackAnswer) answer = solve(RING, FALSE);
    g_autoptr(TsrStepper) stepper = TSR_STEPPER(tsr_solution_stepper_new(answer));
    g_autoptr(TsrStep) first = tsr_stepper_describe(stepper, FALSE);
    g_autoptr(TsrStep) hidden = tsr_stepper_describe(stepper, TRUE);

    g_assert_cmpuint(tsr_stepper_get_length(stepper), ==, 24);
    g_assert_cmpstr(first->why, ==, "Slide the tile at column 4, row 1 down.");
    g_assert_cmpstr(hidden->why, ==, "Which move comes next?");
}

static void test_generated_boards_have_the_exact_length(void)
{
    int checked = 0;

    for (int slides = 1; slides <= 20; slides++) {
        g_autoptr(TsrBoard) board = tsr_track_generate(slides, TEST_SEED, NULL, NULL);
        g_autoptr(TsrBoard) other = tsr_track_generate(slides, TEST_SEED + 1, NULL, NULL);
        g_autoptr(TsrTrackAnswer) answer = tsr_track_solve(board, (TsrLimits){0}, FALSE, NULL);
        int fewest = count_fewest(board);

        g_assert_cmpint((int)answer->moves->len, ==, slides);
        g_assert_true(fewest == slides || fewest == TOO_MANY);
        g_assert_false(tsr_board_equal(board, other));
        checked += fewest == slides;
    }
    g_assert_cmpint(checked, >, 5);
}

/* Returns the fewest slides, or TOO_MANY if the board is not one to compare on. */
static int compare_one_hole_search(const TsrBoard *board)
{
    g_autoptr(TsrTrackAnswer) answer = tsr_track_answer_new(board);
    g_autoptr(TsrBoardGraph) graph = tsr_board_graph_new(board, &answer->budget);
    g_autoptr(TsrOneHoleBfs) bfs = tsr_one_hole_bfs_new(graph, 1);
    int fewest = bfs != NULL ? count_fewest(board) : TOO_MANY;
    TsrLayerOutcome layer = TSR_LAYER_OPEN;

    if (fewest == TOO_MANY || fewest == 0)
        return TOO_MANY;
    while (layer == TSR_LAYER_OPEN)
        layer = tsr_one_hole_bfs_deepen(bfs, answer->moves);
    g_assert_cmpint(layer == TSR_LAYER_SOLVED ? (int)answer->moves->len : NONE, ==, fewest);
    if (fewest != NONE)
        assert_wins(answer);
    return fewest;
}

static void test_the_one_hole_search_agrees_with_breadth_first(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(TEST_SEED);
    int n_solved = 0;
    int n_hopeless = 0;

    for (int trial = 0; trial < 1000; trial++) {
        g_autoptr(TsrBoard) board = make_puzzle(random, FALSE, FALSE);
        int fewest = compare_one_hole_search(board);

        n_solved += fewest > 0;
        n_hopeless += fewest == NONE;
    }
    g_assert_cmpint(MIN(n_solved, n_hopeless), >, 20);
}

/* Its 38 free cells fill both words of a state. */
static void test_the_one_hole_search_agrees_on_a_wide_board(void)
{
    enum { COLUMNS = 8, CELLS = 40, FIRST_HOLE = 11 };
    g_autoptr(GRand) random = g_rand_new_with_seed(TEST_SEED);
    int n_deep = 0;

    for (int trial = 0; trial < 100; trial++) {
        g_autoptr(TsrBoard) board = parse_board(
            "8 5\nul ur lr ll vt ul ur lr\nvt ll ul - ur cr vt ll\n"
            "S hz hz hz hz hz hz G\nur vt ll lr ul vt cr ul\nll ul ur vt lr ll ur vt\n");

        for (int step = 0, hole = FIRST_HOLE; step < 20; step++) {
            static const int STEPS[] = {-COLUMNS, 1, COLUMNS, -1};
            int next = hole + STEPS[g_rand_int_range(random, 0, G_N_ELEMENTS(STEPS))];

            if (next >= 0 && next < CELLS && ABS(next % COLUMNS - hole % COLUMNS) <= 1 &&
                tsr_piece_is_movable(board->pieces[next])) {
                TSR_SWAP(TsrPiece, board->pieces[hole], board->pieces[next]);
                hole = next;
            }
        }
        n_deep += compare_one_hole_search(board) > 4;
    }
    g_assert_cmpint(n_deep, >, 10);
}

static void test_a_tournament_wins_under_any_rules(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(TEST_SEED);
    int n_won = 0;

    for (int trial = 0; trial < 300; trial++) {
        g_autoptr(TsrBoard) board = make_puzzle(random, trial & 1, trial >> 1 & 1);
        g_autoptr(TsrTrackAnswer) exact = tsr_track_solve(board, (TsrLimits){0}, FALSE, NULL);
        g_autoptr(TsrTrackAnswer) answer = tsr_track_answer_new(board);

        if (exact->moves->len == 0)
            continue;
        answer->budget = tsr_budget_start((TsrLimits){.megawork = 1}, NULL);
        answer->bound = exact->bound;

        g_autoptr(TsrBoardGraph) graph = tsr_board_graph_new(board, &answer->budget);

        tsr_tournament_run(graph, answer);
        assert_wins(answer);
        g_assert_cmpuint(answer->moves->len, >=, exact->moves->len);
        n_won++;
    }
    g_assert_cmpint(n_won, >, 50);
}

static void test_a_hard_board_gets_some_solution_to_follow(void)
{
    g_autoptr(TsrBoard) board = parse_board(
        "7 7\nul lr B vt ll lr -\nS vt ur B - ll vt\nlr ur - ur ul ul ul\n- ul hz lr ul vt ll\n"
        "ul ul hz - - ur ur\nhz hz ll vt - ur vt\nul ul - vt vt vt G\n");
    g_autoptr(TsrTrackAnswer) answer =
        tsr_track_solve(board, (TsrLimits){.megawork = 20}, FALSE, NULL);
    g_autofree char *verdict = tsr_track_answer_dup_verdict(answer);

    assert_wins(answer);
    test_assert_matches(verdict, "*can be laid in * slides. At least * are needed*");

    g_autoptr(TsrStepper) stepper = TSR_STEPPER(tsr_solution_stepper_new(answer));
    tsr_stepper_seek(stepper, answer->moves->len);
    g_autoptr(TsrStep) last = tsr_stepper_describe(stepper, FALSE);

    test_assert_matches(last->why, "The route is whole* not proved shortest.");
    for (guint made = 0; made < answer->moves->len; made++) {
        g_autoptr(TsrTrackAnswer) rest = tsr_track_answer_follow(answer, board);

        g_assert_cmpuint(rest->moves->len, ==, answer->moves->len - made);
        tsr_tile_move_make(tsr_track_answer_get_move(rest, 0), board);
    }
    g_assert_true(tsr_board_is_solved(board));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/track-solver/slides-agree-with-breadth-first",
                    test_slides_agree_with_breadth_first);
    g_test_add_func("/track-solver/lifts-and-stock-agree-with-breadth-first",
                    test_lifts_and_stock_agree_with_breadth_first);
    g_test_add_func("/track-solver/it-says-why-not", test_it_says_why_not);
    g_test_add_func("/track-solver/a-limit-gives-a-true-bound", test_a_limit_gives_a_true_bound);
    g_test_add_func("/track-solver/large-boards", test_large_boards);
    g_test_add_func("/track-solver/a-cancelled-search-is-unfinished",
                    test_a_cancelled_search_is_unfinished);
    g_test_add_func("/track-solver/building-on-an-open-board", test_building_on_an_open_board);
    g_test_add_func("/track-solver/assignment-agrees-with-trying-all",
                    test_assignment_agrees_with_trying_all);
    g_test_add_func("/track-solver/the-search-can-be-stepped", test_the_search_can_be_stepped);
    g_test_add_func("/track-solver/a-long-search-keeps-a-short-log-with-the-winning-line",
                    test_a_long_search_keeps_a_short_log_with_the_winning_line);
    g_test_add_func("/track-solver/the-solution-can-be-stepped", test_the_solution_can_be_stepped);
    g_test_add_func("/track-solver/generated-boards-have-the-exact-length",
                    test_generated_boards_have_the_exact_length);
    g_test_add_func("/track-solver/the-one-hole-search-agrees-with-breadth-first",
                    test_the_one_hole_search_agrees_with_breadth_first);
    g_test_add_func("/track-solver/a-tournament-wins-under-any-rules",
                    test_a_tournament_wins_under_any_rules);
    g_test_add_func("/track-solver/a-hard-board-gets-some-solution-to-follow",
                    test_a_hard_board_gets_some_solution_to_follow);
    g_test_add_func("/track-solver/the-one-hole-search-agrees-on-a-wide-board",
                    test_the_one_hole_search_agrees_on_a_wide_board);
    return g_test_run();
}
