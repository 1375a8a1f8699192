#include "tsr-line-figure.h"

#include "tsr-decision-marks.h"

#include <math.h>

static const TsrLineFigure *figure_of(const TsrFigure *base)
{
    return (const TsrLineFigure *)base;
}

/* Pixels from elsewhere: a program, a pasted answer, Wu's line or the circle */

static TsrDot dot_at(const TsrLineFigure *figure, guint index)
{
    return g_array_index(figure->dots, TsrDot, index);
}

static void paint_dots(const TsrLineFigure *figure, TsrCanvas *canvas)
{
    for (guint i = 0; i < figure->n_dots; i++) {
        TsrDot dot = dot_at(figure, i);
        gboolean newest = i + 1 == figure->n_dots && !figure->grid.base.on_paper;
        TsrColour plain =
            newest || figure->grid.base.viewport.scale < 4 ? TSR_COLOUR_ACCENT : TSR_COLOUR_PIXEL;

        if (tsr_pixel_grid_shows(&figure->grid, dot.pixel) &&
            (newest || i == 0 || !figure->grid.base.is_minimal))
            tsr_canvas_rectangle(canvas, tsr_pixel_grid_get_cell(&figure->grid, dot.pixel),
                                 figure->shaded ? tsr_palette_find_tint(dot.ink) : plain);
    }
}

static gboolean has_wrong_pixel(const TsrLineFigure *figure)
{
    return figure->mistake != NULL && figure->dots->len > figure->mistake->n_right;
}

/* The wrong pixel is crossed out, even just before it is drawn, and the one that should be there is
 * framed. */
static void annotate_mistake(const TsrLineFigure *figure, TsrCanvas *canvas)
{
    const TsrJudgement *mistake = figure->mistake;
    TsrRect got = tsr_pixel_grid_get_cell(&figure->grid, mistake->got);
    TsrRect wanted = tsr_pixel_grid_get_cell(&figure->grid, mistake->wanted);
    double width = MAX(got.width / 6, 2 * tsr_figure_get_hairline(&figure->grid.base));

    if (mistake->kind != TSR_OUTPUT_TOO_LONG)
        tsr_canvas_frame(canvas, wanted, width, TSR_COLOUR_GOOD);
    if (has_wrong_pixel(figure) && tsr_pixel_grid_shows(&figure->grid, mistake->got)) {
        if (figure->n_dots > mistake->n_right)
            tsr_canvas_rectangle(canvas, got,
                                 figure->grid.base.on_paper ? TSR_COLOUR_TILE : TSR_COLOUR_PIXEL);
        tsr_canvas_line(canvas, (TsrXY){got.x, got.y},
                        (TsrXY){got.x + got.width, got.y + got.height}, width, TSR_COLOUR_BAD);
        tsr_canvas_line(canvas, (TsrXY){got.x + got.width, got.y},
                        (TsrXY){got.x, got.y + got.height}, width, TSR_COLOUR_BAD);
    }
}

static void annotate_ink(const TsrLineFigure *figure, TsrCanvas *canvas)
{
    for (guint i = 0;
         i < figure->n_dots && figure->grid.base.viewport.scale >= 2 * figure->grid.base.em; i++) {
        TsrDot dot = dot_at(figure, i);
        TsrXY middle = tsr_pixel_grid_get_middle(&figure->grid, dot.pixel);
        double em = figure->grid.base.em;
        gboolean on_paper = figure->grid.base.on_paper;

        if (!tsr_pixel_grid_shows(&figure->grid, dot.pixel))
            continue;
        if (on_paper) /* a copier may turn the tint black or white, so the number has a patch */
            tsr_canvas_rectangle(canvas, tsr_rect_centred(middle, 1.9 * em, em), TSR_COLOUR_PANEL);
        tsr_canvas_printf(canvas, middle, TSR_ANCHOR_INK, 0.85 * em,
                          dot.ink > 0.6 && !on_paper ? TSR_COLOUR_PANEL : TSR_COLOUR_INK, "%ld",
                          lrint(100 * dot.ink));
    }
}

/* The picture */

static void paint(const TsrFigure *base, TsrCanvas *canvas)
{
    const TsrLineFigure *figure = figure_of(base);
    const TsrPixelGrid *grid = &figure->grid;
    TsrBresenham walk = tsr_segment_walk(&figure->segment, 0);
    TsrColour colour = tsr_pixel_grid_is_dense(grid) ? TSR_COLOUR_ACCENT : TSR_COLOUR_PIXEL;

    tsr_pixel_grid_paint(grid, canvas);
    if (figure->dots != NULL)
        paint_dots(figure, canvas);
    if (figure->blank || figure->dots != NULL)
        return;
    for (guint step = 0; step < figure->step && walk.remaining > 0;
         step++, tsr_bresenham_step(&walk))
        tsr_canvas_rectangle(canvas, tsr_pixel_grid_get_cell(grid, walk.pixel), colour);
    tsr_canvas_rectangle(canvas, tsr_pixel_grid_get_cell(grid, walk.pixel),
                         base->on_paper ? colour : TSR_COLOUR_ACCENT);
}

/* The notes */

static gboolean find_decision(const TsrLineFigure *figure, guint step, TsrDecision *decision)
{
    return !figure->blank && figure->decider != NULL &&
           figure->decider->decide(&figure->segment, step, decision);
}

static gboolean shows_answer(const TsrLineFigure *figure, guint part)
{
    return !figure->hide_answers || figure->n_answered > part;
}

static void annotate_ties(const TsrLineFigure *figure, TsrCanvas *canvas)
{
    guint n_shown = figure->step + (shows_answer(figure, TSR_ASK_PIXEL) ? 1 : 0);
    TsrDecision decision;

    for (guint step = 0;
         (step < n_shown || !figure->hide_answers) && find_decision(figure, step, &decision);
         step++)
        if (decision.tie)
            tsr_decision_draw_tie(&decision, &figure->grid, canvas);
}

/* The two radii between which the circle is worked out. */
static void annotate_octant(const TsrLineFigure *figure, TsrCanvas *canvas)
{
    TsrXY centre = tsr_pixel_grid_get_middle(&figure->grid, figure->segment.ends[0]);
    double radius = tsr_circle_get_radius(&figure->segment) * figure->grid.base.viewport.scale;
    double along_y = radius * tsr_segment_get_down(&figure->segment);
    const TsrXY ends[] = {{centre.x, centre.y + along_y},
                          {centre.x + radius / G_SQRT2, centre.y + along_y / G_SQRT2}};

    for (gsize i = 0; i < G_N_ELEMENTS(ends); i++)
        tsr_canvas_line(canvas, centre, ends[i], tsr_figure_get_hairline(&figure->grid.base),
                        TSR_COLOUR_BAD);
}

static void annotate_decision(const TsrLineFigure *figure, const TsrDecision *decision,
                              TsrCanvas *canvas)
{
    int major = (int)tsr_segment_count_steps(&figure->segment);

    if (figure->guide == TSR_GUIDE_LINE && shows_answer(figure, TSR_ASK_PIXEL))
        tsr_decision_draw_gap(decision, &figure->grid, canvas, decision->value / (2.0 * major));
    tsr_decision_draw_midpoint(decision, &figure->grid, canvas);
    if (shows_answer(figure, TSR_ASK_VALUE) || figure->grid.base.quiz != NULL)
        tsr_decision_draw_value(decision, &figure->grid, canvas,
                                shows_answer(figure, TSR_ASK_VALUE));
}

static void draw_guide(const TsrLineFigure *figure, TsrCanvas *canvas, double width,
                       TsrColour colour)
{
    const TsrFigure *base = &figure->grid.base;
    TsrXY from = tsr_pixel_grid_get_middle(&figure->grid, figure->segment.ends[0]);
    double circle = tsr_circle_get_radius(&figure->segment) * base->viewport.scale;

    if (figure->guide == TSR_GUIDE_CIRCLE)
        tsr_canvas_ring(canvas, from, MAX(circle - width / 2, 0), circle + width / 2, colour);
    else
        tsr_canvas_line(canvas, from,
                        tsr_pixel_grid_get_middle(&figure->grid, figure->segment.ends[1]), width,
                        colour);
}

/* The first end is a dot and the second a ring. */
static void annotate_ideal_line(const TsrLineFigure *figure, TsrCanvas *canvas)
{
    const TsrFigure *base = &figure->grid.base;
    TsrXY from = tsr_pixel_grid_get_middle(&figure->grid, figure->segment.ends[0]);
    TsrXY to = tsr_pixel_grid_get_middle(&figure->grid, figure->segment.ends[1]);
    double radius = base->on_paper ? base->em / 3 : MAX(base->viewport.scale / 4, base->em / 2);
    double width = (base->on_paper                                    ? 1.8
                    : figure->dots != NULL && figure->decider == NULL ? 1
                                                                      : 2.2) *
                   tsr_figure_get_hairline(base);

    /* On paper it has a white rim, since a copier makes the pixels as black as the line. */
    if (base->on_paper && base->viewport.scale >= base->em)
        draw_guide(figure, canvas, 3 * width, TSR_COLOUR_PANEL);
    draw_guide(figure, canvas, width, TSR_COLOUR_BAD);
    if (figure->shaded)
        return; /* the figures in the cells need the room */
    tsr_canvas_ring(canvas, from, 0, radius, TSR_COLOUR_BAD);
    tsr_canvas_ring(canvas, to, 0, radius, TSR_COLOUR_BAD);
    tsr_canvas_ring(canvas, to, 0, radius * 0.55, TSR_COLOUR_PANEL);
}

static void annotate(const TsrFigure *base, TsrCanvas *canvas)
{
    const TsrLineFigure *figure = figure_of(base);
    TsrDecision decision;
    gboolean is_deciding = find_decision(figure, figure->step, &decision);

    tsr_pixel_grid_annotate_cells(&figure->grid, canvas);
    if (is_deciding)
        tsr_decision_draw_candidates(&decision, &figure->grid, canvas,
                                     shows_answer(figure, TSR_ASK_PIXEL));
    if (figure->has_open)
        tsr_decision_draw_candidates(&figure->open, &figure->grid, canvas, FALSE);
    if (is_deciding && figure->guide == TSR_GUIDE_CIRCLE)
        annotate_octant(figure, canvas);
    if (figure->guide != TSR_GUIDE_NONE)
        annotate_ideal_line(figure, canvas);
    if (figure->shaded)
        annotate_ink(figure, canvas);
    if (figure->mistake != NULL && figure->n_dots >= figure->mistake->n_right)
        annotate_mistake(figure, canvas);
    annotate_ties(figure, canvas);
    if (is_deciding)
        annotate_decision(figure, &decision, canvas);
    if (figure->has_open)
        tsr_decision_draw_midpoint(&figure->open, &figure->grid, canvas);
    tsr_pixel_grid_annotate_rulers(&figure->grid, canvas);
}

static TsrTarget locate(const TsrFigure *base, guint choice)
{
    TsrDecision decision = {0};
    guint last = tsr_quiz_get_question(base->quiz)->n_choices - 1;

    for (guint i = 0; i < TSR_N_CANDIDATES; i++) {
        TsrCell place = tsr_figure_get_place(base, MIN(i, last));

        decision.candidates[i] = (TsrPixel){place.column, place.row};
    }
    return tsr_decision_locate(&decision, &figure_of(base)->grid, (int)choice);
}

static void follow(TsrFigure *base)
{
    TsrLineFigure *figure = (TsrLineFigure *)base;

    if (figure->dots == NULL)
        tsr_pixel_grid_reveal(&figure->grid,
                              tsr_segment_walk(&figure->segment, figure->step).pixel);
    else
        tsr_pixel_grid_reveal(
            &figure->grid,
            figure->n_dots > 0 && tsr_pixel_is_on_field(dot_at(figure, figure->n_dots - 1).pixel)
                ? dot_at(figure, figure->n_dots - 1).pixel
                : figure->segment.ends[0]);
}

TsrLineFigure tsr_line_figure(const TsrSegment *segment)
{
    static const TsrFigureClass CLASS = {sizeof(TsrLineFigure),
                                         tsr_pixel_grid_get_aspect,
                                         .fit = tsr_pixel_grid_fit,
                                         .paint = paint,
                                         .describe = tsr_line_figure_describe,
                                         .annotate = annotate,
                                         .locate = locate,
                                         .follow = follow,
                                         .has_buttons = TRUE};
    TsrLineFigure figure = {{tsr_figure(&CLASS), .y_up = segment->y_up},
                            *segment,
                            .decider = TSR_BRESENHAM_TOPIC.decider};

    tsr_line_figure_frame_segment(&figure);
    return figure;
}

void tsr_line_figure_show_topic(TsrLineFigure *figure, const TsrTopic *topic, const GArray *dots)
{
    gboolean is_circle = topic == &TSR_CIRCLE_TOPIC;

    figure->dots = topic != &TSR_BRESENHAM_TOPIC ? dots : NULL;
    figure->n_dots = dots->len;
    figure->decider = topic->decider;
    figure->shaded = topic == &TSR_WU_TOPIC;
    figure->guide = is_circle ? TSR_GUIDE_CIRCLE : TSR_GUIDE_LINE;
    figure->grid.keeps_whole = is_circle;
    figure->grid.origin = is_circle ? figure->segment.ends[0] : (TsrPixel){0, 0};
    figure->mistake = NULL;
}

void tsr_line_figure_show_output(TsrLineFigure *figure, const GArray *dots, guint n_dots,
                                 const TsrJudgement *judgement)
{
    tsr_line_figure_show_topic(figure, &TSR_BRESENHAM_TOPIC, dots);
    figure->dots = dots;
    figure->n_dots = n_dots;
    figure->decider = NULL;
    figure->guide = judgement != NULL ? TSR_GUIDE_LINE : TSR_GUIDE_NONE;
    if (judgement != NULL) {
        figure->segment = judgement->segment;
        figure->mistake =
            judgement->kind != TSR_OUTPUT_RIGHT && !figure->hide_answers ? judgement : NULL;
    }
    figure->grid.keeps_whole = figure->mistake == NULL;
}

void tsr_line_figure_frame_segment(TsrLineFigure *figure)
{
    const TsrPixel *ends = figure->segment.ends;
    int radius = figure->guide == TSR_GUIDE_CIRCLE ? tsr_circle_get_radius(&figure->segment) : 0;
    const TsrPixel corners[] = {{ends[0].x - radius, ends[0].y - radius},
                                {ends[0].x + radius, ends[0].y + radius},
                                ends[1]};
    g_autoptr(GArray) pixels = g_array_new(FALSE, FALSE, sizeof(TsrPixel));

    g_array_append_vals(pixels, corners, G_N_ELEMENTS(corners));
    for (guint i = 0; figure->guide == TSR_GUIDE_NONE && i < figure->dots->len; i++)
        g_array_append_val(pixels, g_array_index(figure->dots, TsrDot, i).pixel);
    if (has_wrong_pixel(figure) && tsr_pixel_is_on_field(figure->mistake->got))
        g_array_append_val(pixels, figure->mistake->got);
    tsr_pixel_grid_frame(&figure->grid, (const TsrPixel *)pixels->data, pixels->len);
}

void tsr_line_figure_frame_step(TsrLineFigure *figure)
{
    const TsrSegment *segment = &figure->segment;
    int radius = tsr_circle_get_radius(segment);
    const TsrPixel octant[] = {tsr_pixel_add(segment->ends[0], (TsrPixel){0, radius + 1}),
                               tsr_circle_get_octant_end(segment)};
    TsrDecision decision;

    if (figure->guide == TSR_GUIDE_CIRCLE && find_decision(figure, figure->step, &decision) &&
        tsr_pixel_is_on_field(octant[1]))
        tsr_pixel_grid_frame(&figure->grid, octant, G_N_ELEMENTS(octant));
    else
        tsr_line_figure_frame_segment(figure);
}
