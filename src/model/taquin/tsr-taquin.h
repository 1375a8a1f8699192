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
TsrTaquin tsr_taquin_solved(int columns, int rows, TsrTaquinGoal goal);
TsrTaquin tsr_taquin_goal_of(const TsrTaquin *board);

/* The same puzzle with the hole-first goal: if need be upside down, with its tiles renumbered. */
TsrTaquin tsr_taquin_upright(const TsrTaquin *board);

static inline int tsr_taquin_count_slots(const TsrTaquin *board)
{
    return board->columns * board->rows;
}

/* The slot in which the goal has `tile`. */
static inline int tsr_taquin_home_of(const TsrTaquin *board, int tile)
{
    if (board->goal == TSR_GOAL_HOLE_FIRST)
        return tile;
    return tile == 0 ? tsr_taquin_count_slots(board) - 1 : tile - 1;
}

int tsr_taquin_find(const TsrTaquin *board, int tile);

gboolean tsr_taquin_equal(const TsrTaquin *a, const TsrTaquin *b);
TsrCell tsr_taquin_cell_of(const TsrTaquin *board, int slot);

/* TSR_TAQUIN_NO_SLOT if the cell is off the board. */
int tsr_taquin_slot_at(const TsrTaquin *board, TsrCell cell);

/* The slot on that side of `slot`, or of the hole, or TSR_TAQUIN_NO_SLOT at the border. */
int tsr_taquin_slot_beside(const TsrTaquin *board, int slot, TsrSide side);
int tsr_taquin_slot_beside_hole(const TsrTaquin *board, TsrSide side);

/* Slides the tile in `slot`, which must be beside the hole. */
void tsr_taquin_slide(TsrTaquin *board, int slot);

/* Exchanges what is in any two slots, which no move can do. */
void tsr_taquin_swap(TsrTaquin *board, int slot, int other);

/* Rows and columns together, between the tile in `slot` and its home. */
int tsr_taquin_distance_from_home(const TsrTaquin *board, int slot);

/* How many tiles are not where the goal has them. */
int tsr_taquin_count_misplaced(const TsrTaquin *board);

/* The set of later slots whose tiles the goal has before the one in `slot`. The hole counts too. */
guint64 tsr_taquin_find_inversions(const TsrTaquin *board, int slot);

/* All such pairs in the first `n_slots` slots. */
int tsr_taquin_count_inversions(const TsrTaquin *board, int n_slots);

/* All those pairs, and the hole's distance from home. A position can be solved if this is even. */
int tsr_taquin_get_parity_sum(const TsrTaquin *board);
gboolean tsr_taquin_is_solvable(const TsrTaquin *board);

/* The tiles as a key for a TsrStateSet, of which only the first few words count. */
typedef struct {
    guint64 words[TSR_TAQUIN_MAX_SLOTS / sizeof(guint64) + 1];
} TsrTaquinKey;

TsrTaquinKey tsr_taquin_get_key(const TsrTaquin *board);
guint tsr_taquin_count_key_words(const TsrTaquin *board);

/* Takes a byte for each slot, as the words of a key hold them. */
void tsr_taquin_set_tiles(TsrTaquin *board, gconstpointer tiles);
