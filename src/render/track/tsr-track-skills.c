#include "tsr-track-skills.h"

#include "base/tsr-i18n.h"
#include "run/tsr-script-stepper.h"
#include "track/solver/tsr-track-marker.h"
#include "track/tsr-ball-drill.h"
#include "track/tsr-track-document.h"
#include "tsr-run.h"
#include "tsr-track-figure.h"

static const TsrBoard *board_of(TsrDocument *document)
{
    return tsr_track_document_get_board(TSR_TRACK_DOCUMENT(document));
}

/* However the board was meant to be played, as a task it is a Puzzle. */
static TsrDocument *dup_bare(TsrDocument *document)
{
    g_autoptr(TsrBoard) board = tsr_board_copy(board_of(document));

    board->rules.play = TSR_PLAY_PUZZLE;

    TsrDocument *bare = tsr_track_document_new(board, TSR_NO_PAR);
    tsr_document_apply(bare, tsr_track_document_move_set_instructions(
                                 TSR_TRACK_DOCUMENT(bare), tsr_track_document_get_instructions(
                                                               TSR_TRACK_DOCUMENT(document))));
    return bare;
}

static TsrRun *new_run(gpointer stepper, const TsrExercise *exercise, TsrDrawFunc *draw)
{
    TsrTrackFigure figure = tsr_track_figure(board_of(exercise->document));
    TsrRun *run = tsr_run_new(stepper, &figure.base, _("Ball Track Board"), draw);

    tsr_run_keep(run, "document", g_object_ref(exercise->document), g_object_unref);
    return run;
}

/* Solving */

static const char *find_obstacle(const TsrSkill *skill, TsrDocument *document)
{
    if (tsr_board_is_sandbox(board_of(document)))
        return _("this board needs a Start and a Goal");
    return tsr_board_is_solved(board_of(document)) ? _("this puzzle is solved already") : NULL;
}

static void draw_move(TsrRun *run, gpointer stepper, TsrFigure *base, gboolean hide_answers)
{
    TsrTrackDiagram *diagram = tsr_track_diagram_of_solution(tsr_run_get_kept(run, "moves"),
                                                             tsr_stepper_get_position(stepper));

    tsr_run_keep(run, "diagram", diagram, (GDestroyNotify)tsr_track_diagram_free);
    tsr_track_figure_show_diagram((TsrTrackFigure *)base, diagram);
}

static TsrRun *replay_moves(const TsrExercise *exercise, const char *answer)
{
    TsrTrackAnswer *made = tsr_track_marker_dup_moves(exercise, answer);
    GStrv moves = g_new0(char *, made->moves->len + 1);

    for (guint i = 0; i < made->moves->len; i++)
        moves[i] = tsr_tile_move_dup_instruction(tsr_track_answer_get_move(made, i));

    TsrRun *run = new_run(tsr_script_stepper_new(moves, made->outcome == TSR_ANSWER_SOLVED
                                                            ? _("The route is whole.")
                                                            : _("There are no more moves.")),
                          exercise, draw_move);
    tsr_run_keep(run, "moves", made, (GDestroyNotify)tsr_track_answer_unref);
    return run;
}

/* The ball */

static TsrDrill *new_ball_drill(TsrDocument *document)
{
    return tsr_ball_drill_new(board_of(document));
}

static void draw_ball(TsrRun *run, gpointer drill, TsrFigure *base, gboolean hide_answers)
{
    TsrTrackFigure *figure = (TsrTrackFigure *)base;

    figure->has_ball = figure->at_rest = TRUE;
    figure->visit = tsr_ball_drill_get_visit(drill);
    figure->progress = 1;
    tsr_track_figure_reveal(figure, figure->visit.cell);
}

static TsrRun *replay_ball(const TsrExercise *exercise, const char *answer)
{
    return new_run(tsr_exercise_dup_drill(exercise, answer), exercise, draw_ball);
}

const TsrSkill TSR_TRACK_SKILLS[] = {
    {"solve", N_("Lay the Route"),
     N_("Move tiles to lay a whole route from S to G, in as few moves as you can."), dup_bare,
     find_obstacle, .marker = &TSR_TRACK_MARKER, replay_moves, &TSR_TRACK_PRINTER, "edit"},
    {"ball", N_("Trace the Ball"), N_("Say where the ball comes out of each elbow and crossover."),
     dup_bare, NULL, new_ball_drill, NULL, replay_ball, &TSR_BALL_PRINTER, .shows_outcomes = TRUE},
    {NULL},
};
