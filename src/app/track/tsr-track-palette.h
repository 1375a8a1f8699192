/*
 * The pieces beside the board. A click chooses one, as the "track.tool" action.
 *
 * Dragging one emits "carried" with its kind, a point in the palette's own coordinates, and whether
 * it has been let go there.
 */
#pragma once

#include "track/tsr-board.h"

#include <adwaita.h>

#define TSR_TYPE_TRACK_PALETTE (tsr_track_palette_get_type())
G_DECLARE_FINAL_TYPE(TsrTrackPalette, tsr_track_palette, TSR, TRACK_PALETTE, AdwBin)

/* Offers only the tiles that are in `stock`, each with how many are `left`. NULL offers all. */
void tsr_track_palette_show_stock(TsrTrackPalette *self, const int *stock, const int *left);

/* The kinds in the palette's order, which begins with the tiles. */
TsrPieceKind tsr_track_palette_get_kind(int place);

/* The kind that a key stands for, or TSR_PIECE_NONE. */
TsrPieceKind tsr_track_palette_find_key(gunichar key);

GtkWidget *tsr_track_palette_new_picture(TsrPieceKind kind, int size);
