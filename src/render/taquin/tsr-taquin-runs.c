#include "tsr-taquin-runs.h"

#include "base/tsr-i18n.h"
#include "run/tsr-idle-stepper.h"
#include "search/tsr-search-run.h"
#include "taquin/lab/tsr-lab.h"
#include "taquin/lab/tsr-score-stepper.h"
#include "taquin/solver/tsr-answer-stepper.h"
#include "taquin/solver/tsr-row-method.h"
#include "taquin/tsr-parity-stepper.h"
#include "taquin/tsr-taquin-stepper.h"
#include "tsr-estimate-figure.h"
#include "tsr-score-figure.h"
#include "tsr-taquin-figure.h"

static const TsrTaquin *start_of(TsrDocument *document)
{
    return tsr_taquin_document_get_start(TSR_TAQUIN_DOCUMENT(document));
}

/* Runs that show the board */

/* Cutting a picture into tiles is slow, so it is done again only for another picture or size. */
static void show_board(TsrRun *run, TsrTaquinFigure *figure, const TsrTaquin *board)
{
    TsrPhoto *photo = tsr_taquin_document_get_photo(tsr_run_get_kept(run, "document"));

    if (photo != tsr_run_get_kept(run, "photo") || board->columns != figure->board.columns ||
        board->rows != figure->board.rows) {
        tsr_run_keep(run, "photo", photo != NULL ? tsr_photo_ref(photo) : NULL,
                     (GDestroyNotify)tsr_photo_unref);
        tsr_run_keep(run, "tiles", tsr_taquin_figure_dup_picture(board, photo), g_free);
    }
    figure->board = *board;
    figure->picture = tsr_run_get_kept(run, "tiles");
}

static gboolean is_classic_game(gpointer stepper, const TsrTaquin *start)
{
    TsrTaquin classic = tsr_taquin_classic();

    return TSR_IS_TAQUIN_STEPPER(stepper) && tsr_taquin_equal(start, &classic);
}

/* The parity argument and the row method speak of rows and columns. */
static gboolean needs_rulers(TsrRun *run, gpointer stepper)
{
    const TsrTaquinAnswer *answer = tsr_taquin_run_get_answer(run);

    return TSR_IS_PARITY_STEPPER(stepper) ||
           (answer != NULL && answer->outcome == TSR_TAQUIN_BY_ROWS);
}

static void draw_board(TsrRun *run, gpointer stepper, TsrFigure *base, gboolean hide_answers)
{
    TsrTaquinFigure *figure = (TsrTaquinFigure *)base;
    TsrTaquinDiagram diagram = {*start_of(tsr_run_get_kept(run, "document"))};

    tsr_taquin_figure_set_classic(figure, is_classic_game(stepper, &diagram.board));
    figure->has_rulers = needs_rulers(run, stepper);
    if (TSR_IS_TAQUIN_STEPPER(stepper))
        diagram.board = tsr_taquin_stepper_get_game(stepper).board;
    else if (TSR_IS_PARITY_STEPPER(stepper))
        diagram = tsr_parity_stepper_get_diagram(stepper);
    else if (TSR_IS_ANSWER_STEPPER(stepper))
        diagram = tsr_answer_stepper_get_diagram(stepper);
    show_board(run, figure, &diagram.board);
    figure->marks = diagram.marks;
    if (hide_answers)
        figure->marks.next_key = 0;
}

static TsrRun *new_board_run(gpointer stepper, TsrDocument *document)
{
    TsrTaquinFigure figure = tsr_taquin_figure(start_of(document));
    TsrRun *run = tsr_run_new(stepper, &figure.base, _("Taquin Board"), draw_board);

    tsr_run_keep(run, "document", g_object_ref(document), g_object_unref);
    return run;
}

TsrRun *tsr_taquin_run_new_idle(TsrDocument *document)
{
    return new_board_run(
        tsr_idle_stepper_new(_("There are no steps to watch without a finished search.")),
        document);
}

/* This run follows its document as the game goes on. */
static TsrRun *run_game(const TsrAlgorithm *algorithm, TsrDocument *document, TsrRunOptions options,
                        TsrJob *job, GError **error)
{
    return new_board_run(tsr_taquin_stepper_new(TSR_TAQUIN_DOCUMENT(document)), document);
}

static TsrRun *run_parity(const TsrAlgorithm *algorithm, TsrDocument *document,
                          TsrRunOptions options, TsrJob *job, GError **error)
{
    return new_board_run(tsr_parity_stepper_new(start_of(document)), document);
}

/* Takes over the answer. */
static TsrRun *new_answer_run(TsrTaquinAnswer *answer, TsrDocument *document)
{
    TsrRun *run = NULL;

    if (answer->outcome == TSR_TAQUIN_IMPOSSIBLE)
        run = new_board_run(tsr_parity_stepper_new(&answer->board), document);
    else if (answer->outcome == TSR_TAQUIN_UNFINISHED)
        run = tsr_taquin_run_new_idle(document);
    else
        run = new_board_run(tsr_answer_stepper_new(answer), document);
    if (answer->outcome == TSR_TAQUIN_UNFINISHED)
        tsr_run_take_stop_reason(run, tsr_taquin_answer_dup_verdict(answer));
    tsr_run_keep(run, "answer", answer, (GDestroyNotify)tsr_taquin_answer_unref);
    return run;
}

TsrTaquinRequest tsr_taquin_request(const TsrTaquin *board, TsrLimits limits)
{
    return (TsrTaquinRequest){tsr_pattern_db_store_get_shared(board), *board, limits,
                              g_get_num_processors()};
}

static TsrRun *run_solver(const TsrAlgorithm *algorithm, TsrDocument *document,
                          TsrRunOptions options, TsrJob *job, GError **error)
{
    TsrTaquinRequest request = tsr_taquin_request(start_of(document), TSR_LIMITS_FULL);

    return new_answer_run(TSR_TAQUIN_SOLVING.run(&request, job, NULL), document);
}

/* For a position that cannot be solved, this gives the parity argument at once. */
static TsrRun *run_rows(const TsrAlgorithm *algorithm, TsrDocument *document, TsrRunOptions options,
                        TsrJob *job, GError **error)
{
    return new_answer_run(tsr_taquin_solve_by_rows(start_of(document)), document);
}

/* Stored scenes of large boards name this algorithm, and their captions and steps go by rows. */
static TsrRun *run_shortest(const TsrAlgorithm *algorithm, TsrDocument *document,
                            TsrRunOptions options, TsrJob *job, GError **error)
{
    TsrAlgorithmFunc *run = tsr_taquin_has_tables(start_of(document)) ? run_solver : run_rows;
    return run(algorithm, document, options, job, error);
}

/* The lab */

/* With answers hidden, each step uncovers one more row. */
static void draw_scores(TsrRun *run, gpointer stepper, TsrFigure *base, gboolean hide_answers)
{
    TsrScoreFigure *figure = (TsrScoreFigure *)base;
    guint row = tsr_stepper_get_position(stepper);

    figure->lit = (int)row;
    figure->n_shown = hide_answers ? row + 1 : figure->scores->len;
}

static TsrRun *run_comparison(const TsrAlgorithm *algorithm, TsrDocument *document,
                              TsrRunOptions options, TsrJob *job, GError **error)
{
    TsrLabOrder order = {*start_of(document), TSR_SEARCH_NODE_LIMIT};

    if (!tsr_taquin_is_solvable(&order.board))
        return run_rows(algorithm, document, options, job, error);

    GArray *scores = TSR_LAB_COMPARING.run(&order, job, error);
    if (scores == NULL)
        return NULL;

    TsrScoreFigure figure = tsr_score_figure(scores);
    TsrRun *run = tsr_run_new(tsr_score_stepper_new(scores), &figure.base,
                              _("Chart of the Searches"), draw_scores);

    tsr_run_keep(run, "scores", scores, TSR_LAB_COMPARING.free_result);
    return run;
}

static TsrStrategy get_strategy(const TsrAlgorithm *algorithm)
{
    return ((const TsrLabMethod *)algorithm->data)->strategy;
}

static TsrProblem *new_problem(const TsrAlgorithm *algorithm, TsrDocument *document)
{
    return tsr_taquin_problem_new(start_of(document),
                                  ((const TsrLabMethod *)algorithm->data)->heuristic);
}

static void draw_node(TsrRun *run, const TsrSearch *search, guint node, gboolean hides_h,
                      gboolean hide_answers)
{
    TsrEstimateFigure *figure = (TsrEstimateFigure *)tsr_run_get_second(run);
    const guint64 *state = tsr_tree_get_state(search->tree, node);

    *figure = (TsrEstimateFigure){
        figure->base, tsr_taquin_problem_get_board(search->problem, state),
        node + 1,     !tsr_strategy_is_blind(search->method.strategy),
        hides_h,      tsr_taquin_problem_split_estimate(search->problem, state)};
}

static TsrRun *run_search(const TsrAlgorithm *algorithm, TsrDocument *document,
                          TsrRunOptions options, TsrJob *job, GError **error)
{
    static const TsrSearchPuzzle PUZZLE = {get_strategy, new_problem, tsr_taquin_state_art,
                                           draw_node};

    if (!tsr_taquin_is_solvable(start_of(document)))
        return run_rows(algorithm, document, options, job, error);

    TsrRun *run = tsr_search_run_new(&PUZZLE, algorithm, document, options.search, job);
    TsrEstimateFigure figure = tsr_estimate_figure();

    tsr_run_set_second(run, &figure.base, _("The Node and the Goal"));
    return run;
}

static char *dup_search_title(const TsrAlgorithm *algorithm)
{
    return tsr_lab_method_dup_name(*(const TsrLabMethod *)algorithm->data);
}

/* clang-format off */
#define SEARCH(id, strategy, estimate, takes, family) \
    {id, NULL, "search", run_search, &(const TsrLabMethod){strategy, estimate}, dup_search_title, \
     TSR_TAKES_AS_TEXTBOOK | (takes), family}

#define BLIND(id, strategy, takes) SEARCH(id, strategy, TSR_LAB_MANHATTAN, takes, NULL)

#define WITH_EACH_ESTIMATE(id, family, strategy, takes) \
    SEARCH(id "-misplaced", strategy, TSR_LAB_MISPLACED, takes, family), \
    SEARCH(id "-manhattan", strategy, TSR_LAB_MANHATTAN, takes, family), \
    SEARCH(id "-conflicts", strategy, TSR_LAB_CONFLICTS, takes, family), \
    SEARCH(id "-patterns", strategy, TSR_LAB_PATTERNS, takes, family)
/* clang-format on */

const TsrAlgorithm TSR_TAQUIN_ALGORITHMS[] = {
    {"game", N_("The Recorded Game"), "play", run_game},
    {"parity", N_("Parity"), "edit", run_parity},
    {"shortest", N_("Shortest"), "solve", run_shortest},
    {"short", N_("Short Solution"), "solve", run_solver},
    {"rows", N_("Row by Row"), "solve", run_rows},
    {"compare", N_("The Searches Compared"), "search", run_comparison},
    BLIND("breadth-first", TSR_BREADTH_FIRST, 0),
    BLIND("depth-first", TSR_DEPTH_FIRST, TSR_TAKES_LIMIT),
    BLIND("iterative-deepening", TSR_ITERATIVE_DEEPENING, 0),
    WITH_EACH_ESTIMATE("greedy", N_("Greedy"), TSR_GREEDY, 0),
    WITH_EACH_ESTIMATE("a-star", N_("A*"), TSR_A_STAR, 0),
    WITH_EACH_ESTIMATE("weighted-a-star", N_("Weighted A*"), TSR_WEIGHTED_A_STAR, TSR_TAKES_WEIGHT),
    WITH_EACH_ESTIMATE("ida-star", N_("IDA*"), TSR_IDA_STAR, 0),
    {NULL},
};

const TsrLabMethod *tsr_taquin_algorithm_get_search(const TsrAlgorithm *algorithm)
{
    return algorithm->run == run_search ? algorithm->data : NULL;
}

const TsrAlgorithm *tsr_taquin_algorithm_of_search(TsrLabMethod method)
{
    for (const TsrAlgorithm *row = TSR_TAQUIN_ALGORITHMS; row->id != NULL; row++) {
        const TsrLabMethod *own = tsr_taquin_algorithm_get_search(row);

        if (own != NULL && own->strategy == method.strategy &&
            (own->heuristic == method.heuristic || tsr_strategy_is_blind(own->strategy)))
            return row;
    }
    g_return_val_if_reached(TSR_TAQUIN_ALGORITHMS);
}

TsrTaquinAnswer *tsr_taquin_run_get_answer(TsrRun *run)
{
    return tsr_run_get_kept(run, "answer");
}

const GArray *tsr_taquin_run_get_scores(TsrRun *run)
{
    return tsr_run_get_kept(run, "scores");
}
