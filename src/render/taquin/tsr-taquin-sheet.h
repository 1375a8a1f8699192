/* The printed taquin: start and goal, a solution, and the recorded game with its review. */
#pragma once

#include "tsr-sheets.h"

TsrSheetFunc tsr_taquin_sheet_fill;
char *tsr_taquin_sheet_dup_heading(TsrDocument *document);

/* The sentence that names the goal. */
void tsr_taquin_sheet_add_rules(TsrSheet *sheet, TsrDocument *document);
