/* The pieces of the ball track, as buttons beside the board and as fields for the stock. */
#pragma once

#include "track/tsr-track-session.h"
#include "tsr-figure-view.h"

/* A click chooses a piece, as the "track.tool" action, and a drag carries it to the canvas. */
void tsr_track_palette_fill(GtkWidget *grid, TsrSession *session);
void tsr_track_stock_fill(GtkWidget *grid, TsrSession *session);
