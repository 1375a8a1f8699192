#include "tsr-field-figure.h"

#include "tsr-indexed-canvas.h"

static const TsrRect FIELD = {(TSR_BUFFER_WIDTH - TSR_FIELD_WIDTH) / 2.0,
                              (TSR_BUFFER_HEIGHT - TSR_FIELD_HEIGHT) / 2.0, TSR_FIELD_WIDTH,
                              TSR_FIELD_HEIGHT};

static const TsrLineFigure *line_of(const TsrFigure *base)
{
    return ((const TsrFieldFigure *)base)->magnified;
}

static TsrRect get_frame(const TsrFigure *base)
{
    return tsr_rect_inset(FIELD, -FIELD.y);
}

static double get_aspect(const TsrFigure *base)
{
    return get_frame(base).width / get_frame(base).height;
}

static void paint(const TsrFigure *base, TsrCanvas *canvas)
{
    const TsrLineFigure *line = line_of(base);
    TsrRange range =
        tsr_viewport_get_range(&line->base.viewport, TSR_FIELD_WIDTH, TSR_FIELD_HEIGHT);
    TsrRect window = {FIELD.x + range.left, FIELD.y + range.top, range.right - range.left,
                      range.bottom - range.top};
    g_autoptr(GArray) own = line->dots == NULL
                                ? tsr_topic_plot(&TSR_BRESENHAM_TOPIC, &line->segment, line->step)
                                : NULL;
    const GArray *dots = line->dots != NULL ? line->dots : own;

    tsr_canvas_rectangle(canvas, tsr_rect_inset(FIELD, -1), TSR_COLOUR_FAINT_INK);
    tsr_canvas_rectangle(canvas, FIELD, TSR_COLOUR_PANEL);
    tsr_canvas_frame(canvas, tsr_rect_inset(window, -1), 1, TSR_COLOUR_ACCENT);
    for (guint i = 0; i < dots->len; i++) {
        TsrDot dot = g_array_index(dots, TsrDot, i);

        if (tsr_pixel_is_on_field(dot.pixel))
            tsr_canvas_rectangle(canvas,
                                 tsr_viewport_get_square(&base->viewport, dot.pixel.x, dot.pixel.y),
                                 line->shaded ? tsr_palette_find_tint(dot.ink) : TSR_COLOUR_INK);
    }
}

/* What remains of the line, and a handle on each end. */
static void annotate(const TsrFigure *base, TsrCanvas *canvas)
{
    const TsrLineFigure *line = line_of(base);
    const TsrPixel pixels[] = {line->segment.ends[0],
                               tsr_segment_walk(&line->segment, line->step).pixel,
                               line->segment.ends[1]};
    TsrXY at[G_N_ELEMENTS(pixels)];

    for (gsize i = 0; i < G_N_ELEMENTS(pixels); i++)
        at[i] = tsr_rect_centre(tsr_viewport_get_square(&base->viewport, pixels[i].x, pixels[i].y));
    if (line->guide == TSR_GUIDE_LINE)
        tsr_canvas_line(canvas, at[1], at[2], 1, TSR_COLOUR_BAD_WASH);
    tsr_canvas_ring(canvas, at[0], 0, 3.5, TSR_COLOUR_BAD);
    tsr_canvas_ring(canvas, at[2], 2, 3.5, TSR_COLOUR_BAD);
}

TsrFieldFigure tsr_field_figure(const TsrLineFigure *magnified)
{
    static const TsrFigureClass CLASS = {sizeof(TsrFieldFigure), get_aspect, .get_frame = get_frame,
                                         .paint = paint, .annotate = annotate};
    TsrFieldFigure figure = {tsr_figure(&CLASS), magnified};

    figure.base.viewport.origin = (TsrXY){FIELD.x, FIELD.y};
    return figure;
}
