#include "tsr-cut-out-figure.h"

#include "tsr-piece-art.h"
#include "tsr-rulers.h"

/* In points. The largest tile is 25 mm wide, and the gap has the line to cut along. */
#define LARGEST_TILE 71.0
#define GAP 24.0
#define SHRINKING 0.98

static void draw_piece(TsrCanvas *canvas, TsrPiece piece, TsrRect square)
{
    tsr_piece_art_paint(canvas, piece, square, tsr_piece_art_look_on_paper(square.width));
    tsr_piece_art_annotate(canvas, piece, square, FALSE);
}

static double get_aspect(const TsrFigure *base)
{
    return 1;
}

/* One tile */

static void paint_piece(const TsrFigure *base, TsrCanvas *canvas)
{
    double side = MIN(base->bounds.width, base->bounds.height);

    draw_piece(canvas, (TsrPiece){((const TsrPieceFigure *)base)->kind},
               tsr_rect_centred(tsr_rect_centre(base->bounds), side, side));
}

TsrPieceFigure tsr_piece_figure(TsrPieceKind kind)
{
    static const TsrFigureClass CLASS = {sizeof(TsrPieceFigure), get_aspect, .paint = paint_piece};
    return (TsrPieceFigure){tsr_figure(&CLASS), kind};
}

/* The kit */

static int count_rows(const TsrCutOutFigure *figure)
{
    return ((int)figure->tiles->len + figure->per_row - 1) / figure->per_row;
}

static void fit(TsrFigure *base, TsrRect area)
{
    TsrCutOutFigure *figure = (TsrCutOutFigure *)base;
    TsrFigure *board = &figure->board.base;
    TsrRect world = {0, 0, figure->board.board->columns, figure->board.board->rows};
    TsrXY rulers = tsr_rulers_measure(figure->board.board->rows, base->em);
    double height = MAX(area.height - rulers.y - GAP, GAP);
    double side = MIN(MAX(area.width - 2 * rulers.x, GAP) / world.width, LARGEST_TILE) / SHRINKING;

    do {
        side *= SHRINKING;
        figure->per_row = MAX((int)(area.width / side), 1);
    } while ((world.height + count_rows(figure)) * side > height);

    TsrRect place = {tsr_rect_centre(area).x - world.width * side / 2, area.y + rulers.y,
                     world.width * side, world.height * side};
    board->on_paper = TRUE;
    board->em = base->em;
    tsr_viewport_fit(&board->viewport, place, world, side);
}

/* The tiles touch, so that one cut serves two. */
static void paint(const TsrFigure *base, TsrCanvas *canvas)
{
    const TsrCutOutFigure *figure = (const TsrCutOutFigure *)base;
    TsrRect area = base->bounds;
    double side = figure->board.base.viewport.scale;
    double top = area.y + area.height - count_rows(figure) * side;

    tsr_figure_paint(&figure->board.base, canvas);
    tsr_figure_annotate(&figure->board.base, canvas);
    if (figure->tiles->len > 0)
        tsr_canvas_dashes(
            canvas, (TsrRect){area.x, top - GAP / 2, area.width, tsr_figure_get_hairline(base)},
            base->em, TSR_COLOUR_INK);
    for (int i = 0; i < (int)figure->tiles->len; i++) {
        TsrCell cell = {i % figure->per_row, i / figure->per_row};

        draw_piece(canvas, g_array_index(figure->tiles, TsrPiece, i),
                   (TsrRect){area.x + cell.column * side, top + cell.row * side, side, side});
    }
}

TsrCutOutFigure tsr_cut_out_figure(const TsrBoard *board, const GArray *tiles)
{
    static const TsrFigureClass CLASS = {sizeof(TsrCutOutFigure), get_aspect, .fit = fit,
                                         .paint = paint};
    return (TsrCutOutFigure){tsr_figure(&CLASS), tsr_track_figure(board), tiles};
}
