/*
 * A short solution, for a board whose shortest is too hard to find.
 *
 * A plan's bound says little of how hard it is to carry out, so the cheapest plans compete. Each
 * gets a narrow beam search. The better of them go on to a wider one, and so on until the budget
 * stops.
 */
#pragma once

#include "tsr-board-graph.h"
#include "tsr-track-answer.h"

/* Gives the answer any solution that is shorter than its own. It stops at one that meets its bound.
 */
void tsr_tournament_run(const TsrBoardGraph *graph, TsrTrackAnswer *answer);
