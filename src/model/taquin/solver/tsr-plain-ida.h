/* IDA* on Manhattan distance and linear conflicts. It needs no tables, so it takes any board. */
#pragma once

#include "search/tsr-budget.h"
#include "tsr-taquin-answer.h"

/*
 * Raises the bound of an answer that has a solution, until that is proved shortest, or a shorter
 * one is found, or it has made `n_nodes` nodes.
 */
void tsr_plain_ida_prove(TsrTaquinAnswer *answer, guint64 n_nodes, TsrBudget *budget);
