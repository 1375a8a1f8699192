#include "tsr-pixel-grid.h"

#include "tsr-rulers.h"

#include <math.h>

/* In buffer pixels. A line that needs smaller cells than this scrolls instead. */
enum { SMALLEST_CELL = 7, LARGEST_CELL = 26, SMALLEST_ZOOMED = 3 };

/* In ems. The ruler of y is at the left, and that of x on the side where y is least. */
#define RULER_WIDTH 2.8
#define RULER_HEIGHT 1.8

/* Turns a y into a row of the world, or a row into a y. */
static int flip(const TsrPixelGrid *grid, int y)
{
    return grid->y_up ? TSR_FIELD_HEIGHT - 1 - y : y;
}

TsrXY tsr_pixel_grid_to_world(const TsrPixelGrid *grid, TsrPixel pixel)
{
    return (TsrXY){pixel.x + 0.5, flip(grid, pixel.y) + 0.5};
}

TsrPixel tsr_pixel_grid_find_pixel(const TsrPixelGrid *grid, TsrXY in_world)
{
    return (TsrPixel){(int)floor(in_world.x), flip(grid, (int)floor(in_world.y))};
}

void tsr_pixel_grid_reveal(TsrPixelGrid *grid, TsrPixel pixel)
{
    tsr_viewport_reveal(&grid->base.viewport, tsr_pixel_grid_to_world(grid, pixel));
}

void tsr_pixel_grid_frame(TsrPixelGrid *grid, const TsrPixel *pixels, guint n_pixels)
{
    TsrRange range = {TSR_FIELD_WIDTH, TSR_FIELD_HEIGHT, 0, 0};

    for (guint i = 0; i < n_pixels; i++) {
        int column = CLAMP(pixels[i].x, 1, TSR_FIELD_WIDTH - 2);
        int row = CLAMP(flip(grid, pixels[i].y), 1, TSR_FIELD_HEIGHT - 2);

        range = (TsrRange){MIN(range.left, column - 1), MIN(range.top, row - 1),
                           MAX(range.right, column + 2), MAX(range.bottom, row + 2)};
    }
    grid->subject =
        (TsrRect){range.left, range.top, range.right - range.left, range.bottom - range.top};
}

double tsr_pixel_grid_get_aspect(const TsrFigure *base)
{
    TsrRect subject = ((const TsrPixelGrid *)base)->subject;
    return CLAMP(subject.width / subject.height, 0.6, 4);
}

/* Grows a stretch of the field about its middle to at least `room`, keeping it on the field. */
static void grow(double *start, double *length, double room, double field)
{
    double grown = MIN(MAX(*length, room), field);

    *start = CLAMP(*start - (grown - *length) / 2, 0, field - grown);
    *length = grown;
}

void tsr_pixel_grid_fit(TsrFigure *base, TsrRect area)
{
    const TsrPixelGrid *grid = (const TsrPixelGrid *)base;
    TsrRect world = grid->subject;
    TsrXY ruler = {ceil(RULER_WIDTH * base->em), ceil(RULER_HEIGHT * base->em)};
    TsrRect room = {area.x + ruler.x, area.y + (grid->y_up ? 0 : ruler.y),
                    MAX(area.width - ruler.x, 1), MAX(area.height - ruler.y, 1)};
    double cell = tsr_rect_scale_into(world, room);

    if (!base->on_paper) {
        gboolean whole = grid->keeps_whole;

        cell =
            MAX(floor(CLAMP(cell, whole ? 1 : SMALLEST_CELL, LARGEST_CELL) * base->viewport.zoom),
                whole ? 1 : SMALLEST_ZOOMED);
        grow(&world.x, &world.width, room.width / cell, TSR_FIELD_WIDTH);
        grow(&world.y, &world.height, room.height / cell, TSR_FIELD_HEIGHT);
    }
    tsr_viewport_fit(&base->viewport, room, world, cell);
}

/* The squares of the world that show. */
static TsrRange get_range(const TsrPixelGrid *grid)
{
    TsrRect subject = grid->subject;

    if (grid->base.on_paper)
        return (TsrRange){(int)subject.x, (int)subject.y, (int)(subject.x + subject.width),
                          (int)(subject.y + subject.height)};
    return tsr_viewport_get_range(&grid->base.viewport, TSR_FIELD_WIDTH, TSR_FIELD_HEIGHT);
}

/* Those squares on the canvas. */
static TsrRect get_ruled_area(const TsrPixelGrid *grid)
{
    TsrRange range = get_range(grid);
    TsrRect first = tsr_viewport_get_square(&grid->base.viewport, range.left, range.top);

    return (TsrRect){first.x, first.y, (range.right - range.left) * first.width,
                     (range.bottom - range.top) * first.height};
}

TsrRect tsr_pixel_grid_get_area(const TsrPixelGrid *grid)
{
    return grid->base.on_paper ? get_ruled_area(grid) : grid->base.viewport.area;
}

static double get_rule_width(const TsrFigure *base)
{
    if (base->on_paper)
        return MIN(tsr_figure_get_hairline(base), base->viewport.scale / 12);
    return base->viewport.scale > SMALLEST_ZOOMED ? 1 : 0;
}

/* Each cell has a grid line along its top and its left. */
TsrRect tsr_pixel_grid_get_cell(const TsrPixelGrid *grid, TsrPixel pixel)
{
    TsrRect square = tsr_viewport_get_square(&grid->base.viewport, pixel.x, flip(grid, pixel.y));
    double rule = get_rule_width(&grid->base);

    return (TsrRect){square.x + rule, square.y + rule, square.width - rule, square.height - rule};
}

TsrXY tsr_pixel_grid_get_middle(const TsrPixelGrid *grid, TsrPixel pixel)
{
    return tsr_rect_centre(tsr_pixel_grid_get_cell(grid, pixel));
}

gboolean tsr_pixel_grid_shows(const TsrPixelGrid *grid, TsrPixel pixel)
{
    return tsr_range_has(get_range(grid), pixel.x, flip(grid, pixel.y));
}

gboolean tsr_pixel_grid_is_dense(const TsrPixelGrid *grid)
{
    return grid->base.on_paper && grid->base.viewport.scale < grid->base.em / 2;
}

static void draw_rules(const TsrPixelGrid *grid, TsrCanvas *canvas, double width)
{
    TsrRange range = get_range(grid);
    TsrRect area = get_ruled_area(grid);
    double cell = grid->base.viewport.scale;
    int every = tsr_pixel_grid_is_dense(grid) ? 10 : 1;

    for (int x = range.left; x <= range.right; x++)
        if (x % every == 0 || x == range.left || x == range.right)
            tsr_canvas_rectangle(
                canvas,
                (TsrRect){area.x + (x - range.left) * cell, area.y, width, area.height + width},
                TSR_COLOUR_GRID);
    for (int row = range.top; row <= range.bottom; row++) {
        int y = grid->y_up ? TSR_FIELD_HEIGHT - row : row; /* of the pixels that begin here */

        if (y % every == 0 || row == range.top || row == range.bottom)
            tsr_canvas_rectangle(
                canvas, (TsrRect){area.x, area.y + (row - range.top) * cell, area.width, width},
                TSR_COLOUR_GRID);
    }
}

void tsr_pixel_grid_paint(const TsrPixelGrid *grid, TsrCanvas *canvas)
{
    tsr_canvas_rectangle(canvas, get_ruled_area(grid), TSR_COLOUR_PANEL);
    draw_rules(grid, canvas, get_rule_width(&grid->base));
}

void tsr_pixel_grid_annotate_cells(const TsrPixelGrid *grid, TsrCanvas *canvas)
{
    double hairline = tsr_figure_get_hairline(&grid->base);

    if (get_rule_width(&grid->base) == 0 && grid->base.viewport.scale >= 5 * hairline)
        draw_rules(grid, canvas, hairline);
}

static void draw_number(const TsrFigure *base, TsrCanvas *canvas, TsrXY at, int number)
{
    tsr_canvas_printf(canvas, at, TSR_ANCHOR_INK, 0.9 * base->em, TSR_COLOUR_FAINT_INK, "%s%d",
                      number < 0 ? "−" : "", ABS(number));
}

void tsr_pixel_grid_annotate_rulers(const TsrPixelGrid *grid, TsrCanvas *canvas)
{
    const TsrFigure *base = &grid->base;
    double em = base->em;
    TsrRange range = get_range(grid);
    TsrRect area = tsr_pixel_grid_get_area(grid);
    TsrXY end = tsr_rect_far_corner(area);
    TsrXY corner = {area.x - RULER_WIDTH * em / 2,
                    grid->y_up ? end.y + RULER_HEIGHT * em / 2 : area.y - RULER_HEIGHT * em / 2};
    gboolean is_long = range.right > 100 || grid->origin.x > 0;
    int across = tsr_rulers_find_stride(base->viewport.scale, (is_long ? 2.5 : 1.8) * em);
    int down = tsr_rulers_find_stride(base->viewport.scale, 1.3 * em);
    double inset = base->on_paper ? 0 : em / 2; /* so that no number is cut by the canvas's edge */

    tsr_figure_clear_margins(base, canvas, tsr_rect_inset(area, base->on_paper ? -em / 4 : 0));
    for (int x = range.left; x < range.right; x++) {
        double at = tsr_pixel_grid_get_middle(grid, (TsrPixel){x, 0}).x;

        if ((x - grid->origin.x) % across == 0 && at > area.x && at < end.x - 2 * inset)
            draw_number(base, canvas, (TsrXY){at, corner.y}, x - grid->origin.x);
    }
    for (int row = range.top; row < range.bottom; row++) {
        int y = flip(grid, row);
        double at = tsr_pixel_grid_get_middle(grid, (TsrPixel){0, y}).y;

        if ((y - grid->origin.y) % down == 0 && at > area.y + inset && at < end.y - inset)
            draw_number(base, canvas, (TsrXY){corner.x, at}, y - grid->origin.y);
    }
    tsr_canvas_text(canvas, corner, 0.9 * em, grid->y_up ? "y↑" : "y↓", TSR_COLOUR_INK);
}
