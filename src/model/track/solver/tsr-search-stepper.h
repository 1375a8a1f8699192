/* Steps through the log of a search: one step for each entry, and a last one for the answer. */
#pragma once

#include "run/tsr-stepper.h"
#include "tsr-track-diagram.h"

#define TSR_TYPE_SEARCH_STEPPER (tsr_search_stepper_get_type())
G_DECLARE_FINAL_TYPE(TsrSearchStepper, tsr_search_stepper, TSR, SEARCH_STEPPER, TsrStepper)

/* The answer must have a log. */
TsrSearchStepper *tsr_search_stepper_new(TsrTrackAnswer *answer);

TsrTrackDiagram *tsr_search_stepper_dup_diagram(TsrSearchStepper *self);
