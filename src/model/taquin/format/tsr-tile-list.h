/*
 * One position, read from rows of cells.
 *
 *   position = [size] (rows | list)
 *   size     = a row of one number or two, such as "3" or "3 3"
 *   list     = a single row, or rows of one cell each
 *
 * The hole is 0, or a sign such as "_", or else the highest number, or else a gap in a row.
 */
#pragma once

#include "taquin/tsr-goal.h"
#include "tsr-cell-rows.h"

/*
 * Reads the position that begins with the row at `*next`, and moves that past it. A position ends
 * at a label, or as soon as it has every tile up to the highest.
 */
gboolean tsr_tile_list_read(TsrTileList *list, TsrReader *reader, GArray *rows, guint *next,
                            GError **error);

/* Makes a board with no goal yet. A list that is not square is an error, reported on `line`. */
gboolean tsr_tile_list_to_board(const TsrTileList *list, TsrTaquin *board, const TsrReader *reader,
                                const TsrLine *line, GError **error);

/* The side of a square board that may be written as a list of so many cells, or else 0. */
int tsr_tile_list_get_side(guint n_cells);
