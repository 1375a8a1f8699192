/*
 * Each rasteriser turns its coordinates into integers once, and works in integers from there.
 * A pixel belongs to a filled shape if its centre does, so shapes that share an edge leave no gap
 * and never overlap.
 */
#include "tsr-indexed-canvas.h"

#include "line/tsr-bresenham.h"
#include "tsr-image.h"
#include "tsr-type.h"

#include <math.h>

enum {
    FINE = 16,     /* shapes are placed to a sixteenth of a pixel */
    FAR = 1 << 20, /* and no farther off than this many pixels */
    HALF_COVERED = 128,
};

typedef struct {
    gint64 x;
    gint64 y;
} Fine;

static gint64 to_fine(double value)
{
    return llround(CLAMP(value, -FAR, FAR) * FINE);
}

static gint64 centre_of(int pixel)
{
    return (gint64)pixel * FINE + FINE / 2;
}

/* The first pixel whose centre is at or past `fine`. */
static int pixel_from(gint64 fine)
{
    return (int)((fine + FINE / 2 - 1 + (gint64)2 * FAR * FINE) / FINE - (gint64)2 * FAR);
}

/* Fills from (left, top) up to, but not including, (right, bottom). */
static void fill_box(TsrCanvas *base, int left, int top, int right, int bottom, TsrColour colour)
{
    TsrIndexedCanvas *canvas = (TsrIndexedCanvas *)base;

    left = MAX(left, 0);
    right = MIN(right, TSR_BUFFER_WIDTH);
    for (int y = MAX(top, 0); left < right && y < MIN(bottom, TSR_BUFFER_HEIGHT); y++)
        memset(&canvas->pixels[y][left], colour, (gsize)(right - left));
}

static void draw_rectangle(TsrCanvas *canvas, TsrRect rect, TsrColour colour)
{
    fill_box(canvas, pixel_from(to_fine(rect.x)), pixel_from(to_fine(rect.y)),
             pixel_from(to_fine(rect.x + rect.width)), pixel_from(to_fine(rect.y + rect.height)),
             colour);
}

static TsrPixel pixel_at(TsrXY point)
{
    return (TsrPixel){(int)floor(CLAMP(point.x, -FAR, FAR)), (int)floor(CLAMP(point.y, -FAR, FAR))};
}

/* The line that the Lines tab teaches, drawn with a square pen. */
static void draw_line(TsrCanvas *canvas, TsrXY from, TsrXY to, double width, TsrColour colour)
{
    TsrPixel first = pixel_at(from);
    TsrPixel last = pixel_at(to);
    int pen = MAX((int)lround(width), 1);

    /* A line differs from its reverse at ties, so an edge shared by two shapes is put one way. */
    gboolean reverse = last.y < first.y || (last.y == first.y && last.x < first.x);
    TsrBresenham walk =
        tsr_bresenham_start(reverse ? last : first, reverse ? first : last, TSR_TIES_DIAGONAL);

    do {
        int left = walk.pixel.x - pen / 2;
        int top = walk.pixel.y - pen / 2;
        fill_box(canvas, left, top, left + pen, top + pen, colour);
    } while (tsr_bresenham_step(&walk));
}

/*
 * Marks, in each row that the edge passes, the first pixel to its right. Its ends are the centres
 * of their pixels, as a line's are, so that a fill never shows outside its own outline.
 */
static void mark_crossings(guint8 (*crossings)[TSR_BUFFER_WIDTH], TsrXY from, TsrXY to)
{
    TsrPixel upper = pixel_at(from.y < to.y ? from : to);
    TsrPixel lower = pixel_at(from.y < to.y ? to : from);
    Fine top = {centre_of(upper.x), centre_of(upper.y)};
    Fine bottom = {centre_of(lower.x), centre_of(lower.y)};

    for (int y = MAX(pixel_from(top.y), 0); y < MIN(pixel_from(bottom.y), TSR_BUFFER_HEIGHT); y++) {
        int x =
            pixel_from(top.x + (bottom.x - top.x) * (centre_of(y) - top.y) / (bottom.y - top.y));
        if (x < TSR_BUFFER_WIDTH)
            crossings[y][MAX(x, 0)] ^= 1;
    }
}

/* Along a row, each crossing of an edge switches between outside and inside. */
static void draw_polygon(TsrCanvas *base, TsrPolygon polygon, TsrColour colour)
{
    TsrIndexedCanvas *canvas = (TsrIndexedCanvas *)base;
    guint8 crossings[TSR_BUFFER_HEIGHT][TSR_BUFFER_WIDTH] = {{0}};
    const TsrXY *ring = polygon.points;

    for (guint r = 0; r < polygon.n_rings; ring += polygon.ring_sizes[r++])
        for (guint i = 0; i < polygon.ring_sizes[r]; i++)
            mark_crossings(crossings, ring[i], ring[(i + 1) % polygon.ring_sizes[r]]);

    for (int y = 0; y < TSR_BUFFER_HEIGHT; y++) {
        guint8 inside = 0;
        for (int x = 0; x < TSR_BUFFER_WIDTH; x++) {
            inside ^= crossings[y][x];
            if (inside)
                canvas->pixels[y][x] = (guint8)colour;
        }
    }
}

static Fine ray_at(double degrees)
{
    return (Fine){llround(cos(degrees * G_PI / 180) * FAR),
                  llround(sin(degrees * G_PI / 180) * FAR)};
}

static void draw_arc(TsrCanvas *base, TsrArc arc, TsrColour colour)
{
    TsrIndexedCanvas *canvas = (TsrIndexedCanvas *)base;
    Fine centre = {to_fine(arc.centre.x), to_fine(arc.centre.y)};
    gint64 inner = to_fine(arc.inner);
    gint64 outer = to_fine(arc.outer);
    Fine start = ray_at(arc.start);
    Fine end = ray_at(arc.start + arc.sweep);
    int right = MIN(pixel_from(centre.x + outer), TSR_BUFFER_WIDTH);
    int bottom = MIN(pixel_from(centre.y + outer), TSR_BUFFER_HEIGHT);

    for (int y = MAX(pixel_from(centre.y - outer), 0); y < bottom; y++) {
        for (int x = MAX(pixel_from(centre.x - outer), 0); x < right; x++) {
            Fine at = {centre_of(x) - centre.x, centre_of(y) - centre.y};
            gint64 squared = at.x * at.x + at.y * at.y;
            gboolean after_start = start.x * at.y - start.y * at.x >= 0;
            gboolean before_end = end.x * at.y - end.y * at.x <= 0;

            if (squared >= inner * inner && squared < outer * outer &&
                (arc.sweep > 180 ? after_start || before_end : after_start && before_end))
                canvas->pixels[y][x] = (guint8)colour;
        }
    }
}

/* Pango shapes the text, in any script; the pixels that it covers at least by half are set. */
static void draw_label(TsrCanvas *base, TsrXY at, TsrAnchor anchor, double size, const char *text,
                       TsrColour colour)
{
    int reach_y = (int)ceil(MIN(size, TSR_BUFFER_HEIGHT));
    int reach_x = (int)ceil(MIN(size * (double)g_utf8_strlen(text, -1), TSR_BUFFER_WIDTH));
    TsrPixel corner = tsr_pixel_add(pixel_at(at), (TsrPixel){-reach_x, -reach_y});
    cairo_surface_t *mask = cairo_image_surface_create(CAIRO_FORMAT_A8, 2 * reach_x, 2 * reach_y);
    cairo_t *cr = cairo_create(mask);

    tsr_type_show_label(cr, tsr_type_get_label(text), (TsrXY){at.x - corner.x, at.y - corner.y},
                        anchor, size, (TsrRgba){.alpha = 1});
    cairo_destroy(cr);
    cairo_surface_flush(mask);

    const guint8 *row = cairo_image_surface_get_data(mask);
    for (int y = corner.y; y < corner.y + 2 * reach_y;
         y++, row += cairo_image_surface_get_stride(mask))
        for (int x = corner.x; x < corner.x + 2 * reach_x; x++)
            if (row[x - corner.x] >= HALF_COVERED)
                fill_box(base, x, y, x + 1, y + 1, colour);
    cairo_surface_destroy(mask);
}

static void draw_image(TsrCanvas *canvas, TsrXY corner, TsrImage image)
{
    int left = pixel_from(to_fine(corner.x));
    int top = pixel_from(to_fine(corner.y));

    for (int y = 0; y < image.height; y++)
        for (int x = 0; x < image.width; x++)
            fill_box(canvas, left + x, top + y, left + x + 1, top + y + 1,
                     (TsrColour)image.pixels[y * image.stride + x]);
}

TsrIndexedCanvas *tsr_indexed_canvas_new(void)
{
    static const TsrCanvasOps OPS = {draw_rectangle, draw_line,  draw_polygon,
                                     draw_arc,       draw_label, draw_image};
    TsrIndexedCanvas *canvas = g_new0(TsrIndexedCanvas, 1);

    canvas->base.ops = &OPS;
    return canvas;
}

void tsr_indexed_canvas_free(TsrIndexedCanvas *canvas)
{
    g_free(canvas);
}

void tsr_indexed_canvas_clear(TsrIndexedCanvas *canvas, TsrColour colour)
{
    memset(canvas->pixels, colour, sizeof canvas->pixels);
}

cairo_surface_t *tsr_indexed_canvas_to_image(const TsrIndexedCanvas *canvas, TsrPalette palette)
{
    return tsr_image_to_surface((TsrImage){(const guint8 *)canvas->pixels, TSR_BUFFER_WIDTH,
                                           TSR_BUFFER_WIDTH, TSR_BUFFER_HEIGHT},
                                palette);
}
