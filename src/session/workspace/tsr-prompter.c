#include "tsr-prompter.h"

typedef struct {
    TsrJobList *jobs;
    gboolean is_closed;
} TsrPrompterPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(TsrPrompter, tsr_prompter, G_TYPE_OBJECT)

#define PRIVATE(self) ((TsrPrompterPrivate *)tsr_prompter_get_instance_private(self))

TsrJobList *tsr_prompter_get_jobs(TsrPrompter *self)
{
    return PRIVATE(self)->jobs;
}

void tsr_prompter_close(TsrPrompter *self)
{
    PRIVATE(self)->is_closed = TRUE;
    tsr_job_list_cancel_all(PRIVATE(self)->jobs);
}

gboolean tsr_prompter_is_closed(TsrPrompter *self)
{
    return PRIVATE(self)->is_closed;
}

void tsr_prompter_toast(TsrPrompter *self, const char *text)
{
    if (!PRIVATE(self)->is_closed)
        TSR_PROMPTER_GET_CLASS(self)->toast(self, text);
}

void tsr_prompter_alert(TsrPrompter *self, const char *heading, const char *message)
{
    if (!PRIVATE(self)->is_closed)
        TSR_PROMPTER_GET_CLASS(self)->alert(self, heading, message);
}

void tsr_prompter_ask_async(TsrPrompter *self, TsrQuery query, GAsyncReadyCallback done,
                            gpointer user_data)
{
    g_autoptr(GTask) task = g_task_new(self, NULL, done, user_data);

    if (PRIVATE(self)->is_closed)
        g_task_return_int(task, TSR_ANSWER_CANCEL);
    else
        TSR_PROMPTER_GET_CLASS(self)->ask(self, query, g_steal_pointer(&task));
}

TsrAnswer tsr_prompter_ask_finish(GAsyncResult *result)
{
    return (TsrAnswer)g_task_propagate_int(G_TASK(result), NULL);
}

void tsr_prompter_start_job(TsrPrompter *self, const char *label, const TsrWork *work,
                            gpointer input, GAsyncReadyCallback done, gpointer user_data)
{
    g_autoptr(TsrJob) job = tsr_job_start(work, input, self, done, user_data);

    tsr_job_list_add(PRIVATE(self)->jobs, job, label);
}

void tsr_operation_return(GTask *task, gboolean is_done)
{
    g_task_return_boolean(task, is_done);
    g_object_unref(task);
}

gboolean tsr_operation_finish(GAsyncResult *result)
{
    return g_task_propagate_boolean(G_TASK(result), NULL);
}

void tsr_operation_hold_application(GTask *task)
{
    GApplication *application = g_application_get_default();

    if (application == NULL)
        return;
    g_application_hold(application);
    g_object_set_data_full(G_OBJECT(task), "hold", application,
                           (GDestroyNotify)g_application_release);
}

static void tsr_prompter_finalize(GObject *object)
{
    g_object_unref(PRIVATE(TSR_PROMPTER(object))->jobs);
    G_OBJECT_CLASS(tsr_prompter_parent_class)->finalize(object);
}

static void tsr_prompter_class_init(TsrPrompterClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = tsr_prompter_finalize;
}

static void tsr_prompter_init(TsrPrompter *self)
{
    PRIVATE(self)->jobs = g_object_new(TSR_TYPE_JOB_LIST, NULL);
}
