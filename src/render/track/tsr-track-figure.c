#include "tsr-track-figure.h"

#include "tsr-piece-art.h"
#include "tsr-probe-art.h"
#include "tsr-route-art.h"
#include "tsr-rulers.h"
#include "tsr-track-tween.h"

#include <math.h>

/* In buffer pixels. A board that needs smaller tiles than the smallest scrolls instead. */
enum { SMALLEST_TILE = 8, LARGEST_TILE = 48, SMALLEST_EVEN_TILE = 4, MARGIN = 4 };

/* On a screen, a picture that is smaller than this many ems is a thumbnail, and has no rulers. */
enum { SMALLEST_RULED_EMS = 14 };

/* There is time in a frame to draw this many curved tiles at full resolution. */
enum { MAX_EXACT_CURVES = 250 };

static const TsrTrackFigure *figure_of(const TsrFigure *base)
{
    return (const TsrTrackFigure *)base;
}

/* Ports may lie just off the board. */
static TsrRect world_of(const TsrFigure *base)
{
    const TsrTrackFigure *figure = figure_of(base);

    return tsr_rect_inset((TsrRect){0, 0, figure->board->columns, figure->board->rows},
                          figure->probes != NULL ? -0.4 : 0);
}

static double get_aspect(const TsrFigure *base)
{
    double ruler = MAX(world_of(base).width, world_of(base).height) / 12;
    return (world_of(base).width + ruler) / (world_of(base).height + ruler);
}

static gboolean has_rulers(const TsrFigure *base)
{
    return base->on_paper ||
           MIN(base->bounds.width, base->bounds.height) >= SMALLEST_RULED_EMS * base->em;
}

/* A board with large tiles has larger numbers. */
static double size_of_rulers(const TsrFigure *base)
{
    double tile = tsr_rect_scale_into(world_of(base), base->bounds);

    return CLAMP(tile / 6, base->em, 1.5 * base->em);
}

/* The numbers stand back from the board's edge, where a question may have its letters. */
static double get_ruler_gap(const TsrFigure *base)
{
    return base->quiz != NULL ? TSR_BADGE_EMS * base->em : 0;
}

/* Judged by the whole board, so that the answer does not change as that scrolls. */
static gboolean can_afford_curves(const TsrTrackFigure *figure)
{
    const TsrViewport *viewport = &figure->base.viewport;
    double n_cells = viewport->area.width * viewport->area.height / pow(viewport->scale, 2);
    int n_curved = 0;

    for (int i = 0; i < figure->board->columns * figure->board->rows; i++)
        n_curved += tsr_piece_art_is_curved(figure->board->pieces[i].kind);
    return MIN(n_cells, n_curved) <= MAX_EXACT_CURVES;
}

static void fit(TsrFigure *base, TsrRect area)
{
    TsrRect world = world_of(base);

    if (has_rulers(base)) {
        TsrXY room = tsr_rulers_measure(figure_of(base)->board->rows, size_of_rulers(base));

        room = (TsrXY){ceil(room.x + get_ruler_gap(base)), ceil(room.y + get_ruler_gap(base))};
        area =
            (TsrRect){area.x + room.x, area.y + room.y, area.width - room.x, area.height - room.y};
    }
    if (base->on_paper) {
        area = tsr_rect_inset(area, base->em / 4);
        tsr_viewport_fit(&base->viewport, area, world, tsr_rect_scale_into(world, area));
        return;
    }

    double whole = tsr_rect_scale_into(world, tsr_rect_inset(area, MARGIN));
    double size = CLAMP(whole, SMALLEST_TILE, LARGEST_TILE) * base->viewport.zoom;

    /* Zoomed right out, any board shows whole. Tiles are even if they can be, to have a middle. */
    if (base->viewport.zoom <= TSR_MIN_ZOOM)
        size = MIN(size, whole);
    size = size >= SMALLEST_EVEN_TILE ? 2 * floor(size / 2) : MAX(floor(size), 1);
    tsr_viewport_fit(&base->viewport, area, tsr_rect_inset(world, -MARGIN / size), size);
    ((TsrTrackFigure *)base)->has_exact_curves =
        size >= SMALLEST_TILE && can_afford_curves(figure_of(base));
}

/* The cells that show. */
static TsrArea view_of(const TsrTrackFigure *figure)
{
    TsrRange range =
        tsr_viewport_get_range(&figure->base.viewport, figure->board->columns, figure->board->rows);

    return (TsrArea){{range.left, range.top}, range.right - range.left, range.bottom - range.top};
}

/* The picture */

static double edge_of(const TsrFigure *base)
{
    return base->on_paper ? tsr_piece_art_look_on_paper(base->viewport.scale).edge : 1;
}

static gboolean is_shifted(const TsrTrackFigure *figure, TsrCell cell)
{
    return tsr_cell_equal(cell, figure->shifted) && (figure->shift.x != 0 || figure->shift.y != 0);
}

static TsrRect place_tile(const TsrTrackFigure *figure, TsrCell cell)
{
    TsrRect square = tsr_viewport_get_cell(&figure->base.viewport, cell);

    if (is_shifted(figure, cell)) {
        square.x += round(figure->shift.x * square.width);
        square.y += round(figure->shift.y * square.height);
    }
    return square;
}

static TsrPieceLook look_of(const TsrTrackFigure *figure, TsrCell cell)
{
    gboolean has_ball = figure->has_ball && tsr_cell_equal(cell, figure->visit.cell);

    return (TsrPieceLook){
        edge_of(&figure->base),           figure->uncovered, has_ball && figure->highlight,
        has_ball ? &figure->visit : NULL, figure->progress,  figure->base.on_paper};
}

static gboolean is_covered(const TsrTrackFigure *figure, TsrCell cell)
{
    return !figure->uncovered && tsr_board_get(figure->board, cell).hidden;
}

static double radius_of_ball(const TsrFigure *base)
{
    return MAX(tsr_piece_art_get_groove(base->viewport.scale) / 2 - edge_of(base), 2);
}

static TsrXY locate_ball(const TsrTrackFigure *figure, TsrXY *heading)
{
    return tsr_viewport_to_canvas(&figure->base.viewport,
                                  tsr_piece_art_locate(figure->visit, figure->progress, heading));
}

static void paint_floor(const TsrTrackFigure *figure, TsrCanvas *canvas, TsrArea view)
{
    const TsrViewport *viewport = &figure->base.viewport;
    double size = viewport->scale;
    TsrRect floor = {viewport->origin.x, viewport->origin.y, figure->board->columns * size,
                     figure->board->rows * size};
    double edge = edge_of(&figure->base);

    tsr_canvas_rectangle(canvas, tsr_rect_inset(floor, -MAX(2 * edge, 1)), TSR_COLOUR_FAINT_INK);
    tsr_canvas_rectangle(canvas, floor, TSR_COLOUR_PANEL);
    if (size < (figure->base.on_paper ? SMALLEST_TILE : SMALLEST_EVEN_TILE))
        return;
    for (int column = MAX(view.corner.column, 1); column < view.corner.column + view.columns;
         column++)
        tsr_canvas_rectangle(canvas,
                             (TsrRect){floor.x + column * size, floor.y, edge, floor.height},
                             TSR_COLOUR_GRID);
    for (int row = MAX(view.corner.row, 1); row < view.corner.row + view.rows; row++)
        tsr_canvas_rectangle(canvas, (TsrRect){floor.x, floor.y + row * size, floor.width, edge},
                             TSR_COLOUR_GRID);
}

static TsrRect place_ghost(const TsrTrackFigure *figure)
{
    TsrXY centre = tsr_viewport_to_canvas(&figure->base.viewport, figure->ghost_at);
    double size = figure->base.viewport.scale;

    return (TsrRect){round(centre.x - size / 2), round(centre.y - size / 2), size, size};
}

static void paint(const TsrFigure *base, TsrCanvas *canvas)
{
    const TsrTrackFigure *figure = figure_of(base);
    TsrArea view = view_of(figure);

    paint_floor(figure, canvas, view);
    for (int i = 0; i < view.columns * view.rows; i++) {
        TsrCell cell = tsr_area_cell_at(view, i);
        TsrPieceLook look = look_of(figure, cell);

        look.without_curves = figure->has_exact_curves;
        if (!is_shifted(figure, cell))
            tsr_piece_art_paint(canvas, tsr_board_get(figure->board, cell),
                                place_tile(figure, cell), look);
    }
}

/* The small map of a board that does not all show: the view, the ball, the Start and a Goal */

enum { MAP_EMS = 7 };

static gboolean has_map(const TsrTrackFigure *figure)
{
    TsrArea view = view_of(figure);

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

static void annotate_map(const TsrTrackFigure *figure, TsrCanvas *canvas)
{
    if (!has_map(figure))
        return;

    TsrViewport map = place_map(figure);
    TsrArea view = view_of(figure);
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

/* The notes */

static void annotate_curves(const TsrTrackFigure *figure, TsrCanvas *canvas)
{
    TsrArea view = view_of(figure);

    for (int i = 0; i < view.columns * view.rows; i++) {
        TsrCell cell = tsr_area_cell_at(view, i);

        if (!is_shifted(figure, cell))
            tsr_piece_art_paint_curves(canvas, tsr_board_get(figure->board, cell),
                                       place_tile(figure, cell), look_of(figure, cell));
    }
}

static void paint_cell(const TsrTrackFigure *figure, TsrCanvas *canvas, TsrCell cell)
{
    tsr_piece_art_paint(canvas, tsr_board_get(figure->board, cell), place_tile(figure, cell),
                        look_of(figure, cell));
}

/* The ball passes under covers and held tiles, so any that are near it are drawn again on top. */
static void annotate_ball(const TsrTrackFigure *figure, TsrCanvas *canvas)
{
    TsrXY centre = locate_ball(figure, &(TsrXY){0});
    double radius = radius_of_ball(&figure->base);
    int reach = (int)ceil(radius / figure->base.viewport.scale);
    TsrCell at = figure->visit.cell;
    TsrArea near = {{at.column - reach, at.row - reach}, 2 * reach + 1, 2 * reach + 1};

    tsr_canvas_ring(canvas, centre, 0, radius, TSR_COLOUR_BALL);
    if (!figure->at_rest)
        tsr_canvas_ring(canvas, (TsrXY){centre.x - radius / 3, centre.y - radius / 3}, 0,
                        radius / 3, TSR_COLOUR_SHINE);
    for (int i = 0; i < near.columns * near.rows; i++) {
        TsrCell cell = tsr_area_cell_at(near, i);

        if (is_covered(figure, cell) || tsr_board_get(figure->board, cell).held)
            paint_cell(figure, canvas, cell);
    }
}

static void annotate_heading(const TsrTrackFigure *figure, TsrCanvas *canvas)
{
    TsrXY heading;
    TsrXY centre = locate_ball(figure, &heading);

    tsr_canvas_arrowhead(canvas, centre, heading, radius_of_ball(&figure->base) * 1.1,
                         TSR_COLOUR_SHINE);
}

/* A tile that is on its way somewhere passes over all the others. */
static void annotate_moving_tiles(const TsrTrackFigure *figure, TsrCanvas *canvas)
{
    TsrPiece ghost = {figure->ghost, .held = true};

    if (is_shifted(figure, figure->shifted)) {
        paint_cell(figure, canvas, figure->shifted);
        tsr_piece_art_annotate(canvas, tsr_board_get(figure->board, figure->shifted),
                               place_tile(figure, figure->shifted), figure->uncovered);
    }
    tsr_piece_art_paint(canvas, ghost, place_ghost(figure), (TsrPieceLook){edge_of(&figure->base)});
    tsr_piece_art_annotate(canvas, ghost, place_ghost(figure), FALSE);
}

static void annotate_marks(const TsrTrackFigure *figure, TsrCanvas *canvas)
{
    if (figure->route != NULL && figure->route->visits->len > 0)
        tsr_route_art_annotate(&figure->base, canvas, figure->route, view_of(figure));
    if (figure->plan != NULL)
        tsr_route_art_annotate_plan(&figure->base, canvas, figure->plan, view_of(figure));
    for (guint i = 0; figure->arrows != NULL && i < figure->arrows->len; i++)
        tsr_route_art_annotate_move(&figure->base, canvas,
                                    g_array_index(figure->arrows, TsrTileMove, i),
                                    figure->plan != NULL);
}

static void annotate_ports(const TsrTrackFigure *figure, TsrCanvas *canvas)
{
    TsrArea view = view_of(figure);

    for (int i = 0; i < view.columns * view.rows; i++) {
        TsrCell cell = tsr_area_cell_at(view, i);
        TsrPiece piece = tsr_board_get(figure->board, cell);

        for (TsrSide side = 0; (int)side < TSR_N_SIDES; side++)
            if (tsr_port_exists(figure->board, (TsrPort){cell, side}))
                tsr_probe_art_annotate_port(&figure->base, canvas, (TsrPort){cell, side},
                                            figure->probes);
        if (figure->uncovered && piece.guess != TSR_PIECE_NONE)
            tsr_probe_art_annotate_guess(&figure->base, canvas, piece,
                                         tsr_viewport_get_cell(&figure->base.viewport, cell));
    }
}

/* The numbers lie beside the board, and stay at the edge of the view when that scrolls away. */
static void annotate_rulers(const TsrTrackFigure *figure, TsrCanvas *canvas)
{
    const TsrFigure *base = &figure->base;
    TsrRect area = base->viewport.area;
    TsrRect bounds = base->bounds;
    TsrXY corner =
        tsr_viewport_to_canvas(&base->viewport, (TsrXY){world_of(base).x, world_of(base).y});
    double gap = get_ruler_gap(base);
    TsrXY first = {corner.x - 2 * edge_of(base) - gap, corner.y - 2 * edge_of(base) - gap};

    if (!base->on_paper) {
        first = (TsrXY){MAX(first.x, area.x - gap), MAX(first.y, area.y - gap)};
        tsr_canvas_rectangle(canvas,
                             (TsrRect){bounds.x, bounds.y, bounds.width, area.y - gap - bounds.y},
                             base->background);
        tsr_canvas_rectangle(canvas,
                             (TsrRect){bounds.x, bounds.y, area.x - gap - bounds.x, bounds.height},
                             base->background);
    }
    tsr_rulers_draw(canvas, &base->viewport,
                    tsr_rect_around((TsrXY[]){first, tsr_rect_far_corner(area)}, 2),
                    figure->board->columns, figure->board->rows, size_of_rulers(base));
}

static void annotate_letters(const TsrTrackFigure *figure, TsrCanvas *canvas)
{
    TsrArea view = view_of(figure);

    for (int i = 0; i < view.columns * view.rows; i++) {
        TsrCell cell = tsr_area_cell_at(view, i);

        if (!is_shifted(figure, cell))
            tsr_piece_art_annotate(canvas, tsr_board_get(figure->board, cell),
                                   place_tile(figure, cell), figure->uncovered);
    }
}

static void outline(const TsrTrackFigure *figure, TsrCanvas *canvas, TsrArea area, double hairlines,
                    TsrColour colour)
{
    double width = hairlines * tsr_figure_get_hairline(&figure->base);
    TsrRect rect = tsr_viewport_get_cell(&figure->base.viewport, area.corner);

    rect.width *= area.columns;
    rect.height *= area.rows;

    tsr_canvas_frame(canvas, tsr_rect_inset(rect, -width), 3 * width, TSR_COLOUR_PANEL);
    tsr_canvas_frame(canvas, tsr_rect_inset(rect, -width / 2), 2 * width, colour);
}

static void annotate(const TsrFigure *base, TsrCanvas *canvas)
{
    const TsrTrackFigure *figure = figure_of(base);

    if (figure->has_exact_curves)
        annotate_curves(figure, canvas);
    if (figure->has_ball)
        annotate_ball(figure, canvas);
    annotate_marks(figure, canvas);
    annotate_letters(figure, canvas);
    if (figure->has_ball && figure->at_rest && !is_covered(figure, figure->visit.cell))
        annotate_heading(figure, canvas);
    annotate_moving_tiles(figure, canvas);
    if (figure->probes != NULL)
        annotate_ports(figure, canvas);
    if (figure->has_selection)
        outline(figure, canvas, figure->selection, 5, TSR_COLOUR_NOTICE);
    if (figure->has_cursor)
        outline(figure, canvas, tsr_area_between(figure->cursor, figure->cursor), 3.5,
                TSR_COLOUR_ACCENT);
    if (has_rulers(base))
        annotate_rulers(figure, canvas);
    annotate_map(figure, canvas);
}

static TsrTarget locate(const TsrFigure *base, guint choice)
{
    TsrCell place = tsr_figure_get_place(base, choice);
    TsrXY at =
        tsr_viewport_to_canvas(&base->viewport, (TsrXY){place.column / 2.0, place.row / 2.0});

    return (TsrTarget){tsr_rect_centred(at, base->viewport.scale / 2, base->viewport.scale / 2),
                       at};
}

TsrTrackFigure tsr_track_figure(const TsrBoard *board)
{
    static const TsrFigureClass CLASS = {sizeof(TsrTrackFigure),
                                         get_aspect,
                                         .fit = fit,
                                         .paint = paint,
                                         .describe = tsr_track_figure_describe,
                                         .annotate = annotate,
                                         .remember = tsr_track_figure_remember,
                                         .tween = tsr_track_figure_tween,
                                         .follow = tsr_track_figure_follow,
                                         .locate = locate,
                                         .has_buttons = TRUE};
    return (TsrTrackFigure){tsr_figure(&CLASS), board};
}

void tsr_track_figure_show_diagram(TsrTrackFigure *figure, const TsrTrackDiagram *diagram)
{
    figure->board = diagram->board;
    figure->uncovered = TRUE;
    figure->has_ball = FALSE;
    figure->route = diagram->route;
    figure->plan = diagram->plan;
    figure->arrows = diagram->arrows;
}

void tsr_track_figure_reveal(TsrTrackFigure *figure, TsrCell cell)
{
    tsr_viewport_reveal(&figure->base.viewport, (TsrXY){cell.column + 0.5, cell.row + 0.5});
}

gboolean tsr_track_figure_find_port(const TsrTrackFigure *figure, TsrXY at, TsrPort *port)
{
    return figure->probes != NULL && tsr_probe_art_find_port(figure->board, at, port);
}
