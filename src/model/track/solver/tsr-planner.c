#include "tsr-planner.h"

#include "search/tsr-heap.h"

/* Prices and tiles count in halves, since a crossover may be crossed twice, at half each time. */
enum { WHOLE = 2, HALF = 1, NEVER = G_MAXINT / 2 };

typedef enum { BY_PRICE, BY_TILES, BY_ANY_TILES, N_MEASURES } Measure;

/* The ball is about to enter `slot`. */
typedef struct {
    int slot;
    TsrSide heading;
    int price; /* of the route so far */
    int tiles;
    int next_kind; /* to try there */
    int laid;      /* the kind that this step has put there, if any */
} Step;

struct TsrPlanner {
    const TsrBoardGraph *graph;
    guint16 *nearest[TSR_N_TILE_KINDS];    /* the moves that bring that kind to each free slot */
    int (*ahead[N_MEASURES])[TSR_N_SIDES]; /* the least from each slot and heading to a Goal */
    int n_tiles;                           /* the most that a route can use */
    gboolean loops_pay;
    int used[TSR_N_TILE_KINDS];
    int from_stock;
    guint8 *kinds; /* of the fixed pieces and the tiles laid */
    TsrPlan *plan;
    Step *steps;
    int n_steps;
    int old_horizon;
    int horizon;
    gboolean has_more; /* a route was dropped only for its price */
};

/* What one crossing of `slot` adds, if it is to hold `kind`. */
static int measure_crossing(const TsrPlanner *planner, Measure measure, int slot, int kind)
{
    int share =
        kind == TSR_PIECE_CROSSOVER && (measure != BY_PRICE || planner->loops_pay) ? HALF : WHOLE;

    if (slot >= planner->graph->n_free)
        return kind == planner->graph->kinds[slot] ? 0 : NEVER;
    if (kind >= TSR_N_TILE_KINDS ||
        (measure != BY_ANY_TILES && planner->nearest[kind][slot] == TSR_FAR))
        return NEVER;
    return measure == BY_PRICE ? share * planner->nearest[kind][slot] : share;
}

static int look_ahead(const TsrPlanner *planner, Measure measure, int slot, TsrSide heading)
{
    return slot != TSR_NO_SLOT ? planner->ahead[measure][slot][heading] : NEVER;
}

/* The heap has a cost in the high half of each entry, and a slot and a heading in the low half. */
static void offer(TsrPlanner *planner, Measure measure, GArray *heap, int slot, TsrSide heading,
                  int cost)
{
    if (cost < planner->ahead[measure][slot][heading]) {
        planner->ahead[measure][slot][heading] = cost;
        tsr_heap_push(heap, (guint64)cost << 32 | (guint)(slot * TSR_N_SIDES + (int)heading));
    }
}

/* Offers each way across `slot` that leaves it by `exit`. A passage works both ways. */
static void offer_crossings(TsrPlanner *planner, Measure measure, GArray *heap, int slot,
                            TsrSide exit, int cost)
{
    for (int kind = TSR_FIRST_TILE_KIND; kind < TSR_N_TILE_KINDS; kind++) {
        int crossing = measure_crossing(planner, measure, slot, kind);
        TsrSide back = tsr_side_opposite(exit);

        if (crossing != NEVER && tsr_piece_kind_steer(kind, &back))
            offer(planner, measure, heap, slot, tsr_side_opposite(back), cost + crossing);
    }
}

/* Dijkstra's algorithm, back from the Goals. */
static void measure_ways(TsrPlanner *planner, Measure measure)
{
    const TsrBoardGraph *graph = planner->graph;
    g_autoptr(GArray) heap = tsr_heap_new();

    planner->ahead[measure] = g_malloc_n((gsize)graph->n_slots, sizeof *planner->ahead[measure]);
    for (int slot = 0; slot < graph->n_slots; slot++) {
        for (int side = 0; side < TSR_N_SIDES; side++) {
            planner->ahead[measure][slot][side] = NEVER;
            if (graph->kinds[slot] == TSR_PIECE_GOAL &&
                tsr_piece_kind_steer(TSR_PIECE_GOAL, &(TsrSide){(TsrSide)side}))
                offer(planner, measure, heap, slot, (TsrSide)side, 0);
        }
    }
    while (heap->len > 0 && tsr_budget_spend(graph->budget, TSR_N_TILE_KINDS)) {
        guint64 entry = tsr_heap_pop(heap);
        int cost = (int)(entry >> 32);
        int slot = (int)((guint32)entry / TSR_N_SIDES);
        TsrSide heading = (TsrSide)((guint32)entry % TSR_N_SIDES);
        int before = graph->beside[slot][tsr_side_opposite(heading)];

        if (cost == planner->ahead[measure][slot][heading] && before != TSR_NO_SLOT)
            offer_crossings(planner, measure, heap, before, heading, cost);
    }
}

static guint16 *find_nearest(const TsrBoardGraph *graph, int kind)
{
    guint16 *nearest = g_new(guint16, graph->n_free);

    guint16 from_stock = graph->board->rules.stock[kind] > 0 ? 1 : TSR_FAR;

    for (int slot = 0; slot < graph->n_free; slot++)
        nearest[slot] = graph->kinds[slot] == kind ? 0 : from_stock;
    tsr_board_graph_spread(graph, nearest);
    return nearest;
}

/* With endless elbows, turning is as cheap as fetching a crossover for a loop. */
static gboolean can_loops_pay(const TsrRules *rules)
{
    for (int kind = TSR_PIECE_UPPER_LEFT; kind <= TSR_PIECE_LOWER_LEFT; kind++)
        if (rules->stock[kind] != TSR_STOCK_ENDLESS)
            return TRUE;
    return FALSE;
}

TsrPlanner *tsr_planner_new(const TsrBoardGraph *graph)
{
    TsrPlanner *planner = g_new0(TsrPlanner, 1);
    int stock = 0;

    *planner = (TsrPlanner){graph, .loops_pay = can_loops_pay(&graph->board->rules), .horizon = -1,
                            .has_more = TRUE};
    for (int kind = TSR_FIRST_TILE_KIND; kind < TSR_N_TILE_KINDS; kind++) {
        planner->nearest[kind] = find_nearest(graph, kind);
        if (kind != TSR_PIECE_RANDOM) {
            planner->n_tiles += graph->tiles[kind];
            stock += graph->board->rules.stock[kind];
        }
    }
    planner->n_tiles += MIN(stock, graph->holes);
    for (int measure = 0; measure < N_MEASURES; measure++)
        measure_ways(planner, (Measure)measure);

    planner->kinds = g_new(guint8, graph->n_slots);
    for (int slot = 0; slot < graph->n_slots; slot++)
        planner->kinds[slot] = slot < graph->n_free ? TSR_PIECE_NONE : graph->kinds[slot];
    planner->plan = g_new0(TsrPlan, tsr_plan_count_words(graph));
    planner->steps = g_new(Step, 2 * (gsize)graph->n_slots + 2);
    return planner;
}

void tsr_planner_free(TsrPlanner *planner)
{
    for (int kind = 0; kind < TSR_N_TILE_KINDS; kind++)
        g_free(planner->nearest[kind]);
    for (int measure = 0; measure < N_MEASURES; measure++)
        g_free(planner->ahead[measure]);
    g_free(planner->kinds);
    g_free(planner->plan);
    g_free(planner->steps);
    g_free(planner);
}

gboolean tsr_planner_has_way(const TsrPlanner *planner)
{
    const int *beside = planner->graph->beside[planner->graph->start];

    return look_ahead(planner, BY_ANY_TILES, beside[TSR_SIDE_RIGHT], TSR_SIDE_RIGHT) != NEVER ||
           look_ahead(planner, BY_ANY_TILES, beside[TSR_SIDE_LEFT], TSR_SIDE_LEFT) != NEVER;
}

/* Goes on from `slot`, unless that is hopeless or too dear. */
static void push(TsrPlanner *planner, int slot, TsrSide heading, int price, int tiles)
{
    int next = planner->graph->beside[slot][heading];

    if (tiles + look_ahead(planner, BY_TILES, next, heading) > WHOLE * planner->n_tiles)
        return;
    if (price + look_ahead(planner, BY_PRICE, next, heading) > WHOLE * planner->horizon)
        planner->has_more = TRUE;
    else
        planner->steps[planner->n_steps++] =
            (Step){next, heading, price, tiles, TSR_FIRST_TILE_KIND};
}

void tsr_planner_widen(TsrPlanner *planner, int horizon)
{
    if (tsr_planner_is_done(planner))
        return;
    planner->old_horizon = planner->horizon;
    planner->horizon = horizon;
    planner->has_more = FALSE;
    push(planner, planner->graph->start, TSR_SIDE_LEFT, 0, 0);
    push(planner, planner->graph->start, TSR_SIDE_RIGHT, 0, 0);
}

gboolean tsr_planner_is_done(const TsrPlanner *planner)
{
    return !planner->has_more && planner->n_steps == 0;
}

/* No tile ever leaves the board, so each one from the stock uses up an empty cell. */
static gboolean has_spare(const TsrPlanner *planner, int kind)
{
    const TsrBoardGraph *graph = planner->graph;

    return planner->used[kind] < graph->tiles[kind] ||
           (planner->used[kind] < graph->tiles[kind] + graph->board->rules.stock[kind] &&
            planner->from_stock < graph->holes);
}

static void lay(TsrPlanner *planner, Step *step, int kind)
{
    if (planner->used[kind] >= planner->graph->tiles[kind])
        planner->from_stock++;
    planner->used[kind]++;
    planner->kinds[step->slot] = (guint8)kind;
    tsr_plan_flip(planner->plan, planner->graph, step->slot, kind);
    step->laid = kind;
}

static void take_up(TsrPlanner *planner, Step *step)
{
    planner->used[step->laid]--;
    if (planner->used[step->laid] >= planner->graph->tiles[step->laid])
        planner->from_stock--;
    planner->kinds[step->slot] = TSR_PIECE_NONE;
    tsr_plan_flip(planner->plan, planner->graph, step->slot, step->laid);
    step->laid = TSR_PIECE_NONE;
}

/* Crosses the step's slot on the next kind of tile that will do. FALSE if none is left. */
static gboolean cross(TsrPlanner *planner, Step *step)
{
    int present = planner->kinds[step->slot];

    while (step->next_kind < TSR_N_TILE_KINDS) {
        int kind = step->next_kind++;
        TsrSide heading = step->heading;

        if ((present == TSR_PIECE_NONE ? !has_spare(planner, kind) : kind != present) ||
            !tsr_piece_kind_steer(kind, &heading))
            continue;

        int price = measure_crossing(planner, BY_PRICE, step->slot, kind);
        if (price == NEVER)
            continue;
        if (present == TSR_PIECE_NONE)
            lay(planner, step, kind);
        push(planner, step->slot, heading, step->price + price,
             step->tiles + measure_crossing(planner, BY_TILES, step->slot, kind));
        return TRUE;
    }
    return FALSE;
}

const TsrPlan *tsr_planner_next(TsrPlanner *planner)
{
    while (planner->n_steps > 0 && tsr_budget_spend(planner->graph->budget, TSR_N_TILE_KINDS)) {
        Step *step = &planner->steps[planner->n_steps - 1];

        if (step->laid != TSR_PIECE_NONE)
            take_up(planner, step);
        if (cross(planner, step))
            continue;
        planner->n_steps--;
        if (planner->kinds[step->slot] == TSR_PIECE_GOAL &&
            step->price > WHOLE * planner->old_horizon)
            return planner->plan;
    }
    return NULL;
}
