/* Many positions at once: a thread for each, rather than all threads on one after another. */
#pragma once

#include "tsr-taquin-solver.h"

/* Makes the input of TSR_TAQUIN_BATCH from an array of TsrTaquin; `limits` apply to each one. */
gpointer tsr_taquin_batch_new(GArray *boards, TsrLimits limits, guint n_threads);
/* Gives a GPtrArray of answers, which ends soon after one that is unfinished. */
extern const TsrWork TSR_TAQUIN_BATCH;
