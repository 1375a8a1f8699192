/* A small map of a board that does not all show: the view, the ball, the Start and a Goal. */
#include "tsr-track-scene-private.h"

enum { MAP_EMS = 7 };

static gboolean has_map(const TsrTrackScene *scene)
{
    TsrArea view = tsr_track_scene_get_view(scene);

    return !scene->base.on_paper &&
           (view.columns < scene->board->columns || view.rows < scene->board->rows);
}

/* A viewport of the map's own, in the bottom right corner. */
static TsrViewport place_map(const TsrTrackScene *scene)
{
    TsrRect room = tsr_rect_inset(scene->base.viewport.area, scene->base.em);
    double scale = MAP_EMS * scene->base.em / MAX(scene->board->columns, scene->board->rows);
    TsrRect area = {0, 0, scene->board->columns * scale, scene->board->rows * scale};

    area.x = room.x + room.width - area.width;
    area.y = room.y + room.height - area.height;
    return (TsrViewport){.area = area, .scale = scale, .origin = {area.x, area.y}};
}

static TsrXY read_map(const TsrTrackScene *scene, TsrXY at)
{
    TsrViewport map = place_map(scene);
    return tsr_viewport_to_world(&map, tsr_viewport_to_canvas(&scene->base.viewport, at));
}

gboolean tsr_track_scene_is_on_map(const TsrTrackScene *scene, TsrXY at)
{
    TsrXY place = read_map(scene, at);

    return has_map(scene) && place.x >= 0 && place.y >= 0 && place.x <= scene->board->columns &&
           place.y <= scene->board->rows;
}

void tsr_track_scene_jump(TsrTrackScene *scene, TsrXY at)
{
    scene->base.viewport.centre = read_map(scene, at);
    scene->base.viewport.revealing = FALSE;
}

static void annotate_dot(const TsrTrackScene *scene, TsrCanvas *canvas, TsrCell cell,
                         TsrColour colour)
{
    TsrViewport map = place_map(scene);
    TsrXY centre = tsr_rect_centre(tsr_viewport_get_square(&map, cell.column, cell.row));

    tsr_canvas_ring(canvas, centre, 0, scene->base.em / 4, TSR_COLOUR_INK);
    tsr_canvas_ring(canvas, centre, 0, scene->base.em / 5, colour);
}

void tsr_track_scene_annotate_map(const TsrTrackScene *scene, TsrCanvas *canvas)
{
    if (!has_map(scene))
        return;

    TsrViewport map = place_map(scene);
    TsrArea view = tsr_track_scene_get_view(scene);
    TsrRect shown = tsr_viewport_get_square(&map, view.corner.column, view.corner.row);
    double line = tsr_scene_get_hairline(&scene->base);
    TsrCell cell;

    shown.width *= view.columns;
    shown.height *= view.rows;
    tsr_canvas_rectangle(canvas, tsr_rect_inset(map.area, -2 * line), TSR_COLOUR_INK);
    tsr_canvas_rectangle(canvas, map.area, TSR_COLOUR_PANEL);
    tsr_canvas_rectangle(canvas, shown, TSR_COLOUR_PIXEL);
    tsr_canvas_frame(canvas, shown, line, TSR_COLOUR_ACCENT);
    if (tsr_board_find(scene->board, TSR_PIECE_START, &cell))
        annotate_dot(scene, canvas, cell, TSR_COLOUR_START);
    if (tsr_board_find(scene->board, TSR_PIECE_GOAL, &cell))
        annotate_dot(scene, canvas, cell, TSR_COLOUR_GOAL);
    if (scene->has_ball && !tsr_board_get(scene->board, scene->visit.cell).hidden)
        annotate_dot(scene, canvas, scene->visit.cell, TSR_COLOUR_BALL);
}
