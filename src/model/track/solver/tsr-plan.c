#include "tsr-plan.h"

#include "base/tsr-bits.h"

enum { KNOWN_BITS = 12 };

static gsize offset_of(const TsrBoardGraph *graph, int kind)
{
    return (gsize)kind * (gsize)graph->n_words;
}

void tsr_plan_flip(TsrPlan *plan, const TsrBoardGraph *graph, int slot, int kind)
{
    tsr_bits_flip(plan, slot);
    tsr_bits_flip(plan + offset_of(graph, kind), slot);
}

TsrPieceKind tsr_plan_get_kind(const TsrPlan *plan, const TsrBoardGraph *graph, int slot)
{
    for (int kind = TSR_FIRST_TILE_KIND; kind < TSR_N_TILE_KINDS; kind++)
        if (tsr_bits_has(plan + offset_of(graph, kind), slot))
            return (TsrPieceKind)kind;
    return TSR_PIECE_NONE;
}

gboolean tsr_plan_is_served_by(const TsrPlan *plan, const TsrBoardGraph *graph, TsrSlotMove move)
{
    return tsr_bits_has(plan + offset_of(graph, move.kind), move.to);
}

TsrMatcher tsr_matcher(const TsrPosition *position)
{
    int n = position->graph->n_free;
    gboolean remembers = position->graph->n_words == 1 && !position->graph->has_stock;

    /* The columns are the loose tiles, and a tile from the stock for each gap at most. */
    return (TsrMatcher){
        position,      tsr_hungarian(n),
        g_new(int, n), g_new(int, n),
        g_new(int, n), .known = remembers ? g_new0(TsrKnownBound, 1 << KNOWN_BITS) : NULL};
}

void tsr_matcher_clear(TsrMatcher *matcher)
{
    tsr_hungarian_clear(&matcher->assignment);
    g_clear_pointer(&matcher->known, g_free);
    g_clear_pointer(&matcher->gaps, g_free);
    g_clear_pointer(&matcher->loose, g_free);
    g_clear_pointer(&matcher->in_the_way, g_free);
}

/* A tile that is in the way has one move counted already, so its trip costs one less. */
static gboolean get_costs(gconstpointer problem, int gap, int *costs)
{
    const TsrMatcher *matcher = problem;
    const TsrBoardGraph *graph = matcher->position->graph;
    const guint16 *distances = tsr_board_graph_get_distances(graph, matcher->gaps[gap]);

    for (int i = 0; i < matcher->n_loose; i++)
        costs[i] = distances[matcher->loose[i]] - matcher->in_the_way[i];
    for (int i = 0; i < matcher->n_stock; i++)
        costs[matcher->n_loose + i] = 1;
    return tsr_budget_spend(graph->budget, (guint)(matcher->n_loose + matcher->n_stock));
}

/*
 * A tile that is already where its kind is wanted takes no part: by the triangle inequality,
 * nothing is gained by sending it on and bringing in another.
 */
static int sort_out_tiles(TsrMatcher *matcher, const TsrPlan *plan, int kind, int *n_in_the_way)
{
    const TsrBoardGraph *graph = matcher->position->graph;
    const guint64 *wanted = plan + offset_of(graph, kind);
    const guint64 *present = tsr_position_get_layout(matcher->position, kind);
    int n_gaps = tsr_bits_list(wanted, present, graph->n_words, matcher->gaps);

    matcher->n_loose = tsr_bits_list(present, wanted, graph->n_words, matcher->loose);
    matcher->n_stock = MIN(tsr_position_count_stock(matcher->position, kind), n_gaps);
    for (int i = 0; i < matcher->n_loose; i++) {
        matcher->in_the_way[i] = tsr_bits_has(plan, matcher->loose[i]);
        *n_in_the_way += matcher->in_the_way[i];
    }
    graph->budget->work += (guint)(graph->n_words + n_gaps + matcher->n_loose);
    return n_gaps;
}

static int match(TsrMatcher *matcher, int n_gaps)
{
    return tsr_hungarian_solve(&matcher->assignment, n_gaps, matcher->n_loose + matcher->n_stock,
                               get_costs, matcher);
}

static int work_out_bound(TsrMatcher *matcher, const TsrPlan *plan, int kind)
{
    const TsrBoardGraph *graph = matcher->position->graph;
    int n_in_the_way = 0;
    int n_gaps = sort_out_tiles(matcher, plan, kind, &n_in_the_way);

    /* When every trip is one move, it does not matter which tile goes where. */
    if (n_gaps == 0 || graph->board->rules.lift ||
        (matcher->n_stock == n_gaps && n_in_the_way == 0))
        return MAX(n_gaps, n_in_the_way);

    int trips = match(matcher, n_gaps);
    if (trips < TSR_FAR - n_in_the_way)
        return n_in_the_way + trips;
    /* On a huge board such a sum may be real, so return a lower bound, not "out of reach". */
    return n_gaps * graph->n_free + n_in_the_way < TSR_FAR ? TSR_FAR : TSR_FAR - 1;
}

int tsr_matcher_bound(TsrMatcher *matcher, const TsrPlan *plan, int kind)
{
    if (matcher->known == NULL)
        return work_out_bound(matcher, plan, kind);

    TsrKnownBound sets = {plan[TSR_PIECE_NONE], plan[kind], matcher->position->layouts[kind]};
    guint64 hash = tsr_bits_scatter(tsr_bits_scatter(tsr_bits_scatter(sets.route) ^ sets.wanted) ^
                                    sets.present);
    TsrKnownBound *known = &matcher->known[hash >> (TSR_WORD_BITS - KNOWN_BITS)];

    matcher->position->graph->budget->work++;
    if (known->route != sets.route || known->wanted != sets.wanted ||
        known->present != sets.present) {
        sets.bound = work_out_bound(matcher, plan, kind);
        *known = sets;
    }
    return known->bound;
}

void tsr_matcher_list_trips(TsrMatcher *matcher, const TsrPlan *plan, int kind, GArray *trips)
{
    int n_in_the_way = 0;

    match(matcher, sort_out_tiles(matcher, plan, kind, &n_in_the_way));
    for (int i = 0; i < matcher->n_loose + matcher->n_stock; i++) {
        int gap = matcher->assignment.columns[i].row;

        if (gap != TSR_UNASSIGNED) {
            TsrSlotMove trip = {i < matcher->n_loose ? matcher->loose[i] : TSR_NO_SLOT,
                                matcher->gaps[gap], kind};
            TsrTileMove move = tsr_slot_move_to_tiles(trip, matcher->position->graph);
            g_array_append_val(trips, move);
        }
    }
}
