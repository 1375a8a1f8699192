/* What a figure looks like on a screen, notes and all. */
#pragma once

#include "testing.h"

#include "tsr-screen.h"

enum {
    SCREEN_WIDTH = 960,
    SCREEN_HEIGHT = 600,
    SCREEN_EM = 15,
    SCREEN_PIXELS = SCREEN_WIDTH * SCREEN_HEIGHT
};

static inline guint32 *show_on_screen(TsrFigure *figure, gboolean smooth)
{
    TsrScreen screen = {SCREEN_WIDTH, SCREEN_HEIGHT, SCREEN_EM, TSR_PALETTE_LIGHT, smooth};
    g_autoptr(TsrIndexedCanvas) buffer = tsr_indexed_canvas_new();
    guint32 *pixels = g_new0(guint32, SCREEN_PIXELS);
    cairo_surface_t *image =
        cairo_image_surface_create_for_data((guint8 *)pixels, CAIRO_FORMAT_RGB24, SCREEN_WIDTH,
                                            SCREEN_HEIGHT, SCREEN_WIDTH * (int)sizeof *pixels);
    cairo_t *cr = cairo_create(image);

    tsr_screen_draw(&screen, tsr_screen_fit(&screen, figure), figure, buffer, cr);
    cairo_destroy(cr);
    cairo_surface_destroy(image);
    return pixels;
}

static inline int count_on_screen(TsrFigure *figure, TsrColour colour)
{
    g_autofree guint32 *pixels = show_on_screen(figure, FALSE);
    int n = 0;

    for (int i = 0; i < SCREEN_PIXELS; i++)
        n += (pixels[i] & 0xFFFFFF) == tsr_palette_get_rgb(TSR_PALETTE_LIGHT, colour);
    return n;
}

/* The pixels that differ from those of the Smooth view, which has no staircases. */
static inline int count_ragged_pixels(TsrFigure *figure)
{
    g_autofree guint32 *plain = show_on_screen(figure, FALSE);
    g_autofree guint32 *smooth = show_on_screen(figure, TRUE);
    int n = 0;

    for (int i = 0; i < SCREEN_PIXELS; i++)
        n += ABS((int)(plain[i] & 0xFF) - (int)(smooth[i] & 0xFF)) > 0x20;
    return n;
}

/* A canvas that only keeps the text of its labels. */
typedef struct {
    TsrCanvas base;
    GString *labels;
} Reader;

static inline void skip_rectangle(TsrCanvas *canvas, TsrRect rect, TsrColour colour)
{
}
static inline void skip_line(TsrCanvas *canvas, TsrXY from, TsrXY to, double width,
                             TsrColour colour)
{
}
static inline void skip_polygon(TsrCanvas *canvas, TsrPolygon polygon, TsrColour colour)
{
}
static inline void skip_arc(TsrCanvas *canvas, TsrArc arc, TsrColour colour)
{
}
static inline void skip_label(TsrCanvas *canvas, TsrXY at, TsrAnchor anchor, double size,
                              const char *text, TsrColour colour)
{
}
static inline void read_label(TsrCanvas *canvas, TsrXY at, TsrAnchor anchor, double size,
                              const char *text, TsrColour colour)
{
    g_string_append_printf(((Reader *)canvas)->labels, "%s ", text);
}

/* The labels among the notes, with a space on each side of each. */
static inline char *list_labels(TsrFigure *figure)
{
    static const TsrCanvasOps OPS = {skip_rectangle, skip_line, skip_polygon, skip_arc, read_label};
    Reader reader = {{&OPS}, g_string_new(" ")};

    tsr_screen_fit(&(TsrScreen){SCREEN_WIDTH, SCREEN_HEIGHT, SCREEN_EM}, figure);
    tsr_figure_annotate(figure, &reader.base);
    return g_string_free(reader.labels, FALSE);
}
