/* From the desktop's style and the user's choice to a palette, and from Cairo's pixels to GTK's. */
#pragma once

#include "tsr-palette.h"

#include <adwaita.h>

TsrPalette tsr_colours_get_palette(void);

/* Redraws the widget whenever that changes. */
void tsr_colours_follow(GtkWidget *widget);

/* Takes over an ARGB32 image surface. Any thread may call this. */
GdkTexture *tsr_colours_take_image(cairo_surface_t *image);
