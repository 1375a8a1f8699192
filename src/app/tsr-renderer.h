/* How Cairo's pixels reach the screen. */
#pragma once

#include <gtk/gtk.h>

/* Call it first in main(), before GTK starts. */
void tsr_renderer_choose(void);

/* Takes over an ARGB32 image surface. Any thread may call this. */
GdkTexture *tsr_renderer_take_image(cairo_surface_t *image);
