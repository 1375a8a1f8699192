/* How Cairo's pixels reach the screen. */
#pragma once

#include <gtk/gtk.h>

/* Call it first in main(). It sets a variable of the environment, which GTK reads as it starts. */
void tsr_renderer_disable_gl(void);

/* Call it once GTK has started, before any window. It leaves the environment as the user had it. */
void tsr_renderer_choose(void);

/* Takes over an ARGB32 image surface. Any thread may call this. */
GdkTexture *tsr_renderer_take_image(cairo_surface_t *image);
