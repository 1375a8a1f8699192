#include "tsr-track-scene.h"

#include "tsr-piece-art.h"

#include <math.h>

/* In buffer pixels. A board that needs smaller tiles than this scrolls instead. */
enum { SMALLEST_TILE = 8, LARGEST_TILE = 48, MARGIN = 4, PIECES_PER_ARC = 8 };

/* On paper, the columns and rows are numbered in a margin this many ems wide. */
#define RULER_EMS 2.2

static const TsrTrackScene *scene_of(const TsrScene *base)
{
    return (const TsrTrackScene *)base;
}

static TsrRect world_of(const TsrScene *base)
{
    return (TsrRect){0, 0, scene_of(base)->board->columns, scene_of(base)->board->rows};
}

static double get_aspect(const TsrScene *base)
{
    double ruler = MAX(world_of(base).width, world_of(base).height) / 12;
    return (world_of(base).width + ruler) / (world_of(base).height + ruler);
}

static void fit(TsrScene *base, TsrRect area)
{
    TsrRect world = world_of(base);

    if (base->on_paper) {
        area = tsr_rect_inset(area, RULER_EMS * base->em);
        tsr_viewport_fit(&base->viewport, area, world, tsr_rect_scale_into(world, area));
        return;
    }

    double size = CLAMP(tsr_rect_scale_into(world, tsr_rect_inset(area, MARGIN)), SMALLEST_TILE,
                        LARGEST_TILE);
    size = MAX(2 * floor(size * base->viewport.zoom / 2), 4); /* even, so that it has a middle */
    tsr_viewport_fit(&base->viewport, area, tsr_rect_inset(world, -MARGIN / size), size);
}

static double edge_of(const TsrScene *base)
{
    return base->on_paper ? MIN(tsr_scene_get_hairline(base), base->viewport.scale / 16) : 1;
}

static TsrRect square_of(const TsrScene *base, TsrCell cell)
{
    return tsr_viewport_get_square(&base->viewport, cell.column, cell.row);
}

static TsrRange range_of(const TsrTrackScene *scene)
{
    return tsr_viewport_get_range(&scene->base.viewport, scene->board->columns, scene->board->rows);
}

static void paint_cell(const TsrTrackScene *scene, TsrCanvas *canvas, TsrCell cell)
{
    TsrPiece piece = tsr_board_get(scene->board, cell);
    TsrRect square = square_of(&scene->base, cell);
    TsrPieceArtFlags flags = scene->uncovered ? TSR_PIECE_ART_UNCOVERED : TSR_PIECE_ART_PLAIN;

    if (scene->has_ball && scene->highlight && tsr_cell_equal(cell, scene->visit.cell))
        flags |= TSR_PIECE_ART_LIT;
    if (piece.held) {
        square.x += round(scene->held_offset.x * square.width);
        square.y += round(scene->held_offset.y * square.height);
    }
    tsr_piece_art_paint(canvas, piece, square, edge_of(&scene->base), flags);
}

static gboolean is_covered(const TsrTrackScene *scene, TsrCell cell)
{
    return !scene->uncovered && tsr_board_get(scene->board, cell).hidden;
}

static double radius_of_ball(const TsrScene *base)
{
    return MAX(tsr_piece_art_get_groove(base->viewport.scale) / 2 - edge_of(base),
               2 * edge_of(base));
}

static TsrXY locate_ball(const TsrTrackScene *scene, TsrXY *heading)
{
    return tsr_viewport_to_canvas(&scene->base.viewport,
                                  tsr_piece_art_locate(scene->visit, scene->progress, heading));
}

static void paint_ball(const TsrTrackScene *scene, TsrCanvas *canvas)
{
    TsrXY heading;
    TsrXY centre = locate_ball(scene, &heading);
    double radius = radius_of_ball(&scene->base);

    tsr_canvas_ring(canvas, centre, 0, radius, TSR_COLOUR_BALL);
    if (!scene->at_rest)
        tsr_canvas_ring(canvas, (TsrXY){centre.x - radius / 3, centre.y - radius / 3}, 0,
                        radius / 3, TSR_COLOUR_SHINE);
}

/* Paints the tiles that lie over the ball, or else those that lie under it. */
static void paint_tiles(const TsrTrackScene *scene, TsrCanvas *canvas, TsrRange range,
                        gboolean over)
{
    for (TsrCell cell = {0, range.top}; cell.row < range.bottom; cell.row++)
        for (cell.column = range.left; cell.column < range.right; cell.column++)
            if ((is_covered(scene, cell) || tsr_board_get(scene->board, cell).held) == over)
                paint_cell(scene, canvas, cell);
}

static void paint(const TsrScene *base, TsrCanvas *canvas)
{
    const TsrTrackScene *scene = scene_of(base);
    TsrRange range = range_of(scene);
    double size = base->viewport.scale;
    TsrRect floor = {base->viewport.origin.x, base->viewport.origin.y, scene->board->columns * size,
                     scene->board->rows * size};
    double edge = edge_of(base);

    tsr_canvas_rectangle(canvas, tsr_rect_inset(floor, -2 * edge), TSR_COLOUR_FAINT_INK);
    tsr_canvas_rectangle(canvas, floor, TSR_COLOUR_PANEL);
    for (int column = MAX(range.left, 1); column < range.right; column++)
        tsr_canvas_rectangle(canvas,
                             (TsrRect){floor.x + column * size, floor.y, edge, floor.height},
                             TSR_COLOUR_GRID);
    for (int row = MAX(range.top, 1); row < range.bottom; row++)
        tsr_canvas_rectangle(canvas, (TsrRect){floor.x, floor.y + row * size, floor.width, edge},
                             TSR_COLOUR_GRID);

    paint_tiles(scene, canvas, range, FALSE);
    if (scene->has_ball)
        paint_ball(scene, canvas);
    paint_tiles(scene, canvas, range, TRUE);
}

static void annotate_rulers(const TsrScene *base, TsrCanvas *canvas)
{
    const TsrBoard *board = scene_of(base)->board;
    int every = (int)ceil(RULER_EMS * base->em / base->viewport.scale);

    for (int n = 1; n <= MAX(board->columns, board->rows); n += every) {
        g_autofree char *label = g_strdup_printf("%d", n);
        TsrXY centre = tsr_rect_centre(square_of(base, (TsrCell){n - 1, n - 1}));

        if (n <= board->columns)
            tsr_canvas_text(canvas, (TsrXY){centre.x, base->viewport.origin.y - base->em}, base->em,
                            label, TSR_COLOUR_FAINT_INK);
        if (n <= board->rows)
            tsr_canvas_text(canvas, (TsrXY){base->viewport.origin.x - 1.3 * base->em, centre.y},
                            base->em, label, TSR_COLOUR_FAINT_INK);
    }
}

static void annotate_route(const TsrTrackScene *scene, TsrCanvas *canvas)
{
    const TsrViewport *viewport = &scene->base.viewport;
    guint last = scene->route->visits->len - 1;
    TsrXY heading;

    for (guint i = 0; i <= last; i++) {
        TsrVisit visit = tsr_route_get_visit(scene->route, i);
        double start = i == 0 && scene->route->end != TSR_ROUTE_LOOP ? 0.5 : 0;
        double end = i == last && scene->route->end == TSR_ROUTE_GOAL ? 0.5 : 1;
        int pieces = tsr_visit_is_straight(visit) ? 1 : PIECES_PER_ARC;
        TsrXY from = tsr_viewport_to_canvas(viewport, tsr_piece_art_locate(visit, start, &heading));

        for (int piece = 1; piece <= pieces; piece++) {
            TsrXY to = tsr_viewport_to_canvas(
                viewport,
                tsr_piece_art_locate(visit, start + (end - start) * piece / pieces, &heading));
            tsr_canvas_line(canvas, from, to, viewport->scale / 20, TSR_COLOUR_INK);
            from = to;
        }
        tsr_canvas_arrowhead(canvas, from, heading, viewport->scale / 4, TSR_COLOUR_INK);
    }
}

static void annotate_tiles(const TsrTrackScene *scene, TsrCanvas *canvas)
{
    TsrRange range = range_of(scene);

    for (TsrCell cell = {0, range.top}; cell.row < range.bottom; cell.row++)
        for (cell.column = range.left; cell.column < range.right; cell.column++)
            tsr_piece_art_annotate(
                canvas, tsr_board_get(scene->board, cell), square_of(&scene->base, cell),
                scene->uncovered ? TSR_PIECE_ART_UNCOVERED : TSR_PIECE_ART_PLAIN);
}

static void annotate(const TsrScene *base, TsrCanvas *canvas)
{
    const TsrTrackScene *scene = scene_of(base);

    if (base->on_paper)
        annotate_rulers(base, canvas);
    if (scene->route != NULL && scene->route->visits->len > 0)
        annotate_route(scene, canvas);
    annotate_tiles(scene, canvas);
    if (scene->has_ball && scene->at_rest && !is_covered(scene, scene->visit.cell)) {
        TsrXY heading;
        TsrXY centre = locate_ball(scene, &heading);
        tsr_canvas_arrowhead(canvas, centre, heading, radius_of_ball(base) * 1.1, TSR_COLOUR_SHINE);
    }
    if (scene->has_cursor) {
        double width = 2 * tsr_scene_get_hairline(base);
        tsr_canvas_frame(canvas, tsr_rect_inset(square_of(base, scene->cursor), -width), 3 * width,
                         TSR_COLOUR_PANEL);
        tsr_canvas_frame(canvas, tsr_rect_inset(square_of(base, scene->cursor), -width / 2),
                         2 * width, TSR_COLOUR_ACCENT);
    }
}

TsrTrackScene tsr_track_scene(const TsrBoard *board)
{
    static const TsrSceneClass CLASS = {sizeof(TsrTrackScene), get_aspect, .fit = fit,
                                        .paint = paint, .annotate = annotate};
    return (TsrTrackScene){tsr_scene(&CLASS), board};
}
