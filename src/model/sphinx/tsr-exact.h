/* The numbers of a .sphinx file, (a + bS) / d, always in lowest terms with d positive. */
#pragma once

#include "tsr-surd.h"

typedef struct {
    TsrSurd top;
    gint64 bottom;
} TsrExact;

typedef struct {
    TsrExact x;
    TsrExact y;
} TsrExactPoint;

typedef enum {
    TSR_EXACT_OK,
    TSR_EXACT_MALFORMED,
    TSR_EXACT_DECIMAL,
    TSR_EXACT_DIVIDED_BY_ZERO,
    TSR_EXACT_TOO_LARGE,
} TsrExactStatus;

/* Reads a sum of terms such as 3/2, S/2 or -1/2-3S/4. */
TsrExactStatus tsr_exact_parse(const char *word, TsrExact *number);

/* Writes top / bottom in that notation. */
char *tsr_exact_format(TsrSurd top, gint64 bottom);

/* Each of these returns FALSE if its result would pass TSR_SURD_LIMIT. */
gboolean tsr_exact_divide(TsrWideSurd top, TsrInt128 bottom, TsrExact *quotient);
gboolean tsr_exact_add(TsrExact p, TsrExact q, TsrExact *sum);
gboolean tsr_exact_multiply(TsrExact p, TsrExact q, TsrExact *product);

/* Makes `denominator` a multiple of `bottom`. */
gboolean tsr_exact_share_denominator(gint64 *denominator, gint64 bottom);

/* The numerator of `number` over `denominator`, which its own bottom must divide. */
gboolean tsr_exact_scale(TsrExact number, gint64 denominator, TsrSurd *scaled);
