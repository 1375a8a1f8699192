/* Moodle's offline grading worksheet: a CSV file with a row for each pupil, in the site's language.
 */
#pragma once

#include "tsr-mark-book.h"

/*
 * Returns the worksheet with a grade, and feedback if it has an empty cell for that, for each pupil
 * who is in the book. Of a pupil's several files, the best counts. `n_filled` is set to their
 * number.
 */
GBytes *tsr_moodle_fill_worksheet(const TsrMarkBook *book, GBytes *worksheet, const char *source,
                                  guint *n_filled, GError **error);
