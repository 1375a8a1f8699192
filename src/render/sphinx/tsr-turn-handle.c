#include "tsr-turn-handle.h"

/* In ems: the knob's radius, and the gap between the tile and the knob. */
#define KNOB_RADIUS 1.5
#define GAP 1.2

/* In radii of the knob: how far from its middle a finger still takes hold of it. */
#define REACH 1.25

/* The unit vector that is `degrees` clockwise from the x axis. */
static TsrXY heading_at(double degrees)
{
    return (TsrXY){cos(degrees * G_PI / 180), sin(degrees * G_PI / 180)};
}

static TsrXY walk(TsrXY from, TsrXY heading, double distance)
{
    return (TsrXY){from.x + heading.x * distance, from.y + heading.y * distance};
}

/* Where the middle of the knob may be. */
static TsrRect find_room(const TsrFigure *figure)
{
    return tsr_rect_inset(figure->viewport.area, REACH * KNOB_RADIUS * figure->em);
}

/* Where the way from `inside` to `to` first crosses a side of the tile, or else `to`. */
static TsrXY find_exit(const TsrTileShape *tile, TsrXY inside, TsrXY to)
{
    double fraction = 1;

    for (guint i = 0; i < tile->n_points; i++) {
        TsrXY next = tile->points[(i + 1) % tile->n_points];
        double before = tsr_xy_measure_left(tile->points[i], next, inside);
        double after = tsr_xy_measure_left(tile->points[i], next, to);

        if (before > 0 && after < 0)
            fraction = MIN(fraction, before / (before - after));
    }
    return walk(inside, (TsrXY){to.x - inside.x, to.y - inside.y}, fraction);
}

TsrTurnHandle tsr_turn_handle_pulled_to(const TsrFigure *figure, const TsrTileShape *tile,
                                        TsrXY point)
{
    TsrRect room = find_room(figure);
    TsrXY pivot = tsr_tile_shape_get_centre(tile);
    TsrXY knob = {CLAMP(point.x, room.x, room.x + room.width),
                  CLAMP(point.y, room.y, room.y + room.height)};

    return (TsrTurnHandle){pivot, find_exit(tile, pivot, knob), knob, KNOB_RADIUS * figure->em};
}

/* The place for a knob that is clear of the whole tile, so many twelfths anticlockwise of "up". */
static TsrXY place_knob(const TsrFigure *figure, const TsrTileShape *tile, int points)
{
    TsrXY pivot = tsr_tile_shape_get_centre(tile);
    TsrXY heading = heading_at(-90 - points * TSR_DEGREES_PER_POINT);
    double extent = 0;

    for (guint i = 0; i < tile->n_points; i++)
        extent = MAX(extent, (tile->points[i].x - pivot.x) * heading.x +
                                 (tile->points[i].y - pivot.y) * heading.y);
    return walk(pivot, heading, extent + (GAP + KNOB_RADIUS) * figure->em);
}

TsrTurnHandle tsr_turn_handle_at_rest(const TsrFigure *figure, const TsrTileShape *tile,
                                      int direction)
{
    for (int swing = 0; swing <= TSR_POINTS_PER_ROSE / 2; swing++) {
        for (int way = -1; way <= 1; way += 2) {
            TsrXY knob = place_knob(figure, tile, direction + way * swing);

            if (tsr_rect_holds(find_room(figure), knob))
                return tsr_turn_handle_pulled_to(figure, tile, knob);
        }
    }

    /* The tile is in the tray or out of sight, so the knob waits at the edge that is nearest. */
    return tsr_turn_handle_pulled_to(figure, tile,
                                     place_knob(figure, tile, TSR_POINTS_PER_ROSE / 2));
}

gboolean tsr_turn_handle_holds(const TsrTurnHandle *handle, TsrXY point)
{
    return hypot(point.x - handle->knob.x, point.y - handle->knob.y) <= REACH * handle->radius;
}

/* An arrow that runs most of the way round a circle. */
static void draw_arrow(TsrCanvas *canvas, TsrXY centre, double radius, TsrColour colour)
{
    enum { START = 10, SWEEP = 275, END = START + SWEEP };
    TsrXY onward = heading_at(END + 90);
    TsrXY end = walk(centre, heading_at(END), radius);

    tsr_canvas_arc(canvas, (TsrArc){centre, 0.84 * radius, 1.16 * radius, START, SWEEP}, colour);
    tsr_canvas_arrowhead(canvas, walk(end, onward, 0.25 * radius), onward, radius, colour);
}

/* A rim in the background's colour sets it off from any tile that is under it. */
void tsr_turn_handle_draw(const TsrTurnHandle *handle, TsrCanvas *canvas)
{
    double stalk = handle->radius / 5;
    double rim = handle->radius / 12;

    tsr_canvas_line(canvas, handle->foot, handle->knob, stalk + 2 * rim, TSR_COLOUR_BACKGROUND);
    tsr_canvas_ring(canvas, handle->knob, 0, handle->radius + rim, TSR_COLOUR_BACKGROUND);
    tsr_canvas_line(canvas, handle->foot, handle->knob, stalk, TSR_COLOUR_ACCENT);
    tsr_canvas_ring(canvas, handle->knob, 0, handle->radius, TSR_COLOUR_ACCENT);
    draw_arrow(canvas, handle->knob, handle->radius / 2, TSR_COLOUR_BACKGROUND);
}
