/* The taquin as a problem for the textbook searches, with one of its estimates. */
#pragma once

#include "search/tsr-problem.h"
#include "taquin/tsr-taquin.h"
#include "tsr-lab-method.h"

#define TSR_TYPE_TAQUIN_PROBLEM (tsr_taquin_problem_get_type())
G_DECLARE_FINAL_TYPE(TsrTaquinProblem, tsr_taquin_problem, TSR, TAQUIN_PROBLEM, TsrProblem)

/* A board that has no pattern tables gets the next best estimate. Any thread may use a problem. */
TsrProblem *tsr_taquin_problem_new(const TsrTaquin *start, TsrLabHeuristic heuristic);

TsrLabHeuristic tsr_lab_heuristic_adapt(TsrLabHeuristic heuristic, const TsrTaquin *board);
TsrTaquin tsr_taquin_problem_get_board(TsrProblem *problem, const guint64 *state);

/* An estimate, tile by tile. */
typedef struct {
    guint8 costs[TSR_TAQUIN_MAX_SLOTS]; /* for each slot: its tile's distance, or 1 if misplaced */
    guint8 detours[TSR_TAQUIN_MAX_SLOTS]; /* what a linear conflict adds to that */
    guint from_tables;                    /* what pattern tables add to the whole */
    guint sum;
} TsrEstimateParts;

TsrEstimateParts tsr_taquin_problem_split_estimate(TsrProblem *problem, const guint64 *state);
