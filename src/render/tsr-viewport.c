#include "tsr-viewport.h"

#include <math.h>

/* A revealed point is kept within this fraction of the view from its centre. */
#define REVEAL_REACH 0.25

static double stretch(const TsrViewport *viewport, double scale)
{
    return viewport->stretch > 0 ? scale * viewport->stretch : scale;
}

static double fit_axis(double centre, const double *wanted, double start, double length,
                       double visible)
{
    if (length <= visible)
        return start + length / 2;
    if (wanted != NULL)
        centre = CLAMP(centre, *wanted - visible * REVEAL_REACH, *wanted + visible * REVEAL_REACH);
    return CLAMP(centre, start + visible / 2, start + length - visible / 2);
}

void tsr_viewport_fit(TsrViewport *viewport, TsrRect area, TsrRect world, double scale)
{
    TsrXY middle = tsr_rect_centre(area);
    TsrXY *centre = &viewport->centre;

    centre->x = fit_axis(centre->x, viewport->revealing ? &viewport->wanted.x : NULL, world.x,
                         world.width, area.width / scale);
    centre->y = fit_axis(centre->y, viewport->revealing ? &viewport->wanted.y : NULL, world.y,
                         world.height, area.height / stretch(viewport, scale));
    viewport->area = area;
    viewport->scale = scale;
    viewport->origin = (TsrXY){round(middle.x - centre->x * scale),
                               round(middle.y - centre->y * stretch(viewport, scale))};
}

void tsr_viewport_reveal(TsrViewport *viewport, TsrXY in_world)
{
    viewport->wanted = in_world;
    viewport->revealing = TRUE;
}

void tsr_viewport_pan(TsrViewport *viewport, TsrXY on_canvas)
{
    viewport->centre.x += on_canvas.x / viewport->scale;
    viewport->centre.y += on_canvas.y / stretch(viewport, viewport->scale);
    viewport->revealing = FALSE;
}

TsrXY tsr_viewport_to_canvas(const TsrViewport *viewport, TsrXY in_world)
{
    return (TsrXY){viewport->origin.x + in_world.x * viewport->scale,
                   viewport->origin.y + in_world.y * stretch(viewport, viewport->scale)};
}

TsrXY tsr_viewport_to_world(const TsrViewport *viewport, TsrXY on_canvas)
{
    return (TsrXY){(on_canvas.x - viewport->origin.x) / viewport->scale,
                   (on_canvas.y - viewport->origin.y) / stretch(viewport, viewport->scale)};
}

TsrRect tsr_viewport_get_square(const TsrViewport *viewport, int x, int y)
{
    TsrXY corner = tsr_viewport_to_canvas(viewport, (TsrXY){x, y});
    return (TsrRect){corner.x, corner.y, viewport->scale, viewport->scale};
}

TsrRange tsr_viewport_get_range(const TsrViewport *viewport, int columns, int rows)
{
    TsrRect area = viewport->area;
    TsrXY first = tsr_viewport_to_world(viewport, (TsrXY){area.x, area.y});
    TsrXY last =
        tsr_viewport_to_world(viewport, (TsrXY){area.x + area.width, area.y + area.height});

    return (TsrRange){MAX((int)floor(first.x), 0), MAX((int)floor(first.y), 0),
                      MIN((int)ceil(last.x), columns), MIN((int)ceil(last.y), rows)};
}
