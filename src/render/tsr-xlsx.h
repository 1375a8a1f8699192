/* A sheet's tables as a workbook, whose cells have types, so that a spreadsheet guesses nothing. */
#pragma once

#include "run/tsr-job.h"
#include "tsr-sheet.h"

/* Each table gets a worksheet. A cell is a number or text, never a formula. `job` may be NULL. */
GBytes *tsr_xlsx_write(const TsrSheet *sheet, TsrJob *job, GError **error);
