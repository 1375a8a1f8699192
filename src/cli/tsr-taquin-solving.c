/* The taquin commands that use the solver. */
#include "tsr-cli.h"

#include "base/tsr-i18n.h"
#include "search/tsr-search-words.h"
#include "taquin/format/tsr-batch-format.h"
#include "taquin/lab/tsr-lab.h"
#include "taquin/lab/tsr-taquin-problem.h"
#include "taquin/solver/tsr-answer-stepper.h"
#include "taquin/solver/tsr-row-method.h"
#include "taquin/solver/tsr-taquin-batch.h"
#include "taquin/solver/tsr-taquin-review.h"
#include "taquin/solver/tsr-taquin-shuffle.h"
#include "taquin/tsr-parity-stepper.h"
#include "taquin/tsr-taquin-document.h"
#include "taquin/tsr-taquin-runs.h"
#include "tsr-algorithm-option.h"
#include "tsr-goal-option.h"

#include <stdio.h>

enum { MAX_THREADS = 256 };

/* A game in the file has been played, so what is left to solve is where it stands. */
static gboolean load_position(const TsrCommand *command, const char *path, const char *goal,
                              TsrTaquin *board, GError **error)
{
    g_autoptr(TsrDocument) document =
        tsr_cli_load_with_goal(command, path, TSR_TYPE_TAQUIN_DOCUMENT, goal, error);

    if (document != NULL)
        *board = tsr_taquin_document_get_record(TSR_TAQUIN_DOCUMENT(document))->end.board;
    return document != NULL;
}

static void print_goal(const TsrTaquin *board)
{
    g_autofree char *goal = tsr_taquin_dup_goal_sentence(board);
    g_printerr("%s\n", goal);
}

static void print_solution(const TsrTaquinAnswer *answer)
{
    printf("%u%s%s\n", (guint)answer->keys->len, answer->keys->len > 0 ? " " : "",
           answer->keys->str);
}

static TsrExit print_answer(TsrTaquinAnswer *answer, gboolean trace)
{
    g_autofree char *verdict = tsr_taquin_answer_dup_verdict(answer);

    if (trace && answer->outcome != TSR_TAQUIN_UNFINISHED) {
        g_autoptr(TsrStepper) stepper = tsr_taquin_answer_is_solution(answer)
                                            ? TSR_STEPPER(tsr_answer_stepper_new(answer))
                                            : TSR_STEPPER(tsr_parity_stepper_new(&answer->board));
        tsr_cli_trace(stepper, G_MAXUINT);
    }
    g_printerr("%s\n", verdict);
    if (answer->outcome == TSR_TAQUIN_UNFINISHED)
        return TSR_EXIT_LIMIT;
    if (answer->outcome == TSR_TAQUIN_IMPOSSIBLE) {
        puts("none");
        return TSR_EXIT_NO;
    }
    print_solution(answer);
    return TSR_EXIT_DONE;
}

static TsrExit solve_batch(const TsrCommand *command, const char *path, const char *goal_text,
                           const TsrTaquinRequest *like)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) warnings = tsr_warnings_new();
    TsrGoal goal = {TSR_GOAL_OTHER};
    g_autoptr(GBytes) bytes =
        tsr_cli_read_goal(command, goal_text, &goal, &error) ? tsr_cli_read(path, &error) : NULL;
    g_autofree char *source = g_filename_display_name(path);
    g_autoptr(GArray) boards =
        bytes != NULL ? tsr_batch_format_read(bytes, source, goal_text != NULL ? &goal : NULL,
                                              warnings, &error)
                      : NULL;

    if (boards == NULL) {
        tsr_cli_explain_goal(&error);
        return tsr_cli_report(error);
    }
    tsr_cli_warn(warnings);
    if (boards->len > 0)
        print_goal(&g_array_index(boards, TsrTaquin, 0));

    g_autoptr(GPtrArray) answers = tsr_cli_work(
        &TSR_TAQUIN_BATCH, tsr_taquin_batch_new(boards, like->limits, like->n_threads), NULL);
    for (guint i = 0; i < answers->len; i++) {
        TsrTaquinAnswer *answer = g_ptr_array_index(answers, i);

        if (answer->outcome == TSR_TAQUIN_IMPOSSIBLE)
            puts("none");
        else if (answer->outcome == TSR_TAQUIN_SHORTEST)
            print_solution(answer);
        else if (print_answer(answer, FALSE) == TSR_EXIT_LIMIT)
            return TSR_EXIT_LIMIT;
    }
    return TSR_EXIT_DONE;
}

static gpointer ask(const TsrWork *work, TsrTaquinRequest request, GError **error)
{
    g_autoptr(TsrPatternDbStore) store = tsr_pattern_db_store_new(0, request.n_threads);

    request.store = store;
    return tsr_cli_work(work, tsr_taquin_request_copy(&request), error);
}

static TsrTaquinRequest usual_question(void)
{
    return (TsrTaquinRequest){.limits = TSR_LIMITS_FULL, .n_threads = g_get_num_processors()};
}

TsrExit tsr_command_taquin_solve(const TsrCommand *command, char **arguments)
{
    gboolean batch = FALSE;
    gboolean by_rows = FALSE;
    gboolean trace = FALSE;
    g_autofree char *goal = NULL;
    g_autofree char *threads = NULL;
    g_autofree char *seconds = NULL;
    const GOptionEntry entries[] = {
        {"batch", 0, 0, G_OPTION_ARG_NONE, &batch, N_("FILE has a position on each line")},
        tsr_cli_goal_option(&goal),
        {"threads", 0, 0, G_OPTION_ARG_STRING, &threads,
         N_("Use so many threads (default: one for each core)"), "N"},
        tsr_cli_time_limit_option(&seconds),
        {"by-rows", 0, 0, G_OPTION_ARG_NONE, &by_rows,
         N_("Use the row-by-row method, which is not shortest")},
        tsr_cli_trace_option(&trace),
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) operands = tsr_cli_parse(command, arguments, entries, 1, 1, &error);
    TsrTaquinRequest request = usual_question();

    if (operands != NULL && batch && (by_rows || trace))
        tsr_cli_fail_usage(command, &error,
                           _("--by-rows and --trace are for one position, not a batch"));
    if (operands == NULL || error != NULL ||
        !tsr_cli_read_time_limit(command, seconds, &request.limits, &error) ||
        !tsr_cli_read_number(command, "--threads", threads, 1, MAX_THREADS, &request.n_threads,
                             &error) ||
        (!batch && !load_position(command, operands[0], goal, &request.board, &error)))
        return tsr_cli_report(error);
    if (batch)
        return solve_batch(command, operands[0], goal, &request);

    g_autoptr(TsrTaquinAnswer) answer = by_rows ? tsr_taquin_solve_by_rows(&request.board)
                                                : ask(&TSR_TAQUIN_SOLVING, request, NULL);
    return print_answer(answer, trace);
}

/* The file that is written names its goal, so this one command can have a default. */
static gboolean read_shape(const TsrCommand *command, const guint *sides, const char *goal_text,
                           TsrTaquin *board, GError **error)
{
    TsrGoal goal = {TSR_GOAL_HOLE_FIRST};

    *board = (TsrTaquin){(int)sides[0], (int)sides[1]};
    return tsr_cli_read_goal(command, goal_text, &goal, error) &&
           (tsr_goal_apply(&goal, board) ||
            tsr_cli_fail_usage(command, error,
                               _("the goal must have the size of the start, which is %d by %d"),
                               board->columns, board->rows));
}

TsrExit tsr_command_taquin_shuffle(const TsrCommand *command, char **arguments)
{
    g_autofree char *goal = NULL;
    g_autofree char *seed = NULL;
    g_autofree char *moves = NULL;
    const GOptionEntry entries[] = {
        {"moves", 0, 0, G_OPTION_ARG_STRING, &moves,
         N_("Make it exactly so many moves from solved"), "N"},
        {"seed", 0, 0, G_OPTION_ARG_STRING, &seed, N_("Choose among the positions (default: 0)"),
         "N"},
        tsr_cli_goal_option(&goal),
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) operands = tsr_cli_parse(command, arguments, entries, 2, 2, &error);
    TsrTaquinRequest request = usual_question();
    guint sides[2] = {0};

    for (int i = 0; operands != NULL && error == NULL && i < 2; i++)
        tsr_cli_read_number(command, _("each side"), operands[i], TSR_TAQUIN_MIN_SIDE,
                            TSR_TAQUIN_MAX_SIDE, &sides[i], &error);
    if (error != NULL || !read_shape(command, sides, goal, &request.board, &error) ||
        !tsr_cli_read_seed(command, seed, &request.seed, &error) ||
        !tsr_cli_read_number(command, "--moves", moves, 1, tsr_taquin_get_max_depth(&request.board),
                             &request.depth, &error))
        return tsr_cli_report(error);

    g_autofree TsrTaquin *board = ask(&TSR_TAQUIN_SHUFFLING, request, &error);
    if (board == NULL)
        return tsr_cli_report(error);

    g_autoptr(TsrDocument) document = tsr_taquin_document_new(board);
    g_autofree char *text = tsr_document_to_text(document);
    fputs(text, stdout);
    return TSR_EXIT_DONE;
}

static const char *judge_move(const TsrTaquinReview *review, guint move)
{
    if (tsr_taquin_review_led_away(review, move))
        return "away";
    return tsr_taquin_review_get_distance(review, move) <
                   tsr_taquin_review_get_distance(review, move - 1)
               ? "nearer"
               : "unsure";
}

TsrExit tsr_command_taquin_review(const TsrCommand *command, char **arguments)
{
    g_autofree char *goal = NULL;
    const GOptionEntry entries[] = {tsr_cli_goal_option(&goal), G_OPTION_ENTRY_NULL};
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) operands = tsr_cli_parse(command, arguments, entries, 1, 1, &error);
    g_autoptr(TsrDocument) document =
        operands != NULL
            ? tsr_cli_load_with_goal(command, operands[0], TSR_TYPE_TAQUIN_DOCUMENT, goal, &error)
            : NULL;

    if (document == NULL)
        return tsr_cli_report(error);

    const TsrTaquinRecord *record = tsr_taquin_document_get_record(TSR_TAQUIN_DOCUMENT(document));
    g_autofree char *moves = tsr_taquin_record_dup_moves(record);
    TsrTaquinRequest request = usual_question();
    g_autoptr(TsrPatternDbStore) store = tsr_pattern_db_store_new(0, request.n_threads);

    request.store = store;
    request.board = *tsr_taquin_record_get_start(record);
    g_autoptr(TsrTaquinReview) review =
        tsr_cli_work(&TSR_TAQUIN_REVIEWING, tsr_taquin_review_order(&request, moves, NULL), NULL);
    g_autofree char *summary = tsr_taquin_review_dup_summary(review);

    for (guint move = 1; move < review->positions->len; move++)
        printf("%u %c %u %s\n", move, moves[move - 1], tsr_taquin_review_get_distance(review, move),
               judge_move(review, move));
    g_printerr("%s ", summary);
    print_goal(&request.board);
    return review->reason != NULL ? TSR_EXIT_LIMIT : TSR_EXIT_DONE;
}

TsrExit tsr_command_taquin_compare(const TsrCommand *command, char **arguments)
{
    g_autofree char *goal = NULL;
    const GOptionEntry entries[] = {tsr_cli_goal_option(&goal), G_OPTION_ENTRY_NULL};
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) operands = tsr_cli_parse(command, arguments, entries, 1, 1, &error);
    TsrLabOrder order = {.node_limit = TSR_SEARCH_NODE_LIMIT};

    if (operands == NULL || !load_position(command, operands[0], goal, &order.board, &error))
        return tsr_cli_report(error);
    if (!tsr_taquin_is_solvable(&order.board)) {
        g_autoptr(TsrTaquinAnswer) refusal = tsr_taquin_answer_new(&order.board);
        return print_answer(refusal, FALSE);
    }

    print_goal(&order.board);
    g_autoptr(GArray) scores =
        tsr_cli_work(&TSR_LAB_COMPARING, g_memdup2(&order, sizeof order), NULL);
    for (guint i = 0; i < scores->len; i++) {
        const TsrLabScore *score = &g_array_index(scores, TsrLabScore, i);

        printf("%s %s %u %u ", TSR_STRATEGIES[score->method.strategy].id,
               tsr_strategy_is_blind(score->method.strategy)
                   ? "-"
                   : TSR_LAB_HEURISTIC_IDS[score->method.heuristic],
               score->n_nodes, score->max_kept);
        if (score->length < 0)
            puts("stopped");
        else
            printf("%d\n", score->length);
    }
    return TSR_EXIT_DONE;
}

static void print_nodes(const TsrSearch *search)
{
    for (guint step = 0; step < search->steps->len; step++) {
        if (tsr_search_get_step(search, step)->kind != TSR_STEP_EXPAND)
            continue;

        guint number = tsr_tree_get_present(search->tree, step);
        const TsrNode *node = tsr_tree_get_node(search->tree, number);
        TsrTaquin board =
            tsr_taquin_problem_get_board(search->problem, tsr_tree_get_state(search->tree, number));
        g_autofree char *tiles = tsr_taquin_dup_rows(&board, " ");

        printf("%u %u %u %u %s\n", number + 1, node->g > 0 ? node->parent + 1 : 0, node->g, node->h,
               tiles);
    }
}

TsrExit tsr_command_taquin_search(const TsrCommand *command, char **arguments)
{
    g_auto(TsrAlgorithmChoice) choice = {NULL};
    g_autofree char *goal = NULL;
    const GOptionEntry entries[] = {
        tsr_cli_algorithm_option(&choice, N_("The search (default: a-star-manhattan)")),
        tsr_cli_search_option(&choice, TSR_OPTION_LIMIT),
        tsr_cli_search_option(&choice, TSR_OPTION_WEIGHT),
        tsr_cli_goal_option(&goal),
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) operands = tsr_cli_parse(command, arguments, entries, 1, 1, &error);
    const TsrAlgorithm *algorithm = tsr_algorithm_find(TSR_TAQUIN_ALGORITHMS, "a-star-manhattan");
    TsrSearchOptions options = {0};
    TsrTaquin board;

    if (operands != NULL)
        algorithm = tsr_cli_read_algorithm(command, &choice, TSR_TAQUIN_ALGORITHMS, algorithm,
                                           TSR_TAKES_AS_TEXTBOOK, &options, &error);
    if (operands == NULL || algorithm == NULL ||
        !load_position(command, operands[0], goal, &board, &error))
        return tsr_cli_report(error);
    if (!tsr_taquin_is_solvable(&board)) {
        g_autoptr(TsrTaquinAnswer) refusal = tsr_taquin_answer_new(&board);
        g_autofree char *verdict = tsr_taquin_answer_dup_verdict(refusal);

        puts("none");
        g_printerr("%s\n", verdict);
        return TSR_EXIT_NO;
    }

    const TsrLabMethod *method = tsr_taquin_algorithm_get_search(algorithm);
    g_autoptr(TsrProblem) problem = tsr_taquin_problem_new(&board, method->heuristic);
    TsrBudget budget = tsr_budget_start((TsrLimits){0}, NULL);
    g_autoptr(TsrSearch) search =
        tsr_search_new(problem, tsr_search_method(method->strategy, options), &budget);
    g_autofree char *title = tsr_search_dup_title(search);
    g_autoptr(GString) end = g_string_new(NULL);

    print_goal(&board);
    print_nodes(search);
    tsr_search_explain(search, search->steps->len - 1, end);
    g_printerr("%s. %s\n", title, end->str);
    if (search->reason != NULL)
        return TSR_EXIT_LIMIT;
    return search->length >= 0 ? TSR_EXIT_DONE : TSR_EXIT_NO;
}
