/* Cancelling. The walls and the limits are tested through tessera-cli. */
#include "testing.h"

#include "program/native/tsr-sandbox.h"

#include <unistd.h>

typedef struct {
    GCancellable *cancellable;
    gulong microseconds;
} Delay;

static gpointer cancel_later(gpointer data)
{
    g_usleep(((Delay *)data)->microseconds);
    g_cancellable_cancel(((Delay *)data)->cancellable);
    return NULL;
}

static gboolean is_any_left(const char *marker)
{
    g_autoptr(GSubprocess) pgrep =
        g_subprocess_new(G_SUBPROCESS_FLAGS_STDOUT_SILENCE, NULL, "pgrep", "-f", marker, NULL);
    return g_subprocess_wait_check(pgrep, NULL, NULL);
}

/* Some of these moments fall while the sandbox is being set up. */
static void test_nothing_is_left_whenever_it_is_cancelled(void)
{
    g_autofree char *marker = g_strdup_printf("1000.%d", getpid());

    for (gulong i = 0; i < 40; i++) {
        g_autoptr(GCancellable) cancellable = g_cancellable_new();
        Delay delay = {cancellable, i * 400};
        GThread *thread = g_thread_new(NULL, cancel_later, &delay);
        g_auto(TsrSandboxResult) result = {0};
        g_autoptr(GError) error = NULL;

        tsr_sandbox_run((const char *[]){"sleep", marker, NULL}, (TsrSandboxFile[]){{NULL}}, NULL,
                        (TsrSandboxLimits){1, 256, 4, 200}, cancellable, &result, &error);
        g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
        g_thread_join(thread);
    }
    for (int n_waits = 0; is_any_left(marker); n_waits++) {
        g_assert_cmpint(n_waits, <, 300);
        g_usleep(G_USEC_PER_SEC / 10);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sandbox/nothing-is-left-whenever-it-is-cancelled",
                    test_nothing_is_left_whenever_it_is_cancelled);
    return g_test_run();
}
