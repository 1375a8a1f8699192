/*
 * Bresenham's line, in all eight octants, with integers alone.
 *
 * Call the longer of the line's two extents `major` and the shorter `minor`. Every step advances
 * one pixel along the major axis, and either stays level (a straight step) or also advances along
 * the minor axis (a diagonal step).
 *
 * Invariant: one step ahead, the true line lies decision / (2 major) pixels past the midpoint of
 * the two candidates, towards the diagonal one. So the sign of `decision` picks the nearer pixel,
 * and zero is a tie. Multiplying by 2 major is what clears the fractions.
 */
#pragma once

#include <glib.h>

typedef struct {
    int x;
    int y;
} TsrPixel;

/* Which step to take when the true line passes exactly between the candidates. */
typedef enum { TSR_TIES_DIAGONAL, TSR_TIES_STRAIGHT } TsrTies;

typedef struct {
    TsrPixel pixel;
    int decision;
    int remaining; /* steps to the far end */
    int major;
    int minor;
    TsrPixel straight; /* the two possible steps */
    TsrPixel diagonal;
    TsrTies ties;
} TsrBresenham;

/* Returns a walk that stands on the first pixel, `from`. */
TsrBresenham tsr_bresenham_start(TsrPixel from, TsrPixel to, TsrTies ties);

/* Moves to the next pixel. Returns FALSE if it already stood on the last. */
gboolean tsr_bresenham_step(TsrBresenham *walk);

/* The pixel so many steps on along the major axis, and so many along the minor one. */
TsrPixel tsr_bresenham_locate(const TsrBresenham *walk, int along, int across);

gboolean tsr_bresenham_goes_diagonal(const TsrBresenham *walk);
gboolean tsr_bresenham_is_tie(const TsrBresenham *walk);

static inline TsrPixel tsr_pixel_add(TsrPixel a, TsrPixel b)
{
    return (TsrPixel){a.x + b.x, a.y + b.y};
}

static inline gboolean tsr_pixel_equal(TsrPixel a, TsrPixel b)
{
    return a.x == b.x && a.y == b.y;
}
