/* Finds every way to fill a silhouette with the seven tiles, and keeps a log to be watched. */
#pragma once

#include "run/tsr-job.h"
#include "tsr-arrangement.h"
#include "tsr-sphinx-log.h"

typedef enum {
    TSR_CORNER_TIGHTEST, /* the one where the fewest tiles fit */
    TSR_CORNER_LOWEST,   /* and of those, the leftmost */
    TSR_N_CORNER_RULES,
} TsrCornerRule;

/* It never changes once made. */
typedef struct {
    TsrSilhouette *silhouette;
    TsrCornerRule rule;
    GArray *solutions; /* of TsrArrangement, in the order found */
    GArray *entries;   /* of guint: where the log has each of those */
    GArray *distinct;  /* of guint: the solutions that no symmetry makes from an earlier one */
    TsrSphinxLog log;
} TsrSphinxResult;

/* Fails only if `job`, which may be NULL, is cancelled. */
TsrSphinxResult *tsr_sphinx_solve(TsrSilhouette *silhouette, TsrCornerRule rule, TsrJob *job,
                                  GError **error);
TsrSphinxResult *tsr_sphinx_result_ref(TsrSphinxResult *result);
void tsr_sphinx_result_unref(TsrSphinxResult *result);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrSphinxResult, tsr_sphinx_result_unref)

const TsrArrangement *tsr_sphinx_result_get_solution(const TsrSphinxResult *result, guint index);
guint tsr_sphinx_result_get_entry(const TsrSphinxResult *result, guint index);

/* The length of the list of all or of distinct solutions, and the solution at `place` in it. */
guint tsr_sphinx_result_count_listed(const TsrSphinxResult *result, gboolean only_distinct);
guint tsr_sphinx_result_get_listed(const TsrSphinxResult *result, gboolean only_distinct,
                                   guint place);

/* The nodes of the search tree, but for its root. */
guint tsr_sphinx_result_count_laid(const TsrSphinxResult *result);

/* How many solutions the search had found by log entry `entry`. */
guint tsr_sphinx_result_count_until(const TsrSphinxResult *result, guint entry);

/* A translated sentence: how many solutions there are, or why there are none. */
char *tsr_sphinx_result_dup_verdict(const TsrSphinxResult *result);
