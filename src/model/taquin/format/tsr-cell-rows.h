/*
 * The tokens of the position grammar: a line of text, cut into labels and rows of cells.
 *
 * A row ends at the end of a line, at a slash or at a closing bracket. Opening brackets, quotation
 * marks and the rules of a drawn box are only spaces. In "283/164/7_5" each character is a cell.
 */
#pragma once

#include "text/tsr-reader.h"

typedef enum {
    TSR_LABEL_NONE,
    TSR_LABEL_START, /* such as "Initial state:" */
    TSR_LABEL_GOAL,  /* such as "target =" or an arrow */
    TSR_LABEL_OTHER, /* any other name, as in "puzzle = [...]" */
} TsrLabel;

/* Either a label, which has no cells, or a row. */
typedef struct {
    const TsrLine *line;
    TsrLabel label;
    char *text; /* with its spaces and empty cells */
    GStrv cells;
    guint n_cells;
} TsrCellRow;

/* An array of TsrCellRow. */
GArray *tsr_cell_rows_new(void);
void tsr_cell_rows_add_line(GArray *rows, const TsrLine *line);

static inline TsrCellRow *tsr_cell_rows_get(const GArray *rows, guint index)
{
    return &g_array_index(rows, TsrCellRow, index);
}

enum { TSR_CELL_NOT_A_TILE = -1 };

/* The number in a cell, or 0 for any sign that stands for the hole, or TSR_CELL_NOT_A_TILE. */
int tsr_cell_get_tile(const char *cell);
