/* Points as people list them: in brackets, or in a table under headings such as "x,y". */
#pragma once

#include "tsr-reader.h"

/*
 * `text` with spaces in place of the brackets round each point, as in "(0, 0), (4, 0)". Brackets
 * that hold a single word, as in "sqrt(3)", are part of a number and stay.
 */
char *tsr_points_dup_unbracketed(const char *text);

gboolean tsr_points_is_heading(const TsrLine *line);

/* Takes such brackets out of the reader's lines, and makes comments of the headings. */
gboolean tsr_points_tidy(TsrReader *reader, GError **error);
