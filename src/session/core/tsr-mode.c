#include "tsr-mode.h"

#include "base/tsr-macros.h"

G_DEFINE_ABSTRACT_TYPE(TsrMode, tsr_mode, G_TYPE_OBJECT)

static guint changed_signal;
static guint job_started_signal;

void tsr_display_enable(TsrDisplay *display, const char *action, gboolean enabled)
{
    if (!enabled)
        g_ptr_array_add(display->disabled, (gpointer)action);
}

static void on_variant(TsrMode *self)
{
    g_signal_emit_by_name(self, "variant-chosen");
}

static void tsr_mode_finalize(GObject *object)
{
    tsr_mode_stop_tasks(TSR_MODE(object));
    g_ptr_array_unref(TSR_MODE(object)->tasks);
    tsr_properties_clear(object);
    G_OBJECT_CLASS(tsr_mode_parent_class)->finalize(object);
}

static void tsr_mode_class_init(TsrModeClass *klass)
{
    static const TsrProperty PROPERTIES[] = {
        TSR_READABLE(TsrMode, is_current, BOOLEAN),
        TSR_WRITABLE(TsrMode, variant, INT, on_variant),
        TSR_READABLE(TsrMode, variant_names, STRING),
        {NULL},
    };

    G_OBJECT_CLASS(klass)->finalize = tsr_mode_finalize;
    tsr_properties_install(klass, PROPERTIES, 0, NULL);
    changed_signal = TSR_SIGNAL_NEW("changed", klass);
    TSR_SIGNAL_NEW("variant-chosen", klass);
    job_started_signal = tsr_job_started_signal_new(klass);
}

static void tsr_mode_init(TsrMode *self)
{
    self->tasks = g_ptr_array_new_with_free_func(g_object_unref);
}

void tsr_mode_emit_changed(gpointer self)
{
    g_signal_emit(self, changed_signal, 0);
}

void tsr_mode_class_install_properties(gpointer klass, const TsrProperty *table)
{
    tsr_properties_install(klass, table, 0, G_CALLBACK(tsr_mode_emit_changed));
}

static void on_job_started(TsrMode *self, TsrJob *job, const char *label)
{
    g_signal_emit(self, job_started_signal, 0, job, label);
}

TsrTask *tsr_mode_new_task(gpointer self)
{
    TsrTask *task = tsr_task_new();

    g_ptr_array_add(TSR_MODE(self)->tasks, task);
    g_signal_connect_object(task, "job-started", G_CALLBACK(on_job_started), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(task, "finished", G_CALLBACK(tsr_mode_emit_changed), self,
                            G_CONNECT_SWAPPED);
    return task;
}

void tsr_mode_enable_tasks(TsrMode *self, gboolean enabled)
{
    for (guint i = 0; i < self->tasks->len; i++)
        tsr_task_set_enabled(self->tasks->pdata[i], enabled);
}

void tsr_mode_stop_tasks(TsrMode *self)
{
    for (guint i = 0; i < self->tasks->len; i++)
        if (tsr_task_is_running(self->tasks->pdata[i]))
            tsr_task_clear(self->tasks->pdata[i]);
}

gboolean tsr_mode_is_working(TsrMode *self)
{
    for (guint i = 0; i < self->tasks->len; i++)
        if (tsr_task_is_running(self->tasks->pdata[i]))
            return TRUE;
    return FALSE;
}
