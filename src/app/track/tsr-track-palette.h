/* The pieces to place in Edit mode. */
#pragma once

#include <gtk/gtk.h>

/* Adds a button for each piece, which sets "track.tool" to the piece's token. */
void tsr_track_palette_fill(GtkGrid *grid);
