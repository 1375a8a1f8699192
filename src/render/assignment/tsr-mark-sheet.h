/* A mark book as tables for a spreadsheet. Headings and results are never translated. */
#pragma once

#include "assignment/tsr-mark-book.h"
#include "tsr-sheet.h"

/* It has a row for each pupil and task. A summary adds a row for each pupil, and the mistakes. */
TsrSheet *tsr_mark_sheet_new(const TsrMarkBook *book, gboolean has_summary);
