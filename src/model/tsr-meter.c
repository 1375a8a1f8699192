#include "tsr-meter.h"

#include "tsr-i18n.h"

enum { WORK_BETWEEN_LOOKS = 1 << 16, MEBIBYTE = 1 << 20 };

TsrMeter tsr_meter_start(TsrLimits limits, TsrJob *job)
{
    return (TsrMeter){limits, job, g_get_monotonic_time()};
}

static double share(double used, double limit)
{
    return limit > 0 ? used / limit : 0;
}

gboolean tsr_meter_look(TsrMeter *meter)
{
    double seconds = (double)(g_get_monotonic_time() - meter->started) / G_USEC_PER_SEC;
    double time = share(seconds, meter->limits.seconds);
    double memory = share((double)meter->bytes / MEBIBYTE, meter->limits.mebibytes);

    if (meter->stop != TSR_STOP_NONE)
        return FALSE;
    if (!tsr_job_report(meter->job, CLAMP(meter->progress, MIN(MAX(time, memory), 1), 1), NULL))
        meter->stop = TSR_STOP_CANCELLED;
    else if (memory > 1)
        meter->stop = TSR_STOP_MEMORY;
    else if (time > 1)
        meter->stop = TSR_STOP_TIME;
    meter->next_look = meter->stop == TSR_STOP_NONE ? meter->work + WORK_BETWEEN_LOOKS : 0;
    return meter->stop == TSR_STOP_NONE;
}

gboolean tsr_meter_claim(TsrMeter *meter, gsize bytes)
{
    meter->bytes += bytes;
    return tsr_meter_look(meter);
}

char *tsr_meter_dup_reason(const TsrMeter *meter)
{
    switch (meter->stop) {
    case TSR_STOP_TIME:
        return g_strdup_printf(_("The search stopped at its time limit of %u s."),
                               meter->limits.seconds);
    case TSR_STOP_MEMORY:
        return g_strdup_printf(_("The search stopped at its memory limit of %u MiB."),
                               meter->limits.mebibytes);
    default:
        return g_strdup(_("The search was cancelled."));
    }
}
