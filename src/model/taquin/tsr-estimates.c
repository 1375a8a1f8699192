#include "tsr-estimates.h"

int tsr_estimate_manhattan(const TsrTaquin *board)
{
    int sum = 0;

    for (int slot = 0; slot < tsr_taquin_count_slots(board); slot++)
        if (slot != board->hole)
            sum += tsr_taquin_distance_from_home(board, slot);
    return sum;
}

/* The tiles at home in one line, in the order in which they stand. */
typedef struct {
    int homes[TSR_TAQUIN_MAX_SIDE];
    int runs[TSR_TAQUIN_MAX_SIDE]; /* the longest rising run that ends with each */
    int n_tiles;
    int longest;
} Line;

/* Tiles in the longest rising run may stay. Returns 1 if one more must now leave, and else 0. */
static int add_to_line(Line *line, int home)
{
    int run = 1;

    for (int i = 0; i < line->n_tiles; i++)
        if (line->homes[i] < home)
            run = MAX(run, line->runs[i] + 1);
    line->homes[line->n_tiles] = home;
    line->runs[line->n_tiles++] = run;
    if (run <= line->longest)
        return 1;
    line->longest = run;
    return 0;
}

int tsr_estimate_with_conflicts(const TsrTaquin *board)
{
    Line rows[TSR_TAQUIN_MAX_SIDE] = {{{0}}};
    Line columns[TSR_TAQUIN_MAX_SIDE] = {{{0}}};
    int n_leaving = 0;

    for (int slot = 0; slot < tsr_taquin_count_slots(board); slot++) {
        TsrCell cell = tsr_taquin_cell_of(board, slot);
        TsrCell home = tsr_taquin_cell_of(board, tsr_taquin_home_of(board, board->tiles[slot]));

        if (slot != board->hole && cell.row == home.row)
            n_leaving += add_to_line(&rows[cell.row], home.column);
        if (slot != board->hole && cell.column == home.column)
            n_leaving += add_to_line(&columns[cell.column], home.row);
    }
    return tsr_estimate_manhattan(board) + 2 * n_leaving;
}
