#include "tsr-position.h"

#include "base/tsr-bits.h"

enum {
    KIND_BITS = 4,
    KIND_MASK = (1 << KIND_BITS) - 1,
    KINDS_PER_WORD = TSR_WORD_BITS / KIND_BITS
};

static inline void flip_key(guint64 *key, int slot, int bits)
{
    key[(guint)slot / KINDS_PER_WORD] ^= (guint64)bits << (guint)slot % KINDS_PER_WORD * KIND_BITS;
}

static inline void replace(TsrPosition *position, int slot, int old, int kind)
{
    gsize n_words = (gsize)position->graph->n_words;
    guint64 *layouts = position->layouts;

    tsr_bits_flip(layouts + (gsize)old * n_words, slot);
    tsr_bits_flip(layouts + (gsize)kind * n_words, slot);
    flip_key(position->key, slot, old ^ kind);
    position->tiles[old]--;
    position->tiles[kind]++;
    position->kinds[slot] = (guint8)kind;
}

TsrPosition tsr_position(const TsrBoardGraph *graph)
{
    TsrPosition position = {graph, g_memdup2(graph->kinds, (gsize)graph->n_slots)};

    position.layouts = g_new0(guint64, (gsize)TSR_N_TILE_KINDS * (gsize)graph->n_words);
    position.key_words = (guint)tsr_bits_count_words(graph->n_free * KIND_BITS);
    position.key = g_new0(guint64, position.key_words);
    position.tiles[TSR_PIECE_NONE] = graph->n_free;
    for (int slot = 0; slot < graph->n_free; slot++) {
        tsr_bits_flip(position.layouts, slot);
        replace(&position, slot, TSR_PIECE_NONE, graph->kinds[slot]);
    }
    return position;
}

void tsr_position_clear(TsrPosition *position)
{
    g_clear_pointer(&position->kinds, g_free);
    g_clear_pointer(&position->layouts, g_free);
    g_clear_pointer(&position->key, g_free);
}

void tsr_position_unpack(TsrPosition *position, const guint64 *key)
{
    for (guint i = 0; i < position->key_words; i++) {
        while (position->key[i] != key[i]) {
            int place = __builtin_ctzll(position->key[i] ^ key[i]) / KIND_BITS;
            int slot = (int)i * KINDS_PER_WORD + place;

            replace(position, slot, position->kinds[slot],
                    (int)(key[i] >> place * KIND_BITS & KIND_MASK));
        }
    }
}

/* The sources of a hole are the tiles that can get to it, and then the kinds in the stock. */
static gboolean fill_from_next_source(const TsrPosition *position, TsrMoveCursor *cursor,
                                      TsrSlotMove *move)
{
    const TsrBoardGraph *graph = position->graph;
    int n_near = graph->board->rules.lift ? graph->n_free : TSR_N_SIDES;

    while (cursor->source < n_near) {
        int source = cursor->source++;
        int from = graph->board->rules.lift ? source : graph->beside[cursor->to][source];

        if (tsr_board_graph_is_free(graph, from) && position->kinds[from] != TSR_PIECE_NONE) {
            *move = (TsrSlotMove){from, cursor->to, position->kinds[from]};
            return TRUE;
        }
    }
    while (graph->has_stock && cursor->source < n_near + TSR_N_TILE_KINDS) {
        int kind = cursor->source++ - n_near;

        if (kind != TSR_PIECE_NONE && tsr_position_count_stock(position, kind) > 0) {
            *move = (TsrSlotMove){TSR_NO_SLOT, cursor->to, kind};
            return TRUE;
        }
    }
    return FALSE;
}

gboolean tsr_position_next_move(const TsrPosition *position, TsrMoveCursor *cursor,
                                TsrSlotMove *move)
{
    const guint64 *holes = tsr_position_get_layout(position, TSR_PIECE_NONE);

    while ((cursor->to = tsr_bits_find(holes, position->graph->n_words, cursor->to)) >= 0) {
        if (fill_from_next_source(position, cursor, move))
            return TRUE;
        *cursor = (TsrMoveCursor){cursor->to + 1};
    }
    return FALSE;
}

void tsr_position_make(TsrPosition *position, TsrSlotMove move)
{
    if (move.from != TSR_NO_SLOT)
        replace(position, move.from, move.kind, TSR_PIECE_NONE);
    replace(position, move.to, TSR_PIECE_NONE, move.kind);
}

void tsr_position_take_back(TsrPosition *position, TsrSlotMove move)
{
    replace(position, move.to, move.kind, TSR_PIECE_NONE);
    if (move.from != TSR_NO_SLOT)
        replace(position, move.from, TSR_PIECE_NONE, move.kind);
}

void tsr_position_flip_key(TsrPosition *position, TsrSlotMove move)
{
    if (move.from != TSR_NO_SLOT)
        flip_key(position->key, move.from, move.kind);
    flip_key(position->key, move.to, move.kind);
}

TsrSlotMove tsr_position_find_move(TsrPosition *position, const guint64 *key)
{
    TsrMoveCursor cursor = {0};
    TsrSlotMove move = {0};

    for (gboolean found = FALSE; !found && tsr_position_next_move(position, &cursor, &move);) {
        tsr_position_flip_key(position, move);
        found = memcmp(position->key, key, position->key_words * sizeof *key) == 0;
        tsr_position_flip_key(position, move);
    }
    return move;
}

/* Sure passages never merge, so the only loop that the ball can fall into is through the Start. */
static gboolean reaches_goal(const TsrPosition *position, TsrSide heading)
{
    const TsrBoardGraph *graph = position->graph;

    for (int slot = graph->beside[graph->start][heading];
         slot != TSR_NO_SLOT && slot != graph->start; slot = graph->beside[slot][heading]) {
        if (!tsr_piece_kind_steer(position->kinds[slot], &heading))
            return FALSE;
        if (position->kinds[slot] == TSR_PIECE_GOAL)
            return TRUE;
    }
    return FALSE;
}

gboolean tsr_position_is_solved(const TsrPosition *position)
{
    return reaches_goal(position, TSR_SIDE_RIGHT) || reaches_goal(position, TSR_SIDE_LEFT);
}

TsrTileMove tsr_slot_move_to_tiles(TsrSlotMove move, const TsrBoardGraph *graph)
{
    if (move.from == TSR_NO_SLOT)
        return tsr_tile_move_from_stock(move.kind, graph->cells[move.to]);

    TsrTileMove tile_move =
        tsr_tile_move(graph->board, graph->cells[move.from], graph->cells[move.to]);
    tile_move.kind = move.kind;
    return tile_move;
}
