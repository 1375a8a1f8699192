/* Steps through the solver's log. Until it has a result, its one step is the bare silhouette. */
#pragma once

#include "run/tsr-stepper.h"
#include "tsr-sphinx-solver.h"

#define TSR_TYPE_SPHINX_STEPPER (tsr_sphinx_stepper_get_type())
G_DECLARE_FINAL_TYPE(TsrSphinxStepper, tsr_sphinx_stepper, TSR, SPHINX_STEPPER, TsrStepper)

TsrSphinxStepper *tsr_sphinx_stepper_new(TsrSilhouette *silhouette);

/* `result` must be for the same silhouette. */
void tsr_sphinx_stepper_set_result(TsrSphinxStepper *self, TsrSphinxResult *result);
const TsrSphinxResult *tsr_sphinx_stepper_get_result(TsrSphinxStepper *self);

TsrSphinxMoment tsr_sphinx_stepper_get_moment(TsrSphinxStepper *self);

/* How many solutions have been found by the present step. */
guint tsr_sphinx_stepper_count_found(TsrSphinxStepper *self);
