#include "tsr-figure.h"

#include "tsr-choices.h"
#include "tsr-indexed-canvas.h"

#include <math.h>

#define MAX_ZOOM 8.0
#define PEN_EMS 0.24
#define HIGHLIGHTER_EMS 1.5
enum { HAIRLINES_PER_EM = 14, BUTTON_ROOM_EMS = 6 };

TsrFigure tsr_figure(const TsrFigureClass *klass)
{
    return (TsrFigure){klass, TSR_COLOUR_BACKGROUND, TSR_VIEWPORT_INIT, .em = 1};
}

void tsr_figure_set_zoom(TsrFigure *figure, int steps)
{
    figure->viewport.zoom = CLAMP(exp2((double)steps / TSR_ZOOM_STEPS_TO_DOUBLE), TSR_MIN_ZOOM,
                                  figure->klass->get_frame == NULL ? MAX_ZOOM : 1);
}

static gboolean has_word_choices(TsrQuiz *quiz)
{
    const TsrQuestion *question = tsr_quiz_get_question(quiz);

    return question != NULL && !question->choices[0].placed;
}

/* On a screen the room for buttons is kept between questions, so that the picture does not jump. */
void tsr_figure_fit(TsrFigure *figure, TsrRect area, double em)
{
    figure->em = em;
    figure->bounds = area;
    if (figure->quiz != NULL && figure->klass->has_buttons && !figure->is_side &&
        !figure->in_web_page && (!figure->on_paper || has_word_choices(figure->quiz)))
        area.width -= MIN(ceil(BUTTON_ROOM_EMS * em), area.width / 2);
    if (figure->klass->fit != NULL)
        figure->klass->fit(figure, area);
}

TsrRect tsr_figure_fit_to_shape(TsrFigure *figure, double aspect, double ems)
{
    double width = MIN(TSR_BUFFER_WIDTH, round(TSR_BUFFER_HEIGHT * aspect));
    TsrRect area = figure->klass->get_frame != NULL ? figure->klass->get_frame(figure)
                                                    : (TsrRect){0, 0, width, round(width / aspect)};

    tsr_figure_fit(figure, area, MAX(area.width, area.height * aspect) / ems);
    return area;
}

TsrCell tsr_figure_get_place(const TsrFigure *figure, guint choice)
{
    return tsr_quiz_get_question(figure->quiz)->choices[choice].place;
}

static gboolean has_world(const TsrFigure *figure)
{
    return figure->klass->get_frame != NULL || figure->viewport.area.width > 0;
}

TsrInkPoint tsr_figure_to_ink(const TsrFigure *figure, TsrXY on_canvas)
{
    TsrXY in_world = tsr_viewport_to_world(&figure->viewport, on_canvas);
    TsrRect box = figure->bounds;

    if (has_world(figure))
        return (TsrInkPoint){in_world.x, in_world.y};
    return (TsrInkPoint){(on_canvas.x - box.x) / box.width, (on_canvas.y - box.y) / box.height};
}

TsrXY tsr_figure_from_ink(const TsrFigure *figure, TsrInkPoint point)
{
    TsrRect box = figure->bounds;

    if (has_world(figure))
        return tsr_viewport_to_canvas(&figure->viewport, (TsrXY){point.x, point.y});
    return (TsrXY){box.x + point.x * box.width, box.y + point.y * box.height};
}

double tsr_figure_get_hairline(const TsrFigure *figure)
{
    return figure->em / HAIRLINES_PER_EM;
}

void tsr_figure_paint(const TsrFigure *figure, TsrCanvas *canvas)
{
    if (figure->klass->paint != NULL)
        figure->klass->paint(figure, canvas);
}

/* A pen's line has a rim, so that it shows on a tile of any colour. */
static void draw_stroke(const TsrFigure *figure, const TsrInkStroke *stroke, TsrCanvas *canvas)
{
    g_autofree TsrXY *points = g_new(TsrXY, stroke->n_points);
    double pen = PEN_EMS * figure->em;

    for (guint i = 0; i < stroke->n_points; i++)
        points[i] = tsr_figure_from_ink(figure, stroke->points[i]);
    if (!stroke->is_highlight) {
        tsr_canvas_stroke(canvas, points, stroke->n_points, 1.6 * pen, TSR_COLOUR_PANEL);
        tsr_canvas_stroke(canvas, points, stroke->n_points, pen, TSR_COLOUR_BAD);
        return;
    }
    tsr_canvas_stroke(canvas, points, stroke->n_points, HIGHLIGHTER_EMS * figure->em,
                      TSR_COLOUR_NOTICE_WASH);
    if (!figure->on_paper)
        return;

    /* A copier loses the wash, and then an underline is left. */
    for (guint i = 0; i < stroke->n_points; i++)
        points[i].y += HIGHLIGHTER_EMS * figure->em / 2;
    tsr_canvas_stroke(canvas, points, stroke->n_points, pen / 2, TSR_COLOUR_INK);
}

void tsr_figure_annotate(const TsrFigure *figure, TsrCanvas *canvas)
{
    if (figure->klass->annotate != NULL)
        figure->klass->annotate(figure, canvas);
    for (guint i = 0; i < tsr_ink_count_strokes(figure->ink); i++)
        draw_stroke(figure, figure->ink->pdata[i], canvas);
    if (!figure->is_side)
        tsr_choices_annotate(figure, canvas);
}

void tsr_figure_clear_margins(const TsrFigure *figure, TsrCanvas *canvas, TsrRect area)
{
    TsrRect all = tsr_rect_inset(figure->bounds, -figure->em);
    TsrXY end = tsr_rect_far_corner(area);
    TsrXY last = tsr_rect_far_corner(all);
    const TsrRect margins[] = {{all.x, all.y, all.width, area.y - all.y},
                               {all.x, end.y, all.width, last.y - end.y},
                               {all.x, all.y, area.x - all.x, all.height},
                               {end.x, all.y, last.x - end.x, all.height}};

    for (gsize i = 0; i < G_N_ELEMENTS(margins); i++)
        if (margins[i].width > 0 && margins[i].height > 0)
            tsr_canvas_rectangle(canvas, margins[i], figure->background);
}
