/* Steps the ball of a game tile by tile, and follows it when it rolls. */
#pragma once

#include "run/tsr-stepper.h"
#include "tsr-track-game.h"

#define TSR_TYPE_TRACK_STEPPER (tsr_track_stepper_get_type())
G_DECLARE_FINAL_TYPE(TsrTrackStepper, tsr_track_stepper, TSR, TRACK_STEPPER, TsrStepper)

TsrTrackStepper *tsr_track_stepper_new(TsrTrackGame *game);
