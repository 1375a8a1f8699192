/* Steps through two searches of one puzzle at once. The one that ends first then stands still. */
#pragma once

#include "run/tsr-stepper.h"
#include "tsr-search.h"

#define TSR_TYPE_RACE_STEPPER (tsr_race_stepper_get_type())
G_DECLARE_FINAL_TYPE(TsrRaceStepper, tsr_race_stepper, TSR, RACE_STEPPER, TsrStepper)

TsrRaceStepper *tsr_race_stepper_new(TsrSearch *left, TsrSearch *right);
