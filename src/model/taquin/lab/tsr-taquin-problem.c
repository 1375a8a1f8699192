#include "tsr-taquin-problem.h"

#include "base/tsr-i18n.h"
#include "run/tsr-step.h"
#include "taquin/solver/tsr-pattern-db.h"
#include "taquin/tsr-estimates.h"

struct _TsrTaquinProblem {
    TsrProblem parent_instance;
    TsrTaquin start;
    TsrTaquinKey key;
    TsrLabHeuristic heuristic;
    TsrPatternDb *database; /* the smallest, so that a position gives the same counts every time */
};

G_DEFINE_FINAL_TYPE(TsrTaquinProblem, tsr_taquin_problem, TSR_TYPE_PROBLEM)

TsrTaquin tsr_taquin_problem_get_board(TsrProblem *problem, const guint64 *state)
{
    TsrTaquin board = TSR_TAQUIN_PROBLEM(problem)->start;

    tsr_taquin_set_tiles(&board, state);
    return board;
}

static void list_neighbours(TsrProblem *problem, const guint64 *state, GArray *states)
{
    TsrTaquin board = tsr_taquin_problem_get_board(problem, state);

    for (int side = 0; side < TSR_N_SIDES; side++) {
        int slot = tsr_taquin_slot_beside_hole(&board, (TsrSide)side);
        TsrTaquin child = board;

        if (slot == TSR_TAQUIN_NO_SLOT)
            continue;
        tsr_taquin_slide(&child, slot);

        TsrTaquinKey key = tsr_taquin_get_key(&child);
        g_array_append_vals(states, key.words, problem->n_words);
    }
}

static gboolean is_goal(TsrProblem *problem, const guint64 *state)
{
    TsrTaquin board = tsr_taquin_problem_get_board(problem, state);
    return tsr_taquin_count_misplaced(&board) == 0;
}

static char *dup_text(TsrProblem *problem, const guint64 *state)
{
    TsrTaquin board = tsr_taquin_problem_get_board(problem, state);
    return tsr_taquin_dup_rows(&board, " / ");
}

static guint estimate(TsrProblem *problem, const guint64 *state)
{
    const TsrTaquinProblem *self = TSR_TAQUIN_PROBLEM(problem);
    TsrTaquin board = tsr_taquin_problem_get_board(problem, state);

    switch (self->heuristic) {
    case TSR_LAB_MISPLACED:
        return (guint)tsr_taquin_count_misplaced(&board);
    case TSR_LAB_MANHATTAN:
        return (guint)tsr_estimate_manhattan(&board);
    case TSR_LAB_CONFLICTS:
        return (guint)tsr_estimate_with_conflicts(&board);
    default:
        return (guint)tsr_pattern_db_estimate(self->database, &board);
    }
}

TsrEstimateParts tsr_taquin_problem_split_estimate(TsrProblem *problem, const guint64 *state)
{
    TsrLabHeuristic heuristic = TSR_TAQUIN_PROBLEM(problem)->heuristic;
    TsrTaquin board = tsr_taquin_problem_get_board(problem, state);
    TsrEstimateParts parts = {.sum = estimate(problem, state)};

    for (int slot = 0; slot < tsr_taquin_count_slots(&board); slot++) {
        int distance = slot == board.hole ? 0 : tsr_taquin_distance_from_home(&board, slot);

        parts.costs[slot] = (guint8)(heuristic == TSR_LAB_MISPLACED ? MIN(distance, 1) : distance);
    }
    if (heuristic == TSR_LAB_CONFLICTS)
        tsr_estimate_find_detours(&board, parts.detours);
    if (heuristic == TSR_LAB_PATTERNS)
        parts.from_tables = parts.sum - (guint)tsr_estimate_manhattan(&board);
    return parts;
}

static char *dup_reason(const TsrTaquin *board, const TsrEstimateParts *parts)
{
    g_autoptr(GString) tiles = g_string_new(NULL);
    g_autoptr(GString) terms = g_string_new(NULL);

    for (int slot = 0; slot < tsr_taquin_count_slots(board); slot++) {
        if (parts->costs[slot] + parts->detours[slot] == 0)
            continue;
        g_string_append_printf(tiles, "%s%d", tiles->len > 0 ? ", " : "", board->tiles[slot]);
        g_string_append_printf(terms, "%s%d", terms->len > 0 ? " + " : "",
                               parts->costs[slot] + parts->detours[slot]);
    }
    if (parts->sum == 0)
        return g_strdup(_("Every tile is at home, so h is 0."));
    if (strchr(tiles->str, ',') == NULL)
        return g_strdup_printf(_("Only tile %s counts. So h = %u."), tiles->str, parts->sum);
    /* Translators: the first %s is a list such as "4, 1, 6", and the second a sum, "1 + 1 + 2". */
    return g_strdup_printf(_("The tiles that count are %s. So h = %s = %u."), tiles->str,
                           terms->str, parts->sum);
}

static void ask_estimate(TsrProblem *problem, const guint64 *state, TsrQuestion *question)
{
    TsrLabHeuristic heuristic = TSR_TAQUIN_PROBLEM(problem)->heuristic;
    TsrTaquin board = tsr_taquin_problem_get_board(problem, state);
    TsrEstimateParts parts = tsr_taquin_problem_split_estimate(problem, state);
    int hole = tsr_taquin_distance_from_home(&board, board.hole);
    const TsrSlip slips[] = {
        {(int)parts.sum + (heuristic == TSR_LAB_MISPLACED ? MIN(hole, 1) : hole),
         _("You counted the hole, which is no tile.")},
        {tsr_estimate_manhattan(&board),
         heuristic == TSR_LAB_MISPLACED
             ? _("You added the distances, but each misplaced tile counts only 1.")
             : _("You left out the tiles that must step aside.")},
        {tsr_taquin_count_misplaced(&board),
         _("You counted the misplaced tiles, and not how far each is from home.")},
    };

    tsr_question_offer_numbers(question, (int)parts.sum, slips, G_N_ELEMENTS(slips), 0);
    question->reason = dup_reason(&board, &parts);
}

static void tsr_taquin_problem_finalize(GObject *object)
{
    g_clear_pointer(&TSR_TAQUIN_PROBLEM(object)->database, tsr_pattern_db_unref);
    G_OBJECT_CLASS(tsr_taquin_problem_parent_class)->finalize(object);
}

static void tsr_taquin_problem_class_init(TsrTaquinProblemClass *klass)
{
    TsrProblemClass *problem_class = TSR_PROBLEM_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = tsr_taquin_problem_finalize;
    problem_class->list_neighbours = list_neighbours;
    problem_class->is_goal = is_goal;
    problem_class->dup_text = dup_text;
    problem_class->estimate = estimate;
    problem_class->ask_estimate = ask_estimate;
}

static void tsr_taquin_problem_init(TsrTaquinProblem *self)
{
}

TsrLabHeuristic tsr_lab_heuristic_adapt(TsrLabHeuristic heuristic, const TsrTaquin *board)
{
    return heuristic == TSR_LAB_PATTERNS && !tsr_taquin_has_tables(board) ? TSR_LAB_CONFLICTS
                                                                          : heuristic;
}

TsrProblem *tsr_taquin_problem_new(const TsrTaquin *start, TsrLabHeuristic heuristic)
{
    TsrTaquinProblem *self = g_object_new(TSR_TYPE_TAQUIN_PROBLEM, NULL);
    TsrProblem *problem = TSR_PROBLEM(self);
    TsrBudget unlimited = tsr_budget_start((TsrLimits){0}, NULL);

    self->start = *start;
    self->key = tsr_taquin_get_key(start);
    self->heuristic = tsr_lab_heuristic_adapt(heuristic, start);
    if (self->heuristic == TSR_LAB_PATTERNS)
        self->database = tsr_pattern_db_new(start, 0, 1, &unlimited);
    problem->n_words = tsr_taquin_count_key_words(start);
    problem->start = self->key.words;
    problem->estimate_name = tsr_lab_heuristic_get_name(self->heuristic);
    problem->estimate_rule = tsr_lab_method_explain((TsrLabMethod){TSR_GREEDY, self->heuristic});
    problem->is_estimated_by_hand = self->heuristic != TSR_LAB_PATTERNS;
    return problem;
}
