/* Ball-track tiles on paper, away from their board: one alone, or a whole kit to cut out. */
#pragma once

#include "tsr-track-figure.h"

typedef struct {
    TsrFigure base;
    TsrPieceKind kind;
} TsrPieceFigure;

TsrPieceFigure tsr_piece_figure(TsrPieceKind kind);

/* The board is at the top, and the tiles are at the bottom. One picture gives them one scale. */
typedef struct {
    TsrFigure base;
    TsrTrackFigure board;
    const GArray *tiles; /* of TsrPiece */
    int per_row;         /* set by fitting */
} TsrCutOutFigure;

TsrCutOutFigure tsr_cut_out_figure(const TsrBoard *board, const GArray *tiles);
