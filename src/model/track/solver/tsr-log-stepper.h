/* Steps through the log of a search: one step for each entry, and a last one for the answer. */
#pragma once

#include "run/tsr-stepper.h"
#include "tsr-track-diagram.h"

#define TSR_TYPE_LOG_STEPPER (tsr_log_stepper_get_type())
G_DECLARE_FINAL_TYPE(TsrLogStepper, tsr_log_stepper, TSR, LOG_STEPPER, TsrStepper)

/* The answer must have a log. */
TsrLogStepper *tsr_log_stepper_new(TsrTrackAnswer *answer);

TsrTrackDiagram *tsr_log_stepper_dup_diagram(TsrLogStepper *self);
