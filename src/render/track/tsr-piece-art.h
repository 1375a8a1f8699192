/* What one ball-track piece looks like, at any size. */
#pragma once

#include "track/tsr-route.h"
#include "tsr-canvas.h"

typedef struct {
    double edge;        /* the width of the tile's outline */
    gboolean uncovered; /* a hidden piece shows its inside */
    gboolean lit;
    const TsrVisit *visit; /* of a ball that is passing through, or NULL */
    double progress;
    gboolean on_paper;       /* passages are white, between black walls */
    gboolean without_curves; /* they are left to tsr_piece_art_paint_curves() */
} TsrPieceLook;

void tsr_piece_art_paint(TsrCanvas *canvas, TsrPiece piece, TsrRect square, TsrPieceLook look);

gboolean tsr_piece_art_is_curved(TsrPieceKind kind);

/* Draws only what is round in the piece, which a note can do without a staircase. */
void tsr_piece_art_paint_curves(TsrCanvas *canvas, TsrPiece piece, TsrRect square,
                                TsrPieceLook look);

/* The look of a tile of that size on paper. */
TsrPieceLook tsr_piece_art_look_on_paper(double size);

/* Draws the piece's lettering, as a note at full resolution. */
void tsr_piece_art_annotate(TsrCanvas *canvas, TsrPiece piece, TsrRect square, gboolean uncovered);

/* Draws only the passages of that kind of piece, `groove` wide. */
void tsr_piece_art_passages(TsrCanvas *canvas, TsrPieceKind kind, TsrRect square, double groove,
                            TsrColour colour);

/* A round badge with a tick or a cross. */
void tsr_piece_art_mark(TsrCanvas *canvas, TsrXY centre, double radius, gboolean good);

/* The point that far through a visit, in tile widths from the board's corner, and the heading. */
TsrXY tsr_piece_art_locate(TsrVisit visit, double progress, TsrXY *heading);

/* The width of the passage in a tile of that size. */
double tsr_piece_art_get_groove(double size);
