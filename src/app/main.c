#include "tsr-application.h"
#include "tsr-i18n.h"
#include "tsr-renderer.h"

int main(int argc, char **argv)
{
    tsr_renderer_choose();
    tsr_i18n_init();

    g_autoptr(TsrApplication) application = tsr_application_new();
    return g_application_run(G_APPLICATION(application), argc, argv);
}
