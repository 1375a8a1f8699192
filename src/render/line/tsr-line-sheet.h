/* The printed line: a grid to fill in, or the pixels with the algorithm and its whole trace. */
#pragma once

#include "tsr-sheets.h"

TsrSheetFunc tsr_line_sheet_fill;
char *tsr_line_sheet_dup_heading(TsrDocument *document);
