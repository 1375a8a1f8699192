/* Each textbook search is held against a plain one, which shares only the rules of the taquin. */
#include "taquin-testing.h"
#include "track-testing.h"

#include "search/tsr-graph.h"
#include "search/tsr-heap.h"
#include "search/tsr-search-questions.h"
#include "search/tsr-search-stepper.h"
#include "search/tsr-search-words.h"
#include "taquin/tsr-estimates.h"
#include "track/solver/tsr-track-problem.h"
#include "track/solver/tsr-track-solver.h"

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

/* A trace is the depth and the tiles of each node that is taken. Returns whether that is the goal.
 */
static gboolean take(GString *trace, const TsrTaquin *board, guint g)
{
    g_autofree char *tiles = tsr_taquin_dup_rows(board, " ");

    g_string_append_printf(trace, "%u: %s\n", g, tiles);
    return tsr_taquin_count_misplaced(board) == 0;
}

static void assert_trace(const TsrSearch *search, const GString *expected)
{
    g_autoptr(GString) trace = g_string_new(NULL);

    for (guint step = 0; step < search->steps->len; step++) {
        guint node = tsr_tree_get_present(search->tree, step);
        TsrTaquin board =
            tsr_taquin_problem_get_board(search->problem, tsr_tree_get_state(search->tree, node));

        if (tsr_search_get_step(search, step)->kind == TSR_STEP_EXPAND)
            take(trace, &board, tsr_tree_get_node(search->tree, node)->g);
    }
    g_assert_cmpstr(trace->str, ==, expected->str);
}

/* Recursive depth-first search. With `estimates` the limit is a bound on f, as in IDA*. */
static gboolean dive(GString *trace, TsrTaquin board, int came_from, guint g, guint limit,
                     gboolean estimates)
{
    if (estimates && g + (guint)tsr_estimate_manhattan(&board) > limit)
        return FALSE;
    if (take(trace, &board, g))
        return TRUE;
    for (int side = 0; side < TSR_N_SIDES && g < limit; side++) {
        int slot = tsr_taquin_slot_beside_hole(&board, (TsrSide)side);
        TsrTaquin child = board;

        if (slot == TSR_TAQUIN_NO_SLOT || slot == came_from)
            continue;
        tsr_taquin_slide(&child, slot);
        if (dive(trace, child, board.hole, g + 1, limit, estimates))
            return TRUE;
    }
    return FALSE;
}

static TsrSearchMethod method_of(TsrStrategy strategy, guint limit, guint weight)
{
    return tsr_search_method(strategy, (TsrSearchOptions){limit, weight});
}

static void test_depth_first_search_is_the_recursive_one(void)
{
    for (guint limit = 1; limit <= 10; limit++) {
        TsrTaquin board = test_at_depth(6, limit);
        g_autoptr(TsrSearch) search = test_search(board, method_of(TSR_DEPTH_FIRST, limit, 0));
        g_autoptr(GString) trace = g_string_new(NULL);

        g_assert_cmpint(dive(trace, board, TSR_TAQUIN_NO_SLOT, 0, limit, FALSE), ==, limit >= 6);
        assert_trace(search, trace);
        g_assert_cmpint(search->length >= 6, ==, limit >= 6);
        g_assert_null(search->reason);
        g_assert_cmpuint(search->max_kept, <=, 3 * limit + 2);
    }
}

/* Every move changes the Manhattan distance by 1, so IDA*'s bound rises by 2. */
static void test_deepening_repeats_it_with_a_rising_limit(void)
{
    for (guint32 seed = 0; seed < 12; seed++) {
        gboolean estimates = seed % 2 == 1;
        guint depth = estimates ? 8 + seed : seed;
        TsrTaquin board =
            depth > 0 ? test_at_depth(depth, seed) : tsr_taquin_solved(3, 3, TSR_GOAL_SPIRAL);
        g_autoptr(TsrSearch) search =
            test_search(board, method_of(estimates ? TSR_IDA_STAR : TSR_ITERATIVE_DEEPENING, 0, 0));
        g_autoptr(GString) trace = g_string_new(NULL);
        guint limit = estimates ? (guint)tsr_estimate_manhattan(&board) : 0;

        while (!dive(trace, board, TSR_TAQUIN_NO_SLOT, 0, limit, estimates))
            limit += estimates ? 2 : 1;
        assert_trace(search, trace);
        g_assert_cmpint(search->length, ==, depth);
    }
}

typedef struct {
    TsrTaquin board;
    guint g;
    guint key;
    gboolean is_open;
} Entry;

/* The key is `of_g` times g and `of_h` times h. With both, the smaller h breaks ties. */
static void offer(GArray *entries, TsrTaquin board, guint g, guint of_g, guint of_h)
{
    guint h = (guint)tsr_estimate_manhattan(&board);
    gboolean is_a_star = of_g > 0 && of_h > 0;

    for (guint i = 0; i < entries->len; i++) {
        const Entry *known = &g_array_index(entries, Entry, i);

        if (!tsr_taquin_equal(&known->board, &board))
            continue;
        if (!is_a_star || !known->is_open || known->g <= g)
            return;
        g_array_remove_index(entries, i);
        break;
    }
    g_array_append_vals(
        entries, &(Entry){board, g, (of_g * g + of_h * h) * 100 + (is_a_star ? h : 0), TRUE}, 1);
}

/* Best-first search with one list, which it scans. */
static GString *search_by_list(TsrTaquin start, guint of_g, guint of_h)
{
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    GString *trace = g_string_new(NULL);

    offer(entries, start, 0, of_g, of_h);
    for (;;) {
        Entry *best = NULL;

        for (Entry *entry = (Entry *)entries->data; entry < (Entry *)entries->data + entries->len;
             entry++)
            if (entry->is_open && (best == NULL || entry->key < best->key))
                best = entry;
        g_assert(best != NULL);
        best->is_open = FALSE;

        Entry taken = *best;
        if (take(trace, &taken.board, taken.g))
            return trace;
        for (int side = 0; side < TSR_N_SIDES; side++) {
            TsrTaquin child = taken.board;

            if (tsr_taquin_slot_beside_hole(&child, (TsrSide)side) == TSR_TAQUIN_NO_SLOT)
                continue;
            tsr_taquin_slide(&child, tsr_taquin_slot_beside_hole(&child, (TsrSide)side));
            offer(entries, child, taken.g + 1, of_g, of_h);
        }
    }
}

static void test_best_first_searches_are_those_of_a_plain_list(void)
{
    static const struct {
        TsrStrategy strategy;
        guint of_g, of_h, depth;
    } CASES[] = {{TSR_BREADTH_FIRST, 1, 0, 7},      {TSR_GREEDY, 0, 1, 14},
                 {TSR_A_STAR, 10, 10, 17},          {TSR_WEIGHTED_A_STAR, 10, 10, 15},
                 {TSR_WEIGHTED_A_STAR, 10, 15, 18}, {TSR_WEIGHTED_A_STAR, 10, 30, 20}};
    guint n_longer = 0;

    for (guint i = 0; i < 4 * G_N_ELEMENTS(CASES); i++) {
        guint c = i % G_N_ELEMENTS(CASES);
        TsrTaquin board = test_at_depth(CASES[c].depth, i);
        g_autoptr(TsrSearch) search =
            test_search(board, method_of(CASES[c].strategy, 0, CASES[c].of_h));
        g_autoptr(GString) trace = search_by_list(board, CASES[c].of_g, CASES[c].of_h);

        assert_trace(search, trace);
        if (CASES[c].of_g > 0)
            g_assert_cmpuint(search->length, <=,
                             CASES[c].depth * MAX(CASES[c].of_h, CASES[c].of_g) / CASES[c].of_g);
        n_longer +=
            CASES[c].strategy == TSR_WEIGHTED_A_STAR && (guint)search->length > CASES[c].depth;
    }
    g_assert_cmpuint(n_longer, >, 0);
}

static void test_the_waiting_list_is_what_waits(void)
{
    for (TsrStrategy strategy = 0; strategy < TSR_N_STRATEGIES; strategy++) {
        g_autoptr(TsrSearch) search =
            test_search(test_at_depth(17, 2), (TsrSearchMethod){strategy, 6, 25, 300});

        for (guint step = 0; step < search->steps->len; step++) {
            g_autoptr(GArray) all = tsr_search_list_waiting(search, step, G_MAXUINT);
            g_autoptr(GArray) head = tsr_search_list_waiting(search, step, 3);

            g_assert_cmpuint(all->len, ==, tsr_search_get_step(search, step)->n_waiting);
            g_assert_cmpmem(head->data, head->len * sizeof(guint), all->data,
                            MIN(all->len, 3) * sizeof(guint));
            if (tsr_search_get_step(search, step)->kind == TSR_STEP_CHOOSE)
                g_assert_cmpuint(g_array_index(all, guint, 0), ==,
                                 tsr_tree_get_present(search->tree, step));
        }
    }
}

static TsrStep *describe_at(TsrSearch *search, guint position)
{
    g_autoptr(TsrSearchStepper) stepper = tsr_search_stepper_new(search);

    tsr_stepper_seek(TSR_STEPPER(stepper), position);
    return tsr_stepper_describe(TSR_STEPPER(stepper), FALSE);
}

static void test_the_code_shows_a_node_being_replaced(void)
{
    TsrTaquin board = tsr_taquin_solved(3, 3, TSR_GOAL_HOLE_LAST);

    tsr_taquin_set_tiles(&board, (guint8[]){1, 2, 3, 7, 0, 8, 5, 6, 4});

    g_autoptr(TsrSearch) search = test_search(board, method_of(TSR_A_STAR, 0, 0));
    guint position = 0;

    while (tsr_search_get_step(search, position)->replaced == TSR_NO_NODE)
        g_assert_cmpuint(++position, <, search->steps->len);

    g_autoptr(TsrStep) step = describe_at(search, position);
    g_auto(GStrv) lines = g_strsplit(step->code, "\n", -1);
    guint old = tsr_search_get_step(search, position)->replaced;

    g_assert_cmpstr(lines[step->code_line], ==, "    replace that node");
    test_assert_matches(step->why, "*is the same board as node*so it replaces that node.");
    g_assert_cmpint(tsr_tree_get_fate(search->tree, old, position - 1), ==, TSR_NODE_WAITING);
    g_assert_cmpint(tsr_tree_get_fate(search->tree, old, position), ==, TSR_NODE_PRUNED);
}

static void test_a_search_stops_at_its_limit_and_says_so(void)
{
    g_autoptr(TsrSearch) search =
        test_search(test_shuffled(6, 6, 1), (TsrSearchMethod){TSR_IDA_STAR, .max_nodes = 1000});
    g_autoptr(TsrStep) step = describe_at(search, G_MAXUINT);

    g_assert_cmpint(search->length, ==, -1);
    g_assert_cmpuint(search->tree->nodes->len, <, 1000 + TSR_N_SIDES);
    g_assert_cmpstr(step->why, ==, "The search stopped at its limit of 1000 nodes.");
}

/* Questions */

static void check_value_question(const TsrSearch *search, guint step, const TsrQuestion *question)
{
    TsrTreeMoment before = tsr_search_hide_answers(search, step, 0);
    TsrTreeMoment after = tsr_search_hide_answers(search, step, 1);
    TsrTaquin board = tsr_taquin_problem_get_board(search->problem,
                                                   tsr_tree_get_state(search->tree, before.asked));

    g_assert_true(tsr_tree_hides_h(search->tree, &before, before.asked));
    g_assert_false(tsr_tree_hides_h(search->tree, &after, before.asked));
    g_assert_cmpuint(question->n_choices, ==, 4);
    for (guint i = 0; i < question->n_choices; i++)
        g_assert_cmpint(question->choices[i].right, ==,
                        g_ascii_strtoll(question->choices[i].label, NULL, 10) ==
                            tsr_estimate_manhattan(&board));
}

static guint value_of(const TsrSearch *search, guint number)
{
    const TsrNode *node = tsr_tree_get_node(search->tree, number);

    if (search->method.strategy == TSR_GREEDY)
        return node->h;
    if (search->method.strategy == TSR_WEIGHTED_A_STAR)
        return node->g + 2U * node->h;
    return search->method.strategy == TSR_A_STAR ? node->g + node->h : node->g;
}

/* Returns how many choices are right. */
static guint check_choice_of_node(const TsrSearch *search, guint step, const TsrQuestion *question)
{
    guint next = tsr_tree_get_present(search->tree, step + 1);
    gboolean has_key = FALSE;
    guint n_right = 0;

    g_assert_cmpuint(question->n_choices, ==, tsr_search_get_step(search, step)->n_waiting);
    for (const TsrChoice *choice = question->choices;
         choice < question->choices + question->n_choices; choice++) {
        guint node = (guint)choice->place.column;

        g_assert_cmpint(tsr_tree_get_fate(search->tree, node, step), ==, TSR_NODE_WAITING);
        g_assert_cmpint(choice->right, ==, value_of(search, node) == value_of(search, next));
        has_key = has_key || (node == next && choice->key != 0);
        n_right += (guint)choice->right;
        if (choice->key > 'A')
            g_assert_cmpint(choice->place.column, >, choice[-1].place.column);
    }
    g_assert_true(has_key);
    g_assert_cmpuint(n_right, <, question->n_choices);
    return n_right;
}

static void test_predict_hides_h_and_takes_any_tie(void)
{
    for (TsrStrategy strategy = 0; strategy < TSR_N_STRATEGIES; strategy++) {
        g_autoptr(TsrSearch) search =
            test_search(test_at_depth(20, 4), (TsrSearchMethod){strategy, 6, 20, 300});
        g_autoptr(TsrSearchStepper) stepper = tsr_search_stepper_new(search);
        guint n_values = 0;
        guint n_ties = 0;

        for (guint step = 0; step < search->steps->len; step++) {
            tsr_stepper_seek(TSR_STEPPER(stepper), step);

            g_autoptr(TsrQuestion) first = tsr_stepper_ask(TSR_STEPPER(stepper), 0);
            g_autoptr(TsrQuestion) second =
                first != NULL && first->has_next ? tsr_stepper_ask(TSR_STEPPER(stepper), 1) : NULL;

            if (first != NULL && !first->choices[0].placed) {
                check_value_question(search, step, first);
                n_values++;
            }
            if (second != NULL || (first != NULL && first->choices[0].placed))
                n_ties += check_choice_of_node(search, step, second != NULL ? second : first) > 1;
        }
        g_assert_cmpint(n_values > 0, ==, !tsr_strategy_is_blind(strategy));
        g_assert_cmpuint(n_ties, >, 0);
    }
}

/* The graph */

static void test_the_graph_has_every_position(void)
{
    static const struct {
        int columns, rows;
        guint n_vertices, n_edges;
    } SIZES[] = {{2, 2, 12, 12}, {3, 2, 360, 420}, {2, 3, 360, 420}, {3, 3}};

    for (gsize i = 0; i < G_N_ELEMENTS(SIZES); i++) {
        TsrTaquin start = test_shuffled(SIZES[i].columns, SIZES[i].rows, (guint32)i);
        g_autoptr(TsrProblem) problem = tsr_taquin_problem_new(&start, TSR_LAB_MANHATTAN);
        g_autoptr(TsrGraph) graph = tsr_graph_new(problem);
        guint n = graph->tree->nodes->len;
        g_autoptr(GArray) all = test_list_positions(
            start, graph->is_whole ? G_MAXUINT : tsr_tree_get_node(graph->tree, n - 1)->g);

        g_assert_cmpuint(n, ==, all->len);
        for (guint p = 0; p < all->len; p++) {
            const TestPosition *position = &g_array_index(all, TestPosition, p);
            TsrTaquinKey key = tsr_taquin_get_key(&position->board);
            guint vertex = tsr_graph_find(graph, key.words);

            g_assert_cmpuint(tsr_tree_get_node(graph->tree, vertex)->g, ==, position->depth);
            g_assert_cmpint(vertex == graph->nearest_goal, ==,
                            tsr_taquin_count_misplaced(&position->board) == 0);
        }
        g_assert_cmpint(graph->is_whole, ==, SIZES[i].n_vertices > 0);
        g_assert_cmpuint(n, <=, TSR_GRAPH_MAX_VERTICES);
        g_assert_cmpuint(graph->is_whole ? n : 0, ==, SIZES[i].n_vertices);
        g_assert_cmpuint(graph->is_whole ? graph->edges->len : 0, ==, SIZES[i].n_edges);
    }
}

/* Three tiles, two of them alike, lie in six cells in 60 ways, and can slide into each. */
static void test_a_track_has_a_graph_too(void)
{
    g_autoptr(TsrBoard) board = parse_board("5 2\nS hz vt - G\nB - hz - B\n");
    g_autoptr(TsrProblem) problem = tsr_track_problem_new(board);
    g_autoptr(TsrGraph) graph = tsr_graph_new(problem);
    TsrBudget budget = test_budget();
    g_autoptr(TsrSearch) search =
        tsr_search_new(problem, method_of(TSR_BREADTH_FIRST, 0, 0), &budget);
    g_autoptr(TsrStep) step = describe_at(search, G_MAXUINT);

    g_assert_cmpuint(graph->tree->nodes->len, ==, 60);
    g_assert_cmpuint(search->tree->nodes->len, ==, 60);
    g_assert_cmpuint(graph->nearest_goal, ==, TSR_NO_NODE);
    test_assert_matches(step->why, "*there is no solution.");
}

static void test_a_track_is_solved_in_as_few_moves_as_by_the_solver(void)
{
    static const char *const BOARDS[] = {"4 3\nB hz - B\nS vt hz G\nB - B B\n",
                                         "4 3\nS ll lr -\nvt ur vt ul\nhz ll ur G\n",
                                         "6 2\nG - - S - G\nB hz hz - - B\n"};

    for (gsize i = 0; i < 2 * G_N_ELEMENTS(BOARDS); i++) {
        g_autoptr(TsrBoard) board = parse_board(BOARDS[i / 2]);
        g_autoptr(TsrProblem) problem = tsr_track_problem_new(board);
        g_autoptr(TsrTrackAnswer) answer = tsr_track_solve(board, (TsrLimits){0}, FALSE, NULL);
        TsrBudget budget = test_budget();
        g_autoptr(TsrSearch) search = tsr_search_new(
            problem, method_of(i % 2 == 0 ? TSR_BREADTH_FIRST : TSR_ITERATIVE_DEEPENING, 0, 0),
            &budget);
        g_autoptr(TsrTrackDiagram) end = tsr_track_problem_dup_diagram(
            problem, search->tree, tsr_tree_get_present(search->tree, search->steps->len - 1));

        g_assert_cmpint(search->length, ==, answer->moves->len);
        g_assert_nonnull(end->route);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/search/the-heap-sorts", test_the_heap_sorts);
    g_test_add_func("/search/depth-first-search-is-the-recursive-one",
                    test_depth_first_search_is_the_recursive_one);
    g_test_add_func("/search/deepening-repeats-it-with-a-rising-limit",
                    test_deepening_repeats_it_with_a_rising_limit);
    g_test_add_func("/search/best-first-searches-are-those-of-a-plain-list",
                    test_best_first_searches_are_those_of_a_plain_list);
    g_test_add_func("/search/the-waiting-list-is-what-waits", test_the_waiting_list_is_what_waits);
    g_test_add_func("/search/the-code-shows-a-node-being-replaced",
                    test_the_code_shows_a_node_being_replaced);
    g_test_add_func("/search/a-search-stops-at-its-limit-and-says-so",
                    test_a_search_stops_at_its_limit_and_says_so);
    g_test_add_func("/search/predict-hides-h-and-takes-any-tie",
                    test_predict_hides_h_and_takes_any_tie);
    g_test_add_func("/search/the-graph-has-every-position", test_the_graph_has_every_position);
    g_test_add_func("/search/a-track-has-a-graph-too", test_a_track_has_a_graph_too);
    g_test_add_func("/search/a-track-is-solved-in-as-few-moves-as-by-the-solver",
                    test_a_track_is_solved_in_as_few_moves_as_by_the_solver);
    return g_test_run();
}
