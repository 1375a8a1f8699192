/* Steps through a recorded search: one step to choose each node, and one to expand it. */
#pragma once

#include "run/tsr-stepper.h"
#include "tsr-search.h"

#define TSR_TYPE_SEARCH_STEPPER (tsr_search_stepper_get_type())
G_DECLARE_FINAL_TYPE(TsrSearchStepper, tsr_search_stepper, TSR, SEARCH_STEPPER, TsrStepper)

TsrSearchStepper *tsr_search_stepper_new(TsrSearch *search);

/* Whether a step is a new round or a new branch, or has a new priority. */
gboolean tsr_search_is_event(const TsrSearch *search, guint step);
