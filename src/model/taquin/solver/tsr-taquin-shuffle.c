#include "tsr-taquin-shuffle.h"

#include "base/tsr-error.h"
#include "search/tsr-heap.h"
#include "search/tsr-state-set.h"
#include "taquin/tsr-estimates.h"
#include "tsr-corner.h"

TsrTaquin tsr_taquin_shuffle(const TsrTaquin *like, guint32 seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    TsrTaquin board = tsr_taquin_goal_of(like);

    do {
        for (int slot = tsr_taquin_count_slots(&board) - 1; slot > 0; slot--)
            tsr_taquin_swap(&board, slot, g_rand_int_range(random, 0, slot + 1));
    } while (!tsr_taquin_is_solvable(&board) || tsr_taquin_count_misplaced(&board) == 0);
    return board;
}

guint tsr_taquin_get_max_depth(const TsrTaquin *like)
{
    /*
     * By shorter and longer side, for a hole whose home is a corner; each step from the corner
     * costs one move. Up to nine slots, these are the deepest positions that exist.
     */
    static const guint8 DEPTHS[TSR_TAQUIN_MAX_SIDE + 1][TSR_TAQUIN_MAX_SIDE + 1] = {
        [2] = {[2] = 6, 21, 36, 50, 65},
        [3] = {[3] = 31, 45, 60, 50},
        [4] = {[4] = 60, 50, 60},
        [5] = {[5] = 60, 60},
        [6] = {[6] = 60},
    };
    return DEPTHS[MIN(like->columns, like->rows)][MAX(like->columns, like->rows)] -
           (guint)tsr_corner_get_distance(like);
}

/*
 * A climb from the goal that always goes on from one of the farthest positions met so far. Without
 * tables it makes only moves that add to the Manhattan distance: then the way up is as long as a
 * lower bound, so it is a shortest way too.
 */
typedef struct {
    TsrTaquinSolver *solver;
    GRand *random;
    TsrStateSet met;
    GArray *waiting; /* a heap of: how far short it is, a random tie-breaker, and its number */
    guint wanted;
} Climb;

enum { SHORTFALL_SHIFT = 56, TIE_SHIFT = 32, TIES = 1 << 16 };

/* Returns the distance of `board` from the goal, which is at most `farther`, or -1 if unknown. */
static int find_depth(Climb *climb, const TsrTaquin *board, int farther)
{
    if (tsr_estimate_manhattan(board) == farther)
        return farther;
    if (!tsr_taquin_has_tables(board))
        return -1;

    g_autoptr(TsrTaquinAnswer) answer = tsr_taquin_solve(climb->solver, board);
    return answer->outcome == TSR_TAQUIN_SHORTEST ? (int)answer->keys->len : -1;
}

static void meet(Climb *climb, const TsrTaquin *board, int farther)
{
    TsrTaquinKey key = tsr_taquin_get_key(board);
    guint32 number = climb->met.length;

    if (tsr_state_set_add(&climb->met, key.words) == NULL || climb->met.length == number)
        return;

    int depth = find_depth(climb, board, farther);
    guint64 tie = (guint64)g_rand_int_range(climb->random, 0, TIES);
    if (depth >= 0)
        tsr_heap_push(climb->waiting, (guint64)(climb->wanted - (guint)depth) << SHORTFALL_SHIFT |
                                          tie << TIE_SHIFT | number);
}

gboolean tsr_taquin_shuffle_to_depth(TsrTaquinSolver *solver, TsrTaquin *board, guint depth,
                                     guint32 seed)
{
    g_return_val_if_fail(depth <= tsr_taquin_get_max_depth(board), FALSE);

    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(GArray) waiting = tsr_heap_new();
    Climb climb = {solver, random,
                   tsr_state_set(tsr_taquin_count_key_words(board), 0, &solver->budget), waiting,
                   depth};

    *board = tsr_taquin_goal_of(board);
    meet(&climb, board, 0);
    while (tsr_budget_look(&solver->budget)) {
        guint64 best = tsr_heap_pop(waiting);
        guint reached = depth - (guint)(best >> SHORTFALL_SHIFT);

        tsr_taquin_set_tiles(board, tsr_state_set_get_key(&climb.met, (guint32)best));
        if (reached == depth)
            break;
        solver->budget.progress = MAX(solver->budget.progress, (double)reached / depth);
        for (int side = 0; side < TSR_N_SIDES; side++) {
            int slot = tsr_taquin_slot_beside_hole(board, (TsrSide)side);
            TsrTaquin next = *board;

            if (slot != TSR_TAQUIN_NO_SLOT) {
                tsr_taquin_slide(&next, slot);
                meet(&climb, &next, (int)reached + 1);
            }
        }
    }
    tsr_state_set_clear(&climb.met);
    return solver->budget.stop == TSR_STOP_NONE;
}

static gpointer run_shuffle(gpointer input, TsrJob *job, GError **error)
{
    const TsrTaquinRequest *request = input;
    TsrTaquinSolver solver = tsr_taquin_request_begin(request, job);
    TsrTaquin board = tsr_taquin_shuffle(&request->board, request->seed);

    if (request->depth == 0 ||
        tsr_taquin_shuffle_to_depth(&solver, &board, request->depth, request->seed))
        return g_memdup2(&board, sizeof board);

    g_autofree char *reason = tsr_budget_dup_reason(&solver.budget);
    g_set_error_literal(error, TSR_ERROR, TSR_ERROR_LIMIT, reason);
    return NULL;
}

const TsrWork TSR_TAQUIN_SHUFFLING = {run_shuffle, tsr_taquin_request_free, g_free};
