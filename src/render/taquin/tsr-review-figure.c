#include "tsr-review-figure.h"

#include "base/tsr-i18n.h"

#include <math.h>

enum { MAX_SEGMENTS = 400 }; /* a longer game is sampled */

static guint count_moves(const TsrReviewFigure *figure)
{
    return figure->review != NULL ? MAX(figure->review->positions->len, 1) - 1 : 0;
}

typedef struct {
    guint min;
    guint max;
} Span;

static TsrXY point_of(const TsrReviewFigure *figure, guint move, Span span)
{
    TsrRect plot = figure->plot;
    return (TsrXY){plot.x + plot.width * move / MAX(count_moves(figure), 1),
                   plot.y + plot.height *
                                (span.max - tsr_taquin_review_get_distance(figure->review, move)) /
                                (span.max - span.min)};
}

static void draw_axes(const TsrReviewFigure *figure, TsrCanvas *canvas, Span span)
{
    TsrRect plot = figure->plot;
    double em = figure->base.em;
    double bottom = plot.y + plot.height;
    double hairline = tsr_figure_get_hairline(&figure->base);

    tsr_canvas_rectangle(canvas, (TsrRect){plot.x, plot.y, plot.width, hairline}, TSR_COLOUR_GRID);
    tsr_canvas_rectangle(canvas, (TsrRect){plot.x, bottom, plot.width, hairline},
                         TSR_COLOUR_FAINT_INK);
    tsr_canvas_printf(canvas, (TsrXY){plot.x - em / 2, plot.y}, TSR_ANCHOR_RIGHT, em,
                      TSR_COLOUR_FAINT_INK, "%u", span.max);
    tsr_canvas_printf(canvas, (TsrXY){plot.x - em / 2, bottom}, TSR_ANCHOR_RIGHT, em,
                      TSR_COLOUR_FAINT_INK, "%u", span.min);
    tsr_canvas_label(canvas, (TsrXY){plot.x, bottom + em}, TSR_ANCHOR_LEFT, em,
                     tsr_taquin_review_get_measure(figure->review), TSR_COLOUR_ACCENT);
    tsr_canvas_label(canvas, (TsrXY){plot.x + plot.width * 0.6, bottom + em}, TSR_ANCHOR_MIDDLE, em,
                     tsr_taquin_review_get_mark(figure->review), TSR_COLOUR_BAD);
    tsr_canvas_printf(canvas, (TsrXY){plot.x + plot.width, bottom + em}, TSR_ANCHOR_RIGHT, em,
                      TSR_COLOUR_FAINT_INK, _("move %u"), count_moves(figure));
}

static void annotate(const TsrFigure *base, TsrCanvas *canvas)
{
    const TsrReviewFigure *figure = (const TsrReviewFigure *)base;
    const TsrTaquinReview *review = figure->review;
    guint n_moves = count_moves(figure);
    guint stride = n_moves / MAX_SEGMENTS + 1;
    Span span = {G_MAXUINT, 0};

    if (review == NULL || review->positions->len == 0)
        return;
    for (guint move = 0; move <= n_moves; move++)
        span = (Span){MIN(span.min, tsr_taquin_review_get_distance(review, move)),
                      MAX(span.max, tsr_taquin_review_get_distance(review, move))};
    span.max = MAX(span.max, span.min + 1);
    draw_axes(figure, canvas, span);

    for (guint from = 0; from < n_moves; from += stride) {
        guint to = MIN(from + stride, n_moves);
        TsrXY end = point_of(figure, to, span);
        gboolean rose = stride == 1 ? tsr_taquin_review_led_away(review, to)
                                    : tsr_taquin_review_get_distance(review, to) >
                                          tsr_taquin_review_get_distance(review, from);

        tsr_canvas_line(canvas, point_of(figure, from, span), end, base->em / 6,
                        rose ? TSR_COLOUR_BAD : TSR_COLOUR_ACCENT);
        if (rose && stride == 1)
            tsr_canvas_arrowhead(canvas, (TsrXY){end.x, end.y - base->em * 0.65}, (TsrXY){0, -1},
                                 base->em * 0.5, TSR_COLOUR_BAD);
    }
    if (figure->move >= 0 && (guint)figure->move <= n_moves) {
        TsrXY now = point_of(figure, (guint)figure->move, span);

        tsr_canvas_line(canvas, now, (TsrXY){now.x, figure->plot.y + figure->plot.height},
                        tsr_figure_get_hairline(base), TSR_COLOUR_INK);
        tsr_canvas_ring(canvas, now, 0, base->em * 0.28, TSR_COLOUR_INK);
    }
}

static double get_aspect(const TsrFigure *base)
{
    return 4;
}

static void fit(TsrFigure *base, TsrRect area)
{
    double em = base->em;
    ((TsrReviewFigure *)base)->plot = (TsrRect){area.x + 3 * em, area.y + 1.2 * em,
                                                area.width - 4.5 * em, area.height - 3.2 * em};
}

TsrReviewFigure tsr_review_figure(const TsrTaquinReview *review)
{
    static const TsrFigureClass CLASS = {sizeof(TsrReviewFigure), get_aspect, .fit = fit,
                                         .annotate = annotate};
    return (TsrReviewFigure){tsr_figure(&CLASS), review, .move = -1};
}

guint tsr_review_figure_find_move(const TsrReviewFigure *figure, TsrXY point)
{
    return (guint)lround(CLAMP((point.x - figure->plot.x) / figure->plot.width, 0, 1) *
                         count_moves(figure));
}
