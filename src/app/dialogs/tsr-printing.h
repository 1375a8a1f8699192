/* Printing. The sheet is made in a job, since that may mean solving it. */
#pragma once

#include "tsr-sheets.h"
#include "workspace/tsr-prompter.h"

/* Takes over what the request holds. `name` is the file's to suggest, without a suffix. */
void tsr_printing_print(TsrPrompter *prompter, TsrSheetRequest request, const char *name);
