/* Many positions at once: a thread for each, rather than all threads on one after another. */
#pragma once

#include "tsr-taquin-solver.h"

/* `boards` holds TsrTaquin, and each has the whole of `limits`. The work gives an array of answers,
 * which ends soon after one that is unfinished. */
gpointer tsr_taquin_batch_new(GArray *boards, TsrLimits limits, guint n_threads);
extern const TsrWork TSR_TAQUIN_BATCH;
