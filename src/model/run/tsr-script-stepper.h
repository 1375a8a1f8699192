/* Steps through a list of moves that are given as sentences. Step n tells the move that is next. */
#pragma once

#include "tsr-stepper.h"

#define TSR_TYPE_SCRIPT_STEPPER (tsr_script_stepper_get_type())
G_DECLARE_FINAL_TYPE(TsrScriptStepper, tsr_script_stepper, TSR, SCRIPT_STEPPER, TsrStepper)

/* Takes over `moves`. `ending` is for the step after the last. */
TsrScriptStepper *tsr_script_stepper_new(GStrv moves, const char *ending);
