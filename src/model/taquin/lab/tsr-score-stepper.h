/* Steps through a comparison of searches. Step n is about the score at index n. */
#pragma once

#include "run/tsr-stepper.h"
#include "tsr-lab.h"

#define TSR_TYPE_SCORE_STEPPER (tsr_score_stepper_get_type())
G_DECLARE_FINAL_TYPE(TsrScoreStepper, tsr_score_stepper, TSR, SCORE_STEPPER, TsrStepper)

/* `scores` holds TsrLabScore, and must not be empty. */
TsrScoreStepper *tsr_score_stepper_new(GArray *scores);
