#include "tsr-one-hole-bfs.h"

#include "base/tsr-arena.h"
#include "base/tsr-threads.h"
#include "tsr-one-hole-set.h"
#include "tsr-position.h"

/*
 * A state has, from the lowest bit up: a mark for each side of the hole, set if that slide leads
 * back; the hole's slot; and for each free slot, its kind less one, or 0 for the hole.
 */
enum {
    HOLE_SHIFT = TSR_ONE_HOLE_MARK_BITS,
    HOLE_BITS = 6,
    KINDS_SHIFT = HOLE_SHIFT + HOLE_BITS,
    KIND_BITS = 3
};
enum { MAX_FREE = (128 - KINDS_SHIFT) / KIND_BITS, BLOCKED = TSR_N_SIDES, BATCH = 64 };

G_STATIC_ASSERT((TSR_WORD_BITS - KINDS_SHIFT) % KIND_BITS == 0);
G_STATIC_ASSERT(TSR_N_TILE_KINDS - TSR_FIRST_TILE_KIND == 1 << KIND_BITS);

/* A smaller layer is made before a second thread has started. */
enum { STATES_FOR_THREADS = 4000 };

/* The states of one layer that have the hole in one slot. */
typedef struct {
    const TsrOneHoleState *states;
    guint length;
    TsrOneHoleState solved; /* the first that is, or 0 */
} Group;

typedef struct {
    Group groups[MAX_FREE];
    guint length;
} Layer;

typedef struct {
    int slot;
    guint kinds;
} End;

struct TsrOneHoleBfs {
    const TsrBoardGraph *graph;
    TsrOneHoleState start; /* whose hole is in slot 0 */
    GPtrArray *layers;
    TsrArena *arena; /* which has the layers' states */
    guint n_positions;
    TsrOneHoleSet *sets; /* one for each thread to make its groups in */
    guint n_threads;

    /* Beside the Start, and beside a Goal: a free slot, and the kinds in it that lead there. */
    End ends[2];
    guint8 exits[TSR_N_PIECE_KINDS][TSR_N_SIDES]; /* for each heading, or BLOCKED */
};

/* What the threads share. Each takes a set, and then one slot after another. */
typedef struct {
    const TsrOneHoleBfs *bfs;
    const Layer *last;
    Layer *next;
    int next_set;
    int next_slot;
} Expansion;

static int hole_of(TsrOneHoleState state)
{
    return (int)(state >> HOLE_SHIFT) & ((1 << HOLE_BITS) - 1);
}

/* No field lies across the two words, and a shift of one word is far cheaper than of both. */
static guint get_field(TsrOneHoleState state, int slot)
{
    int shift = KINDS_SHIFT + slot * KIND_BITS;
    guint64 word = shift < TSR_WORD_BITS ? (guint64)state : (guint64)(state >> TSR_WORD_BITS);

    return word >> shift % TSR_WORD_BITS & ((1 << KIND_BITS) - 1);
}

static TsrOneHoleState get_unit(int slot)
{
    return (TsrOneHoleState)1 << (KINDS_SHIFT + slot * KIND_BITS);
}

/* The hole goes to `slot`, which is on that side. The only way back that the result knows is that
 * slide's. */
static inline TsrOneHoleState slide(TsrOneHoleState state, int hole, int slot, TsrSide side)
{
    state ^= get_field(state, slot) * (get_unit(slot) | get_unit(hole));
    return state >> KINDS_SHIFT << KINDS_SHIFT | (guint)slot << HOLE_SHIFT |
           1U << tsr_side_opposite(side);
}

/* As tsr_position_is_solved(), with a table for speed. */
static gboolean reaches_goal(const TsrOneHoleBfs *self, TsrOneHoleState state, int heading)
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
static gboolean has_open_ends(const TsrOneHoleBfs *self, TsrOneHoleState state)
{
    return (self->ends[0].kinds >> get_field(state, self->ends[0].slot) &
            self->ends[1].kinds >> get_field(state, self->ends[1].slot) & 1) != 0;
}

/*
 * Whether a slide leads back, or a child has open ends, is too random for the processor to guess.
 * So each test has a loop of its own, which counts the states that pass and does not branch.
 * Returns the first child that is solved, or 0.
 */
static TsrOneHoleState add_children(const TsrOneHoleBfs *self, TsrOneHoleSet *set,
                                    const TsrOneHoleState *parents, guint n_parents, TsrSide side)
{
    int hole = hole_of(parents[0]);
    int slot = self->graph->beside[hole][side];
    guint first = set->length;
    TsrOneHoleState children[BATCH];
    guint n = 0;

    for (guint i = 0; i < n_parents; i++) {
        children[n] = slide(parents[i], hole, slot, side);
        tsr_one_hole_set_prefetch(set, children[n]);
        n += (parents[i] & 1U << side) == 0 ? 1 : 0;
    }
    for (guint i = 0; i < n; i++)
        tsr_one_hole_set_add(set, children[i]);
    n = 0;
    for (guint i = first; i < set->length; i++) {
        children[n] = set->states[i];
        n += has_open_ends(self, set->states[i]) ? 1 : 0;
    }
    for (guint i = 0; i < n; i++)
        if (reaches_goal(self, children[i], TSR_SIDE_RIGHT) ||
            reaches_goal(self, children[i], TSR_SIDE_LEFT))
            return children[i];
    return 0;
}

/* The states from which the hole comes to `slot` by going towards `side`. */
static Group get_parents(const TsrOneHoleBfs *self, const Layer *last, int slot, TsrSide side)
{
    int hole = self->graph->beside[slot][tsr_side_opposite(side)];

    return tsr_board_graph_is_free(self->graph, hole) ? last->groups[hole] : (Group){0};
}

static guint count_parents(const TsrOneHoleBfs *self, const Layer *last, int slot)
{
    guint n = 0;

    for (TsrSide side = 0; side < (TsrSide)TSR_N_SIDES; side++)
        n += get_parents(self, last, slot, side).length;
    return n;
}

/* All the children whose hole is in `slot`, or those up to the first that is solved. */
static Group make_group(const TsrOneHoleBfs *self, TsrOneHoleSet *set, const Layer *last, int slot)
{
    TsrOneHoleState solved = 0;

    tsr_one_hole_set_reset(set, count_parents(self, last, slot));
    for (TsrSide side = 0; side < (TsrSide)TSR_N_SIDES; side++) {
        Group parents = get_parents(self, last, slot, side);

        for (guint i = 0; i < parents.length && solved == 0; i += BATCH)
            solved =
                add_children(self, set, parents.states + i, MIN(BATCH, parents.length - i), side);
    }
    return (Group){tsr_arena_copy(self->arena, set->states, set->length * sizeof(TsrOneHoleState)),
                   set->length, solved};
}

static void make_groups(gpointer data, TsrBudget *budget)
{
    Expansion *expansion = data;
    TsrOneHoleSet *home = &expansion->bfs->sets[g_atomic_int_add(&expansion->next_set, 1)];
    TsrOneHoleSet set = *home; /* or two threads would write to one line of the cache */
    int n_free = expansion->bfs->graph->n_free;

    for (int slot; (slot = g_atomic_int_add(&expansion->next_slot, 1)) < n_free;) {
        expansion->next->groups[slot] = make_group(expansion->bfs, &set, expansion->last, slot);
        if (expansion->next->groups[slot].solved != 0 || !tsr_budget_look(budget))
            g_atomic_int_set(&expansion->next_slot, n_free);
    }
    *home = set;
}

/* From a solved state of the last layer, by its first way back each time. */
static void retrace(const TsrOneHoleBfs *self, TsrOneHoleState state, GArray *moves)
{
    for (guint depth = self->layers->len - 1; depth-- > 0;) {
        const Layer *layer = self->layers->pdata[depth];
        TsrSide back = (TsrSide)__builtin_ctz((guint)state);
        TsrOneHoleState parent =
            slide(state, hole_of(state), self->graph->beside[hole_of(state)][back], back);
        TsrSlotMove move = {hole_of(state), hole_of(parent),
                            (int)get_field(state, hole_of(parent)) + TSR_FIRST_TILE_KIND};
        TsrTileMove tile_move = tsr_slot_move_to_tiles(move, self->graph);
        const TsrOneHoleState *found = layer->groups[hole_of(parent)].states;

        while (!tsr_one_hole_is_same(*found, parent))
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

    return budget->bytes + n_states * sizeof(TsrOneHoleState) <=
           (gsize)mebibytes * 1024 * 1024 * 3 / 4;
}

TsrLayerOutcome tsr_one_hole_bfs_deepen(TsrOneHoleBfs *self, GArray *moves)
{
    TsrBudget *budget = self->graph->budget;
    const Layer *last = self->layers->pdata[self->layers->len - 1];
    guint work = 0;
    TsrOneHoleState solved = 0;

    for (int slot = 0; slot < self->graph->n_free; slot++)
        work += count_parents(self, last, slot);
    if (!has_room(self, 2 * (gsize)work))
        return TSR_LAYER_TOO_LARGE;
    if (!tsr_budget_spend(budget, work))
        return TSR_LAYER_OPEN;

    Layer *next = g_new0(Layer, 1);

    if (!tsr_threads_run(last->length < STATES_FOR_THREADS ? 1 : self->n_threads, make_groups,
                         &(Expansion){self, last, next}, budget)) {
        g_free(next);
        return TSR_LAYER_OPEN;
    }
    /* Whether later groups were made depends on the threads, so they do not count. */
    for (int slot = 0; slot < self->graph->n_free && solved == 0; slot++) {
        next->length += next->groups[slot].length;
        solved = next->groups[slot].solved;
    }
    g_ptr_array_add(self->layers, next);
    self->n_positions += next->length;
    budget->bytes += next->length * sizeof(TsrOneHoleState);
    if (solved != 0)
        retrace(self, solved, g_array_set_size(moves, 0));
    return solved != 0 ? TSR_LAYER_SOLVED : next->length > 0 ? TSR_LAYER_OPEN : TSR_LAYER_EMPTY;
}

guint tsr_one_hole_bfs_count_positions(const TsrOneHoleBfs *self)
{
    return self->n_positions;
}

guint tsr_one_hole_bfs_get_depth(const TsrOneHoleBfs *self)
{
    return self->layers->len - 1;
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

TsrOneHoleBfs *tsr_one_hole_bfs_new(const TsrBoardGraph *graph, guint n_threads)
{
    if (graph->holes != 1 || graph->n_free > MAX_FREE || graph->board->rules.lift ||
        graph->has_stock)
        return NULL;

    TsrOneHoleBfs *self = g_new(TsrOneHoleBfs, 1);

    *self = (TsrOneHoleBfs){.graph = graph,
                            .layers = g_ptr_array_new_with_free_func(g_free),
                            .arena = tsr_arena_new(),
                            .n_positions = 1,
                            .sets = g_new0(TsrOneHoleSet, n_threads),
                            .n_threads = n_threads};
    for (int kind = 0; kind < TSR_N_PIECE_KINDS; kind++)
        for (int side = 0; side < TSR_N_SIDES; side++) {
            TsrSide heading = (TsrSide)side;
            self->exits[kind][side] =
                (guint8)(kind != TSR_PIECE_START && tsr_piece_kind_steer(kind, &heading)
                             ? (int)heading
                             : BLOCKED);
        }
    for (int slot = 1; slot < graph->n_free; slot++)
        self->start |= (guint)(graph->kinds[slot] - TSR_FIRST_TILE_KIND) * get_unit(slot);
    self->ends[0] = find_end(self, TSR_PIECE_START);
    self->ends[1] = find_end(self, TSR_PIECE_GOAL);

    Layer first = {{{&self->start, 1}}, 1};

    g_ptr_array_add(self->layers, g_memdup2(&first, sizeof first));
    return self;
}

void tsr_one_hole_bfs_free(TsrOneHoleBfs *self)
{
    self->graph->budget->bytes -= (self->n_positions - 1) * sizeof(TsrOneHoleState);
    for (guint i = 0; i < self->n_threads; i++)
        tsr_one_hole_set_clear(&self->sets[i]);
    g_free(self->sets);
    g_ptr_array_unref(self->layers);
    tsr_arena_free(self->arena);
    g_free(self);
}
