/* Making the sheet for a document, a lesson, an assignment or a set of worksheets. */
#pragma once

#include "assignment/tsr-mark-book.h"
#include "document/tsr-activity.h"
#include "tsr-run.h"
#include "tsr-sheet.h"

typedef enum { TSR_WORKSHEET_WHOLE, TSR_WORKSHEET_EXERCISES, TSR_WORKSHEET_KEY } TsrWorksheetPart;

/* On another thread, the documents must be copies that nothing else uses. */
struct TsrSheetRequest {
    TsrDocument *document;         /* NULL for worksheets */
    gboolean solution;             /* also print what is known of the solution */
    const TsrAlgorithm *algorithm; /* NULL for the activity's first */
    TsrSearchOptions search;
    guint32 seed;
    char *input;          /* for a program, or NULL */
    guint step;           /* for a sheet that shows one moment, or one solution of many */
    TsrDocument *attempt; /* the puzzle as a player has changed it, or NULL */
    gpointer found;       /* what the activity's solver has found already, or NULL */
    GDestroyNotify free_found;
    gboolean as_kit; /* with tiles to cut out */
    gboolean lists_solutions;
    gboolean only_distinct;
    gboolean for_table;  /* only its tables are wanted, and at full length */
    gboolean for_script; /* which wants no more tables than it needs */
    gboolean endless;    /* it is not to be broken into pages */
    TsrMarkBook *marks;  /* in place of a document, or NULL */
    TsrWorksheetOrder worksheet;
    guint n_versions; /* of an assignment; 0 is one */
    TsrWorksheetPart part;
};

void tsr_sheet_request_clear(TsrSheetRequest *request);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TsrSheetRequest, tsr_sheet_request_clear)

/* The document's name, or else what it is, such as "Ball Track, 6 by 4". Never a file's name. */
char *tsr_sheets_dup_heading(TsrDocument *document);

TsrSheet *tsr_sheets_build(const TsrSheetRequest *request, TsrJob *job, GError **error);
