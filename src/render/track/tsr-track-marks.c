/* What the solver and the editor draw over the tiles: a route, a plan, and arrows. */
#include "tsr-track-scene-private.h"

#include <math.h>

enum { PIECES_PER_ARC = 8, FEWEST_EMS_FOR_ARROWHEADS = 1 };

/* On screen the passages are the colour of ink. */
static TsrColour colour_of_route(const TsrTrackScene *scene)
{
    return scene->base.on_paper ? TSR_COLOUR_INK : TSR_COLOUR_PANEL;
}

static TsrXY locate(const TsrTrackScene *scene, TsrVisit visit, double progress, TsrXY *heading)
{
    return tsr_viewport_to_canvas(&scene->base.viewport,
                                  tsr_piece_art_locate(visit, progress, heading));
}

static void annotate_visit(const TsrTrackScene *scene, TsrCanvas *canvas, TsrVisit visit,
                           double start, double end)
{
    double size = scene->base.viewport.scale;
    gboolean large = size >= FEWEST_EMS_FOR_ARROWHEADS * scene->base.em;
    int pieces = tsr_visit_is_straight(visit) || !large ? 1 : PIECES_PER_ARC;
    TsrXY heading;
    TsrXY from = locate(scene, visit, start, &heading);

    for (int piece = 1; piece <= pieces; piece++) {
        TsrXY to = locate(scene, visit, start + (end - start) * piece / pieces, &heading);

        tsr_canvas_line(canvas, from, to, large ? size / 20 : size / 3,
                        large ? colour_of_route(scene) : TSR_COLOUR_BALL);
        from = to;
    }
    if (large)
        tsr_canvas_arrowhead(canvas, from, heading, size / 4, colour_of_route(scene));
}

/* A cross where the ball sticks. */
static void annotate_stop(const TsrTrackScene *scene, TsrCanvas *canvas, TsrVisit last)
{
    TsrXY heading;
    double radius = MAX(scene->base.viewport.scale / 7, scene->base.em / 3);

    tsr_piece_art_mark(canvas, locate(scene, last, 1, &heading), radius, FALSE);
}

static void annotate_route(const TsrTrackScene *scene, TsrCanvas *canvas)
{
    const TsrRoute *route = scene->route;
    TsrArea view = tsr_track_scene_get_view(scene);
    guint last = route->visits->len - 1;

    for (guint i = 0; i <= last; i++) {
        TsrVisit visit = tsr_route_get_visit(route, i);

        if (tsr_area_contains(view, visit.cell))
            annotate_visit(scene, canvas, visit, i == 0 && route->end != TSR_ROUTE_LOOP ? 0.5 : 0,
                           i == last && route->end == TSR_ROUTE_GOAL ? 0.5 : 1);
    }
    if (route->end != TSR_ROUTE_GOAL && route->end != TSR_ROUTE_LOOP)
        annotate_stop(scene, canvas, tsr_route_get_visit(route, last));
}

static void sketch(const TsrTrackScene *scene, TsrCanvas *canvas, TsrCell cell, TsrPieceKind kind)
{
    TsrRect square = tsr_track_scene_get_square(scene, cell);

    tsr_piece_art_passages(canvas, kind, square, square.width / 6, TSR_COLOUR_DARK_INK);
    tsr_piece_art_passages(canvas, kind, square, square.width / 8, TSR_COLOUR_LIT_TILE);
}

static void annotate_plan(const TsrTrackScene *scene, TsrCanvas *canvas)
{
    TsrArea view = tsr_track_scene_get_view(scene);

    for (int i = 0; i < view.columns * view.rows; i++)
        sketch(scene, canvas, tsr_area_cell_at(view, i),
               tsr_board_get(scene->plan, tsr_area_cell_at(view, i)).kind);
}

/* It has a pale rim, so that it shows on any tile. Keeping `aside` to its right lets two pass. */
static void annotate_arrow(TsrCanvas *canvas, TsrXY from, TsrXY to, double width, double aside)
{
    double length = hypot(to.x - from.x, to.y - from.y);
    TsrXY heading = {(to.x - from.x) / length, (to.y - from.y) / length};
    TsrXY shift = {-heading.y * aside, heading.x * aside};
    TsrXY neck = {to.x + shift.x - heading.x * 2 * width, to.y + shift.y - heading.y * 2 * width};

    from = (TsrXY){from.x + shift.x, from.y + shift.y};

    for (int rim = 1; rim >= 0; rim--) {
        TsrColour colour = rim ? TSR_COLOUR_PANEL : TSR_COLOUR_BAD;

        tsr_canvas_ring(canvas, from, 0, width * (1 + rim * 0.35), colour);
        tsr_canvas_line(canvas, from, neck, width * (1 + rim * 0.7), colour);
        tsr_canvas_arrowhead(canvas, neck, heading, width * (3.4 + rim * 1.9), colour);
    }
}

/* A tile from the stock is sketched where it goes, with a plus. */
static void annotate_move(const TsrTrackScene *scene, TsrCanvas *canvas, TsrTileMove move)
{
    double size = scene->base.viewport.scale;
    TsrRect square = tsr_track_scene_get_square(scene, move.to);

    if (move.type != TSR_TILE_FROM_STOCK) {
        annotate_arrow(canvas, tsr_rect_centre(tsr_track_scene_get_square(scene, move.from)),
                       tsr_rect_centre(square), size / (scene->plan != NULL ? 18 : 11),
                       scene->plan != NULL ? size / 8 : 0);
        return;
    }
    sketch(scene, canvas, move.to, move.kind);
    tsr_canvas_ring(canvas, tsr_rect_centre(square), 0, size / 6, TSR_COLOUR_BAD);
    tsr_canvas_text(canvas, tsr_rect_centre(square), size / 3, "+", TSR_COLOUR_PANEL);
}

void tsr_track_scene_annotate_marks(const TsrTrackScene *scene, TsrCanvas *canvas)
{
    if (scene->route != NULL && scene->route->visits->len > 0)
        annotate_route(scene, canvas);
    if (scene->plan != NULL)
        annotate_plan(scene, canvas);
    for (guint i = 0; scene->arrows != NULL && i < scene->arrows->len; i++)
        annotate_move(scene, canvas, g_array_index(scene->arrows, TsrTileMove, i));
}
