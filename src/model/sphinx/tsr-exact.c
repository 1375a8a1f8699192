#include "tsr-exact.h"

static TsrInt128 gcd(TsrInt128 m, TsrInt128 n)
{
    while (n != 0) {
        TsrInt128 rest = m % n;
        m = n;
        n = rest;
    }
    return ABS(m);
}

static gboolean fits(TsrInt128 n)
{
    return ABS(n) <= TSR_SURD_LIMIT;
}

gboolean tsr_exact_divide(TsrWideSurd top, TsrInt128 bottom, TsrExact *quotient)
{
    g_return_val_if_fail(bottom != 0, FALSE);

    TsrInt128 common = gcd(gcd(top.a, top.b), bottom) * (bottom < 0 ? -1 : 1);
    TsrInt128 a = top.a / common;
    TsrInt128 b = top.b / common;

    *quotient = (TsrExact){{(gint64)a, (gint64)b}, (gint64)(bottom / common)};
    return fits(a) && fits(b) && fits(bottom / common);
}

gboolean tsr_exact_add(TsrExact p, TsrExact q, TsrExact *sum)
{
    TsrWideSurd top = tsr_wide_add(tsr_surd_multiply_wide(p.top, (TsrSurd){q.bottom, 0}),
                                   tsr_surd_multiply_wide(q.top, (TsrSurd){p.bottom, 0}));
    return tsr_exact_divide(top, (TsrInt128)p.bottom * q.bottom, sum);
}

gboolean tsr_exact_multiply(TsrExact p, TsrExact q, TsrExact *product)
{
    return tsr_exact_divide(tsr_surd_multiply_wide(p.top, q.top), (TsrInt128)p.bottom * q.bottom,
                            product);
}

gboolean tsr_exact_share_denominator(gint64 *denominator, gint64 bottom)
{
    TsrInt128 multiple = *denominator / gcd(*denominator, bottom) * bottom;

    if (fits(multiple))
        *denominator = (gint64)multiple;
    return fits(multiple);
}

static gboolean scale(TsrExact number, gint64 denominator, TsrSurd *scaled)
{
    TsrWideSurd top = tsr_surd_multiply_wide(number.top, (TsrSurd){denominator / number.bottom, 0});

    *scaled = (TsrSurd){(gint64)top.a, (gint64)top.b};
    return denominator % number.bottom == 0 && fits(top.a) && fits(top.b);
}

gint64 tsr_point_find_divisor(TsrPoint point, gint64 number)
{
    return (gint64)gcd(gcd(gcd(point.x.a, point.x.b), gcd(point.y.a, point.y.b)), number);
}

gboolean tsr_point_is_within_limit(TsrPoint point)
{
    return fits(point.x.a) && fits(point.x.b) && fits(point.y.a) && fits(point.y.b);
}

gboolean tsr_exact_point_scale(TsrExactPoint point, gint64 denominator, TsrPoint *scaled)
{
    return scale(point.x, denominator, &scaled->x) && scale(point.y, denominator, &scaled->y);
}

gboolean tsr_exact_point_from_scaled(TsrPoint scaled, gint64 denominator, TsrExactPoint *point)
{
    return tsr_exact_divide((TsrWideSurd){scaled.x.a, scaled.x.b}, denominator, &point->x) &&
           tsr_exact_divide((TsrWideSurd){scaled.y.a, scaled.y.b}, denominator, &point->y);
}

gboolean tsr_exact_point_advance(TsrExactPoint *point, TsrExactPoint step, TsrExact times)
{
    return tsr_exact_multiply(step.x, times, &step.x) &&
           tsr_exact_multiply(step.y, times, &step.y) &&
           tsr_exact_add(point->x, step.x, &point->x) && tsr_exact_add(point->y, step.y, &point->y);
}

static double to_double(TsrExact number)
{
    return tsr_surd_to_double(number.top) / (double)number.bottom;
}

TsrSpot tsr_exact_point_to_spot(TsrExactPoint point)
{
    return (TsrSpot){to_double(point.x), to_double(point.y)};
}
