#include "tsr-tile-move.h"

#include "base/tsr-i18n.h"
#include "base/tsr-macros.h"

TsrTileMove tsr_tile_move(const TsrBoard *board, TsrCell from, TsrCell to)
{
    return (TsrTileMove){board->rules.lift ? TSR_TILE_LIFTED : TSR_TILE_SLID,
                         tsr_board_get(board, from).kind, from, to};
}

TsrTileMove tsr_tile_move_from_stock(TsrPieceKind kind, TsrCell to)
{
    return (TsrTileMove){TSR_TILE_FROM_STOCK, kind, to, to};
}

/* `count` is 1 to make the move and -1 to take it back. */
static void shift(TsrTileMove move, TsrBoard *board, int count)
{
    TsrPiece *to = &board->pieces[tsr_board_index_of(board, move.to)];

    if (move.type != TSR_TILE_FROM_STOCK) {
        TSR_SWAP(TsrPiece, *to, board->pieces[tsr_board_index_of(board, move.from)]);
        return;
    }
    *to = (TsrPiece){count > 0 ? move.kind : TSR_PIECE_NONE};
    if (board->rules.stock[move.kind] != TSR_STOCK_ENDLESS)
        board->rules.stock[move.kind] -= count;
}

void tsr_tile_move_make(TsrTileMove move, TsrBoard *board)
{
    shift(move, board, 1);
}

void tsr_tile_move_take_back(TsrTileMove move, TsrBoard *board)
{
    shift(move, board, -1);
}

TsrSide tsr_tile_move_get_side(TsrTileMove move)
{
    if (move.from.row == move.to.row)
        return move.to.column > move.from.column ? TSR_SIDE_RIGHT : TSR_SIDE_LEFT;
    return move.to.row > move.from.row ? TSR_SIDE_DOWN : TSR_SIDE_UP;
}

char *tsr_tile_move_dup_instruction(TsrTileMove move)
{
    TsrCell from = {move.from.column + 1, move.from.row + 1};
    TsrCell to = {move.to.column + 1, move.to.row + 1};

    if (move.type == TSR_TILE_LIFTED)
        return g_strdup_printf(_("Lift the tile at column %d, row %d to column %d, row %d."),
                               from.column, from.row, to.column, to.row);
    if (move.type == TSR_TILE_FROM_STOCK)
        /* Translators: %s is the name of a piece, such as "Crossover". */
        return g_strdup_printf(_("Put “%s” from the stock in column %d, row %d."),
                               tsr_piece_kind_get_name(move.kind), to.column, to.row);

    const char *const ways[TSR_N_SIDES] = {_("to the right"), _("down"), _("to the left"), _("up")};
    /* Translators: %s is "to the left", "to the right", "up" or "down". */
    return g_strdup_printf(_("Slide the tile at column %d, row %d %s."), from.column, from.row,
                           ways[tsr_tile_move_get_side(move)]);
}

char *tsr_tile_move_dup_text(TsrTileMove move)
{
    TsrCell from = {move.from.column + 1, move.from.row + 1};
    TsrCell to = {move.to.column + 1, move.to.row + 1};

    if (move.type == TSR_TILE_FROM_STOCK)
        return g_strdup_printf("%s to %d %d", tsr_piece_kind_get_token(move.kind), to.column,
                               to.row);
    if (move.type == TSR_TILE_LIFTED)
        return g_strdup_printf("%d %d to %d %d", from.column, from.row, to.column, to.row);
    return g_strdup_printf("%d %d %s", from.column, from.row,
                           TSR_SIDE_IDS[tsr_tile_move_get_side(move)]);
}

gboolean tsr_tile_move_is_legal(TsrTileMove move, const TsrBoard *board)
{
    int distance = tsr_cell_distance(move.from, move.to);

    if (!tsr_board_has_room(board, move.to))
        return FALSE;
    if (move.type == TSR_TILE_FROM_STOCK)
        return (int)move.kind < TSR_N_TILE_KINDS && board->rules.stock[move.kind] > 0;
    return tsr_piece_is_movable(tsr_board_get(board, move.from)) &&
           (board->rules.lift || distance == 1);
}
