/* The printed program: its listing, and what it does with one input. */
#pragma once

#include "tsr-sheets.h"

TsrSheetFunc tsr_program_sheet_fill;
char *tsr_program_sheet_dup_heading(TsrDocument *document);

/* The text, with its lines numbered. */
char *tsr_program_sheet_dup_listing(TsrDocument *document);
