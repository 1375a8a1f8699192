/* What the solver and the editor draw over the tiles: a route, a plan, and arrows. */
#include "tsr-track-figure-private.h"

#include <math.h>

enum { PIECES_PER_ARC = 8, FEWEST_EMS_FOR_ARROWHEADS = 1 };

/* On screen the passages are the colour of ink. */
static TsrColour colour_of_route(const TsrTrackFigure *figure)
{
    return figure->base.on_paper ? TSR_COLOUR_INK : TSR_COLOUR_PANEL;
}

static TsrXY locate(const TsrTrackFigure *figure, TsrVisit visit, double progress, TsrXY *heading)
{
    return tsr_viewport_to_canvas(&figure->base.viewport,
                                  tsr_piece_art_locate(visit, progress, heading));
}

static void annotate_visit(const TsrTrackFigure *figure, TsrCanvas *canvas, TsrVisit visit,
                           double start, double end)
{
    double size = figure->base.viewport.scale;
    gboolean large = size >= FEWEST_EMS_FOR_ARROWHEADS * figure->base.em;
    int pieces = tsr_visit_is_straight(visit) || !large ? 1 : PIECES_PER_ARC;
    TsrXY heading;
    TsrXY from = locate(figure, visit, start, &heading);

    for (int piece = 1; piece <= pieces; piece++) {
        TsrXY to = locate(figure, visit, start + (end - start) * piece / pieces, &heading);

        tsr_canvas_line(canvas, from, to, large ? size / 20 : size / 3,
                        large ? colour_of_route(figure) : TSR_COLOUR_BALL);
        from = to;
    }
    if (large)
        tsr_canvas_arrowhead(canvas, from, heading, size / 4, colour_of_route(figure));
}

/* A cross where the ball sticks. */
static void annotate_stop(const TsrTrackFigure *figure, TsrCanvas *canvas, TsrVisit last)
{
    TsrXY heading;
    double radius = MAX(figure->base.viewport.scale / 7, figure->base.em / 3);

    tsr_piece_art_mark(canvas, locate(figure, last, 1, &heading), radius, FALSE);
}

static void annotate_route(const TsrTrackFigure *figure, TsrCanvas *canvas)
{
    const TsrRoute *route = figure->route;
    TsrArea view = tsr_track_figure_get_view(figure);
    guint last = route->visits->len - 1;

    for (guint i = 0; i <= last; i++) {
        TsrVisit visit = tsr_route_get_visit(route, i);

        if (tsr_area_contains(view, visit.cell))
            annotate_visit(figure, canvas, visit, i == 0 && route->end != TSR_ROUTE_LOOP ? 0.5 : 0,
                           i == last && route->end == TSR_ROUTE_GOAL ? 0.5 : 1);
    }
    if (route->end != TSR_ROUTE_GOAL && route->end != TSR_ROUTE_LOOP)
        annotate_stop(figure, canvas, tsr_route_get_visit(route, last));
}

static void sketch(const TsrTrackFigure *figure, TsrCanvas *canvas, TsrCell cell, TsrPieceKind kind)
{
    TsrRect square = tsr_track_figure_get_square(figure, cell);

    tsr_piece_art_passages(canvas, kind, square, square.width / 6, TSR_COLOUR_DARK_INK);
    tsr_piece_art_passages(canvas, kind, square, square.width / 8, TSR_COLOUR_LIT_TILE);
}

static void annotate_plan(const TsrTrackFigure *figure, TsrCanvas *canvas)
{
    TsrArea view = tsr_track_figure_get_view(figure);

    for (int i = 0; i < view.columns * view.rows; i++)
        sketch(figure, canvas, tsr_area_cell_at(view, i),
               tsr_board_get(figure->plan, tsr_area_cell_at(view, i)).kind);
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
static void annotate_move(const TsrTrackFigure *figure, TsrCanvas *canvas, TsrTileMove move)
{
    double size = figure->base.viewport.scale;
    TsrRect square = tsr_track_figure_get_square(figure, move.to);

    if (move.type != TSR_TILE_FROM_STOCK) {
        annotate_arrow(canvas, tsr_rect_centre(tsr_track_figure_get_square(figure, move.from)),
                       tsr_rect_centre(square), size / (figure->plan != NULL ? 18 : 11),
                       figure->plan != NULL ? size / 8 : 0);
        return;
    }
    sketch(figure, canvas, move.to, move.kind);
    tsr_canvas_ring(canvas, tsr_rect_centre(square), 0, size / 6, TSR_COLOUR_BAD);
    tsr_canvas_text(canvas, tsr_rect_centre(square), size / 3, "+", TSR_COLOUR_PANEL);
}

void tsr_track_figure_annotate_marks(const TsrTrackFigure *figure, TsrCanvas *canvas)
{
    if (figure->route != NULL && figure->route->visits->len > 0)
        annotate_route(figure, canvas);
    if (figure->plan != NULL)
        annotate_plan(figure, canvas);
    for (guint i = 0; figure->arrows != NULL && i < figure->arrows->len; i++)
        annotate_move(figure, canvas, g_array_index(figure->arrows, TsrTileMove, i));
}
