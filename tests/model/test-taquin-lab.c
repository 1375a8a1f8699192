#include "taquin-testing.h"

#include "search/tsr-heap.h"
#include "taquin/lab/tsr-lab-stepper.h"
#include "taquin/lab/tsr-lab.h"

static TsrTaquin at_depth(guint depth, guint32 seed)
{
    g_autoptr(TsrPatternDbStore) store = tsr_pattern_db_store_new(0, 1);
    TsrTaquin board = test_shuffled(3, 3, seed);

    g_assert_true(tsr_taquin_shuffle_to_depth(&(TsrTaquinSolver){store, test_budget(), 1}, &board,
                                              depth, seed));
    return board;
}

static TsrLabRun *run_search(TsrTaquin board, TsrLabSearch search, TsrLabHeuristic heuristic,
                             guint limit)
{
    return TSR_LAB_RUNNING.run(&(TsrLabOrder){board, {search, heuristic}, limit}, NULL, NULL);
}

static void test_the_heap_sorts(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(TEST_SEED);
    g_autoptr(GArray) heap = tsr_heap_new();
    guint counts[50] = {0};

    for (int i = 0; i < 5000; i++) {
        guint min = 0;

        if (heap->len == 0 || g_rand_int_range(random, 0, 100) < (i < 2500 ? 60 : 40)) {
            guint number = (guint)g_rand_int_range(random, 0, G_N_ELEMENTS(counts));
            counts[number]++;
            tsr_heap_push(heap, number);
            continue;
        }
        while (counts[min] == 0)
            min++;
        counts[min]--;
        g_assert_cmpuint(tsr_heap_pop(heap), ==, min);
    }
}

static void test_all_but_greedy_find_a_shortest_solution(void)
{
    guint n_longer = 0;

    for (guint32 seed = 0; seed < 6; seed++) {
        int depth = 8 + 2 * (int)seed;
        TsrLabOrder order = {at_depth((guint)depth, seed), .node_limit = TSR_LAB_NODE_LIMIT};
        g_autoptr(GArray) scores = TSR_LAB_COMPARING.run(&order, NULL, NULL);

        g_assert_cmpuint(scores->len, ==, 13);
        for (guint i = 0; i < scores->len; i++) {
            const TsrLabScore *score = &g_array_index(scores, TsrLabScore, i);

            if (score->method.search == TSR_LAB_GREEDY)
                g_assert_cmpint(score->length, >=, depth);
            else
                g_assert_cmpint(score->length, ==, depth);
            if (score->method.search == TSR_LAB_IDA_STAR)
                g_assert_cmpuint(score->max_kept, <=, 3 * (guint)depth + 2);
            n_longer += score->length > depth;
        }
    }
    g_assert_cmpuint(n_longer, >, 0);
}

/* The node that the frontier shows as next is the one taken, and it is one move from its parent. */
static void check_steps(TsrLabRun *run)
{
    g_autoptr(TsrLabStepper) stepper = tsr_lab_stepper_new(run);
    const TsrLabMoment *moment = tsr_lab_stepper_get_moment(stepper);
    guint n_choices = 0;

    for (guint position = tsr_stepper_get_length(TSR_STEPPER(stepper)); position > 0; position--) {
        tsr_stepper_seek(TSR_STEPPER(stepper), position);
        const TsrLabNode *node = tsr_lab_run_get_node(run, moment->node);
        TsrTaquin board = tsr_lab_run_get_board(run, moment->node);
        TsrTaquin parent = tsr_lab_run_get_board(run, node->parent);
        guint n_waiting = 0;

        for (guint g = 0; g < moment->levels->len; g++)
            n_waiting += g_array_index(moment->levels, TsrLabLevel, g).n_waiting;
        g_assert_cmpuint(n_waiting, ==, tsr_lab_run_get_step(run, moment->step)->n_waiting);
        if (moment->choosing)
            g_assert_cmpuint(moment->next[0], ==, moment->node);
        n_choices += (guint)moment->choosing;
        if (node->g > 0)
            tsr_taquin_slide(&parent, board.hole);
        g_assert_true(tsr_taquin_equal(&parent, &board));
    }
    for (guint node = 0; node < run->nodes->len; node++)
        n_choices -= tsr_lab_run_get_node(run, node)->fate == TSR_NODE_TAKEN;
    g_assert_cmpuint(n_choices, ==, 0);
}

static void test_the_steps_are_what_happened(void)
{
    TsrTaquin board = at_depth(11, 1);

    for (int search = 0; search < TSR_N_LAB_SEARCHES; search++) {
        for (int heuristic = 0; heuristic < TSR_N_LAB_HEURISTICS; heuristic++) {
            g_autoptr(TsrLabRun) run =
                run_search(board, (TsrLabSearch)search, (TsrLabHeuristic)heuristic, 3000);
            check_steps(run);
        }
    }
}

static void test_a_star_replaces_a_node_by_a_shorter_way(void)
{
    g_autoptr(TsrLabRun) run =
        run_search(at_depth(22, 2), TSR_LAB_A_STAR, TSR_LAB_MANHATTAN, TSR_LAB_NODE_LIMIT);
    guint n_replaced = 0;

    for (guint node = 0; node < run->nodes->len; node++)
        n_replaced += tsr_lab_run_get_node(run, node)->fate == TSR_NODE_REPLACED;
    g_assert_cmpuint(n_replaced, >, 0);
    g_assert_cmpint(run->score.length, ==, 22);
    check_steps(run);
}

static void test_a_search_stops_at_its_limit_and_says_so(void)
{
    g_autoptr(TsrLabRun) run =
        run_search(test_shuffled(6, 6, 1), TSR_LAB_IDA_STAR, TSR_LAB_CONFLICTS, 1000);
    g_autoptr(TsrLabStepper) stepper = tsr_lab_stepper_new(run);

    tsr_stepper_seek(TSR_STEPPER(stepper), G_MAXUINT);
    g_autoptr(TsrStep) step = tsr_stepper_describe(TSR_STEPPER(stepper), FALSE);
    g_assert_cmpint(run->score.length, ==, -1);
    g_assert_cmpuint(run->nodes->len, <, 1000 + TSR_N_SIDES);
    g_assert_cmpstr(step->why, ==, "The search stopped at its limit of 1000 nodes.");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/taquin-lab/the-heap-sorts", test_the_heap_sorts);
    g_test_add_func("/taquin-lab/all-but-greedy-find-a-shortest-solution",
                    test_all_but_greedy_find_a_shortest_solution);
    g_test_add_func("/taquin-lab/the-steps-are-what-happened", test_the_steps_are_what_happened);
    g_test_add_func("/taquin-lab/a-star-replaces-a-node-by-a-shorter-way",
                    test_a_star_replaces_a_node_by_a_shorter_way);
    g_test_add_func("/taquin-lab/a-search-stops-at-its-limit-and-says-so",
                    test_a_search_stops_at_its_limit_and_says_so);
    return g_test_run();
}
