/* From the bytes of a text file, however it was saved, to UTF-8. */
#pragma once

#include <glib.h>

/*
 * Reads UTF-8, UTF-16 with a byte order mark, or Windows-1252, with any kind of line end.
 * The result is UTF-8 whose only control characters are tab and line feed.
 */
char *tsr_text_decode(GBytes *bytes, const char *source, GError **error);

/* A message if the text is a word processor's markup, and otherwise NULL. */
const char *tsr_text_name_markup(const char *text);

/*
 * Any bytes as one line for people to read, cut off with an ellipsis past `max` characters.
 * Control characters show as their symbols.
 */
char *tsr_text_dup_short(const char *bytes, gsize length, guint max);

/* What one text must lose and gain to become another, in bytes and in whole characters. */
typedef struct {
    gsize start;
    gsize n_removed;
    gsize n_added;
} TsrChange;

TsrChange tsr_text_find_change(const char *before, const char *after);

/* Turns every kind of line end into a line feed, and drops whatever else a file could not hold. */
char *tsr_text_dup_clean(const char *utf8, gsize length);

/* The same, and with no space at the end of a line or round the whole, which a file would lose. */
char *tsr_text_dup_tidy(const char *typed);

/* Whether the first `length` bytes hold a quotation mark of any kind but the straight ones. */
gboolean tsr_text_has_curly_quote(const char *utf8, gsize length);
