#include "tsr-large-solver.h"

#include "base/tsr-threads.h"
#include "taquin/tsr-taquin-game.h"
#include "tsr-plain-ida.h"
#include "tsr-row-method.h"
#include "tsr-taquin-beam.h"

enum {
    FIRST_NODES = 200 * 1000,
    WIDTH_TIMES_SLOTS = 280 * 1000,
    ROUGH_WIDTH = 500,
    LONGEST_PROVABLE = 64,
    PROOF_NODES = 10 * 1000 * 1000,
};

/* The row method always works, so there is a solution to improve on. */
static TsrTaquinAnswer *begin(const TsrTaquin *board, TsrBudget *budget)
{
    TsrTaquinAnswer *answer = tsr_taquin_solve_by_rows(board);

    if (answer->outcome == TSR_TAQUIN_BY_ROWS) {
        answer->outcome = TSR_TAQUIN_SHORT;
        g_array_set_size(answer->stages, 0);
        tsr_plain_ida_prove(answer, FIRST_NODES, budget);
    }
    return answer;
}

static void keep_shorter(TsrTaquinAnswer *answer, const GString *keys)
{
    if (keys != NULL && keys->len < answer->keys->len)
        g_string_assign(answer->keys, keys->str);
}

/* A search that was cut short gives no solution, since that would depend on the clock. */
static TsrTaquinAnswer *finish(TsrTaquinAnswer *answer, guint64 n_nodes, TsrBudget *budget)
{
    if (answer->outcome == TSR_TAQUIN_SHORT)
        tsr_plain_ida_prove(answer, answer->keys->len <= LONGEST_PROVABLE ? n_nodes : 0, budget);
    if (answer->outcome == TSR_TAQUIN_SHORT && budget->stop != TSR_STOP_NONE) {
        answer->outcome = TSR_TAQUIN_UNFINISHED;
        answer->reason = tsr_budget_dup_reason(budget);
        g_string_truncate(answer->keys, 0);
    }
    return answer;
}

typedef struct {
    TsrTaquin boards[2]; /* the puzzle, and the same with its start and goal exchanged */
    guint n_moves;
    GString *keys[2];
    int n_taken;
} BothWays;

static void run_beams(gpointer data, TsrBudget *budget)
{
    BothWays *both = data;

    for (int way = 0; (way = g_atomic_int_add(&both->n_taken, 1)) < 2;) {
        const TsrTaquin *board = &both->boards[way];
        g_autoptr(TsrTangle) tangle = tsr_tangle_new(board, budget);
        guint width = WIDTH_TIMES_SLOTS / (guint)tsr_taquin_count_slots(board);

        if (tangle != NULL)
            both->keys[way] = tsr_taquin_beam_search(board, tangle, width, both->n_moves, budget);
    }
}

static void undo_keys(GString *keys)
{
    g_strreverse(keys->str);
    for (char *key = keys->str; *key != '\0'; key++) {
        TsrSide slide = TSR_SIDE_RIGHT;

        /* The hole goes back the way that the tile came. */
        tsr_taquin_slide_for_key((guint8)*key, &slide);
        *key = (char)tsr_taquin_key_for_hole(slide);
    }
}

TsrTaquinAnswer *tsr_large_solve(const TsrTaquin *board, guint n_threads, TsrBudget *budget)
{
    TsrTaquinAnswer *answer = begin(board, budget);

    if (answer->outcome == TSR_TAQUIN_SHORT) {
        BothWays both = {{*board, tsr_taquin_goal_of(board)}, (guint)answer->keys->len};

        tsr_taquin_set_goal(&both.boards[1], board->tiles);
        tsr_threads_run(MIN(n_threads, 2), run_beams, &both, budget);

        g_autoptr(GString) forward = both.keys[0];
        g_autoptr(GString) backward = both.keys[1];

        if (backward != NULL)
            undo_keys(backward);
        keep_shorter(answer, forward);
        keep_shorter(answer, backward);
    }
    return finish(answer, PROOF_NODES, budget);
}

TsrTaquinAnswer *tsr_large_solve_roughly(const TsrTaquin *board, const TsrTangle *tangle,
                                         TsrBudget *budget)
{
    TsrTaquinAnswer *answer = begin(board, budget);

    if (answer->outcome == TSR_TAQUIN_SHORT) {
        g_autoptr(GString) keys =
            tsr_taquin_beam_search(board, tangle, ROUGH_WIDTH, (guint)answer->keys->len, budget);

        keep_shorter(answer, keys);
    }
    return finish(answer, FIRST_NODES, budget);
}
