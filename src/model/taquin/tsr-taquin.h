/* A position of the sliding puzzle. Slots are numbered in reading order; the hole is tile 0. */
#pragma once

#include "base/tsr-side.h"

enum {
    TSR_TAQUIN_MIN_SIDE = 2,
    TSR_TAQUIN_MAX_SIDE = 6,
    TSR_TAQUIN_MAX_SLOTS = TSR_TAQUIN_MAX_SIDE * TSR_TAQUIN_MAX_SIDE,
    TSR_TAQUIN_NO_SLOT = -1,
};

/* The goals that have names. A spiral runs clockwise from the top left, and ends in the hole. */
typedef enum {
    TSR_GOAL_HOLE_FIRST,
    TSR_GOAL_HOLE_LAST,
    TSR_GOAL_SPIRAL,
    TSR_GOAL_OTHER,
} TsrGoalKind;

typedef struct {
    int columns;
    int rows;
    int hole;
    guint8 tiles[TSR_TAQUIN_MAX_SLOTS]; /* the tile in each slot */
    guint8 homes[TSR_TAQUIN_MAX_SLOTS]; /* the goal: the slot in which it has each tile */
} TsrTaquin;

/* The start of the classic game, from which every KEYS recording replays. */
TsrTaquin tsr_taquin_classic(void);

/* Returns a solved board. `kind` must not be TSR_GOAL_OTHER. */
TsrTaquin tsr_taquin_solved(int columns, int rows, TsrGoalKind kind);

TsrTaquin tsr_taquin_goal_of(const TsrTaquin *board);
TsrGoalKind tsr_taquin_get_goal_kind(const TsrTaquin *board);

/* Makes the goal the arrangement that has `tiles`, one for each slot. No tile moves. */
void tsr_taquin_set_goal(TsrTaquin *board, const guint8 *tiles);

static inline int tsr_taquin_count_slots(const TsrTaquin *board)
{
    return board->columns * board->rows;
}

/* The slot in which the goal has `tile`. */
static inline int tsr_taquin_home_of(const TsrTaquin *board, int tile)
{
    return board->homes[tile];
}

/* Returns the slot that holds `tile`. */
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

/* The Manhattan distance between the tile in `slot` and its home. */
int tsr_taquin_distance_from_home(const TsrTaquin *board, int slot);

/* How many tiles are not where the goal has them. */
int tsr_taquin_count_misplaced(const TsrTaquin *board);

/* The set of later slots whose tiles the goal has before the one in `slot`. The hole counts too. */
guint64 tsr_taquin_find_inversions(const TsrTaquin *board, int slot);

/* Counts those inversions for each of the first `n_slots` slots. */
int tsr_taquin_count_inversions(const TsrTaquin *board, int n_slots);

/* All inversions, plus the hole's distance from home. A position is solvable if this is even. */
int tsr_taquin_get_parity_sum(const TsrTaquin *board);
gboolean tsr_taquin_is_solvable(const TsrTaquin *board);

/* Such as "1 2 3 / 4 0 5", where 0 is the hole and `between` is " / ". */
char *tsr_taquin_dup_rows(const TsrTaquin *board, const char *between);

/* The tiles as a key for a TsrStateSet, of which only the first few words count. */
typedef struct {
    guint64 words[TSR_TAQUIN_MAX_SLOTS / sizeof(guint64) + 1];
} TsrTaquinKey;

TsrTaquinKey tsr_taquin_get_key(const TsrTaquin *board);
guint tsr_taquin_count_key_words(const TsrTaquin *board);

/* Takes a byte for each slot, as the words of a key hold them. */
void tsr_taquin_set_tiles(TsrTaquin *board, gconstpointer tiles);

gboolean tsr_taquin_is_one_slide(TsrTaquin from, const TsrTaquin *to);
