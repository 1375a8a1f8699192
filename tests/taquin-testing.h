/* What the taquin's tests share. */
#pragma once

#include "search/tsr-search.h"
#include "search/tsr-state-set.h"
#include "taquin/lab/tsr-taquin-problem.h"
#include "taquin/solver/tsr-taquin-shuffle.h"
#include "taquin/tsr-taquin-game.h"
#include "testing.h"

typedef struct {
    TsrTaquin board;
    guint depth;
} TestPosition;

static inline TsrBudget test_budget(void)
{
    return tsr_budget_start((TsrLimits){0}, NULL);
}

/* Every position up to `max` moves from `start`, by plain breadth-first search. */
static inline GArray *test_list_positions(TsrTaquin start, guint max)
{
    GArray *found = g_array_new(FALSE, FALSE, sizeof(TestPosition));
    TsrBudget budget = test_budget();
    TsrStateSet seen = tsr_state_set(tsr_taquin_count_key_words(&start), 0, &budget);
    TsrTaquinKey key = tsr_taquin_get_key(&start);

    tsr_state_set_add(&seen, key.words);
    g_array_append_vals(found, &(TestPosition){start}, 1);
    for (guint i = 0; i < found->len && g_array_index(found, TestPosition, i).depth < max; i++) {
        for (int side = 0; side < TSR_N_SIDES; side++) {
            TestPosition next = g_array_index(found, TestPosition, i);
            int slot = tsr_taquin_slot_beside_hole(&next.board, (TsrSide)side);

            if (slot == TSR_TAQUIN_NO_SLOT)
                continue;
            tsr_taquin_slide(&next.board, slot);
            next.depth++;
            key = tsr_taquin_get_key(&next.board);
            tsr_state_set_add(&seen, key.words);
            if (seen.length > found->len)
                g_array_append_val(found, next);
        }
    }
    tsr_state_set_clear(&seen);
    return found;
}

/* Plays the keys by the game's own rules: each must move a tile, and only the last may win. */
static inline void test_assert_solves(const TsrTaquinAnswer *answer)
{
    TsrTaquinGame game = {.board = answer->board};

    g_assert_true(tsr_taquin_answer_is_solution(answer));
    for (const char *key = answer->keys->str; *key != '\0'; key++)
        tsr_taquin_game_press(&game, (guint8)*key);
    g_assert_cmpuint(game.moves, ==, answer->keys->len);
    g_assert_cmpint(tsr_taquin_count_misplaced(&game.board), ==, 0);
}

static inline TsrTaquin test_shuffled(int columns, int rows, guint32 seed)
{
    TsrTaquin goal = tsr_taquin_solved(columns, rows, (TsrGoalKind)(seed % 2));

    return tsr_taquin_shuffle(&goal, seed);
}

/* A 3 by 3 board whose shortest solution has that many moves. */
static inline TsrTaquin test_at_depth(guint depth, guint32 seed)
{
    g_autoptr(TsrPatternDbStore) store = tsr_pattern_db_store_new(0, 1);
    TsrTaquin board = test_shuffled(3, 3, seed);

    g_assert_true(tsr_taquin_shuffle_to_depth(&(TsrTaquinSolver){store, test_budget(), 1}, &board,
                                              depth, seed));
    return board;
}

/* A textbook search with the Manhattan distance. */
static inline TsrSearch *test_search(TsrTaquin board, TsrSearchMethod method)
{
    g_autoptr(TsrProblem) problem = tsr_taquin_problem_new(&board, TSR_LAB_MANHATTAN);
    TsrBudget budget = test_budget();

    return tsr_search_new(problem, method, &budget);
}

/* A board at a goal that has its tiles in any order, and its hole in that slot. */
static inline TsrTaquin test_any_goal(int columns, int rows, int hole, guint32 seed)
{
    TsrTaquin goal = test_shuffled(columns, rows, seed);

    tsr_taquin_swap(&goal, goal.hole, hole);
    tsr_taquin_set_goal(&goal, goal.tiles);
    return goal;
}
