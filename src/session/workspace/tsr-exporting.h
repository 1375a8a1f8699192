/* Writing a sheet to a file that the user chooses. It is made in a job, as that may mean solving.
 */
#pragma once

#include "tsr-exporter.h"
#include "tsr-prompter.h"

/* An operation. It takes over what `request` holds. `name` is the one to suggest, with no suffix.
 */
void tsr_export_async(TsrPrompter *prompter, const TsrExporter *exporter, TsrSheetRequest request,
                      const char *name, TsrPaper paper, GAsyncReadyCallback done,
                      gpointer user_data);
