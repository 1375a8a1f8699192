/* What a pupil can be asked to do with a board. */
#pragma once

#include "assignment/tsr-exercise.h"
#include "assignment/tsr-generator.h"

extern const TsrSkill TSR_TRACK_SKILLS[];
extern const TsrGenerator TSR_TRACK_GENERATORS[];
extern const TsrPrinter TSR_TRACK_PRINTER, TSR_BALL_PRINTER;
