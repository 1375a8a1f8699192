/* The notes over a taquin. Each is bright with a black edge, so that it shows on any tile. */
#include "tsr-taquin-figure-private.h"

#include "base/tsr-bits.h"
#include "taquin/tsr-taquin-game.h"

#define WHITE ((TsrColour)15)
#define YELLOW ((TsrColour)14)
#define EDGE 0.7
#define NUMBER_EM 5.5

enum { ARROW_SIZE = 9, TARGET_RADIUS = 4 };

static TsrColour get_ink(const TsrTaquinFigure *figure)
{
    return figure->base.on_paper ? TSR_COLOUR_BLACK : WHITE;
}

static void draw_ring(TsrCanvas *canvas, TsrRect rect, double width, TsrColour colour)
{
    tsr_canvas_frame(canvas, rect, width + EDGE, TSR_COLOUR_BLACK);
    tsr_canvas_frame(canvas, rect, width, colour);
}

/* A bull's-eye in a corner, clear of the digits. */
static void draw_target(TsrCanvas *canvas, TsrRect rect)
{
    TsrXY centre = {rect.x + rect.width - TARGET_RADIUS - 0.5,
                    rect.y + rect.height - TARGET_RADIUS - 0.5};

    tsr_canvas_ring(canvas, centre, 0, TARGET_RADIUS, TSR_COLOUR_BLACK);
    tsr_canvas_ring(canvas, centre, TARGET_RADIUS - EDGE - 1, TARGET_RADIUS - EDGE, WHITE);
    tsr_canvas_ring(canvas, centre, 0, 1.2, WHITE);
}

static void draw_tick(TsrCanvas *canvas, TsrRect rect, TsrColour ink)
{
    TsrXY foot = {rect.x + rect.width - 5, rect.y + rect.height - 2};

    tsr_canvas_line(canvas, (TsrXY){foot.x - 1.5, foot.y - 1.5}, foot, 1, ink);
    tsr_canvas_line(canvas, foot, (TsrXY){foot.x + 3, foot.y - 4}, 1, ink);
}

static void draw_number(TsrCanvas *canvas, TsrRect rect, int tile)
{
    TsrRect tag = {rect.x, rect.y, NUMBER_EM * (tile < 10 ? 1.1 : 1.7), NUMBER_EM * 1.15};

    tsr_canvas_rectangle(canvas, tag, TSR_COLOUR_BLACK);
    tsr_canvas_printf(canvas, tsr_rect_centre(tag), TSR_ANCHOR_INK, NUMBER_EM, WHITE, "%d", tile);
}

/* In the hole, pointing away from the tile that is to come in. */
static void draw_arrow(TsrCanvas *canvas, const TsrTaquinFigure *figure)
{
    TsrSide direction = TSR_SIDE_RIGHT;

    if (!tsr_taquin_slide_for_key(figure->marks.next_key, &direction) || figure->lag > 0)
        return;

    TsrRect hole = tsr_taquin_slot_rect(&figure->board, figure->board.hole);
    TsrXY heading = {tsr_side_dx(direction), tsr_side_dy(direction)};
    TsrXY head = tsr_rect_centre(hole);
    TsrXY tail = {head.x - heading.x * hole.width / 2, head.y - heading.y * hole.height / 2};

    tsr_canvas_line(canvas, tail, head, 3, get_ink(figure));
    tsr_canvas_arrowhead(canvas, head, heading, ARROW_SIZE, get_ink(figure));
}

void tsr_taquin_figure_annotate(const TsrFigure *base, TsrCanvas *canvas)
{
    const TsrTaquinFigure *figure = (const TsrTaquinFigure *)base;
    const TsrTaquinMarks *marks = &figure->marks;
    gboolean numbered = figure->picture != NULL &&
                        (base->on_paper || tsr_taquin_count_misplaced(&figure->board) > 0);

    for (int slot = 0; slot < tsr_taquin_count_slots(&figure->board); slot++) {
        TsrRect rect = tsr_taquin_tile_rect(figure, slot);

        if (marks->dimmed & tsr_bit(slot))
            tsr_canvas_rectangle(canvas, rect, TSR_COLOUR_SHADE);
        if (marks->done & tsr_bit(slot))
            draw_tick(canvas, rect, get_ink(figure));
        if (marks->focus & tsr_bit(slot))
            draw_ring(canvas, rect, 2.5, get_ink(figure));
        else if (marks->related & tsr_bit(slot))
            draw_ring(canvas, rect, 1, YELLOW);
        if (numbered && slot != figure->board.hole)
            draw_number(canvas, rect, figure->board.tiles[slot]);
        if (marks->target & tsr_bit(slot))
            draw_target(canvas, tsr_taquin_slot_rect(&figure->board, slot));
    }
    draw_arrow(canvas, figure);
}
