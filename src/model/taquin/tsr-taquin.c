#include "tsr-taquin.h"

TsrTaquin tsr_taquin_classic(void)
{
    return (TsrTaquin){
        .columns = 4,
        .rows = 4,
        .goal = TSR_GOAL_HOLE_FIRST,
        .tiles = {0, 13, 10, 7, 4, 1, 14, 11, 8, 5, 2, 15, 12, 9, 6, 3},
    };
}

static int count_slots(const TsrTaquin *board)
{
    return board->columns * board->rows;
}

static int home_of(const TsrTaquin *board, int tile)
{
    if (board->goal == TSR_GOAL_HOLE_FIRST)
        return tile;
    return tile == 0 ? count_slots(board) - 1 : tile - 1;
}

TsrTaquin tsr_taquin_goal_of(const TsrTaquin *board)
{
    TsrTaquin goal = *board;

    for (int tile = 0; tile < count_slots(board); tile++)
        goal.tiles[home_of(board, tile)] = (guint8)tile;
    goal.hole = home_of(board, 0);
    return goal;
}

gboolean tsr_taquin_equal(const TsrTaquin *a, const TsrTaquin *b)
{
    return a->columns == b->columns && a->rows == b->rows && a->goal == b->goal &&
           memcmp(a->tiles, b->tiles, (gsize)count_slots(a)) == 0;
}

TsrCell tsr_taquin_cell_of(const TsrTaquin *board, int slot)
{
    return (TsrCell){slot % board->columns, slot / board->columns};
}

int tsr_taquin_slot_beside_hole(const TsrTaquin *board, TsrSide side)
{
    TsrCell cell = tsr_cell_beside(tsr_taquin_cell_of(board, board->hole), side);

    if (cell.column < 0 || cell.column >= board->columns || cell.row < 0 || cell.row >= board->rows)
        return TSR_TAQUIN_NO_SLOT;
    return cell.row * board->columns + cell.column;
}

void tsr_taquin_slide(TsrTaquin *board, int slot)
{
    board->tiles[board->hole] = board->tiles[slot];
    board->tiles[slot] = 0;
    board->hole = slot;
}

int tsr_taquin_count_misplaced(const TsrTaquin *board)
{
    int misplaced = 0;

    for (int slot = 0; slot < count_slots(board); slot++)
        misplaced += slot != board->hole && home_of(board, board->tiles[slot]) != slot;
    return misplaced;
}

/*
 * A move swaps the hole with a tile, which changes the number of pairs in the wrong order by an
 * odd amount, and it changes the hole's distance from home by one. So the sum of the two is even
 * for ever or odd for ever. At the goal it is 0, and every even position can get there.
 */
gboolean tsr_taquin_is_solvable(const TsrTaquin *board)
{
    TsrCell hole = tsr_taquin_cell_of(board, board->hole);
    TsrCell home = tsr_taquin_cell_of(board, home_of(board, 0));
    int sum = ABS(hole.column - home.column) + ABS(hole.row - home.row);

    for (int first = 0; first < count_slots(board); first++)
        for (int second = first + 1; second < count_slots(board); second++)
            sum += home_of(board, board->tiles[first]) > home_of(board, board->tiles[second]);
    return sum % 2 == 0;
}
