/* Steps through Bresenham's line. At step n, pixel n is drawn and the next is being decided. */
#pragma once

#include "tsr-segment.h"
#include "tsr-stepper.h"

#define TSR_TYPE_LINE_STEPPER (tsr_line_stepper_get_type())
G_DECLARE_FINAL_TYPE(TsrLineStepper, tsr_line_stepper, TSR, LINE_STEPPER, TsrStepper)

TsrLineStepper *tsr_line_stepper_new(const TsrSegment *segment);

/* Stays at the same step, or at the end if it stood there, so that two lines can be compared. */
void tsr_line_stepper_set_segment(TsrLineStepper *self, const TsrSegment *segment);
