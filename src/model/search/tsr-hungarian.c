#include "tsr-hungarian.h"

TsrHungarian tsr_hungarian(int max_columns)
{
    /* One more column stands for the row that is being added. */
    return (TsrHungarian){g_new(TsrHungarianColumn, max_columns + 1), g_new(int, max_columns),
                          g_new(int, max_columns)};
}

void tsr_hungarian_clear(TsrHungarian *self)
{
    g_clear_pointer(&self->columns, g_free);
    g_clear_pointer(&self->row_prices, g_free);
    g_clear_pointer(&self->costs, g_free);
}

/* Extends the chains by the row that holds column `from`. Returns the nearest new column. */
static int extend_chains(TsrHungarian *self, int n_columns, int from)
{
    TsrHungarianColumn *columns = self->columns;
    int so_far = columns[from].distance - self->row_prices[columns[from].row];
    int nearest = from;
    int min = G_MAXINT;

    columns[from].reached = TRUE;
    for (int j = 0; j < n_columns; j++) {
        int distance = so_far + self->costs[j] - columns[j].price;

        if (columns[j].reached)
            continue;
        if (distance < columns[j].distance) {
            columns[j].distance = distance;
            columns[j].previous = from;
        }
        /* On a tie, a column that nobody has ends the chain at once. */
        if (columns[j].distance < min ||
            (columns[j].distance == min && columns[j].row == TSR_UNASSIGNED)) {
            min = columns[j].distance;
            nearest = j;
        }
    }
    return nearest;
}

/* Moves each row of the chain that ends at `last` along by one column, and corrects the prices. */
static void shift_chain(TsrHungarian *self, int n_columns, int last)
{
    TsrHungarianColumn *columns = self->columns;

    for (int j = 0; j <= n_columns; j++) {
        if (columns[j].reached) {
            self->row_prices[columns[j].row] += columns[last].distance - columns[j].distance;
            columns[j].price -= columns[last].distance - columns[j].distance;
        }
    }
    for (int j = last; j != n_columns; j = columns[j].previous)
        columns[j].row = columns[columns[j].previous].row;
}

int tsr_hungarian_solve(TsrHungarian *self, int n_rows, int n_columns, TsrCostsFunc *get_costs,
                        gconstpointer problem)
{
    TsrHungarianColumn *columns = self->columns;
    int total = 0;

    g_return_val_if_fail(n_rows <= n_columns, G_MAXINT);

    for (int j = 0; j < n_columns; j++)
        columns[j] = (TsrHungarianColumn){TSR_UNASSIGNED};
    for (int row = 0; row < n_rows; row++) {
        int last = n_columns;

        for (int j = 0; j < n_columns; j++) {
            columns[j].distance = G_MAXINT;
            columns[j].reached = FALSE;
        }
        columns[last] = (TsrHungarianColumn){row};
        self->row_prices[row] = 0;
        while (columns[last].row != TSR_UNASSIGNED) {
            if (!get_costs(problem, columns[last].row, self->costs))
                return G_MAXINT;
            last = extend_chains(self, n_columns, last);
        }
        total += columns[last].distance;
        shift_chain(self, n_columns, last);
    }
    return total;
}
