#include "tsr-exporter.h"

#include "base/tsr-i18n.h"
#include "document/tsr-file.h"

const TsrExporter TSR_EXPORTERS[] = {
    {".pdf", N_("The Printed Sheet as _PDF…"), TSR_EXPORT_PAGES, tsr_pdf_write},
    {".svg", NULL, TSR_EXPORT_ENDLESS, tsr_svg_write},
    {".png", NULL, TSR_EXPORT_ENDLESS, tsr_png_write},
    {".xlsx", N_("Its _Table as a Spreadsheet…"), TSR_EXPORT_TABLES, tsr_xlsx_write},
    {".csv", N_("Its Table as _CSV, for Scripts…"), TSR_EXPORT_TABLES, tsr_csv_write, TRUE},
    {NULL},
};

const TsrExporter *tsr_exporter_find(const char *name, GError **error)
{
    g_autoptr(GString) suffixes = g_string_new(NULL);

    for (const TsrExporter *exporter = TSR_EXPORTERS; exporter->suffix != NULL; exporter++) {
        if (tsr_name_has_suffix(name, exporter->suffix))
            return exporter;
        if (suffixes->len > 0)
            g_string_append(suffixes, exporter[1].suffix != NULL ? ", " : _(" or "));
        g_string_append(suffixes, exporter->suffix);
    }
    g_set_error(error, TSR_ERROR, TSR_ERROR_BAD_INPUT, _("%s: the name must end in %s"), name,
                suffixes->str);
    return NULL;
}

void tsr_exporter_adapt(const TsrExporter *exporter, TsrSheetRequest *request)
{
    request->endless = exporter->layout != TSR_EXPORT_PAGES;
    request->for_table = exporter->layout == TSR_EXPORT_TABLES;
    request->for_script = exporter->is_for_scripts;
    request->solution |= request->for_table;
}

static gboolean check_has_table(const TsrSheet *sheet, GError **error)
{
    for (guint i = 0; i < sheet->blocks->len; i++)
        if (((const TsrBlock *)g_ptr_array_index(sheet->blocks, i))->kind == TSR_BLOCK_TABLE)
            return TRUE;
    g_set_error(error, TSR_ERROR, TSR_ERROR_BAD_INPUT, _("“%s” has no table to export"),
                sheet->title);
    return FALSE;
}

GBytes *tsr_exporter_write(const TsrExporter *exporter, const TsrSheet *sheet, TsrPaper paper,
                           TsrJob *job, GError **error)
{
    if (exporter->layout == TSR_EXPORT_TABLES && !check_has_table(sheet, error))
        return NULL;
    if (exporter->layout == TSR_EXPORT_ENDLESS)
        paper = (TsrPaper){paper.width, TSR_ENDLESS_PAGE};

    g_autoptr(GBytes) bytes = exporter->write(sheet, paper, job, error);
    return bytes != NULL && tsr_job_report(job, 1, error) ? g_steal_pointer(&bytes) : NULL;
}
