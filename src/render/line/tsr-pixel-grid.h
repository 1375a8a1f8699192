/*
 * A magnified part of the field, with rulers: what a line's figure is drawn on.
 *
 * Its world is the field as it is seen, in unit squares from the top left. So pixel (x, y) is the
 * square (x, y), or with y upward the square (x, 191 - y).
 */
#pragma once

#include "line/tsr-segment.h"
#include "tsr-figure.h"

typedef struct {
    TsrFigure base;
    TsrRect subject;      /* the part of the world to show */
    gboolean keeps_whole; /* cells shrink, rather than the subject scroll */
    gboolean y_up;
    TsrPixel origin; /* where the rulers count from */
} TsrPixelGrid;

/* For the class of a figure that begins with a grid. */
double tsr_pixel_grid_get_aspect(const TsrFigure *base);
void tsr_pixel_grid_fit(TsrFigure *base, TsrRect area);

/* Makes the subject those pixels and a margin, as far as they are on the field. */
void tsr_pixel_grid_frame(TsrPixelGrid *grid, const TsrPixel *pixels, guint n_pixels);

/* Scrolls to a pixel at the next fit. */
void tsr_pixel_grid_reveal(TsrPixelGrid *grid, TsrPixel pixel);

/* Between a pixel and the world. The first gives the middle of its square. */
TsrXY tsr_pixel_grid_to_world(const TsrPixelGrid *grid, TsrPixel pixel);
TsrPixel tsr_pixel_grid_find_pixel(const TsrPixelGrid *grid, TsrXY in_world);

/* On the canvas: the inside of a pixel's cell, and its middle. */
TsrRect tsr_pixel_grid_get_cell(const TsrPixelGrid *grid, TsrPixel pixel);
TsrXY tsr_pixel_grid_get_middle(const TsrPixelGrid *grid, TsrPixel pixel);

/* The part of the canvas that is inside the rulers. */
TsrRect tsr_pixel_grid_get_area(const TsrPixelGrid *grid);
gboolean tsr_pixel_grid_shows(const TsrPixelGrid *grid, TsrPixel pixel);

/* Whether it is on paper, with cells so small that only every tenth is ruled. */
gboolean tsr_pixel_grid_is_dense(const TsrPixelGrid *grid);

void tsr_pixel_grid_paint(const TsrPixelGrid *grid, TsrCanvas *canvas);

/* Notes. The first rules cells that are too small for the buffer. The second goes over all else. */
void tsr_pixel_grid_annotate_cells(const TsrPixelGrid *grid, TsrCanvas *canvas);
void tsr_pixel_grid_annotate_rulers(const TsrPixelGrid *grid, TsrCanvas *canvas);
