/* A small board in Puzzle play, as a problem for the textbook searches. It has no estimate. */
#pragma once

#include "search/tsr-problem.h"
#include "search/tsr-tree.h"
#include "tsr-track-diagram.h"

enum { TSR_TRACK_PROBLEM_MAX_CELLS = 100 };

#define TSR_TYPE_TRACK_PROBLEM (tsr_track_problem_get_type())
G_DECLARE_FINAL_TYPE(TsrTrackProblem, tsr_track_problem, TSR, TRACK_PROBLEM, TsrProblem)

/*
 * NULL unless the board has a Start, a cell whose tile can change, and no more than that many
 * cells. Only one thread may use a problem at a time.
 */
TsrProblem *tsr_track_problem_new(const TsrBoard *board);

const TsrBoard *tsr_track_problem_get_start(TsrProblem *problem);

/* The board in that state, with nothing covered or pinned. It is valid until the next call. */
const TsrBoard *tsr_track_problem_get_board(TsrProblem *problem, const guint64 *state);

/* The board after the moves that lead to a node, with its route if that is whole. */
TsrTrackDiagram *tsr_track_problem_dup_diagram(TsrProblem *problem, const TsrTree *tree,
                                               guint node);

/* The state after one of the solver's moves. It is valid until the next call. */
const guint64 *tsr_track_problem_move(TsrProblem *problem, const guint64 *state, TsrSlotMove move);
