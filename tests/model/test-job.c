#include "testing.h"

#include "run/tsr-job.h"

static gpointer shout(gpointer input, TsrJob *job, GError **error)
{
    return tsr_job_report(job, 0.5, error) ? g_ascii_strup(input, -1) : NULL;
}

static gpointer spin(gpointer input, TsrJob *job, GError **error)
{
    while (tsr_job_report(job, 0, error))
        g_thread_yield();
    return NULL;
}

static void test_result_and_progress(void)
{
    static const TsrWork WORK = {shout, g_free, g_free};
    GObject *owner = g_object_new(G_TYPE_OBJECT, NULL);
    g_autoptr(GAsyncResult) result = NULL;
    g_autoptr(TsrJob) job = tsr_job_start(&WORK, g_strdup("go"), owner, test_keep_result, &result);
    int finishes = 0;

    test_count_signal(job, "finished", &finishes);
    test_wait(&result);

    g_autofree char *answer = tsr_job_finish(result, NULL);
    g_assert_cmpstr(answer, ==, "GO");
    g_assert_cmpfloat(tsr_job_get_progress(job), ==, 0.5);
    g_assert_cmpint(finishes, ==, 1);
    test_assert_finalized(&owner);
}

/* One worker only ends when it is told to; the other may well have finished already. */
static void test_cancelling(void)
{
    static const TsrWork WORKS[] = {{spin, g_free, g_free}, {shout, g_free, g_free}};
    g_autoptr(GObject) owner = g_object_new(G_TYPE_OBJECT, NULL);

    for (gsize i = 0; i < G_N_ELEMENTS(WORKS); i++) {
        g_autoptr(GAsyncResult) result = NULL;
        g_autoptr(GError) error = NULL;
        g_autoptr(TsrJob) job =
            tsr_job_start(&WORKS[i], g_strdup("go"), owner, test_keep_result, &result);

        tsr_job_cancel(job);
        test_wait(&result);
        g_assert_null(tsr_job_finish(result, &error));
        g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/job/result-and-progress", test_result_and_progress);
    g_test_add_func("/job/cancelling", test_cancelling);
    return g_test_run();
}
