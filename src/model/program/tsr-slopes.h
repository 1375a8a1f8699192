/*
 * The lines that a program is checked on. A slope is a dx and a dy with 0 <= dy <= dx that fit the
 * field, and slopes are numbered by dx and then dy, so the first that fails is a smallest one.
 *
 * Each slope can be placed in many ways, which are always the same, and half of which touch an edge
 * of the field. With `all_octants`, they also go round the octants.
 */
#pragma once

#include "line/tsr-segment.h"

/* The short slopes are those up to dx = 8. */
enum { TSR_N_SLOPES = 30816, TSR_N_SHORT_SLOPES = 45 };

TsrSegment tsr_slope_place(guint index, guint attempt, gboolean all_octants);

/*
 * Where all slopes would take too long: each short one in six ways, or once in each octant, and
 * then a spread of long ones. Returns an array of TsrSegment.
 */
GArray *tsr_slopes_list_samples(gboolean all_octants);
