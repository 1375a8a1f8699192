#include "taquin-testing.h"

#include "taquin/solver/tsr-group-table.h"
#include "taquin/solver/tsr-large-solver.h"
#include "taquin/solver/tsr-plain-ida.h"
#include "taquin/solver/tsr-row-method.h"
#include "taquin/solver/tsr-taquin-review.h"
#include "taquin/tsr-estimates.h"

static TsrTaquinAnswer *solve(const TsrTaquin *board, guint n_threads)
{
    g_autoptr(TsrPatternDbStore) store = tsr_pattern_db_store_new(0, 1);
    return tsr_taquin_solve(&(TsrTaquinSolver){store, test_budget(), n_threads}, board);
}

static char pick_key(const TsrTaquin *board, GRand *random)
{
    for (;;) {
        char key = "2468"[g_rand_int_range(random, 0, 4)];

        if (tsr_taquin_slot_for_key(board, (guint8)key) != TSR_TAQUIN_NO_SLOT)
            return key;
    }
}

static void test_plain_ida_agrees_with_the_tables(void)
{
    g_autoptr(TsrPatternDbStore) store = tsr_pattern_db_store_new(0, 1);

    for (guint32 seed = 0; seed < 60; seed++) {
        TsrTaquin board = seed < 40 ? test_shuffled(3, 3, seed) : test_shuffled(2, 4, seed);
        TsrTaquinSolver solver = {store, test_budget(), 1};
        g_autoptr(TsrTaquinAnswer) expected = tsr_taquin_solve(&solver, &board);
        g_autoptr(TsrTaquinAnswer) answer = tsr_taquin_solve_by_rows(&board);

        tsr_plain_ida_prove(answer, 100, &solver.budget);
        g_assert_cmpuint(answer->bound, <=, expected->keys->len);
        tsr_plain_ida_prove(answer, G_MAXUINT, &solver.budget);
        g_assert_cmpint(answer->outcome, ==, TSR_TAQUIN_SHORTEST);
        g_assert_cmpuint(answer->keys->len, ==, expected->keys->len);
        test_assert_solves(answer);
    }
}

static void test_easy_positions_are_proved_at_any_size(void)
{
    for (int size = 0; size < 6; size++) {
        TsrTaquin goal = tsr_taquin_solved(5 + size % 2, 4 + size / 2, (TsrGoalKind)(size % 3));
        g_autoptr(GArray) positions = test_list_positions(goal, 11);

        for (guint i = 0; i < positions->len; i += positions->len / 25) {
            const TestPosition *position = &g_array_index(positions, TestPosition, i);
            g_autoptr(TsrTaquinAnswer) answer = solve(&position->board, 1);

            g_assert_cmpint(answer->outcome, ==, TSR_TAQUIN_SHORTEST);
            g_assert_cmpuint(answer->keys->len, ==, position->depth);
            test_assert_solves(answer);
        }
    }
}

static void test_a_hard_position_gets_a_short_solution_on_any_threads(void)
{
    TsrTaquin board = test_shuffled(5, 5, 1);
    g_autoptr(TsrTaquinAnswer) answer = solve(&board, 2);
    g_autoptr(TsrTaquinAnswer) again = solve(&board, 1);
    g_autoptr(TsrTaquinAnswer) by_rows = tsr_taquin_solve_by_rows(&board);
    g_autofree char *verdict = tsr_taquin_answer_dup_verdict(answer);
    TsrTaquin near_the_end = tsr_taquin_after(&board, answer->keys->str, answer->keys->len - 2);
    g_autoptr(TsrTaquinAnswer) rest = tsr_taquin_answer_follow(answer, &near_the_end);

    test_assert_solves(answer);
    g_assert_cmpstr(answer->keys->str, ==, again->keys->str);
    g_assert_cmpuint(answer->keys->len, <, by_rows->keys->len * 6 / 10);
    g_assert_cmpuint(answer->bound, >, (guint)tsr_estimate_with_conflicts(&board));
    test_assert_matches(verdict, "*not proved shortest. No solution has fewer than*");
    g_assert_cmpint(rest->outcome, ==, TSR_TAQUIN_SHORTEST);
}

static void test_any_shape_and_goal_is_solved(void)
{
    static const int SIDES[][2] = {{3, 6}, {6, 3}, {5, 4}, {4, 6}, {6, 6}};

    for (guint32 i = 0; i < G_N_ELEMENTS(SIDES); i++) {
        TsrTaquin scrambled = test_shuffled(SIDES[i][0], SIDES[i][1], i);
        TsrTaquin board = test_shuffled(SIDES[i][0], SIDES[i][1], i + 10);
        TsrBudget budget = test_budget();

        tsr_taquin_set_goal(&board, scrambled.tiles);

        g_autoptr(TsrTangle) tangle = tsr_tangle_new(&board, &budget);
        g_autoptr(TsrTaquinAnswer) answer = tsr_large_solve_roughly(&board, tangle, &budget);
        g_autoptr(TsrTaquinAnswer) by_rows = tsr_taquin_solve_by_rows(&board);

        test_assert_solves(answer);
        g_assert_cmpuint(answer->keys->len, <, by_rows->keys->len);
    }
}

static void test_a_stopped_search_gives_only_a_bound(void)
{
    TsrTaquin board = test_shuffled(5, 5, 1);
    TsrBudget budget = {.stop = TSR_STOP_CANCELLED};
    g_autoptr(TsrTaquinAnswer) answer = tsr_large_solve(&board, 2, &budget);

    g_assert_cmpint(answer->outcome, ==, TSR_TAQUIN_UNFINISHED);
    g_assert_cmpuint(answer->keys->len, ==, 0);
    g_assert_cmpint((int)answer->bound, ==, tsr_estimate_with_conflicts(&board));
}

static void test_two_tiles_that_must_pass_cost_two_moves(void)
{
    TsrTaquin board = tsr_taquin_solved(5, 5, TSR_GOAL_HOLE_FIRST);
    g_autofree guint8 *table = tsr_group_table_new(&board, &(TsrGroup){2, {11, 13}});

    g_assert_cmpint(table[10 + 25 * 14], ==, 0);
    g_assert_cmpint(table[14 + 25 * 10], ==, 2);
    g_assert_cmpint(table[19 + 25 * 10], ==, 0);
}

static void test_the_score_can_be_kept_move_by_move(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(TEST_SEED);
    TsrTaquin board = tsr_taquin_solved(5, 4, TSR_GOAL_SPIRAL);
    TsrBudget budget = test_budget();
    g_autoptr(TsrTangle) tangle = tsr_tangle_new(&board, &budget);
    guint8 slots[TSR_TAQUIN_MAX_SLOTS];
    int score = 0;

    for (int home = 0; home < TSR_TAQUIN_MAX_SLOTS; home++)
        slots[home] = (guint8)home;
    for (int move = 0; move < 3000; move++) {
        int slot = tsr_taquin_slot_for_key(&board, (guint8)pick_key(&board, random));
        int tile = tsr_taquin_home_of(&board, board.tiles[slot]);

        score += tsr_tangle_score_move(tangle, slots, tile, board.hole);
        slots[tile] = (guint8)board.hole;
        slots[tsr_taquin_home_of(&board, 0)] = (guint8)slot;
        tsr_taquin_slide(&board, slot);
        g_assert_cmpint(score, ==, tsr_tangle_score(tangle, slots));
        g_assert_cmpint(score > 0, ==, tsr_taquin_count_misplaced(&board) > 0);
    }
}

static TsrTaquinReview *review_game(const TsrTaquin *start, const char *moves)
{
    return tsr_taquin_review_new(&(TsrTaquinSolver){NULL, test_budget(), 2}, start, moves, NULL);
}

static void test_an_easy_game_gets_a_proved_review(void)
{
    TsrTaquin goal = tsr_taquin_solved(6, 6, TSR_GOAL_HOLE_FIRST);
    TsrTaquin start = tsr_taquin_after(&goal, "6688", 4);
    g_autoptr(TsrTaquinReview) review = review_game(&start, "264244");

    g_assert_cmpint(review->kind, ==, TSR_REVIEW_PROVED);
    for (guint move = 0; move <= 6; move++) {
        g_assert_cmpint((int)tsr_taquin_review_get_distance(review, move), ==,
                        "4343210"[move] - '0');
        g_assert_cmpint(tsr_taquin_review_led_away(review, move), ==, move == 2);
    }
}

static void test_a_hard_game_gets_a_review_that_is_not_proved(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(TEST_SEED);
    g_autoptr(GString) moves = g_string_new(NULL);
    TsrTaquin start = test_shuffled(5, 5, 2);
    guint n_away = 0;

    for (TsrTaquin board = start; moves->len < 16;) {
        g_string_append_c(moves, pick_key(&board, random));
        board = tsr_taquin_after(&start, moves->str, moves->len);
    }

    g_autoptr(TsrTaquinReview) review = review_game(&start, moves->str);
    g_autofree char *summary = tsr_taquin_review_dup_summary(review);

    for (guint move = 1; move <= moves->len; move++) {
        int gain = (int)tsr_taquin_review_get_distance(review, move) -
                   (int)tsr_taquin_review_get_distance(review, move - 1);

        g_assert_cmpint(ABS(gain), ==, 1);
        n_away += tsr_taquin_review_led_away(review, move) ? 1 : 0;
    }
    g_assert_cmpuint(n_away, >, 0);
    test_assert_matches(summary, "*seem to have led away*not proved*");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/taquin-large/plain-ida-agrees-with-the-tables",
                    test_plain_ida_agrees_with_the_tables);
    g_test_add_func("/taquin-large/easy-positions-are-proved-at-any-size",
                    test_easy_positions_are_proved_at_any_size);
    g_test_add_func("/taquin-large/a-hard-position-gets-a-short-solution-on-any-threads",
                    test_a_hard_position_gets_a_short_solution_on_any_threads);
    g_test_add_func("/taquin-large/any-shape-and-goal-is-solved",
                    test_any_shape_and_goal_is_solved);
    g_test_add_func("/taquin-large/a-stopped-search-gives-only-a-bound",
                    test_a_stopped_search_gives_only_a_bound);
    g_test_add_func("/taquin-large/two-tiles-that-must-pass-cost-two-moves",
                    test_two_tiles_that_must_pass_cost_two_moves);
    g_test_add_func("/taquin-large/the-score-can-be-kept-move-by-move",
                    test_the_score_can_be_kept_move_by_move);
    g_test_add_func("/taquin-large/an-easy-game-gets-a-proved-review",
                    test_an_easy_game_gets_a_proved_review);
    g_test_add_func("/taquin-large/a-hard-game-gets-a-review-that-is-not-proved",
                    test_a_hard_game_gets_a_review_that_is_not_proved);
    return g_test_run();
}
