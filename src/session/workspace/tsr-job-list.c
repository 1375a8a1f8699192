#include "tsr-job-list.h"

#include "core/tsr-properties.h"

enum { POLL_MILLISECONDS = 100, POLLS_BEFORE_SHOWING = 3 };

struct _TsrJobList {
    GObject parent_instance;
    GPtrArray *jobs; /* each has its label as data */
    guint poller;
    guint n_polls;

    /* Properties */
    char *label;
    double progress;
    gboolean is_shown;
};

G_DEFINE_FINAL_TYPE(TsrJobList, tsr_job_list, G_TYPE_OBJECT)

static gboolean on_poll(gpointer data)
{
    TsrJobList *self = data;
    gpointer job = self->jobs->pdata[self->jobs->len - 1];
    g_autofree char *status = tsr_job_dup_status(job);

    tsr_take_string(self, &self->label,
                    g_strjoin(" ", g_object_get_data(job, "label"), status, NULL));
    tsr_store_double(self, &self->progress, tsr_job_get_progress(job));
    tsr_store_int(self, &self->is_shown, ++self->n_polls >= POLLS_BEFORE_SHOWING);
    return G_SOURCE_CONTINUE;
}

static void on_finished(TsrJobList *self, TsrJob *job)
{
    g_ptr_array_remove(self->jobs, job);
    if (self->jobs->len > 0)
        return;
    g_clear_handle_id(&self->poller, g_source_remove);
    self->n_polls = 0;
    tsr_store_int(self, &self->is_shown, FALSE);
}

void tsr_job_list_add(TsrJobList *self, TsrJob *job, const char *label)
{
    g_object_set_data_full(G_OBJECT(job), "label", g_strdup(label), g_free);
    g_ptr_array_add(self->jobs, g_object_ref(job));
    g_signal_connect_object(job, "finished", G_CALLBACK(on_finished), self, G_CONNECT_SWAPPED);
    if (self->poller == 0)
        self->poller = g_timeout_add(POLL_MILLISECONDS, on_poll, self);
}

gboolean tsr_job_list_cancel_newest(TsrJobList *self)
{
    if (!self->is_shown)
        return FALSE;
    tsr_job_cancel(self->jobs->pdata[self->jobs->len - 1]);
    return TRUE;
}

void tsr_job_list_cancel_all(TsrJobList *self)
{
    for (guint i = 0; i < self->jobs->len; i++)
        tsr_job_cancel(self->jobs->pdata[i]);
}

static void tsr_job_list_finalize(GObject *object)
{
    g_clear_handle_id(&TSR_JOB_LIST(object)->poller, g_source_remove);
    g_ptr_array_unref(TSR_JOB_LIST(object)->jobs);
    tsr_properties_clear(object);
    G_OBJECT_CLASS(tsr_job_list_parent_class)->finalize(object);
}

static void tsr_job_list_class_init(TsrJobListClass *klass)
{
    static const TsrProperty PROPERTIES[] = {
        TSR_READABLE(TsrJobList, label, STRING),
        TSR_READABLE(TsrJobList, progress, DOUBLE),
        TSR_READABLE(TsrJobList, is_shown, BOOLEAN),
        {NULL},
    };

    G_OBJECT_CLASS(klass)->finalize = tsr_job_list_finalize;
    tsr_properties_install(klass, PROPERTIES, 0, NULL);
}

static void tsr_job_list_init(TsrJobList *self)
{
    self->jobs = g_ptr_array_new_with_free_func(g_object_unref);
}
