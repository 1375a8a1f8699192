/* Sheets and images as files. A PDF has pages; an SVG or a PNG is as wide as one, and of any
 * length. */
#pragma once

#include "run/tsr-job.h"
#include "tsr-pages.h"

#include <cairo.h>
#include <gio/gio.h>

typedef enum {
    TSR_EXPORT_PDF,
    TSR_EXPORT_SVG,
    TSR_EXPORT_PNG,
    TSR_EXPORT_XLSX,
    TSR_EXPORT_CSV,
    TSR_N_EXPORT_FORMATS
} TsrExportFormat;

/* With its dot. */
const char *tsr_export_format_get_suffix(TsrExportFormat format);

/* Whether it holds only a sheet's tables. */
gboolean tsr_export_format_is_table(TsrExportFormat format);

/* Tells the format from the suffix of `name`. On failure, `format` is left alone. */
gboolean tsr_export_format_from_name(const char *name, TsrExportFormat *format, GError **error);

/* `job` may be NULL. */
GBytes *tsr_export_sheet(const TsrSheet *sheet, TsrExportFormat format, TsrPaper paper, TsrJob *job,
                         GError **error);
GBytes *tsr_export_image(cairo_surface_t *image, GError **error);

/* Gives a PDF the title that viewers show for it. Any other kind of surface is left alone. */
void tsr_export_set_pdf_title(cairo_surface_t *surface, const char *title);
