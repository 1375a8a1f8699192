/* A small map of a board that does not all show: the view, the ball, the Start and a Goal. */
#include "tsr-track-figure-private.h"

enum { MAP_EMS = 7 };

static gboolean has_map(const TsrTrackFigure *figure)
{
    TsrArea view = tsr_track_figure_get_view(figure);

    return !figure->base.on_paper &&
           (view.columns < figure->board->columns || view.rows < figure->board->rows);
}

/* A viewport of the map's own, in the bottom right corner. */
static TsrViewport place_map(const TsrTrackFigure *figure)
{
    TsrRect room = tsr_rect_inset(figure->base.viewport.area, figure->base.em);
    double scale = MAP_EMS * figure->base.em / MAX(figure->board->columns, figure->board->rows);
    TsrRect area = {0, 0, figure->board->columns * scale, figure->board->rows * scale};

    area.x = room.x + room.width - area.width;
    area.y = room.y + room.height - area.height;
    return (TsrViewport){.area = area, .scale = scale, .origin = {area.x, area.y}};
}

static TsrXY read_map(const TsrTrackFigure *figure, TsrXY at)
{
    TsrViewport map = place_map(figure);
    return tsr_viewport_to_world(&map, tsr_viewport_to_canvas(&figure->base.viewport, at));
}

gboolean tsr_track_figure_is_on_map(const TsrTrackFigure *figure, TsrXY at)
{
    TsrXY place = read_map(figure, at);

    return has_map(figure) && place.x >= 0 && place.y >= 0 && place.x <= figure->board->columns &&
           place.y <= figure->board->rows;
}

void tsr_track_figure_jump(TsrTrackFigure *figure, TsrXY at)
{
    figure->base.viewport.centre = read_map(figure, at);
    figure->base.viewport.revealing = FALSE;
}

static void annotate_dot(const TsrTrackFigure *figure, TsrCanvas *canvas, TsrCell cell,
                         TsrColour colour)
{
    TsrViewport map = place_map(figure);
    TsrXY centre = tsr_rect_centre(tsr_viewport_get_square(&map, cell.column, cell.row));

    tsr_canvas_ring(canvas, centre, 0, figure->base.em / 4, TSR_COLOUR_INK);
    tsr_canvas_ring(canvas, centre, 0, figure->base.em / 5, colour);
}

void tsr_track_figure_annotate_map(const TsrTrackFigure *figure, TsrCanvas *canvas)
{
    if (!has_map(figure))
        return;

    TsrViewport map = place_map(figure);
    TsrArea view = tsr_track_figure_get_view(figure);
    TsrRect shown = tsr_viewport_get_square(&map, view.corner.column, view.corner.row);
    double line = tsr_figure_get_hairline(&figure->base);
    TsrCell cell;

    shown.width *= view.columns;
    shown.height *= view.rows;
    tsr_canvas_rectangle(canvas, tsr_rect_inset(map.area, -2 * line), TSR_COLOUR_INK);
    tsr_canvas_rectangle(canvas, map.area, TSR_COLOUR_PANEL);
    tsr_canvas_rectangle(canvas, shown, TSR_COLOUR_PIXEL);
    tsr_canvas_frame(canvas, shown, line, TSR_COLOUR_ACCENT);
    if (tsr_board_find(figure->board, TSR_PIECE_START, &cell))
        annotate_dot(figure, canvas, cell, TSR_COLOUR_START);
    if (tsr_board_find(figure->board, TSR_PIECE_GOAL, &cell))
        annotate_dot(figure, canvas, cell, TSR_COLOUR_GOAL);
    if (figure->has_ball && !tsr_board_get(figure->board, figure->visit.cell).hidden)
        annotate_dot(figure, canvas, figure->visit.cell, TSR_COLOUR_BALL);
}
