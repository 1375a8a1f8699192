#include "tsr-track-runs.h"

#include "base/tsr-i18n.h"
#include "run/tsr-idle-stepper.h"
#include "search/tsr-search-run.h"
#include "search/tsr-tree-figure.h"
#include "track/solver/tsr-log-stepper.h"
#include "track/solver/tsr-log-tree.h"
#include "track/solver/tsr-solution-stepper.h"
#include "track/solver/tsr-track-solver.h"
#include "track/tsr-game-format.h"
#include "track/tsr-track-document.h"
#include "track/tsr-track-stepper.h"
#include "tsr-track-figure.h"
#include "tsr-track-state-art.h"

/* The ball */

static void draw_game(TsrRun *run, gpointer stepper, TsrFigure *base, gboolean hide_answers)
{
    TsrTrackFigure *figure = (TsrTrackFigure *)base;
    TsrTrackGame *game = tsr_run_get_kept(run, "game");
    const TsrBall *ball = tsr_track_game_get_ball(game);

    *figure = (TsrTrackFigure){*base, tsr_track_game_get_board(game),
                               tsr_track_game_is_revealed(game), tsr_ball_exists(ball)};
    figure->at_rest = !tsr_track_game_is_rolling(game);
    if (figure->has_ball) {
        figure->visit = tsr_ball_get_visit(ball);
        figure->progress = ball->progress;
    }
    if (tsr_track_game_get_play(game) == TSR_PLAY_DEDUCE &&
        tsr_board_count_hidden(figure->board) > 0)
        figure->probes = tsr_track_game_get_probes(game);
}

TsrRun *tsr_track_run_new_for_game(TsrTrackGame *game)
{
    TsrTrackFigure figure = tsr_track_figure(tsr_track_game_get_board(game));
    TsrRun *run =
        tsr_run_new(tsr_track_stepper_new(game), &figure.base, _("Ball Track Board"), draw_game);

    tsr_run_keep(run, "game", g_object_ref(game), g_object_unref);
    return run;
}

static TsrRun *run_ball(const TsrAlgorithm *algorithm, TsrDocument *document, TsrRunOptions options,
                        TsrJob *job, GError **error)
{
    const TsrBoard *board = tsr_track_document_get_board(TSR_TRACK_DOCUMENT(document));
    g_autoptr(TsrTrackGame) game = tsr_track_game_new(board, options.seed);

    if (!tsr_game_format_resume(game, board, options.seed, tsr_document_get_progress(document)))
        tsr_track_game_restart(game, board, board->rules.play, options.seed);
    if (g_str_equal(algorithm->id, "ball-reversed"))
        tsr_track_game_reverse(game);
    return tsr_track_run_new_for_game(game);
}

/* The solver */

/* While answers are hidden, a move that has just been tried seems to wait for its verdict. */
static void draw_log_tree(TsrTreeFigure *figure, guint step, gboolean hide_answers)
{
    const TsrTree *tree = figure->panes[0]->tree;
    TsrTreeMoment moment = tsr_tree_get_moment(tree, step);
    const TsrNode *node = tsr_tree_get_node(tree, moment.present);

    if (hide_answers && node->made == step && node->g > 0)
        moment.first_undecided = moment.present;
    if (hide_answers)
        moment.first_without_f = 0;
    tsr_tree_figure_set_moment(figure, 0, moment);
}

static void add_log_tree(TsrRun *run, const TsrTrackAnswer *answer)
{
    TsrProblem *problem = tsr_track_problem_new(answer->board);
    TsrTree *tree = tsr_track_log_dup_tree(answer->log, problem);
    gboolean is_whole = tree->nodes->len == answer->log->entries->len;
    TsrTreePane *pane =
        tsr_tree_pane_new(tree, tree->nodes->len, tsr_track_state_art(problem),
                          is_whole ? _("Search Tree") : _("First Tries of Each Round"));
    TsrTreeFigure figure = tsr_tree_figure(NULL, pane);

    if (problem != NULL)
        tsr_run_keep(run, "problem", problem, g_object_unref);
    tsr_run_keep(run, "tree", tree, (GDestroyNotify)tsr_tree_free);
    tsr_run_keep(run, "pane", pane, (GDestroyNotify)tsr_tree_pane_free);
    tsr_run_set_second(run, &figure.base, _("Search Tree"));
}

static void draw_answer(TsrRun *run, gpointer stepper, TsrFigure *base, gboolean hide_answers)
{
    TsrTrackFigure *figure = (TsrTrackFigure *)base;
    gboolean searching = TSR_IS_LOG_STEPPER(stepper);
    TsrTrackDiagram *diagram =
        searching ? tsr_log_stepper_dup_diagram(stepper)
                  : tsr_track_diagram_of_solution(tsr_track_run_get_answer(run),
                                                  tsr_stepper_get_position(stepper));

    tsr_run_keep(run, "diagram", diagram, (GDestroyNotify)tsr_track_diagram_free);
    tsr_track_figure_show_diagram(figure, diagram);
    figure->uncovered = !hide_answers;
    if (hide_answers && !searching)
        figure->arrows = NULL;
    if (tsr_run_get_second(run) != NULL)
        draw_log_tree((TsrTreeFigure *)tsr_run_get_second(run), tsr_stepper_get_position(stepper),
                      hide_answers);
}

TsrRun *tsr_track_run_new_for_answer(const TsrBoard *board, TsrTrackAnswer *answer,
                                     gboolean searching)
{
    TsrBoard *copy = tsr_board_copy(board);
    TsrTrackFigure figure = tsr_track_figure(copy);
    gpointer stepper = answer != NULL && searching ? (gpointer)tsr_log_stepper_new(answer)
                                                   : tsr_solution_stepper_new(answer);
    TsrRun *run = tsr_run_new(stepper, &figure.base, _("Ball Track Board"),
                              answer != NULL ? draw_answer : NULL);

    tsr_run_keep(run, "board", copy, g_free);
    if (answer != NULL && searching && answer->log->entries->len > 0)
        add_log_tree(run, answer);
    if (answer != NULL && tsr_track_answer_is_open(answer))
        tsr_run_take_stop_reason(run, tsr_track_answer_dup_verdict(answer));
    if (answer != NULL)
        tsr_run_keep(run, "answer", tsr_track_answer_ref(answer),
                     (GDestroyNotify)tsr_track_answer_unref);
    return run;
}

static TsrRun *run_solver(const TsrAlgorithm *algorithm, TsrDocument *document,
                          TsrRunOptions options, TsrJob *job, GError **error)
{
    const TsrBoard *board = tsr_track_document_get_board(TSR_TRACK_DOCUMENT(document));
    g_autoptr(TsrTrackAnswer) answer = tsr_track_solve(
        board, options.is_scene ? TSR_TRACK_LIMITS_STORED : TSR_LIMITS_FULL, TRUE, job);

    TsrRun *run = tsr_track_run_new_for_answer(board, answer, g_str_equal(algorithm->id, "search"));

    tsr_run_set_swapped(run, options.search.view != TSR_VIEW_USUAL);
    return run;
}

/* The textbook searches */

static TsrStrategy get_strategy(const TsrAlgorithm *algorithm)
{
    return *(const TsrStrategy *)algorithm->data;
}

static TsrProblem *new_problem(const TsrAlgorithm *algorithm, TsrDocument *document)
{
    return tsr_track_problem_new(tsr_track_document_get_board(TSR_TRACK_DOCUMENT(document)));
}

static void draw_node(TsrRun *run, const TsrSearch *search, guint node, gboolean hides_h,
                      gboolean hide_answers)
{
    TsrTrackFigure *figure = (TsrTrackFigure *)tsr_run_get_second(run);
    TsrTrackDiagram *diagram = tsr_track_problem_dup_diagram(search->problem, search->tree, node);

    tsr_run_keep(run, "node", diagram, (GDestroyNotify)tsr_track_diagram_free);
    tsr_track_figure_show_diagram(figure, diagram);
    figure->uncovered = !hide_answers;
}

static TsrRun *run_textbook(const TsrAlgorithm *algorithm, TsrDocument *document,
                            TsrRunOptions options, TsrJob *job, GError **error)
{
    static const TsrSearchPuzzle PUZZLE = {get_strategy, new_problem, tsr_track_state_art,
                                           draw_node};
    g_autoptr(TsrProblem) problem = new_problem(algorithm, document);
    TsrBoard *board = tsr_board_copy(tsr_track_document_get_board(TSR_TRACK_DOCUMENT(document)));
    TsrTrackFigure figure = tsr_track_figure(board);
    TsrRun *run = NULL;

    if (problem != NULL) {
        run = tsr_search_run_new(&PUZZLE, algorithm, document, options.search, job);
        tsr_run_set_second(run, &figure.base, _("Ball Track Board"));
    } else {
        g_autofree char *why = g_strdup_printf(
            _("This search needs a board of at most %d cells, with a Start and a tile that can move."),
            TSR_TRACK_PROBLEM_MAX_CELLS);

        run = tsr_run_new(tsr_idle_stepper_new(why), &figure.base, _("Ball Track Board"), NULL);
    }
    tsr_run_keep(run, "board", board, g_free);
    return run;
}

TsrTrackAnswer *tsr_track_run_get_answer(TsrRun *run)
{
    return tsr_run_get_kept(run, "answer");
}

const TsrTrackDiagram *tsr_track_run_get_diagram(TsrRun *run)
{
    return tsr_run_get_kept(run, "diagram");
}

const TsrAlgorithm TSR_TRACK_ALGORITHMS[] = {
    {"ball", N_("The Ball"), "play", run_ball},
    {"ball-reversed", N_("The Ball, Reversed"), "play", run_ball},
    {"solution", N_("Solution"), "solve", run_solver},
    {"search", N_("Search"), "solve", run_solver, .takes = TSR_TAKES_TREE},
    {"breadth-first", N_("Breadth-first"), "solve", run_textbook,
     &(const TsrStrategy){TSR_BREADTH_FIRST}, .takes = TSR_TAKES_AS_TEXTBOOK},
    {"iterative-deepening", N_("Iterative deepening"), "solve", run_textbook,
     &(const TsrStrategy){TSR_ITERATIVE_DEEPENING}, .takes = TSR_TAKES_AS_TEXTBOOK},
    {NULL},
};
