#include "tsr-build-folder.h"

#include <glib.h>

/* Every program is built two folders down. */
char *tsr_build_folder_dup(const char *subfolder)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *root = g_canonicalize_filename("../../..", program != NULL ? program : "/");
    g_autofree char *sign = g_build_filename(root, "meson-info", NULL);

    return g_file_test(sign, G_FILE_TEST_IS_DIR) ? g_build_filename(root, subfolder, NULL) : NULL;
}
