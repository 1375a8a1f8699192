#include "tsr-comparison-figure.h"

#include "base/tsr-i18n.h"
#include "line/tsr-derivation.h"
#include "line/tsr-octants.h"
#include "tsr-panel.h"

#include <math.h>

enum { DEGREES_PER_OCTANT = 45 };

static TsrRect divide(TsrRect area, int column, int columns, int row, int rows)
{
    return (TsrRect){area.x + area.width * column / columns, area.y + area.height * row / rows,
                     area.width / columns, area.height / rows};
}

static void add_ways(const TsrComparisonFigure *figure, GArray *panels)
{
    g_autoptr(GArray) exact = tsr_topic_plot(&TSR_BRESENHAM_TOPIC, &figure->segment, figure->step);

    for (int way = 0; way < TSR_N_WAYS; way++) {
        TsrPanel panel = tsr_panel(divide(figure->area, way % 2, 2, way / 2, 2), &figure->segment);
        TsrDerivation now = tsr_derive(&figure->segment, (TsrWay)way, figure->step, panel.dots);

        for (guint i = 0; i < exact->len; i++)
            if (!tsr_pixel_equal(g_array_index(exact, TsrDot, i).pixel,
                                 g_array_index(panel.dots, TsrDot, i).pixel))
                g_array_append_val(panel.ringed, g_array_index(panel.dots, TsrDot, i));
        panel.focus = now.pixel;
        panel.title = g_strdup_printf("%d %s", way + 1, tsr_way_get_name((TsrWay)way));
        panel.aside = tsr_way_dup_rule((TsrWay)way, &figure->segment);
        /* Translators: counts of multiplications and divisions, sums and comparisons, roundings. */
        panel.notes[0] = g_strdup_printf(_("Decimals: %u multiply or divide, %u add, %u round"),
                                         now.costs.products, now.costs.sums, now.costs.roundings);
        panel.notes[1] = g_strdup_printf(_("Whole-number operations: %u"), now.costs.integers);
        g_array_append_val(panels, panel);
    }
}

static TsrPanel *add_line(GArray *panels, TsrRect rect, const TsrSegment *segment, guint step,
                          char *title)
{
    TsrPanel panel = tsr_panel(rect, segment);

    tsr_derive(segment, TSR_WAY_INTEGER, step, panel.dots);
    panel.focus = tsr_segment_walk(segment, step).pixel;
    panel.title = title;
    g_array_append_val(panels, panel);
    return &g_array_index(panels, TsrPanel, panels->len - 1);
}

static void add_octants(const TsrComparisonFigure *figure, GArray *panels)
{
    TsrSegment first = tsr_segment_to_first_octant(&figure->segment);
    int octant = tsr_segment_get_octant(&figure->segment);

    add_line(panels, divide(figure->area, 1, 2, 0, 2), &first, figure->step,
             g_strdup(_("Worked out in octant 1")))
        ->aside = g_strdup(tsr_octant_get_formula(0));
    add_line(panels, divide(figure->area, 1, 2, 1, 2), &figure->segment, figure->step,
             g_strdup_printf(_("Drawn in octant %d"), octant + 1))
        ->aside = g_strdup(tsr_octant_get_formula(octant));
}

/* Both are uncovered level with each other, so the reverse shows its last pixels first. */
static void add_both_ways(const TsrComparisonFigure *figure, GArray *panels)
{
    TsrSegment reverse = tsr_segment_reverse(&figure->segment);
    guint length = tsr_segment_count_steps(&reverse);
    gboolean steep = tsr_segment_walk(&reverse, 0).straight.x == 0;
    guint n_shown = figure->hide_answers ? figure->step : figure->step + 1;

    for (int i = 0; i < 2; i++)
        add_line(panels,
                 steep ? divide(figure->area, i, 2, 0, 1) : divide(figure->area, 0, 1, i, 2),
                 i == 0 ? &figure->segment : &reverse, i == 0 ? figure->step : length,
                 g_strdup(i == 0 ? _("From the first end") : _("From the second end")));

    TsrPanel *pair = (TsrPanel *)panels->data;
    pair[1].focus = figure->hide_answers ? pair[0].focus
                                         : tsr_segment_walk(&reverse, length - figure->step).pixel;
    g_array_remove_range(pair[1].dots, 0, length + 1 - n_shown);
    for (guint i = 0; i < n_shown; i++) {
        TsrDot dots[] = {g_array_index(pair[0].dots, TsrDot, i),
                         g_array_index(pair[1].dots, TsrDot, n_shown - 1 - i)};

        for (int side = 0; side < 2 && !tsr_pixel_equal(dots[0].pixel, dots[1].pixel); side++)
            g_array_append_val(pair[side].ringed, dots[side]);
    }
}

static GArray *make_panels(const TsrComparisonFigure *figure)
{
    GArray *panels = g_array_new(FALSE, FALSE, sizeof(TsrPanel));

    g_array_set_clear_func(panels, tsr_panel_clear);
    if (figure->topic == &TSR_DERIVATION_TOPIC)
        add_ways(figure, panels);
    else if (figure->topic == &TSR_OCTANTS_TOPIC)
        add_octants(figure, panels);
    else
        add_both_ways(figure, panels);
    return panels;
}

static TsrArc get_wheel(const TsrComparisonFigure *figure)
{
    TsrRect half = divide(figure->area, 0, 2, 0, 1);
    return (TsrArc){tsr_rect_centre(half), 0,
                    MIN(half.width, half.height) / 2 - 1.4 * figure->base.em, 0, 360};
}

static TsrXY on_wheel(TsrArc wheel, double degrees, double radius)
{
    return (TsrXY){wheel.centre.x + radius * cos(degrees * G_PI / 180),
                   wheel.centre.y + radius * sin(degrees * G_PI / 180)};
}

static void annotate_wheel(const TsrComparisonFigure *figure, TsrCanvas *canvas)
{
    const TsrPixel *ends = figure->segment.ends;
    TsrArc wheel = get_wheel(figure);
    double em = figure->base.em;
    double hairline = tsr_figure_get_hairline(&figure->base);
    int turn = tsr_segment_get_down(&figure->segment); /* 1 if the octants run clockwise */
    double heading = turn * atan2(ends[1].y - ends[0].y, ends[1].x - ends[0].x) * 180 / G_PI;
    double middle = turn * (tsr_segment_get_octant(&figure->segment) + 0.5) * DEGREES_PER_OCTANT;
    double start = fmod(middle - DEGREES_PER_OCTANT / 2.0 + 360, 360);

    tsr_canvas_ring(canvas, wheel.centre, 0, wheel.outer, TSR_COLOUR_PANEL);
    tsr_canvas_arc(canvas, (TsrArc){wheel.centre, 0, wheel.outer, start, DEGREES_PER_OCTANT},
                   figure->base.on_paper ? TSR_COLOUR_TILE : TSR_COLOUR_PIXEL);
    if (figure->base.on_paper) /* a copier loses the tint */
        tsr_canvas_arc(canvas,
                       (TsrArc){wheel.centre, wheel.outer - 6 * hairline, wheel.outer, start,
                                DEGREES_PER_OCTANT},
                       TSR_COLOUR_INK);
    tsr_canvas_ring(canvas, wheel.centre, wheel.outer - hairline, wheel.outer,
                    TSR_COLOUR_FAINT_INK);
    for (int octant = 0; octant < TSR_N_OCTANTS; octant++) {
        TsrXY label =
            on_wheel(wheel, turn * (octant + 0.5) * DEGREES_PER_OCTANT, wheel.outer * 0.72);
        double size = MIN(em, wheel.outer / 10);

        tsr_canvas_line(canvas, wheel.centre,
                        on_wheel(wheel, octant * DEGREES_PER_OCTANT, wheel.outer), hairline,
                        TSR_COLOUR_FAINT_INK);
        tsr_canvas_printf(canvas, (TsrXY){label.x, label.y - 0.7 * size}, TSR_ANCHOR_MIDDLE,
                          1.2 * size, TSR_COLOUR_INK, "%d", octant + 1);
        tsr_canvas_label(canvas, (TsrXY){label.x, label.y + 0.7 * size}, TSR_ANCHOR_MIDDLE, size,
                         tsr_octant_get_formula(octant), TSR_COLOUR_INK);
    }
    tsr_canvas_text(canvas, on_wheel(wheel, 0, wheel.outer + 0.7 * em), em, "x",
                    TSR_COLOUR_FAINT_INK);
    tsr_canvas_text(canvas, on_wheel(wheel, turn * 90, wheel.outer + 0.7 * em), em, "y",
                    TSR_COLOUR_FAINT_INK);
    tsr_canvas_line(canvas, wheel.centre, on_wheel(wheel, heading, wheel.outer * 0.4), 3 * hairline,
                    TSR_COLOUR_BAD);
    tsr_canvas_arrowhead(canvas, on_wheel(wheel, heading, wheel.outer * 0.4),
                         on_wheel((TsrArc){{0, 0}}, heading, 1), 0.7 * em, TSR_COLOUR_BAD);
}

int tsr_comparison_figure_find_octant(const TsrComparisonFigure *figure, TsrXY point)
{
    TsrArc wheel = get_wheel(figure);
    TsrXY from_centre = {point.x - wheel.centre.x,
                         tsr_segment_get_down(&figure->segment) * (point.y - wheel.centre.y)};

    if (figure->topic != &TSR_OCTANTS_TOPIC || hypot(from_centre.x, from_centre.y) > wheel.outer)
        return -1;
    return (int)floor(atan2(from_centre.y, from_centre.x) * 180 / G_PI / DEGREES_PER_OCTANT +
                      TSR_N_OCTANTS) %
           TSR_N_OCTANTS;
}

static void paint(const TsrFigure *base, TsrCanvas *canvas)
{
    g_autoptr(GArray) panels = make_panels((const TsrComparisonFigure *)base);

    for (guint i = 0; i < panels->len; i++)
        tsr_panel_paint(&g_array_index(panels, TsrPanel, i), base, canvas);
}

static void annotate(const TsrFigure *base, TsrCanvas *canvas)
{
    const TsrComparisonFigure *figure = (const TsrComparisonFigure *)base;
    g_autoptr(GArray) panels = make_panels(figure);

    for (guint i = 0; i < panels->len; i++)
        tsr_panel_annotate(&g_array_index(panels, TsrPanel, i), base, canvas);
    if (figure->topic == &TSR_OCTANTS_TOPIC)
        annotate_wheel(figure, canvas);
}

static double get_aspect(const TsrFigure *base)
{
    return 1.5;
}

static void fit(TsrFigure *base, TsrRect area)
{
    ((TsrComparisonFigure *)base)->area = area;
}

TsrComparisonFigure tsr_comparison_figure(const TsrTopic *topic, const TsrSegment *segment)
{
    static const TsrFigureClass CLASS = {sizeof(TsrComparisonFigure), get_aspect, .fit = fit,
                                         .paint = paint, .annotate = annotate};
    return (TsrComparisonFigure){tsr_figure(&CLASS), .segment = *segment, .topic = topic};
}
