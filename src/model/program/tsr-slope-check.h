/*
 * Runs a program on every slope of the task: each dx and dy with 0 <= dy <= dx that fits the field.
 *
 * The starting points are always the same, and half of the lines touch an edge. They are
 * taken by dx and then dy, so the first that fails is a smallest one.
 */
#pragma once

#include "line/tsr-judge.h"
#include "search/tsr-budget.h"
#include "tsr-machine.h"

enum { TSR_N_SLOPES = 30816, TSR_N_SAMPLES = 300 };

typedef enum { TSR_CHECK_RIGHT, TSR_CHECK_WRONG, TSR_CHECK_UNFINISHED } TsrCheckOutcome;

typedef struct {
    TsrCheckOutcome outcome;
    TsrJudgement judgement; /* of the line that it gets wrong */
    TsrHabits habits;       /* over all lines */
    guint64 steps;
    char *report; /* translated sentences */
} TsrSlopeCheck;

/* Returns the line that is tried for slope number `index`, which is below TSR_N_SLOPES. */
TsrSegment tsr_slope_get_segment(guint index);

/* Where all would take too long: each slope up to dx = 8 from six starts, and then a spread. */
TsrSegment tsr_slope_get_sample(guint index);

/* The program must have no problems. */
TsrSlopeCheck *tsr_slope_check_run(const TsrProgram *program, guint n_threads, TsrBudget *budget);
void tsr_slope_check_free(TsrSlopeCheck *check);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrSlopeCheck, tsr_slope_check_free)

/* tsr_slope_check_run() as work for a job. Its input is a reference to the program. */
extern const TsrWork TSR_SLOPE_CHECKING;
