#include "tsr-kit-figure.h"

#include "base/tsr-i18n.h"

/* At this size one set of tiles serves for many silhouettes. */
#define USUAL_MILLIMETRES 23
#define POINTS_PER_MILLIMETRE (72 / 25.4)

/* In tile units: the row below the silhouette, and the middle of each tile in it. */
#define ROW_WIDTH 7.0
#define ROW_HEIGHT 3.1
static const TsrXY PLACES[TSR_N_TILES] = {{2.95, 2.5}, {1.33, 2.5},  {-2.55, 2.5}, {-0.6, 2.5},
                                          {2.1, 1.2},  {-0.45, 1.2}, {-2.55, 1.2}};

static const TsrKitFigure *figure_of(const TsrFigure *base)
{
    return (const TsrKitFigure *)base;
}

static TsrRect bounds_of(const TsrFigure *base)
{
    return figure_of(base)->silhouette != NULL
               ? tsr_rings_find_bounds(figure_of(base)->silhouette->rings)
               : (TsrRect){0};
}

static TsrRect world_of(const TsrFigure *base)
{
    TsrRect bounds = bounds_of(base);

    if (!figure_of(base)->has_tiles)
        return bounds;
    return tsr_rect_union(bounds, (TsrRect){tsr_rect_centre(bounds).x - ROW_WIDTH / 2,
                                            bounds.y + bounds.height, ROW_WIDTH, ROW_HEIGHT});
}

static double get_aspect(const TsrFigure *base)
{
    return world_of(base).width / world_of(base).height;
}

static void fit(TsrFigure *base, TsrRect area)
{
    tsr_viewport_fit(&base->viewport, area, world_of(base),
                     MIN(tsr_rect_scale_into(world_of(base), area),
                         figure_of(base)->millimetres * POINTS_PER_MILLIMETRE));
}

static void paint(const TsrFigure *base, TsrCanvas *canvas)
{
    const TsrViewport *viewport = &base->viewport;
    TsrRect bounds = bounds_of(base);
    double hairline = tsr_figure_get_hairline(base);
    double below = tsr_viewport_to_canvas(viewport, (TsrXY){0, bounds.y + bounds.height + 0.4}).y;

    if (figure_of(base)->silhouette != NULL)
        tsr_silhouette_paint(figure_of(base)->silhouette, viewport, canvas, 1.5 * hairline);
    if (!figure_of(base)->has_tiles)
        return;
    for (int dash = 0; dash * base->em < viewport->area.width; dash++)
        tsr_canvas_rectangle(
            canvas, (TsrRect){viewport->area.x + dash * base->em, below, base->em / 2, hairline},
            TSR_COLOUR_FAINT_INK);
    tsr_canvas_printf(canvas, (TsrXY){viewport->area.x, below - base->em}, TSR_ANCHOR_LEFT,
                      base->em, TSR_COLOUR_FAINT_INK,
                      _("At full size, a side of tile A is %.3g mm"),
                      viewport->scale / POINTS_PER_MILLIMETRE);
    for (int tile = 0; tile < TSR_N_TILES; tile++) {
        TsrXY place = {tsr_rect_centre(bounds).x + PLACES[tile].x,
                       bounds.y + bounds.height + PLACES[tile].y};
        TsrTileShape shape = tsr_tile_shape_hold(
            (TsrGrip){(TsrTile)tile}, tsr_viewport_to_canvas(viewport, place), viewport->scale);

        tsr_tile_shape_paint(&shape, canvas, hairline);
        tsr_tile_shape_label(&shape, canvas, viewport->scale / 4, TSR_COLOUR_DARK_INK);
    }
}

TsrKitFigure tsr_kit_figure(const TsrSilhouette *silhouette)
{
    static const TsrFigureClass CLASS = {sizeof(TsrKitFigure), get_aspect, .fit = fit,
                                         .paint = paint};
    return (TsrKitFigure){tsr_figure(&CLASS), silhouette, TRUE, USUAL_MILLIMETRES};
}
