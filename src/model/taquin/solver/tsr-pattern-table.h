/*
 * For every state of a pattern, how many moves of its own tiles it takes to bring them all home.
 *
 * One bit is enough for each. A move changes that distance by exactly 1, up or down, and the two
 * candidates differ by 2, so the distance's second lowest bit tells which it was. A search carries
 * the distance along; for its first position, it walks down to the goal and counts.
 */
#pragma once

#include "search/tsr-budget.h"
#include "tsr-pattern-index.h"

typedef struct {
    TsrPatternIndex *index;
    guint8 *bits; /* a row for each shape, with a bit for each order */
    guint row_size;
    guint tiles; /* as a set */

} TsrPatternTable;

/* Returns NULL if the budget stops. */
TsrPatternTable *tsr_pattern_table_new(TsrPatternIndex *index, const TsrTaquin *goal, guint tiles,
                                       TsrBudget *budget);
void tsr_pattern_table_free(TsrPatternTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrPatternTable, tsr_pattern_table_free)

/* The distance for a position from which the goal can be reached. */
guint tsr_pattern_table_measure(const TsrPatternTable *table, const TsrTaquin *board);

/* The byte that holds a state's bit. */
static inline const guint8 *tsr_pattern_table_find(const TsrPatternTable *table, guint shape,
                                                   guint order)
{
    return table->bits + (shape * table->row_size + order / CHAR_BIT);
}

/* 1 if the state with that byte and order is farther than a neighbour at `distance`, or else 0. */
static inline guint tsr_pattern_is_farther(guint byte, guint order, guint distance)
{
    return ~(byte >> order % CHAR_BIT ^ (distance + 1) >> 1) & 1;
}
