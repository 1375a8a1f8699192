#include "tsr-worksheet-sheet.h"

#include "base/tsr-i18n.h"

void tsr_worksheet_add_heading(TsrSheet *sheet, guint place)
{
    tsr_sheet_add_text(sheet, TSR_BLOCK_HEADING, _("Exercise %u"), place + 1);
}

static void add_part(TsrSheet *sheet, const TsrWorksheetOrder *order, const GPtrArray *documents,
                     guint pupil, gboolean key)
{
    g_autofree char *code = tsr_worksheet_dup_code(order, pupil);
    /* Translators: %s is the sheet's code, such as T8-4-2026-07. */
    g_autofree char *title = g_strdup_printf(key ? _("Answer Key %s") : _("Worksheet %s"), code);
    g_autofree char *subtitle = g_strdup_printf("Tessera · %s · %s: %u", _(order->kind->title),
                                                _(order->kind->measure), order->difficulty);

    tsr_sheet_begin_part(sheet, title, subtitle);
    if (!key)
        tsr_sheet_add_text(sheet, TSR_BLOCK_BLANKS, "%s\t%s", _("Name:"), _("Date:"));
    for (guint place = 0; place < order->count; place++) {
        TsrDocument *document = g_ptr_array_index(documents, pupil * order->count + place);
        TsrExercisePrintFunc *print = key ? order->kind->print_answer : order->kind->print;

        print(sheet, document, place);
    }
}

gboolean tsr_worksheet_fill(TsrSheet *sheet, const TsrSheetRequest *request, TsrJob *job,
                            GError **error)
{
    const TsrWorksheetOrder *order = &request->worksheet;
    if (request->endless) {
        g_set_error_literal(error, TSR_ERROR, TSR_ERROR_BAD_INPUT,
                            _("Worksheets need pages, so the name must end in .pdf"));
        return FALSE;
    }

    GPtrArray *documents = tsr_worksheet_make(order, job, error);

    if (documents == NULL)
        return FALSE;
    tsr_sheet_keep(sheet, documents, (GDestroyNotify)g_ptr_array_unref);
    for (guint pupil = 0; request->part != TSR_WORKSHEET_KEY && pupil < order->pupils; pupil++)
        add_part(sheet, order, documents, pupil, FALSE);
    for (guint pupil = 0; request->part != TSR_WORKSHEET_EXERCISES && pupil < order->pupils;
         pupil++) {
        if (!tsr_job_report(job, 1, error))
            return FALSE;
        add_part(sheet, order, documents, pupil, TRUE);
    }
    return TRUE;
}
