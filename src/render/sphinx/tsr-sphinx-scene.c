#include "tsr-sphinx-scene.h"

#include <float.h>
#include <math.h>

/* The tray's shape, in tile units: each tile has a slot. */
#define SLOT_WIDTH 2.7
#define TRAY_HEIGHT 2.2

/* The margin round the figure, as a fraction of its size. */
#define MARGIN 0.07

/* Of the mark in a corner, in tile units. */
#define CORNER_RADIUS 0.32

typedef struct {
    TsrXY points[TSR_MAX_TILE_SIDES];
    guint n_points;
    TsrTile tile;
} Shape;

static const TsrSphinxScene *scene_of(const TsrScene *base)
{
    return (const TsrSphinxScene *)base;
}

static TsrXY to_world(TsrSurd x, TsrSurd y, gint64 x_bottom, gint64 y_bottom)
{
    return (TsrXY){tsr_surd_to_double(x) / (double)x_bottom,
                   -tsr_surd_to_double(y) / (double)y_bottom};
}

static TsrXY locate(const TsrSphinxScene *scene, TsrPoint point)
{
    gint64 unit = scene->figure->unit;
    return tsr_viewport_to_canvas(&scene->base.viewport, to_world(point.x, point.y, unit, unit));
}

/* Layout */

static TsrRect world_of(const TsrScene *base)
{
    const TsrFigure *figure = scene_of(base)->figure;
    g_autofree TsrXY *points = g_new0(TsrXY, figure->region->len);

    for (guint i = 0; i < figure->region->len; i++) {
        TsrPoint point = tsr_region_get_edge(figure->region, i)->from;
        points[i] = to_world(point.x, point.y, figure->unit, figure->unit);
    }

    TsrRect bounds = tsr_rect_around(points, figure->region->len);
    return tsr_rect_inset(bounds, -MAX(MARGIN * MAX(bounds.width, bounds.height), FLT_EPSILON));
}

static double get_aspect(const TsrScene *base)
{
    double aspect = CLAMP(world_of(base).width / world_of(base).height, 1.2, 5);
    double tray = scene_of(base)->has_tray ? TRAY_HEIGHT / (TSR_N_TILES * SLOT_WIDTH) : 0;

    return 1 / (1 / aspect + tray);
}

static void fit(TsrScene *base, TsrRect area)
{
    TsrSphinxScene *scene = (TsrSphinxScene *)base;
    double tray =
        scene->has_tray
            ? ceil(MIN(area.width / (TSR_N_TILES * SLOT_WIDTH) * TRAY_HEIGHT, area.height / 4))
            : 0;
    TsrRect world = world_of(base);

    area.height -= tray;
    scene->tray = (TsrRect){area.x, area.y + area.height, area.width, tray};
    tsr_viewport_fit(&base->viewport, area, world,
                     tsr_rect_scale_into(world, area) * base->viewport.zoom);
}

/* Tiles */

static Shape shape_on_figure(const TsrSphinxScene *scene, const TsrPlacement *placement)
{
    Shape shape = {.n_points = (guint)placement->n_sides, .tile = placement->tile};

    for (guint i = 0; i < shape.n_points; i++)
        shape.points[i] = locate(scene, placement->vertices[i]);
    return shape;
}

static Shape shape_in_tray(const TsrSphinxScene *scene, TsrTile tile)
{
    const TsrPose *pose = tsr_tile_get_shape(tile);
    Shape shape = {.n_points = (guint)pose->n_sides, .tile = tile};
    double heading = 0;
    for (guint i = 1; i < shape.n_points; i++) {
        double length = tsr_surd_to_double(pose->sides[i - 1].length);
        shape.points[i] = (TsrXY){shape.points[i - 1].x + length * cos(heading),
                                  shape.points[i - 1].y - length * sin(heading)};
        heading += G_PI - pose->sides[i - 1].angle * G_PI / 180;
    }

    TsrRect bounds = tsr_rect_around(shape.points, shape.n_points);
    TsrXY middle = tsr_rect_centre(scene->tray);
    double scale =
        tsr_rect_scale_into((TsrRect){0, 0, TSR_N_TILES * SLOT_WIDTH, TRAY_HEIGHT}, scene->tray);
    double slot = ((int)tile - (TSR_N_TILES - 1) / 2.0) * SLOT_WIDTH;
    for (guint i = 0; i < shape.n_points; i++)
        shape.points[i] =
            (TsrXY){middle.x + (slot + shape.points[i].x - tsr_rect_centre(bounds).x) * scale,
                    middle.y + (shape.points[i].y + 0.2) * scale};
    return shape;
}

static void paint_shape(TsrCanvas *canvas, const Shape *shape)
{
    tsr_canvas_fill(canvas, shape->points, shape->n_points,
                    (TsrColour)(TSR_COLOUR_FIRST_OF_SEVEN + shape->tile));
}

static void label_shape(TsrCanvas *canvas, const Shape *shape, double size, TsrColour colour)
{
    const char letter[] = {tsr_tile_get_letter(shape->tile), '\0'};
    TsrXY centre = {0, 0};

    for (guint i = 0; i < shape->n_points; i++)
        centre = (TsrXY){centre.x + shape->points[i].x / shape->n_points,
                         centre.y + shape->points[i].y / shape->n_points};
    tsr_canvas_text(canvas, centre, size, letter, colour);
}

/* The tiles that lie on the figure for all to see. Returns how many. */
static guint list_laid(const TsrSphinxScene *scene, Shape *shapes)
{
    const TsrSphinxMoment *moment = &scene->moment;
    guint n = 0;

    if (scene->hide_answers && moment->act == TSR_SEARCH_SOLVED)
        return 0;
    for (int i = 0; i < moment->n_placed; i++)
        shapes[n++] = shape_on_figure(scene, &moment->placed[i]);
    if (moment->act == TSR_SEARCH_TRY && moment->fit == TSR_FIT && !scene->hide_answers)
        shapes[n++] = shape_on_figure(scene, &moment->tile);
    return n;
}

/* At the end of the search, the window writes its verdict where the tray was. */
static gboolean shows_tray(const TsrSphinxScene *scene)
{
    return scene->has_tray && (scene->moment.act != TSR_SEARCH_END || scene->hide_answers);
}

static gboolean is_laid(const Shape *laid, guint n_laid, TsrTile tile)
{
    for (guint i = 0; i < n_laid; i++)
        if (laid[i].tile == tile)
            return TRUE;
    return FALSE;
}

/* The picture */

static void paint_silhouette(const TsrSphinxScene *scene, TsrCanvas *canvas)
{
    const GPtrArray *rings = scene->figure->rings;
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(TsrXY));
    g_autofree guint *sizes = g_new(guint, rings->len);

    for (guint r = 0; r < rings->len; r++) {
        const GArray *vertices = ((const TsrRing *)g_ptr_array_index(rings, r))->vertices;

        sizes[r] = vertices->len;
        for (guint i = 0; i < vertices->len; i++) {
            TsrExactPoint exact = g_array_index(vertices, TsrRingVertex, i).point;
            TsrXY point = tsr_viewport_to_canvas(
                &scene->base.viewport,
                to_world(exact.x.top, exact.y.top, exact.x.bottom, exact.y.bottom));
            g_array_append_val(points, point);
        }
    }
    tsr_canvas_polygon(canvas, (TsrPolygon){&g_array_index(points, TsrXY, 0), sizes, rings->len},
                       TSR_COLOUR_SILHOUETTE);
}

static void paint(const TsrScene *base, TsrCanvas *canvas)
{
    const TsrSphinxScene *scene = scene_of(base);
    const TsrRegion *region = scene->figure->region;
    double width = base->on_paper ? 1.5 * tsr_scene_get_hairline(base) : 1;
    Shape laid[TSR_N_TILES];
    guint n_laid = list_laid(scene, laid);

    paint_silhouette(scene, canvas);
    for (guint i = 0; i < n_laid; i++)
        paint_shape(canvas, &laid[i]);
    for (guint i = 0; i < n_laid; i++)
        tsr_canvas_outline(canvas, laid[i].points, laid[i].n_points, width, TSR_COLOUR_DARK_INK);
    for (guint i = 0; i < region->len && n_laid < TSR_N_TILES; i++)
        tsr_canvas_line(canvas, locate(scene, tsr_region_get_edge(region, i)->from),
                        locate(scene, tsr_region_get_edge(region, i)->to), width, TSR_COLOUR_INK);

    if (!shows_tray(scene))
        return;
    tsr_canvas_rectangle(canvas, scene->tray, TSR_COLOUR_PANEL);
    for (TsrTile tile = TSR_TILE_A; tile <= TSR_TILE_G; tile++) {
        Shape shape = shape_in_tray(scene, tile);
        if (!is_laid(laid, n_laid, tile))
            paint_shape(canvas, &shape);
    }
}

/* The notes */

static double find_bearing(TsrXY from, TsrXY to)
{
    return atan2(to.y - from.y, to.x - from.x) * 180 / G_PI;
}

static void annotate_corner(const TsrSphinxScene *scene, TsrCanvas *canvas)
{
    const TsrCorner *corner = &scene->moment.corner;
    TsrXY at = locate(scene, corner->edge.from);
    double start = find_bearing(at, locate(scene, corner->closing));
    double sweep = fmod(find_bearing(at, locate(scene, corner->edge.to)) - start + 360, 360);
    double radius = MAX(CORNER_RADIUS * scene->base.viewport.scale, scene->base.em);
    double hairline = tsr_scene_get_hairline(&scene->base);

    tsr_canvas_arc(canvas, (TsrArc){at, 0, radius, start, sweep}, TSR_COLOUR_NOTICE_WASH);
    tsr_canvas_arc(canvas, (TsrArc){at, radius, radius + 3 * hairline, start, sweep},
                   TSR_COLOUR_NOTICE);
    tsr_canvas_ring(canvas, at, 0, 5 * hairline, TSR_COLOUR_NOTICE);
}

/* A tile that is not lying down is a ghost: red if it does not fit, and otherwise a bare outline.
 */
static void annotate_ghost(const TsrSphinxScene *scene, TsrCanvas *canvas, double letter_size)
{
    const TsrSphinxMoment *moment = &scene->moment;
    gboolean fails = moment->fit != TSR_FIT && !scene->hide_answers;

    if (moment->act == TSR_SEARCH_TRY && !fails && !scene->hide_answers)
        return;

    Shape shape = shape_on_figure(scene, &moment->tile);
    TsrColour colour = fails                            ? TSR_COLOUR_BAD
                       : moment->act == TSR_SEARCH_BACK ? TSR_COLOUR_FAINT_INK
                                                        : TSR_COLOUR_ACCENT;
    if (fails)
        tsr_canvas_fill(canvas, shape.points, shape.n_points, TSR_COLOUR_BAD_WASH);
    tsr_canvas_outline(canvas, shape.points, shape.n_points,
                       3 * tsr_scene_get_hairline(&scene->base), colour);
    label_shape(canvas, &shape, letter_size, colour);
}

static void annotate(const TsrScene *base, TsrCanvas *canvas)
{
    const TsrSphinxScene *scene = scene_of(base);
    TsrSearchAct act = scene->moment.act;
    double letter_size = MAX(0.28 * base->viewport.scale, base->em / 2);
    Shape laid[TSR_N_TILES];
    guint n_laid = list_laid(scene, laid);

    for (guint i = 0; i < n_laid; i++)
        label_shape(canvas, &laid[i], letter_size, TSR_COLOUR_DARK_INK);
    for (TsrTile tile = TSR_TILE_A; shows_tray(scene) && tile <= TSR_TILE_G; tile++) {
        Shape shape = shape_in_tray(scene, tile);
        gboolean gone = is_laid(laid, n_laid, tile);
        TsrXY below = {tsr_rect_centre(tsr_rect_around(shape.points, shape.n_points)).x,
                       scene->tray.y + 0.79 * scene->tray.height};

        tsr_canvas_outline(canvas, shape.points, shape.n_points, 1.2 * tsr_scene_get_hairline(base),
                           gone ? TSR_COLOUR_GRID : TSR_COLOUR_DARK_INK);
        tsr_canvas_text(canvas, below, scene->tray.height / 4,
                        (const char[]){tsr_tile_get_letter(tile), '\0'},
                        gone ? TSR_COLOUR_GRID : TSR_COLOUR_INK);
    }
    if (act == TSR_SEARCH_TRY || act == TSR_SEARCH_BACK)
        annotate_ghost(scene, canvas, letter_size);
    if (act == TSR_SEARCH_TRY || act == TSR_SEARCH_CORNER)
        annotate_corner(scene, canvas);
}

TsrSphinxScene tsr_sphinx_scene(const TsrFigure *figure)
{
    static const TsrSceneClass CLASS = {sizeof(TsrSphinxScene), get_aspect, .fit = fit,
                                        .paint = paint, .annotate = annotate};
    return (TsrSphinxScene){tsr_scene(&CLASS), figure, .has_tray = TRUE};
}
