/* Which of these waiting nodes is expanded next? */
#pragma once

#include "run/tsr-question.h"
#include "tsr-lab-run.h"

/* Asks about the step after `step`. A choice's place has its node as the column. */
void tsr_lab_run_ask(const TsrLabRun *run, guint step, TsrQuestion *question);
