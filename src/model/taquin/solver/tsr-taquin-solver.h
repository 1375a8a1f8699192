/*
 * Shortest solutions, by IDA*: rounds of depth-first search with a rising bound.
 *
 * The first bound is the tables' estimate. A round that fails proves that no solution is that
 * short, and the next allows two moves more, since all solutions of a position are even or all odd.
 */
#pragma once

#include "tsr-pattern-db-store.h"
#include "tsr-taquin-answer.h"

/* The resources that a search may use. */
typedef struct {
    TsrPatternDbStore *store;
    TsrBudget budget;
    guint n_threads;
    gboolean reports_bound; /* as the status of the budget's job */
} TsrTaquinSolver;

/*
 * There is always an answer, if only an unfinished one with a bound. An impossible position is
 * never searched, and a board that is too large for tables goes to tsr_large_solve().
 */
TsrTaquinAnswer *tsr_taquin_solve(TsrTaquinSolver *solver, const TsrTaquin *board);

/* A position to work on, as a job's input. Each kind of work says which further fields it reads. */
typedef struct {
    TsrPatternDbStore *store;
    TsrTaquin board;
    TsrLimits limits;
    guint n_threads;
    guint32 seed;
    guint depth;
} TsrTaquinRequest;

/* The copy holds a reference to the store. */
gpointer tsr_taquin_request_copy(const TsrTaquinRequest *request);
void tsr_taquin_request_free(gpointer request);
/* Returns a solver for the request, whose time limit starts now. */
TsrTaquinSolver tsr_taquin_request_begin(const TsrTaquinRequest *request, TsrJob *job);

/* Gives a TsrTaquinAnswer. */
extern const TsrWork TSR_TAQUIN_SOLVING;
