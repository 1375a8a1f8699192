#include "tsr-cairo-output.h"
#include "tsr-writers.h"

/* A sheet that would be higher than Cairo's largest image gets fewer pixels per inch. */
enum { POINTS_PER_INCH = 72, PIXELS_PER_INCH = 150, MAX_HEIGHT = 32000 };

GBytes *tsr_png_from_image(cairo_surface_t *image, GError **error)
{
    GString *output = g_string_new(NULL);

    return tsr_cairo_take_output(
        output, cairo_surface_write_to_png_stream(image, tsr_cairo_append, output), error);
}

GBytes *tsr_png_write(const TsrSheet *sheet, TsrPaper paper, TsrJob *job, GError **error)
{
    g_autoptr(TsrPages) pages = tsr_pages_new(sheet, paper);
    double scale =
        MIN((double)PIXELS_PER_INCH / POINTS_PER_INCH, MAX_HEIGHT / tsr_pages_get_height(pages));
    cairo_surface_t *image = tsr_pages_draw_image(pages, 0, scale);
    GBytes *bytes = tsr_png_from_image(image, error);

    cairo_surface_destroy(image);
    return bytes;
}
