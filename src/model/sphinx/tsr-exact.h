/* The numbers of a .sphinx file, (a + bS) / d, always in lowest terms with d positive. */
#pragma once

#include "base/tsr-spot.h"
#include "tsr-surd.h"

#include <string.h>

typedef struct {
    TsrSurd top;
    gint64 bottom;
} TsrExact;

typedef struct {
    TsrExact x;
    TsrExact y;
} TsrExactPoint;

#define TSR_EXACT_ORIGIN ((TsrExactPoint){{{0, 0}, 1}, {{0, 0}, 1}})

/* Each of these returns FALSE if its result would pass TSR_SURD_LIMIT. */
gboolean tsr_exact_divide(TsrWideSurd top, TsrInt128 bottom, TsrExact *quotient);
gboolean tsr_exact_add(TsrExact p, TsrExact q, TsrExact *sum);
gboolean tsr_exact_multiply(TsrExact p, TsrExact q, TsrExact *product);

/* Makes `denominator` a multiple of `bottom`. */
gboolean tsr_exact_share_denominator(gint64 *denominator, gint64 bottom);

/* Finds the numerators of `point` over `denominator`. Also FALSE if they would not be whole. */
gboolean tsr_exact_point_scale(TsrExactPoint point, gint64 denominator, TsrPoint *scaled);
/* The reverse: divides the numerators by `denominator`. */
gboolean tsr_exact_point_from_scaled(TsrPoint scaled, gint64 denominator, TsrExactPoint *point);
/* Adds `step` times `times` to `point`. */
gboolean tsr_exact_point_advance(TsrExactPoint *point, TsrExactPoint step, TsrExact times);
gboolean tsr_point_is_within_limit(TsrPoint point);

/* The greatest divisor of `number` and the four numbers of `point`. */
gint64 tsr_point_find_divisor(TsrPoint point, gint64 number);

TsrSpot tsr_exact_point_to_spot(TsrExactPoint point);

/* Lowest terms are unique, so equal numbers have equal bytes. */
static inline gboolean tsr_exact_point_equal(TsrExactPoint p, TsrExactPoint q)
{
    return memcmp(&p, &q, sizeof p) == 0;
}
