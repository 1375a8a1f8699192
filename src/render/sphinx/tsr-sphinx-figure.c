#include "tsr-sphinx-figure.h"

#include "tsr-clash-art.h"

#include <float.h>

/* In tile units: a square slot of the tray, and the least room round a silhouette in play. */
#define SLOT 2.9
#define ASIDE_ROOM 3.2
#define ELBOW_ROOM 0.4

/* The margin round the silhouette, as a fraction of its size. */
#define MARGIN 0.04

/* Of the mark in a corner, in tile units. */
#define CORNER_RADIUS 0.32

static const TsrSphinxFigure *figure_of(const TsrFigure *base)
{
    return (const TsrSphinxFigure *)base;
}

static TsrRect world_of(const TsrSphinxFigure *figure)
{
    TsrRect bounds = tsr_rings_find_bounds(figure->silhouette->rings);
    double margin =
        MARGIN * MAX(bounds.width, bounds.height) + (figure->sets_try_aside ? CORNER_RADIUS : 0);

    if (figure->sets_try_aside)
        bounds = (TsrRect){bounds.x - ASIDE_ROOM, bounds.y, bounds.width + ASIDE_ROOM,
                           MAX(bounds.height, ASIDE_ROOM)};
    return tsr_rect_inset(
        bounds,
        -MAX(margin, figure->has_tray && !figure->base.on_paper ? ELBOW_ROOM : FLT_EPSILON));
}

static double get_aspect(const TsrFigure *base)
{
    TsrRect world = world_of(figure_of(base));
    double aspect = CLAMP(world.width / world.height, figure_of(base)->has_tray ? 1.2 : 0.8, 5);

    return 1 / (1 / aspect + (figure_of(base)->has_tray ? 1.0 / TSR_N_TILES : 0));
}

static void fit(TsrFigure *base, TsrRect area)
{
    TsrSphinxFigure *figure = (TsrSphinxFigure *)base;
    double tray = figure->has_tray ? ceil(MIN(area.width / TSR_N_TILES, area.height / 4.5)) : 0;
    TsrRect world = world_of(figure);

    /* On a screen it is at the top, clear of the toasts. */
    area.height -= tray;
    figure->tray = (TsrRect){area.x, area.y + (base->on_paper ? area.height : 0), area.width, tray};
    area.y += base->on_paper ? 0 : tray;
    tsr_sphinx_art_fit(&base->viewport, area, world,
                       figure->resting.width > 0 ? figure->resting
                                                 : tsr_rect_centred(tsr_rect_centre(world), 0, 0));
}

static TsrRect find_slot(const TsrSphinxFigure *figure, int tile)
{
    double pitch = MIN(figure->tray.width / TSR_N_TILES, 1.25 * figure->tray.height);
    TsrXY middle = tsr_rect_centre(figure->tray);

    return tsr_rect_centred((TsrXY){middle.x + (tile - (TSR_N_TILES - 1) / 2.0) * pitch, middle.y},
                            pitch, figure->tray.height);
}

static TsrTileShape shape_in_tray(const TsrSphinxFigure *figure, int tile)
{
    return tsr_tile_shape_hold(figure->grips[tile], tsr_rect_centre(find_slot(figure, tile)),
                               figure->tray.height / SLOT);
}

static TsrTileShape shape_of(const TsrSphinxFigure *figure, const TsrPlacement *placement)
{
    return tsr_tile_shape_lay(&figure->base.viewport, figure->silhouette, placement);
}

/* The tiles that are down, from the bottom of the heap: the large, the small, the selected. */
static guint list_laid(const TsrSphinxFigure *figure, TsrTileShape *shapes)
{
    guint n = 0;

    for (int tile = TSR_N_TILES - 1; tile >= 0; tile--)
        if (tsr_table_has(&figure->table, tile) && tile != figure->selected)
            shapes[n++] = shape_of(figure, &figure->table.tiles[tile].placement);
    if (figure->selected != TSR_NO_TILE && tsr_table_has(&figure->table, figure->selected))
        shapes[n++] = shape_of(figure, &figure->table.tiles[figure->selected].placement);
    return n;
}

gboolean tsr_sphinx_figure_is_on_mat(const TsrSphinxFigure *figure, TsrXY at)
{
    return tsr_rect_holds(figure->base.viewport.area,
                          tsr_viewport_to_canvas(&figure->base.viewport, at));
}

int tsr_sphinx_figure_find_tile(const TsrSphinxFigure *figure, TsrXY at)
{
    TsrXY point = tsr_viewport_to_canvas(&figure->base.viewport, at);
    TsrTileShape laid[TSR_N_TILES];

    for (int tile = 0; tile < TSR_N_TILES; tile++)
        if (!tsr_table_has(&figure->table, tile) && tsr_rect_holds(find_slot(figure, tile), point))
            return tile;
    for (guint i = list_laid(figure, laid); i > 0; i--)
        if (tsr_tile_shape_holds(&laid[i - 1], point))
            return (int)laid[i - 1].tile;
    return TSR_NO_TILE;
}

TsrTurnHandle tsr_sphinx_figure_get_handle(const TsrSphinxFigure *figure)
{
    const TsrFigure *base = &figure->base;
    int tile = figure->selected;
    TsrTileShape shape = tsr_table_has(&figure->table, tile)
                             ? shape_of(figure, &figure->table.tiles[tile].placement)
                             : shape_in_tray(figure, tile);

    if (figure->handle == TSR_TURN_HANDLE_PULLED)
        return tsr_turn_handle_pulled_to(
            base, &shape, tsr_viewport_to_canvas(&base->viewport, figure->pulled_to));
    return tsr_turn_handle_at_rest(base, &shape, figure->grips[tile].direction);
}

static gboolean has_handle(const TsrSphinxFigure *figure)
{
    return figure->selected != TSR_NO_TILE && figure->handle != TSR_TURN_HANDLE_HIDDEN;
}

gboolean tsr_sphinx_figure_is_on_handle(const TsrSphinxFigure *figure, TsrXY at)
{
    if (!has_handle(figure))
        return FALSE;

    TsrTurnHandle handle = tsr_sphinx_figure_get_handle(figure);
    return tsr_turn_handle_holds(&handle, tsr_viewport_to_canvas(&figure->base.viewport, at));
}

/* The picture */

static void draw_shapes(const TsrSphinxFigure *figure, TsrCanvas *canvas, double edge_width)
{
    TsrTileShape laid[TSR_N_TILES];
    guint n_laid = list_laid(figure, laid);

    if (!figure->is_bare)
        tsr_silhouette_paint(figure->silhouette, &figure->base.viewport, canvas, edge_width);
    tsr_canvas_rectangle(canvas, figure->tray, TSR_COLOUR_PANEL);
    for (guint i = 0; i < n_laid; i++)
        tsr_tile_shape_paint(&laid[i], canvas, edge_width);
}

static void paint(const TsrFigure *base, TsrCanvas *canvas)
{
    draw_shapes(figure_of(base), canvas, base->on_paper ? 2 * tsr_figure_get_hairline(base) : 1);
}

/* The notes */

/* Slanted edges are staircases in the buffer, so the exact shapes are laid over them. */
static void annotate_shapes(const TsrSphinxFigure *figure, TsrCanvas *canvas,
                            const TsrTileShape *laid, guint n_laid)
{
    const TsrFigure *base = &figure->base;
    g_auto(TsrContours) edges =
        figure->is_bare ? tsr_contours()
                        : tsr_contours_of_rings(&base->viewport, figure->silhouette->rings);

    for (guint i = 0; i < n_laid; i++)
        tsr_contours_add(&edges, laid[i].points, laid[i].n_points);
    tsr_sphinx_art_wipe_edges(base, canvas, tsr_contours_get_polygon(&edges));
    draw_shapes(figure, canvas, 2.5 * tsr_figure_get_hairline(base));
}

static void outline(const TsrSphinxFigure *figure, TsrCanvas *canvas, const TsrTileShape *shape,
                    double hairlines, TsrColour colour)
{
    tsr_canvas_outline(canvas, shape->points, shape->n_points,
                       hairlines * tsr_figure_get_hairline(&figure->base), colour);
}

/* The tray is a note, as its tiles are too small for the buffer. It covers a zoomed silhouette. */
static void annotate_tray(const TsrSphinxFigure *figure, TsrCanvas *canvas)
{
    if (figure->base.viewport.zoom > 1)
        tsr_canvas_rectangle(canvas, figure->tray, TSR_COLOUR_PANEL);
    for (int tile = 0; tile < TSR_N_TILES; tile++) {
        TsrTileShape shape = shape_in_tray(figure, tile);

        if (tsr_table_has(&figure->table, tile))
            continue;
        tsr_tile_shape_paint(&shape, canvas, 1.5 * tsr_figure_get_hairline(&figure->base));
        tsr_tile_shape_label(&shape, canvas, 0.4 * figure->tray.height / SLOT, TSR_COLOUR_DARK_INK);
        if (tile == figure->selected)
            tsr_canvas_frame(canvas, find_slot(figure, tile),
                             3 * tsr_figure_get_hairline(&figure->base), TSR_COLOUR_ACCENT);
    }
}

static void annotate_clashes(const TsrSphinxFigure *figure, TsrCanvas *canvas,
                             const TsrTileShape *laid, guint n_laid)
{
    for (guint i = 0; i < n_laid; i++) {
        if ((figure->clashes.overhanging & 1U << laid[i].tile) != 0)
            tsr_clash_mark_overhang(&figure->base, canvas, &laid[i], figure->silhouette);
        for (guint j = 0; j < i && (figure->clashes.overlapping & 1U << laid[i].tile) != 0; j++)
            tsr_clash_mark_overlap(&figure->base, canvas, &laid[i], &laid[j]);
    }
}

static double find_bearing(TsrXY from, TsrXY to)
{
    return atan2(to.y - from.y, to.x - from.x) * 180 / G_PI;
}

static void annotate_corner(const TsrSphinxFigure *figure, TsrCanvas *canvas)
{
    const TsrViewport *viewport = &figure->base.viewport;
    const TsrCorner *corner = &figure->moment.corner;
    TsrXY at = tsr_point_to_canvas(viewport, figure->silhouette, corner->edge.from);
    double start =
        find_bearing(at, tsr_point_to_canvas(viewport, figure->silhouette, corner->closing));
    double end =
        find_bearing(at, tsr_point_to_canvas(viewport, figure->silhouette, corner->edge.to));
    double sweep = fmod(end - start + 360, 360);
    double radius =
        MAX(CORNER_RADIUS * viewport->scale, figure->sets_try_aside ? 0 : figure->base.em);
    double hairline = tsr_figure_get_hairline(&figure->base);

    tsr_canvas_arc(canvas, (TsrArc){at, 0, radius, start, sweep}, TSR_COLOUR_NOTICE_WASH);
    tsr_canvas_arc(canvas, (TsrArc){at, radius, radius + 3 * hairline, start, sweep},
                   TSR_COLOUR_NOTICE);
    tsr_canvas_ring(canvas, at, 0, 5 * hairline, TSR_COLOUR_NOTICE);
}

static double get_letter_size(const TsrSphinxFigure *figure)
{
    return 0.3 * figure->base.viewport.scale;
}

/* A tile that is not lying down. */
static void annotate_ghost(const TsrSphinxFigure *figure, TsrCanvas *canvas,
                           const TsrPlacement *tile, TsrColour colour)
{
    TsrTileShape shape = shape_of(figure, tile);

    outline(figure, canvas, &shape, 3, colour);
    tsr_tile_shape_label(&shape, canvas, get_letter_size(figure), colour);
}

/* Draws the tile of a question at the side, since in the corner it would show the answer. */
static void annotate_candidate(const TsrSphinxFigure *figure, TsrCanvas *canvas)
{
    const TsrFigure *base = &figure->base;
    TsrTileShape shape = shape_of(figure, &figure->moment.tile);
    TsrRect bounds = tsr_rect_around(shape.points, shape.n_points);
    TsrXY shift = {base->viewport.area.x + base->em - bounds.x,
                   base->viewport.area.y + base->em - bounds.y};
    TsrXY corner =
        tsr_point_to_canvas(&base->viewport, figure->silhouette, figure->moment.corner.edge.from);

    for (guint i = 0; i < shape.n_points; i++)
        shape.points[i] = (TsrXY){shape.points[i].x + shift.x, shape.points[i].y + shift.y};
    tsr_tile_shape_paint(&shape, canvas, 2 * tsr_figure_get_hairline(base));
    tsr_tile_shape_label(&shape, canvas, get_letter_size(figure), TSR_COLOUR_DARK_INK);
    tsr_canvas_ring(canvas, (TsrXY){corner.x + shift.x, corner.y + shift.y}, 0,
                    5 * tsr_figure_get_hairline(base), TSR_COLOUR_NOTICE);
}

/* A tile that does not fit is hatched where it overlaps or overhangs. */
static void annotate_search(const TsrSphinxFigure *figure, TsrCanvas *canvas,
                            const TsrTileShape *laid, guint n_laid)
{
    const TsrSphinxMoment *moment = &figure->moment;

    if (moment->act == TSR_ACT_BACK) {
        annotate_ghost(figure, canvas, &moment->tile, TSR_COLOUR_FAINT_INK);
    } else if (moment->act == TSR_ACT_TRY &&
               (figure->sets_try_aside || tsr_quiz_is_waiting(figure->base.quiz))) {
        annotate_candidate(figure, canvas);
    } else if (moment->act == TSR_ACT_TRY && figure->hide_answers) {
        annotate_ghost(figure, canvas, &moment->tile, TSR_COLOUR_ACCENT);
    } else if (moment->act == TSR_ACT_TRY && moment->fit != TSR_FIT) {
        TsrTileShape shape = shape_of(figure, &moment->tile);

        tsr_clash_mark_overhang(&figure->base, canvas, &shape, figure->silhouette);
        for (guint i = 0; i < n_laid; i++)
            tsr_clash_mark_overlap(&figure->base, canvas, &shape, &laid[i]);
        annotate_ghost(figure, canvas, &moment->tile, TSR_COLOUR_BAD);
    }
    if (moment->act == TSR_ACT_TRY || moment->act == TSR_ACT_CORNER)
        annotate_corner(figure, canvas);
}

static void annotate(const TsrFigure *base, TsrCanvas *canvas)
{
    const TsrSphinxFigure *figure = figure_of(base);
    TsrTileShape laid[TSR_N_TILES];
    guint n_laid = list_laid(figure, laid);

    if (!base->on_paper)
        annotate_shapes(figure, canvas, laid, n_laid);
    annotate_clashes(figure, canvas, laid, n_laid);
    for (guint i = 0; i < n_laid; i++) {
        tsr_tile_shape_label(&laid[i], canvas, get_letter_size(figure), TSR_COLOUR_DARK_INK);
        if ((int)laid[i].tile == figure->take_back)
            tsr_canvas_ring(canvas, tsr_tile_shape_get_centre(&laid[i]),
                            0.7 * get_letter_size(figure), 0.9 * get_letter_size(figure),
                            TSR_COLOUR_BAD);
        if ((int)laid[i].tile == figure->selected)
            outline(figure, canvas, &laid[i], 4, TSR_COLOUR_ACCENT);
    }
    if (figure->advice.n_sides > 0)
        annotate_ghost(figure, canvas, &figure->advice, TSR_COLOUR_GOOD);
    annotate_search(figure, canvas, laid, n_laid);
    if (figure->landmark != NULL)
        tsr_canvas_ring(canvas,
                        tsr_point_to_canvas(&base->viewport, figure->silhouette, *figure->landmark),
                        0, base->em / 2, TSR_COLOUR_INK);
    if (figure->has_tray)
        annotate_tray(figure, canvas);
    if (has_handle(figure)) {
        TsrTurnHandle handle = tsr_sphinx_figure_get_handle(figure);
        tsr_turn_handle_draw(&handle, canvas);
    }
}

TsrSphinxFigure tsr_sphinx_figure(const TsrSilhouette *silhouette)
{
    static const TsrFigureClass CLASS = {sizeof(TsrSphinxFigure),
                                         get_aspect,
                                         .fit = fit,
                                         .paint = paint,
                                         .describe = tsr_sphinx_figure_describe,
                                         .annotate = annotate,
                                         .has_buttons = TRUE};
    TsrSphinxFigure figure = {tsr_figure(&CLASS), silhouette, .selected = TSR_NO_TILE,
                              .take_back = TSR_NO_TILE};

    tsr_sphinx_figure_tidy_tray(&figure);
    return figure;
}

void tsr_sphinx_figure_tidy_tray(TsrSphinxFigure *figure)
{
    for (int tile = 0; tile < TSR_N_TILES; tile++)
        figure->grips[tile] = (TsrGrip){(TsrTile)tile};
}

static void put(TsrSphinxFigure *figure, const TsrPlacement *tile)
{
    tsr_table_put(&figure->table, &(TsrLaid){{tile->tile}, *tile});
}

TsrSphinxFigure tsr_sphinx_figure_of_solution(const TsrSilhouette *silhouette,
                                              const TsrArrangement *solution)
{
    TsrSphinxFigure figure = tsr_sphinx_figure(silhouette);

    for (int tile = 0; tile < TSR_N_TILES; tile++)
        put(&figure, &solution->tiles[tile]);
    return figure;
}

void tsr_sphinx_figure_set_moment(TsrSphinxFigure *figure, const TsrSphinxMoment *moment,
                                  gboolean hide_answers)
{
    figure->moment = *moment;
    figure->hide_answers = hide_answers;
    figure->table.down = 0;
    for (int i = 0; i < moment->n_placed && !(hide_answers && moment->act == TSR_ACT_SOLVED); i++)
        put(figure, &moment->placed[i]);
    if (moment->act == TSR_ACT_TRY && moment->fit == TSR_FIT && !hide_answers)
        put(figure, &moment->tile);
}

void tsr_sphinx_figure_settle(TsrSphinxFigure *figure)
{
    figure->resting = tsr_rings_find_bounds(figure->silhouette->rings);
    for (int tile = 0; tile < TSR_N_TILES; tile++) {
        if (!tsr_table_has(&figure->table, tile))
            continue;

        TsrSpot centre =
            tsr_silhouette_find_centre(figure->silhouette, &figure->table.tiles[tile].placement);
        figure->resting =
            tsr_rect_union(figure->resting, tsr_rect_centred(tsr_spot_to_world(centre), 0, 0));
    }
}
