/* Between colour numbers and true colour. */
#pragma once

#include "tsr-canvas.h"

#include <cairo.h>

cairo_surface_t *tsr_image_to_surface(TsrImage image, TsrPalette palette);

/* Each pixel begins with a byte each of red, green and blue. The two sizes are in bytes. */
cairo_surface_t *tsr_image_from_rgb(const guint8 *pixels, int width, int height, int pixel_size,
                                    int row_size);

/*
 * Scales an image surface to cover `width` by `height`, cutting off what sticks out, and reduces it
 * to the palette. What is transparent becomes white. Returns the colour numbers, row by row.
 */
guint8 *tsr_image_reduce(cairo_surface_t *source, int width, int height);

/* The same for pixels that are a byte each of red, green and blue. */
guint8 *tsr_image_reduce_rgb(const guint8 *pixels, int source_width, int source_height, int width,
                             int height);
