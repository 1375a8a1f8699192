#include "tsr-lab.h"

#include "base/tsr-threads.h"

/* Builds the smallest pattern database, so that a position gives the same counts every time. */
static TsrPatternDb *build_pattern_db(const TsrTaquin *board)
{
    TsrBudget unlimited = tsr_budget_start((TsrLimits){0}, NULL);
    return tsr_pattern_db_new(board, 0, 1, &unlimited);
}

static gpointer run_one(gpointer input, TsrJob *job, GError **error)
{
    const TsrLabOrder *order = input;
    TsrBudget budget = tsr_budget_start((TsrLimits){0}, job);
    g_autoptr(TsrPatternDb) database =
        order->method.search != TSR_LAB_BREADTH_FIRST && order->method.heuristic == TSR_LAB_PATTERNS
            ? build_pattern_db(&order->board)
            : NULL;

    return tsr_lab_run_new(&order->board, order->method, database, order->node_limit, &budget);
}

const TsrWork TSR_LAB_RUNNING = {run_one, g_free, (GDestroyNotify)tsr_lab_run_unref,
                                 .partial = TRUE};

typedef struct {
    const TsrLabOrder *order;
    const TsrPatternDb *database;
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
        g_autoptr(TsrLabRun) run =
            tsr_lab_run_new(&comparison->order->board, score->method, comparison->database,
                            comparison->order->node_limit, budget);
        *score = run->score;
    }
}

static gpointer compare(gpointer input, TsrJob *job, GError **error)
{
    enum { MAX_THREADS = 4 }; /* each may hold some tens of megabytes */
    const TsrLabOrder *order = input;
    TsrBudget budget = tsr_budget_start((TsrLimits){0}, job);
    g_autoptr(TsrPatternDb) database =
        tsr_taquin_has_tables(&order->board) ? build_pattern_db(&order->board) : NULL;
    g_autoptr(GArray) scores = g_array_new(FALSE, FALSE, sizeof(TsrLabScore));
    Comparison comparison = {order, database, scores};

    g_array_append_vals(scores, &(TsrLabScore){{TSR_LAB_BREADTH_FIRST}}, 1);
    for (int search = TSR_LAB_GREEDY; search < TSR_N_LAB_SEARCHES; search++) {
        for (int heuristic = 0; heuristic < TSR_N_LAB_HEURISTICS; heuristic++) {
            TsrLabScore score = {{(TsrLabSearch)search, (TsrLabHeuristic)heuristic}};

            if (heuristic != TSR_LAB_PATTERNS || database != NULL)
                g_array_append_val(scores, score);
        }
    }
    tsr_threads_run(MIN(g_get_num_processors(), MAX_THREADS), score_some, &comparison, &budget);
    return tsr_job_report(job, 1, error) ? g_steal_pointer(&scores) : NULL;
}

const TsrWork TSR_LAB_COMPARING = {compare, g_free, (GDestroyNotify)g_array_unref};
