#include "tsr-track-log.h"

enum { KEPT_IN_A_ROUND = 500, KEPT_IN_ALL = 20000 };

TsrTrackLog *tsr_track_log_new(void)
{
    TsrTrackLog *log = g_new0(TsrTrackLog, 1);

    log->entries = g_array_new(FALSE, FALSE, sizeof(TsrTry));
    log->plans = g_ptr_array_new_with_free_func(g_free);
    return log;
}

void tsr_track_log_free(TsrTrackLog *log)
{
    g_array_unref(log->entries);
    g_ptr_array_unref(log->plans);
    g_free(log);
}

const TsrTry *tsr_track_log_get(const TsrTrackLog *log, guint index)
{
    return &g_array_index(log->entries, TsrTry, index);
}

gboolean tsr_track_log_is_open(const TsrTrackLog *log)
{
    return log != NULL && log->in_round < KEPT_IN_A_ROUND && log->entries->len < KEPT_IN_ALL;
}

int tsr_track_log_add(TsrTrackLog *log, TsrTry entry, const TsrPlan *plan,
                      const TsrBoardGraph *graph)
{
    gsize size = tsr_plan_count_words(graph) * sizeof *plan;

    if (log->plans->len == 0 ||
        memcmp(g_ptr_array_index(log->plans, log->plans->len - 1), plan, size) != 0) {
        tsr_budget_claim(graph->budget, size);
        g_ptr_array_add(log->plans, g_memdup2(plan, size));
    }
    entry.plan = (int)log->plans->len - 1;
    log->in_round = entry.type == TSR_TRY_ROUND ? 0 : log->in_round + 1;
    g_array_append_val(log->entries, entry);
    return (int)log->entries->len - 1;
}
