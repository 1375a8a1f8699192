#include "tsr-sheets.h"

#include "base/tsr-i18n.h"
#include "document/tsr-activity.h"

enum { MAX_TABLE_ROWS = 100000 };

static const TsrSheetClass CLASSES[] = {
    {"taquin", tsr_taquin_sheet_fill, tsr_taquin_take_still, tsr_taquin_add_exercise,
     tsr_taquin_add_answer},
    {"track", tsr_track_sheet_fill, tsr_track_take_still, tsr_track_add_exercise,
     tsr_track_add_answer},
    {"line", tsr_line_sheet_fill, tsr_line_take_still, tsr_line_add_exercise, tsr_line_add_answer},
    {"sphinx", tsr_sphinx_sheet_fill, tsr_sphinx_take_still, tsr_sphinx_add_exercise,
     tsr_sphinx_add_answer},
    {"program", tsr_program_sheet_fill, tsr_program_take_still},
};

const TsrSheetClass *tsr_sheets_get_class(TsrDocument *document)
{
    for (gsize i = 0; i < G_N_ELEMENTS(CLASSES); i++)
        if (g_str_equal(CLASSES[i].activity, tsr_activity_of(document)->id))
            return &CLASSES[i];
    g_assert_not_reached();
}

void tsr_sheet_request_clear(TsrSheetRequest *request)
{
    g_clear_object(&request->document);
    g_clear_object(&request->attempt);
    g_clear_pointer(&request->input, g_free);
}

void tsr_sheet_request_set_format(TsrSheetRequest *request, TsrExportFormat format)
{
    request->endless = format != TSR_EXPORT_PDF;
    request->for_table = tsr_export_format_is_table(format);
    request->solution |= request->for_table;
}

static gboolean fill(TsrSheet *sheet, const TsrSheetRequest *request, TsrJob *job, GError **error)
{
    if (request->document == NULL)
        return tsr_worksheet_fill(sheet, request, job, error);

    /* The pictures point into the documents. */
    tsr_sheet_keep(sheet, g_object_ref(request->document), g_object_unref);
    if (request->attempt != NULL)
        tsr_sheet_keep(sheet, g_object_ref(request->attempt), g_object_unref);

    const TsrActivity *activity = tsr_activity_of(request->document);
    if (activity == NULL)
        return tsr_handout_fill(sheet, request, job, error);

    g_autofree char *subtitle = g_strconcat("Tessera · ", _(activity->title), NULL);
    tsr_sheet_begin_part(sheet, sheet->title, subtitle);
    return tsr_sheets_get_class(request->document)->fill(sheet, request, job, error);
}

TsrSheet *tsr_sheets_build(const TsrSheetRequest *request, TsrJob *job, GError **error)
{
    g_autofree char *title = request->document != NULL ? tsr_document_dup_title(request->document)
                                                       : g_strdup(_("Worksheets"));
    g_autoptr(TsrSheet) sheet = tsr_sheet_new(title);

    sheet->for_table = request->for_table;
    if (request->for_table)
        sheet->max_rows = MAX_TABLE_ROWS;
    return fill(sheet, request, job, error) ? g_steal_pointer(&sheet) : NULL;
}
