/* Where the tiles lie at one moment of a search. Tiles of one kind are not told apart. */
#pragma once

#include "tsr-board-graph.h"

/* A tile from the stock comes from no slot. */
typedef struct {
    int from;
    int to;
    int kind;
} TsrSlotMove;

typedef struct {
    const TsrBoardGraph *graph;
    guint8 *kinds;               /* in each slot */
    guint64 *layouts;            /* for each kind, and for none, the set of free slots with it */
    int tiles[TSR_N_TILE_KINDS]; /* the sizes of those sets */
    guint64 *key;                /* four bits for each free slot */
    guint key_words;
} TsrPosition;

/* The position before any move. */
TsrPosition tsr_position(const TsrBoardGraph *graph);
void tsr_position_clear(TsrPosition *position);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TsrPosition, tsr_position_clear)

static inline const guint64 *tsr_position_get_layout(const TsrPosition *position, int kind)
{
    return position->layouts + (gsize)kind * (gsize)position->graph->n_words;
}

static inline int tsr_position_count_stock(const TsrPosition *position, int kind)
{
    return position->graph->board->rules.stock[kind] -
           (position->tiles[kind] - position->graph->tiles[kind]);
}

/* Changes the position to the one that has `key`. */
void tsr_position_unpack(TsrPosition *position, const guint64 *key);

/* Goes through the legal moves, beginning from a cursor of zeros. FALSE after the last. */
typedef struct {
    int to;
    int source;
} TsrMoveCursor;

gboolean tsr_position_next_move(const TsrPosition *position, TsrMoveCursor *cursor,
                                TsrSlotMove *move);
void tsr_position_make(TsrPosition *position, TsrSlotMove move);
void tsr_position_take_back(TsrPosition *position, TsrSlotMove move);

/* Makes a move in the key alone, or takes it back there. */
void tsr_position_flip_key(TsrPosition *position, TsrSlotMove move);

/* The move that leads to the position with `key`, which must be one move away. */
TsrSlotMove tsr_position_find_move(TsrPosition *position, const guint64 *key);

/* Whether a ball sent from the Start, one way or the other, is sure to reach a Goal. */
gboolean tsr_position_is_solved(const TsrPosition *position);

/* Converts a move from the solver's slots to the board's cells. */
TsrTileMove tsr_slot_move_to_tiles(TsrSlotMove move, const TsrBoardGraph *graph);
