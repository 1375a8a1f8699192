/*
 * The jobs that the user can watch and cancel. Its properties "label", "progress" and "is-shown"
 * are about the newest, and only once that has lasted long enough to notice.
 */
#pragma once

#include "run/tsr-job.h"

#define TSR_TYPE_JOB_LIST (tsr_job_list_get_type())
G_DECLARE_FINAL_TYPE(TsrJobList, tsr_job_list, TSR, JOB_LIST, GObject)

void tsr_job_list_add(TsrJobList *self, TsrJob *job, const char *label);

/* Returns FALSE, and does nothing, unless the user can see one. */
gboolean tsr_job_list_cancel_newest(TsrJobList *self);
void tsr_job_list_cancel_all(TsrJobList *self);
