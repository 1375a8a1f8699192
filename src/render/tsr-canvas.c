#include "tsr-canvas.h"

#include "tsr-type.h"

void tsr_canvas_rectangle(TsrCanvas *canvas, TsrRect rect, TsrColour colour)
{
    if (rect.width > 0 && rect.height > 0)
        canvas->ops->rectangle(canvas, rect, colour);
}

void tsr_canvas_line(TsrCanvas *canvas, TsrXY from, TsrXY to, double width, TsrColour colour)
{
    canvas->ops->line(canvas, from, to, width, colour);
}

void tsr_canvas_polygon(TsrCanvas *canvas, TsrPolygon polygon, TsrColour colour)
{
    canvas->ops->polygon(canvas, polygon, colour);
}

void tsr_canvas_arc(TsrCanvas *canvas, TsrArc arc, TsrColour colour)
{
    canvas->ops->arc(canvas, arc, colour);
}

void tsr_canvas_label(TsrCanvas *canvas, TsrXY at, TsrAnchor anchor, double size, const char *text,
                      TsrColour colour)
{
    canvas->ops->label(canvas, at, anchor, size, text, colour);
}

void tsr_canvas_image(TsrCanvas *canvas, TsrXY corner, TsrImage image)
{
    canvas->ops->image(canvas, corner, image);
}

void tsr_canvas_stroke(TsrCanvas *canvas, const TsrXY *points, guint n_points, double width,
                       TsrColour colour)
{
    canvas->ops->stroke(canvas, points, n_points, width, colour);
}

void tsr_canvas_type(TsrCanvas *canvas, PangoLayoutLine *line, TsrXY start, double scale,
                     TsrColour colour)
{
    canvas->ops->type(canvas, line, start, scale, colour);
}

void tsr_canvas_photo(TsrCanvas *canvas, cairo_surface_t *photo, TsrRect rect)
{
    canvas->ops->photo(canvas, photo, rect);
}

void tsr_canvas_mesh(TsrCanvas *canvas, TsrMesh mesh, TsrColour colour)
{
    if (canvas->ops->mesh != NULL)
        canvas->ops->mesh(canvas, mesh, colour);
    else
        for (gsize i = 0; i < mesh.n_lines; i++)
            tsr_canvas_line(canvas, mesh.ends[2 * i], mesh.ends[2 * i + 1], mesh.width, colour);
}

void tsr_canvas_text(TsrCanvas *canvas, TsrXY centre, double size, const char *text,
                     TsrColour colour)
{
    tsr_canvas_label(canvas, centre, TSR_ANCHOR_INK, size, text, colour);
}

void tsr_canvas_printf(TsrCanvas *canvas, TsrXY at, TsrAnchor anchor, double size, TsrColour colour,
                       const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    tsr_canvas_label(canvas, at, anchor, size, text, colour);
}

void tsr_canvas_frame(TsrCanvas *canvas, TsrRect rect, double width, TsrColour colour)
{
    double right = rect.x + rect.width - width;
    double bottom = rect.y + rect.height - width;

    tsr_canvas_rectangle(canvas, (TsrRect){rect.x, rect.y, rect.width, width}, colour);
    tsr_canvas_rectangle(canvas, (TsrRect){rect.x, bottom, rect.width, width}, colour);
    tsr_canvas_rectangle(canvas, (TsrRect){rect.x, rect.y, width, rect.height}, colour);
    tsr_canvas_rectangle(canvas, (TsrRect){right, rect.y, width, rect.height}, colour);
}

void tsr_canvas_ring(TsrCanvas *canvas, TsrXY centre, double inner, double outer, TsrColour colour)
{
    tsr_canvas_arc(canvas, (TsrArc){centre, inner, outer, 0, 360}, colour);
}

void tsr_canvas_fill(TsrCanvas *canvas, const TsrXY *points, guint n_points, TsrColour colour)
{
    tsr_canvas_polygon(canvas, (TsrPolygon){points, &n_points, 1}, colour);
}

void tsr_canvas_outline(TsrCanvas *canvas, const TsrXY *points, guint n_points, double width,
                        TsrColour colour)
{
    for (guint i = 0; i < n_points; i++)
        tsr_canvas_line(canvas, points[i], points[(i + 1) % n_points], width, colour);
}

void tsr_canvas_arrowhead(TsrCanvas *canvas, TsrXY centre, TsrXY heading, double size,
                          TsrColour colour)
{
    TsrXY along = {heading.x * size / 2, heading.y * size / 2};
    TsrXY base = {centre.x - along.x * 0.7, centre.y - along.y * 0.7};
    const TsrXY points[] = {
        {centre.x + along.x, centre.y + along.y},
        {base.x - along.y, base.y + along.x},
        {base.x + along.y, base.y - along.x},
    };

    tsr_canvas_fill(canvas, points, G_N_ELEMENTS(points), colour);
}

void tsr_canvas_dashes(TsrCanvas *canvas, TsrRect rule, double pitch, TsrColour colour)
{
    for (int dash = 0; (dash + 0.5) * pitch <= rule.width; dash++)
        tsr_canvas_rectangle(
            canvas, (TsrRect){rule.x + dash * pitch, rule.y, pitch / 2, rule.height}, colour);
}

double tsr_label_measure(const char *text)
{
    PangoLayout *label = tsr_type_get_label(text);
    int width = 0;

    pango_layout_get_size(label, &width, NULL);
    return (double)width /
           pango_font_description_get_size(pango_layout_get_font_description(label));
}

double tsr_label_fit(const char *text, double size, double room)
{
    double ems = tsr_label_measure(text);

    return ems * size > room && room > 0 ? room / ems : size;
}
