#include "tsr-taquin-batch.h"

#include "base/tsr-i18n.h"
#include "base/tsr-threads.h"

typedef struct {
    GArray *boards;
    TsrLimits limits;
    guint n_threads;

    /* While it runs. There is a store for each size, so that a mixed list builds nothing twice. */
    TsrPatternDbStore *stores[TSR_TAQUIN_MAX_SIDE + 1][TSR_TAQUIN_MAX_SIDE + 1];
    GPtrArray *answers;
    int n_taken;
} Batch;

static const TsrTaquin *board_at(const Batch *batch, guint index)
{
    return &g_array_index(batch->boards, TsrTaquin, index);
}

static void open_stores(Batch *batch)
{
    guint counts[TSR_TAQUIN_MAX_SIDE + 1][TSR_TAQUIN_MAX_SIDE + 1] = {{0}};

    for (guint i = 0; i < batch->boards->len; i++)
        counts[board_at(batch, i)->columns][board_at(batch, i)->rows]++;
    for (int columns = 0; columns <= TSR_TAQUIN_MAX_SIDE; columns++)
        for (int rows = 0; rows <= TSR_TAQUIN_MAX_SIDE; rows++)
            batch->stores[columns][rows] =
                tsr_pattern_db_store_new(counts[columns][rows], batch->n_threads);
}

gpointer tsr_taquin_batch_new(GArray *boards, TsrLimits limits, guint n_threads)
{
    Batch batch = {g_array_ref(boards), limits, n_threads};

    open_stores(&batch);
    return g_memdup2(&batch, sizeof batch);
}

static void batch_free(gpointer data)
{
    Batch *batch = data;

    for (int columns = 0; columns <= TSR_TAQUIN_MAX_SIDE; columns++)
        for (int rows = 0; rows <= TSR_TAQUIN_MAX_SIDE; rows++)
            tsr_pattern_db_store_unref(batch->stores[columns][rows]);
    g_array_unref(batch->boards);
    g_free(batch);
}

static void solve_some(gpointer data, TsrBudget *budget)
{
    Batch *batch = data;
    guint n = batch->boards->len;

    for (;;) {
        guint i = (guint)g_atomic_int_add(&batch->n_taken, 1);
        if (i >= n)
            return;
        const TsrTaquin *board = board_at(batch, i);
        TsrTaquinSolver solver = {batch->stores[board->columns][board->rows],
                                  tsr_budget_start(batch->limits, budget->job),
                                  MAX(batch->n_threads / n, 1), .reports_bound = n == 1};

        if (budget->job != NULL)
            tsr_job_take_status(budget->job, g_strdup_printf(_("Position %u of %u"), i + 1, n));
        g_ptr_array_index(batch->answers, i) = tsr_taquin_solve(&solver, board);
        if (solver.budget.stop != TSR_STOP_NONE)
            g_atomic_int_set(&batch->n_taken, (int)n);
    }
}

static gpointer solve_all(gpointer input, TsrJob *job, GError **error)
{
    Batch *batch = input;
    TsrBudget budget = tsr_budget_start(batch->limits, job);

    batch->answers = g_ptr_array_new();
    g_ptr_array_set_size(batch->answers, (int)batch->boards->len);
    tsr_threads_run(MIN(batch->n_threads, batch->boards->len), solve_some, batch, &budget);

    guint n_answered = 0;
    while (n_answered < batch->answers->len &&
           g_ptr_array_index(batch->answers, n_answered) != NULL)
        n_answered++;
    g_ptr_array_set_size(batch->answers, (int)n_answered);
    g_ptr_array_set_free_func(batch->answers, (GDestroyNotify)tsr_taquin_answer_unref);
    return batch->answers;
}

const TsrWork TSR_TAQUIN_BATCH = {solve_all, batch_free, (GDestroyNotify)g_ptr_array_unref,
                                  .partial = TRUE};
