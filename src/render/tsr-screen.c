#include "tsr-screen.h"

#include "tsr-vector-canvas.h"

#include <math.h>

TsrMagnifier tsr_screen_fit(const TsrScreen *screen, TsrFigure *figure)
{
    TsrRect whole = {0, 0, screen->width, screen->height};
    TsrRect area;
    double scale = 1;

    if (figure->klass->get_frame != NULL) {
        area = figure->klass->get_frame(figure);
        scale = MAX(floor(tsr_rect_scale_into(area, whole) * MIN(figure->viewport.zoom, 1)), 1);
    } else {
        scale = ceil(MAX(whole.width / TSR_BUFFER_WIDTH, whole.height / TSR_BUFFER_HEIGHT));
        area = (TsrRect){0, 0, ceil(whole.width / scale), ceil(whole.height / scale)};
    }

    tsr_figure_fit(figure, area, screen->em / scale);
    return (TsrMagnifier){(int)scale,
                          {round((whole.width - area.width * scale) / 2) - area.x * scale,
                           round((whole.height - area.height * scale) / 2) - area.y * scale}};
}

void tsr_screen_fill_buffer(const TsrFigure *figure, TsrIndexedCanvas *buffer)
{
    tsr_indexed_canvas_clear(buffer, figure->background);
    tsr_figure_paint(figure, &buffer->base);
}

void tsr_screen_draw(const TsrScreen *screen, TsrMagnifier magnifier, const TsrFigure *figure,
                     TsrIndexedCanvas *buffer, cairo_t *cr)
{
    TsrVectorCanvas vector =
        tsr_vector_canvas_on_screen(cr, screen->palette, 1.0 / magnifier.scale);

    cairo_save(cr);
    tsr_canvas_rectangle(&vector.base, (TsrRect){0, 0, screen->width, screen->height},
                         figure->background);
    cairo_translate(cr, magnifier.origin.x, magnifier.origin.y);
    cairo_scale(cr, magnifier.scale, magnifier.scale);

    if (screen->smooth || figure->klass->paint == NULL) {
        tsr_figure_paint(figure, &vector.base);
    } else {
        tsr_screen_fill_buffer(figure, buffer);
        cairo_surface_t *image = tsr_indexed_canvas_to_image(buffer, screen->palette);
        cairo_set_source_surface(cr, image, 0, 0);
        cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
        cairo_rectangle(cr, 0, 0, TSR_BUFFER_WIDTH, TSR_BUFFER_HEIGHT);
        cairo_fill(cr);
        cairo_surface_destroy(image);
    }
    tsr_figure_annotate(figure, &vector.base);
    cairo_restore(cr);
}
