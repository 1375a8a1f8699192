/*
 * Work that may outlast a frame: a GTask on another thread, with progress and cancelling.
 *
 * The worker sees only its input, which nothing else may change meanwhile. Code that can also run
 * without a job, as it does on the command line, is simply given NULL for one.
 */
#pragma once

#include <gio/gio.h>

#define TSR_TYPE_JOB (tsr_job_get_type())
G_DECLARE_FINAL_TYPE(TsrJob, tsr_job, TSR, JOB, GObject)

/* Returns the result, or NULL with `error` set. */
typedef gpointer (*TsrJobFunc)(gpointer input, TsrJob *job, GError **error);

typedef struct {
    TsrJobFunc run;
    GDestroyNotify free_input; /* NULL if the input outlives the job */
    GDestroyNotify free_result;
    gboolean partial; /* it has a result worth keeping even when it is cancelled */
} TsrWork;

/*
 * Starts `work` and returns a new reference to its job. `done` is called exactly once, on this
 * thread, with `owner`, which is kept alive until then. The job emits "finished" just before.
 */
TsrJob *tsr_job_start(const TsrWork *work, gpointer input, gpointer owner, GAsyncReadyCallback done,
                      gpointer user_data);

/* Unless the work is partial, Cancel gives G_IO_ERROR_CANCELLED even if it was already over. */
gpointer tsr_job_finish(GAsyncResult *result, GError **error);

void tsr_job_cancel(TsrJob *self);

/* From 0 to 1. */
double tsr_job_get_progress(TsrJob *self);

/* What the worker last had to say, or NULL. */
char *tsr_job_dup_status(TsrJob *self);

/* For the worker. Returns FALSE, with `error` set, when it should stop. */
gboolean tsr_job_report(TsrJob *self, double progress, GError **error);
/* Until it is called again, what the worker reports is progress within this part of the whole. */
void tsr_job_begin_phase(TsrJob *self, double from, double to);
void tsr_job_take_status(TsrJob *self, char *status);
GCancellable *tsr_job_get_cancellable(TsrJob *self);

/* For a part of the work: a job that is cancelled with `self`, but whose progress nobody sees. */
TsrJob *tsr_job_new_quiet(TsrJob *self);
