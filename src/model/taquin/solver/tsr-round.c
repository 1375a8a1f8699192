#include "tsr-round.h"

#include "base/tsr-threads.h"
#include "tsr-packed.h"

enum {
    BATCH = 32,
    MAX_CHILDREN = BATCH * TSR_N_SIDES,
    MOVE_BITS = 2,
    MOVES_PER_BYTE = CHAR_BIT / MOVE_BITS,
    BRANCHES_PER_THREAD = 256,
};

/* A node holds all that there is to know of it, so that it needs no parent. */
typedef struct {
    guint64 tiles;
    TsrPlacing placings[TSR_PATTERN_DB_VIEWS][TSR_PATTERN_DB_PATTERNS];
    guint8 distances[TSR_PATTERN_DB_VIEWS][TSR_PATTERN_DB_PATTERNS];
    gint8 slack[TSR_PATTERN_DB_VIEWS]; /* the bound, less the depth and the view's estimate */
    guint16 filter_state;
    guint8 hole;
    guint8 depth;
    guint8 path[TSR_ROUND_MAX_MOVES / MOVES_PER_BYTE];
} Node;

/* A child, before the tables have been read. */
typedef struct {
    const Node *parent;
    const guint8 *entries[TSR_PATTERN_DB_VIEWS];
    TsrPlacing placings[TSR_PATTERN_DB_VIEWS];
    guint8 side;
    guint8 from; /* the slot of the tile that moves */
    guint8 tile;
} Move;

typedef struct {
    const TsrPatternDb *database;
    int steps[TSR_N_SIDES]; /* from a slot to the one on each side */
    int bound;

    /* The tree is cut into branches, last first, which the threads take from the end. */
    GArray *branches;
    int n_untaken;
    int solved_branch; /* the highest that is known to have a solution, or -1 */
    GMutex lock;
    Node goal;
    guint64 nodes;
} Search;

static Node make_root(const TsrPatternDb *database, const TsrTaquin *board, int bound)
{
    Node root = {tsr_packed_from(board), .filter_state = (guint16)board->hole,
                 .hole = (guint8)board->hole};

    for (int v = 0; v < TSR_PATTERN_DB_VIEWS; v++) {
        const TsrView *view = &database->views[v];
        TsrTaquin seen = tsr_view_show(view, board);
        int slack = bound;

        for (int p = 0; p < TSR_PATTERN_DB_PATTERNS && view->tables[p] != NULL; p++) {
            const TsrPatternTable *table = view->tables[p];

            root.placings[v][p] = tsr_pattern_place(table->index, &seen, table->tiles);
            root.distances[v][p] = (guint8)tsr_pattern_table_measure(table, &seen);
            slack -= root.distances[v][p];
        }
        root.slack[v] = (gint8)slack;
    }
    return root;
}

/* The inner loops count instead of branching, since no processor could guess their outcomes. */

static guint list_moves(const TsrPatternDb *database, const Node *parents, guint n_parents,
                        Move *moves)
{
    guint n_moves = 0;

    for (const Node *parent = parents; parent < parents + n_parents; parent++) {
        const guint16 *next = database->filter[parent->filter_state];

#pragma GCC unroll 4
        for (int side = TSR_N_SIDES - 1; side >= 0; side--) {
            moves[n_moves].parent = parent;
            moves[n_moves].side = (guint8)side;
            n_moves += next[side] != TSR_MOVE_BARRED;
        }
    }
    return n_moves;
}

/* Only the pattern of the tile that moves can change its distance. */
static void ask_tables(const Search *search, Move *restrict move)
{
    const Node *parent = move->parent;
    guint from = (guint)(parent->hole + search->steps[move->side]);
    guint tile = tsr_packed_get(parent->tiles, from);

#pragma GCC unroll 2
    for (int v = 0; v < TSR_PATTERN_DB_VIEWS; v++) {
        const TsrView *view = &search->database->views[v];
        const TsrPatternTable *table = view->tables[view->patterns[tile]];
        TsrPlacing placing =
            tsr_pattern_slide(table->index, parent->placings[v][view->patterns[tile]],
                              view->slots[from], view->slots[parent->hole]);
        guint shape = tsr_pattern_shape(table->index, placing.slots, view->slots[from]);

        move->placings[v] = placing;
        move->entries[v] = tsr_pattern_table_find(table, shape, placing.order);
        __builtin_prefetch(move->entries[v]);
    }
    move->from = (guint8)from;
    move->tile = (guint8)tile;
}

/* Returns whether the child is within the bound. A move away from home costs 2 of its slack. */
static gboolean make_child(const TsrPatternDb *database, const Move *move, Node *restrict child)
{
    const Node *parent = move->parent;
    guint byte = parent->depth / MOVES_PER_BYTE;
    int any_negative = 0;

    *child = *parent;
#pragma GCC unroll 2
    for (int v = 0; v < TSR_PATTERN_DB_VIEWS; v++) {
        guint p = database->views[v].patterns[move->tile];
        guint distance = parent->distances[v][p];
        guint farther =
            tsr_pattern_is_farther(*move->entries[v], move->placings[v].order, distance);
        int slack = parent->slack[v] - 2 * (int)farther;

        child->placings[v][p] = move->placings[v];
        child->distances[v][p] = (guint8)(distance + 2 * farther - 1);
        child->slack[v] = (gint8)slack;
        any_negative |= slack;
    }
    child->tiles = tsr_packed_slide(parent->tiles, move->from, parent->hole);
    child->filter_state = database->filter[parent->filter_state][move->side];
    child->hole = move->from;
    child->depth = parent->depth + 1;
    child->path[byte] =
        (guint8)(parent->path[byte] | move->side << parent->depth % MOVES_PER_BYTE * MOVE_BITS);
    return any_negative >= 0;
}

/* Writes the children that are within the bound, and returns how many. It needs room for all. */
static guint expand(const Search *search, const Node *parents, guint n_parents, Node *children,
                    guint64 *nodes)
{
    Move moves[MAX_CHILDREN + 1];
    guint n_moves = list_moves(search->database, parents, n_parents, moves);
    guint n_children = 0;

    for (guint i = 0; i < n_moves; i++)
        ask_tables(search, &moves[i]);
    for (guint i = 0; i < n_moves; i++)
        n_children += (guint)make_child(search->database, &moves[i], &children[n_children]);
    *nodes += n_moves;
    return n_children;
}

/*
 * Deeper nodes are always nearer the top of the stack, so the first to reach the bound is on top.
 * Its estimate must be 0 for it to be within the bound, so it is the goal.
 */
static void search_branch(Search *search, int branch, Node *stack, TsrBudget *budget)
{
    guint64 nodes = 0;
    guint height = 1;

    stack[0] = g_array_index(search->branches, Node, branch);
    while (height > 0 && stack[height - 1].depth < search->bound &&
           g_atomic_int_get(&search->solved_branch) < branch &&
           tsr_budget_spend(budget, MAX_CHILDREN)) {
        Node parents[BATCH];
        guint n_parents = MIN(height, BATCH);

        height -= n_parents;
        memcpy(parents, stack + height, n_parents * sizeof(Node));
        height += expand(search, parents, n_parents, stack + height, &nodes);
    }

    g_mutex_lock(&search->lock);
    search->nodes += nodes;
    if (height > 0 && stack[height - 1].depth == search->bound && search->solved_branch < branch) {
        search->goal = stack[height - 1];
        g_atomic_int_set(&search->solved_branch, branch);
    }
    g_mutex_unlock(&search->lock);
}

static void search_branches(gpointer data, TsrBudget *budget)
{
    Search *search = data;
    g_autofree Node *stack = g_new(Node, (gsize)(search->bound + 1) * MAX_CHILDREN);

    for (int branch; (branch = g_atomic_int_add(&search->n_untaken, -1) - 1) >
                         g_atomic_int_get(&search->solved_branch) &&
                     budget->stop == TSR_STOP_NONE;)
        search_branch(search, branch, stack, budget);
}

/* Replaces the branches by their children. */
static void split_branches(Search *search)
{
    g_autoptr(GArray) parents = search->branches;

    search->branches = g_array_new(FALSE, FALSE, sizeof(Node));
    for (guint first = 0; first < parents->len; first += BATCH) {
        Node children[MAX_CHILDREN];
        guint n = expand(search, &g_array_index(parents, Node, first),
                         MIN(parents->len - first, BATCH), children, &search->nodes);

        g_array_append_vals(search->branches, children, n);
    }
}

TsrRound tsr_round_run(const TsrPatternDb *database, const TsrTaquin *board, int bound,
                       guint n_threads, TsrBudget *budget)
{
    Search search = {database, .bound = bound, .solved_branch = -1};
    Node root = make_root(database, board, bound);

    for (int side = 0; side < TSR_N_SIDES; side++)
        search.steps[side] =
            tsr_side_dx((TsrSide)side) + tsr_side_dy((TsrSide)side) * board->columns;
    search.branches = g_array_append_val(g_array_new(FALSE, FALSE, sizeof(Node)), root);
    for (int depth = 0;
         n_threads > 1 && depth < bound && search.branches->len < n_threads * BRANCHES_PER_THREAD;
         depth++)
        split_branches(&search);
    search.n_untaken = (int)search.branches->len;

    g_mutex_init(&search.lock);
    gboolean finished =
        tsr_threads_run(MIN(n_threads, search.branches->len), search_branches, &search, budget);
    g_mutex_clear(&search.lock);
    g_array_unref(search.branches);

    TsrRound round = {search.nodes, finished && search.solved_branch >= 0};
    for (int i = 0; round.solved && i < bound; i++)
        round.path[i] =
            (TsrSide)(search.goal.path[i / MOVES_PER_BYTE] >> i % MOVES_PER_BYTE * MOVE_BITS &
                      (TSR_N_SIDES - 1));
    return round;
}
