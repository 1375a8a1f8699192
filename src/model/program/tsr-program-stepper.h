/* Steps through a recorded run. Step n is the machine after n steps, and what the last changed. */
#pragma once

#include "run/tsr-stepper.h"
#include "tsr-recording.h"

#define TSR_TYPE_PROGRAM_STEPPER (tsr_program_stepper_get_type())
G_DECLARE_FINAL_TYPE(TsrProgramStepper, tsr_program_stepper, TSR, PROGRAM_STEPPER, TsrStepper)

/* The names in a TsrStep from this stepper are valid only until it next moves. */
TsrProgramStepper *tsr_program_stepper_new(TsrRecording *recording);
