/* The writer of each format. They are in files of their own. */
#pragma once

#include "tsr-pages.h"

/* `job` may be NULL. A writer may stop early if it is cancelled. */
typedef GBytes *TsrWriterFunc(const TsrSheet *sheet, TsrPaper paper, TsrJob *job, GError **error);

TsrWriterFunc tsr_pdf_write, tsr_svg_write, tsr_png_write, tsr_xlsx_write, tsr_csv_write;

GBytes *tsr_png_from_image(cairo_surface_t *image, GError **error);

/* Gives a PDF the title that viewers show for it. Any other kind of surface is left alone. */
void tsr_pdf_set_title(cairo_surface_t *surface, const char *title);
