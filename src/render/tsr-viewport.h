/* Which part of a figure's world is on the canvas: zoom, pan, and following what moves. */
#pragma once

#include "base/tsr-side.h"
#include "tsr-shapes.h"

#define TSR_MIN_ZOOM 0.25
#define TSR_ZOOM_STEPS_TO_DOUBLE 2

typedef struct {
    /* What is asked for. */
    double zoom; /* 1 is the figure's own choice of scale */
    TsrXY centre;
    TsrXY wanted;
    gboolean revealing;
    double stretch; /* the scale down over the scale across; 0 is the same as 1 */

    /* What tsr_viewport_fit() makes of it. */
    TsrRect area;
    double scale;
    TsrXY origin; /* where the world's (0, 0) is on the canvas: always a whole pixel */
} TsrViewport;

#define TSR_VIEWPORT_INIT                                                                          \
    {                                                                                              \
        .zoom = 1, .scale = 1                                                                      \
    }

/* Centres `world` in `area` where it fits, and otherwise leaves no gap at either end. */
void tsr_viewport_fit(TsrViewport *viewport, TsrRect area, TsrRect world, double scale);

/* These two take effect at the next fit. */
void tsr_viewport_reveal(TsrViewport *viewport, TsrXY in_world);
void tsr_viewport_pan(TsrViewport *viewport, TsrXY on_canvas);

/* These convert with the scale and the origin of the last fit. */
TsrXY tsr_viewport_to_canvas(const TsrViewport *viewport, TsrXY in_world);
TsrXY tsr_viewport_to_world(const TsrViewport *viewport, TsrXY on_canvas);

/* The unit square of the world whose top left corner is (x, y), on the canvas. */
TsrRect tsr_viewport_get_square(const TsrViewport *viewport, int x, int y);

static inline TsrRect tsr_viewport_get_cell(const TsrViewport *viewport, TsrCell cell)
{
    return tsr_viewport_get_square(viewport, cell.column, cell.row);
}

/* The unit squares that show, out of a grid that is `columns` by `rows`. Ends are excluded. */
typedef struct {
    int left;
    int top;
    int right;
    int bottom;
} TsrRange;

static inline gboolean tsr_range_has(TsrRange range, int x, int y)
{
    return x >= range.left && x < range.right && y >= range.top && y < range.bottom;
}

TsrRange tsr_viewport_get_range(const TsrViewport *viewport, int columns, int rows);
