/*
 * The few things that a figure can draw, in palette colours.
 *
 * There are three back ends: TsrIndexedCanvas fills a 320 by 200 buffer, TsrVectorCanvas draws with
 * Cairo, and TsrSvgCanvas writes SVG. A figure is written once and never knows which it has.
 */
#pragma once

#include "tsr-palette.h"
#include "tsr-shapes.h"

#include <pango/pangocairo.h>

/* One or more closed rings, one after another in `points`, filled by the even-odd rule. */
typedef struct {
    const TsrXY *points;
    const guint *ring_sizes;
    guint n_rings;
} TsrPolygon;

/* Many separate lines of one width. Each has two of the `ends`. */
typedef struct {
    const TsrXY *ends;
    gsize n_lines;
    double width;
} TsrMesh;

/* Which point of a text is placed. INK centres its letters; the others keep a common baseline. */
typedef enum { TSR_ANCHOR_INK, TSR_ANCHOR_LEFT, TSR_ANCHOR_MIDDLE, TSR_ANCHOR_RIGHT } TsrAnchor;

/* Part of an array of colour numbers, one for each unit of the canvas. */
typedef struct {
    const guint8 *pixels;
    int stride;
    int width;
    int height;
} TsrImage;

typedef struct TsrCanvas TsrCanvas;

typedef struct {
    void (*rectangle)(TsrCanvas *canvas, TsrRect rect, TsrColour colour);
    void (*line)(TsrCanvas *canvas, TsrXY from, TsrXY to, double width, TsrColour colour);
    void (*polygon)(TsrCanvas *canvas, TsrPolygon polygon, TsrColour colour);
    void (*arc)(TsrCanvas *canvas, TsrArc arc, TsrColour colour);
    void (*label)(TsrCanvas *canvas, TsrXY at, TsrAnchor anchor, double size, const char *text,
                  TsrColour colour);
    void (*image)(TsrCanvas *canvas, TsrXY corner, TsrImage image);

    /* Only notes use these three, so the indexed canvas lacks them. */
    void (*stroke)(TsrCanvas *canvas, const TsrXY *points, guint n_points, double width,
                   TsrColour colour);
    void (*type)(TsrCanvas *canvas, PangoLayoutLine *line, TsrXY start, double scale,
                 TsrColour colour);
    void (*photo)(TsrCanvas *canvas, cairo_surface_t *photo, TsrRect rect);

    /* Optional: a quicker way than line by line. */
    void (*mesh)(TsrCanvas *canvas, TsrMesh mesh, TsrColour colour);
} TsrCanvasOps;

struct TsrCanvas {
    const TsrCanvasOps *ops;
};

void tsr_canvas_rectangle(TsrCanvas *canvas, TsrRect rect, TsrColour colour);
void tsr_canvas_line(TsrCanvas *canvas, TsrXY from, TsrXY to, double width, TsrColour colour);
void tsr_canvas_polygon(TsrCanvas *canvas, TsrPolygon polygon, TsrColour colour);
void tsr_canvas_arc(TsrCanvas *canvas, TsrArc arc, TsrColour colour);
void tsr_canvas_label(TsrCanvas *canvas, TsrXY at, TsrAnchor anchor, double size, const char *text,
                      TsrColour colour);
void tsr_canvas_image(TsrCanvas *canvas, TsrXY corner, TsrImage image);

/* One line through one or more points. If it is translucent, it is no darker where it crosses. */
void tsr_canvas_stroke(TsrCanvas *canvas, const TsrXY *points, guint n_points, double width,
                       TsrColour colour);

/* A line of running text, with the left end of its baseline at `start`. */
void tsr_canvas_type(TsrCanvas *canvas, PangoLayoutLine *line, TsrXY start, double scale,
                     TsrColour colour);

/* An image surface in true colour, stretched to fill `rect`. */
void tsr_canvas_photo(TsrCanvas *canvas, cairo_surface_t *photo, TsrRect rect);

/* For lines that stay the same from frame to frame, which a screen then need not draw again. */
void tsr_canvas_mesh(TsrCanvas *canvas, TsrMesh mesh, TsrColour colour);

/* Made from the first six. */
void tsr_canvas_text(TsrCanvas *canvas, TsrXY centre, double size, const char *text,
                     TsrColour colour);
void tsr_canvas_printf(TsrCanvas *canvas, TsrXY at, TsrAnchor anchor, double size, TsrColour colour,
                       const char *format, ...) G_GNUC_PRINTF(6, 7);
void tsr_canvas_frame(TsrCanvas *canvas, TsrRect rect, double width, TsrColour colour);
void tsr_canvas_ring(TsrCanvas *canvas, TsrXY centre, double inner, double outer, TsrColour colour);
void tsr_canvas_fill(TsrCanvas *canvas, const TsrXY *points, guint n_points, TsrColour colour);
void tsr_canvas_outline(TsrCanvas *canvas, const TsrXY *points, guint n_points, double width,
                        TsrColour colour);

/* A triangle that points along the unit vector `heading`. */
void tsr_canvas_arrowhead(TsrCanvas *canvas, TsrXY centre, TsrXY heading, double size,
                          TsrColour colour);

/* A level line to cut along, with a dash in each `pitch`. */
void tsr_canvas_dashes(TsrCanvas *canvas, TsrRect rule, double pitch, TsrColour colour);

/* The width of a label, in ems. */
double tsr_label_measure(const char *text);

/* Returns `size`, or less if the label would then be wider than `room`. */
double tsr_label_fit(const char *text, double size, double room);
