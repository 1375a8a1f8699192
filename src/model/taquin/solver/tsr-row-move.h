/*
 * Rearranges a whole row of bits, one for each order of a pattern, as a move up or down does.
 *
 * A block of 24 orders is three bytes, and goes to another block. If the move does not take one of
 * the first four tiles past another, the bits keep their places in it, and such blocks are copied,
 * several at a time. Otherwise they are shuffled, by looking up each byte in a table.
 */
#pragma once

#include "tsr-pattern-index.h"

enum { TSR_CHUNK = 16, TSR_MAX_ROW_BYTES = 640 };

/* Free it with g_free(). */
typedef struct TsrRowMoves TsrRowMoves;

TsrRowMoves *tsr_row_moves_new(const TsrPatternIndex *index, int columns);

/*
 * For the move of a tile from one place in the order to another. It may read up to a chunk past the
 * end of `source`, and leave as much rubbish after the end of `result`.
 */
void tsr_row_moves_apply(const TsrRowMoves *moves, guint from, guint to,
                         const guint8 *restrict source, guint8 *restrict result);
