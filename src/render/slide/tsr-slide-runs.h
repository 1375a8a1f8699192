/* A slide as a figure, as the one "algorithm" that shows it, and as a sheet. */
#pragma once

#include "document/tsr-activity.h"

extern const TsrAlgorithm TSR_SLIDE_ALGORITHMS[];

TsrSheetFunc tsr_slide_sheet_fill;
