#include "taquin-testing.h"

#include "base/tsr-bits.h"
#include "taquin/solver/tsr-answer-stepper.h"
#include "taquin/solver/tsr-row-method.h"
#include "taquin/solver/tsr-taquin-review.h"
#include "taquin/tsr-estimates.h"
#include "taquin/tsr-parity-stepper.h"

/* Solves every `stride`th position up to `max` moves deep. Returns them all. */
static GArray *check_depths(TsrTaquin goal, guint max, guint stride)
{
    GArray *positions = test_list_positions(goal, max);
    g_autoptr(TsrPatternDbStore) store = tsr_pattern_db_store_new(0, 1);
    TsrTaquinSolver solver = {store, test_budget(), 1};

    for (guint i = 0; i < positions->len; i += stride) {
        const TestPosition *position = &g_array_index(positions, TestPosition, i);
        g_autoptr(TsrTaquinAnswer) answer = tsr_taquin_solve(&solver, &position->board);

        g_assert_cmpint(answer->outcome, ==, TSR_TAQUIN_SHORTEST);
        g_assert_cmpuint(answer->keys->len, ==, position->depth);
        test_assert_solves(answer);
    }
    return positions;
}

static guint depth_from_end(const GArray *positions, guint back)
{
    return g_array_index(positions, TestPosition, positions->len - 1 - back).depth;
}

static void test_every_eight_puzzle(void)
{
    g_autoptr(GArray) positions =
        check_depths(tsr_taquin_solved(3, 3, TSR_GOAL_HOLE_FIRST), G_MAXUINT, 1);

    g_assert_cmpuint(positions->len, ==, 181440);
    g_assert_cmpuint(depth_from_end(positions, 1), ==, 31);
    g_assert_cmpuint(depth_from_end(positions, 2), ==, 30);
}

static void test_every_size_and_goal(void)
{
    for (int columns = 2; columns <= 6; columns++) {
        for (int rows = 2; rows <= 6 && columns * rows <= TSR_PATTERN_MAX_SLOTS; rows++) {
            TsrTaquin goal = tsr_taquin_solved(columns, rows, (TsrGoalKind)(columns > rows));
            gboolean whole = columns * rows <= 8;
            g_autoptr(GArray) near = check_depths(goal, whole ? G_MAXUINT : 14, whole ? 7 : 41);

            if (whole)
                g_assert_cmpuint(depth_from_end(near, 0), ==, tsr_taquin_get_max_depth(&goal));
        }
    }
}

static void test_the_hole_may_end_anywhere(void)
{
    static const int SIZES[][2] = {{3, 2}, {2, 4}, {3, 3}, {4, 3}, {3, 5}, {6, 2}, {4, 4}};

    for (gsize i = 0; i < G_N_ELEMENTS(SIZES); i++) {
        int n_slots = SIZES[i][0] * SIZES[i][1];

        for (int hole = 0; hole<n_slots; hole += n_slots> 9 ? 5 : 1) {
            TsrTaquin goal =
                test_any_goal(SIZES[i][0], SIZES[i][1], hole + (hole == 0), (guint32)hole);
            g_autoptr(GArray) near = check_depths(goal, n_slots <= 9 ? G_MAXUINT : 13, 211);

            if (n_slots <= 9)
                g_assert_cmpuint(depth_from_end(near, 0), >=, tsr_taquin_get_max_depth(&goal));
        }
    }
}

/* The way back from the goal to the start is as long, and is found with other tables. */
static void test_deep_positions_agree_with_their_inverses(void)
{
    g_autoptr(TsrPatternDbStore) store = tsr_pattern_db_store_new(0, 2);
    TsrTaquinSolver solver = {store, test_budget(), 2};

    for (int hole = 1; hole < 16; hole += 5) {
        TsrTaquin back = test_any_goal(4, 4, hole, (guint32)hole);
        TsrTaquin board = tsr_taquin_shuffle(&back, (guint32)hole);

        tsr_taquin_set_goal(&back, board.tiles);
        g_autoptr(TsrTaquinAnswer) answer = tsr_taquin_solve(&solver, &board);
        g_autoptr(TsrTaquinAnswer) inverse = tsr_taquin_solve(&solver, &back);

        test_assert_solves(answer);
        test_assert_solves(inverse);
        g_assert_cmpuint(answer->keys->len, ==, inverse->keys->len);
    }
}

static void test_the_row_method_reaches_any_goal(void)
{
    for (int size = 0; size < 25; size++) {
        int columns = 2 + size % 5;
        int rows = 2 + size / 5;

        for (int hole = 0; hole < columns * rows; hole++) {
            TsrTaquin goal = test_any_goal(columns, rows, hole, (guint32)size);
            TsrTaquin board = tsr_taquin_shuffle(&goal, (guint32)hole);
            g_autoptr(TsrTaquinAnswer) answer = tsr_taquin_solve_by_rows(&board);

            test_assert_solves(answer);
        }
    }
}

static void test_shuffles_have_their_depth_for_any_goal(void)
{
    g_autoptr(TsrPatternDbStore) store = tsr_pattern_db_store_new(0, 1);
    TsrTaquinSolver solver = {store, test_budget(), 1};

    for (int hole = 0; hole < 9; hole++) {
        TsrTaquin goal = test_any_goal(3, 3, hole, 7);
        TsrTaquin board = goal;

        g_assert_true(tsr_taquin_shuffle_to_depth(&solver, &board, 17, (guint32)hole));
        g_autoptr(TsrTaquinAnswer) answer = tsr_taquin_solve(&solver, &board);
        g_assert_cmpuint(answer->keys->len, ==, 17);
        g_assert_cmpmem(board.homes, 9, goal.homes, 9);
    }
}

static TsrTaquin transpose(const TsrTaquin *board)
{
    TsrTaquin turned =
        tsr_taquin_solved(board->rows, board->columns, tsr_taquin_get_goal_kind(board));
    TsrTaquin goal = turned;

    for (int slot = 0; slot < tsr_taquin_count_slots(board); slot++) {
        TsrCell at = tsr_taquin_cell_of(board, slot);
        TsrCell home = tsr_taquin_cell_of(board, tsr_taquin_home_of(board, board->tiles[slot]));

        turned.tiles[at.column * board->rows + at.row] =
            goal.tiles[home.column * board->rows + home.row];
    }
    turned.hole = tsr_taquin_find(&turned, 0);
    return turned;
}

static void test_deep_positions_agree_with_their_mirror_images(void)
{
    static const int SIZES[][2] = {{4, 4}, {5, 3}, {3, 4}, {6, 2}, {2, 5}};
    g_autoptr(TsrPatternDbStore) store = tsr_pattern_db_store_new(0, 2);
    g_autoptr(TsrPatternDbStore) other_store = tsr_pattern_db_store_new(0, 2);
    TsrTaquinSolver solvers[] = {{store, test_budget(), 1}, {other_store, test_budget(), 2}};

    for (guint i = 0; i < 4 * G_N_ELEMENTS(SIZES); i++) {
        TsrTaquin board = test_shuffled(SIZES[i / 4][0], SIZES[i / 4][1], i);
        TsrTaquin mirrored = transpose(&board);
        g_autoptr(TsrTaquinAnswer) answer = tsr_taquin_solve(&solvers[0], &board);
        g_autoptr(TsrTaquinAnswer) other = tsr_taquin_solve(&solvers[1], &mirrored);

        test_assert_solves(answer);
        test_assert_solves(other);
        g_assert_cmpuint(answer->keys->len, ==, other->keys->len);
    }
}

static void test_an_impossible_position_is_never_searched(void)
{
    for (guint32 seed = 0; seed < 50; seed++) {
        TsrTaquin board = test_shuffled(2 + (int)seed % 5, 2 + (int)seed / 10, seed);
        TsrTaquinSolver solver = {NULL, test_budget(), 1}; /* a search would need the store */

        tsr_taquin_swap(&board, tsr_taquin_find(&board, 1), tsr_taquin_find(&board, 2));
        g_autoptr(TsrTaquinAnswer) answer = tsr_taquin_solve(&solver, &board);
        g_autoptr(TsrParityStepper) argument = tsr_parity_stepper_new(&board);
        guint last = tsr_stepper_get_length(TSR_STEPPER(argument));

        g_assert_cmpint(answer->outcome, ==, TSR_TAQUIN_IMPOSSIBLE);
        for (guint back = 0; back < 5; back++) {
            tsr_stepper_seek(TSR_STEPPER(argument), last - back);
            g_autoptr(TsrStep) step = tsr_stepper_describe(TSR_STEPPER(argument), FALSE);
            test_assert_matches(tsr_step_get_value(step, 2)->text,
                                back == 1 ? "0, even" : "*, odd");
        }
    }
}

static void test_cancelling_keeps_a_true_bound(void)
{
    g_autoptr(TsrPatternDbStore) store = tsr_pattern_db_store_new(0, 2);
    g_autoptr(GObject) owner = g_object_new(G_TYPE_OBJECT, NULL);
    g_autoptr(GAsyncResult) result = NULL;
    TsrTaquinRequest request = {store, tsr_taquin_classic(), TSR_LIMITS_FULL, 2};
    g_autoptr(TsrJob) job = tsr_job_start(&TSR_TAQUIN_SOLVING, tsr_taquin_request_copy(&request),
                                          owner, test_keep_result, &result);

    test_wait(&result);
    g_autoptr(TsrTaquinAnswer) whole = tsr_job_finish(result, NULL);
    g_autofree char *status = tsr_job_dup_status(job);
    g_assert_cmpuint(whole->keys->len, ==, 46);
    g_assert_cmpstr(status, ==, "No solution has fewer than 46 moves.");

    /* The budget notices only after so much work, which falls in the middle of ever later rounds.
     */
    tsr_job_cancel(job);
    guint bound = 0;
    for (guint64 work = 1;; work += work / 4 + 1) {
        TsrTaquinSolver solver = tsr_taquin_request_begin(&request, job);

        solver.n_threads = 1;
        solver.budget.next_look = work;
        g_autoptr(TsrTaquinAnswer) part = tsr_taquin_solve(&solver, &request.board);
        if (part->outcome == TSR_TAQUIN_SHORTEST)
            break;
        g_assert_cmpuint(part->bound, >=, bound);
        g_assert_cmpstr(part->reason, ==, "The search was cancelled.");
        bound = part->bound;
    }
    g_assert_cmpuint(bound, ==, 46);
}

static void check_stages(TsrTaquinAnswer *answer, guint *kinds)
{
    g_autoptr(TsrAnswerStepper) stepper = tsr_answer_stepper_new(answer);
    TsrTaquin board = answer->board;

    g_assert_cmpuint(answer->stages->len, ==, answer->keys->len);
    for (guint i = 0; i < answer->keys->len; i++) {
        const TsrStage *stage = &g_array_index(answer->stages, TsrStage, i);
        gboolean ends = i + 1 == answer->keys->len || tsr_taquin_answer_begins_stage(answer, i + 1);

        board = tsr_taquin_after(&board, answer->keys->str + i, 1);
        for (int slot = 0; slot < tsr_taquin_count_slots(&board); slot++)
            if (stage->done & tsr_bit(slot))
                g_assert_cmpint(tsr_taquin_distance_from_home(&board, slot), ==, 0);
        if (ends && tsr_taquin_count_misplaced(&board) > 0)
            g_assert_cmpint(board.tiles[stage->target], ==, stage->tile);
        *kinds |= 1U << stage->kind;
    }
    tsr_stepper_seek(TSR_STEPPER(stepper), G_MAXUINT);
    g_autoptr(TsrStep) step = tsr_stepper_describe(TSR_STEPPER(stepper), FALSE);
    g_assert_cmpstr(step->why, ==, "Every tile is home.");
}

static void test_row_by_row_solves_every_size(void)
{
    g_autoptr(GArray) small =
        test_list_positions(tsr_taquin_solved(3, 2, TSR_GOAL_HOLE_FIRST), G_MAXUINT);
    guint kinds = 0;

    for (guint32 i = 0; i < 250 + small->len; i++) {
        TsrTaquin board = i < 250 ? test_shuffled(2 + (int)i % 5, 2 + (int)i / 50, i)
                                  : g_array_index(small, TestPosition, i - 250).board;
        g_autoptr(TsrTaquinAnswer) answer = tsr_taquin_solve_by_rows(&board);

        test_assert_solves(answer);
        check_stages(answer, &kinds);
    }
    g_assert_cmphex(kinds, ==, (2U << TSR_STAGE_FINISH) - 1);
}

static void test_following_a_solution_needs_no_search(void)
{
    TsrTaquin board = test_shuffled(5, 5, 1);
    TsrTaquin elsewhere = test_shuffled(5, 5, 3);
    TsrTaquinAnswer *answer = tsr_taquin_solve_by_rows(&board);

    g_assert_null(tsr_taquin_answer_follow(answer, &elsewhere));
    while (answer->keys->len > 0) {
        g_autoptr(TsrTaquinAnswer) before = answer;

        board = tsr_taquin_after(&board, before->keys->str, 1);
        answer = tsr_taquin_answer_follow(before, &board);
        g_assert_cmpuint(answer->keys->len, <, before->keys->len);
        test_assert_solves(answer);
    }
    tsr_taquin_answer_unref(answer);
}

static void test_shuffles_are_fair_and_repeatable(void)
{
    static const guint8 SEED_7[] = {8, 1, 5, 7, 3, 2, 6, 4, 0};
    TsrTaquin eight = tsr_taquin_solved(3, 3, TSR_GOAL_HOLE_FIRST);
    TsrTaquin three = tsr_taquin_solved(2, 2, TSR_GOAL_HOLE_FIRST);
    TsrTaquin board = tsr_taquin_shuffle(&eight, 7);
    guint counts[4][4][4] = {{{0}}};
    guint n_met = 0;

    g_assert_cmpmem(board.tiles, sizeof SEED_7, SEED_7, sizeof SEED_7);
    for (guint32 seed = 0; seed < 2200; seed++) {
        board = tsr_taquin_shuffle(&three, seed);
        g_assert_true(tsr_taquin_is_solvable(&board));
        n_met += ++counts[board.tiles[0]][board.tiles[1]][board.tiles[2]] == 150;
    }
    g_assert_cmpuint(n_met, ==, 11);
}

static void test_exactly_so_many_moves(void)
{
    g_autoptr(TsrPatternDbStore) store = tsr_pattern_db_store_new(0, 1);
    TsrTaquinSolver solver = {store, test_budget(), 1};

    for (guint32 i = 0; i < 50; i++) {
        TsrTaquin board = test_shuffled(2 + (int)i / 2 % 5, 2 + (int)i / 10, i);
        gboolean searched = tsr_taquin_has_tables(&board);
        guint max = tsr_taquin_get_max_depth(&board);
        guint depth = i % 2 == 0 ? i / 10 + 1 : searched ? MIN(max, 36) : max;

        g_assert_true(tsr_taquin_shuffle_to_depth(&solver, &board, depth, i));
        g_autoptr(TsrTaquinAnswer) answer = tsr_taquin_solve(&solver, &board);
        test_assert_solves(answer);
        g_assert_cmpuint(searched ? (guint)answer->keys->len : answer->bound, ==, depth);
    }
}

static void test_a_review_gives_true_distances(void)
{
    g_autoptr(TsrPatternDbStore) store = tsr_pattern_db_store_new(0, 1);
    g_autoptr(GRand) random = g_rand_new_with_seed(TEST_SEED);
    g_autoptr(GString) moves = g_string_new(NULL);
    TsrTaquinSolver solver = {store, test_budget(), 1};
    TsrTaquin start = test_shuffled(3, 3, 5);

    for (TsrTaquin board = start; moves->len < 200;) {
        char key = "2468"[g_rand_int_range(random, 0, 4)];

        if (tsr_taquin_slot_for_key(&board, (guint8)key) != TSR_TAQUIN_NO_SLOT) {
            g_string_append_c(moves, key);
            board = tsr_taquin_after(&board, &key, 1);
        }
    }

    g_autofree char *half = g_strndup(moves->str, 100);
    g_autoptr(TsrTaquinReview) earlier = tsr_taquin_review_new(&solver, &start, half, NULL);
    g_autoptr(TsrTaquinReview) review = tsr_taquin_review_new(&solver, &start, moves->str, earlier);
    g_assert_cmpuint(tsr_taquin_review_count_valid(earlier, &start, moves->str), ==, 101);
    for (guint move = 0, before = G_MAXUINT; move <= moves->len; move++) {
        TsrTaquin board = tsr_taquin_after(&start, moves->str, move);
        g_autoptr(TsrTaquinAnswer) answer = tsr_taquin_solve(&solver, &board);

        g_assert_cmpuint(tsr_taquin_review_get_distance(review, move), ==, answer->keys->len);
        g_assert_cmpint(tsr_taquin_review_led_away(review, move), ==, answer->keys->len > before);
        before = (guint)answer->keys->len;
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/taquin-solver/every-eight-puzzle", test_every_eight_puzzle);
    g_test_add_func("/taquin-solver/every-size-and-goal", test_every_size_and_goal);
    g_test_add_func("/taquin-solver/deep-positions-agree-with-their-mirror-images",
                    test_deep_positions_agree_with_their_mirror_images);
    g_test_add_func("/taquin-solver/an-impossible-position-is-never-searched",
                    test_an_impossible_position_is_never_searched);
    g_test_add_func("/taquin-solver/cancelling-keeps-a-true-bound",
                    test_cancelling_keeps_a_true_bound);
    g_test_add_func("/taquin-solver/row-by-row-solves-every-size",
                    test_row_by_row_solves_every_size);
    g_test_add_func("/taquin-solver/following-a-solution-needs-no-search",
                    test_following_a_solution_needs_no_search);
    g_test_add_func("/taquin-solver/shuffles-are-fair-and-repeatable",
                    test_shuffles_are_fair_and_repeatable);
    g_test_add_func("/taquin-solver/exactly-so-many-moves", test_exactly_so_many_moves);
    g_test_add_func("/taquin-solver/a-review-gives-true-distances",
                    test_a_review_gives_true_distances);
    g_test_add_func("/taquin-solver/the-hole-may-end-anywhere", test_the_hole_may_end_anywhere);
    g_test_add_func("/taquin-solver/deep-positions-agree-with-their-inverses",
                    test_deep_positions_agree_with_their_inverses);
    g_test_add_func("/taquin-solver/the-row-method-reaches-any-goal",
                    test_the_row_method_reaches_any_goal);
    g_test_add_func("/taquin-solver/shuffles-have-their-depth-for-any-goal",
                    test_shuffles_have_their_depth_for_any_goal);
    return g_test_run();
}
