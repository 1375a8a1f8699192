/* Which of these waiting nodes is expanded next? */
#pragma once

#include "tsr-lab-run.h"
#include "tsr-question.h"

/* Asks about the step after `step`. A choice's place has its node as the column. */
void tsr_lab_run_ask(const TsrLabRun *run, guint step, TsrQuestion *question);
