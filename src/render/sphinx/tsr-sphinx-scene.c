#include "tsr-sphinx-scene.h"

#include "tsr-clash-art.h"

#include <float.h>

/* In tile units: a slot of the tray, which is square, and the least room round a figure in play. */
#define SLOT 2.9
#define ELBOW_ROOM 0.4

/* The margin round the figure, as a fraction of its size. */
#define MARGIN 0.04

/* Of the mark in a corner, in tile units. */
#define CORNER_RADIUS 0.32

static const TsrSphinxScene *scene_of(const TsrScene *base)
{
    return (const TsrSphinxScene *)base;
}

/* Layout */

static TsrRect world_of(const TsrSphinxScene *scene)
{
    TsrRect bounds = tsr_rings_find_bounds(scene->figure->rings);
    double margin = MARGIN * MAX(bounds.width, bounds.height);

    return tsr_rect_inset(
        bounds, -MAX(margin, scene->has_tray && !scene->base.on_paper ? ELBOW_ROOM : FLT_EPSILON));
}

static double get_aspect(const TsrScene *base)
{
    TsrRect world = world_of(scene_of(base));
    double aspect = CLAMP(world.width / world.height, scene_of(base)->has_tray ? 1.2 : 0.8, 5);

    return 1 / (1 / aspect + (scene_of(base)->has_tray ? 1.0 / TSR_N_TILES : 0));
}

static void fit(TsrScene *base, TsrRect area)
{
    TsrSphinxScene *scene = (TsrSphinxScene *)base;
    double tray = scene->has_tray ? ceil(MIN(area.width / TSR_N_TILES, area.height / 4.5)) : 0;
    TsrRect world = world_of(scene);

    /* On a screen it is at the top, clear of the toasts. */
    area.height -= tray;
    scene->tray = (TsrRect){area.x, area.y + (base->on_paper ? area.height : 0), area.width, tray};
    area.y += base->on_paper ? 0 : tray;
    tsr_sphinx_art_fit(&base->viewport, area, world,
                       scene->resting.width > 0 ? scene->resting
                                                : tsr_rect_centred(tsr_rect_centre(world), 0, 0));
}

static TsrRect find_slot(const TsrSphinxScene *scene, int tile)
{
    double pitch = MIN(scene->tray.width / TSR_N_TILES, 1.25 * scene->tray.height);
    TsrXY middle = tsr_rect_centre(scene->tray);

    return tsr_rect_centred((TsrXY){middle.x + (tile - (TSR_N_TILES - 1) / 2.0) * pitch, middle.y},
                            pitch, scene->tray.height);
}

static TsrTileShape shape_in_tray(const TsrSphinxScene *scene, int tile)
{
    return tsr_tile_shape_hold(scene->grips[tile], tsr_rect_centre(find_slot(scene, tile)),
                               scene->tray.height / SLOT);
}

static TsrTileShape shape_of(const TsrSphinxScene *scene, const TsrPlacement *placement)
{
    return tsr_tile_shape_lay(&scene->base.viewport, scene->figure, placement);
}

/* The tiles that are down, from the bottom of the heap: the large, the small, the selected. */
static guint list_laid(const TsrSphinxScene *scene, TsrTileShape *shapes)
{
    guint n = 0;

    for (int tile = TSR_N_TILES - 1; tile >= 0; tile--)
        if (tsr_table_has(&scene->table, tile) && tile != scene->selected)
            shapes[n++] = shape_of(scene, &scene->table.tiles[tile].placement);
    if (scene->selected != TSR_NO_TILE && tsr_table_has(&scene->table, scene->selected))
        shapes[n++] = shape_of(scene, &scene->table.tiles[scene->selected].placement);
    return n;
}

gboolean tsr_sphinx_scene_is_on_mat(const TsrSphinxScene *scene, TsrXY at)
{
    return tsr_rect_holds(scene->base.viewport.area,
                          tsr_viewport_to_canvas(&scene->base.viewport, at));
}

int tsr_sphinx_scene_find_tile(const TsrSphinxScene *scene, TsrXY at)
{
    TsrXY point = tsr_viewport_to_canvas(&scene->base.viewport, at);
    TsrTileShape laid[TSR_N_TILES];

    for (int tile = 0; tile < TSR_N_TILES; tile++)
        if (!tsr_table_has(&scene->table, tile) && tsr_rect_holds(find_slot(scene, tile), point))
            return tile;
    for (guint i = list_laid(scene, laid); i > 0; i--)
        if (tsr_tile_shape_holds(&laid[i - 1], point))
            return (int)laid[i - 1].tile;
    return TSR_NO_TILE;
}

/* The picture */

static void paint(const TsrScene *base, TsrCanvas *canvas)
{
    const TsrSphinxScene *scene = scene_of(base);
    double width = base->on_paper ? 1.5 * tsr_scene_get_hairline(base) : 1;
    TsrTileShape laid[TSR_N_TILES];
    guint n_laid = list_laid(scene, laid);

    if (!scene->is_bare)
        tsr_figure_paint(scene->figure, &base->viewport, canvas, width);
    tsr_canvas_rectangle(canvas, scene->tray, TSR_COLOUR_PANEL);
    for (guint i = 0; i < n_laid; i++)
        tsr_tile_shape_paint(&laid[i], canvas, width);
}

/* The notes */

static void outline(const TsrSphinxScene *scene, TsrCanvas *canvas, const TsrTileShape *shape,
                    double hairlines, TsrColour colour)
{
    tsr_canvas_outline(canvas, shape->points, shape->n_points,
                       hairlines * tsr_scene_get_hairline(&scene->base), colour);
}

/* Its tiles are too small to be drawn in the buffer's pixels. It covers a figure that is zoomed. */
static void annotate_tray(const TsrSphinxScene *scene, TsrCanvas *canvas)
{
    if (scene->base.viewport.zoom > 1)
        tsr_canvas_rectangle(canvas, scene->tray, TSR_COLOUR_PANEL);
    for (int tile = 0; tile < TSR_N_TILES; tile++) {
        TsrTileShape shape = shape_in_tray(scene, tile);

        if (tsr_table_has(&scene->table, tile))
            continue;
        tsr_tile_shape_paint(&shape, canvas, tsr_scene_get_hairline(&scene->base));
        tsr_tile_shape_label(&shape, canvas, 0.4 * scene->tray.height / SLOT, TSR_COLOUR_DARK_INK);
        if (tile == scene->selected)
            tsr_canvas_frame(canvas, find_slot(scene, tile),
                             3 * tsr_scene_get_hairline(&scene->base), TSR_COLOUR_ACCENT);
    }
}

static void annotate_clashes(const TsrSphinxScene *scene, TsrCanvas *canvas,
                             const TsrTileShape *laid, guint n_laid)
{
    for (guint i = 0; i < n_laid; i++) {
        if ((scene->clashes.overhanging & 1U << laid[i].tile) != 0)
            tsr_clash_mark_overhang(&scene->base, canvas, &laid[i], scene->figure);
        for (guint j = 0; j < i && (scene->clashes.overlapping & 1U << laid[i].tile) != 0; j++)
            tsr_clash_mark_overlap(&scene->base, canvas, &laid[i], &laid[j]);
    }
}

static double find_bearing(TsrXY from, TsrXY to)
{
    return atan2(to.y - from.y, to.x - from.x) * 180 / G_PI;
}

static void annotate_corner(const TsrSphinxScene *scene, TsrCanvas *canvas)
{
    const TsrViewport *viewport = &scene->base.viewport;
    const TsrCorner *corner = &scene->moment.corner;
    TsrXY at = tsr_point_to_canvas(viewport, scene->figure, corner->edge.from);
    double start = find_bearing(at, tsr_point_to_canvas(viewport, scene->figure, corner->closing));
    double end = find_bearing(at, tsr_point_to_canvas(viewport, scene->figure, corner->edge.to));
    double sweep = fmod(end - start + 360, 360);
    double radius = MAX(CORNER_RADIUS * viewport->scale, scene->base.em);
    double hairline = tsr_scene_get_hairline(&scene->base);

    tsr_canvas_arc(canvas, (TsrArc){at, 0, radius, start, sweep}, TSR_COLOUR_NOTICE_WASH);
    tsr_canvas_arc(canvas, (TsrArc){at, radius, radius + 3 * hairline, start, sweep},
                   TSR_COLOUR_NOTICE);
    tsr_canvas_ring(canvas, at, 0, 5 * hairline, TSR_COLOUR_NOTICE);
}

static double get_letter_size(const TsrSphinxScene *scene)
{
    return 0.3 * scene->base.viewport.scale;
}

/* A tile that is not lying down. */
static void annotate_ghost(const TsrSphinxScene *scene, TsrCanvas *canvas, const TsrPlacement *tile,
                           TsrColour colour)
{
    TsrTileShape shape = shape_of(scene, tile);

    outline(scene, canvas, &shape, 3, colour);
    tsr_tile_shape_label(&shape, canvas, get_letter_size(scene), colour);
}

/* Laid in the corner it would answer the question, so it waits at the side, turned as it will lie.
 */
static void annotate_candidate(const TsrSphinxScene *scene, TsrCanvas *canvas)
{
    const TsrScene *base = &scene->base;
    TsrTileShape shape = shape_of(scene, &scene->moment.tile);
    TsrRect bounds = tsr_rect_around(shape.points, shape.n_points);
    TsrXY shift = {base->viewport.area.x + base->em - bounds.x,
                   base->viewport.area.y + base->em - bounds.y};
    TsrXY corner =
        tsr_point_to_canvas(&base->viewport, scene->figure, scene->moment.corner.edge.from);

    for (guint i = 0; i < shape.n_points; i++)
        shape.points[i] = (TsrXY){shape.points[i].x + shift.x, shape.points[i].y + shift.y};
    tsr_tile_shape_paint(&shape, canvas, 2 * tsr_scene_get_hairline(base));
    tsr_tile_shape_label(&shape, canvas, get_letter_size(scene), TSR_COLOUR_DARK_INK);
    tsr_canvas_ring(canvas, (TsrXY){corner.x + shift.x, corner.y + shift.y}, 0,
                    5 * tsr_scene_get_hairline(base), TSR_COLOUR_NOTICE);
}

/* A tile that fails is hatched where it does. */
static void annotate_search(const TsrSphinxScene *scene, TsrCanvas *canvas,
                            const TsrTileShape *laid, guint n_laid)
{
    const TsrSphinxMoment *moment = &scene->moment;

    if (moment->act == TSR_SEARCH_BACK) {
        annotate_ghost(scene, canvas, &moment->tile, TSR_COLOUR_FAINT_INK);
    } else if (moment->act == TSR_SEARCH_TRY && tsr_quiz_is_waiting(scene->base.quiz)) {
        annotate_candidate(scene, canvas);
    } else if (moment->act == TSR_SEARCH_TRY && scene->hide_answers) {
        annotate_ghost(scene, canvas, &moment->tile, TSR_COLOUR_ACCENT);
    } else if (moment->act == TSR_SEARCH_TRY && moment->fit != TSR_FIT) {
        TsrTileShape shape = shape_of(scene, &moment->tile);

        tsr_clash_mark_overhang(&scene->base, canvas, &shape, scene->figure);
        for (guint i = 0; i < n_laid; i++)
            tsr_clash_mark_overlap(&scene->base, canvas, &shape, &laid[i]);
        annotate_ghost(scene, canvas, &moment->tile, TSR_COLOUR_BAD);
    }
    if (moment->act == TSR_SEARCH_TRY || moment->act == TSR_SEARCH_CORNER)
        annotate_corner(scene, canvas);
}

static void annotate(const TsrScene *base, TsrCanvas *canvas)
{
    const TsrSphinxScene *scene = scene_of(base);
    TsrTileShape laid[TSR_N_TILES];
    guint n_laid = list_laid(scene, laid);

    annotate_clashes(scene, canvas, laid, n_laid);
    for (guint i = 0; i < n_laid; i++) {
        tsr_tile_shape_label(&laid[i], canvas, get_letter_size(scene), TSR_COLOUR_DARK_INK);
        if ((int)laid[i].tile == scene->take_back)
            tsr_canvas_ring(canvas, tsr_tile_shape_get_centre(&laid[i]),
                            0.7 * get_letter_size(scene), 0.9 * get_letter_size(scene),
                            TSR_COLOUR_BAD);
        if ((int)laid[i].tile == scene->selected)
            outline(scene, canvas, &laid[i], 4, TSR_COLOUR_ACCENT);
    }
    if (scene->advice.n_sides > 0)
        annotate_ghost(scene, canvas, &scene->advice, TSR_COLOUR_GOOD);
    annotate_search(scene, canvas, laid, n_laid);
    if (scene->landmark != NULL)
        tsr_canvas_ring(canvas,
                        tsr_point_to_canvas(&base->viewport, scene->figure, *scene->landmark), 0,
                        base->em / 2, TSR_COLOUR_INK);
    if (scene->has_tray)
        annotate_tray(scene, canvas);
}

/* Setting it up */

TsrSphinxScene tsr_sphinx_scene(const TsrFigure *figure)
{
    static const TsrSceneClass CLASS = {
        sizeof(TsrSphinxScene),        get_aspect,           .fit = fit,         .paint = paint,
        .tell = tsr_sphinx_scene_tell, .annotate = annotate, .has_buttons = TRUE};
    TsrSphinxScene scene = {tsr_scene(&CLASS), figure, .selected = TSR_NO_TILE,
                            .take_back = TSR_NO_TILE};

    tsr_sphinx_scene_tidy_tray(&scene);
    return scene;
}

void tsr_sphinx_scene_tidy_tray(TsrSphinxScene *scene)
{
    for (int tile = 0; tile < TSR_N_TILES; tile++)
        scene->grips[tile] = (TsrGrip){(TsrTile)tile};
}

static void put(TsrSphinxScene *scene, const TsrPlacement *tile)
{
    tsr_table_put(&scene->table, &(TsrLaid){{tile->tile}, *tile});
}

TsrSphinxScene tsr_sphinx_scene_of_solution(const TsrFigure *figure, const TsrArrangement *solution)
{
    TsrSphinxScene scene = tsr_sphinx_scene(figure);

    for (int tile = 0; tile < TSR_N_TILES; tile++)
        put(&scene, &solution->tiles[tile]);
    return scene;
}

void tsr_sphinx_scene_set_moment(TsrSphinxScene *scene, const TsrSphinxMoment *moment,
                                 gboolean hide_answers)
{
    scene->moment = *moment;
    scene->hide_answers = hide_answers;
    scene->table.down = 0;
    for (int i = 0; i < moment->n_placed && !(hide_answers && moment->act == TSR_SEARCH_SOLVED);
         i++)
        put(scene, &moment->placed[i]);
    if (moment->act == TSR_SEARCH_TRY && moment->fit == TSR_FIT && !hide_answers)
        put(scene, &moment->tile);
}

void tsr_sphinx_scene_settle(TsrSphinxScene *scene)
{
    scene->resting = tsr_rings_find_bounds(scene->figure->rings);
    for (int tile = 0; tile < TSR_N_TILES; tile++) {
        if (!tsr_table_has(&scene->table, tile))
            continue;

        TsrSpot centre = tsr_figure_find_centre(scene->figure, &scene->table.tiles[tile].placement);
        scene->resting =
            tsr_rect_union(scene->resting, tsr_rect_centred(tsr_spot_to_world(centre), 0, 0));
    }
}
