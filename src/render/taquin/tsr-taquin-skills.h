/* What a pupil can be asked to do with a taquin. */
#pragma once

#include "assignment/tsr-exercise.h"
#include "assignment/tsr-generator.h"

extern const TsrSkill TSR_TAQUIN_SKILLS[];
extern const TsrGenerator TSR_TAQUIN_GENERATORS[];
extern const TsrPrinter TSR_TAQUIN_PRINTER, TSR_PARITY_PRINTER, TSR_TAQUIN_SEARCH_PRINTER;
