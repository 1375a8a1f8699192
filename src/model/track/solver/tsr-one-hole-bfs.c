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
enum { MAX_FREE = (128 - KINDS_SHIFT) / KIND_BITS, BLOCKED = -1, BATCH = 64 };

G_STATIC_ASSERT(TSR_N_TILE_KINDS - TSR_FIRST_TILE_KIND == 1 << KIND_BITS);

/* Its states are in order of the hole's slot. */
typedef struct {
    State *states;
    guint length;
    guint starts[MAX_FREE + 1]; /* of the states with each slot */
} Layer;

typedef struct {
    int slot;
    guint kinds;
} End;

struct TsrOneHoleBfs {
    const TsrBoardGraph *graph;
    GArray *layers;
    guint n_positions;
    State solved;

    /* Beside the Start, and beside a Goal: a free slot, and the kinds in it that lead there. */
    End ends[2];
    gint8 exits[TSR_N_PIECE_KINDS][TSR_N_SIDES]; /* for each heading, or BLOCKED */

    /* Open addressing for the states that are being made: 1 more than a state's number, or 0. */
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

/* The hole goes to `slot`, which is on that side. The only way back that the result knows is that
 * slide's. */
static inline State slide(State state, int hole, int slot, TsrSide side)
{
    State tile = get_field(state, slot);

    state ^= tile << (KINDS_SHIFT + slot * KIND_BITS) | tile << (KINDS_SHIFT + hole * KIND_BITS);
    return state >> KINDS_SHIFT << KINDS_SHIFT | (guint)slot << HOLE_SHIFT |
           1U << tsr_side_opposite(side);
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

/* A quick test that most unsolved states fail. */
static gboolean has_open_ends(const TsrOneHoleBfs *self, State state)
{
    return (self->ends[0].kinds >> (guint)get_field(state, self->ends[0].slot) &
            self->ends[1].kinds >> (guint)get_field(state, self->ends[1].slot) & 1) != 0;
}

static guint32 *find_place(const TsrOneHoleBfs *self, State state)
{
    guint64 hash = tsr_bits_scatter((guint64)state >> HOLE_SHIFT ^
                                    tsr_bits_scatter((guint64)(state >> TSR_WORD_BITS)));
    return &self->table[hash >> (TSR_WORD_BITS - self->table_bits)];
}

/* A repeat only adds its way back. */
static void add(TsrOneHoleBfs *self, Layer *layer, State state)
{
    guint32 *place = find_place(self, state);

    for (; *place != 0; place = self->table + ((guint)(place + 1 - self->table) &
                                               ((1U << self->table_bits) - 1))) {
        if (is_same(layer->states[*place - 1], state)) {
            layer->states[*place - 1] |= state;
            return;
        }
    }
    layer->states[layer->length++] = state;
    *place = layer->length;
}

static guint count_beside(const TsrOneHoleBfs *self, const Layer *layer, int slot)
{
    guint n = 0;

    for (int side = 0; side < TSR_N_SIDES; side++) {
        int other = self->graph->beside[slot][side];

        if (tsr_board_graph_is_free(self->graph, other))
            n += layer->starts[other + 1] - layer->starts[other];
    }
    return n;
}

/*
 * Whether a slide leads back, or a child has open ends, is too random for the processor to guess.
 * So each test has a loop of its own, which counts the states that pass and does not branch.
 */
static gboolean add_children(TsrOneHoleBfs *self, const State *parents, guint n_parents,
                             TsrSide side, Layer *next)
{
    int hole = hole_of(parents[0]);
    int slot = self->graph->beside[hole][side];
    guint first = next->length;
    State children[BATCH];
    guint n = 0;

    for (guint i = 0; i < n_parents; i++) {
        children[n] = slide(parents[i], hole, slot, side);
        __builtin_prefetch(find_place(self, children[n]));
        n += ~(guint)parents[i] >> side & 1;
    }
    for (guint i = 0; i < n; i++)
        add(self, next, children[i]);
    n = 0;
    for (guint i = first; i < next->length; i++) {
        children[n] = next->states[i];
        n += (guint)has_open_ends(self, next->states[i]);
    }
    for (guint i = 0; i < n; i++)
        if (reaches_goal(self, children[i], TSR_SIDE_RIGHT) ||
            reaches_goal(self, children[i], TSR_SIDE_LEFT)) {
            self->solved = children[i];
            return TRUE;
        }
    return FALSE;
}

/* Adds all the children whose hole is in `slot`. Returns TRUE as soon as one is solved. */
static gboolean expand(TsrOneHoleBfs *self, const Layer *last, int slot, Layer *next)
{
    guint n_parents = count_beside(self, last, slot);

    if (n_parents == 0 || !tsr_budget_spend(self->graph->budget, n_parents))
        return FALSE;
    self->table_bits = g_bit_storage(n_parents) + 1;
    self->table = g_renew(guint32, self->table, 1U << self->table_bits);
    memset(self->table, 0, sizeof(guint32) << self->table_bits);
    for (TsrSide side = 0; side < (TsrSide)TSR_N_SIDES; side++) {
        int hole = self->graph->beside[slot][tsr_side_opposite(side)];

        if (!tsr_board_graph_is_free(self->graph, hole))
            continue;
        for (guint i = last->starts[hole]; i < last->starts[hole + 1]; i += BATCH)
            if (add_children(self, last->states + i, MIN(BATCH, last->starts[hole + 1] - i), side,
                             next))
                return TRUE;
    }
    return FALSE;
}

/* From the solved state, by its first way back each time. */
static void retrace(const TsrOneHoleBfs *self, GArray *moves)
{
    const Layer *layer = &g_array_index(self->layers, Layer, self->layers->len - 1);
    State state = self->solved;

    while (layer-- != (Layer *)self->layers->data) {
        TsrSide back = (TsrSide)__builtin_ctz((guint)state);
        State parent =
            slide(state, hole_of(state), self->graph->beside[hole_of(state)][back], back);
        TsrSlotMove move = {hole_of(state), hole_of(parent),
                            (int)get_field(state, hole_of(parent)) + TSR_FIRST_TILE_KIND};
        TsrTileMove tile_move = tsr_slot_move_to_tiles(move, self->graph);
        const State *found = layer->states + layer->starts[hole_of(parent)];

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

    for (int slot = 0; slot < self->graph->n_free && !is_solved; slot++) {
        is_solved = expand(self, &last, slot, &next);
        next.starts[slot + 1] = next.length;
    }
    if (self->graph->budget->stop != TSR_STOP_NONE) {
        g_free(next.states);
        return TSR_LAYER_OPEN;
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

/* Where a route has more than one way to end at `piece`, or a fixed one, any kind will do. */
static End find_end(const TsrOneHoleBfs *self, TsrPieceKind piece)
{
    const TsrBoardGraph *graph = self->graph;
    End end = {0};
    int n_ways = 0;

    for (int slot = graph->n_free; slot < graph->n_slots; slot++)
        for (TsrSide side = TSR_SIDE_RIGHT; graph->kinds[slot] == piece && side <= TSR_SIDE_LEFT;
             side += 2) {
            if (graph->beside[slot][side] == TSR_NO_SLOT)
                continue;
            n_ways++;
            end.slot = graph->beside[slot][side];
            for (int kind = TSR_FIRST_TILE_KIND; kind < TSR_N_TILE_KINDS; kind++)
                end.kinds |=
                    self->exits[kind][side] != BLOCKED ? 1U << (kind - TSR_FIRST_TILE_KIND) : 0;
        }
    return n_ways == 1 && end.slot < graph->n_free ? end : (End){0, G_MAXUINT};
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
    self->ends[0] = find_end(self, TSR_PIECE_START);
    self->ends[1] = find_end(self, TSR_PIECE_GOAL);
    g_array_set_clear_func(self->layers, layer_clear);

    Layer first = {g_memdup2(&start, sizeof start), 1};

    for (int slot = 1; slot <= graph->n_free; slot++)
        first.starts[slot] = 1;
    g_array_append_val(self->layers, first);
    return self;
}

void tsr_one_hole_bfs_free(TsrOneHoleBfs *self)
{
    self->graph->budget->bytes -= (self->n_positions - 1) * sizeof(State);
    g_array_unref(self->layers);
    g_free(self->table);
    g_free(self);
}
