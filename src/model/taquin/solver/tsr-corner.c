#include "tsr-corner.h"

static TsrCell home_of_hole(const TsrTaquin *board)
{
    return tsr_taquin_cell_of(board, tsr_taquin_home_of(board, 0));
}

static gboolean mirrors_columns(const TsrTaquin *board)
{
    return 2 * home_of_hole(board).column >= board->columns;
}

static gboolean mirrors_rows(const TsrTaquin *board)
{
    return 2 * home_of_hole(board).row >= board->rows;
}

int tsr_corner_mirror_slot(const TsrTaquin *board, int slot)
{
    TsrCell cell = tsr_taquin_cell_of(board, slot);

    if (mirrors_columns(board))
        cell.column = board->columns - 1 - cell.column;
    if (mirrors_rows(board))
        cell.row = board->rows - 1 - cell.row;
    return tsr_taquin_slot_at(board, cell);
}

TsrSide tsr_corner_mirror_side(const TsrTaquin *board, TsrSide side)
{
    gboolean mirrors = tsr_side_dx(side) != 0 ? mirrors_columns(board) : mirrors_rows(board);

    return mirrors ? tsr_side_opposite(side) : side;
}

int tsr_corner_get_distance(const TsrTaquin *board)
{
    TsrCell cell =
        tsr_taquin_cell_of(board, tsr_corner_mirror_slot(board, tsr_taquin_home_of(board, 0)));

    return cell.column + cell.row;
}

TsrTaquin tsr_corner_standard_goal(int columns, int rows, int hole)
{
    TsrTaquin goal = tsr_taquin_solved(columns, rows, TSR_GOAL_HOLE_FIRST);

    while (goal.hole != hole)
        tsr_taquin_slide(&goal, goal.hole + (goal.hole < hole % columns ? 1 : columns));
    tsr_taquin_set_goal(&goal, goal.tiles);
    return goal;
}

TsrTaquin tsr_corner_normalise(const TsrTaquin *board)
{
    TsrTaquin goal = tsr_corner_standard_goal(
        board->columns, board->rows, tsr_corner_mirror_slot(board, tsr_taquin_home_of(board, 0)));
    TsrTaquin normal = goal;

    for (int slot = 0; slot < tsr_taquin_count_slots(board); slot++) {
        int home = tsr_corner_mirror_slot(board, tsr_taquin_home_of(board, board->tiles[slot]));

        normal.tiles[tsr_corner_mirror_slot(board, slot)] = goal.tiles[home];
    }
    normal.hole = tsr_corner_mirror_slot(board, board->hole);
    return normal;
}
