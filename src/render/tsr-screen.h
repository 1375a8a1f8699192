/*
 * Showing a figure on a screen of any size.
 *
 * The buffer is always magnified by a whole number of device pixels, so that its pixels are hard
 * and all alike. What varies instead is how much of the buffer is used.
 */
#pragma once

#include "tsr-figure.h"
#include "tsr-indexed-canvas.h"

typedef struct {
    int width; /* in device pixels */
    int height;
    double em;
    TsrPalette palette;
    gboolean smooth; /* draw with the vector canvas instead */
    int density;     /* a snapshot has so many pixels each way for one of the screen's; 0 is 1 */
} TsrScreen;

/* Where the buffer lies on the screen. */
typedef struct {
    int scale;
    TsrXY origin;
} TsrMagnifier;

/* Fits the figure to the screen. Call it before each draw. */
TsrMagnifier tsr_screen_fit(const TsrScreen *screen, TsrFigure *figure);

/* `cr` is in device pixels; `buffer` is scratch space. */
void tsr_screen_draw(const TsrScreen *screen, TsrMagnifier magnifier, const TsrFigure *figure,
                     TsrIndexedCanvas *buffer, cairo_t *cr);

/* Paints the figure into the buffer, without its notes. */
void tsr_screen_fill_buffer(const TsrFigure *figure, TsrIndexedCanvas *buffer);
