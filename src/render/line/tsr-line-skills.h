/* What a pupil can be asked to do with a line. */
#pragma once

#include "assignment/tsr-exercise.h"
#include "assignment/tsr-generator.h"

extern const TsrSkill TSR_LINE_SKILLS[];
extern const TsrGenerator TSR_LINE_GENERATORS[];
extern const TsrPrinter TSR_DRAWING_PRINTER, TSR_BRESENHAM_PRINTER;
