#include "base/tsr-i18n.h"
#include "widgets/tsr-renderer.h"
#include "window/tsr-application.h"

#include <signal.h>

int main(int argc, char **argv)
{
    tsr_renderer_disable_gl();
    tsr_i18n_init();
    signal(SIGXFSZ,
           SIG_IGN); /* a limit on file size is then an error to report, like a full disk */

    g_autoptr(TsrApplication) application = tsr_application_new();
    return g_application_run(G_APPLICATION(application), argc, argv);
}
