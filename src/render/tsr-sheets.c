#include "tsr-sheets.h"

#include "tsr-activity.h"
#include "tsr-i18n.h"

enum { MOST_CSV_ROWS = 100000 };

static const struct {
    const char *activity;
    TsrSheetFunc *fill;
} SHEETS[] = {
    {"taquin", tsr_taquin_sheet_fill},   {"track", tsr_track_sheet_fill},
    {"line", tsr_line_sheet_fill},       {"sphinx", tsr_sphinx_sheet_fill},
    {"program", tsr_program_sheet_fill},
};

void tsr_sheet_request_set_format(TsrSheetRequest *request, TsrExportFormat format)
{
    request->for_table = format == TSR_EXPORT_CSV;
    request->solution |= request->for_table;
}

TsrSheet *tsr_sheets_build(const TsrSheetRequest *request, TsrJob *job, GError **error)
{
    const TsrActivity *activity = tsr_activity_of(request->document);
    g_autofree char *title = tsr_document_dup_title(request->document);
    g_autofree char *subtitle = g_strconcat("Tessera · ", _(activity->title), NULL);
    g_autoptr(TsrSheet) sheet = tsr_sheet_new(title, subtitle);

    if (request->for_table)
        sheet->most_rows = MOST_CSV_ROWS;

    /* The pictures point into the documents. */
    tsr_sheet_keep(sheet, g_object_ref(request->document), g_object_unref);
    if (request->attempt != NULL)
        tsr_sheet_keep(sheet, g_object_ref(request->attempt), g_object_unref);

    for (gsize i = 0; i < G_N_ELEMENTS(SHEETS); i++)
        if (g_str_equal(SHEETS[i].activity, activity->id))
            return SHEETS[i].fill(sheet, request, job, error) ? g_steal_pointer(&sheet) : NULL;
    g_return_val_if_reached(NULL);
}
