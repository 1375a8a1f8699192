#include "tsr-lab.h"

#include "tsr-threads.h"

/* Always the lowest tier, so that a position gives the same figures every time. */
static TsrTier *build_tier(const TsrTaquin *board)
{
    TsrMeter unlimited = tsr_meter_start((TsrLimits){0}, NULL);
    return tsr_tier_new(board, 0, 1, &unlimited);
}

static gpointer run_one(gpointer input, TsrJob *job, GError **error)
{
    const TsrLabOrder *order = input;
    TsrMeter meter = tsr_meter_start((TsrLimits){0}, job);
    g_autoptr(TsrTier) tier =
        order->method.search != TSR_LAB_BREADTH_FIRST && order->method.heuristic == TSR_LAB_PATTERNS
            ? build_tier(&order->board)
            : NULL;

    return tsr_lab_run_new(&order->board, order->method, tier, order->node_limit, &meter);
}

const TsrWork TSR_LAB_RUNNING = {run_one, g_free, (GDestroyNotify)tsr_lab_run_unref,
                                 .partial = TRUE};

typedef struct {
    const TsrLabOrder *order;
    const TsrTier *tier;
    GArray *scores;
    int n_taken;
} Comparison;

static void score_some(gpointer data, TsrMeter *meter)
{
    Comparison *comparison = data;
    GArray *scores = comparison->scores;

    for (guint i; tsr_meter_look(meter) &&
                  (i = (guint)g_atomic_int_add(&comparison->n_taken, 1)) < scores->len;) {
        TsrLabScore *score = &g_array_index(scores, TsrLabScore, i);

        meter->progress = (double)i / scores->len;
        g_autoptr(TsrLabRun) run =
            tsr_lab_run_new(&comparison->order->board, score->method, comparison->tier,
                            comparison->order->node_limit, meter);
        *score = run->score;
    }
}

static gpointer compare(gpointer input, TsrJob *job, GError **error)
{
    enum { MOST_THREADS = 4 }; /* each may hold some tens of megabytes */
    const TsrLabOrder *order = input;
    TsrMeter meter = tsr_meter_start((TsrLimits){0}, job);
    g_autoptr(TsrTier) tier =
        tsr_taquin_has_tables(&order->board) ? build_tier(&order->board) : NULL;
    g_autoptr(GArray) scores = g_array_new(FALSE, FALSE, sizeof(TsrLabScore));
    Comparison comparison = {order, tier, scores};

    g_array_append_vals(scores, &(TsrLabScore){{TSR_LAB_BREADTH_FIRST}}, 1);
    for (int search = TSR_LAB_GREEDY; search < TSR_N_LAB_SEARCHES; search++) {
        for (int heuristic = 0; heuristic < TSR_N_LAB_HEURISTICS; heuristic++) {
            TsrLabScore score = {{(TsrLabSearch)search, (TsrLabHeuristic)heuristic}};

            if (heuristic != TSR_LAB_PATTERNS || tier != NULL)
                g_array_append_val(scores, score);
        }
    }
    tsr_threads_run(MIN(g_get_num_processors(), MOST_THREADS), score_some, &comparison, &meter);
    return tsr_job_report(job, 1, error) ? g_steal_pointer(&scores) : NULL;
}

const TsrWork TSR_LAB_COMPARING = {compare, g_free, (GDestroyNotify)g_array_unref};
