#include "tsr-taquin-shuffle.h"

#include "taquin/tsr-estimates.h"
#include "tsr-error.h"
#include "tsr-macros.h"
#include "tsr-state-set.h"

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

guint tsr_taquin_get_most_depth(const TsrTaquin *like)
{
    /* By the shorter side and the longer. Up to nine slots, these are the deepest that there are.
     */
    static const guint8 DEPTHS[TSR_TAQUIN_MAX_SIDE + 1][TSR_TAQUIN_MAX_SIDE + 1] = {
        [2] = {[2] = 6, 21, 36, 50, 65},
        [3] = {[3] = 31, 45, 60, 50},
        [4] = {[4] = 60, 50, 60},
        [5] = {[5] = 60, 60},
        [6] = {[6] = 60},
    };
    return DEPTHS[MIN(like->columns, like->rows)][MAX(like->columns, like->rows)];
}

/*
 * A walk from the goal that takes only moves which lead away, and backs up from dead ends. Without
 * tables it takes those that add to the Manhattan distance: then the walk is as long as a lower
 * bound, so it is a shortest way too.
 */
typedef struct {
    TsrTaquinSolver *solver;
    GRand *random;
    TsrStateSet tried;
} Climb;

static gboolean is_new(Climb *climb, const TsrTaquin *board)
{
    guint32 n_tried = climb->tried.length;
    TsrTaquinKey key = tsr_taquin_get_key(board);

    return tsr_state_set_add(&climb->tried, key.words) != NULL && climb->tried.length > n_tried;
}

static gboolean is_at_depth(Climb *climb, const TsrTaquin *board, guint depth)
{
    gboolean sure = (guint)tsr_estimate_manhattan(board) == depth;

    if (sure || !tsr_taquin_has_tables(board))
        return sure;

    g_autoptr(TsrTaquinAnswer) answer = tsr_taquin_solve(climb->solver, board);
    return answer->keys->len == depth;
}

static gboolean climb_from(Climb *climb, TsrTaquin *board, guint depth, guint wanted)
{
    TsrSide sides[] = {TSR_SIDE_RIGHT, TSR_SIDE_DOWN, TSR_SIDE_LEFT, TSR_SIDE_UP};

    if (depth == wanted)
        return TRUE;
    climb->solver->meter.progress = (double)depth / wanted;
    for (int i = 0; i < TSR_N_SIDES && tsr_meter_look(&climb->solver->meter); i++) {
        int pick = g_rand_int_range(climb->random, i, TSR_N_SIDES);
        int slot = tsr_taquin_slot_beside_hole(board, sides[pick]);
        int hole = board->hole;

        TSR_SWAP(TsrSide, sides[i], sides[pick]);
        if (slot == TSR_TAQUIN_NO_SLOT)
            continue;
        tsr_taquin_slide(board, slot);
        if (is_at_depth(climb, board, depth + 1) && is_new(climb, board) &&
            climb_from(climb, board, depth + 1, wanted))
            return TRUE;
        tsr_taquin_slide(board, hole);
    }
    return FALSE;
}

gboolean tsr_taquin_shuffle_to_depth(TsrTaquinSolver *solver, TsrTaquin *board, guint depth,
                                     guint32 seed)
{
    g_return_val_if_fail(depth <= tsr_taquin_get_most_depth(board), FALSE);

    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    Climb climb = {solver, random,
                   tsr_state_set(tsr_taquin_count_key_words(board), 0, &solver->meter)};

    *board = tsr_taquin_goal_of(board);
    gboolean found = climb_from(&climb, board, 0, depth);
    tsr_state_set_clear(&climb.tried);
    return found;
}

static gpointer answer_question(gpointer input, TsrJob *job, GError **error)
{
    const TsrTaquinQuestion *question = input;
    TsrTaquinSolver solver = tsr_taquin_question_begin(question, job);
    TsrTaquin board = tsr_taquin_shuffle(&question->board, question->seed);

    if (question->depth == 0 ||
        tsr_taquin_shuffle_to_depth(&solver, &board, question->depth, question->seed))
        return g_memdup2(&board, sizeof board);

    g_autofree char *reason = tsr_meter_dup_reason(&solver.meter);
    g_set_error_literal(error, TSR_ERROR, TSR_ERROR_LIMIT, reason);
    return NULL;
}

const TsrWork TSR_TAQUIN_SHUFFLING = {answer_question, tsr_taquin_question_free, g_free};
