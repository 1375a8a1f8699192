/*
 * Numbers every way in which a few chosen tiles, a pattern, can lie on a board.
 *
 * The other tiles are thought of as all alike, so the hole wanders among them for free. What
 * matters about it is only which region it is in, of those that the pattern cuts the board into.
 * A state therefore has two parts:
 *
 *   its shape   the slots that the pattern covers, and the region of the hole;
 *   its order   which tile comes first in reading order, which second, and so on.
 *
 * A sideways move changes only the shape. A move up or down also carries one tile past a few others
 * in the order. Orders are numbered in blocks of 24, which differ only in how the first four tiles
 * share out their places. Every move then takes whole blocks to whole blocks, which is what makes
 * the tables quick to build.
 */
#pragma once

#include "taquin/tsr-taquin.h"

enum {
    TSR_PATTERN_MAX_SLOTS = 16,
    TSR_PATTERN_MAX_TILES = 7,
    TSR_PATTERN_BLOCK = 24,
    TSR_PATTERN_DIGIT_BITS = 3,
    TSR_PATTERN_SHAPE_SHIFT = TSR_PATTERN_DIGIT_BITS * TSR_PATTERN_MAX_SLOTS,
};

/* Where the tiles of a pattern are. */
typedef struct {
    guint16 slots; /* as a set */
    guint16 order;
} TsrPlacing;

/* A move between two shapes. The tile goes from one place in the order to another, or the same. */
typedef struct {
    guint16 shape;
    guint8 from;
    guint8 to;
} TsrShapeMove;

typedef struct {
    /*
     * For each set of slots, a digit for every slot: the place in the order of the tile in it, or
     * else the number of its region. Above the digits is the number of the set's first shape.
     */
    guint64 *layouts;
    guint16 *reorders; /* see tsr_pattern_reorders() */
    guint n_orders;
    guint n_shapes;
    guint *first_move; /* of each shape in `moves`, and then their end */
    GArray *moves;     /* of TsrShapeMove */
    int n_tiles;
} TsrPatternIndex;

/* Only the size of `board` matters. */
TsrPatternIndex *tsr_pattern_index_new(const TsrTaquin *board, int n_tiles);
TsrPatternIndex *tsr_pattern_index_ref(TsrPatternIndex *index);
void tsr_pattern_index_unref(TsrPatternIndex *index);

/* Finds where the pattern lies on `board`. `tiles` is a set with `index->n_tiles` members. */
TsrPlacing tsr_pattern_place(const TsrPatternIndex *index, const TsrTaquin *board, guint tiles);

/* What becomes of each order when the tile at place `from` goes to place `to`. */
static inline guint16 *tsr_pattern_reorders(const TsrPatternIndex *index, guint from, guint to)
{
    return index->reorders + (gsize)(from * TSR_PATTERN_MAX_TILES + to) * index->n_orders;
}

static inline guint tsr_pattern_digit(const TsrPatternIndex *index, guint slots, guint slot)
{
    return index->layouts[slots] >> slot * TSR_PATTERN_DIGIT_BITS &
           ((1U << TSR_PATTERN_DIGIT_BITS) - 1);
}

static inline guint tsr_pattern_shape(const TsrPatternIndex *index, guint slots, guint hole)
{
    return (guint)(index->layouts[slots] >> TSR_PATTERN_SHAPE_SHIFT) +
           tsr_pattern_digit(index, slots, hole);
}

/* Moves the pattern's tile in slot `from` to the empty slot `to`. */
static inline TsrPlacing tsr_pattern_slide(const TsrPatternIndex *index, TsrPlacing placing,
                                           guint from, guint to)
{
    guint slots = placing.slots ^ (1U << from | 1U << to);
    const guint16 *orders = tsr_pattern_reorders(
        index, tsr_pattern_digit(index, placing.slots, from), tsr_pattern_digit(index, slots, to));

    return (TsrPlacing){(guint16)slots, orders[placing.order]};
}
