/* The algorithms that draw from two points, and the figure of each of their steps. */
#pragma once

#include "tsr-run.h"

/* The `data` of each is its TsrTopic. */
extern const TsrAlgorithm TSR_LINE_ALGORITHMS[];
