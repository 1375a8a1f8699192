#include "tsr-track-runs.h"

#include "base/tsr-i18n.h"
#include "track/solver/tsr-search-stepper.h"
#include "track/solver/tsr-solution-stepper.h"
#include "track/solver/tsr-track-solver.h"
#include "track/tsr-game-format.h"
#include "track/tsr-track-document.h"
#include "track/tsr-track-stepper.h"
#include "tsr-track-figure.h"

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

static void draw_answer(TsrRun *run, gpointer stepper, TsrFigure *base, gboolean hide_answers)
{
    TsrTrackFigure *figure = (TsrTrackFigure *)base;
    gboolean searching = TSR_IS_SEARCH_STEPPER(stepper);
    TsrTrackDiagram *diagram =
        searching ? tsr_search_stepper_dup_diagram(stepper)
                  : tsr_track_diagram_of_solution(tsr_track_run_get_answer(run),
                                                  tsr_stepper_get_position(stepper));

    tsr_run_keep(run, "diagram", diagram, (GDestroyNotify)tsr_track_diagram_free);
    tsr_track_figure_show_diagram(figure, diagram);
    figure->uncovered = !hide_answers;
    if (hide_answers && !searching)
        figure->arrows = NULL;
}

TsrRun *tsr_track_run_new_for_answer(const TsrBoard *board, TsrTrackAnswer *answer,
                                     gboolean searching)
{
    TsrBoard *copy = tsr_board_copy(board);
    TsrTrackFigure figure = tsr_track_figure(copy);
    gpointer stepper = answer != NULL && searching ? (gpointer)tsr_search_stepper_new(answer)
                                                   : tsr_solution_stepper_new(answer);
    TsrRun *run = tsr_run_new(stepper, &figure.base, _("Ball Track Board"),
                              answer != NULL ? draw_answer : NULL);

    tsr_run_keep(run, "board", copy, g_free);
    if (answer != NULL && answer->outcome == TSR_ANSWER_UNFINISHED)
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
    g_autoptr(TsrTrackAnswer) answer = tsr_track_solve(board, TSR_LIMITS_FULL, TRUE, job);

    return tsr_track_run_new_for_answer(board, answer, g_str_equal(algorithm->id, "search"));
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
    {"search", N_("Search"), "solve", run_solver},
    {NULL},
};
