#include "tsr-kit-scene.h"

#include "tsr-i18n.h"

/* At this size one set of tiles serves for many figures. */
#define USUAL_MILLIMETRES 23
#define POINTS_PER_MILLIMETRE (72 / 25.4)

/* In tile units: the strip below the figure, and the middle of each tile in it. */
#define STRIP_WIDTH 7.0
#define STRIP_HEIGHT 3.1
static const TsrXY PLACES[TSR_N_TILES] = {{2.95, 2.5}, {1.33, 2.5},  {-2.55, 2.5}, {-0.6, 2.5},
                                          {2.1, 1.2},  {-0.45, 1.2}, {-2.55, 1.2}};

static const TsrKitScene *scene_of(const TsrScene *base)
{
    return (const TsrKitScene *)base;
}

static TsrRect bounds_of(const TsrScene *base)
{
    return scene_of(base)->figure != NULL ? tsr_rings_find_bounds(scene_of(base)->figure->rings)
                                          : (TsrRect){0};
}

static TsrRect world_of(const TsrScene *base)
{
    TsrRect bounds = bounds_of(base);

    if (!scene_of(base)->has_tiles)
        return bounds;
    return tsr_rect_union(bounds, (TsrRect){tsr_rect_centre(bounds).x - STRIP_WIDTH / 2,
                                            bounds.y + bounds.height, STRIP_WIDTH, STRIP_HEIGHT});
}

static double get_aspect(const TsrScene *base)
{
    return world_of(base).width / world_of(base).height;
}

static void fit(TsrScene *base, TsrRect area)
{
    tsr_viewport_fit(&base->viewport, area, world_of(base),
                     MIN(tsr_rect_scale_into(world_of(base), area),
                         scene_of(base)->millimetres * POINTS_PER_MILLIMETRE));
}

static void paint(const TsrScene *base, TsrCanvas *canvas)
{
    const TsrViewport *viewport = &base->viewport;
    TsrRect bounds = bounds_of(base);
    double hairline = tsr_scene_get_hairline(base);
    double below = tsr_viewport_to_canvas(viewport, (TsrXY){0, bounds.y + bounds.height + 0.4}).y;

    if (scene_of(base)->figure != NULL)
        tsr_figure_paint(scene_of(base)->figure, viewport, canvas, 1.5 * hairline);
    if (!scene_of(base)->has_tiles)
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

TsrKitScene tsr_kit_scene(const TsrFigure *figure)
{
    static const TsrSceneClass CLASS = {sizeof(TsrKitScene), get_aspect, .fit = fit,
                                        .paint = paint};
    return (TsrKitScene){tsr_scene(&CLASS), figure, TRUE, USUAL_MILLIMETRES};
}
