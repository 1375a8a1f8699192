#include "tsr-screen.h"

#include "tsr-vector-canvas.h"

#include <math.h>

TsrMagnifier tsr_screen_fit(const TsrScreen *screen, TsrScene *scene)
{
    TsrRect whole = {0, 0, screen->width, screen->height};
    TsrRect area;
    double scale = 1;

    if (scene->klass->get_frame != NULL) {
        area = scene->klass->get_frame(scene);
        scale = MAX(floor(tsr_rect_scale_into(area, whole) * MIN(scene->viewport.zoom, 1)), 1);
    } else {
        scale = ceil(MAX(whole.width / TSR_BUFFER_WIDTH, whole.height / TSR_BUFFER_HEIGHT));
        area = (TsrRect){0, 0, ceil(whole.width / scale), ceil(whole.height / scale)};
    }

    tsr_scene_fit(scene, area, screen->em / scale);
    return (TsrMagnifier){(int)scale,
                          {round((whole.width - area.width * scale) / 2) - area.x * scale,
                           round((whole.height - area.height * scale) / 2) - area.y * scale}};
}

void tsr_screen_fill_buffer(const TsrScene *scene, TsrIndexedCanvas *buffer)
{
    tsr_indexed_canvas_clear(buffer, scene->background);
    tsr_scene_paint(scene, &buffer->base);
}

void tsr_screen_draw(const TsrScreen *screen, TsrMagnifier magnifier, const TsrScene *scene,
                     TsrIndexedCanvas *buffer, cairo_t *cr)
{
    g_auto(TsrVectorCanvas) vector = tsr_vector_canvas(cr, screen->palette);

    cairo_save(cr);
    tsr_canvas_rectangle(&vector.base, (TsrRect){0, 0, screen->width, screen->height},
                         scene->background);
    cairo_translate(cr, magnifier.origin.x, magnifier.origin.y);
    cairo_scale(cr, magnifier.scale, magnifier.scale);

    if (screen->smooth || scene->klass->paint == NULL) {
        tsr_scene_paint(scene, &vector.base);
    } else {
        tsr_screen_fill_buffer(scene, buffer);
        cairo_surface_t *image = tsr_indexed_canvas_to_image(buffer, screen->palette);
        cairo_set_source_surface(cr, image, 0, 0);
        cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
        cairo_rectangle(cr, 0, 0, TSR_BUFFER_WIDTH, TSR_BUFFER_HEIGHT);
        cairo_fill(cr);
        cairo_surface_destroy(image);
    }
    tsr_scene_annotate(scene, &vector.base);
    cairo_restore(cr);
}
