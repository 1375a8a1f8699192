/*
 * A pupil traces the ball, by saying where it comes out of each elbow and crossover.
 *
 * The ball goes where they send it. If that leads nowhere, it is put back on its own route, so that
 * every pupil has the same number of steps.
 */
#pragma once

#include "assignment/tsr-drill.h"
#include "tsr-route.h"

#define TSR_TYPE_BALL_DRILL (tsr_ball_drill_get_type())
G_DECLARE_FINAL_TYPE(TsrBallDrill, tsr_ball_drill, TSR, BALL_DRILL, TsrDrill)

/* An entry's value is a TsrSide, or this. */
enum { TSR_BALL_IS_STUCK = TSR_N_SIDES };

TsrDrill *tsr_ball_drill_new(const TsrBoard *board);

/* The ball is at the end of this. */
TsrVisit tsr_ball_drill_get_visit(TsrBallDrill *self);
