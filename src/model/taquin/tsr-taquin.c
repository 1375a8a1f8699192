#include "tsr-taquin.h"

#include "tsr-bits.h"
#include "tsr-macros.h"

TsrTaquin tsr_taquin_classic(void)
{
    return (TsrTaquin){
        .columns = 4,
        .rows = 4,
        .goal = TSR_GOAL_HOLE_FIRST,
        .tiles = {0, 13, 10, 7, 4, 1, 14, 11, 8, 5, 2, 15, 12, 9, 6, 3},
    };
}

TsrTaquin tsr_taquin_solved(int columns, int rows, TsrTaquinGoal goal)
{
    TsrTaquin board = {columns, rows, .goal = goal};

    for (int tile = 0; tile < tsr_taquin_count_slots(&board); tile++)
        board.tiles[tsr_taquin_home_of(&board, tile)] = (guint8)tile;
    board.hole = tsr_taquin_home_of(&board, 0);
    return board;
}

TsrTaquin tsr_taquin_goal_of(const TsrTaquin *board)
{
    return tsr_taquin_solved(board->columns, board->rows, board->goal);
}

TsrTaquin tsr_taquin_upright(const TsrTaquin *board)
{
    if (board->goal == TSR_GOAL_HOLE_FIRST)
        return *board;

    int n = tsr_taquin_count_slots(board);
    TsrTaquin turned = {board->columns, board->rows, n - 1 - board->hole, TSR_GOAL_HOLE_FIRST};

    for (int slot = 0; slot < n; slot++)
        turned.tiles[n - 1 - slot] = (guint8)((n - board->tiles[slot]) % n);
    return turned;
}

int tsr_taquin_find(const TsrTaquin *board, int tile)
{
    const guint8 *found = memchr(board->tiles, tile, (gsize)tsr_taquin_count_slots(board));
    return found != NULL ? (int)(found - board->tiles) : TSR_TAQUIN_NO_SLOT;
}

gboolean tsr_taquin_equal(const TsrTaquin *a, const TsrTaquin *b)
{
    return a->columns == b->columns && a->rows == b->rows && a->goal == b->goal &&
           memcmp(a->tiles, b->tiles, (gsize)tsr_taquin_count_slots(a)) == 0;
}

TsrCell tsr_taquin_cell_of(const TsrTaquin *board, int slot)
{
    return (TsrCell){slot % board->columns, slot / board->columns};
}

int tsr_taquin_slot_at(const TsrTaquin *board, TsrCell cell)
{
    if (cell.column < 0 || cell.column >= board->columns || cell.row < 0 || cell.row >= board->rows)
        return TSR_TAQUIN_NO_SLOT;
    return cell.row * board->columns + cell.column;
}

int tsr_taquin_slot_beside(const TsrTaquin *board, int slot, TsrSide side)
{
    return tsr_taquin_slot_at(board, tsr_cell_beside(tsr_taquin_cell_of(board, slot), side));
}

int tsr_taquin_slot_beside_hole(const TsrTaquin *board, TsrSide side)
{
    return tsr_taquin_slot_beside(board, board->hole, side);
}

void tsr_taquin_slide(TsrTaquin *board, int slot)
{
    board->tiles[board->hole] = board->tiles[slot];
    board->tiles[slot] = 0;
    board->hole = slot;
}

void tsr_taquin_swap(TsrTaquin *board, int slot, int other)
{
    TSR_SWAP(guint8, board->tiles[slot], board->tiles[other]);
    board->hole = tsr_taquin_find(board, 0);
}

int tsr_taquin_distance_from_home(const TsrTaquin *board, int slot)
{
    TsrCell cell = tsr_taquin_cell_of(board, slot);
    TsrCell home = tsr_taquin_cell_of(board, tsr_taquin_home_of(board, board->tiles[slot]));

    return ABS(cell.column - home.column) + ABS(cell.row - home.row);
}

int tsr_taquin_count_misplaced(const TsrTaquin *board)
{
    int misplaced = 0;

    for (int slot = 0; slot < tsr_taquin_count_slots(board); slot++)
        misplaced += slot != board->hole && tsr_taquin_home_of(board, board->tiles[slot]) != slot;
    return misplaced;
}

guint64 tsr_taquin_find_inversions(const TsrTaquin *board, int slot)
{
    guint64 slots = 0;

    for (int later = slot + 1; later < tsr_taquin_count_slots(board); later++)
        if (tsr_taquin_home_of(board, board->tiles[later]) <
            tsr_taquin_home_of(board, board->tiles[slot]))
            slots |= tsr_bit(later);
    return slots;
}

int tsr_taquin_count_inversions(const TsrTaquin *board, int n_slots)
{
    int pairs = 0;

    for (int slot = 0; slot < n_slots; slot++)
        pairs += __builtin_popcountll(tsr_taquin_find_inversions(board, slot));
    return pairs;
}

/*
 * A move swaps the hole with a tile, which changes the number of pairs in the wrong order by an
 * odd amount, and it changes the hole's distance from home by one. So the sum of the two is even
 * for ever or odd for ever. At the goal it is 0, and every even position can get there.
 */
int tsr_taquin_get_parity_sum(const TsrTaquin *board)
{
    return tsr_taquin_count_inversions(board, tsr_taquin_count_slots(board)) +
           tsr_taquin_distance_from_home(board, board->hole);
}

gboolean tsr_taquin_is_solvable(const TsrTaquin *board)
{
    return tsr_taquin_get_parity_sum(board) % 2 == 0;
}

TsrTaquinKey tsr_taquin_get_key(const TsrTaquin *board)
{
    TsrTaquinKey key = {{0}};

    memcpy(key.words, board->tiles, (gsize)tsr_taquin_count_slots(board));
    return key;
}

guint tsr_taquin_count_key_words(const TsrTaquin *board)
{
    return (guint)tsr_bits_count_words(tsr_taquin_count_slots(board) * CHAR_BIT);
}

void tsr_taquin_set_tiles(TsrTaquin *board, gconstpointer tiles)
{
    memcpy(board->tiles, tiles, (gsize)tsr_taquin_count_slots(board));
    board->hole = tsr_taquin_find(board, 0);
}
