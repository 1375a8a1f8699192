/* Printing and exporting. Both make their sheet in a job, since that may mean solving it. */
#pragma once

#include "tsr-job-bar.h"
#include "tsr-sheets.h"

/* Where the work is shown. Both are in one window. */
typedef struct {
    TsrJobBar *job_bar;
    GtkWidget *toasts; /* what to give tsr_toast_show() */
} TsrDesk;

/* These take over what the request holds. `name` is the file's to suggest, without a suffix. */
void tsr_printing_print(TsrDesk desk, TsrSheetRequest request, const char *name);
void tsr_printing_export(TsrDesk desk, TsrSheetRequest request, const char *name,
                         TsrExportFormat format);
