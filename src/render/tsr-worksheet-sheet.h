/* Worksheets on paper: every pupil's exercises, and then every key, each on a page of its own. */
#pragma once

#include "tsr-sheets.h"

TsrSheetFunc tsr_worksheet_fill;

/* "Exercise 1", as a heading. */
void tsr_worksheet_add_heading(TsrSheet *sheet, guint place);
