/* Runs a BASIC or 4004 program on every slope, to find the first line that it gets wrong. */
#pragma once

#include "search/tsr-budget.h"
#include "tsr-slopes.h"
#include "tsr-trial.h"

typedef struct {
    guint n_right; /* slopes, from the first. It is TSR_N_SLOPES if all are right */
    gboolean has_wrong;
    TsrSegment wrong;
    TsrHabits habits; /* over all lines */
    guint64 steps;
} TsrSlopeCheck;

/* The program must have no problems. If the budget stops, the check is left unfinished. */
TsrSlopeCheck tsr_slope_check_run(const TsrProgram *program, gboolean all_octants, guint n_threads,
                                  TsrBudget *budget);
