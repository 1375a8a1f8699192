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
    int slots[TSR_TAQUIN_MAX_SIDE];
    int homes[TSR_TAQUIN_MAX_SIDE];
    int runs[TSR_TAQUIN_MAX_SIDE]; /* the longest rising run that ends with each */
    int n_tiles;
    int longest;
} Line;

static void add_to_line(Line *line, int slot, int home)
{
    int run = 1;

    for (int i = 0; i < line->n_tiles; i++)
        if (line->homes[i] < home)
            run = MAX(run, line->runs[i] + 1);
    line->slots[line->n_tiles] = slot;
    line->homes[line->n_tiles] = home;
    line->runs[line->n_tiles++] = run;
    line->longest = MAX(line->longest, run);
}

/* The tiles of one longest rising run may stay, and each of the others must step out and back. */
static int add_detours(const Line *line, guint8 *detours)
{
    int wanted = line->longest;

    for (int i = line->n_tiles - 1; i >= 0; i--) {
        if (line->runs[i] == wanted)
            wanted--;
        else
            detours[line->slots[i]] += 2;
    }
    return 2 * (line->n_tiles - line->longest);
}

int tsr_estimate_find_detours(const TsrTaquin *board, guint8 detours[TSR_TAQUIN_MAX_SLOTS])
{
    Line rows[TSR_TAQUIN_MAX_SIDE] = {{{0}}};
    Line columns[TSR_TAQUIN_MAX_SIDE] = {{{0}}};
    int sum = 0;

    for (int slot = 0; slot < tsr_taquin_count_slots(board); slot++) {
        TsrCell cell = tsr_taquin_cell_of(board, slot);
        TsrCell home = tsr_taquin_cell_of(board, tsr_taquin_home_of(board, board->tiles[slot]));

        detours[slot] = 0;
        if (slot != board->hole && cell.row == home.row)
            add_to_line(&rows[cell.row], slot, home.column);
        if (slot != board->hole && cell.column == home.column)
            add_to_line(&columns[cell.column], slot, home.row);
    }
    for (int i = 0; i < TSR_TAQUIN_MAX_SIDE; i++)
        sum += add_detours(&rows[i], detours) + add_detours(&columns[i], detours);
    return sum;
}

int tsr_estimate_cost_in_line(const TsrTaquin *board, int slot, gboolean in_row)
{
    int number = in_row ? slot / board->columns : slot % board->columns;
    Line with = {{0}};
    Line without = {{0}};

    for (int i = 0; i < (in_row ? board->columns : board->rows); i++) {
        int other = in_row ? number * board->columns + i : i * board->columns + number;
        int home = tsr_taquin_home_of(board, board->tiles[other]);

        if (other == board->hole ||
            (in_row ? home / board->columns : home % board->columns) != number)
            continue;
        add_to_line(&with, other, home);
        if (other != slot)
            add_to_line(&without, other, home);
    }
    return with.longest > without.longest ? 0 : 2;
}

int tsr_estimate_with_conflicts(const TsrTaquin *board)
{
    return tsr_estimate_manhattan(board) +
           tsr_estimate_find_detours(board, (guint8[TSR_TAQUIN_MAX_SLOTS]){0});
}
