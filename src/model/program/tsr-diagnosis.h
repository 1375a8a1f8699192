/* What a program's wrong lines have in common, and how much of each is right all the same. */
#pragma once

#include "tsr-trial.h"

typedef struct {
    const char *sentence; /* translated, and the same for every program with that fault */
    gboolean is_one_slip; /* in an algorithm that is otherwise there */
} TsrDiagnosis;

/* `wrong` has the TsrTrial of each line that went wrong, and at least one. */
TsrDiagnosis tsr_diagnose(const GPtrArray *wrong);

/* How many of the line's pixels were printed, in whatever order. */
guint tsr_trial_count_hits(const TsrTrial *trial);
