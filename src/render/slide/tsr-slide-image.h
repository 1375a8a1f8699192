/* The image of a slide, between its file's bytes and pixels. */
#pragma once

#include <cairo.h>
#include <gdk-pixbuf/gdk-pixbuf.h>

/* A larger image is scaled down to this as it is added. */
enum { TSR_SLIDE_IMAGE_SIDE = 1400 };

/* As PNG if that is small, as a diagram is, and else as JPEG. What is clear becomes white. */
GBytes *tsr_slide_image_encode(GdkPixbuf *pixbuf, GError **error);

/* Returns NULL if it is damaged, or far larger than any that Tessera would add. */
cairo_surface_t *tsr_slide_image_decode(GBytes *bytes);
