/*
 * A pattern table for two or three tiles, on a board of any size.
 *
 * For each way to place the tiles, it has the moves that they need beyond their Manhattan
 * distances, because they are in each other's way or in the hole's. Other tiles move for nothing.
 */
#pragma once

#include "taquin/tsr-taquin.h"

typedef struct {
    int n_tiles;
    int homes[3];
} TsrGroup;

/* With n slots, the entry for tiles in the slots a, b and c is at a + n b + n n c. */
guint8 *tsr_group_table_new(const TsrTaquin *board, const TsrGroup *group);
