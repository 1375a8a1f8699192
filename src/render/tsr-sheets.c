#include "tsr-sheets.h"

#include "assignment/tsr-mark-sheet.h"
#include "assignment/tsr-papers.h"
#include "base/tsr-i18n.h"
#include "tsr-handout.h"

enum { MAX_TABLE_ROWS = 100000 };

void tsr_sheet_request_clear(TsrSheetRequest *request)
{
    g_clear_object(&request->document);
    g_clear_object(&request->attempt);
    if (request->found != NULL)
        request->free_found(g_steal_pointer(&request->found));
    g_clear_pointer(&request->input, g_free);
    g_clear_pointer(&request->marks, tsr_mark_book_unref);
}

static gboolean fill(TsrSheet *sheet, const TsrSheetRequest *request, TsrJob *job, GError **error)
{
    if (request->document == NULL || TSR_IS_ASSIGNMENT(request->document))
        return tsr_papers_fill(sheet, request, job, error);

    /* The pictures point into the documents. */
    tsr_sheet_keep(sheet, g_object_ref(request->document), g_object_unref);
    if (request->attempt != NULL)
        tsr_sheet_keep(sheet, g_object_ref(request->attempt), g_object_unref);

    const TsrActivity *activity = tsr_activity_of(request->document);
    if (activity == NULL)
        return tsr_handout_fill(sheet, request, job, error);

    g_autofree char *subtitle = g_strconcat("Tessera · ", _(activity->title), NULL);
    tsr_sheet_begin_part(sheet, sheet->title, subtitle);

    TsrSheetRequest complete = *request;
    if (complete.algorithm == NULL)
        complete.algorithm = activity->algorithms;
    return activity->fill_sheet(sheet, &complete, job, error);
}

char *tsr_sheets_dup_heading(TsrDocument *document)
{
    const TsrActivity *activity = tsr_activity_of(document);

    if (tsr_document_get_name(document) != NULL)
        return g_strdup(tsr_document_get_name(document));
    if (activity == NULL)
        return g_strdup(TSR_IS_ASSIGNMENT(document) ? _("Assignment") : _("Lesson"));
    return activity->dup_heading(document);
}

TsrSheet *tsr_sheets_build(const TsrSheetRequest *request, TsrJob *job, GError **error)
{
    if (request->marks != NULL)
        return tsr_mark_sheet_new(request->marks, !request->for_script);

    g_autofree char *title = request->document != NULL ? tsr_sheets_dup_heading(request->document)
                                                       : g_strdup(_("Worksheets"));
    g_autoptr(TsrSheet) sheet = tsr_sheet_new(title);

    sheet->for_table = request->for_table;
    if (request->for_table)
        sheet->max_rows = MAX_TABLE_ROWS;
    return fill(sheet, request, job, error) ? g_steal_pointer(&sheet) : NULL;
}
