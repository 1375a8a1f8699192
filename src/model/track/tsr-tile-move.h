/* One move of the game: a tile is slid, lifted, or taken from the stock. */
#pragma once

#include "tsr-board.h"

typedef enum { TSR_TILE_SLID, TSR_TILE_LIFTED, TSR_TILE_FROM_STOCK } TsrTileMoveType;

typedef struct {
    TsrTileMoveType type;
    TsrPieceKind kind;
    TsrCell from; /* the same as `to` for a tile from the stock */
    TsrCell to;
} TsrTileMove;

/* The move that takes the tile in `from` to `to` by the board's rule. */
TsrTileMove tsr_tile_move(const TsrBoard *board, TsrCell from, TsrCell to);
TsrTileMove tsr_tile_move_from_stock(TsrPieceKind kind, TsrCell to);

void tsr_tile_move_make(TsrTileMove move, TsrBoard *board);
void tsr_tile_move_take_back(TsrTileMove move, TsrBoard *board);

/* The direction of a slide. */
TsrSide tsr_tile_move_get_side(TsrTileMove move);

/* A translated sentence that asks for the move, without saying what is on a tile of the board. */
char *tsr_tile_move_dup_instruction(TsrTileMove move);

/* The move as results and files have it: "2 1 up", "2 1 to 4 3" or "hz to 2 1". */
char *tsr_tile_move_dup_text(TsrTileMove move);

/* Whether the rules allow it on `board`, wherever the ball may be. */
gboolean tsr_tile_move_is_legal(TsrTileMove move, const TsrBoard *board);
