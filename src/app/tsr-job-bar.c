#include "tsr-job-bar.h"

#include "tsr-resources.h"

enum { POLL_MILLISECONDS = 100, POLLS_BEFORE_SHOWING = 3 };

typedef struct {
    TsrJob *job;
    char *label;
} Watched;

struct _TsrJobBar {
    AdwBin parent_instance;
    GtkLabel *label;
    GtkProgressBar *progress;
    GArray *jobs; /* of Watched; the last is the one shown */
    guint poller;
    guint polls;
};

G_DEFINE_FINAL_TYPE(TsrJobBar, tsr_job_bar, ADW_TYPE_BIN)

static Watched *watched_at(TsrJobBar *self, guint index)
{
    return &g_array_index(self->jobs, Watched, index);
}

static void watched_clear(gpointer data)
{
    g_object_unref(((Watched *)data)->job);
    g_free(((Watched *)data)->label);
}

static gboolean on_poll(gpointer data)
{
    TsrJobBar *self = data;
    const Watched *shown = watched_at(self, self->jobs->len - 1);
    g_autofree char *status = tsr_job_dup_status(shown->job);
    g_autofree char *text = g_strjoin(" ", shown->label, status, NULL);

    gtk_label_set_label(self->label, text);
    gtk_progress_bar_set_fraction(self->progress, tsr_job_get_progress(shown->job));
    gtk_widget_set_visible(GTK_WIDGET(self), ++self->polls >= POLLS_BEFORE_SHOWING);
    return G_SOURCE_CONTINUE;
}

static void on_job_finished(TsrJobBar *self, TsrJob *job)
{
    for (guint i = self->jobs->len; i-- > 0;)
        if (watched_at(self, i)->job == job)
            g_array_remove_index(self->jobs, i);
    if (self->jobs->len > 0)
        return;
    g_clear_handle_id(&self->poller, g_source_remove);
    gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}

static void on_cancel_clicked(TsrJobBar *self)
{
    if (self->jobs->len > 0)
        tsr_job_cancel(watched_at(self, self->jobs->len - 1)->job);
}

void tsr_job_bar_watch(TsrJobBar *self, TsrJob *job, const char *label)
{
    Watched watched = {g_object_ref(job), g_strdup(label)};

    g_array_append_val(self->jobs, watched);
    g_signal_connect_object(job, "finished", G_CALLBACK(on_job_finished), self, G_CONNECT_SWAPPED);
    if (self->poller == 0) {
        self->polls = 0;
        self->poller = g_timeout_add(POLL_MILLISECONDS, on_poll, self);
    }
}

void tsr_job_bar_cancel_all(TsrJobBar *self)
{
    for (guint i = 0; i < self->jobs->len; i++)
        tsr_job_cancel(watched_at(self, i)->job);
}

static void tsr_job_bar_finalize(GObject *object)
{
    TsrJobBar *self = TSR_JOB_BAR(object);

    g_clear_handle_id(&self->poller, g_source_remove);
    g_array_unref(self->jobs);
    G_OBJECT_CLASS(tsr_job_bar_parent_class)->finalize(object);
}

static void tsr_job_bar_class_init(TsrJobBarClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = tsr_job_bar_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, TSR_RESOURCES "job-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, TsrJobBar, label);
    gtk_widget_class_bind_template_child(widget_class, TsrJobBar, progress);
    gtk_widget_class_bind_template_callback(widget_class, on_cancel_clicked);
}

static void tsr_job_bar_init(TsrJobBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->jobs = g_array_new(FALSE, FALSE, sizeof(Watched));
    g_array_set_clear_func(self->jobs, watched_clear);
}
