#include "tsr-deepening.h"

#include "search/tsr-state-set.h"
#include "tsr-single-tile.h"

enum {
    BATCH = 2048, /* new plans are searched this many at a time: an open board may have millions */
    RULED_OUT = G_MAXINT / 2, /* the bound of a plan that cannot be carried out */
};

/* A plan, with its bound in some position and the part of it that is due to each kind. */
typedef struct {
    guint32 plan;
    int bound;
    guint16 parts[TSR_N_TILE_KINDS];
} Candidate;

/* A position on the line of moves that is being followed. */
typedef struct {
    TsrSlotMove move; /* that led to it */
    TsrMoveCursor cursor;
    gboolean second_lap; /* through the moves */
    guint first_kept;    /* in the stack of candidates */
    guint n_kept;
    Candidate best;
    int entry; /* in the log, if it is there */
} Node;

/* What is kept with each position that has been entered. It fills one word. */
typedef struct {
    guint32 depth; /* the fewest moves that have led to it */
    guint32 pass;  /* the last to enter it, from 1 */
} Visit;

struct TsrDeepening {
    TsrTrackAnswer *answer;
    const TsrBoardGraph *graph;
    TsrPlanner *planner;
    TsrPosition position;
    TsrMatcher matcher;
    TsrStateSet seen; /* with a Visit for each */
    GArray *plans;
    GArray *initial;    /* each plan before any move */
    GArray *candidates; /* a stack, with those of each node in turn */
    GArray *line;       /* of Node */
    int budget;
    guint32 pass;
    TsrSingleTile *single_tile; /* once the search has gone on long enough to pay for it */
    guint sifted;               /* the plans before this one have been checked with it */
    guint ruled_out;
};

static const TsrPlan *plan_of(const TsrDeepening *search, Candidate candidate)
{
    return (const TsrPlan *)search->plans->data +
           candidate.plan * tsr_plan_count_words(search->graph);
}

static Node *node_at(const TsrDeepening *search, int depth)
{
    return &g_array_index(search->line, Node, depth);
}

/* Lists up to a batch more. Returns FALSE if that was the last within the budget. */
static gboolean add_plans(TsrDeepening *search)
{
    gsize bytes = tsr_plan_count_words(search->graph) * sizeof(TsrPlan) + sizeof(Candidate);

    for (int n = 0; n < BATCH; n++) {
        const TsrPlan *plan = tsr_planner_next(search->planner);
        Candidate candidate = {search->plans->len};
        gboolean possible = TRUE;

        if (plan == NULL)
            return FALSE;
        for (int kind = TSR_FIRST_TILE_KIND; kind < TSR_N_TILE_KINDS; kind++) {
            candidate.parts[kind] = (guint16)tsr_matcher_bound(&search->matcher, plan, kind);
            candidate.bound += candidate.parts[kind];
            possible = possible && candidate.parts[kind] != TSR_FAR;
        }
        if (possible && tsr_budget_claim(search->graph->budget, bytes)) {
            g_array_append_vals(search->plans, plan, 1);
            g_array_append_val(search->initial, candidate);
        }
    }
    return TRUE;
}

guint tsr_deepening_sift_plans(TsrDeepening *search)
{
    if (search->single_tile == NULL &&
        (double)search->answer->tries > tsr_single_tile_estimate(search->graph))
        search->single_tile = tsr_single_tile_new(search->graph);

    for (; search->single_tile != NULL && search->sifted < search->plans->len &&
           search->graph->budget->stop == TSR_STOP_NONE;
         search->sifted++) {
        Candidate *candidate = &g_array_index(search->initial, Candidate, search->sifted);

        if (!tsr_single_tile_can_reach(search->single_tile, plan_of(search, *candidate))) {
            candidate->bound = RULED_OUT;
            search->ruled_out++;
        }
    }
    return search->plans->len - search->ruled_out;
}

static void make_room(TsrDeepening *search, guint n)
{
    if (n > search->candidates->len) {
        tsr_budget_claim(search->graph->budget, (n - search->candidates->len) * sizeof(Candidate));
        g_array_set_size(search->candidates, n);
    }
}

/* Keeps in `node` those of `candidates` that still fit the budget after the node's move. */
static void weigh(TsrDeepening *search, Node *node, int depth, const GArray *candidates,
                  guint first, guint end)
{
    int kind = node->move.kind;
    int left = search->budget - depth;

    make_room(search, node->first_kept + end - first);
    node->n_kept = 0;
    node->best.bound = G_MAXINT;
    for (guint i = first; i < end; i++) {
        Candidate candidate = g_array_index(candidates, Candidate, i);

        if (kind != TSR_PIECE_NONE) {
            int part = tsr_matcher_bound(&search->matcher, plan_of(search, candidate), kind);
            candidate.bound += part - candidate.parts[kind];
            candidate.parts[kind] = (guint16)part;
        }
        if (candidate.bound < node->best.bound)
            node->best = candidate;
        if (candidate.bound <= left &&
            (search->single_tile == NULL ||
             tsr_single_tile_can_fill(search->single_tile, &search->position,
                                      plan_of(search, candidate), left)))
            g_array_index(search->candidates, Candidate, node->first_kept + node->n_kept++) =
                candidate;
    }
}

static void log_node(TsrDeepening *search, int depth, TsrTryType type)
{
    Node *node = node_at(search, depth);
    TsrTry entry = {type,         depth > 0 ? node_at(search, depth - 1)->entry : TSR_NO_ENTRY,
                    node->move,   search->budget,
                    depth,        node->best.bound,
                    node->n_kept, .tries = search->answer->tries};

    node->entry =
        tsr_track_log_add(search->answer->log, entry, plan_of(search, node->best), search->graph);
}

/* Accounts for the tries that were not kept, all but the line of `depth` moves that won. */
static void close_log(TsrDeepening *search, int depth)
{
    TsrTrackLog *log = search->answer->log;

    if (log == NULL || log->entries->len == 0 ||
        tsr_track_log_get(log, log->entries->len - 1)->tries == search->answer->tries)
        return;
    log_node(search, 0, TSR_TRY_SKIPPED);
    for (int i = 1; i <= depth; i++)
        log_node(search, i, i < depth ? TSR_TRY_DEEPER : TSR_TRY_SOLVED);
}

/*
 * A shortest solution takes a shortest way to each of its positions. So a position is passed over
 * if any pass has reached it in fewer moves, or if this pass has already entered it in as many.
 */
static gboolean is_worth_entering(TsrDeepening *search, int depth)
{
    guint64 *kept = tsr_state_set_add(&search->seen, search->position.key);
    Visit now = {(guint32)depth, search->pass};
    Visit before;

    if (kept == NULL)
        return FALSE;
    memcpy(&before, kept, sizeof before);
    if (before.pass != 0 &&
        (before.depth < now.depth || (before.depth == now.depth && before.pass == now.pass)))
        return FALSE;
    memcpy(kept, &now, sizeof now);
    return TRUE;
}

static TsrTryType try_move(TsrDeepening *search, int depth, TsrSlotMove move)
{
    const Node *parent = node_at(search, depth - 1);
    Node *node = node_at(search, depth);

    search->answer->tries++;
    tsr_position_make(&search->position, move);
    *node = (Node){move, .first_kept = parent->first_kept + parent->n_kept};
    weigh(search, node, depth, search->candidates, parent->first_kept, node->first_kept);
    if (node->n_kept == 0)
        return depth + node->best.bound > search->budget ? TSR_TRY_TOO_DEAR : TSR_TRY_TOO_SLOW;
    if (node->best.bound == 0)
        return TSR_TRY_SOLVED;
    return is_worth_entering(search, depth) ? TSR_TRY_DEEPER : TSR_TRY_SEEN;
}

/* Lifts and the stock offer very many moves, so those that the best plan wants come first. */
static gboolean next_move(TsrDeepening *search, Node *node, TsrSlotMove *move)
{
    const TsrBoardGraph *graph = search->graph;

    if (!graph->board->rules.lift && !graph->has_stock)
        return tsr_position_next_move(&search->position, &node->cursor, move);

    while (tsr_budget_spend(graph->budget, 1)) {
        if (tsr_position_next_move(&search->position, &node->cursor, move)) {
            if (tsr_plan_is_served_by(plan_of(search, node->best), graph, *move) !=
                node->second_lap)
                return TRUE;
        } else if (node->second_lap) {
            break;
        } else {
            node->second_lap = TRUE;
            node->cursor = (TsrMoveCursor){0};
        }
    }
    return FALSE;
}

/* Returns whether the line now holds a solution. */
static gboolean go_deep(TsrDeepening *search)
{
    int depth = 0;
    TsrSlotMove move;

    while (tsr_budget_spend(search->graph->budget, search->position.key_words + TSR_N_TILE_KINDS)) {
        Node *node = node_at(search, depth);

        if (!next_move(search, node, &move)) {
            if (depth-- == 0)
                break;
            tsr_position_take_back(&search->position, node->move);
        } else if (move.from != node->move.to || move.to != node->move.from) {
            TsrTryType type = try_move(search, depth + 1, move);

            if (tsr_track_log_is_open(search->answer->log) &&
                search->graph->budget->stop == TSR_STOP_NONE)
                log_node(search, depth + 1, type);
            if (type == TSR_TRY_SOLVED)
                return TRUE;
            if (type == TSR_TRY_DEEPER)
                depth++;
            else
                tsr_position_take_back(&search->position, move);
        }
    }
    return FALSE;
}

/* Looks for a way to carry out any of the plans from number `first` on. */
static gboolean run_pass(TsrDeepening *search, guint first)
{
    Node *root = node_at(search, 0);

    *root = (Node){{TSR_NO_SLOT, TSR_NO_SLOT, TSR_PIECE_NONE}};
    weigh(search, root, 0, search->initial, first, search->initial->len);
    if (root->n_kept == 0)
        return FALSE;
    if (search->answer->log != NULL)
        log_node(search, 0, TSR_TRY_ROUND);
    search->pass++;

    gboolean solved = root->best.bound == 0 || (is_worth_entering(search, 0) && go_deep(search));
    close_log(search, solved ? search->budget : 0);
    return solved;
}

gboolean tsr_deepening_run_round(TsrDeepening *search, int budget)
{
    gboolean more = TRUE;
    gboolean solved = FALSE;

    search->budget = budget;
    g_array_set_size(search->line, (guint)budget + 1);
    tsr_planner_widen(search->planner, budget);
    for (guint first = 0; more && !solved && search->graph->budget->stop == TSR_STOP_NONE;
         first = search->plans->len) {
        more = add_plans(search);
        solved = run_pass(search, first);
    }
    search->answer->n_plans = search->plans->len;
    if (solved)
        g_array_set_size(search->answer->moves, 0);
    for (int depth = 1; solved && depth <= budget; depth++) {
        TsrTileMove move = tsr_slot_move_to_tiles(node_at(search, depth)->move, search->graph);
        g_array_append_val(search->answer->moves, move);
    }
    return solved;
}

TsrDeepening *tsr_deepening_new(const TsrBoardGraph *graph, TsrPlanner *planner,
                                TsrTrackAnswer *answer)
{
    TsrDeepening *search = g_new(TsrDeepening, 1);

    *search = (TsrDeepening){answer, graph, planner, tsr_position(graph)};
    search->matcher = tsr_matcher(&search->position);
    search->seen = tsr_state_set(search->position.key_words, 1, graph->budget);
    search->plans =
        g_array_new(FALSE, FALSE, (guint)(tsr_plan_count_words(graph) * sizeof(TsrPlan)));
    search->initial = g_array_new(FALSE, FALSE, sizeof(Candidate));
    search->candidates = g_array_new(FALSE, FALSE, sizeof(Candidate));
    search->line = g_array_new(FALSE, FALSE, sizeof(Node));
    return search;
}

void tsr_deepening_free(TsrDeepening *search)
{
    g_clear_pointer(&search->single_tile, tsr_single_tile_free);
    g_array_unref(search->line);
    g_array_unref(search->candidates);
    g_array_unref(search->initial);
    g_array_unref(search->plans);
    tsr_state_set_clear(&search->seen);
    tsr_matcher_clear(&search->matcher);
    tsr_position_clear(&search->position);
    g_free(search);
}
