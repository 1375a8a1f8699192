#include "tsr-heights.h"

/* P² - 3Q² = 1. */
#define P G_GINT64_CONSTANT(708158977)
#define Q G_GINT64_CONSTANT(408855776)

enum { HALF_ROSE = TSR_POINTS_PER_ROSE / 2, MAX_TERMS = 64 };

TsrAxes tsr_axes_of_rose(const TsrPoint *units)
{
    gint64 common = 0;
    TsrAxes axes;

    for (int k = 0; k < HALF_ROSE; k++)
        common = tsr_point_find_divisor(units[k], common);
    for (int k = 0; k < HALF_ROSE; k++)
        axes.along[k] = tsr_point_divide(units[k], common);
    return axes;
}

gboolean tsr_heights_measure(const TsrAxes *axes, TsrPoint point, TsrHeights *heights)
{
    for (int k = 0; k < HALF_ROSE; k++) {
        TsrWideSurd height = tsr_cross(axes->along[k], point);

        if (ABS(height.a) >= Q / MAX_TERMS || ABS(height.b) >= Q / MAX_TERMS)
            return FALSE;
        heights->above[k] = (gint64)height.a * Q + (gint64)height.b * P;
        heights->above[k + HALF_ROSE] = -heights->above[k];
    }
    return TRUE;
}
