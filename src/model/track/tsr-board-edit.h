/* Changes to a design that take in more than one cell, or more than one piece. */
#pragma once

#include "tsr-board.h"

/* A rectangle of cells. It may reach off the board. */
typedef struct {
    TsrCell corner; /* the top left one */
    int columns;
    int rows;
} TsrArea;

TsrArea tsr_area_between(TsrCell a, TsrCell b);
TsrArea tsr_area_of_board(const TsrBoard *board);
gboolean tsr_area_contains(TsrArea area, TsrCell cell);
TsrCell tsr_area_cell_at(TsrArea area, int index);

/* Moves one side outward by that many cells, or inward, within the sizes that a board may have. */
TsrArea tsr_area_grow(TsrArea area, TsrSide side, int cells);

/* A board of just that area, with the same rules. Whatever was off the board is empty. */
TsrBoard *tsr_board_copy_area(const TsrBoard *board, TsrArea area);

/* Whether any piece lies outside `area`, so that such a copy would lose it. */
gboolean tsr_board_has_piece_outside(const TsrBoard *board, TsrArea area);

/* These two ignore what is off the board. There is one Start at most, so a new one displaces it. */
void tsr_board_place(TsrBoard *board, TsrCell cell, TsrPiece piece);
void tsr_board_paste(TsrBoard *board, const TsrBoard *block, TsrCell corner);

/* A quarter turn clockwise. Only straights and elbows change. */
TsrPieceKind tsr_piece_kind_turn(TsrPieceKind kind);

/*
 * Reads every elbow, in the stock too, the other way: as named for its place in a loop rather than
 * for the corner of the tile that it curves round.
 */
void tsr_board_swap_elbows(TsrBoard *board);
