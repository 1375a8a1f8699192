#include "tsr-snapshot.h"

#include "tsr-svg-canvas.h"
#include "tsr-type.h"
#include "tsr-writers.h"

#include <math.h>

/* The figure is fitted to the screen itself, so that it shows just what it does there. */
static TsrMagnifier fit(TsrScreen *screen, TsrFigure *figure)
{
    TsrMagnifier magnifier = tsr_screen_fit(screen, figure);
    int density = MAX(screen->density, 1);

    screen->width *= density;
    screen->height *= density;
    screen->em *= density;
    return (TsrMagnifier){magnifier.scale * density,
                          {magnifier.origin.x * density, magnifier.origin.y * density}};
}

static cairo_surface_t *draw_whole(const TsrScreen *screen, TsrMagnifier magnifier,
                                   const TsrFigure *figure)
{
    g_autoptr(TsrIndexedCanvas) buffer = tsr_indexed_canvas_new();
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, screen->width, screen->height);
    cairo_t *cr = cairo_create(image);

    tsr_screen_draw(screen, magnifier, figure, buffer, cr);
    cairo_destroy(cr);
    cairo_surface_flush(image);
    return image;
}

/* The box round all that is not background, with a narrow margin. */
static TsrRect find_content(const TsrScreen *screen, cairo_surface_t *image, TsrColour background)
{
    const guint32 *pixel = (gconstpointer)cairo_image_surface_get_data(image);
    guint32 plain = tsr_palette_get_rgb(screen->palette, background);
    int margin = (int)ceil(screen->em / 2);
    TsrRange box = {screen->width, screen->height, 0, 0};

    for (int y = 0; y < screen->height; y++)
        for (int x = 0; x < screen->width; x++)
            if ((*pixel++ & 0xffffff) != plain)
                box = (TsrRange){MIN(box.left, x), MIN(box.top, y), MAX(box.right, x + 1), y + 1};
    if (box.right == 0)
        return (TsrRect){0, 0, screen->width, screen->height};
    box = (TsrRange){MAX(box.left - margin, 0), MAX(box.top - margin, 0),
                     MIN(box.right + margin, screen->width),
                     MIN(box.bottom + margin, screen->height)};
    return (TsrRect){box.left, box.top, box.right - box.left, box.bottom - box.top};
}

cairo_surface_t *tsr_snapshot_draw(const TsrScreen *screen, TsrFigure *figure)
{
    TsrScreen dense = *screen;
    TsrMagnifier magnifier = fit(&dense, figure);
    cairo_surface_t *whole = draw_whole(&dense, magnifier, figure);
    TsrRect box = find_content(&dense, whole, figure->background);
    cairo_surface_t *cropped =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)box.width, (int)box.height);
    cairo_t *cr = cairo_create(cropped);

    cairo_set_source_surface(cr, whole, -box.x, -box.y);
    cairo_paint(cr);
    cairo_destroy(cr);
    cairo_surface_destroy(whole);
    return cropped;
}

GBytes *tsr_snapshot_dup_png(const TsrScreen *screen, TsrFigure *figure, GError **error)
{
    cairo_surface_t *image = tsr_snapshot_draw(screen, figure);
    GBytes *bytes = tsr_png_from_image(image, error);

    cairo_surface_destroy(image);
    return bytes;
}

GBytes *tsr_snapshot_dup_svg(const TsrScreen *screen, TsrFigure *figure, GError **error)
{
    enum { USUAL_EM = 15 };
    TsrMagnifier magnifier = tsr_screen_fit(screen, figure);
    cairo_surface_t *whole = draw_whole(screen, magnifier, figure);
    TsrRect box = find_content(screen, whole, figure->background);
    TsrRect view = {(box.x - magnifier.origin.x) / magnifier.scale,
                    (box.y - magnifier.origin.y) / magnifier.scale, box.width / magnifier.scale,
                    box.height / magnifier.scale};
    const double numbers[] = {view.x, view.y, view.width, view.height};
    g_autoptr(TsrSvgCanvas) canvas = tsr_svg_canvas_new(screen->palette);
    GString *svg = g_string_new(
        "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' " TSR_SVG_STYLE
        " viewBox='");

    cairo_surface_destroy(whole);
    tsr_canvas_rectangle(&canvas->base, view, figure->background);
    tsr_figure_paint(figure, &canvas->base);
    tsr_figure_annotate(figure, &canvas->base);
    for (gsize i = 0; i < G_N_ELEMENTS(numbers); i++)
        tsr_type_append_svg_number(g_string_append(svg, i > 0 ? " " : ""), numbers[i]);
    g_string_append_c(svg, '\'');
    tsr_type_append_svg_attribute(svg, "width", box.width * USUAL_EM / screen->em);
    tsr_type_append_svg_attribute(svg, "height", box.height * USUAL_EM / screen->em);
    g_string_append_printf(svg, ">\n<defs>%s</defs>\n", canvas->images->str);
    for (guint i = 0; i < canvas->elements->len; i++)
        g_string_append_printf(svg, "%s\n", (const char *)canvas->elements->pdata[i]);
    return g_string_free_to_bytes(g_string_append(svg, "</svg>\n"));
}
