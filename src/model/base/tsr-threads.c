#include "tsr-threads.h"

typedef struct {
    TsrThreadFunc work;
    gpointer shared;
    TsrBudget budget;
    GThread *thread;
} Helper;

static gpointer run_helper(gpointer data)
{
    Helper *helper = data;

    helper->work(helper->shared, &helper->budget);
    return NULL;
}

gboolean tsr_threads_run(guint n_threads, TsrThreadFunc work, gpointer shared, TsrBudget *budget)
{
    guint n_helpers = MAX(n_threads, 1) - 1;
    g_autofree Helper *helpers = g_new(Helper, n_helpers);

    /* If a thread cannot be started, the others do its share of the work. */
    for (guint i = 0; i < n_helpers; i++) {
        helpers[i] = (Helper){work, shared, *budget};
        helpers[i].thread = g_thread_try_new("tessera-helper", run_helper, &helpers[i], NULL);
    }
    work(shared, budget);
    for (guint i = 0; i < n_helpers; i++) {
        if (helpers[i].thread != NULL)
            g_thread_join(helpers[i].thread);
        if (budget->stop == TSR_STOP_NONE)
            budget->stop = helpers[i].budget.stop;
    }
    return budget->stop == TSR_STOP_NONE;
}
