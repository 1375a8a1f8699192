/* Steps through a topic on a line. At step n, pixel n is drawn and the next is being decided. */
#pragma once

#include "run/tsr-stepper.h"
#include "tsr-topic.h"

#define TSR_TYPE_LINE_STEPPER (tsr_line_stepper_get_type())
G_DECLARE_FINAL_TYPE(TsrLineStepper, tsr_line_stepper, TSR, LINE_STEPPER, TsrStepper)

TsrLineStepper *tsr_line_stepper_new(const TsrTopic *topic, const TsrSegment *segment);
