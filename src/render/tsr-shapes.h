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

/* Part of a ring. It runs clockwise for `sweep` degrees, from `start` degrees past the x axis. */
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

static inline TsrRect tsr_rect_centred(TsrXY centre, double width, double height)
{
    return (TsrRect){centre.x - width / 2, centre.y - height / 2, width, height};
}

static inline TsrXY tsr_rect_far_corner(TsrRect rect)
{
    return (TsrXY){rect.x + rect.width, rect.y + rect.height};
}

static inline gboolean tsr_rect_holds(TsrRect rect, TsrXY point)
{
    return point.x >= rect.x && point.x <= rect.x + rect.width && point.y >= rect.y &&
           point.y <= rect.y + rect.height;
}

/* Positive if `point` is on the left, as seen, of the line from `from` to `to`. */
static inline double tsr_xy_measure_left(TsrXY from, TsrXY to, TsrXY point)
{
    return (to.y - from.y) * (point.x - from.x) - (to.x - from.x) * (point.y - from.y);
}

/* The smallest rectangle round one or more points. */
static inline TsrRect tsr_rect_around(const TsrXY *points, guint n_points)
{
    TsrXY min = points[0];
    TsrXY max = points[0];

    for (guint i = 1; i < n_points; i++) {
        min = (TsrXY){MIN(min.x, points[i].x), MIN(min.y, points[i].y)};
        max = (TsrXY){MAX(max.x, points[i].x), MAX(max.y, points[i].y)};
    }
    return (TsrRect){min.x, min.y, max.x - min.x, max.y - min.y};
}

static inline TsrRect tsr_rect_union(TsrRect a, TsrRect b)
{
    const TsrXY corners[] = {
        {a.x, a.y}, {b.x, b.y}, tsr_rect_far_corner(a), tsr_rect_far_corner(b)};
    return tsr_rect_around(corners, G_N_ELEMENTS(corners));
}

/* The largest scale at which `rect` fits in `room`. */
static inline double tsr_rect_scale_into(TsrRect rect, TsrRect room)
{
    return MIN(room.width / rect.width, room.height / rect.height);
}
