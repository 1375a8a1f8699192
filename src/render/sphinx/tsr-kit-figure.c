#include "tsr-kit-figure.h"

#include "base/tsr-i18n.h"

/* At this size one set of tiles serves for many silhouettes. */
#define USUAL_MILLIMETRES 23
#define POINTS_PER_MILLIMETRE (72 / 25.4)

/* In tile units: the row at the bottom, its line to cut along, and the middle of each tile. */
#define CUT_DEPTH 0.4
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

/* The silhouette is in the middle of what the row of tiles leaves. */
static void fit(TsrFigure *base, TsrRect area)
{
    double scale = MIN(tsr_rect_scale_into(world_of(base), area),
                       figure_of(base)->millimetres * POINTS_PER_MILLIMETRE);

    area.height -= figure_of(base)->has_tiles ? ROW_HEIGHT * scale : 0;
    tsr_viewport_fit(&base->viewport, area, bounds_of(base), scale);
}

static void paint_tiles(const TsrFigure *base, TsrCanvas *canvas)
{
    TsrRect area = base->viewport.area;
    double scale = base->viewport.scale;
    double hairline = tsr_figure_get_hairline(base);
    TsrXY top = {tsr_rect_centre(area).x, area.y + area.height};
    double cut = top.y + CUT_DEPTH * scale;

    tsr_canvas_dashes(canvas, (TsrRect){area.x, cut, area.width, hairline}, base->em,
                      TSR_COLOUR_INK);
    tsr_canvas_printf(canvas, (TsrXY){area.x, cut - base->em}, TSR_ANCHOR_LEFT, base->em,
                      TSR_COLOUR_FAINT_INK, _("At full size, a side of tile A is %.3g mm"),
                      scale / POINTS_PER_MILLIMETRE);
    for (int tile = 0; tile < TSR_N_TILES; tile++) {
        TsrXY place = {top.x + PLACES[tile].x * scale, top.y + PLACES[tile].y * scale};
        TsrTileShape shape = tsr_tile_shape_hold((TsrGrip){(TsrTile)tile}, place, scale);

        tsr_tile_shape_paint(&shape, canvas, 2 * hairline);
        tsr_tile_shape_label(&shape, canvas, scale / 4, TSR_COLOUR_DARK_INK);
    }
}

static void paint(const TsrFigure *base, TsrCanvas *canvas)
{
    const TsrKitFigure *figure = figure_of(base);

    if (figure->silhouette != NULL)
        tsr_silhouette_paint(figure->silhouette, &base->viewport, canvas,
                             2 * tsr_figure_get_hairline(base));
    if (figure->has_tiles)
        paint_tiles(base, canvas);
}

TsrKitFigure tsr_kit_figure(const TsrSilhouette *silhouette)
{
    static const TsrFigureClass CLASS = {sizeof(TsrKitFigure), get_aspect, .fit = fit,
                                         .paint = paint};
    return (TsrKitFigure){tsr_figure(&CLASS), silhouette, TRUE, USUAL_MILLIMETRES};
}
