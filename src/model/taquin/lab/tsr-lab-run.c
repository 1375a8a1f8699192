#include "tsr-lab-run.h"

#include "base/tsr-i18n.h"
#include "search/tsr-heap.h"
#include "search/tsr-state-set.h"
#include "taquin/tsr-estimates.h"

enum { WORK_PER_NODE = 100, H_BITS = 10, NUMBER_BITS = 32 };

typedef struct {
    TsrLabRun *run;
    const TsrPatternDb *database;
    GArray *frontier; /* a heap of ranks, in which replaced nodes linger */
    TsrStateSet seen; /* for each position, 1 more than its best node; IDA* keeps none */
    TsrLabStep step;  /* the one under way */
    guint next_bound;
} Search;

TsrTaquin tsr_lab_run_get_board(const TsrLabRun *run, guint node)
{
    TsrTaquin board = run->start;

    tsr_taquin_set_tiles(&board,
                         run->tiles->data + (gsize)node * (gsize)tsr_taquin_count_slots(&board));
    return board;
}

TsrNodeFate tsr_lab_run_get_fate(const TsrLabRun *run, guint node, guint step)
{
    const TsrLabNode *found = tsr_lab_run_get_node(run, node);
    return found->decided <= step ? (TsrNodeFate)found->fate : TSR_NODE_WAITING;
}

guint64 tsr_lab_run_rank(const TsrLabRun *run, guint node)
{
    const TsrLabNode *found = tsr_lab_run_get_node(run, node);
    const guint32 keys[] = {
        [TSR_LAB_BREADTH_FIRST] = found->g,
        [TSR_LAB_GREEDY] = found->h,
        [TSR_LAB_A_STAR] = (found->g + found->h) << H_BITS | found->h,
        [TSR_LAB_IDA_STAR] = G_MAXUINT32 - found->g,
    };
    return (guint64)keys[run->score.method.search] << NUMBER_BITS | node;
}

static gboolean is_deepening(const Search *search)
{
    return search->run->score.method.search == TSR_LAB_IDA_STAR;
}

static guint16 estimate(const Search *search, const TsrTaquin *board)
{
    TsrLabMethod method = search->run->score.method;

    if (method.search == TSR_LAB_BREADTH_FIRST)
        return 0;
    if (method.heuristic == TSR_LAB_PATTERNS)
        return (guint16)tsr_pattern_db_estimate(search->database, board);
    if (method.heuristic == TSR_LAB_MISPLACED)
        return (guint16)tsr_taquin_count_misplaced(board);
    return (guint16)(method.heuristic == TSR_LAB_MANHATTAN ? tsr_estimate_manhattan(board)
                                                           : tsr_estimate_with_conflicts(board));
}

static void decide(Search *search, TsrLabNode *node, TsrNodeFate fate)
{
    node->fate = (guint8)fate;
    node->decided = search->run->steps->len;
    search->step.n_waiting--;
}

/* Whether a position is worth a node: it is new, or A* has just found a shorter way to it. */
static gboolean claim(Search *search, const TsrTaquin *board, guint g)
{
    TsrTaquinKey key = tsr_taquin_get_key(board);
    guint64 *best = tsr_state_set_add(&search->seen, key.words);

    if (best == NULL)
        return FALSE;
    if (*best > 0) {
        TsrLabNode *known = tsr_lab_run_get_node(search->run, (guint)*best - 1);

        if (search->run->score.method.search != TSR_LAB_A_STAR || known->g <= g)
            return FALSE;
        /* These estimates are consistent, so a node with too high a g is still waiting. */
        decide(search, known, TSR_NODE_REPLACED);
    }
    *best = search->run->nodes->len + 1;
    return TRUE;
}

static void add_node(Search *search, const TsrTaquin *board, guint parent, guint g)
{
    TsrLabRun *run = search->run;
    TsrLabNode node = {parent, .g = g, .h = estimate(search, board)};

    search->step.n_waiting++;
    if (is_deepening(search) && g + node.h > search->step.bound) {
        decide(search, &node, TSR_NODE_CUT_OFF);
        search->next_bound = MIN(search->next_bound, g + node.h);
    }
    g_array_append_val(run->nodes, node);
    g_byte_array_append(run->tiles, board->tiles, (guint)tsr_taquin_count_slots(board));
    if (node.fate == TSR_NODE_WAITING)
        tsr_heap_push(search->frontier, tsr_lab_run_rank(run, run->nodes->len - 1));
}

static void add_root(Search *search)
{
    TsrLabRun *run = search->run;

    search->step = (TsrLabStep){run->nodes->len, run->nodes->len,
                                .bound = (guint16)search->next_bound, .adds_root = TRUE};
    search->next_bound = G_MAXUINT16;
    if (is_deepening(search) || claim(search, &run->start, 0))
        add_node(search, &run->start, run->nodes->len, 0);
}

/* No search goes straight back to the position that it came from. */
static void expand(Search *search, guint number, const TsrTaquin *board)
{
    TsrLabRun *run = search->run;
    TsrLabNode node = *tsr_lab_run_get_node(run, number);
    int came_from = tsr_lab_run_get_board(run, node.parent).hole;

    node.first_child = run->nodes->len;
    for (int side = 0; side < TSR_N_SIDES; side++) {
        int slot = tsr_taquin_slot_beside_hole(board, (TsrSide)side);
        TsrTaquin child = *board;

        if (slot == TSR_TAQUIN_NO_SLOT || slot == came_from)
            continue;
        tsr_taquin_slide(&child, slot);
        if (is_deepening(search) || claim(search, &child, node.g + 1))
            add_node(search, &child, number, node.g + 1);
        else
            search->step.n_repeats++;
    }
    node.n_children = (guint8)(run->nodes->len - node.first_child);
    *tsr_lab_run_get_node(run, number) = node;
}

static void take_node(Search *search)
{
    TsrLabRun *run = search->run;
    guint number = 0;

    do
        number = (guint32)tsr_heap_pop(search->frontier);
    while (tsr_lab_run_get_node(run, number)->fate != TSR_NODE_WAITING);

    TsrTaquin board = tsr_lab_run_get_board(run, number);
    search->step.node = number;
    search->step.n_repeats = 0;
    search->step.adds_root = FALSE;
    decide(search, tsr_lab_run_get_node(run, number), TSR_NODE_TAKEN);
    if (tsr_taquin_count_misplaced(&board) == 0)
        run->score.length = (int)tsr_lab_run_get_node(run, number)->g;
    else
        expand(search, number, &board);
}

/* IDA* holds only its path and the nodes that wait beside that. The others hold all. */
static void record_step(Search *search)
{
    TsrLabRun *run = search->run;
    guint on_path =
        tsr_lab_run_get_node(run, search->step.node)->g + (search->step.adds_root ? 0 : 1);
    guint kept = is_deepening(search) ? on_path + search->step.n_waiting : run->nodes->len;

    run->score.n_nodes = search->step.n_nodes = run->nodes->len;
    run->score.max_kept = MAX(run->score.max_kept, kept);
    g_array_append_val(run->steps, search->step);
}

TsrLabRun *tsr_lab_run_new(const TsrTaquin *start, TsrLabMethod method,
                           const TsrPatternDb *database, guint node_limit, TsrBudget *budget)
{
    TsrLabRun *run = g_atomic_rc_box_new(TsrLabRun);
    TsrBudget unlimited = tsr_budget_start((TsrLimits){0}, NULL); /* so that no step fails */
    g_autoptr(GArray) frontier = tsr_heap_new();
    Search search = {run, database, frontier,
                     tsr_state_set(tsr_taquin_count_key_words(start), 1, &unlimited)};

    *run = (TsrLabRun){*start,
                       {method, .length = -1},
                       g_array_new(FALSE, FALSE, sizeof(TsrLabNode)),
                       g_byte_array_new(),
                       g_array_new(FALSE, FALSE, sizeof(TsrLabStep))};
    search.next_bound = estimate(&search, start);
    do {
        if (search.step.n_waiting == 0)
            add_root(&search);
        else
            take_node(&search);
        record_step(&search);
    } while (run->score.length < 0 && run->nodes->len < node_limit &&
             tsr_budget_spend(budget, WORK_PER_NODE));

    if (run->score.length < 0) {
        run->score.n_nodes = MIN(run->score.n_nodes, node_limit); /* the last step may overshoot */
        run->score.max_kept = MIN(run->score.max_kept, node_limit);
        run->reason =
            budget->stop != TSR_STOP_NONE
                ? tsr_budget_dup_reason(budget)
                : g_strdup_printf(_("The search stopped at its limit of %u nodes."), node_limit);
    }
    tsr_state_set_clear(&search.seen);
    return run;
}

TsrLabRun *tsr_lab_run_ref(TsrLabRun *run)
{
    return g_atomic_rc_box_acquire(run);
}

static void run_clear(gpointer data)
{
    TsrLabRun *run = data;

    g_array_unref(run->nodes);
    g_byte_array_unref(run->tiles);
    g_array_unref(run->steps);
    g_free(run->reason);
}

void tsr_lab_run_unref(TsrLabRun *run)
{
    g_atomic_rc_box_release_full(run, run_clear);
}

guint tsr_lab_run_get_priority(const TsrLabRun *run, guint number)
{
    const TsrLabNode *node = tsr_lab_run_get_node(run, number);

    if (run->score.method.search == TSR_LAB_A_STAR)
        return node->g + node->h;
    return run->score.method.search == TSR_LAB_GREEDY ? node->h : node->g;
}
