/*
 * A breadth-first search over the empty cells. It meets them in order of the slides needed, so
 * the first way that it finds to any cell is a shortest one.
 */
#include "tsr-slide.h"

enum { UNSEEN = -1 };

GArray *tsr_slide_find_way(const TsrBoard *board, TsrCell from, TsrCell target)
{
    gsize n_cells = (gsize)board->columns * (gsize)board->rows;
    g_autofree int *came_from = g_new(int, n_cells);
    g_autofree TsrCell *queue = g_new(TsrCell, n_cells);
    gsize queued = 0;
    TsrCell best = from;

    for (gsize i = 0; i < n_cells; i++)
        came_from[i] = UNSEEN;
    queue[queued++] = from;

    for (gsize next = 0; next < queued && tsr_cell_distance(best, target) > 0; next++) {
        for (int side = 0; side < TSR_N_SIDES; side++) {
            TsrCell cell = tsr_cell_beside(queue[next], (TsrSide)side);

            if (!tsr_board_has_room(board, cell) ||
                came_from[tsr_board_index_of(board, cell)] != UNSEEN)
                continue;
            came_from[tsr_board_index_of(board, cell)] = tsr_board_index_of(board, queue[next]);
            queue[queued++] = cell;
            if (tsr_cell_distance(cell, target) < tsr_cell_distance(best, target))
                best = cell;
        }
    }

    GArray *way = g_array_new(FALSE, FALSE, sizeof(TsrCell));
    for (TsrCell cell = best; !tsr_cell_equal(cell, from);
         cell = tsr_board_cell_at(board, came_from[tsr_board_index_of(board, cell)]))
        g_array_prepend_val(way, cell);
    return way;
}
