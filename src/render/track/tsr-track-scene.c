#include "tsr-track-scene-private.h"

#include <math.h>

/* In buffer pixels. A board that needs smaller tiles than the smallest scrolls instead. */
enum { SMALLEST_TILE = 8, LARGEST_TILE = 48, SMALLEST_EVEN_TILE = 4, MARGIN = 4 };

/* On paper, the columns and rows are numbered in a margin this many ems wide. */
#define RULER_EMS 2.0

static const TsrTrackScene *scene_of(const TsrScene *base)
{
    return (const TsrTrackScene *)base;
}

/* Ports may lie just off the board. */
static TsrRect world_of(const TsrScene *base)
{
    const TsrTrackScene *scene = scene_of(base);

    return tsr_rect_inset((TsrRect){0, 0, scene->board->columns, scene->board->rows},
                          scene->probes != NULL ? -0.4 : 0);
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
        double ruler = RULER_EMS * base->em;

        area = tsr_rect_inset(
            (TsrRect){area.x + ruler, area.y + ruler, area.width - ruler, area.height - ruler},
            base->em / 4);
        tsr_viewport_fit(&base->viewport, area, world, tsr_rect_scale_into(world, area));
        return;
    }

    double whole = tsr_rect_scale_into(world, tsr_rect_inset(area, MARGIN));
    double size = CLAMP(whole, SMALLEST_TILE, LARGEST_TILE) * base->viewport.zoom;

    /* Zoomed right out, any board shows whole. Tiles are even if they can be, to have a middle. */
    if (base->viewport.zoom <= TSR_LEAST_ZOOM)
        size = MIN(size, whole);
    size = size >= SMALLEST_EVEN_TILE ? 2 * floor(size / 2) : MAX(floor(size), 1);
    tsr_viewport_fit(&base->viewport, area, tsr_rect_inset(world, -MARGIN / size), size);
}

TsrArea tsr_track_scene_get_view(const TsrTrackScene *scene)
{
    TsrRange range =
        tsr_viewport_get_range(&scene->base.viewport, scene->board->columns, scene->board->rows);

    return (TsrArea){{range.left, range.top}, range.right - range.left, range.bottom - range.top};
}

/* The picture */

static double edge_of(const TsrScene *base)
{
    return base->on_paper ? MIN(tsr_scene_get_hairline(base), base->viewport.scale / 16) : 1;
}

static gboolean is_shifted(const TsrTrackScene *scene, TsrCell cell)
{
    return tsr_cell_equal(cell, scene->shifted) && (scene->shift.x != 0 || scene->shift.y != 0);
}

static TsrRect place_tile(const TsrTrackScene *scene, TsrCell cell)
{
    TsrRect square = tsr_track_scene_get_square(scene, cell);

    if (is_shifted(scene, cell)) {
        square.x += round(scene->shift.x * square.width);
        square.y += round(scene->shift.y * square.height);
    }
    return square;
}

static TsrPieceLook look_of(const TsrTrackScene *scene, TsrCell cell)
{
    gboolean has_ball = scene->has_ball && tsr_cell_equal(cell, scene->visit.cell);

    return (TsrPieceLook){edge_of(&scene->base), scene->uncovered, has_ball && scene->highlight,
                          has_ball ? &scene->visit : NULL, scene->progress};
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

static void paint_cell(const TsrTrackScene *scene, TsrCanvas *canvas, TsrCell cell)
{
    tsr_piece_art_paint(canvas, tsr_board_get(scene->board, cell), place_tile(scene, cell),
                        look_of(scene, cell));
}

/* Paints the tiles that lie over the ball, or else those that lie under it. */
static void paint_tiles(const TsrTrackScene *scene, TsrCanvas *canvas, TsrArea view, gboolean over)
{
    for (int i = 0; i < view.columns * view.rows; i++) {
        TsrCell cell = tsr_area_cell_at(view, i);

        if (!is_shifted(scene, cell) &&
            (is_covered(scene, cell) || tsr_board_get(scene->board, cell).held) == over)
            paint_cell(scene, canvas, cell);
    }
}

static void paint_floor(const TsrTrackScene *scene, TsrCanvas *canvas, TsrArea view)
{
    const TsrViewport *viewport = &scene->base.viewport;
    double size = viewport->scale;
    TsrRect floor = {viewport->origin.x, viewport->origin.y, scene->board->columns * size,
                     scene->board->rows * size};
    double edge = edge_of(&scene->base);

    tsr_canvas_rectangle(canvas, tsr_rect_inset(floor, -2 * edge), TSR_COLOUR_FAINT_INK);
    tsr_canvas_rectangle(canvas, floor, TSR_COLOUR_PANEL);
    if (size < SMALLEST_EVEN_TILE * edge)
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

static TsrRect place_ghost(const TsrTrackScene *scene)
{
    TsrXY centre = tsr_viewport_to_canvas(&scene->base.viewport, scene->ghost_at);
    double size = scene->base.viewport.scale;

    return (TsrRect){round(centre.x - size / 2), round(centre.y - size / 2), size, size};
}

static void paint(const TsrScene *base, TsrCanvas *canvas)
{
    const TsrTrackScene *scene = scene_of(base);
    TsrArea view = tsr_track_scene_get_view(scene);

    paint_floor(scene, canvas, view);
    paint_tiles(scene, canvas, view, FALSE);
    if (scene->has_ball)
        paint_ball(scene, canvas);
    paint_tiles(scene, canvas, view, TRUE);
    if (is_shifted(scene, scene->shifted))
        paint_cell(scene, canvas, scene->shifted);
    tsr_piece_art_paint(canvas, (TsrPiece){scene->ghost, .held = true}, place_ghost(scene),
                        (TsrPieceLook){edge_of(base)});
}

/* The notes */

static void annotate_rulers(const TsrTrackScene *scene, TsrCanvas *canvas)
{
    const TsrScene *base = &scene->base;
    TsrXY corner =
        tsr_viewport_to_canvas(&base->viewport, (TsrXY){world_of(base).x, world_of(base).y});
    double label_ems = 0.5 + 0.8 * floor(log10(scene->board->columns) + 1);
    int every = (int)ceil(label_ems * base->em / base->viewport.scale);

    for (int n = 1; n <= MAX(scene->board->columns, scene->board->rows); n += every) {
        g_autofree char *label = g_strdup_printf("%d", n);
        TsrXY centre = tsr_rect_centre(tsr_track_scene_get_square(scene, (TsrCell){n - 1, n - 1}));

        if (n <= scene->board->columns)
            tsr_canvas_text(canvas, (TsrXY){centre.x, corner.y - base->em}, base->em, label,
                            TSR_COLOUR_FAINT_INK);
        if (n <= scene->board->rows)
            tsr_canvas_text(canvas, (TsrXY){corner.x - 1.3 * base->em, centre.y}, base->em, label,
                            TSR_COLOUR_FAINT_INK);
    }
}

static void annotate_tiles(const TsrTrackScene *scene, TsrCanvas *canvas)
{
    TsrArea view = tsr_track_scene_get_view(scene);

    for (int i = 0; i < view.columns * view.rows; i++) {
        TsrCell cell = tsr_area_cell_at(view, i);
        tsr_piece_art_annotate(canvas, tsr_board_get(scene->board, cell), place_tile(scene, cell),
                               scene->uncovered);
    }
    tsr_piece_art_annotate(canvas, (TsrPiece){scene->ghost}, place_ghost(scene), FALSE);
}

static void outline(const TsrTrackScene *scene, TsrCanvas *canvas, TsrArea area, double hairlines,
                    TsrColour colour)
{
    double width = hairlines * tsr_scene_get_hairline(&scene->base);
    TsrRect rect = tsr_track_scene_get_square(scene, area.corner);

    rect.width *= area.columns;
    rect.height *= area.rows;

    tsr_canvas_frame(canvas, tsr_rect_inset(rect, -width), 3 * width, TSR_COLOUR_PANEL);
    tsr_canvas_frame(canvas, tsr_rect_inset(rect, -width / 2), 2 * width, colour);
}

static void annotate(const TsrScene *base, TsrCanvas *canvas)
{
    const TsrTrackScene *scene = scene_of(base);

    if (base->on_paper)
        annotate_rulers(scene, canvas);
    tsr_track_scene_annotate_marks(scene, canvas);
    annotate_tiles(scene, canvas);
    if (scene->has_ball && scene->at_rest && !is_covered(scene, scene->visit.cell)) {
        TsrXY heading;
        TsrXY centre = locate_ball(scene, &heading);
        tsr_canvas_arrowhead(canvas, centre, heading, radius_of_ball(base) * 1.1, TSR_COLOUR_SHINE);
    }
    if (scene->probes != NULL)
        tsr_track_scene_annotate_ports(scene, canvas);
    if (scene->has_selection)
        outline(scene, canvas, scene->selection, 5, TSR_COLOUR_NOTICE);
    if (scene->has_cursor)
        outline(scene, canvas, tsr_area_between(scene->cursor, scene->cursor), 3.5,
                TSR_COLOUR_ACCENT);
    tsr_track_scene_annotate_map(scene, canvas);
}

static TsrTarget locate(const TsrScene *base, guint choice)
{
    TsrCell place = tsr_scene_get_place(base, choice);
    TsrXY at =
        tsr_viewport_to_canvas(&base->viewport, (TsrXY){place.column / 2.0, place.row / 2.0});

    return (TsrTarget){tsr_rect_centred(at, base->viewport.scale / 2, base->viewport.scale / 2),
                       at};
}

TsrTrackScene tsr_track_scene(const TsrBoard *board)
{
    static const TsrSceneClass CLASS = {
        sizeof(TsrTrackScene),        get_aspect,           .fit = fit,       .paint = paint,
        .tell = tsr_track_scene_tell, .annotate = annotate, .locate = locate, .has_buttons = TRUE};
    return (TsrTrackScene){tsr_scene(&CLASS), board};
}

void tsr_track_scene_show_diagram(TsrTrackScene *scene, const TsrTrackDiagram *diagram)
{
    scene->board = diagram->board;
    scene->uncovered = TRUE;
    scene->has_ball = FALSE;
    scene->route = diagram->route;
    scene->plan = diagram->plan;
    scene->arrows = diagram->arrows;
}

void tsr_track_scene_reveal(TsrTrackScene *scene, TsrCell cell)
{
    tsr_viewport_reveal(&scene->base.viewport, (TsrXY){cell.column + 0.5, cell.row + 0.5});
}
