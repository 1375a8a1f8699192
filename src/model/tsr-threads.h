/* One function on several threads at once. They share out the work among themselves. */
#pragma once

#include "tsr-meter.h"

typedef void (*TsrThreadFunc)(gpointer shared, TsrMeter *meter);

/*
 * Runs `work` on at most `n_threads` threads, this one among them, and waits for them all. Each has
 * its own copy of `meter`. Returns FALSE, with `meter` stopped, if any of those stopped.
 */
gboolean tsr_threads_run(guint n_threads, TsrThreadFunc work, gpointer shared, TsrMeter *meter);
