/* The fewest moves that lay a whole route, under the board's own rules. */
#pragma once

#include "tsr-track-answer.h"

/*
 * There is always an answer, if only an unfinished one with a bound. `job` may be NULL. With
 * `logged`, the answer has a log for TsrLogStepper.
 */
TsrTrackAnswer *tsr_track_solve(const TsrBoard *board, TsrLimits limits, gboolean logged,
                                TsrJob *job);

/* The same as work for a job, whose input is made by tsr_track_request_new(). */
extern const TsrWork TSR_TRACK_SOLVING;
gpointer tsr_track_request_new(const TsrBoard *board, TsrLimits limits, gboolean logged);
