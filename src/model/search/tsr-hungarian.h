/*
 * The assignment problem: give each row a column of its own, at the least total cost.
 *
 * This is the Hungarian method. Rows are added one at a time, each by the cheapest chain of
 * displacements. Prices on rows and columns keep every cost, less its two prices, from being
 * negative, so Dijkstra's algorithm can find that chain.
 */
#pragma once

#include <glib.h>

enum { TSR_UNASSIGNED = -1 };

typedef struct {
    int row; /* that it is given to, or TSR_UNASSIGNED */
    int price;
    int distance; /* the cost of the cheapest chain to it so far */
    int previous; /* the column before it in that chain */
    gboolean reached;
} TsrHungarianColumn;

/* Fills in `n_columns` costs for one row, or returns FALSE to give up. */
typedef gboolean TsrCostsFunc(gconstpointer problem, int row, int *costs);

/* Room to work in, so that solving allocates nothing. */
typedef struct {
    TsrHungarianColumn *columns;
    int *row_prices;
    int *costs;
} TsrHungarian;

TsrHungarian tsr_hungarian(int max_columns);
void tsr_hungarian_clear(TsrHungarian *self);

/* Returns the least cost, and leaves the answer in `columns`; or G_MAXINT if `get_costs` fails. */
int tsr_hungarian_solve(TsrHungarian *self, int n_rows, int n_columns, TsrCostsFunc *get_costs,
                        gconstpointer problem);
