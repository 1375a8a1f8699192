#include "tsr-board-edit.h"

#include "base/tsr-macros.h"

TsrArea tsr_area_between(TsrCell a, TsrCell b)
{
    return (TsrArea){{MIN(a.column, b.column), MIN(a.row, b.row)},
                     ABS(a.column - b.column) + 1,
                     ABS(a.row - b.row) + 1};
}

TsrArea tsr_area_of_board(const TsrBoard *board)
{
    return (TsrArea){{0, 0}, board->columns, board->rows};
}

gboolean tsr_area_contains(TsrArea area, TsrCell cell)
{
    return cell.column >= area.corner.column && cell.column < area.corner.column + area.columns &&
           cell.row >= area.corner.row && cell.row < area.corner.row + area.rows;
}

TsrCell tsr_area_cell_at(TsrArea area, int index)
{
    return (TsrCell){area.corner.column + index % area.columns,
                     area.corner.row + index / area.columns};
}

TsrArea tsr_area_grow(TsrArea area, TsrSide side, int cells)
{
    int *length = tsr_side_dx(side) != 0 ? &area.columns : &area.rows;
    int change = CLAMP(cells, 1 - *length, TSR_BOARD_MAX_SIDE - *length);

    *length += change;
    area.corner.column -= side == TSR_SIDE_LEFT ? change : 0;
    area.corner.row -= side == TSR_SIDE_UP ? change : 0;
    return area;
}

TsrBoard *tsr_board_copy_area(const TsrBoard *board, TsrArea area)
{
    TsrBoard *copy = tsr_board_new(area.columns, area.rows);

    copy->rules = board->rules;
    for (int i = 0; i < area.columns * area.rows; i++)
        copy->pieces[i] = tsr_board_get(board, tsr_area_cell_at(area, i));
    return copy;
}

gboolean tsr_board_has_piece_outside(const TsrBoard *board, TsrArea area)
{
    for (int i = 0; i < board->columns * board->rows; i++)
        if (board->pieces[i].kind != TSR_PIECE_NONE &&
            !tsr_area_contains(area, tsr_board_cell_at(board, i)))
            return TRUE;
    return FALSE;
}

void tsr_board_place(TsrBoard *board, TsrCell cell, TsrPiece piece)
{
    TsrCell start;

    if (!tsr_board_contains(board, cell))
        return;
    if (piece.kind == TSR_PIECE_START && tsr_board_find(board, TSR_PIECE_START, &start))
        tsr_board_set(board, start, (TsrPiece){TSR_PIECE_NONE});
    /* An empty cell is neither hidden nor pinned. */
    tsr_board_set(board, cell, piece.kind == TSR_PIECE_NONE ? (TsrPiece){TSR_PIECE_NONE} : piece);
}

void tsr_board_paste(TsrBoard *board, const TsrBoard *block, TsrCell corner)
{
    TsrArea area = {corner, block->columns, block->rows};

    for (int i = 0; i < area.columns * area.rows; i++)
        tsr_board_place(board, tsr_area_cell_at(area, i), block->pieces[i]);
}

TsrPieceKind tsr_piece_kind_turn(TsrPieceKind kind)
{
    static const TsrPieceKind TURNED[TSR_N_PIECE_KINDS] = {
        [TSR_PIECE_HORIZONTAL] = TSR_PIECE_VERTICAL,
        [TSR_PIECE_VERTICAL] = TSR_PIECE_HORIZONTAL,
        [TSR_PIECE_UPPER_LEFT] = TSR_PIECE_UPPER_RIGHT,
        [TSR_PIECE_UPPER_RIGHT] = TSR_PIECE_LOWER_RIGHT,
        [TSR_PIECE_LOWER_RIGHT] = TSR_PIECE_LOWER_LEFT,
        [TSR_PIECE_LOWER_LEFT] = TSR_PIECE_UPPER_LEFT,
    };

    return TURNED[kind] != TSR_PIECE_NONE ? TURNED[kind] : kind;
}

/* The two readings are half a turn apart, which leaves every other piece as it is. */
void tsr_board_swap_elbows(TsrBoard *board)
{
    int *stock = board->rules.stock;

    for (int i = 0; i < board->columns * board->rows; i++)
        board->pieces[i].kind = tsr_piece_kind_turn(tsr_piece_kind_turn(board->pieces[i].kind));
    TSR_SWAP(int, stock[TSR_PIECE_UPPER_LEFT], stock[TSR_PIECE_LOWER_RIGHT]);
    TSR_SWAP(int, stock[TSR_PIECE_UPPER_RIGHT], stock[TSR_PIECE_LOWER_LEFT]);
}
