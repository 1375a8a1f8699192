/* One function on several threads at once. They share out the work among themselves. */
#pragma once

#include "search/tsr-budget.h"

typedef void (*TsrThreadFunc)(gpointer shared, TsrBudget *budget);

/*
 * Runs `work` on at most `n_threads` threads, this one among them, and waits for them all. Each has
 * its own copy of `budget`. Returns FALSE, with `budget` stopped, if any of those stopped.
 */
gboolean tsr_threads_run(guint n_threads, TsrThreadFunc work, gpointer shared, TsrBudget *budget);
