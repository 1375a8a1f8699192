#include "tsr-budget.h"

#include "base/tsr-i18n.h"

enum { WORK_BETWEEN_LOOKS = 1 << 16, MEBIBYTE = 1 << 20 };

TsrBudget tsr_budget_start(TsrLimits limits, TsrJob *job)
{
    return (TsrBudget){limits, job, g_get_monotonic_time()};
}

static double share(double used, double limit)
{
    return limit > 0 ? used / limit : 0;
}

gboolean tsr_budget_look(TsrBudget *budget)
{
    double seconds = (double)(g_get_monotonic_time() - budget->started) / G_USEC_PER_SEC;
    double time = share(seconds, budget->limits.seconds);
    double memory = share((double)budget->bytes / MEBIBYTE, budget->limits.mebibytes);

    if (budget->stop != TSR_STOP_NONE)
        return FALSE;
    if (!tsr_job_report(budget->job, CLAMP(budget->progress, MIN(MAX(time, memory), 1), 1), NULL))
        budget->stop = TSR_STOP_CANCELLED;
    else if (memory > 1)
        budget->stop = TSR_STOP_MEMORY;
    else if (share((double)budget->work / 1e6, budget->limits.megawork) > 1)
        budget->stop = TSR_STOP_WORK;
    else if (time > 1)
        budget->stop = TSR_STOP_TIME;
    budget->next_look = budget->stop == TSR_STOP_NONE ? budget->work + WORK_BETWEEN_LOOKS : 0;
    return budget->stop == TSR_STOP_NONE;
}

gboolean tsr_budget_claim(TsrBudget *budget, gsize bytes)
{
    budget->bytes += bytes;
    return tsr_budget_look(budget);
}

char *tsr_budget_dup_reason(const TsrBudget *budget)
{
    switch (budget->stop) {
    case TSR_STOP_TIME:
        return g_strdup_printf(_("The search stopped at its time limit of %u s."),
                               budget->limits.seconds);
    case TSR_STOP_MEMORY:
        return g_strdup_printf(_("The search stopped at its memory limit of %u MiB."),
                               budget->limits.mebibytes);
    case TSR_STOP_WORK:
        return g_strdup(_("The quick search has done all that it may."));
    default:
        return g_strdup(_("The search was cancelled."));
    }
}
