/*
 * Shortest solutions, by IDA*: rounds of depth-first search with a rising bound.
 *
 * The first bound is the tables' estimate. A round that fails proves that no solution is that
 * short, and the next allows two moves more, since all solutions of a position are even or all odd.
 */
#pragma once

#include "tsr-taquin-answer.h"
#include "tsr-tier-store.h"

/* The means that a search may use. */
typedef struct {
    TsrTierStore *store;
    TsrMeter meter;
    guint n_threads;
    gboolean reports_bound; /* as the status of the meter's job */
} TsrTaquinSolver;

/*
 * There is always an answer, if only an unfinished one with a bound. An impossible position is
 * never searched, and a board that is too large for tables is solved by rows.
 */
TsrTaquinAnswer *tsr_taquin_solve(TsrTaquinSolver *solver, const TsrTaquin *board);

/* A position to work on, as a job's input. Each kind of work says which further fields it reads. */
typedef struct {
    TsrTierStore *store;
    TsrTaquin board;
    TsrLimits limits;
    guint n_threads;
    guint32 seed;
    guint depth;
} TsrTaquinQuestion;

/* The copy holds a reference to the store. */
gpointer tsr_taquin_question_copy(const TsrTaquinQuestion *question);
void tsr_taquin_question_free(gpointer question);
TsrTaquinSolver tsr_taquin_question_begin(const TsrTaquinQuestion *question, TsrJob *job);

/* Gives a TsrTaquinAnswer. */
extern const TsrWork TSR_TAQUIN_SOLVING;
