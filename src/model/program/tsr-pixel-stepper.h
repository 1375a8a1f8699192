/* Steps through the recorded run of a native program. Step n has printed n pixels. */
#pragma once

#include "run/tsr-stepper.h"
#include "tsr-recording.h"

#define TSR_TYPE_PIXEL_STEPPER (tsr_pixel_stepper_get_type())
G_DECLARE_FINAL_TYPE(TsrPixelStepper, tsr_pixel_stepper, TSR, PIXEL_STEPPER, TsrStepper)

TsrPixelStepper *tsr_pixel_stepper_new(TsrRecording *recording);
