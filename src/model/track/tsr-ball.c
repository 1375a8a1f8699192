#include "tsr-ball.h"

#include <math.h>

void tsr_ball_clear(TsrBall *ball)
{
    g_clear_pointer(&ball->route, tsr_route_free);
}

void tsr_ball_restart(TsrBall *ball, const TsrBoard *board, guint32 seed)
{
    tsr_ball_clear(ball);
    *ball = (TsrBall){tsr_route_trace_from_start(board, seed, FALSE), 0, TSR_BALL_MIDDLE, FALSE};
}

void tsr_ball_remove(TsrBall *ball)
{
    tsr_ball_clear(ball);
    *ball = (TsrBall){tsr_route_new_empty()};
}

gboolean tsr_ball_exists(const TsrBall *ball)
{
    return ball->route->end != TSR_ROUTE_NO_BALL;
}

TsrVisit tsr_ball_get_visit(const TsrBall *ball)
{
    return tsr_route_get_visit(ball->route, ball->index);
}

gboolean tsr_ball_is_in(const TsrBall *ball, TsrCell cell)
{
    return tsr_ball_exists(ball) && tsr_cell_equal(tsr_ball_get_visit(ball).cell, cell);
}

static gboolean is_in_last_tile(const TsrBall *ball)
{
    return ball->index + 1 == ball->route->visits->len;
}

/* How far through its tile the ball can get. */
static double farthest(const TsrBall *ball)
{
    return is_in_last_tile(ball) && ball->route->end == TSR_ROUTE_GOAL ? TSR_BALL_MIDDLE : 1;
}

static gboolean is_at_end(const TsrBall *ball)
{
    return is_in_last_tile(ball) && ball->progress >= farthest(ball);
}

gboolean tsr_ball_has_won(const TsrBall *ball)
{
    return is_at_end(ball) && ball->route->end == TSR_ROUTE_GOAL;
}

gboolean tsr_ball_is_stuck(const TsrBall *ball)
{
    return is_at_end(ball) && ball->route->end != TSR_ROUTE_GOAL &&
           ball->route->end != TSR_ROUTE_LOOP;
}

static void begin_route(TsrBall *ball, const TsrBoard *board, TsrVisit first, gboolean past_middle)
{
    tsr_ball_clear(ball);
    ball->route = tsr_route_trace(board, first, past_middle);
    ball->index = 0;
    ball->past_middle = past_middle;
}

void tsr_ball_retrace(TsrBall *ball, const TsrBoard *board)
{
    if (!tsr_ball_exists(ball))
        return;

    TsrVisit here = tsr_ball_get_visit(ball);
    TsrVisit first = tsr_route_get_visit(ball->route, 0);
    TsrPiece piece = tsr_board_get(board, first.cell);
    gboolean past_middle = ball->index == 0 && ball->past_middle;
    guint index = ball->index;

    if (!piece.held && tsr_piece_is_open(piece, first.from) && tsr_piece_is_open(piece, first.to)) {
        begin_route(ball, board, first, ball->past_middle);
        if (index < ball->route->visits->len &&
            tsr_visit_equal(tsr_route_get_visit(ball->route, index), here)) {
            ball->index = index;
            return;
        }
    }
    begin_route(ball, board, here, past_middle);
}

void tsr_ball_reverse(TsrBall *ball, const TsrBoard *board)
{
    if (!tsr_ball_exists(ball))
        return;
    ball->progress = 1 - ball->progress;
    begin_route(ball, board, tsr_visit_reversed(tsr_ball_get_visit(ball)),
                ball->progress >= TSR_BALL_MIDDLE);
}

gboolean tsr_ball_enter(TsrBall *ball, const TsrBoard *board, TsrCell cell, TsrSide side,
                        guint32 seed)
{
    TsrVisit first;

    if (!tsr_visit_entering(board, cell, side, seed, &first))
        return FALSE;
    begin_route(ball, board, first, FALSE);
    ball->progress = 0;
    return TRUE;
}

gboolean tsr_ball_roll(TsrBall *ball, const TsrBoard *board, double distance)
{
    while (tsr_ball_exists(ball)) {
        double length = tsr_visit_get_length(tsr_ball_get_visit(ball));
        double room = (farthest(ball) - ball->progress) * length;

        if (distance < room) {
            ball->progress += distance / length;
            return TRUE;
        }
        distance -= room;
        ball->progress = farthest(ball);
        if (!is_in_last_tile(ball))
            ball->index++;
        else if (ball->route->end == TSR_ROUTE_LOOP)
            begin_route(ball, board, ball->route->repeated, FALSE);
        else
            break;
        ball->progress = 0;
    }
    return FALSE;
}

guint tsr_ball_count_steps(const TsrBall *ball)
{
    return ball->route->visits->len - (ball->route->end == TSR_ROUTE_GOAL ? 1 : 0);
}

guint tsr_ball_get_step(const TsrBall *ball)
{
    return is_at_end(ball) ? tsr_ball_count_steps(ball) : ball->index;
}

void tsr_ball_set_step(TsrBall *ball, double step)
{
    if (!tsr_ball_exists(ball))
        return;

    guint last = ball->route->visits->len - 1;
    ball->index = MIN((guint)floor(step + TSR_BALL_MIDDLE), last);
    ball->progress = MIN(step + TSR_BALL_MIDDLE - ball->index, farthest(ball));
}
