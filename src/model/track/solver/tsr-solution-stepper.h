/* Steps through a shortest solution, move by move. */
#pragma once

#include "run/tsr-stepper.h"
#include "tsr-track-diagram.h"

#define TSR_TYPE_SOLUTION_STEPPER (tsr_solution_stepper_get_type())
G_DECLARE_FINAL_TYPE(TsrSolutionStepper, tsr_solution_stepper, TSR, SOLUTION_STEPPER, TsrStepper)

/* `answer` is NULL while it is still being sought. */
TsrSolutionStepper *tsr_solution_stepper_new(TsrTrackAnswer *answer);
