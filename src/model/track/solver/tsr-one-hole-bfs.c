#include "tsr-one-hole-bfs.h"

#include "base/tsr-bits.h"
#include "tsr-position.h"

/*
 * From the lowest bit up: a bit for each side of the hole, set if that slide leads back; the hole's
 * slot; and for each free slot, its kind less one, or 0 for the hole.
 */
typedef unsigned __int128 State;

enum {
    HOLE_SHIFT = TSR_N_SIDES,
    HOLE_BITS = 6,
    KINDS_SHIFT = HOLE_SHIFT + HOLE_BITS,
    KIND_BITS = 3
};
enum {
    MAX_FREE = (128 - KINDS_SHIFT) / KIND_BITS,
    BLOCKED = -1,
    WORK_PER_POSITION = 3,
    BATCH = 32
};

G_STATIC_ASSERT(TSR_N_TILE_KINDS - TSR_FIRST_TILE_KIND == 1 << KIND_BITS);

typedef struct {
    State *states;
    guint length;
} Layer;

struct TsrOneHoleBfs {
    const TsrBoardGraph *graph;
    GArray *layers;
    guint n_positions;
    gint8 exits[TSR_N_PIECE_KINDS][TSR_N_SIDES]; /* for each heading, or BLOCKED */

    /* Open addressing for the layer that is being made: 1 more than a state's number, or 0. */
    guint32 *table;
    guint table_bits;
};

static int hole_of(State state)
{
    return (int)(state >> HOLE_SHIFT) & ((1 << HOLE_BITS) - 1);
}

static State get_field(State state, int slot)
{
    return state >> (KINDS_SHIFT + slot * KIND_BITS) & ((1 << KIND_BITS) - 1);
}

/* The hole goes to that side. The only way back that the result knows is that slide's. */
static State slide(const TsrBoardGraph *graph, State state, int side)
{
    int hole = hole_of(state);
    int slot = graph->beside[hole][side];
    State tile = get_field(state, slot);

    state ^= tile << (KINDS_SHIFT + slot * KIND_BITS) | tile << (KINDS_SHIFT + hole * KIND_BITS);
    return state >> KINDS_SHIFT << KINDS_SHIFT | (guint)slot << HOLE_SHIFT |
           1U << tsr_side_opposite((TsrSide)side);
}

static gboolean is_same(State a, State b)
{
    return (a ^ b) >> HOLE_SHIFT == 0;
}

/* As tsr_position_is_solved(), with a table for speed. */
static gboolean reaches_goal(const TsrOneHoleBfs *self, State state, int heading)
{
    const TsrBoardGraph *graph = self->graph;
    int hole = hole_of(state);

    for (int slot = graph->beside[graph->start][heading]; slot != TSR_NO_SLOT && slot != hole;
         slot = graph->beside[slot][heading]) {
        int kind = slot < graph->n_free ? (int)get_field(state, slot) + TSR_FIRST_TILE_KIND
                                        : graph->kinds[slot];

        heading = self->exits[kind][heading];
        if (heading == BLOCKED || kind == TSR_PIECE_GOAL)
            return heading != BLOCKED;
    }
    return FALSE;
}

static guint32 *find_place(const TsrOneHoleBfs *self, State state)
{
    guint64 hash = tsr_bits_scatter((guint64)state >> HOLE_SHIFT ^
                                    tsr_bits_scatter((guint64)(state >> TSR_WORD_BITS)));
    return &self->table[hash >> (TSR_WORD_BITS - self->table_bits)];
}

/* A repeat only adds its way back. Returns whether the state is new. */
static gboolean add(TsrOneHoleBfs *self, Layer *layer, State state)
{
    guint32 *place = find_place(self, state);

    for (; *place != 0; place = self->table + ((guint)(place + 1 - self->table) &
                                               ((1U << self->table_bits) - 1))) {
        if (is_same(layer->states[*place - 1], state)) {
            layer->states[*place - 1] |= state;
            return FALSE;
        }
    }
    layer->states[layer->length++] = state;
    *place = layer->length;
    return TRUE;
}

/* The children of a few states are made together, so that their places in the table can be
 * prefetched. */
static gboolean expand(TsrOneHoleBfs *self, const State *parents, guint n_parents, Layer *next)
{
    const TsrBoardGraph *graph = self->graph;
    State children[BATCH * TSR_N_SIDES];
    guint n = 0;

    for (guint i = 0; i < n_parents; i++)
        for (int side = 0; side < TSR_N_SIDES; side++)
            if (!(parents[i] >> side & 1) &&
                tsr_board_graph_is_free(graph, graph->beside[hole_of(parents[i])][side])) {
                children[n] = slide(graph, parents[i], side);
                __builtin_prefetch(find_place(self, children[n++]));
            }
    for (guint i = 0; i < n; i++)
        if (add(self, next, children[i]) && (reaches_goal(self, children[i], TSR_SIDE_RIGHT) ||
                                             reaches_goal(self, children[i], TSR_SIDE_LEFT)))
            return TRUE;
    return FALSE;
}

/* From the newest state, by its first way back each time. */
static void retrace(const TsrOneHoleBfs *self, GArray *moves)
{
    const Layer *layer = &g_array_index(self->layers, Layer, self->layers->len - 1);
    State state = layer->states[layer->length - 1];

    while (layer-- != (Layer *)self->layers->data) {
        State parent = slide(self->graph, state, __builtin_ctz((guint)state));
        TsrSlotMove move = {hole_of(state), hole_of(parent),
                            (int)get_field(state, hole_of(parent)) + TSR_FIRST_TILE_KIND};
        TsrTileMove tile_move = tsr_slot_move_to_tiles(move, self->graph);
        const State *found = layer->states;

        while (!is_same(*found, parent))
            found++;
        state = *found;
        g_array_prepend_val(moves, tile_move);
    }
}

/* It leaves a quarter of the memory to any other search. */
static gboolean has_room(const TsrOneHoleBfs *self, gsize n_states)
{
    const TsrBudget *budget = self->graph->budget;
    guint mebibytes =
        budget->limits.mebibytes > 0 ? budget->limits.mebibytes : TSR_LIMITS_FULL.mebibytes;

    return budget->bytes + n_states * sizeof(State) <= (gsize)mebibytes * 1024 * 1024 * 3 / 4;
}

TsrLayerOutcome tsr_one_hole_bfs_deepen(TsrOneHoleBfs *self, GArray *moves)
{
    Layer last = g_array_index(self->layers, Layer, self->layers->len - 1);
    gsize room = (gsize)last.length * (TSR_N_SIDES - 1) + 1;
    gboolean is_solved = FALSE;

    if (!has_room(self, 2 * room))
        return TSR_LAYER_TOO_LARGE;

    Layer next = {g_new(State, room)};

    self->table_bits = g_bit_storage(room + room / 4);
    self->table = g_renew(guint32, self->table, 1U << self->table_bits);
    memset(self->table, 0, sizeof(guint32) << self->table_bits);
    for (guint i = 0; i < last.length && !is_solved; i += BATCH) {
        if (!tsr_budget_spend(self->graph->budget, (guint64)BATCH * WORK_PER_POSITION)) {
            g_free(next.states);
            return TSR_LAYER_OPEN;
        }
        is_solved = expand(self, last.states + i, MIN(BATCH, last.length - i), &next);
    }
    next.states = g_renew(State, next.states, next.length);
    g_array_append_val(self->layers, next);
    self->n_positions += next.length;
    self->graph->budget->bytes += next.length * sizeof(State);
    if (is_solved)
        retrace(self, moves);
    return is_solved ? TSR_LAYER_SOLVED : next.length > 0 ? TSR_LAYER_OPEN : TSR_LAYER_EMPTY;
}

guint tsr_one_hole_bfs_count_positions(const TsrOneHoleBfs *self)
{
    return self->n_positions;
}

guint tsr_one_hole_bfs_get_depth(const TsrOneHoleBfs *self)
{
    return self->layers->len - 1;
}

static void layer_clear(gpointer layer)
{
    g_free(((Layer *)layer)->states);
}

TsrOneHoleBfs *tsr_one_hole_bfs_new(const TsrBoardGraph *graph)
{
    if (graph->holes != 1 || graph->n_free > MAX_FREE || graph->board->rules.lift ||
        graph->has_stock)
        return NULL;

    TsrOneHoleBfs *self = g_memdup2(
        &(TsrOneHoleBfs){graph, g_array_new(FALSE, FALSE, sizeof(Layer)), 1}, sizeof *self);
    State start = 0; /* whose hole is in slot 0 */

    for (int kind = 0; kind < TSR_N_PIECE_KINDS; kind++)
        for (int side = 0; side < TSR_N_SIDES; side++) {
            TsrSide heading = (TsrSide)side;
            self->exits[kind][side] =
                (gint8)(kind != TSR_PIECE_START && tsr_piece_kind_steer(kind, &heading)
                            ? (int)heading
                            : BLOCKED);
        }
    for (int slot = 1; slot < graph->n_free; slot++)
        start |= (State)(graph->kinds[slot] - TSR_FIRST_TILE_KIND)
                 << (KINDS_SHIFT + slot * KIND_BITS);
    g_array_set_clear_func(self->layers, layer_clear);
    g_array_append_vals(self->layers, &(Layer){g_memdup2(&start, sizeof start), 1}, 1);
    return self;
}

void tsr_one_hole_bfs_free(TsrOneHoleBfs *self)
{
    self->graph->budget->bytes -= (self->n_positions - 1) * sizeof(State);
    g_array_unref(self->layers);
    g_free(self->table);
    g_free(self);
}
