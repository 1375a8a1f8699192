/* Keeps a command from writing over a file that it reads. */
#pragma once

#include <glib.h>

/*
 * Whether the two paths lead to one file, by whatever links or spelling. An `input` of "-" is
 * standard input, which the shell may have redirected from `output`.
 */
gboolean tsr_cli_is_same_file(const char *output, const char *input);

/* Fails if they do. */
gboolean tsr_cli_check_not_input(const char *output, const char *input, GError **error);
