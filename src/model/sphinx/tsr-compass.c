#include "tsr-compass.h"

#include <math.h>

/*
 * The length of `vector`, if it is of the form a + bS. If it is not, no solution exists: tiles
 * along such an edge could not put their corners on the figure's.
 *
 * Floating point only proposes a and b, from the length and the length with S negated, which are
 * a + bS and ±(a - bS). Squaring the proposal settles it exactly.
 */
static gboolean find_length(TsrPoint vector, TsrSurd *length)
{
    double plain = hypot(tsr_surd_to_double(vector.x), tsr_surd_to_double(vector.y));
    double negated = hypot(tsr_surd_to_double((TsrSurd){vector.x.a, -vector.x.b}),
                           tsr_surd_to_double((TsrSurd){vector.y.a, -vector.y.b}));

    for (int sign = -1; sign <= 1; sign += 2) {
        *length = (TsrSurd){llround((plain + sign * negated) / 2),
                            llround((plain - sign * negated) / (2 * TSR_SQRT3))};
        if (tsr_wide_equal(tsr_surd_multiply_wide(*length, *length), tsr_dot(vector, vector)) &&
            tsr_surd_compare(*length, (TsrSurd){0, 0}) > 0)
            return TRUE;
    }
    return FALSE;
}

/* Multiplying above and below by a - bS leaves the whole number a² - 3b² below. */
static gboolean divide(TsrSurd top, TsrSurd bottom, TsrExact *quotient)
{
    TsrSurd conjugate = {bottom.a, -bottom.b};
    return tsr_exact_divide(tsr_surd_multiply_wide(top, conjugate),
                            tsr_surd_multiply_wide(bottom, conjugate).a, quotient);
}

/* (x, y) becomes (x cos - y sin, x sin + y cos). */
static gboolean turn_30_degrees(TsrExactPoint *unit)
{
    static const TsrExact COS = {{0, 1}, 2};
    static const TsrExact SIN = {{1, 0}, 2};
    static const TsrExact MINUS_SIN = {{-1, 0}, 2};
    TsrExactPoint from_x;
    TsrExactPoint from_y;

    return tsr_exact_multiply(unit->x, COS, &from_x.x) &&
           tsr_exact_multiply(unit->x, SIN, &from_x.y) &&
           tsr_exact_multiply(unit->y, MINUS_SIN, &from_y.x) &&
           tsr_exact_multiply(unit->y, COS, &from_y.y) &&
           tsr_exact_add(from_x.x, from_y.x, &unit->x) &&
           tsr_exact_add(from_x.y, from_y.y, &unit->y);
}

gboolean tsr_compass_find(GArray *units, TsrPoint vector, int *direction)
{
    TsrSurd length;
    TsrExactPoint unit;

    *direction = TSR_NO_DIRECTION;
    if (!find_length(vector, &length))
        return TRUE;
    if (!divide(vector.x, length, &unit.x) || !divide(vector.y, length, &unit.y))
        return FALSE;

    /* Lowest terms are unique, so equal numbers have equal bytes. */
    for (*direction = 0; *direction < (int)units->len; (*direction)++)
        if (memcmp(&g_array_index(units, TsrExactPoint, *direction), &unit, sizeof unit) == 0)
            return TRUE;

    for (int point = 0; point < TSR_POINTS_PER_ROSE; point++) {
        g_array_append_val(units, unit);
        if (!turn_30_degrees(&unit))
            return FALSE;
    }
    return TRUE;
}
