/* The eight octants, and the mirrorings that take a line from each to the task's own. */
#pragma once

#include "tsr-segment.h"

/* They are numbered from 0 here, from the x axis towards the y axis. */
enum { TSR_N_OCTANTS = 8 };

int tsr_segment_get_octant(const TsrSegment *segment);

/* The same line in octant 0, from (0, 0). */
TsrSegment tsr_segment_to_first_octant(const TsrSegment *segment);

/* Maps an offset (u, v) from octant 0 into `octant`. The formula is such as "(−v, u)". */
TsrPixel tsr_octant_map(int octant, TsrPixel offset);
const char *tsr_octant_get_formula(int octant);
