/* The ball on the screen, which glides when it is stepped, and which the view follows. */
#pragma once

#include "core/tsr-session.h"
#include "track/tsr-ball.h"
#include "track/tsr-track-figure.h"

typedef struct {
    guint from; /* the steps between which it glides */
    guint to;
    TsrVisit visit; /* where it was last seen, or is gliding to */
    double progress;
} TsrBallMotion;

/* `figure` has the ball where it really is, and may be given it on its way there. */
void tsr_ball_motion_show(TsrBallMotion *self, TsrSession *session, const TsrBall *ball,
                          TsrTrackFigure *figure);
