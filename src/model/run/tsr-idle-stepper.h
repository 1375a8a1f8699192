/* A run with no steps, for when there is nothing to watch yet. */
#pragma once

#include "tsr-stepper.h"

#define TSR_TYPE_IDLE_STEPPER (tsr_idle_stepper_get_type())
G_DECLARE_FINAL_TYPE(TsrIdleStepper, tsr_idle_stepper, TSR, IDLE_STEPPER, TsrStepper)

TsrIdleStepper *tsr_idle_stepper_new(const char *why);
