/*
 * The ball: a place on a route, and how far it is through that tile.
 *
 * It only ever follows its route. When the board changes, the route is traced again, keeping the
 * part that is behind the ball if that still holds.
 */
#pragma once

#include "tsr-route.h"

/* The progress of a ball in the middle of its tile. It enters at 0 and leaves at 1. */
#define TSR_BALL_MIDDLE 0.5

typedef struct {
    TsrRoute *route;
    guint index;
    double progress;
    gboolean past_middle; /* as the route was traced */
} TsrBall;

/* Puts the ball where it begins. `seed` decides the exits of random pieces. */
void tsr_ball_restart(TsrBall *ball, const TsrBoard *board, guint32 seed);

/* Takes the ball off the board. */
void tsr_ball_remove(TsrBall *ball);
void tsr_ball_clear(TsrBall *ball);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TsrBall, tsr_ball_clear)

gboolean tsr_ball_exists(const TsrBall *ball);
TsrVisit tsr_ball_get_visit(const TsrBall *ball);
gboolean tsr_ball_is_in(const TsrBall *ball, TsrCell cell);
gboolean tsr_ball_has_won(const TsrBall *ball);
gboolean tsr_ball_is_stuck(const TsrBall *ball);

/* Call this after any change to the board, which must leave the ball's own tile alone. */
void tsr_ball_retrace(TsrBall *ball, const TsrBoard *board);
void tsr_ball_reverse(TsrBall *ball, const TsrBoard *board);

/* Puts the ball at that side of `cell`, going in. If it cannot enter, only returns FALSE. */
gboolean tsr_ball_enter(TsrBall *ball, const TsrBoard *board, TsrCell cell, TsrSide side,
                        guint32 seed);

/* Rolls `distance` tile widths along the track. Returns FALSE if it won or stuck on the way. */
gboolean tsr_ball_roll(TsrBall *ball, const TsrBoard *board, double distance);

/* There is a step for the middle of each tile, and one more at the far edge if it is no Goal. */
guint tsr_ball_count_steps(const TsrBall *ball);
guint tsr_ball_get_step(const TsrBall *ball);

/* A fraction puts the ball between two steps. */
void tsr_ball_set_step(TsrBall *ball, double step);
