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
} Team;

struct TsrSingleTile {
    const TsrBoardGraph *graph;
    guint choose[TSR_WORD_BITS + 1][MAX_HOLES + 1]; /* Pascal's triangle, which numbers the sets */
    guint n_sets;
    guint64 *sets;
    GArray *slides;
    guint *first_slide;           /* of each set */
    guint8 *hauls[TSR_WORD_BITS]; /* by set and slot, the moves that bring the tile to this slot */
    GArray *teams;
    TsrAssignment assignment;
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

/* The positions */

/* Its place among all the sets of its size, in numerical order. The first holes are set 0. */
static guint number_set(const TsrSingleTile *single_tile, guint64 holes)
{
    guint number = 0;

    for (int count = 1; holes != 0; holes &= holes - 1)
        number += single_tile->choose[__builtin_ctzll(holes)][count++];
    return number;
}

static void list_sets(TsrSingleTile *single_tile, guint64 holes, int first_slot, int more)
{
    if (more == 0)
        single_tile->sets[number_set(single_tile, holes)] = holes;
    for (int slot = first_slot; more > 0 && slot < single_tile->graph->n_free; slot++)
        list_sets(single_tile, holes | tsr_bit(slot), slot + 1, more - 1);
}

static void list_slides(TsrSingleTile *single_tile, guint64 holes)
{
    for (guint64 rest = holes; rest != 0; rest &= rest - 1) {
        int to = __builtin_ctzll(rest);

        for (int side = 0; side < TSR_N_SIDES; side++) {
            int from = single_tile->graph->beside[to][side];

            if (tsr_board_graph_is_free(single_tile->graph, from) && !tsr_bits_has(&holes, from)) {
                Slide slide = {number_set(single_tile, holes ^ tsr_bit(from) ^ tsr_bit(to)),
                               (guint8)from, (guint8)to};
                g_array_append_val(single_tile->slides, slide);
            }
        }
    }
}

/*
 * Breadth first from the tile in `slot`, with any of the first `n_sets` sets of holes. Slides can
 * be taken back, so these are also the moves that lead there.
 */
static guint8 *measure(const TsrSingleTile *single_tile, int slot, guint n_sets)
{
    guint width = (guint)single_tile->graph->n_free;
    gsize size = (gsize)single_tile->n_sets * width;
    guint8 *moves = memset(g_malloc(size), NEVER, size);
    g_autofree Slide *queue = g_new(Slide, size);
    gsize queued = 0;

    for (guint set = 0; set < n_sets; set++) {
        if (!tsr_bits_has(&single_tile->sets[set], slot)) {
            moves[set * width + (guint)slot] = 0;
            queue[queued++] = (Slide){set, .to = (guint8)slot};
        }
    }
    for (gsize next = 0; next < queued; next++) {
        Slide here = queue[next];
        guint8 further = (guint8)MIN(moves[here.set * width + here.to] + 1, NEVER - 1);

        for (guint i = single_tile->first_slide[here.set];
             i < single_tile->first_slide[here.set + 1]; i++) {
            Slide slide = g_array_index(single_tile->slides, Slide, i);

            slide.to = slide.from == here.to ? slide.to : here.to;
            if (moves[slide.set * width + slide.to] == NEVER) {
                moves[slide.set * width + slide.to] = further;
                queue[queued++] = slide;
            }
        }
    }
    tsr_budget_spend(single_tile->graph->budget, queued);
    return moves;
}

static guint64 add_team(TsrSingleTile *single_tile, int tile)
{
    g_autofree guint8 *moves = measure(single_tile, tile, 1);
    Team team = {0, g_new0(guint64, single_tile->n_sets)};
    const guint8 *next = moves;

    tsr_budget_claim(single_tile->graph->budget, single_tile->n_sets * sizeof(guint64));
    for (guint set = 0; set < single_tile->n_sets; set++)
        for (int slot = 0; slot < single_tile->graph->n_free; slot++)
            team.slots[set] |= *next++ != NEVER ? tsr_bit(slot) : 0;
    team.tiles = team.slots[0];
    g_array_append_val(single_tile->teams, team);
    return team.tiles;
}

TsrSingleTile *tsr_single_tile_new(const TsrBoardGraph *graph)
{
    TsrSingleTile *single_tile = g_new0(TsrSingleTile, 1);
    guint64 in_teams = 0;

    single_tile->graph = graph;
    for (int n = 0; n <= graph->n_free; n++)
        for (int k = 0; k <= graph->holes; k++)
            single_tile->choose[n][k] =
                k == 0   ? 1
                : n == 0 ? 0
                         : single_tile->choose[n - 1][k - 1] + single_tile->choose[n - 1][k];
    single_tile->n_sets = single_tile->choose[graph->n_free][graph->holes];
    single_tile->sets = g_new0(guint64, single_tile->n_sets);
    list_sets(single_tile, 0, 0, graph->holes);

    single_tile->slides = g_array_new(FALSE, FALSE, sizeof(Slide));
    single_tile->first_slide = g_new0(guint, single_tile->n_sets + 1);
    for (guint set = 0; set < single_tile->n_sets; set++) {
        list_slides(single_tile, single_tile->sets[set]);
        single_tile->first_slide[set + 1] = single_tile->slides->len;
    }
    tsr_budget_claim(graph->budget, single_tile->slides->len * sizeof(Slide));

    single_tile->teams = g_array_new(FALSE, FALSE, sizeof(Team));
    for (int tile = graph->holes; tile < graph->n_free; tile++)
        if (!tsr_bits_has(&in_teams, tile))
            in_teams |= add_team(single_tile, tile);
    single_tile->assignment = tsr_assignment(graph->n_free);
    return single_tile;
}

void tsr_single_tile_free(TsrSingleTile *single_tile)
{
    for (int slot = 0; slot < TSR_WORD_BITS; slot++)
        g_free(single_tile->hauls[slot]);
    for (guint i = 0; i < single_tile->teams->len; i++)
        g_free(g_array_index(single_tile->teams, Team, i).slots);
    g_array_unref(single_tile->teams);
    g_array_unref(single_tile->slides);
    g_free(single_tile->first_slide);
    g_free(single_tile->sets);
    tsr_assignment_clear(&single_tile->assignment);
    g_free(single_tile);
}

/* The two questions */

static gboolean can_haul(TsrSingleTile *single_tile, guint set, guint64 tiles, int gap, int moves)
{
    gsize width = (gsize)single_tile->graph->n_free;

    if (single_tile->hauls[gap] == NULL) {
        tsr_budget_claim(single_tile->graph->budget, single_tile->n_sets * width);
        single_tile->hauls[gap] = measure(single_tile, gap, single_tile->n_sets);
    }
    for (; tiles != 0; tiles &= tiles - 1)
        if (single_tile->hauls[gap][set * width + (gsize)__builtin_ctzll(tiles)] <= moves)
            return TRUE;
    return FALSE;
}

gboolean tsr_single_tile_can_fill(TsrSingleTile *single_tile, const TsrPosition *position,
                                  const TsrPlan *plan, int moves)
{
    guint set = number_set(single_tile, position->layouts[TSR_PIECE_NONE]);

    for (int kind = TSR_FIRST_TILE_KIND; kind < TSR_N_TILE_KINDS; kind++)
        for (guint64 gaps = plan[kind] & ~position->layouts[kind]; gaps != 0; gaps &= gaps - 1)
            if (!can_haul(single_tile, set, position->layouts[kind], __builtin_ctzll(gaps), moves))
                return FALSE;
    return TRUE;
}

/* An assignment of tiles, the columns, to the plan's slots. A tile that will not do costs 1. */
typedef struct {
    const TsrBoardGraph *graph;
    int slots[TSR_WORD_BITS];
    guint64 places[TSR_WORD_BITS]; /* the slots of the plan that each tile can serve */
} Posting;

static gboolean get_costs(gconstpointer problem, int row, int *costs)
{
    const Posting *posting = problem;

    for (int tile = 0; tile < posting->graph->n_free; tile++)
        costs[tile] = !tsr_bits_has(&posting->places[tile], posting->slots[row]);
    return TRUE;
}

gboolean tsr_single_tile_can_reach(TsrSingleTile *single_tile, const TsrPlan *plan)
{
    Posting posting = {single_tile->graph};
    guint64 route = plan[TSR_PIECE_NONE];
    int n_slots = tsr_bits_list(&route, &(guint64){0}, 1, posting.slots);

    for (guint i = 0; i < single_tile->teams->len; i++) {
        const Team *team = &g_array_index(single_tile->teams, Team, i);
        guint64 places = 0;

        for (guint set = 0; set < single_tile->n_sets; set++)
            places |= (single_tile->sets[set] & route) == 0 ? team->slots[set] : 0;
        for (int tile = 0; tile < single_tile->graph->n_free; tile++)
            if (tsr_bits_has(&team->tiles, tile))
                posting.places[tile] = places & plan[single_tile->graph->kinds[tile]];
        tsr_budget_spend(single_tile->graph->budget, single_tile->n_sets);
    }
    return tsr_assignment_solve(&single_tile->assignment, n_slots, single_tile->graph->n_free,
                                get_costs, &posting) == 0;
}
