/* A position of up to 16 slots in one word, with four bits for each. */
#pragma once

#include "taquin/tsr-taquin.h"

static inline guint64 tsr_packed_from(const TsrTaquin *board)
{
    guint64 tiles = 0;

    for (int slot = tsr_taquin_count_slots(board) - 1; slot >= 0; slot--)
        tiles = tiles << 4 | board->tiles[slot];
    return tiles;
}

static inline guint tsr_packed_get(guint64 tiles, guint slot)
{
    return tiles >> 4 * slot & 0xF;
}

static inline guint64 tsr_packed_slide(guint64 tiles, guint from, guint hole)
{
    guint64 tile = tsr_packed_get(tiles, from);
    return tiles ^ tile << 4 * from ^ tile << 4 * hole;
}
