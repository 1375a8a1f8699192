/* What the tests of the Ball Track tab share. */
#pragma once

#include "harness.h"
#include "still-clock.h"

#include "track/tsr-track-figure.h"
#include "track/tsr-track-session.h"

#define WON "You won!"

/* The middle of a cell. Columns and rows count from 1. */
static inline TsrXY cell(int column, int row)
{
    return (TsrXY){column - 0.5, row - 0.5};
}

static inline TsrTrackFigure *figure_of(Harness *h)
{
    return harness_figure(h, FALSE);
}

static inline void drag_by_way_of(Harness *h, TsrXY from, TsrXY by, TsrXY to)
{
    harness_hold(h, from);
    harness_move(h, by);
    harness_move(h, to);
    harness_let_go(h);
}

/* It is carried over the first cell on its way. */
static inline void drag_from_palette(Harness *h, TsrPieceKind kind, TsrXY to)
{
    TsrTrackSession *session = TSR_TRACK_SESSION(harness_session(h));

    tsr_track_session_carry(session, kind, &(TsrXY){0.5, 0.5}, FALSE);
    g_assert_cmpint(figure_of(h)->ghost, ==, kind);
    tsr_track_session_carry(session, kind, &to, TRUE);
    harness_settle(h);
}

/* Sets the ball rolling, for long enough to reach the end of any short route. */
static inline void roll(Harness *h)
{
    harness_type(h, "g");
    harness_animate(h, 10);
}
