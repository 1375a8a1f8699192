/* The lab's two kinds of work: one search to watch, and all of them to compare. */
#pragma once

#include "tsr-lab-run.h"

/* The input of either. The position must be solvable. A comparison ignores `method`. */
typedef struct {
    TsrTaquin board;
    TsrLabMethod method;
    guint node_limit;
} TsrLabOrder;

/* Gives a TsrLabRun, which is worth watching even if it was cancelled. */
extern const TsrWork TSR_LAB_RUNNING;

/* Gives a GArray of TsrLabScore, for every method that suits the board. */
extern const TsrWork TSR_LAB_COMPARING;
