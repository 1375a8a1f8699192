#include "tsr-cairo-output.h"
#include "tsr-writers.h"

#include <cairo-pdf.h>

void tsr_pdf_set_title(cairo_surface_t *surface, const char *title)
{
    if (cairo_surface_get_type(surface) == CAIRO_SURFACE_TYPE_PDF)
        cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, title);
}

GBytes *tsr_pdf_write(const TsrSheet *sheet, TsrPaper paper, TsrJob *job, GError **error)
{
    g_autoptr(TsrPages) pages = tsr_pages_new(sheet, paper);
    GString *output = g_string_new(NULL);
    cairo_t *cr = cairo_create(
        cairo_pdf_surface_create_for_stream(tsr_cairo_append, output, paper.width, paper.height));
    guint count = tsr_pages_count(pages);

    tsr_pdf_set_title(cairo_get_target(cr), sheet->title);
    for (guint page = 0; page < count && tsr_job_report(job, (double)page / count, NULL); page++) {
        tsr_pages_draw(pages, page, cr);
        cairo_show_page(cr);
    }
    return tsr_cairo_take_output(output, tsr_cairo_finish(cr), error);
}
