/* Tables for spreadsheets, as RFC 4180 has them. */
#pragma once

#include <glib.h>

/*
 * `cells` ends in NULL. One that a spreadsheet would take for a formula gets an apostrophe in
 * front, so that it stays text; a plain negative number is left a number.
 */
void tsr_csv_append_row(GString *csv, const char *const *cells);
