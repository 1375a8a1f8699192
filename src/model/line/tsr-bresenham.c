#include "tsr-bresenham.h"

TsrBresenham tsr_bresenham_start(TsrPixel from, TsrPixel to, TsrTies ties)
{
    int dx = ABS(to.x - from.x);
    int dy = ABS(to.y - from.y);
    TsrBresenham walk = {.pixel = from, .major = MAX(dx, dy), .minor = MIN(dx, dy), .ties = ties};

    walk.diagonal = (TsrPixel){to.x < from.x ? -1 : 1, to.y < from.y ? -1 : 1};
    walk.straight = dx >= dy ? (TsrPixel){walk.diagonal.x, 0} : (TsrPixel){0, walk.diagonal.y};
    walk.decision = 2 * walk.minor - walk.major;
    walk.remaining = walk.major;
    return walk;
}

gboolean tsr_bresenham_goes_diagonal(const TsrBresenham *walk)
{
    return walk->ties == TSR_TIES_DIAGONAL ? walk->decision >= 0 : walk->decision > 0;
}

gboolean tsr_bresenham_is_tie(const TsrBresenham *walk)
{
    return walk->remaining > 0 && walk->decision == 0;
}

gboolean tsr_bresenham_step(TsrBresenham *walk)
{
    if (walk->remaining == 0)
        return FALSE;

    if (tsr_bresenham_goes_diagonal(walk)) {
        walk->pixel = tsr_pixel_add(walk->pixel, walk->diagonal);
        walk->decision += 2 * (walk->minor - walk->major);
    } else {
        walk->pixel = tsr_pixel_add(walk->pixel, walk->straight);
        walk->decision += 2 * walk->minor;
    }
    walk->remaining--;
    return TRUE;
}

TsrPixel tsr_bresenham_locate(const TsrBresenham *walk, int along, int across)
{
    return (TsrPixel){
        walk->pixel.x + (along - across) * walk->straight.x + across * walk->diagonal.x,
        walk->pixel.y + (along - across) * walk->straight.y + across * walk->diagonal.y};
}
