/* What one ball-track piece looks like, at any size. */
#pragma once

#include "track/tsr-route.h"
#include "tsr-canvas.h"

typedef enum {
    TSR_PIECE_ART_PLAIN = 0,
    TSR_PIECE_ART_LIT = 1 << 0,
    TSR_PIECE_ART_UNCOVERED = 1 << 1, /* a hidden piece shows its inside */
} TsrPieceArtFlags;

/* `edge` is the width of the tile's outline. */
void tsr_piece_art_paint(TsrCanvas *canvas, TsrPiece piece, TsrRect square, double edge,
                         TsrPieceArtFlags flags);

/* Its lettering, which is a note at full resolution. */
void tsr_piece_art_annotate(TsrCanvas *canvas, TsrPiece piece, TsrRect square,
                            TsrPieceArtFlags flags);

/* The point that far through a visit, in tile widths from the board's corner, and the heading. */
TsrXY tsr_piece_art_locate(TsrVisit visit, double progress, TsrXY *heading);

/* The width of the passage in a tile of that size. */
double tsr_piece_art_get_groove(double size);
