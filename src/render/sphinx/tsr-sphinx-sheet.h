/* The printed Sphinx puzzle: its silhouette and a solution, a list of solutions, or a kit. */
#pragma once

#include "tsr-sheets.h"

TsrSheetFunc tsr_sphinx_sheet_fill;
char *tsr_sphinx_sheet_dup_heading(TsrDocument *document);
