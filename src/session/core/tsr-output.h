/* What an algorithm or a program has printed so far, for a label. */
#pragma once

#include <glib.h>

/* `output` may be any bytes. The last `n_new` are in bold, and of many only the end is kept. */
char *tsr_output_dup_markup(const char *output, gsize length, gsize n_new);
