#include "tsr-panel.h"

#include <math.h>

/* In ems. */
#define MARGIN 0.5
#define TEXT_LINE 1.45
#define MIN_WIDTH 23.0 /* below which the text shrinks */

enum { SMALLEST_CELL = 4, LARGEST_CELL = 16 };

typedef struct {
    TsrXY corner;
    double cell;
    TsrRange range; /* of pixels, so that with y upward its `top` is the lowest row */
    gboolean y_up;
} Grid;

TsrPanel tsr_panel(TsrRect rect, const TsrSegment *segment)
{
    return (TsrPanel){rect, *segment, g_array_new(FALSE, FALSE, sizeof(TsrDot)),
                      g_array_new(FALSE, FALSE, sizeof(TsrDot))};
}

void tsr_panel_clear(gpointer data)
{
    TsrPanel *panel = data;

    g_array_unref(panel->dots);
    g_array_unref(panel->ringed);
    g_free(panel->title);
    g_free(panel->aside);
    g_free(panel->notes[0]);
    g_free(panel->notes[1]);
}

static double em_of(const TsrPanel *panel, const TsrFigure *figure)
{
    return MIN(figure->em, panel->rect.width / MIN_WIDTH);
}

/* Returns the first of `*count` cells to show round `focus`, keeping them between the ends. */
static int choose_window(int from, int to, int focus, int *count)
{
    *count = CLAMP(*count, 1, ABS(to - from) + 1);
    return CLAMP(focus - *count / 2, MIN(from, to), MAX(from, to) + 1 - *count);
}

static Grid lay_out(const TsrPanel *panel, const TsrFigure *figure)
{
    const TsrPixel *ends = panel->segment.ends;
    double em = em_of(panel, figure);
    TsrRect room = tsr_rect_inset(panel->rect, MARGIN * em);
    int n_notes = (panel->notes[0] != NULL ? 1 : 0) + (panel->notes[1] != NULL ? 1 : 0);

    room.y += TEXT_LINE * em;
    room.height -= (1 + n_notes) * TEXT_LINE * em;

    double cell = tsr_rect_scale_into(
        (TsrRect){0, 0, ABS(ends[1].x - ends[0].x) + 1, ABS(ends[1].y - ends[0].y) + 1}, room);
    cell = figure->on_paper ? MIN(cell, LARGEST_CELL)
                            : floor(CLAMP(cell, SMALLEST_CELL, LARGEST_CELL));

    int columns = (int)(room.width / cell + 1e-6);
    int rows = (int)(room.height / cell + 1e-6);
    int left = choose_window(ends[0].x, ends[1].x, panel->focus.x, &columns);
    int top = choose_window(ends[0].y, ends[1].y, panel->focus.y, &rows);
    return (Grid){{floor(room.x + (room.width - columns * cell) / 2),
                   floor(room.y + (room.height - rows * cell) / 2)},
                  cell,
                  {left, top, left + columns, top + rows},
                  panel->segment.y_up};
}

static TsrRect square_of(const Grid *grid, TsrPixel pixel)
{
    int row = grid->y_up ? grid->range.bottom - 1 - pixel.y : pixel.y - grid->range.top;

    return (TsrRect){grid->corner.x + (pixel.x - grid->range.left) * grid->cell,
                     grid->corner.y + row * grid->cell, grid->cell, grid->cell};
}

static TsrRect bounds_of(const Grid *grid)
{
    return (TsrRect){grid->corner.x, grid->corner.y,
                     (grid->range.right - grid->range.left) * grid->cell,
                     (grid->range.bottom - grid->range.top) * grid->cell};
}

void tsr_panel_paint(const TsrPanel *panel, const TsrFigure *figure, TsrCanvas *canvas)
{
    Grid grid = lay_out(panel, figure);

    tsr_canvas_rectangle(canvas, bounds_of(&grid), TSR_COLOUR_PANEL);
    for (guint i = 0; i < panel->dots->len; i++) {
        TsrPixel pixel = g_array_index(panel->dots, TsrDot, i).pixel;

        if (tsr_range_has(grid.range, pixel.x, pixel.y))
            tsr_canvas_rectangle(canvas, square_of(&grid, pixel),
                                 tsr_pixel_equal(pixel, panel->focus) && !figure->on_paper
                                     ? TSR_COLOUR_ACCENT
                                     : TSR_COLOUR_PIXEL);
    }
}

/* Narrows the part of a line, from 0 to 1, to that whose coordinate is from `low` to `high`. */
static void clip(double from, double to, double low, double high, double *part)
{
    if (from == to)
        return;

    double a = (low - from) / (to - from);
    double b = (high - from) / (to - from);
    part[0] = MAX(part[0], MIN(a, b));
    part[1] = MIN(part[1], MAX(a, b));
}

static void annotate_grid(const TsrPanel *panel, const TsrFigure *figure, TsrCanvas *canvas)
{
    Grid grid = lay_out(panel, figure);
    TsrRect bounds = bounds_of(&grid);
    TsrXY from = tsr_rect_centre(square_of(&grid, panel->segment.ends[0]));
    TsrXY to = tsr_rect_centre(square_of(&grid, panel->segment.ends[1]));
    double hairline = tsr_figure_get_hairline(figure);
    double part[] = {0, 1};

    for (int i = 0; grid.cell > figure->em / 2 && i <= grid.range.right - grid.range.left; i++)
        tsr_canvas_rectangle(canvas,
                             (TsrRect){bounds.x + i * grid.cell, bounds.y, hairline, bounds.height},
                             TSR_COLOUR_GRID);
    for (int i = 0; grid.cell > figure->em / 2 && i <= grid.range.bottom - grid.range.top; i++)
        tsr_canvas_rectangle(canvas,
                             (TsrRect){bounds.x, bounds.y + i * grid.cell, bounds.width, hairline},
                             TSR_COLOUR_GRID);

    clip(from.x, to.x, bounds.x, bounds.x + bounds.width, part);
    clip(from.y, to.y, bounds.y, bounds.y + bounds.height, part);

    TsrXY first = {from.x + (to.x - from.x) * part[0], from.y + (to.y - from.y) * part[0]};
    TsrXY last = {from.x + (to.x - from.x) * part[1], from.y + (to.y - from.y) * part[1]};
    if (part[0] <= part[1] && figure->on_paper && grid.cell >= figure->em)
        tsr_canvas_line(canvas, first, last, 4.8 * hairline, TSR_COLOUR_PANEL);
    if (part[0] <= part[1])
        tsr_canvas_line(canvas, first, last, 1.6 * hairline, TSR_COLOUR_BAD);
    if (part[0] == 0)
        tsr_canvas_ring(canvas, from, 0, MIN(grid.cell, figure->em) / 3, TSR_COLOUR_BAD);

    for (guint i = 0; i < panel->ringed->len; i++) {
        TsrPixel pixel = g_array_index(panel->ringed, TsrDot, i).pixel;
        TsrRect ring = tsr_rect_inset(square_of(&grid, pixel), -hairline);

        if (!tsr_range_has(grid.range, pixel.x, pixel.y))
            continue;
        if (figure->on_paper && grid.cell >= figure->em)
            tsr_canvas_frame(canvas, ring, 5 * hairline, TSR_COLOUR_PANEL);
        tsr_canvas_frame(canvas, ring, 3 * hairline, TSR_COLOUR_NOTICE);
    }
}

void tsr_panel_annotate(const TsrPanel *panel, const TsrFigure *figure, TsrCanvas *canvas)
{
    double em = em_of(panel, figure);
    TsrRect room = tsr_rect_inset(panel->rect, MARGIN * em);
    double y = room.y + room.height - TEXT_LINE * em / 2;
    g_autofree char *top_line = g_strjoin("  ", panel->title, panel->aside, NULL);
    double top_em = tsr_label_fit(top_line, em, room.width);

    annotate_grid(panel, figure, canvas);
    tsr_canvas_frame(canvas, panel->rect, tsr_figure_get_hairline(figure) / 2,
                     TSR_COLOUR_FAINT_INK);
    tsr_canvas_label(canvas, (TsrXY){room.x, room.y + em / 2}, TSR_ANCHOR_LEFT, top_em,
                     panel->title, TSR_COLOUR_INK);
    if (panel->aside != NULL)
        tsr_canvas_label(canvas, (TsrXY){room.x + room.width, room.y + em / 2}, TSR_ANCHOR_RIGHT,
                         top_em, panel->aside, TSR_COLOUR_ACCENT);
    for (int i = G_N_ELEMENTS(panel->notes) - 1; i >= 0; i--) {
        if (panel->notes[i] != NULL) {
            tsr_canvas_label(canvas, (TsrXY){room.x, y}, TSR_ANCHOR_LEFT,
                             tsr_label_fit(panel->notes[i], em, room.width), panel->notes[i],
                             TSR_COLOUR_FAINT_INK);
            y -= TEXT_LINE * em;
        }
    }
}
