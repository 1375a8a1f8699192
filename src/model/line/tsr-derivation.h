/*
 * Four ways to draw one line, each a small change to the last that saves some arithmetic.
 *
 * All are really run, in double precision, and count their operations as they go. So at a tie the
 * first three may take either pixel, as rounding errors fall.
 */
#pragma once

#include "tsr-segment.h"

typedef enum { TSR_WAY_FORMULA, TSR_WAY_DDA, TSR_WAY_ERROR, TSR_WAY_INTEGER, TSR_N_WAYS } TsrWay;

typedef struct {
    guint products; /* multiplications and divisions of floating-point numbers */
    guint sums;     /* their additions, subtractions and comparisons */
    guint roundings;
    guint integers; /* operations of any kind on integers */
} TsrCosts;

typedef struct {
    TsrPixel pixel;
    double value; /* the true place across the line, the error, or D */
    TsrCosts costs;
} TsrDerivation;

/* Runs `way` for `steps` steps and returns its state. Adds its pixels to `dots`, unless NULL. */
TsrDerivation tsr_derive(const TsrSegment *segment, TsrWay way, guint steps, GArray *dots);

const char *tsr_way_get_name(TsrWay way);

/* Returns the formula that `way` applies at each step, such as "y = k·x + b". */
char *tsr_way_dup_rule(TsrWay way, const TsrSegment *segment);
