/* A web page in which an assignment's traces are done and handed in. homework.js runs it. */
#pragma once

#include "assignment/tsr-assignment.h"
#include "tsr-media.h"

/* Its note names the tasks that need Tessera itself. */
TsrMediumFunc tsr_homework_page_write;

/* That note as far as it is known beforehand: without those that prove too long. It may be NULL. */
char *tsr_homework_page_dup_forecast(TsrAssignment *assignment);
