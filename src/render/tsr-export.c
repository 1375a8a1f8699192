#include "tsr-export.h"

#include "base/tsr-error.h"
#include "base/tsr-i18n.h"
#include "document/tsr-file.h"
#include "text/tsr-csv.h"
#include "tsr-type.h"
#include "tsr-xlsx.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>

/* A sheet that would be higher than Cairo's largest image gets fewer pixels per inch. */
enum { POINTS_PER_INCH = 72, PNG_PIXELS_PER_INCH = 150, PNG_MAX_HEIGHT = 32000 };

const char *tsr_export_format_get_suffix(TsrExportFormat format)
{
    static const char *const SUFFIXES[TSR_N_EXPORT_FORMATS] = {".pdf", ".svg", ".png", ".xlsx",
                                                               ".csv"};
    return SUFFIXES[format];
}

gboolean tsr_export_format_is_table(TsrExportFormat format)
{
    return format == TSR_EXPORT_XLSX || format == TSR_EXPORT_CSV;
}

gboolean tsr_export_format_from_name(const char *name, TsrExportFormat *format, GError **error)
{
    for (int i = 0; i < TSR_N_EXPORT_FORMATS; i++) {
        if (tsr_name_has_suffix(name, tsr_export_format_get_suffix((TsrExportFormat)i))) {
            *format = (TsrExportFormat)i;
            return TRUE;
        }
    }
    g_set_error(error, TSR_ERROR, TSR_ERROR_BAD_INPUT,
                _("%s: the name must end in .pdf, .svg, .png, .xlsx or .csv"), name);
    return FALSE;
}

static cairo_status_t append(void *closure, const unsigned char *data, unsigned int length)
{
    g_string_append_len(closure, (const char *)data, length);
    return CAIRO_STATUS_SUCCESS;
}

static GBytes *take_output(GString *output, cairo_status_t status, GError **error)
{
    if (status == CAIRO_STATUS_SUCCESS)
        return g_string_free_to_bytes(output);
    g_set_error(error, TSR_ERROR, TSR_ERROR_LIMIT, _("the picture could not be drawn: %s"),
                cairo_status_to_string(status));
    g_string_free(output, TRUE);
    return NULL;
}

static cairo_status_t finish(cairo_t *cr, cairo_surface_t *surface)
{
    cairo_status_t status = cairo_status(cr);

    cairo_destroy(cr);
    cairo_surface_finish(surface);
    if (status == CAIRO_STATUS_SUCCESS)
        status = cairo_surface_status(surface);
    cairo_surface_destroy(surface);
    return status;
}

void tsr_export_set_pdf_title(cairo_surface_t *surface, const char *title)
{
    if (cairo_surface_get_type(surface) == CAIRO_SURFACE_TYPE_PDF)
        cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, title);
}

/* It stops early if the job is cancelled. */
static cairo_status_t write_pdf(const TsrPages *pages, const char *title, TsrPaper paper,
                                TsrJob *job, GString *output)
{
    cairo_surface_t *surface =
        cairo_pdf_surface_create_for_stream(append, output, paper.width, paper.height);
    cairo_t *cr = cairo_create(surface);
    guint count = tsr_pages_count(pages);

    tsr_export_set_pdf_title(surface, title);
    for (guint page = 0; page < count && tsr_job_report(job, (double)page / count, NULL); page++) {
        tsr_pages_draw(pages, page, cr);
        cairo_show_page(cr);
    }
    return finish(cr, surface);
}

static cairo_status_t write_svg(const TsrPages *pages, double width, GString *output)
{
    g_autoptr(GString) text = g_string_new("<g xml:space=\"preserve\">\n");
    cairo_surface_t *surface =
        cairo_svg_surface_create_for_stream(append, output, width, tsr_pages_get_height(pages));

    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PT);
    cairo_t *cr = cairo_create(surface);
    tsr_type_divert_to_svg(cr, text);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_paint(cr);
    tsr_pages_draw(pages, 0, cr);

    cairo_status_t status = finish(cr, surface);
    g_string_append(text, "</g>\n</svg>");
    g_string_replace(output, "</svg>", text->str, 1);
    return status;
}

static cairo_status_t write_png(const TsrPages *pages, GString *output)
{
    cairo_surface_t *image =
        tsr_pages_draw_image(pages, 0,
                             MIN((double)PNG_PIXELS_PER_INCH / POINTS_PER_INCH,
                                 PNG_MAX_HEIGHT / tsr_pages_get_height(pages)));
    cairo_status_t status = cairo_surface_write_to_png_stream(image, append, output);

    cairo_surface_destroy(image);
    return status;
}

static GBytes *write_csv(const TsrSheet *sheet)
{
    GString *csv = g_string_new(NULL);

    for (guint i = 0; i < sheet->blocks->len; i++) {
        const TsrBlock *block = g_ptr_array_index(sheet->blocks, i);

        g_string_append(csv, block->kind == TSR_BLOCK_TABLE && csv->len > 0 ? "\r\n" : "");
        for (guint row = 0; block->kind == TSR_BLOCK_TABLE && row < block->items->len; row++)
            tsr_csv_append_row(csv, g_ptr_array_index(block->items, row));
    }
    return g_string_free_to_bytes(csv);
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

GBytes *tsr_export_sheet(const TsrSheet *sheet, TsrExportFormat format, TsrPaper paper, TsrJob *job,
                         GError **error)
{
    if (tsr_export_format_is_table(format) && !check_has_table(sheet, error))
        return NULL;
    if (format == TSR_EXPORT_XLSX)
        return tsr_xlsx_write(sheet, job, error);
    if (format == TSR_EXPORT_CSV)
        return write_csv(sheet);

    g_autoptr(TsrPages) pages = tsr_pages_new(
        sheet, format == TSR_EXPORT_PDF ? paper : (TsrPaper){paper.width, TSR_ENDLESS_PAGE});
    GString *output = g_string_new(NULL);
    cairo_status_t status = format == TSR_EXPORT_PDF
                                ? write_pdf(pages, sheet->title, paper, job, output)
                            : format == TSR_EXPORT_SVG ? write_svg(pages, paper.width, output)
                                                       : write_png(pages, output);
    g_autoptr(GBytes) bytes = take_output(output, status, error);

    return bytes != NULL && tsr_job_report(job, 1, error) ? g_steal_pointer(&bytes) : NULL;
}

GBytes *tsr_export_image(cairo_surface_t *image, GError **error)
{
    GString *output = g_string_new(NULL);
    return take_output(output, cairo_surface_write_to_png_stream(image, append, output), error);
}
