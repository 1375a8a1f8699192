#include "tsr-job.h"

#include "base/tsr-macros.h"

/* Progress crosses threads as an atomic integer. */
enum { PROGRESS_UNITS = 10000 };

struct _TsrJob {
    GObject parent_instance;
    const TsrWork *work;
    gpointer input;
    GObject *owner;
    GAsyncReadyCallback done;
    GCancellable *cancellable;
    int progress;
    double phase_from;
    double phase_to;
    GMutex status_lock;
    char *status;
};

G_DEFINE_FINAL_TYPE(TsrJob, tsr_job, G_TYPE_OBJECT)

static guint finished_signal;

static void tsr_job_finalize(GObject *object)
{
    TsrJob *self = TSR_JOB(object);

    g_object_unref(self->cancellable);
    g_mutex_clear(&self->status_lock);
    g_free(self->status);
    G_OBJECT_CLASS(tsr_job_parent_class)->finalize(object);
}

static void tsr_job_class_init(TsrJobClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = tsr_job_finalize;
    finished_signal = TSR_SIGNAL_NEW("finished", klass);
}

static void tsr_job_init(TsrJob *self)
{
    self->cancellable = g_cancellable_new();
    self->phase_to = 1;
    g_mutex_init(&self->status_lock);
}

static void run_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    TsrJob *self = source;
    GError *error = NULL;
    gpointer result = self->work->run(self->input, self, &error);

    if (result != NULL)
        g_task_return_pointer(task, result, self->work->free_result);
    else
        g_task_return_error(task, error);
}

/* The owner and the input are let go here, as the task itself may be freed on the other thread. */
static void on_task_done(GObject *source, GAsyncResult *result, gpointer user_data)
{
    TsrJob *self = TSR_JOB(source);
    g_autoptr(GObject) owner = g_steal_pointer(&self->owner);

    g_signal_emit(self, finished_signal, 0);
    self->done(owner, result, user_data);
    if (self->work->free_input != NULL)
        g_clear_pointer(&self->input, self->work->free_input);
}

TsrJob *tsr_job_start(const TsrWork *work, gpointer input, gpointer owner, GAsyncReadyCallback done,
                      gpointer user_data)
{
    TsrJob *self = g_object_new(TSR_TYPE_JOB, NULL);
    self->work = work;
    self->input = input;
    self->owner = g_object_ref(G_OBJECT(owner));
    self->done = done;

    g_autoptr(GTask) task = g_task_new(self, self->cancellable, on_task_done, user_data);
    g_task_set_check_cancellable(task, !work->partial);
    g_task_run_in_thread(task, run_in_thread);
    return self;
}

gpointer tsr_job_finish(GAsyncResult *result, GError **error)
{
    return g_task_propagate_pointer(G_TASK(result), error);
}

void tsr_job_cancel(TsrJob *self)
{
    g_cancellable_cancel(self->cancellable);
}

double tsr_job_get_progress(TsrJob *self)
{
    return g_atomic_int_get(&self->progress) / (double)PROGRESS_UNITS;
}

char *tsr_job_dup_status(TsrJob *self)
{
    g_mutex_lock(&self->status_lock);
    char *status = g_strdup(self->status);
    g_mutex_unlock(&self->status_lock);
    return status;
}

void tsr_job_take_status(TsrJob *self, char *status)
{
    g_mutex_lock(&self->status_lock);
    TSR_SWAP(char *, self->status, status);
    g_mutex_unlock(&self->status_lock);
    g_free(status);
}

gboolean tsr_job_report(TsrJob *self, double progress, GError **error)
{
    if (self == NULL)
        return TRUE;
    progress = self->phase_from + progress * (self->phase_to - self->phase_from);
    g_atomic_int_set(&self->progress, (int)(progress * PROGRESS_UNITS));
    return !g_cancellable_set_error_if_cancelled(self->cancellable, error);
}

void tsr_job_begin_phase(TsrJob *self, double from, double to)
{
    if (self == NULL)
        return;
    self->phase_from = from;
    self->phase_to = to;
}

GCancellable *tsr_job_get_cancellable(TsrJob *self)
{
    return self != NULL ? self->cancellable : NULL;
}

TsrJob *tsr_job_new_quiet(TsrJob *self)
{
    TsrJob *quiet = g_object_new(TSR_TYPE_JOB, NULL);

    if (self != NULL)
        g_set_object(&quiet->cancellable, self->cancellable);
    return quiet;
}
