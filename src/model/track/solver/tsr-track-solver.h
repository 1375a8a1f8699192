/* The fewest moves that lay a whole route, under the board's own rules. */
#pragma once

#include "tsr-track-answer.h"

/*
 * Fixed amounts of work, so that the answer is the same on any machine. The larger is for what is
 * stored and solved again later: a lesson's scene, or a task.
 */
#define TSR_TRACK_LIMITS_QUICK ((TsrLimits){60, 512, .megawork = 100})
#define TSR_TRACK_LIMITS_STORED ((TsrLimits){60, 1024, .megawork = 600})

/*
 * There is always an answer, if only an unfinished one with a bound. At a limit, it is the best
 * solution found. `job` may be NULL. With `logged`, the answer has a log for TsrLogStepper.
 */
TsrTrackAnswer *tsr_track_solve(const TsrBoard *board, TsrLimits limits, gboolean logged,
                                TsrJob *job);

/* The same as work for a job. If the board lies on the way of `earlier`, which may be NULL, the
 * answer is the rest of that. */
extern const TsrWork TSR_TRACK_SOLVING;
gpointer tsr_track_request_new(const TsrBoard *board, TsrLimits limits, gboolean logged,
                               TsrTrackAnswer *earlier);
