#include "tsr-svg-canvas.h"

#include "tsr-image.h"
#include "tsr-type.h"
#include "tsr-writers.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <math.h>

/* `property` is "fill" or "stroke". */
static char *dup_paint(TsrCanvas *base, const char *property, TsrColour colour)
{
    TsrPalette palette = ((TsrSvgCanvas *)base)->palette;
    GString *paint = g_string_new(NULL);

    if (palette == TSR_PALETTE_OF_PAGE) {
        g_string_printf(paint, "class='%c%d'", *property, colour);
        return g_string_free(paint, FALSE);
    }
    g_string_printf(paint, "%s%s='#%06x'", *property == 's' ? "fill='none' " : "", property,
                    tsr_palette_get_rgb(palette, colour));
    if (tsr_palette_get_rgba(palette, colour).alpha < 1)
        tsr_type_append_svg_attribute(paint, "opacity",
                                      tsr_palette_get_rgba(palette, colour).alpha);
    return g_string_free(paint, FALSE);
}

static GString *begin(TsrCanvas *canvas, const char *tag, const char *property, TsrColour colour)
{
    g_autofree char *paint = dup_paint(canvas, property, colour);
    GString *element = g_string_new(NULL);

    g_string_printf(element, "<%s %s", tag, paint);
    return element;
}

static void end(TsrCanvas *canvas, GString *element, const char *ending)
{
    g_ptr_array_add(((TsrSvgCanvas *)canvas)->elements,
                    g_string_free(g_string_append(element, ending), FALSE));
}

/* Paths */

static void append_point(GString *path, const char *command, TsrXY point)
{
    tsr_type_append_svg_number(g_string_append(path, command), point.x);
    tsr_type_append_svg_number(g_string_append_c(path, ' '), point.y);
}

static void append_points(GString *path, const TsrXY *points, guint n_points)
{
    for (guint i = 0; i < n_points; i++)
        append_point(path, i == 0 ? "M" : " ", points[i]);
}

static GString *begin_fill(TsrCanvas *canvas, TsrColour colour)
{
    return g_string_append(begin(canvas, "path", "fill", colour), " d='");
}

static void draw_rectangle(TsrCanvas *canvas, TsrRect rect, TsrColour colour)
{
    GString *path = begin_fill(canvas, colour);

    append_point(path, "M", (TsrXY){rect.x, rect.y});
    tsr_type_append_svg_number(g_string_append_c(path, 'h'), rect.width);
    tsr_type_append_svg_number(g_string_append_c(path, 'v'), rect.height);
    tsr_type_append_svg_number(g_string_append_c(path, 'h'), -rect.width);
    end(canvas, path, "'/>");
}

static void draw_polygon(TsrCanvas *canvas, TsrPolygon polygon, TsrColour colour)
{
    GString *path = begin_fill(canvas, colour);

    for (guint ring = 0; ring < polygon.n_rings; polygon.points += polygon.ring_sizes[ring++])
        append_points(path, polygon.points, polygon.ring_sizes[ring]);
    end(canvas, path, "'/>");
}

static void draw_stroke(TsrCanvas *canvas, const TsrXY *points, guint n_points, double width,
                        TsrColour colour)
{
    GString *path = begin(canvas, "path", "stroke", colour);

    tsr_type_append_svg_attribute(path, "stroke-width", width);
    append_points(g_string_append(path, " d='"), points, n_points);
    end(canvas, path, n_points > 1 ? "'/>" : "h0'/>");
}

static void draw_line(TsrCanvas *canvas, TsrXY from, TsrXY to, double width, TsrColour colour)
{
    draw_stroke(canvas, (TsrXY[]){from, to}, 2, width, colour);
}

static TsrXY on_circle(TsrXY centre, double radius, double degrees)
{
    return (TsrXY){centre.x + radius * cos(degrees * G_PI / 180),
                   centre.y + radius * sin(degrees * G_PI / 180)};
}

/* In quarters or less, since SVG cannot place a half circle exactly from rounded ends. */
static void append_arc(GString *path, const char *command, TsrXY centre, double radius,
                       double start, double sweep)
{
    int n_parts = (int)ceil(fabs(sweep) / 90);

    append_point(path, command, on_circle(centre, radius, start));
    for (int part = 1; radius > 0 && part <= n_parts; part++) {
        append_point(path, "A", (TsrXY){radius, radius});
        append_point(path, sweep > 0 ? " 0 0 1 " : " 0 0 0 ",
                     on_circle(centre, radius, start + sweep * part / n_parts));
    }
}

static void draw_arc(TsrCanvas *canvas, TsrArc arc, TsrColour colour)
{
    if (arc.sweep < 360) {
        GString *path = begin_fill(canvas, colour);

        append_arc(path, "M", arc.centre, arc.outer, arc.start, arc.sweep);
        append_arc(path, "L", arc.centre, arc.inner, arc.start + arc.sweep, -arc.sweep);
        end(canvas, path, "'/>");
        return;
    }

    gboolean is_ring = arc.inner > 0;
    GString *circle = begin(canvas, "circle", is_ring ? "stroke" : "fill", colour);

    tsr_type_append_svg_attribute(circle, "cx", arc.centre.x);
    tsr_type_append_svg_attribute(circle, "cy", arc.centre.y);
    tsr_type_append_svg_attribute(circle, "r", is_ring ? (arc.inner + arc.outer) / 2 : arc.outer);
    if (is_ring)
        tsr_type_append_svg_attribute(circle, "stroke-width", arc.outer - arc.inner);
    end(canvas, circle, "/>");
}

/* Text */

/* It keeps its anchor, since a viewer may have another font. */
static void draw_label(TsrCanvas *canvas, TsrXY at, TsrAnchor anchor, double size, const char *text,
                       TsrColour colour)
{
    TsrRect baseline = tsr_type_place_label(tsr_type_get_label(text), at, anchor, size);
    GString *label = begin(canvas, "text", "fill", colour);
    g_autofree char *escaped = g_markup_escape_text(text, -1);
    gboolean is_at_end = anchor == TSR_ANCHOR_LEFT || anchor == TSR_ANCHOR_RIGHT;

    if (is_at_end)
        g_string_append_printf(label, " text-anchor='%s'",
                               anchor == TSR_ANCHOR_LEFT ? "start" : "end");
    tsr_type_append_svg_attribute(label, "x", is_at_end ? at.x : tsr_rect_centre(baseline).x);
    tsr_type_append_svg_attribute(label, "y", baseline.y);
    tsr_type_append_svg_attribute(label, "font-size", size);
    g_string_append_printf(label, ">%s", escaped);
    end(canvas, label, "</text>");
}

static void draw_type(TsrCanvas *canvas, PangoLayoutLine *line, TsrXY start, double scale,
                      TsrColour colour)
{
    g_autofree char *paint = dup_paint(canvas, "fill", colour);
    GString *text = g_string_new(NULL);

    tsr_type_append_svg(text, line, start, scale, paint);
    end(canvas, text, "");
}

/* Images */

static GBytes *dup_jpeg(GBytes *png)
{
    g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_bytes(png);
    g_autoptr(GdkPixbuf) pixbuf = gdk_pixbuf_new_from_stream(stream, NULL, NULL);
    char *data = NULL;
    gsize size = 0;

    gdk_pixbuf_save_to_buffer(pixbuf, &data, &size, "jpeg", NULL, "quality", "88", NULL);
    return g_bytes_new_take(data, size);
}

/* An image that is large as PNG is a photograph, which loses little as JPEG. */
static char *dup_uri(cairo_surface_t *image)
{
    enum { LARGEST_PNG = 300000 };
    g_autoptr(GBytes) png = tsr_png_from_image(image, NULL);
    g_autoptr(GBytes) bytes =
        g_bytes_get_size(png) > LARGEST_PNG ? dup_jpeg(png) : g_bytes_ref(png);
    g_autofree char *digits =
        g_base64_encode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));

    return g_strconcat("data:image/", bytes == png ? "png" : "jpeg", ";base64,", digits, NULL);
}

/* It is defined as a unit square, so that it can be used at any place and size. */
static void draw_photo(TsrCanvas *base, cairo_surface_t *photo, TsrRect rect)
{
    TsrSvgCanvas *canvas = (TsrSvgCanvas *)base;
    GString *use = g_string_new(NULL);

    cairo_surface_flush(photo);

    g_autofree char *id =
        g_compute_checksum_for_data(G_CHECKSUM_MD5, cairo_image_surface_get_data(photo),
                                    (gsize)cairo_image_surface_get_stride(photo) *
                                        (gsize)cairo_image_surface_get_height(photo));
    if (g_hash_table_add(canvas->image_ids, g_strdup(id))) {
        g_autofree char *uri = dup_uri(photo);

        g_string_append_printf(
            canvas->images,
            "<image id='i%s' width='1' height='1' preserveAspectRatio='none' xlink:href='%s'/>\n",
            id, uri);
    }
    g_string_printf(use, "<use xlink:href='#i%s'", id);
    append_point(use, " transform='translate(", (TsrXY){rect.x, rect.y});
    append_point(use, ") scale(", (TsrXY){rect.width, rect.height});
    end(base, use, ")'/>");
}

static void draw_image(TsrCanvas *canvas, TsrXY corner, TsrImage image)
{
    TsrPalette palette = ((TsrSvgCanvas *)canvas)->palette;
    cairo_surface_t *surface =
        tsr_image_to_surface(image, palette == TSR_PALETTE_OF_PAGE ? TSR_PALETTE_LIGHT : palette);

    draw_photo(canvas, surface, (TsrRect){corner.x, corner.y, image.width, image.height});
    cairo_surface_destroy(surface);
}

TsrSvgCanvas *tsr_svg_canvas_new(TsrPalette palette)
{
    static const TsrCanvasOps OPS = {draw_rectangle, draw_line,  draw_polygon,
                                     draw_arc,       draw_label, draw_image,
                                     draw_stroke,    draw_type,  draw_photo};
    TsrSvgCanvas canvas = {{&OPS},
                           palette,
                           g_ptr_array_new_with_free_func(g_free),
                           g_string_new(NULL),
                           g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};

    return g_memdup2(&canvas, sizeof canvas);
}

void tsr_svg_canvas_free(TsrSvgCanvas *canvas)
{
    g_ptr_array_unref(canvas->elements);
    g_string_free(canvas->images, TRUE);
    g_hash_table_unref(canvas->image_ids);
    g_free(canvas);
}
