/* Solve: a shortest solution of the design, or the search that finds it. */
#pragma once

#include "core/tsr-mode.h"

#define TSR_TYPE_TRACK_SOLVE (tsr_track_solve_get_type())
G_DECLARE_FINAL_TYPE(TsrTrackSolve, tsr_track_solve, TSR, TRACK_SOLVE, TsrMode)
