/* Long work, with its progress on a terminal. */
#include "tsr-cli.h"

#include <unistd.h>

#define CLEAR_LINE "\r\033[K"

enum { POLL_MILLISECONDS = 250 };

static gboolean show_status(gpointer job)
{
    g_autofree char *status = tsr_job_dup_status(job);

    if (status != NULL)
        g_printerr(CLEAR_LINE "%s", status);
    return G_SOURCE_CONTINUE;
}

static void keep_result(GObject *source, GAsyncResult *result, gpointer kept)
{
    *(GAsyncResult **)kept = g_object_ref(result);
}

gpointer tsr_cli_work(const TsrWork *work, gpointer input, GError **error)
{
    if (!isatty(STDERR_FILENO)) {
        gpointer result = work->run(input, NULL, error);
        work->free_input(input);
        return result;
    }

    g_autoptr(GObject) owner = g_object_new(G_TYPE_OBJECT, NULL);
    g_autoptr(GAsyncResult) result = NULL;
    g_autoptr(TsrJob) job = tsr_job_start(work, input, owner, keep_result, &result);
    guint poller = g_timeout_add(POLL_MILLISECONDS, show_status, job);

    while (result == NULL)
        g_main_context_iteration(NULL, TRUE);
    g_source_remove(poller);
    g_printerr(CLEAR_LINE);
    return tsr_job_finish(result, error);
}
