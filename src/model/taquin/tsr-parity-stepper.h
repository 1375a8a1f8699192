/* The argument that settles, with no search, whether a position can be solved. */
#pragma once

#include "run/tsr-stepper.h"
#include "tsr-taquin-diagram.h"

#define TSR_TYPE_PARITY_STEPPER (tsr_parity_stepper_get_type())
G_DECLARE_FINAL_TYPE(TsrParityStepper, tsr_parity_stepper, TSR, PARITY_STEPPER, TsrStepper)

TsrParityStepper *tsr_parity_stepper_new(const TsrTaquin *board);
TsrTaquinDiagram tsr_parity_stepper_get_diagram(TsrParityStepper *self);
