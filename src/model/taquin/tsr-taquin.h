/* A position of the sliding puzzle. Slots are numbered in reading order; the hole is tile 0. */
#pragma once

#include "tsr-side.h"

enum {
    TSR_TAQUIN_MIN_SIDE = 2,
    TSR_TAQUIN_MAX_SIDE = 6,
    TSR_TAQUIN_MAX_SLOTS = TSR_TAQUIN_MAX_SIDE * TSR_TAQUIN_MAX_SIDE,
    TSR_TAQUIN_NO_SLOT = -1,
};

typedef enum { TSR_GOAL_HOLE_FIRST, TSR_GOAL_HOLE_LAST } TsrTaquinGoal;

typedef struct {
    int columns;
    int rows;
    int hole;
    TsrTaquinGoal goal;
    guint8 tiles[TSR_TAQUIN_MAX_SLOTS];
} TsrTaquin;

/* The start of the classic game, from which every KEYS recording replays. */
TsrTaquin tsr_taquin_classic(void);
TsrTaquin tsr_taquin_goal_of(const TsrTaquin *board);

gboolean tsr_taquin_equal(const TsrTaquin *a, const TsrTaquin *b);
TsrCell tsr_taquin_cell_of(const TsrTaquin *board, int slot);

/* The slot on that side of the hole, or TSR_TAQUIN_NO_SLOT at the border. */
int tsr_taquin_slot_beside_hole(const TsrTaquin *board, TsrSide side);

/* Slides the tile in `slot`, which must be beside the hole. */
void tsr_taquin_slide(TsrTaquin *board, int slot);

/* How many tiles are not where the goal has them. */
int tsr_taquin_count_misplaced(const TsrTaquin *board);
gboolean tsr_taquin_is_solvable(const TsrTaquin *board);
