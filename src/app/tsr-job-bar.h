/* Progress and a Cancel button for jobs. It appears only once a job has lasted long enough to
 * notice. */
#pragma once

#include "run/tsr-job.h"

#include <adwaita.h>

#define TSR_TYPE_JOB_BAR (tsr_job_bar_get_type())
G_DECLARE_FINAL_TYPE(TsrJobBar, tsr_job_bar, TSR, JOB_BAR, AdwBin)

void tsr_job_bar_watch(TsrJobBar *self, TsrJob *job, const char *label);
void tsr_job_bar_cancel_all(TsrJobBar *self);
