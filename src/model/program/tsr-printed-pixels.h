/* Finds the pixels among the prompts, words and brackets that a Python or C program prints. */
#pragma once

#include "line/tsr-judge.h"

/* Adds each pixel to `dots` as a TsrDot, and the offset at which it ends to `ends` as a gsize. */
TsrJudgement tsr_printed_pixels_read(const TsrSegment *segment, const GString *output, GArray *dots,
                                     GArray *ends);
