/*
 * A point in floating point: for pointing and drawing, not judging. In the Sphinx, a side of tile A
 * is 1.
 */
#pragma once

#include <glib.h>
#include <math.h>

typedef struct {
    double x;
    double y;
} TsrSpot;

static inline double tsr_spot_distance_to_segment(TsrSpot spot, TsrSpot from, TsrSpot to)
{
    TsrSpot along = {to.x - from.x, to.y - from.y};
    double length_squared = along.x * along.x + along.y * along.y;
    double reach = (spot.x - from.x) * along.x + (spot.y - from.y) * along.y;
    double part = length_squared > 0 ? reach / length_squared : 0;

    part = CLAMP(part, 0, 1);
    return hypot(from.x + part * along.x - spot.x, from.y + part * along.y - spot.y);
}
