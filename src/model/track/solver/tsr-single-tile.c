#include "tsr-single-tile.h"

#include "base/tsr-bits.h"

enum { MAX_HOLES = 6, MAX_POSITIONS = 400000, VISITS_PER_TRY = 8, NEVER = G_MAXUINT8 };

/* A slide, and the set of holes that it leaves. */
typedef struct {
    guint set;
    guint8 from;
    guint8 to;
} Slide;

/* Tiles that can take each other's place, and for each set of holes the slots where they can be. */
typedef struct {
    guint64 tiles;
    guint64 *slots;
} Group;

struct TsrSingleTile {
    const TsrBoardGraph *graph;
    guint choose[TSR_WORD_BITS + 1][MAX_HOLES + 1]; /* Pascal's triangle, which numbers the sets */
    guint n_sets;
    guint64 *sets;
    GArray *slides;
    guint *first_slide; /* of each set */
    guint8
        *distances[TSR_WORD_BITS]; /* by set and slot, the moves that bring the tile to this slot */
    GArray *groups;
    TsrHungarian assignment;
};

double tsr_single_tile_estimate(const TsrBoardGraph *graph)
{
    double positions = graph->n_free;

    if (graph->n_free >= TSR_WORD_BITS || graph->holes > MAX_HOLES || graph->board->rules.lift ||
        graph->has_stock)
        return G_MAXDOUBLE;
    for (int i = 0; i < graph->holes; i++)
        positions *= (double)(graph->n_free - i) / (i + 1);
    return positions <= MAX_POSITIONS ? positions * graph->n_free / VISITS_PER_TRY : G_MAXDOUBLE;
}

/* Returns the set's place among all those of its size. The starting holes are set 0. */
static guint number_set(const TsrSingleTile *self, guint64 holes)
{
    guint number = 0;

    for (int count = 1; holes != 0; holes &= holes - 1)
        number += self->choose[__builtin_ctzll(holes)][count++];
    return number;
}

static void list_sets(TsrSingleTile *self, guint64 holes, int first_slot, int more)
{
    if (more == 0)
        self->sets[number_set(self, holes)] = holes;
    for (int slot = first_slot; more > 0 && slot < self->graph->n_free; slot++)
        list_sets(self, holes | tsr_bit(slot), slot + 1, more - 1);
}

static void list_slides(TsrSingleTile *self, guint64 holes)
{
    for (guint64 rest = holes; rest != 0; rest &= rest - 1) {
        int to = __builtin_ctzll(rest);

        for (int side = 0; side < TSR_N_SIDES; side++) {
            int from = self->graph->beside[to][side];

            if (tsr_board_graph_is_free(self->graph, from) && !tsr_bits_has(&holes, from)) {
                Slide slide = {number_set(self, holes ^ tsr_bit(from) ^ tsr_bit(to)), (guint8)from,
                               (guint8)to};
                g_array_append_val(self->slides, slide);
            }
        }
    }
}

/*
 * Breadth first from the tile in `slot`, with any of the first `n_sets` sets of holes. Slides can
 * be taken back, so these are also the moves that lead there.
 */
static guint8 *measure(const TsrSingleTile *self, int slot, guint n_sets)
{
    guint width = (guint)self->graph->n_free;
    gsize size = (gsize)self->n_sets * width;
    guint8 *moves = memset(g_malloc(size), NEVER, size);
    g_autofree Slide *queue = g_new(Slide, size);
    gsize queued = 0;

    for (guint set = 0; set < n_sets; set++) {
        if (!tsr_bits_has(&self->sets[set], slot)) {
            moves[set * width + (guint)slot] = 0;
            queue[queued++] = (Slide){set, .to = (guint8)slot};
        }
    }
    for (gsize next = 0; next < queued; next++) {
        Slide here = queue[next];
        guint8 further = (guint8)MIN(moves[here.set * width + here.to] + 1, NEVER - 1);

        for (guint i = self->first_slide[here.set]; i < self->first_slide[here.set + 1]; i++) {
            Slide slide = g_array_index(self->slides, Slide, i);

            slide.to = slide.from == here.to ? slide.to : here.to;
            if (moves[slide.set * width + slide.to] == NEVER) {
                moves[slide.set * width + slide.to] = further;
                queue[queued++] = slide;
            }
        }
    }
    tsr_budget_spend(self->graph->budget, queued);
    return moves;
}

static guint64 add_group(TsrSingleTile *self, int tile)
{
    g_autofree guint8 *moves = measure(self, tile, 1);
    Group group = {0, g_new0(guint64, self->n_sets)};
    const guint8 *next = moves;

    tsr_budget_claim(self->graph->budget, self->n_sets * sizeof(guint64));
    for (guint set = 0; set < self->n_sets; set++)
        for (int slot = 0; slot < self->graph->n_free; slot++)
            group.slots[set] |= *next++ != NEVER ? tsr_bit(slot) : 0;
    group.tiles = group.slots[0];
    g_array_append_val(self->groups, group);
    return group.tiles;
}

TsrSingleTile *tsr_single_tile_new(const TsrBoardGraph *graph)
{
    TsrSingleTile *self = g_new0(TsrSingleTile, 1);
    guint64 grouped = 0;

    self->graph = graph;
    for (int n = 0; n <= graph->n_free; n++) {
        self->choose[n][0] = 1;
        for (int k = 1; k <= MIN(n, graph->holes); k++)
            self->choose[n][k] = self->choose[n - 1][k - 1] + self->choose[n - 1][k];
    }
    self->n_sets = self->choose[graph->n_free][graph->holes];
    self->sets = g_new0(guint64, self->n_sets);
    list_sets(self, 0, 0, graph->holes);

    self->slides = g_array_new(FALSE, FALSE, sizeof(Slide));
    self->first_slide = g_new0(guint, self->n_sets + 1);
    for (guint set = 0; set < self->n_sets; set++) {
        list_slides(self, self->sets[set]);
        self->first_slide[set + 1] = self->slides->len;
    }
    tsr_budget_claim(graph->budget, self->slides->len * sizeof(Slide));

    self->groups = g_array_new(FALSE, FALSE, sizeof(Group));
    for (int tile = graph->holes; tile < graph->n_free; tile++)
        if (!tsr_bits_has(&grouped, tile))
            grouped |= add_group(self, tile);
    self->assignment = tsr_hungarian(graph->n_free);
    return self;
}

void tsr_single_tile_free(TsrSingleTile *self)
{
    for (int slot = 0; slot < TSR_WORD_BITS; slot++)
        g_free(self->distances[slot]);
    for (guint i = 0; i < self->groups->len; i++)
        g_free(g_array_index(self->groups, Group, i).slots);
    g_array_unref(self->groups);
    g_array_unref(self->slides);
    g_free(self->first_slide);
    g_free(self->sets);
    tsr_hungarian_clear(&self->assignment);
    g_free(self);
}

static gboolean can_bring(TsrSingleTile *self, guint set, guint64 tiles, int gap, int moves)
{
    gsize width = (gsize)self->graph->n_free;

    if (self->distances[gap] == NULL) {
        tsr_budget_claim(self->graph->budget, self->n_sets * width);
        self->distances[gap] = measure(self, gap, self->n_sets);
    }
    for (; tiles != 0; tiles &= tiles - 1)
        if (self->distances[gap][set * width + (gsize)__builtin_ctzll(tiles)] <= moves)
            return TRUE;
    return FALSE;
}

gboolean tsr_single_tile_can_fill(TsrSingleTile *self, const TsrPosition *position,
                                  const TsrPlan *plan, int moves)
{
    guint set = number_set(self, position->layouts[TSR_PIECE_NONE]);

    for (int kind = TSR_FIRST_TILE_KIND; kind < TSR_N_TILE_KINDS; kind++)
        for (guint64 gaps = plan[kind] & ~position->layouts[kind]; gaps != 0; gaps &= gaps - 1)
            if (!can_bring(self, set, position->layouts[kind], __builtin_ctzll(gaps), moves))
                return FALSE;
    return TRUE;
}

/* An assignment of tiles, the columns, to the plan's slots. A tile that will not do costs 1. */
typedef struct {
    const TsrBoardGraph *graph;
    int slots[TSR_WORD_BITS];
    guint64 places[TSR_WORD_BITS]; /* the slots of the plan that each tile can serve */
} Matching;

static gboolean get_costs(gconstpointer problem, int row, int *costs)
{
    const Matching *matching = problem;

    for (int tile = 0; tile < matching->graph->n_free; tile++)
        costs[tile] = tsr_bits_has(&matching->places[tile], matching->slots[row]) ? 0 : 1;
    return TRUE;
}

gboolean tsr_single_tile_can_reach(TsrSingleTile *self, const TsrPlan *plan)
{
    Matching matching = {self->graph};
    guint64 route = plan[TSR_PIECE_NONE];
    int n_slots = tsr_bits_list(&route, &(guint64){0}, 1, matching.slots);

    for (guint i = 0; i < self->groups->len; i++) {
        const Group *group = &g_array_index(self->groups, Group, i);
        guint64 places = 0;

        for (guint set = 0; set < self->n_sets; set++)
            places |= (self->sets[set] & route) == 0 ? group->slots[set] : 0;
        for (int tile = 0; tile < self->graph->n_free; tile++)
            if (tsr_bits_has(&group->tiles, tile))
                matching.places[tile] = places & plan[self->graph->kinds[tile]];
        tsr_budget_spend(self->graph->budget, self->n_sets);
    }
    return tsr_hungarian_solve(&self->assignment, n_slots, self->graph->n_free, get_costs,
                               &matching) == 0;
}
