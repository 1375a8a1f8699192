#include "tsr-i18n.h"

#include "config.h"
#include "tsr-build-folder.h"

#include <locale.h>

void tsr_i18n_init(void)
{
    g_autofree char *built = tsr_build_folder_dup("po");

    setlocale(LC_ALL, "");
    bindtextdomain(GETTEXT_PACKAGE, built != NULL ? built : TSR_LOCALE_DIR);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}

void tsr_i18n_set_enabled(gboolean enabled)
{
    setlocale(LC_MESSAGES, enabled ? "" : "C");
}
