/* Warnings about a file that could be read, but may not say what its writer meant. */
#pragma once

#include "base/tsr-error.h"

/* An array of GError, each made as by tsr_fail_at(). */
typedef GPtrArray TsrWarnings;

TsrWarnings *tsr_warnings_new(void);
void tsr_warnings_add(TsrWarnings *warnings, const char *source, guint line, const char *format,
                      ...) G_GNUC_PRINTF(4, 5);
const GError *tsr_warnings_get(const TsrWarnings *warnings, guint index);

/* Puts them in the order of their lines. */
void tsr_warnings_sort(TsrWarnings *warnings);

/* The first `max` of them, each on a line, and then how many more there are. */
char *tsr_warnings_dup_text(const TsrWarnings *warnings, guint max);
