/* The registry of sheets: what each kind of document prints. */
#pragma once

#include "tsr-document.h"
#include "tsr-export.h"
#include "tsr-job.h"

/* On another thread, the documents must be copies that nothing else uses. */
typedef struct {
    TsrDocument *document;
    gboolean solution;    /* also print what is known of the solution */
    guint choice;         /* which one, if there are several: an index, or a random seed */
    TsrDocument *attempt; /* the puzzle as a player has changed it, or NULL */
    guint step;           /* where the timeline stands, for a sheet that shows one moment */
    char *input;          /* for a program, or NULL */
    gboolean for_table;   /* only its tables are wanted, and at full length */
} TsrSheetRequest;

/* Adds an activity's blocks below the title. Fails only if `job`, which may be NULL, is cancelled.
 */
typedef gboolean TsrSheetFunc(TsrSheet *sheet, const TsrSheetRequest *request, TsrJob *job,
                              GError **error);

TsrSheetFunc tsr_taquin_sheet_fill;
TsrSheetFunc tsr_track_sheet_fill;
TsrSheetFunc tsr_line_sheet_fill;
TsrSheetFunc tsr_sphinx_sheet_fill;
TsrSheetFunc tsr_program_sheet_fill;

/* A CSV file is the tables, and those are part of the solution. */
void tsr_sheet_request_set_format(TsrSheetRequest *request, TsrExportFormat format);

TsrSheet *tsr_sheets_build(const TsrSheetRequest *request, TsrJob *job, GError **error);
