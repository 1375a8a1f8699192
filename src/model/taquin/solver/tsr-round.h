/*
 * One round of IDA*: a depth-first search that gives up a path as soon as its length and the
 * tables' estimate of the rest come to more than a bound.
 *
 * Most of the time goes in waiting for the tables, which are larger than any cache. So the search
 * takes not one node from its stack but a few dozen, asks the memory for the entries of all their
 * children, and only then reads them. The stack stays in the order of a plain depth-first search,
 * so the solution is the same with any database and any number of threads.
 */
#pragma once

#include "tsr-pattern-db.h"

enum { TSR_ROUND_MAX_MOVES = 96 }; /* no board with tables needs more than 87 */

typedef struct {
    guint64 nodes;
    gboolean solved;
    TsrSide path[TSR_ROUND_MAX_MOVES]; /* the moves of the hole, as many as the bound */
} TsrRound;

/*
 * `board` has the database's standard goal. `bound` is above 0, at least the database's estimate,
 * and at most the length of a shortest solution. If the budget stops, the round proves nothing.
 */
TsrRound tsr_round_run(const TsrPatternDb *database, const TsrTaquin *board, int bound,
                       guint n_threads, TsrBudget *budget);
