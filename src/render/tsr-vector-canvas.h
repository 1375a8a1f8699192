/* The canvas that draws straight to Cairo: for paper, for thumbnails, and for notes. */
#pragma once

#include "tsr-canvas.h"

#include <pango/pangocairo.h>

typedef struct {
    TsrCanvas base;
    cairo_t *cr;
    TsrPalette palette;
    double thinnest; /* lines, rings and rectangles are widened to this, which may be 0 */
    double pixel;    /* the size of a screen's pixel; 0 on paper */
} TsrVectorCanvas;

TsrVectorCanvas tsr_vector_canvas(cairo_t *cr, TsrPalette palette);

/* It takes short cuts that do not show in pixels of that size. */
TsrVectorCanvas tsr_vector_canvas_on_screen(cairo_t *cr, TsrPalette palette, double pixel);
