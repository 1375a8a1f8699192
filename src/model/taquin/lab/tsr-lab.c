#include "tsr-lab.h"

#include "base/tsr-threads.h"
#include "search/tsr-search.h"
#include "tsr-taquin-problem.h"

const TsrStrategy TSR_COMPARED[] = {TSR_BREADTH_FIRST, TSR_GREEDY, TSR_A_STAR, TSR_IDA_STAR};

typedef struct {
    guint node_limit;
    GPtrArray *problems; /* one for each estimate */
    GArray *scores;
    int n_taken;
} Comparison;

static void score_some(gpointer data, TsrBudget *budget)
{
    Comparison *comparison = data;
    GArray *scores = comparison->scores;

    while (tsr_budget_look(budget)) {
        guint i = (guint)g_atomic_int_add(&comparison->n_taken, 1);
        if (i >= scores->len)
            return;
        TsrLabScore *score = &g_array_index(scores, TsrLabScore, i);

        budget->progress = (double)i / scores->len;
        g_autoptr(TsrSearch) search = tsr_search_new(
            comparison->problems->pdata[score->method.heuristic],
            (TsrSearchMethod){score->method.strategy, .max_nodes = comparison->node_limit}, budget);

        /* The last step may overshoot the limit. */
        score->n_nodes = MIN(search->tree->nodes->len, comparison->node_limit);
        score->max_kept = MIN(search->max_kept, comparison->node_limit);
        score->length = search->length;
    }
}

static gpointer compare(gpointer input, TsrJob *job, GError **error)
{
    enum { MAX_THREADS = 4 }; /* each may hold some tens of megabytes */
    const TsrLabOrder *order = input;
    TsrBudget budget = tsr_budget_start((TsrLimits){0}, job);
    g_autoptr(GPtrArray) problems = g_ptr_array_new_with_free_func(g_object_unref);
    g_autoptr(GArray) scores = g_array_new(FALSE, FALSE, sizeof(TsrLabScore));
    Comparison comparison = {order->node_limit, problems, scores};

    for (TsrLabHeuristic heuristic = 0; heuristic < TSR_N_LAB_HEURISTICS; heuristic++)
        if (tsr_lab_heuristic_adapt(heuristic, &order->board) == heuristic)
            g_ptr_array_add(problems, tsr_taquin_problem_new(&order->board, heuristic));
    for (int i = 0; i < TSR_N_COMPARED; i++) {
        guint n_estimates = tsr_strategy_is_blind(TSR_COMPARED[i]) ? 1 : problems->len;

        for (TsrLabHeuristic heuristic = 0; heuristic < n_estimates; heuristic++)
            g_array_append_vals(scores, &(TsrLabScore){{TSR_COMPARED[i], heuristic}}, 1);
    }
    tsr_threads_run(MIN(g_get_num_processors(), MAX_THREADS), score_some, &comparison, &budget);
    return tsr_job_report(job, 1, error) ? g_steal_pointer(&scores) : NULL;
}

const TsrWork TSR_LAB_COMPARING = {compare, g_free, (GDestroyNotify)g_array_unref};
