/* Points and rectangles for drawing. y grows downward, and pixel (x, y) covers x..x+1, y..y+1. */
#pragma once

#include <glib.h>

typedef struct {
    double x;
    double y;
} TsrXY;

typedef struct {
    double x;
    double y;
    double width;
    double height;
} TsrRect;

/* Part of a ring. It runs clockwise from `start`, in degrees from the x axis. */
typedef struct {
    TsrXY centre;
    double inner;
    double outer;
    double start;
    double sweep;
} TsrArc;

static inline TsrRect tsr_rect_inset(TsrRect rect, double margin)
{
    return (TsrRect){rect.x + margin, rect.y + margin, rect.width - 2 * margin,
                     rect.height - 2 * margin};
}

static inline TsrXY tsr_rect_centre(TsrRect rect)
{
    return (TsrXY){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

/* The smallest rectangle round one or more points. */
static inline TsrRect tsr_rect_around(const TsrXY *points, guint n_points)
{
    TsrXY least = points[0];
    TsrXY most = points[0];

    for (guint i = 1; i < n_points; i++) {
        least = (TsrXY){MIN(least.x, points[i].x), MIN(least.y, points[i].y)};
        most = (TsrXY){MAX(most.x, points[i].x), MAX(most.y, points[i].y)};
    }
    return (TsrRect){least.x, least.y, most.x - least.x, most.y - least.y};
}

/* The largest scale at which `rect` fits in `room`. */
static inline double tsr_rect_scale_into(TsrRect rect, TsrRect room)
{
    return MIN(room.width / rect.width, room.height / rect.height);
}
