#include "tsr-threads.h"

typedef struct {
    TsrThreadFunc work;
    gpointer shared;
    TsrMeter meter;
    GThread *thread;
} Helper;

static gpointer run_helper(gpointer data)
{
    Helper *helper = data;

    helper->work(helper->shared, &helper->meter);
    return NULL;
}

gboolean tsr_threads_run(guint n_threads, TsrThreadFunc work, gpointer shared, TsrMeter *meter)
{
    guint n_helpers = MAX(n_threads, 1) - 1;
    g_autofree Helper *helpers = g_new(Helper, n_helpers);

    /* A thread that the system refuses leaves more for the others. */
    for (guint i = 0; i < n_helpers; i++) {
        helpers[i] = (Helper){work, shared, *meter};
        helpers[i].thread = g_thread_try_new("tessera-helper", run_helper, &helpers[i], NULL);
    }
    work(shared, meter);
    for (guint i = 0; i < n_helpers; i++) {
        if (helpers[i].thread != NULL)
            g_thread_join(helpers[i].thread);
        if (meter->stop == TSR_STOP_NONE)
            meter->stop = helpers[i].meter.stop;
    }
    return meter->stop == TSR_STOP_NONE;
}
