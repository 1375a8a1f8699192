#include "tsr-ball-motion.h"

#include "track/tsr-piece-art.h"

/* Whether the ball was last seen on this same route, one step from where it now is. */
static gboolean is_one_step_away(const TsrBallMotion *self, const TsrBall *ball)
{
    guint step = tsr_ball_get_step(ball);
    TsrBall before = *ball;

    if (step + 1 != self->to && self->to + 1 != step)
        return FALSE;
    tsr_ball_set_step(&before, self->to);
    return tsr_visit_equal(tsr_ball_get_visit(&before), self->visit) &&
           before.progress == self->progress;
}

void tsr_ball_motion_show(TsrBallMotion *self, TsrSession *session, const TsrBall *ball,
                          TsrTrackFigure *figure)
{
    if (!figure->has_ball)
        return;

    /* The view follows the ball only when it moves, so that a large board can be panned. */
    if (!tsr_visit_equal(figure->visit, self->visit) || figure->progress != self->progress) {
        gboolean glides = figure->at_rest && is_one_step_away(self, ball);
        guint step = tsr_ball_get_step(ball);

        *self = (TsrBallMotion){glides ? self->to : step, step, figure->visit, figure->progress};
        tsr_viewport_reveal(&figure->base.viewport,
                            tsr_piece_art_locate(figure->visit, figure->progress, &(TsrXY){0}));
        if (glides)
            tsr_session_start_glide(session);
    }

    double left = tsr_session_get_glide(session);
    if (left > 0 && self->from != self->to) {
        TsrBall ghost = *ball;

        tsr_ball_set_step(&ghost, self->to + left * ((double)self->from - self->to));
        figure->visit = tsr_ball_get_visit(&ghost);
        figure->progress = ghost.progress;
    }
}
