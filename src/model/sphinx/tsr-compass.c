#include "tsr-compass.h"

/*
 * Floating point only proposes a and b, from the length and the length with S negated, which are
 * a + bS and ±(a - bS). Squaring the proposal settles it exactly.
 */
gboolean tsr_vector_find_length(TsrPoint vector, TsrSurd *length)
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

/* Whether `unit` points from 0 up to 30 degrees, short of 30: then y is below a half. */
static gboolean begins_rose(TsrExactPoint unit)
{
    static const TsrSurd ZERO = {0, 0};

    return tsr_surd_compare(unit.x.top, ZERO) > 0 && tsr_surd_compare(unit.y.top, ZERO) >= 0 &&
           tsr_surd_compare(tsr_surd_add(unit.y.top, unit.y.top), (TsrSurd){unit.y.bottom, 0}) < 0;
}

static gboolean add_rose(GArray *units, TsrExactPoint unit)
{
    while (!begins_rose(unit))
        if (!turn_30_degrees(&unit))
            return FALSE;
    for (int point = 0; point < TSR_POINTS_PER_ROSE; point++) {
        g_array_append_val(units, unit);
        if (!turn_30_degrees(&unit))
            return FALSE;
    }
    return TRUE;
}

gboolean tsr_compass_find(GArray *units, TsrPoint vector, int *direction)
{
    TsrSurd length;
    TsrExactPoint unit;

    *direction = TSR_NO_DIRECTION;
    if (!tsr_vector_find_length(vector, &length))
        return TRUE;
    if (!divide(vector.x, length, &unit.x) || !divide(vector.y, length, &unit.y))
        return FALSE;

    for (*direction = 0;; (*direction)++) {
        if (*direction == (int)units->len && !add_rose(units, unit))
            return FALSE;
        if (tsr_exact_point_equal(g_array_index(units, TsrExactPoint, *direction), unit))
            return TRUE;
    }
}

TsrExactPoint tsr_compass_get_upright(int point)
{
    static const TsrExact COSINES[TSR_POINTS_PER_ROSE] = {
        {{1, 0}, 1},  {{0, 1}, 2},  {{1, 0}, 2},  {{0, 0}, 1}, {{-1, 0}, 2}, {{0, -1}, 2},
        {{-1, 0}, 1}, {{0, -1}, 2}, {{-1, 0}, 2}, {{0, 0}, 1}, {{1, 0}, 2},  {{0, 1}, 2}};

    return (TsrExactPoint){COSINES[point], COSINES[tsr_direction_turn(point, -3)]};
}
