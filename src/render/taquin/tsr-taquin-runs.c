#include "tsr-taquin-runs.h"

#include "base/tsr-i18n.h"
#include "run/tsr-idle-stepper.h"
#include "taquin/lab/tsr-lab.h"
#include "taquin/lab/tsr-score-stepper.h"
#include "taquin/solver/tsr-answer-stepper.h"
#include "taquin/solver/tsr-row-method.h"
#include "taquin/tsr-parity-stepper.h"
#include "taquin/tsr-taquin-stepper.h"
#include "tsr-score-figure.h"
#include "tsr-taquin-figure.h"
#include "tsr-tree-figure.h"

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
    static TsrPatternDbStore *store;

    if (g_once_init_enter(&store))
        g_once_init_leave(&store, tsr_pattern_db_store_new(0, g_get_num_processors()));
    return (TsrTaquinRequest){store, *board, limits, g_get_num_processors()};
}

static TsrRun *run_shortest(const TsrAlgorithm *algorithm, TsrDocument *document,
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
    TsrLabOrder order = {*start_of(document), .node_limit = TSR_LAB_NODE_LIMIT};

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

TsrLabMethod tsr_taquin_adapt_search(TsrLabMethod method, const TsrTaquin *board)
{
    if (method.heuristic == TSR_LAB_PATTERNS && !tsr_taquin_has_tables(board))
        method.heuristic = TSR_LAB_CONFLICTS;
    return method;
}

/* The tree's figure points into the stepper, and so follows it with no drawing. */
static TsrRun *run_search(const TsrAlgorithm *algorithm, TsrDocument *document,
                          TsrRunOptions options, TsrJob *job, GError **error)
{
    const TsrTaquin *start = start_of(document);
    TsrLabOrder order = {*start,
                         tsr_taquin_adapt_search(*(const TsrLabMethod *)algorithm->data, start),
                         TSR_LAB_NODE_LIMIT};

    if (!tsr_taquin_is_solvable(start))
        return run_rows(algorithm, document, options, job, error);

    TsrLabRun *search = TSR_LAB_RUNNING.run(&order, job, NULL);
    TsrLabStepper *stepper = tsr_lab_stepper_new(search);
    TsrTreeFigure figure = tsr_tree_figure(tsr_lab_stepper_get_moment(stepper));
    TsrRun *run = tsr_run_new(stepper, &figure.base, _("Search Tree"), NULL);

    tsr_run_take_stop_reason(run, g_strdup(search->reason));
    tsr_run_keep(run, "search", search, (GDestroyNotify)tsr_lab_run_unref);
    return run;
}

static char *dup_search_title(const TsrAlgorithm *algorithm)
{
    return tsr_lab_method_dup_name(*(const TsrLabMethod *)algorithm->data);
}

#define SEARCH(id, search, estimate)                                                               \
    {                                                                                              \
        id, NULL, "search", run_search, &(const TsrLabMethod){search, estimate}, dup_search_title  \
    }

const TsrAlgorithm TSR_TAQUIN_ALGORITHMS[] = {
    {"game", N_("The Recorded Game"), "play", run_game},
    {"parity", N_("Parity"), "edit", run_parity},
    {"shortest", N_("Shortest"), "solve", run_shortest},
    {"rows", N_("Row by Row"), "solve", run_rows},
    {"compare", N_("The Searches Compared"), "search", run_comparison},
    SEARCH("breadth-first", TSR_LAB_BREADTH_FIRST, TSR_LAB_PATTERNS),
    SEARCH("greedy-misplaced", TSR_LAB_GREEDY, TSR_LAB_MISPLACED),
    SEARCH("greedy-manhattan", TSR_LAB_GREEDY, TSR_LAB_MANHATTAN),
    SEARCH("greedy-conflicts", TSR_LAB_GREEDY, TSR_LAB_CONFLICTS),
    SEARCH("greedy-patterns", TSR_LAB_GREEDY, TSR_LAB_PATTERNS),
    SEARCH("a-star-misplaced", TSR_LAB_A_STAR, TSR_LAB_MISPLACED),
    SEARCH("a-star-manhattan", TSR_LAB_A_STAR, TSR_LAB_MANHATTAN),
    SEARCH("a-star-conflicts", TSR_LAB_A_STAR, TSR_LAB_CONFLICTS),
    SEARCH("a-star-patterns", TSR_LAB_A_STAR, TSR_LAB_PATTERNS),
    SEARCH("ida-star-misplaced", TSR_LAB_IDA_STAR, TSR_LAB_MISPLACED),
    SEARCH("ida-star-manhattan", TSR_LAB_IDA_STAR, TSR_LAB_MANHATTAN),
    SEARCH("ida-star-conflicts", TSR_LAB_IDA_STAR, TSR_LAB_CONFLICTS),
    SEARCH("ida-star-patterns", TSR_LAB_IDA_STAR, TSR_LAB_PATTERNS),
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

        if (own != NULL && own->search == method.search &&
            (own->heuristic == method.heuristic || own->search == TSR_LAB_BREADTH_FIRST))
            return row;
    }
    g_return_val_if_reached(TSR_TAQUIN_ALGORITHMS);
}

TsrTaquinAnswer *tsr_taquin_run_get_answer(TsrRun *run)
{
    return tsr_run_get_kept(run, "answer");
}

const TsrLabRun *tsr_taquin_run_get_search(TsrRun *run)
{
    return tsr_run_get_kept(run, "search");
}

const GArray *tsr_taquin_run_get_scores(TsrRun *run)
{
    return tsr_run_get_kept(run, "scores");
}
