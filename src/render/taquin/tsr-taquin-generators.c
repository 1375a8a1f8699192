#include "tsr-taquin-skills.h"

#include "base/tsr-i18n.h"
#include "taquin/solver/tsr-taquin-shuffle.h"
#include "taquin/tsr-taquin-document.h"

static TsrDocument *make_at_depth(int side, TsrGoalKind goal, const TsrPuzzleOrder *order)
{
    TsrTaquin board = tsr_taquin_solved(side, side, goal);
    TsrTaquinSolver solver = {tsr_pattern_db_store_get_shared(&board),
                              tsr_budget_start((TsrLimits){0}, NULL), 1};

    tsr_taquin_shuffle_to_depth(&solver, &board, order->difficulty, order->seed);
    return tsr_taquin_document_new(&board);
}

static TsrDocument *make_eight(const TsrPuzzleOrder *order)
{
    return make_at_depth(3, TSR_GOAL_HOLE_LAST, order);
}

static TsrDocument *make_fifteen(const TsrPuzzleOrder *order)
{
    return make_at_depth(4, TSR_GOAL_HOLE_LAST, order);
}

/* Few positions are so near to one goal, so these take turns with the three that have names. */
static TsrDocument *make_for_search(const TsrPuzzleOrder *order)
{
    return make_at_depth(3, (TsrGoalKind)(order->seed % TSR_GOAL_OTHER), order);
}

/* Swapping two tiles makes half of them impossible. */
static TsrDocument *make_any(const TsrPuzzleOrder *order)
{
    TsrTaquin goal =
        tsr_taquin_solved((int)order->difficulty, (int)order->difficulty, TSR_GOAL_HOLE_LAST);
    TsrTaquin board = tsr_taquin_shuffle(&goal, order->seed);

    if (order->seed % 2 == 1)
        tsr_taquin_swap(&board, tsr_taquin_find(&board, 1), tsr_taquin_find(&board, 2));
    return tsr_taquin_document_new(&board);
}

const TsrGenerator TSR_TAQUIN_GENERATORS[] = {
    {"taquin", "T", N_("Taquin, 3 by 3"), N_("Moves"), 3, 8, 20, make_eight, "solve"},
    {"taquin-4x4", "F", N_("Taquin, 4 by 4"), N_("Moves"), 3, 8, 20, make_fifteen, "solve"},
    {"parity", "P", N_("Parity"), N_("Rows"), 2, 3, 4, make_any, "parity"},
    {"breadth-first", "W", N_("Breadth-First Search"), N_("Moves"), 2, 3, 3, make_for_search,
     "breadth-first"},
    {"greedy", "G", N_("Greedy Search"), N_("Moves"), 3, 4, 6, make_for_search, "greedy-manhattan"},
    {"a-star", "A", N_("A* Search"), N_("Moves"), 3, 4, 6, make_for_search, "a-star-manhattan"},
    {NULL},
};
