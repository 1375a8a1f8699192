/*
 * A place for one piece of work at a time on another thread, and then for what came of it.
 *
 * Emits "job-started" with the job and its label, if it has one, and "finished".
 */
#pragma once

#include "tsr-run.h"

#define TSR_TYPE_TASK (tsr_task_get_type())
G_DECLARE_FINAL_TYPE(TsrTask, tsr_task, TSR, TASK, GObject)

TsrTask *tsr_task_new(void);

/* Replaces the last work, and takes over `input`. With a `label`, the user sees it and can cancel.
 */
void tsr_task_start(TsrTask *self, const TsrWork *work, gpointer input, const char *label);

/* The same for an algorithm, on a copy of the document. The result is a TsrRun. */
void tsr_task_start_run(TsrTask *self, const TsrAlgorithm *algorithm, TsrDocument *document,
                        TsrRunOptions options, const char *label);

/* Cancels the work, and forgets its result or error. */
void tsr_task_clear(TsrTask *self);

/* A disabled task is never ready. Disabling cancels work that has no label; labelled work goes on.
 */
void tsr_task_set_enabled(TsrTask *self, gboolean enabled);

/* Whether it is enabled, and has been given no work since it was last cleared. */
gboolean tsr_task_is_ready(TsrTask *self);
gboolean tsr_task_is_running(TsrTask *self);
gboolean tsr_task_has_label(TsrTask *self);

/* Once the work is over, one of these is not NULL. The task keeps both. */
gpointer tsr_task_get_result(TsrTask *self);
const GError *tsr_task_get_error(TsrTask *self);

/* Appends what the worker last had to say, unless the task has a label: the job bar then says it.
 */
void tsr_task_append_status(TsrTask *self, GString *text);

/* Declares "job-started" for a class that passes it on. */
guint tsr_job_started_signal_new(gpointer klass);
