/* Tables for spreadsheets, as RFC 4180 has them. */
#pragma once

#include <glib.h>

/* Returns the cell with an ASCII minus sign if it is a decimal number, and otherwise NULL. */
char *tsr_csv_dup_number(const char *cell);

/*
 * `cells` ends in NULL. One that a spreadsheet would take for a formula gets an apostrophe in
 * front, so that it stays text; a plain negative number is left a number.
 */
void tsr_csv_append_row(GString *csv, const char *const *cells);

/* For a table that goes back to the program that made it. */
void tsr_csv_append_row_unchanged(GString *csv, const char *const *cells);

/* Whether the text looks like CSV: every line has the same number of cells, and at least two. */
gboolean tsr_csv_is_table(const char *text);

/* Returns the line without the quotes round its cells and, in a table, its last empty cells. */
char *tsr_csv_dup_plain(const char *line, gboolean in_table);

/* How many columns at the left of such a table are empty all the way down. */
gsize tsr_csv_count_margin(const char *text);

/* Whether `text` begins with a cell such as #NAME?, in one of the languages of the window. */
gboolean tsr_csv_is_error_value(const char *text);

/* Returns each row as a GStrv. All are of one length. */
GPtrArray *tsr_csv_parse(GBytes *bytes, const char *source, GError **error);
