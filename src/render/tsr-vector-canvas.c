#include "tsr-vector-canvas.h"

#include "tsr-image.h"
#include "tsr-mesh-mask.h"
#include "tsr-type.h"

#include <math.h>

/* In pixels. */
enum { MAX_HAIRLINE_WIDTH = 2, MAX_DOT_RADIUS = 10 };

static cairo_t *begin(TsrCanvas *base, TsrColour colour)
{
    const TsrVectorCanvas *canvas = (TsrVectorCanvas *)base;
    TsrRgba rgba = tsr_palette_get_rgba(canvas->palette, colour);

    cairo_set_source_rgba(canvas->cr, rgba.red, rgba.green, rgba.blue, rgba.alpha);
    return canvas->cr;
}

static void draw_rectangle(TsrCanvas *canvas, TsrRect rect, TsrColour colour)
{
    cairo_t *cr = begin(canvas, colour);
    double thinnest = ((TsrVectorCanvas *)canvas)->thinnest;

    if (MIN(rect.width, rect.height) < thinnest)
        rect = tsr_rect_centred(tsr_rect_centre(rect), MAX(rect.width, thinnest),
                                MAX(rect.height, thinnest));
    cairo_rectangle(cr, rect.x, rect.y, rect.width, rect.height);
    cairo_fill(cr);
}

/* Cairo takes far longer over one line that crosses itself often than over its parts. */
static void draw_stroke(TsrCanvas *base, const TsrXY *points, guint n_points, double width,
                        TsrColour colour)
{
    enum { SEGMENTS_IN_A_PART = 16 };
    const TsrVectorCanvas *canvas = (TsrVectorCanvas *)base;
    TsrRgba rgba = tsr_palette_get_rgba(canvas->palette, colour);
    gboolean is_grouped = rgba.alpha < 1 && n_points > SEGMENTS_IN_A_PART + 1;
    cairo_t *cr = canvas->cr;

    if (is_grouped) {
        TsrRect box = tsr_rect_inset(tsr_rect_around(points, n_points), -width);

        cairo_save(cr);
        cairo_rectangle(cr, box.x, box.y, box.width, box.height);
        cairo_clip(cr);
        cairo_push_group(cr);
    }
    cairo_set_source_rgba(cr, rgba.red, rgba.green, rgba.blue, is_grouped ? 1 : rgba.alpha);
    cairo_set_line_width(cr, MAX(width, canvas->thinnest));
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_move_to(cr, points[0].x, points[0].y);
    for (guint i = n_points > 1 ? 1 : 0; i < n_points; i++) {
        cairo_line_to(cr, points[i].x, points[i].y);
        if (i % SEGMENTS_IN_A_PART == 0 && i + 1 < n_points) {
            cairo_stroke(cr);
            cairo_move_to(cr, points[i].x, points[i].y);
        }
    }
    cairo_stroke(cr);
    if (is_grouped) {
        cairo_pop_group_to_source(cr);
        cairo_paint_with_alpha(cr, rgba.alpha);
        cairo_restore(cr);
    }
}

/* Round ends are a good part of the time that a line takes, and do not show on a hairline. */
static void draw_line(TsrCanvas *base, TsrXY from, TsrXY to, double width, TsrColour colour)
{
    TsrVectorCanvas *canvas = (TsrVectorCanvas *)base;

    if (width >= MAX_HAIRLINE_WIDTH * canvas->pixel) {
        draw_stroke(base, (TsrXY[]){from, to}, 2, width, colour);
        return;
    }
    cairo_t *cr = begin(base, colour);
    cairo_set_line_width(cr, width);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
    cairo_move_to(cr, from.x, from.y);
    cairo_line_to(cr, to.x, to.y);
    cairo_stroke(cr);
}

static void draw_polygon(TsrCanvas *canvas, TsrPolygon polygon, TsrColour colour)
{
    cairo_t *cr = begin(canvas, colour);
    const TsrXY *point = polygon.points;

    for (guint ring = 0; ring < polygon.n_rings; ring++) {
        cairo_new_sub_path(cr);
        for (guint i = 0; i < polygon.ring_sizes[ring]; i++, point++)
            cairo_line_to(cr, point->x, point->y);
        cairo_close_path(cr);
    }
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    cairo_fill(cr);
}

/*
 * Cairo fills a polygon much faster than a circle. One with 5√r sides is within a seventh of a
 * pixel of a circle of r pixels, and a multiple of 4 looks the same across and down.
 */
static void fill_dot(cairo_t *cr, TsrXY centre, double radius, double pixel)
{
    int n_sides = 4 * (int)ceil(5 * sqrt(radius / pixel) / 4);
    double turn = 2 * G_PI / n_sides;
    double reach = radius * sqrt(turn / sin(turn)); /* which gives it the circle's area */

    for (int i = 0; i < n_sides; i++)
        cairo_line_to(cr, centre.x + reach * cos((i + 0.5) * turn),
                      centre.y + reach * sin((i + 0.5) * turn));
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_FAST);
    cairo_fill(cr);
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_DEFAULT);
}

static void draw_arc(TsrCanvas *base, TsrArc arc, TsrColour colour)
{
    const TsrVectorCanvas *canvas = (TsrVectorCanvas *)base;
    cairo_t *cr = begin(base, colour);
    double start = arc.start * G_PI / 180;
    double end = (arc.start + arc.sweep) * G_PI / 180;

    arc.outer = MAX(arc.outer, arc.inner + canvas->thinnest);
    if (arc.sweep >= 360 && arc.inner == 0 && arc.outer > 0 &&
        arc.outer < MAX_DOT_RADIUS * canvas->pixel) {
        fill_dot(cr, arc.centre, arc.outer, canvas->pixel);
        return;
    }
    cairo_arc(cr, arc.centre.x, arc.centre.y, arc.outer, start, end);
    if (arc.sweep >= 360)
        cairo_new_sub_path(cr); /* a whole ring has no seam */
    if (arc.sweep < 360 || arc.inner > 0)
        cairo_arc_negative(cr, arc.centre.x, arc.centre.y, arc.inner, end, start);
    cairo_fill(cr);
}

static void draw_label(TsrCanvas *base, TsrXY at, TsrAnchor anchor, double size, const char *text,
                       TsrColour colour)
{
    TsrVectorCanvas *canvas = (TsrVectorCanvas *)base;

    tsr_type_show_label(canvas->cr, tsr_type_get_label(text), at, anchor, size,
                        tsr_palette_get_rgba(canvas->palette, colour));
}

static void draw_image(TsrCanvas *base, TsrXY corner, TsrImage image)
{
    const TsrVectorCanvas *canvas = (TsrVectorCanvas *)base;
    cairo_surface_t *surface = tsr_image_to_surface(image, canvas->palette);

    cairo_set_source_surface(canvas->cr, surface, corner.x, corner.y);
    cairo_pattern_set_extend(cairo_get_source(canvas->cr), CAIRO_EXTEND_PAD);
    cairo_rectangle(canvas->cr, corner.x, corner.y, image.width, image.height);
    cairo_fill(canvas->cr);
    cairo_surface_destroy(surface);
}

static void draw_type(TsrCanvas *base, PangoLayoutLine *line, TsrXY start, double scale,
                      TsrColour colour)
{
    const TsrVectorCanvas *canvas = (TsrVectorCanvas *)base;

    cairo_save(canvas->cr);
    cairo_translate(canvas->cr, start.x, start.y);
    cairo_scale(canvas->cr, scale, scale);
    tsr_type_show(canvas->cr, line, 0, 0, tsr_palette_get_rgba(canvas->palette, colour));
    cairo_restore(canvas->cr);
}

static void draw_photo(TsrCanvas *base, cairo_surface_t *photo, TsrRect rect)
{
    cairo_t *cr = ((TsrVectorCanvas *)base)->cr;

    cairo_save(cr);
    cairo_translate(cr, rect.x, rect.y);
    cairo_scale(cr, rect.width / cairo_image_surface_get_width(photo),
                rect.height / cairo_image_surface_get_height(photo));
    cairo_set_source_surface(cr, photo, 0, 0);
    cairo_paint(cr);
    cairo_restore(cr);
}

static void draw_mesh(TsrCanvas *canvas, TsrMesh mesh, TsrColour colour)
{
    tsr_mesh_mask_paint(begin(canvas, colour), mesh, ((TsrVectorCanvas *)canvas)->pixel);
}

#define SHAPE_OPS                                                                                  \
    draw_rectangle, draw_line, draw_polygon, draw_arc, draw_label, draw_image, draw_stroke,        \
        draw_type, draw_photo

TsrVectorCanvas tsr_vector_canvas(cairo_t *cr, TsrPalette palette)
{
    static const TsrCanvasOps OPS = {SHAPE_OPS};
    return (TsrVectorCanvas){{&OPS}, cr, palette};
}

TsrVectorCanvas tsr_vector_canvas_on_screen(cairo_t *cr, TsrPalette palette, double pixel)
{
    static const TsrCanvasOps OPS = {SHAPE_OPS, draw_mesh};
    return (TsrVectorCanvas){{&OPS}, cr, palette, .pixel = pixel};
}
