#include "tsr-task.h"

#include "base/tsr-macros.h"

struct _TsrTask {
    GObject parent_instance;
    const TsrWork *work;
    TsrJob *job;
    gpointer result;
    GError *error;
    gboolean has_label;
    gboolean is_enabled;
};

G_DEFINE_FINAL_TYPE(TsrTask, tsr_task, G_TYPE_OBJECT)

static guint job_started_signal;
static guint finished_signal;

guint tsr_job_started_signal_new(gpointer klass)
{
    return g_signal_new("job-started", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                        NULL, G_TYPE_NONE, 2, TSR_TYPE_JOB, G_TYPE_STRING);
}

static void tsr_task_finalize(GObject *object)
{
    tsr_task_clear(TSR_TASK(object));
    G_OBJECT_CLASS(tsr_task_parent_class)->finalize(object);
}

static void tsr_task_class_init(TsrTaskClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = tsr_task_finalize;
    job_started_signal = tsr_job_started_signal_new(klass);
    finished_signal = TSR_SIGNAL_NEW("finished", klass);
}

static void tsr_task_init(TsrTask *self)
{
}

TsrTask *tsr_task_new(void)
{
    return g_object_new(TSR_TYPE_TASK, NULL);
}

static void on_done(GObject *task, GAsyncResult *result, gpointer user_data)
{
    TsrTask *self = TSR_TASK(task);
    g_autoptr(GObject) job = g_async_result_get_source_object(result);

    if (TSR_JOB(job) != self->job)
        return; /* it has been cleared since */
    self->result = tsr_job_finish(result, &self->error);
    g_signal_emit(self, finished_signal, 0);
}

void tsr_task_start(TsrTask *self, const TsrWork *work, gpointer input, const char *label)
{
    tsr_task_clear(self);
    self->work = work;
    self->has_label = label != NULL;
    self->job = tsr_job_start(work, input, self, on_done, NULL);
    if (label != NULL)
        g_signal_emit(self, job_started_signal, 0, self->job, label);
}

typedef struct {
    const TsrAlgorithm *algorithm;
    TsrDocument *document;
    TsrRunOptions options; /* with its own copy of the input */
} Order;

static void order_free(gpointer data)
{
    g_object_unref(((Order *)data)->document);
    g_free((char *)((Order *)data)->options.input);
    g_free(data);
}

static gpointer run_in_thread(gpointer input, TsrJob *job, GError **error)
{
    const Order *order = input;

    return order->algorithm->run(order->algorithm, order->document, order->options, job, error);
}

/* A search that is cancelled may still have a run to show, and a bound that it has proved. */
void tsr_task_start_run(TsrTask *self, const TsrAlgorithm *algorithm, TsrDocument *document,
                        TsrRunOptions options, const char *label)
{
    static const TsrWork RUN = {run_in_thread, order_free, g_object_unref, .partial = TRUE};
    Order order = {algorithm, tsr_document_copy(document), options};

    order.options.input = g_strdup(options.input);
    tsr_task_start(self, &RUN, g_memdup2(&order, sizeof order), label);
}

void tsr_task_clear(TsrTask *self)
{
    if (self->job != NULL)
        tsr_job_cancel(self->job);
    if (self->result != NULL)
        self->work->free_result(g_steal_pointer(&self->result));
    g_clear_object(&self->job);
    g_clear_error(&self->error);
    self->has_label = FALSE;
}

void tsr_task_set_enabled(TsrTask *self, gboolean enabled)
{
    self->is_enabled = enabled;
    if (!enabled && !self->has_label && tsr_task_is_running(self))
        tsr_task_clear(self);
}

gboolean tsr_task_is_ready(TsrTask *self)
{
    return self->is_enabled && self->job == NULL;
}

gboolean tsr_task_is_running(TsrTask *self)
{
    return self->job != NULL && self->result == NULL && self->error == NULL;
}

gboolean tsr_task_has_label(TsrTask *self)
{
    return self->has_label;
}

gpointer tsr_task_get_result(TsrTask *self)
{
    return self->result;
}

const GError *tsr_task_get_error(TsrTask *self)
{
    return self->error;
}

void tsr_task_append_status(TsrTask *self, GString *text)
{
    g_autofree char *status =
        self->job != NULL && !self->has_label ? tsr_job_dup_status(self->job) : NULL;

    g_string_append(text, status != NULL ? status : "");
}
