#include "tsr-track-stepper.h"

#include "base/tsr-i18n.h"
#include "tsr-ball-question.h"

enum { CODE_PLACE, CODE_UNTIL, CODE_FOLLOW, CODE_TEST, CODE_ENTER, CODE_STUCK };

struct _TsrTrackStepper {
    TsrStepper parent_instance;
    TsrTrackGame *game;
};

G_DEFINE_FINAL_TYPE(TsrTrackStepper, tsr_track_stepper, TSR_TYPE_STEPPER)

static TsrTrackGame *game_of(TsrStepper *stepper)
{
    return TSR_TRACK_STEPPER(stepper)->game;
}

static gboolean is_event(TsrStepper *stepper, guint position)
{
    TsrVisit visit =
        tsr_route_get_visit(tsr_track_game_get_ball(game_of(stepper))->route, position);
    TsrPiece piece = tsr_board_get(tsr_track_game_get_board(game_of(stepper)), visit.cell);

    return !tsr_visit_is_straight(visit) && !piece.hidden;
}

static void seek(TsrStepper *stepper, guint position)
{
    tsr_track_game_seek(game_of(stepper), position);
}

static const char *name_outcome(const TsrRoute *route)
{
    switch (route->end) {
    case TSR_ROUTE_NO_BALL:
        return TSR_NO_VALUE;
    case TSR_ROUTE_GOAL:
        return _("at the Goal");
    case TSR_ROUTE_LOOP:
        return _("in a loop");
    default:
        return _("stuck");
    }
}

static void explain_visit(TsrStep *step, const TsrBall *ball, TsrPiece piece)
{
    TsrVisit visit = tsr_ball_get_visit(ball);
    const char *way = tsr_side_get_name(visit.to);

    /* Translators: in these sentences, %s is left, right, up or down. */
    if (piece.hidden)
        tsr_step_explain(step, CODE_FOLLOW,
                         _("The ball is inside a hidden tile: where will it come out?"));
    else if (ball->index == 0 && piece.kind == TSR_PIECE_START)
        tsr_step_explain(step, CODE_PLACE, _("The ball is on the Start, heading %s."), way);
    else if (ball->index == 0)
        tsr_step_explain(step, CODE_FOLLOW, _("The ball sets out from this tile, heading %s."),
                         way);
    else if (piece.kind == TSR_PIECE_RANDOM)
        tsr_step_explain(step, CODE_ENTER,
                         _("This tile picks one of its three other sides, and sends the ball %s."),
                         way);
    else if (tsr_visit_is_straight(visit))
        tsr_step_explain(
            step, CODE_ENTER,
            _("This tile is open where the ball arrives, and carries it straight on, heading %s."),
            way);
    else
        tsr_step_explain(
            step, CODE_ENTER,
            _("This elbow is open where the ball arrives, and turns it. The ball is now heading %s."),
            way);
}

static void add_place(TsrStep *step, const TsrBall *ball, TsrPiece piece)
{
    gboolean known = tsr_ball_exists(ball) && !piece.hidden;
    TsrVisit visit = known ? tsr_ball_get_visit(ball) : (TsrVisit){0};
    g_autofree char *place = g_strdup_printf("%d, %d", visit.cell.column + 1, visit.cell.row + 1);

    tsr_step_add(step, TSR_VALUE_PLAIN, _("Column, row"), "%s", known ? place : TSR_NO_VALUE);
    tsr_step_add(step, TSR_VALUE_PLAIN, _("Tile"), "%s",
                 known ? tsr_piece_kind_get_name(piece.kind) : TSR_NO_VALUE);
    tsr_step_add(step, TSR_VALUE_PLAIN, _("Heading"), "%s",
                 known ? tsr_side_get_name(visit.to) : TSR_NO_VALUE);
}

static void add_probes(TsrStep *step, const GArray *probes)
{
    enum { LISTED = 8 };

    for (guint i = MAX(probes->len, LISTED) - LISTED; i < probes->len; i++) {
        g_autofree char *summary = tsr_probe_dup_summary(g_array_index(probes, TsrProbe, i));
        g_autofree char *name = g_strdup_printf(_("Ball %u"), i + 1);

        tsr_step_add(step, TSR_VALUE_ASIDE, g_intern_string(name), "%s", summary);
    }
}

static void describe(TsrStepper *stepper, TsrStep *step)
{
    TsrTrackGame *game = game_of(stepper);
    const TsrBall *ball = tsr_track_game_get_ball(game);
    TsrPiece piece = {TSR_PIECE_NONE};

    if (tsr_ball_exists(ball))
        piece = tsr_board_get(tsr_track_game_get_board(game), tsr_ball_get_visit(ball).cell);

    /* Translators: pseudo-code. Keep the number and the order of the lines. */
    step->code = g_strdup(_("put the ball on the Start\n"
                            "until it is in a Goal:\n"
                            "  roll through this tile\n"
                            "  if the next tile is open:\n"
                            "    enter it\n"
                            "  else: the ball is stuck"));
    add_place(step, ball, piece);
    tsr_step_add(step, TSR_VALUE_ASIDE, _("Moves"), "%u", tsr_track_game_get_moves(game));
    tsr_step_add(step, TSR_VALUE_ANSWER | TSR_VALUE_ASIDE, _("This route ends"), "%s",
                 name_outcome(ball->route));

    add_probes(step, tsr_track_game_get_probes(game));

    /* A rolling ball is in the Goal's tile for a moment before it has won. */
    if (!tsr_ball_exists(ball) && tsr_track_game_get_play(game) == TSR_PLAY_DEDUCE) {
        tsr_step_explain(step, TSR_NO_CODE_LINE,
                         _("No ball is on the board. Click an arrow to send one in."));
    } else if (tsr_ball_exists(ball) && tsr_ball_get_step(ball) == ball->index &&
               !tsr_ball_has_won(ball)) {
        explain_visit(step, ball, piece);
    } else if (piece.hidden && tsr_ball_is_stuck(ball)) {
        TsrVisit last = tsr_ball_get_visit(ball);
        tsr_step_explain(
            step, CODE_STUCK, "%s",
            tsr_port_exists(tsr_track_game_get_board(game), (TsrPort){last.cell, last.to})
                ? _("The ball has come out of a hidden tile, and has no track to follow.")
                : _("The ball is stuck inside a hidden tile."));
    } else {
        g_autofree char *verdict = tsr_route_dup_verdict(ball->route);
        tsr_step_explain(step, tsr_ball_is_stuck(ball) ? CODE_STUCK : CODE_UNTIL, "%s", verdict);
    }
}

static void ask(TsrStepper *stepper, TsrQuestion *question)
{
    tsr_ball_ask(tsr_track_game_get_ball(game_of(stepper)),
                 tsr_track_game_get_board(game_of(stepper)), question);
}

static void on_game_changed(TsrStepper *stepper)
{
    const TsrBall *ball = tsr_track_game_get_ball(game_of(stepper));
    tsr_stepper_set_run(stepper, tsr_ball_count_steps(ball), tsr_ball_get_step(ball));
}

static void tsr_track_stepper_finalize(GObject *object)
{
    g_clear_object(&TSR_TRACK_STEPPER(object)->game);
    G_OBJECT_CLASS(tsr_track_stepper_parent_class)->finalize(object);
}

static void tsr_track_stepper_class_init(TsrTrackStepperClass *klass)
{
    TsrStepperClass *stepper_class = TSR_STEPPER_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = tsr_track_stepper_finalize;
    stepper_class->event_label = N_("Next Turn");
    stepper_class->is_event = is_event;
    stepper_class->seek = seek;
    stepper_class->describe = describe;
    stepper_class->ask = ask;
}

static void tsr_track_stepper_init(TsrTrackStepper *self)
{
}

TsrTrackStepper *tsr_track_stepper_new(TsrTrackGame *game)
{
    TsrTrackStepper *self = g_object_new(TSR_TYPE_TRACK_STEPPER, NULL);

    self->game = g_object_ref(game);
    g_signal_connect_object(game, "changed", G_CALLBACK(on_game_changed), self, G_CONNECT_SWAPPED);
    on_game_changed(TSR_STEPPER(self));
    return self;
}
