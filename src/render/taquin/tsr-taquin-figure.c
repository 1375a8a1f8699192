#include "tsr-taquin-figure.h"

#include "base/tsr-bits.h"
#include "taquin/tsr-taquin-game.h"
#include "tsr-image.h"
#include "tsr-indexed-canvas.h"
#include "tsr-rulers.h"

#include <math.h>

enum {
    PITCH = TSR_TAQUIN_PITCH,
    TILE_SIZE = 30,
    GAP = PITCH - TILE_SIZE,
    DIGIT_PITCH = 10,
    MARGIN = 3,
    RULER_EM = 7,
    NUMERAL_EM = 17,
    LONE_DIGIT_EM = 22, /* on a board whose tiles all have one digit */
};

/* Bit n of a digit's pattern lights segment n, given here within the tens digit. */
static const guint8 DIGITS[] = {0xEE, 0x24, 0xBA, 0xB6, 0x74, 0xD6, 0xDE, 0xE4, 0xFE, 0xF6};
static const TsrRect SEGMENTS[] = {
    [1] = {7, 22, 6, 1}, {13, 15, 1, 7}, {6, 15, 1, 7}, {7, 14, 6, 1},
    {13, 8, 1, 6},       {6, 8, 1, 6},   {7, 7, 6, 1},
};

static TsrRect border_of(const TsrTaquin *board)
{
    double width = board->columns * PITCH + GAP;
    double height = board->rows * PITCH + GAP;

    return (TsrRect){(TSR_BUFFER_WIDTH - width) / 2, (TSR_BUFFER_HEIGHT - height) / 2, width,
                     height};
}

static TsrRect slot_rect(const TsrTaquin *board, int slot)
{
    TsrRect border = border_of(board);
    TsrCell cell = tsr_taquin_cell_of(board, slot);

    return (TsrRect){border.x + GAP + cell.column * PITCH, border.y + GAP + cell.row * PITCH,
                     TILE_SIZE, TILE_SIZE};
}

static TsrRect get_frame(const TsrFigure *base)
{
    const TsrTaquinFigure *figure = (const TsrTaquinFigure *)base;
    TsrRect border = border_of(&figure->board);
    TsrRect frame = tsr_rect_inset(border, base->on_paper ? 0 : -MARGIN);
    TsrXY room = tsr_rulers_measure(figure->board.rows, RULER_EM);

    if (!figure->has_rulers)
        return frame;
    return tsr_rect_union(frame, (TsrRect){floor(border.x - room.x), floor(border.y - room.y)});
}

static double get_aspect(const TsrFigure *base)
{
    return get_frame(base).width / get_frame(base).height;
}

guint8 *tsr_taquin_figure_dup_picture(const TsrTaquin *board, const TsrPhoto *photo)
{
    if (photo == NULL)
        return NULL;
    return tsr_image_reduce_rgb(g_bytes_get_data(photo->pixels, NULL), photo->width, photo->height,
                                board->columns * PITCH, board->rows * PITCH);
}

TsrColour tsr_taquin_figure_colour_of(int tile)
{
    return (TsrColour)((tile - 1) % (TSR_N_VGA_COLOURS - 1) + 1);
}

TsrColour tsr_taquin_figure_find_legible_ink(int tile)
{
    enum { DARK = 1 << 1 | 1 << 4 | 1 << 5 | 1 << 6 | 1 << 8 | 1 << 9 };
    return (DARK >> tsr_taquin_figure_colour_of(tile) & 1) != 0 ? TSR_COLOUR_DIGIT_ON_DARK
                                                                : TSR_COLOUR_BLACK;
}

static void paint_digit(TsrCanvas *canvas, double x, double y, int digit, TsrColour colour)
{
    for (guint bit = 1; bit < G_N_ELEMENTS(SEGMENTS); bit++) {
        TsrRect segment = SEGMENTS[bit];
        if ((DIGITS[digit] >> bit & 1) != 0)
            tsr_canvas_rectangle(
                canvas, (TsrRect){x + segment.x, y + segment.y, segment.width, segment.height},
                colour);
    }
}

static gboolean is_plain(const TsrTaquinFigure *figure)
{
    return figure->in_type || figure->base.on_paper;
}

/* Where the tile of that slot is drawn, which differs from the slot while the tile slides. */
static TsrRect tile_rect(const TsrTaquinFigure *figure, int slot)
{
    TsrRect rect = slot_rect(&figure->board, slot);

    if (slot == figure->moved) {
        TsrRect from = slot_rect(&figure->board, figure->board.hole);
        rect.x += round((from.x - rect.x) * figure->lag + figure->shift.x);
        rect.y += round((from.y - rect.y) * figure->lag + figure->shift.y);
    }
    return rect;
}

static void paint_piece_of_picture(const TsrTaquinFigure *figure, TsrCanvas *canvas, int slot)
{
    const TsrTaquin *board = &figure->board;
    TsrCell home = tsr_taquin_cell_of(board, tsr_taquin_home_of(board, board->tiles[slot]));
    TsrRect rect = tile_rect(figure, slot);
    int stride = board->columns * PITCH;
    int first = (home.row * PITCH + GAP / 2) * stride + home.column * PITCH + GAP / 2;

    tsr_canvas_image(canvas, (TsrXY){rect.x, rect.y},
                     (TsrImage){figure->picture + first, stride, TILE_SIZE, TILE_SIZE});
}

static void paint_tile(const TsrTaquinFigure *figure, TsrCanvas *canvas, int slot)
{
    int tile = figure->board.tiles[slot];
    TsrRect rect = tile_rect(figure, slot);

    if (figure->picture != NULL) {
        paint_piece_of_picture(figure, canvas, slot);
        return;
    }
    tsr_canvas_rectangle(canvas, rect, tsr_taquin_figure_colour_of(tile));
    if (!is_plain(figure)) {
        TsrColour ink =
            figure->legible ? tsr_taquin_figure_find_legible_ink(tile) : TSR_COLOUR_BLACK;

        paint_digit(canvas, rect.x, rect.y, tile / 10, ink);
        paint_digit(canvas, rect.x + DIGIT_PITCH, rect.y, tile % 10, ink);
    }
}

/* A tile that is being carried passes over the others, so the moving one is painted last. */
static void paint(const TsrFigure *base, TsrCanvas *canvas)
{
    const TsrTaquinFigure *figure = (const TsrTaquinFigure *)base;

    tsr_canvas_frame(canvas, border_of(&figure->board), 1,
                     is_plain(figure) ? TSR_COLOUR_FAINT_INK : TSR_COLOUR_LIGHT_GREY);
    for (int slot = 0; slot < tsr_taquin_count_slots(&figure->board); slot++)
        if (slot != figure->board.hole && slot != figure->moved)
            paint_tile(figure, canvas, slot);
    if (figure->moved != TSR_TAQUIN_NO_SLOT && figure->moved != figure->board.hole)
        paint_tile(figure, canvas, figure->moved);
}

/* The notes. Each is bright with a black edge, so that it shows on any tile. */

#define WHITE ((TsrColour)15)
#define YELLOW ((TsrColour)14)
#define EDGE 0.7
#define NUMBER_EM 5.5

enum { ARROW_SIZE = 9, TARGET_RADIUS = 4 };

static TsrColour get_ink(const TsrTaquinFigure *figure)
{
    return figure->base.on_paper ? TSR_COLOUR_BLACK : WHITE;
}

/* On paper, the tile that moved has a heavy edge. */
static void draw_numeral(const TsrTaquinFigure *figure, TsrCanvas *canvas, int slot)
{
    int tile = figure->board.tiles[slot];
    TsrRect rect = tile_rect(figure, slot);
    gboolean heavy = figure->base.on_paper && slot == figure->moved;

    tsr_canvas_frame(canvas, rect, heavy ? 2.5 : EDGE / 2, TSR_COLOUR_TILE_EDGE);
    tsr_canvas_printf(canvas, tsr_rect_centre(rect), TSR_ANCHOR_INK,
                      tsr_taquin_count_slots(&figure->board) > 10 ? NUMERAL_EM : LONE_DIGIT_EM,
                      tsr_taquin_figure_find_legible_ink(tile), "%d", tile);
}

/* The moving tile is painted again, to hide the numerals that it passes over. */
static void draw_numerals(const TsrTaquinFigure *figure, TsrCanvas *canvas)
{
    for (int slot = 0; slot < tsr_taquin_count_slots(&figure->board); slot++)
        if (slot != figure->board.hole && slot != figure->moved)
            draw_numeral(figure, canvas, slot);
    if (figure->moved != TSR_TAQUIN_NO_SLOT && figure->moved != figure->board.hole) {
        paint_tile(figure, canvas, figure->moved);
        draw_numeral(figure, canvas, figure->moved);
    }
}

static void draw_rulers(const TsrTaquinFigure *figure, TsrCanvas *canvas)
{
    TsrRect border = border_of(&figure->board);
    TsrViewport slots = {.scale = PITCH, .origin = {border.x + GAP / 2.0, border.y + GAP / 2.0}};

    tsr_rulers_draw(canvas, &slots, border, figure->board.columns, figure->board.rows, RULER_EM);
}

static void draw_ring(TsrCanvas *canvas, TsrRect rect, double width, TsrColour colour)
{
    tsr_canvas_frame(canvas, tsr_rect_inset(rect, -EDGE), width + 2 * EDGE, TSR_COLOUR_BLACK);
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

    TsrRect hole = slot_rect(&figure->board, figure->board.hole);
    TsrXY heading = {tsr_side_dx(direction), tsr_side_dy(direction)};
    TsrXY head = tsr_rect_centre(hole);
    TsrXY tail = {head.x - heading.x * hole.width / 2, head.y - heading.y * hole.height / 2};
    TsrColour ink = is_plain(figure) ? TSR_COLOUR_INK : WHITE;

    tsr_canvas_line(canvas, tail, head, 3, ink);
    tsr_canvas_arrowhead(canvas, head, heading, ARROW_SIZE, ink);
}

static void annotate(const TsrFigure *base, TsrCanvas *canvas)
{
    const TsrTaquinFigure *figure = (const TsrTaquinFigure *)base;
    const TsrTaquinMarks *marks = &figure->marks;
    gboolean numbered = figure->picture != NULL &&
                        (base->on_paper || tsr_taquin_count_misplaced(&figure->board) > 0);

    if (is_plain(figure) && figure->picture == NULL)
        draw_numerals(figure, canvas);
    if (figure->has_rulers)
        draw_rulers(figure, canvas);
    for (int slot = 0; slot < tsr_taquin_count_slots(&figure->board); slot++) {
        TsrRect rect = tile_rect(figure, slot);

        if (marks->dimmed & tsr_bit(slot) && slot != figure->board.hole)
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
            draw_target(canvas, slot_rect(&figure->board, slot));
    }
    draw_arrow(canvas, figure);
}

static gpointer remember(const TsrFigure *base)
{
    return g_memdup2(&((const TsrTaquinFigure *)base)->board, sizeof(TsrTaquin));
}

static TsrMotion tween(TsrFigure *base, gconstpointer before, double lag)
{
    TsrTaquinFigure *figure = (TsrTaquinFigure *)base;
    const TsrTaquin *board = before;

    figure->moved = board->hole;
    figure->lag = lag;
    return tsr_taquin_is_one_slide(*board, &figure->board) ? TSR_MOTION_SLIDE : TSR_MOTION_NONE;
}

TsrTaquinFigure tsr_taquin_figure(const TsrTaquin *board)
{
    static const TsrFigureClass CLASS = {sizeof(TsrTaquinFigure),
                                         get_aspect,
                                         .get_frame = get_frame,
                                         .paint = paint,
                                         .describe = tsr_taquin_figure_describe,
                                         .annotate = annotate,
                                         .remember = remember,
                                         .tween = tween};
    return (TsrTaquinFigure){tsr_figure(&CLASS), *board, TSR_TAQUIN_NO_SLOT, .in_type = TRUE};
}

void tsr_taquin_figure_set_classic(TsrTaquinFigure *figure, gboolean classic)
{
    figure->in_type = !classic;
    figure->base.background = classic ? TSR_COLOUR_BLACK : TSR_COLOUR_BACKGROUND;
}

int tsr_taquin_figure_find_slot(const TsrTaquinFigure *figure, TsrXY point)
{
    TsrRect inside = tsr_rect_inset(border_of(&figure->board), 1);
    TsrCell cell = {(int)floor((point.x - inside.x) / PITCH),
                    (int)floor((point.y - inside.y) / PITCH)};

    return tsr_taquin_slot_at(&figure->board, cell);
}
