#include "tsr-route-art.h"

#include "tsr-piece-art.h"

#include <math.h>

enum { PIECES_PER_ARC = 8, FEWEST_EMS_FOR_ARROWHEADS = 1 };

/* On screen the passages are as dark as ink, so the route takes the panel's colour. */
static TsrColour colour_of_route(const TsrFigure *figure)
{
    return figure->on_paper ? TSR_COLOUR_INK : TSR_COLOUR_PANEL;
}

static TsrXY locate(const TsrFigure *figure, TsrVisit visit, double progress, TsrXY *heading)
{
    return tsr_viewport_to_canvas(&figure->viewport,
                                  tsr_piece_art_locate(visit, progress, heading));
}

static void annotate_visit(const TsrFigure *figure, TsrCanvas *canvas, TsrVisit visit, double start,
                           double end)
{
    double size = figure->viewport.scale;
    gboolean large = size >= FEWEST_EMS_FOR_ARROWHEADS * figure->em;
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

void tsr_route_art_annotate(const TsrFigure *figure, TsrCanvas *canvas, const TsrRoute *route,
                            TsrArea view)
{
    guint last = route->visits->len - 1;

    for (guint i = 0; i <= last; i++) {
        TsrVisit visit = tsr_route_get_visit(route, i);

        if (tsr_area_contains(view, visit.cell))
            annotate_visit(figure, canvas, visit, i == 0 && route->end != TSR_ROUTE_LOOP ? 0.5 : 0,
                           i == last && route->end == TSR_ROUTE_GOAL ? 0.5 : 1);
    }
    if (route->end != TSR_ROUTE_GOAL && route->end != TSR_ROUTE_LOOP) {
        TsrXY stuck = locate(figure, tsr_route_get_visit(route, last), 1, &(TsrXY){0});
        tsr_piece_art_mark(canvas, stuck, MAX(figure->viewport.scale / 7, figure->em / 3), FALSE);
    }
}

static void sketch(const TsrFigure *figure, TsrCanvas *canvas, TsrCell cell, TsrPieceKind kind)
{
    TsrRect square = tsr_viewport_get_cell(&figure->viewport, cell);

    tsr_piece_art_passages(canvas, kind, square, square.width / 6, TSR_COLOUR_DARK_INK);
    tsr_piece_art_passages(canvas, kind, square, square.width / 8, TSR_COLOUR_LIT_TILE);
}

void tsr_route_art_annotate_plan(const TsrFigure *figure, TsrCanvas *canvas, const TsrBoard *plan,
                                 TsrArea view)
{
    for (int i = 0; i < view.columns * view.rows; i++)
        sketch(figure, canvas, tsr_area_cell_at(view, i),
               tsr_board_get(plan, tsr_area_cell_at(view, i)).kind);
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

void tsr_route_art_annotate_move(const TsrFigure *figure, TsrCanvas *canvas, TsrTileMove move,
                                 gboolean one_of_many)
{
    double size = figure->viewport.scale;
    TsrRect square = tsr_viewport_get_cell(&figure->viewport, move.to);

    if (move.type != TSR_TILE_FROM_STOCK) {
        annotate_arrow(canvas, tsr_rect_centre(tsr_viewport_get_cell(&figure->viewport, move.from)),
                       tsr_rect_centre(square), size / (one_of_many ? 18 : 11),
                       one_of_many ? size / 8 : 0);
        return;
    }
    sketch(figure, canvas, move.to, move.kind);
    tsr_canvas_ring(canvas, tsr_rect_centre(square), 0, size / 6, TSR_COLOUR_BAD);
    tsr_canvas_text(canvas, tsr_rect_centre(square), size / 3, "+", TSR_COLOUR_PANEL);
}
