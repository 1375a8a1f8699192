/*
 * Exact geometry on the numbers a + bS, where a and b are integers and S is the square root of 3.
 *
 * A silhouette is first scaled by a common denominator, so no fractions remain. Its coordinates
 * stay below TSR_SURD_LIMIT, so their products always fit the wide type, and nothing here can
 * overflow or needs a tolerance. The functions are inline, being the solver's inner loop.
 */
#pragma once

#include <glib.h>

#define TSR_SQRT3 1.7320508075688772
#define TSR_SURD_LIMIT (G_GINT64_CONSTANT(1) << 40)

G_GNUC_EXTENSION typedef __int128 TsrInt128;

typedef struct {
    gint64 a;
    gint64 b;
} TsrSurd;

typedef struct {
    TsrInt128 a;
    TsrInt128 b;
} TsrWideSurd;

/* A point, or the vector between two. y grows upward. */
typedef struct {
    TsrSurd x;
    TsrSurd y;
} TsrPoint;

static inline TsrSurd tsr_surd_add(TsrSurd p, TsrSurd q)
{
    return (TsrSurd){p.a + q.a, p.b + q.b};
}

static inline TsrSurd tsr_surd_subtract(TsrSurd p, TsrSurd q)
{
    return (TsrSurd){p.a - q.a, p.b - q.b};
}

/* For when one factor is known to be small. */
static inline TsrSurd tsr_surd_multiply(TsrSurd p, TsrSurd q)
{
    return (TsrSurd){p.a * q.a + 3 * p.b * q.b, p.a * q.b + p.b * q.a};
}

static inline TsrWideSurd tsr_surd_multiply_wide(TsrSurd p, TsrSurd q)
{
    return (TsrWideSurd){(TsrInt128)p.a * q.a + (TsrInt128)(3 * p.b) * q.b,
                         (TsrInt128)p.a * q.b + (TsrInt128)p.b * q.a};
}

static inline TsrWideSurd tsr_wide_add(TsrWideSurd p, TsrWideSurd q)
{
    return (TsrWideSurd){p.a + q.a, p.b + q.b};
}

static inline TsrWideSurd tsr_wide_subtract(TsrWideSurd p, TsrWideSurd q)
{
    return (TsrWideSurd){p.a - q.a, p.b - q.b};
}

static inline gboolean tsr_wide_equal(TsrWideSurd p, TsrWideSurd q)
{
    return p.a == q.a && p.b == q.b;
}

/*
 * Returns -1, 0 or 1. The sign is obvious unless a and b differ in sign. Multiplying by 2 + S keeps
 * the sign, and shrinks a - bS while it grows a + bS, so a and b soon agree. Unlike comparing a²
 * with 3b², this never needs more bits.
 */
static inline int tsr_wide_sign(TsrWideSurd n)
{
    while ((n.a > 0 && n.b < 0) || (n.a < 0 && n.b > 0))
        n = (TsrWideSurd){2 * n.a + 3 * n.b, n.a + 2 * n.b};
    return (n.a > 0 || n.b > 0) - (n.a < 0 || n.b < 0);
}

static inline int tsr_surd_compare(TsrSurd p, TsrSurd q)
{
    return tsr_wide_sign((TsrWideSurd){p.a - q.a, p.b - q.b});
}

static inline double tsr_surd_to_double(TsrSurd n)
{
    return (double)n.a + (double)n.b * TSR_SQRT3;
}

static inline TsrPoint tsr_point_add(TsrPoint p, TsrPoint q)
{
    return (TsrPoint){tsr_surd_add(p.x, q.x), tsr_surd_add(p.y, q.y)};
}

static inline TsrPoint tsr_point_subtract(TsrPoint p, TsrPoint q)
{
    return (TsrPoint){tsr_surd_subtract(p.x, q.x), tsr_surd_subtract(p.y, q.y)};
}

static inline TsrPoint tsr_point_scale(TsrPoint p, TsrSurd factor)
{
    return (TsrPoint){tsr_surd_multiply(p.x, factor), tsr_surd_multiply(p.y, factor)};
}

/* `divisor` must divide all four of its numbers. */
static inline TsrPoint tsr_point_divide(TsrPoint p, gint64 divisor)
{
    return (TsrPoint){{p.x.a / divisor, p.x.b / divisor}, {p.y.a / divisor, p.y.b / divisor}};
}

static inline gboolean tsr_point_equal(TsrPoint p, TsrPoint q)
{
    return p.x.a == q.x.a && p.x.b == q.x.b && p.y.a == q.y.a && p.y.b == q.y.b;
}

static inline TsrWideSurd tsr_cross(TsrPoint u, TsrPoint v)
{
    return tsr_wide_subtract(tsr_surd_multiply_wide(u.x, v.y), tsr_surd_multiply_wide(u.y, v.x));
}

static inline TsrWideSurd tsr_dot(TsrPoint u, TsrPoint v)
{
    return tsr_wide_add(tsr_surd_multiply_wide(u.x, v.x), tsr_surd_multiply_wide(u.y, v.y));
}

/* 1 if `point` is to the left of the line from `from` to `to`, -1 to its right, 0 on it. */
static inline int tsr_side_of(TsrPoint from, TsrPoint to, TsrPoint point)
{
    return tsr_wide_sign(tsr_cross(tsr_point_subtract(to, from), tsr_point_subtract(point, from)));
}

/* Orders points by y, then by x. Along any one line, that is their order on the line. */
static inline int tsr_point_compare(TsrPoint p, TsrPoint q)
{
    int order = tsr_surd_compare(p.y, q.y);
    return order != 0 ? order : tsr_surd_compare(p.x, q.x);
}
