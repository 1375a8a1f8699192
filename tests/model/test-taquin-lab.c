#include "taquin-testing.h"

#include "search/tsr-search.h"
#include "taquin/lab/tsr-lab.h"
#include "taquin/lab/tsr-taquin-problem.h"

static void test_all_but_greedy_find_a_shortest_solution(void)
{
    guint n_longer = 0;

    for (guint32 seed = 0; seed < 6; seed++) {
        int depth = 8 + 2 * (int)seed;
        TsrLabOrder order = {test_at_depth((guint)depth, seed),
                             .node_limit = TSR_SEARCH_NODE_LIMIT};
        g_autoptr(GArray) scores = TSR_LAB_COMPARING.run(&order, NULL, NULL);

        g_assert_cmpuint(scores->len, ==, 13);
        for (guint i = 0; i < scores->len; i++) {
            const TsrLabScore *score = &g_array_index(scores, TsrLabScore, i);

            if (score->method.strategy == TSR_GREEDY)
                g_assert_cmpint(score->length, >=, depth);
            else
                g_assert_cmpint(score->length, ==, depth);
            if (score->method.strategy == TSR_IDA_STAR)
                g_assert_cmpuint(score->max_kept, <=, 3 * (guint)depth + 2);
            n_longer += score->length > depth;
        }
    }
    g_assert_cmpuint(n_longer, >, 0);
}

static void test_the_parts_of_an_estimate_add_up(void)
{
    for (TsrLabHeuristic heuristic = 0; heuristic < TSR_N_LAB_HEURISTICS; heuristic++) {
        for (guint32 seed = 0; seed < 12; seed++) {
            TsrTaquin board = test_shuffled(3, 3, seed);
            g_autoptr(TsrProblem) problem = tsr_taquin_problem_new(&board, heuristic);
            TsrEstimateParts parts = tsr_taquin_problem_split_estimate(problem, problem->start);
            guint sum = parts.from_tables;

            for (int slot = 0; slot < 9; slot++)
                sum += (guint)parts.costs[slot] + parts.detours[slot];
            g_assert_cmpuint(sum, ==, tsr_problem_estimate(problem, problem->start));
            g_assert_cmpuint(parts.from_tables, <=, 31);
            g_assert_cmpuint(parts.costs[board.hole], ==, 0);
        }
    }
}

static void test_the_tile_in_the_way_gets_the_detour(void)
{
    TsrTaquin board = tsr_taquin_solved(3, 3, TSR_GOAL_HOLE_LAST);

    tsr_taquin_set_tiles(&board, (guint8[]){3, 1, 2, 4, 5, 6, 7, 8, 0});

    g_autoptr(TsrProblem) problem = tsr_taquin_problem_new(&board, TSR_LAB_CONFLICTS);
    TsrEstimateParts parts = tsr_taquin_problem_split_estimate(problem, problem->start);

    g_assert_cmpmem(parts.costs, 3, ((guint8[]){2, 1, 1}), 3);
    g_assert_cmpmem(parts.detours, 3, ((guint8[]){2, 0, 0}), 3);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/taquin-lab/all-but-greedy-find-a-shortest-solution",
                    test_all_but_greedy_find_a_shortest_solution);
    g_test_add_func("/taquin-lab/the-parts-of-an-estimate-add-up",
                    test_the_parts_of_an_estimate_add_up);
    g_test_add_func("/taquin-lab/the-tile-in-the-way-gets-the-detour",
                    test_the_tile_in_the_way_gets_the_detour);
    return g_test_run();
}
