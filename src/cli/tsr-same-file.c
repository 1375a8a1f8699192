#include "tsr-same-file.h"

#include "base/tsr-error.h"
#include "base/tsr-i18n.h"

#include <sys/stat.h>
#include <unistd.h>

gboolean tsr_cli_is_same_file(const char *output, const char *input)
{
    /* GIO, which opens the files, takes out "folder/.." without looking at the folder. */
    g_autofree char *output_path = g_canonicalize_filename(output, NULL);
    g_autofree char *input_path = g_canonicalize_filename(input, NULL);
    struct stat out;
    struct stat in;

    /* Only a regular file has contents to lose. */
    return stat(output_path, &out) == 0 && S_ISREG(out.st_mode) &&
           (g_str_equal(input, "-") ? fstat(STDIN_FILENO, &in) : stat(input_path, &in)) == 0 &&
           in.st_dev == out.st_dev && in.st_ino == out.st_ino;
}

gboolean tsr_cli_check_not_input(const char *output, const char *input, GError **error)
{
    if (!tsr_cli_is_same_file(output, input))
        return TRUE;

    g_autofree char *name = g_filename_display_name(output);
    g_set_error(error, TSR_ERROR, TSR_ERROR_BAD_INPUT,
                _("%s: this file is also the input, so it is not overwritten"), name);
    return FALSE;
}
