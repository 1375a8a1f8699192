/* From the bytes of a text file, however it was saved, to UTF-8. */
#pragma once

#include <glib.h>

/*
 * Reads UTF-8, UTF-16 with a byte order mark, or Windows-1252, with any kind of line end.
 * The result is UTF-8 whose only control characters are tab and line feed.
 */
char *tsr_text_decode(GBytes *bytes, const char *source, GError **error);
