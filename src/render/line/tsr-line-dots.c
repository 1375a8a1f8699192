/* Pixels that come from elsewhere: a program, a pasted answer, Wu's line or the circle. */
#include "tsr-line-figure-private.h"

#include <math.h>

static TsrDot dot_at(const TsrLineFigure *figure, guint index)
{
    return g_array_index(figure->dots, TsrDot, index);
}

void tsr_line_figure_paint_dots(const TsrLineFigure *figure, TsrCanvas *canvas)
{
    TsrRange range = tsr_line_figure_get_range(&figure->base);

    for (guint i = 0; i < figure->n_dots; i++) {
        TsrDot dot = dot_at(figure, i);
        gboolean newest = i + 1 == figure->n_dots && !figure->base.on_paper;

        if (tsr_range_has(range, dot.pixel.x, dot.pixel.y))
            tsr_canvas_rectangle(canvas, tsr_line_figure_get_cell(&figure->base, dot.pixel),
                                 figure->shaded ? tsr_palette_find_tint(dot.ink)
                                 : newest || figure->base.viewport.scale < 4 ? TSR_COLOUR_ACCENT
                                                                             : TSR_COLOUR_PIXEL);
    }
}

/* The wrong pixel is crossed out, and the one that should be there is framed. */
static void annotate_mistake(const TsrLineFigure *figure, TsrCanvas *canvas)
{
    const TsrJudgement *mistake = figure->mistake;
    TsrRect got = tsr_line_figure_get_cell(&figure->base, mistake->got);
    TsrRect wanted = tsr_line_figure_get_cell(&figure->base, mistake->wanted);
    double width = MAX(got.width / 6, 2 * tsr_figure_get_hairline(&figure->base));

    if (mistake->kind != TSR_OUTPUT_TOO_LONG)
        tsr_canvas_frame(canvas, wanted, width, TSR_COLOUR_GOOD);
    if (figure->n_dots > mistake->n_right &&
        tsr_range_has(tsr_line_figure_get_range(&figure->base), mistake->got.x, mistake->got.y)) {
        tsr_canvas_rectangle(canvas, got, TSR_COLOUR_PIXEL);
        tsr_canvas_line(canvas, (TsrXY){got.x, got.y},
                        (TsrXY){got.x + got.width, got.y + got.height}, width, TSR_COLOUR_BAD);
        tsr_canvas_line(canvas, (TsrXY){got.x + got.width, got.y},
                        (TsrXY){got.x, got.y + got.height}, width, TSR_COLOUR_BAD);
    }
}

static void annotate_ink(const TsrLineFigure *figure, TsrCanvas *canvas)
{
    TsrRange range = tsr_line_figure_get_range(&figure->base);

    for (guint i = 0; i < figure->n_dots && figure->base.viewport.scale >= 2 * figure->base.em;
         i++) {
        TsrDot dot = dot_at(figure, i);

        if (tsr_range_has(range, dot.pixel.x, dot.pixel.y))
            tsr_canvas_printf(
                canvas, tsr_rect_centre(tsr_line_figure_get_cell(&figure->base, dot.pixel)),
                TSR_ANCHOR_INK, 0.85 * figure->base.em,
                dot.ink > 0.6 ? TSR_COLOUR_PANEL : TSR_COLOUR_INK, "%ld", lrint(100 * dot.ink));
    }
}

/* The cells are often too small for the buffer to frame them, so this is a note. */
static void annotate_circle_choice(const TsrLineFigure *figure, TsrCanvas *canvas)
{
    TsrCandidates candidates;
    TsrRect cells[2];
    double hairline = tsr_figure_get_hairline(&figure->base);

    if (!TSR_CIRCLE_TOPIC.find_candidates(&figure->segment, figure->step, &candidates))
        return;
    for (int i = 1; i >= 0; i--) {
        gboolean wins = i == candidates.chosen && !figure->hide_answers;

        cells[i] = tsr_line_figure_get_cell(&figure->base, candidates.pixels[i]);
        tsr_canvas_frame(canvas, cells[i], wins ? MAX(cells[i].width / 5, 2 * hairline) : hairline,
                         wins ? TSR_COLOUR_GOOD : TSR_COLOUR_INK);
    }
    tsr_canvas_ring(
        canvas,
        (TsrXY){tsr_rect_centre(cells[0]).x, (cells[0].y + cells[1].y + cells[0].height) / 2}, 0,
        MAX(cells[0].width / 8, 2 * hairline), TSR_COLOUR_NOTICE);
}

/* Cells that are too small for the buffer to rule are ruled here. */
static void annotate_fine_grid(const TsrFigure *base, TsrCanvas *canvas)
{
    TsrRange range = tsr_line_figure_get_range(base);
    TsrXY first = tsr_viewport_to_canvas(&base->viewport, (TsrXY){range.left, range.top});
    TsrXY last = tsr_viewport_to_canvas(&base->viewport, (TsrXY){range.right, range.bottom});
    double cell = base->viewport.scale;
    double rule = tsr_figure_get_hairline(base);

    if (base->on_paper || cell < 5 * rule ||
        tsr_line_figure_get_cell(base, (TsrPixel){0}).width < cell)
        return;
    for (int x = 0; x <= range.right - range.left; x++)
        tsr_canvas_rectangle(canvas, (TsrRect){first.x + x * cell, first.y, rule, last.y - first.y},
                             TSR_COLOUR_GRID);
    for (int y = 0; y <= range.bottom - range.top; y++)
        tsr_canvas_rectangle(canvas, (TsrRect){first.x, first.y + y * cell, last.x - first.x, rule},
                             TSR_COLOUR_GRID);
}

void tsr_line_figure_annotate_dots(const TsrLineFigure *figure, TsrCanvas *canvas)
{
    annotate_fine_grid(&figure->base, canvas);
    if (figure->guide == TSR_GUIDE_CIRCLE && !figure->base.on_paper)
        annotate_circle_choice(figure, canvas);
    if (figure->shaded)
        annotate_ink(figure, canvas);
    if (figure->mistake != NULL && figure->n_dots >= figure->mistake->n_right)
        annotate_mistake(figure, canvas);
}

void tsr_line_figure_show_topic(TsrLineFigure *figure, TsrTopic topic, const GArray *dots)
{
    figure->dots = topic != TSR_TOPIC_BRESENHAM ? dots : NULL;
    figure->n_dots = dots->len;
    figure->shaded = topic == TSR_TOPIC_WU;
    figure->guide = topic == TSR_TOPIC_CIRCLE ? TSR_GUIDE_CIRCLE : TSR_GUIDE_LINE;
    figure->keeps_whole = topic == TSR_TOPIC_CIRCLE;
    figure->mistake = NULL;
}

void tsr_line_figure_show_output(TsrLineFigure *figure, const GArray *dots, guint n_dots,
                                 const TsrJudgement *judgement)
{
    tsr_line_figure_show_topic(figure, TSR_TOPIC_BRESENHAM, dots);
    figure->dots = dots;
    figure->n_dots = n_dots;
    figure->guide = judgement != NULL ? TSR_GUIDE_LINE : TSR_GUIDE_NONE;
    if (judgement != NULL) {
        figure->segment = judgement->segment;
        figure->mistake =
            judgement->kind != TSR_OUTPUT_RIGHT && !figure->hide_answers ? judgement : NULL;
    }
    figure->keeps_whole = figure->mistake == NULL;
}

static void include(TsrRange *range, TsrPixel pixel)
{
    *range = (TsrRange){MIN(range->left, pixel.x), MIN(range->top, pixel.y),
                        MAX(range->right, pixel.x), MAX(range->bottom, pixel.y)};
}

void tsr_line_figure_frame_segment(TsrLineFigure *figure)
{
    const TsrPixel *ends = figure->segment.ends;
    int radius = figure->guide == TSR_GUIDE_CIRCLE ? tsr_circle_get_radius(&figure->segment) : 0;
    TsrRange range = {ends[0].x - radius, ends[0].y - radius, ends[0].x + radius,
                      ends[0].y + radius};

    include(&range, ends[1]);
    for (guint i = 0; figure->guide == TSR_GUIDE_NONE && i < figure->dots->len; i++)
        include(&range, dot_at(figure, i).pixel);
    if (figure->mistake != NULL && figure->dots->len > figure->mistake->n_right)
        include(&range, figure->mistake->got);

    range =
        (TsrRange){MAX(range.left - 1, 0), MAX(range.top - 1, 0),
                   MIN(range.right + 2, TSR_FIELD_WIDTH), MIN(range.bottom + 2, TSR_FIELD_HEIGHT)};
    figure->subject =
        (TsrRect){range.left, range.top, range.right - range.left, range.bottom - range.top};
}
