/* Finds every way to fill a figure with the seven tiles. */
#pragma once

#include "tsr-arrangement.h"
#include "tsr-job.h"
#include "tsr-sphinx-log.h"

typedef struct {
    TsrArrangement arrangement;
    guint entry; /* where the log has it */
} TsrSphinxSolution;

/* It never changes once made. */
typedef struct {
    TsrFigure *figure;
    GArray *solutions; /* of TsrSphinxSolution, in the order found */
    guint distinct;    /* how many there are, up to the symmetries of the figure */
    TsrSphinxLog log;
} TsrSphinxResult;

/* Fails only if `job`, which may be NULL, is cancelled. */
TsrSphinxResult *tsr_sphinx_solve(TsrFigure *figure, TsrJob *job, GError **error);
void tsr_sphinx_result_free(TsrSphinxResult *result);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrSphinxResult, tsr_sphinx_result_free)

const TsrSphinxSolution *tsr_sphinx_result_get_solution(const TsrSphinxResult *result, guint index);

/* How many solutions the search had found by log entry `entry`. */
guint tsr_sphinx_result_count_until(const TsrSphinxResult *result, guint entry);

/* A translated sentence: how many solutions there are, or why there are none. */
char *tsr_sphinx_result_dup_verdict(const TsrSphinxResult *result);
