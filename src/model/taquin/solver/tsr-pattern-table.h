/*
 * For every state of a pattern, how many moves of its own tiles it takes to bring them all home.
 *
 * One bit is enough for each. A move changes that distance by exactly 1, up or down, and the two
 * candidates differ by 2, so the distance's second lowest bit tells which it was. A search carries
 * the distance along; for its first position, it walks down to the goal and counts.
 */
#pragma once

#include "tsr-meter.h"
#include "tsr-pattern-index.h"

typedef struct {
    TsrPatternIndex *index;
    guint32 *bits;
    guint tiles; /* as a set */

} TsrPatternTable;

/* Returns NULL if the meter stops. */
TsrPatternTable *tsr_pattern_table_new(TsrPatternIndex *index, const TsrTaquin *goal, guint tiles,
                                       TsrMeter *meter);
void tsr_pattern_table_free(TsrPatternTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrPatternTable, tsr_pattern_table_free)

/* The distance for a position from which the goal can be reached. */
guint tsr_pattern_table_measure(const TsrPatternTable *table, const TsrTaquin *board);

/* The word that holds a state's bit. */
static inline const guint32 *tsr_pattern_table_find(const TsrPatternTable *table, guint shape,
                                                    guint order)
{
    return table->bits + (shape * table->index->n_bits + order) / TSR_PATTERN_WORD_BITS;
}

/* 1 if the state with that word and order is farther than a neighbour at `distance`, or else 0. */
static inline guint tsr_pattern_is_farther(guint32 word, guint order, guint distance)
{
    return ~(word >> order % TSR_PATTERN_WORD_BITS ^ (distance + 1) >> 1) & 1;
}
