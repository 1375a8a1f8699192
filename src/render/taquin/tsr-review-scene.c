#include "tsr-review-scene.h"

#include "tsr-i18n.h"

#include <math.h>

enum { MOST_SEGMENTS = 400 }; /* a longer game is sampled */

static guint count_moves(const TsrReviewScene *scene)
{
    return scene->review != NULL ? MAX(scene->review->distances->len, 1) - 1 : 0;
}

typedef struct {
    guint least;
    guint most;
} Span;

static TsrXY point_of(const TsrReviewScene *scene, guint move, Span span)
{
    TsrRect plot = scene->plot;
    return (TsrXY){plot.x + plot.width * move / MAX(count_moves(scene), 1),
                   plot.y + plot.height * (span.most - scene->review->distances->data[move]) /
                                (span.most - span.least)};
}

static void draw_axes(const TsrReviewScene *scene, TsrCanvas *canvas, Span span)
{
    TsrRect plot = scene->plot;
    double em = scene->base.em;
    double bottom = plot.y + plot.height;
    double hairline = tsr_scene_get_hairline(&scene->base);

    tsr_canvas_rectangle(canvas, (TsrRect){plot.x, plot.y, plot.width, hairline}, TSR_COLOUR_GRID);
    tsr_canvas_rectangle(canvas, (TsrRect){plot.x, bottom, plot.width, hairline},
                         TSR_COLOUR_FAINT_INK);
    tsr_canvas_printf(canvas, (TsrXY){plot.x - em / 2, plot.y}, TSR_ANCHOR_RIGHT, em,
                      TSR_COLOUR_FAINT_INK, "%u", span.most);
    tsr_canvas_printf(canvas, (TsrXY){plot.x - em / 2, bottom}, TSR_ANCHOR_RIGHT, em,
                      TSR_COLOUR_FAINT_INK, "%u", span.least);
    tsr_canvas_label(canvas, (TsrXY){plot.x, bottom + em}, TSR_ANCHOR_LEFT, em,
                     scene->review->exact ? _("Moves from the goal") : _("Manhattan distance"),
                     TSR_COLOUR_ACCENT);
    tsr_canvas_label(canvas, (TsrXY){plot.x + plot.width * 0.6, bottom + em}, TSR_ANCHOR_MIDDLE, em,
                     tsr_taquin_review_get_mark(scene->review), TSR_COLOUR_BAD);
    tsr_canvas_printf(canvas, (TsrXY){plot.x + plot.width, bottom + em}, TSR_ANCHOR_RIGHT, em,
                      TSR_COLOUR_FAINT_INK, _("move %u"), count_moves(scene));
}

static void annotate(const TsrScene *base, TsrCanvas *canvas)
{
    const TsrReviewScene *scene = (const TsrReviewScene *)base;
    const TsrTaquinReview *review = scene->review;
    guint n_moves = count_moves(scene);
    guint stride = n_moves / MOST_SEGMENTS + 1;
    Span span = {G_MAXUINT, 0};

    if (review == NULL || review->distances->len == 0)
        return;
    for (guint move = 0; move <= n_moves; move++)
        span = (Span){MIN(span.least, review->distances->data[move]),
                      MAX(span.most, review->distances->data[move])};
    span.most += span.most == span.least;
    draw_axes(scene, canvas, span);

    for (guint from = 0; from < n_moves; from += stride) {
        guint to = MIN(from + stride, n_moves);
        TsrXY end = point_of(scene, to, span);
        gboolean rose = review->distances->data[to] > review->distances->data[from];

        tsr_canvas_line(canvas, point_of(scene, from, span), end, base->em / 6,
                        rose ? TSR_COLOUR_BAD : TSR_COLOUR_ACCENT);
        if (rose && stride == 1)
            tsr_canvas_arrowhead(canvas, (TsrXY){end.x, end.y - base->em * 0.65}, (TsrXY){0, -1},
                                 base->em * 0.5, TSR_COLOUR_BAD);
    }
    if (scene->move >= 0 && (guint)scene->move <= n_moves) {
        TsrXY now = point_of(scene, (guint)scene->move, span);

        tsr_canvas_line(canvas, now, (TsrXY){now.x, scene->plot.y + scene->plot.height},
                        tsr_scene_get_hairline(base), TSR_COLOUR_INK);
        tsr_canvas_ring(canvas, now, 0, base->em * 0.28, TSR_COLOUR_INK);
    }
}

static double get_aspect(const TsrScene *base)
{
    return 4;
}

static void fit(TsrScene *base, TsrRect area)
{
    double em = base->em;
    ((TsrReviewScene *)base)->plot = (TsrRect){area.x + 3 * em, area.y + 1.2 * em,
                                               area.width - 4.5 * em, area.height - 3.2 * em};
}

TsrReviewScene tsr_review_scene(const TsrTaquinReview *review)
{
    static const TsrSceneClass CLASS = {sizeof(TsrReviewScene), get_aspect, .fit = fit,
                                        .annotate = annotate};
    return (TsrReviewScene){tsr_scene(&CLASS), review, .move = -1};
}

guint tsr_review_scene_find_move(const TsrReviewScene *scene, TsrXY point)
{
    return (guint)lround(CLAMP((point.x - scene->plot.x) / scene->plot.width, 0, 1) *
                         count_moves(scene));
}
