#include "tsr-decision-marks.h"

#include "base/tsr-i18n.h"

/* The point that is `gap` pixels past the midpoint, towards the diagonal candidate. */
static TsrXY locate_point(const TsrDecision *decision, const TsrPixelGrid *grid, double gap)
{
    TsrXY from = tsr_pixel_grid_get_middle(grid, decision->candidates[TSR_STRAIGHT]);
    TsrXY to = tsr_pixel_grid_get_middle(grid, decision->candidates[TSR_DIAGONAL]);

    return (TsrXY){from.x + (0.5 + gap) * (to.x - from.x), from.y + (0.5 + gap) * (to.y - from.y)};
}

/* The unit vector on the canvas from the midpoint to a candidate. */
static TsrXY get_heading(const TsrDecision *decision, const TsrPixelGrid *grid, int candidate)
{
    TsrXY from = tsr_pixel_grid_to_world(grid, decision->candidates[1 - candidate]);
    TsrXY to = tsr_pixel_grid_to_world(grid, decision->candidates[candidate]);

    return (TsrXY){to.x - from.x, to.y - from.y};
}

static double get_dot_radius(const TsrPixelGrid *grid)
{
    return MAX(grid->base.viewport.scale / 11, MIN(grid->base.em, grid->base.viewport.scale) / 4);
}

void tsr_decision_draw_candidates(const TsrDecision *decision, const TsrPixelGrid *grid,
                                  TsrCanvas *canvas, gboolean shows_winner)
{
    double hairline = tsr_figure_get_hairline(&grid->base);

    for (int i = 0; i < TSR_N_CANDIDATES; i++) {
        TsrRect cell = tsr_pixel_grid_get_cell(grid, decision->candidates[i]);

        if (shows_winner && i == decision->chosen)
            tsr_canvas_frame(canvas, cell,
                             MAX(cell.width / 8, (grid->base.on_paper ? 4 : 3) * hairline),
                             TSR_COLOUR_GOOD);
        else
            tsr_canvas_frame(canvas, cell,
                             MAX(cell.width / 30, (grid->base.on_paper ? 2 : 1) * hairline),
                             TSR_COLOUR_INK);
    }
    if (grid->base
            .on_paper) /* the frames are as black as the midpoint, so they leave room for it */
        tsr_canvas_ring(canvas, locate_point(decision, grid, 0), 0, 1.7 * get_dot_radius(grid),
                        TSR_COLOUR_PANEL);
}

void tsr_decision_draw_gap(const TsrDecision *decision, const TsrPixelGrid *grid, TsrCanvas *canvas,
                           double gap)
{
    if (gap != 0)
        tsr_canvas_line(canvas, locate_point(decision, grid, 0), locate_point(decision, grid, gap),
                        0.7 * get_dot_radius(grid), TSR_COLOUR_INK);
}

void tsr_decision_draw_midpoint(const TsrDecision *decision, const TsrPixelGrid *grid,
                                TsrCanvas *canvas)
{
    tsr_canvas_ring(canvas, locate_point(decision, grid, 0), 0, get_dot_radius(grid),
                    TSR_COLOUR_INK);
}

void tsr_decision_draw_tie(const TsrDecision *decision, const TsrPixelGrid *grid, TsrCanvas *canvas)
{
    double size = MAX(grid->base.viewport.scale / 4, grid->base.em / 3);
    TsrXY at = locate_point(decision, grid, 0);
    const TsrXY diamond[] = {
        {at.x - size, at.y}, {at.x, at.y - size}, {at.x + size, at.y}, {at.x, at.y + size}};

    tsr_canvas_fill(canvas, diamond, G_N_ELEMENTS(diamond), TSR_COLOUR_NOTICE);
    tsr_canvas_outline(canvas, diamond, G_N_ELEMENTS(diamond), tsr_figure_get_hairline(&grid->base),
                       TSR_COLOUR_PANEL);
}

/* A place beside the candidates, on the straight one's side, where the line never goes. */
static TsrXY locate_label(const TsrDecision *decision, const TsrPixelGrid *grid, double half_width)
{
    const TsrFigure *base = &grid->base;
    TsrXY at = locate_point(decision, grid, 0);
    TsrXY away = get_heading(decision, grid, TSR_STRAIGHT);
    TsrRect area = tsr_pixel_grid_get_area(grid);
    double cell = base->viewport.scale +
                  (tsr_quiz_get_question(base->quiz) != NULL ? 2 * TSR_BADGE_EMS * base->em : 0);
    TsrXY reach = {away.x * (cell + (half_width + 0.4) * base->em), away.y * (cell + base->em)};

    /* At the edge of the view it goes on the other side instead. */
    TsrRect room = {area.x + half_width * base->em, area.y + base->em / 2,
                    area.width - 2 * half_width * base->em, area.height - base->em};
    TsrXY label = {at.x + reach.x, at.y + reach.y};
    if (away.x != 0 ? label.x < room.x || label.x > room.x + room.width
                    : label.y < room.y || label.y > room.y + room.height)
        label = (TsrXY){at.x - reach.x, at.y - reach.y};
    if (at.x > area.x && at.x < area.x + area.width)
        label.x = CLAMP(label.x, room.x, room.x + room.width);
    return label;
}

void tsr_decision_draw_value(const TsrDecision *decision, const TsrPixelGrid *grid,
                             TsrCanvas *canvas, gboolean shows_value)
{
    double em = grid->base.em;
    gboolean tie = decision->tie && shows_value;
    g_autofree char *value = tsr_topic_write_signed(decision->value, 0);
    g_autofree char *label =
        tie ? g_strdup(_("D = 0, a tie")) : g_strconcat("D = ", shows_value ? value : "?", NULL);
    double half_width = 0.4 * (double)g_utf8_strlen(label, -1);
    TsrXY at = locate_label(decision, grid, half_width);

    tsr_canvas_rectangle(canvas, tsr_rect_centred(at, 2 * half_width * em, 1.5 * em),
                         TSR_COLOUR_PANEL);
    tsr_canvas_text(canvas, at, 1.15 * em, label, tie ? TSR_COLOUR_NOTICE : TSR_COLOUR_INK);
}

/* Each letter stands on the far side of its pixel from the other, clear of the line. */
TsrTarget tsr_decision_locate(const TsrDecision *decision, const TsrPixelGrid *grid, int candidate)
{
    TsrRect cell = tsr_pixel_grid_get_cell(grid, decision->candidates[candidate]);
    TsrXY middle = tsr_rect_centre(cell);
    TsrXY away = get_heading(decision, grid, candidate);
    double radius = TSR_BADGE_EMS * grid->base.em;
    double reach = cell.width / 2 + (cell.width > 3 * radius ? 0 : radius);

    return (TsrTarget){cell, {middle.x + away.x * reach, middle.y + away.y * reach}};
}
