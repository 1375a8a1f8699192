#include "tsr-cairo-output.h"
#include "tsr-type.h"
#include "tsr-writers.h"

#include <cairo-svg.h>

/* Cairo would draw each letter as a shape, so the text is collected apart and added at the end. */
GBytes *tsr_svg_write(const TsrSheet *sheet, TsrPaper paper, TsrJob *job, GError **error)
{
    g_autoptr(TsrPages) pages = tsr_pages_new(sheet, paper);
    g_autoptr(GString) text = g_string_new("<g xml:space=\"preserve\">\n");
    GString *output = g_string_new(NULL);
    cairo_surface_t *surface = cairo_svg_surface_create_for_stream(
        tsr_cairo_append, output, paper.width, tsr_pages_get_height(pages));

    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PT);

    cairo_t *cr = cairo_create(surface);
    tsr_type_divert_to_svg(cr, text);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_paint(cr);
    tsr_pages_draw(pages, 0, cr);

    cairo_status_t status = tsr_cairo_finish(cr);
    g_string_append(text, "</g>\n</svg>");
    g_string_replace(output, "</svg>", text->str, 1);
    return tsr_cairo_take_output(output, status, error);
}
