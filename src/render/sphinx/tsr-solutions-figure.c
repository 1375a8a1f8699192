#include "tsr-solutions-figure.h"

#include "tsr-sphinx-figure.h"

/* In ems. Rather than have smaller cells, the grid scrolls. */
#define MIN_CELL 7.5
#define CAPTION 1.3
#define PADDING 0.35

static const TsrSolutionsFigure *figure_of(const TsrFigure *base)
{
    return (const TsrSolutionsFigure *)base;
}

static int count_cells(const TsrSolutionsFigure *figure)
{
    return (int)tsr_sphinx_result_count_listed(figure->result, figure->only_distinct);
}

static guint solution_in(const TsrSolutionsFigure *figure, int cell)
{
    return tsr_sphinx_result_get_listed(figure->result, figure->only_distinct, (guint)cell);
}

static int count_rows(const TsrSolutionsFigure *figure)
{
    return (count_cells(figure) + figure->columns - 1) / figure->columns;
}

static TsrXY find_corner(const TsrSolutionsFigure *figure, int cell)
{
    int row = cell / figure->columns;
    return (TsrXY){cell % figure->columns, row * figure->height};
}

static double get_aspect(const TsrFigure *base)
{
    return 1.4;
}

static void fit(TsrFigure *base, TsrRect area)
{
    TsrSolutionsFigure *figure = (TsrSolutionsFigure *)base;
    TsrRect bounds = tsr_rings_find_bounds(figure->result->silhouette->rings);
    double shape = CLAMP(bounds.height / bounds.width, 0.25, 1.4);
    double width = 0;

    figure->columns = 0;
    do {
        width = area.width / ++figure->columns;
        figure->height = shape + CAPTION * base->em / width;
    } while (count_rows(figure) * figure->height * width > area.height &&
             area.width / (figure->columns + 1) >= MIN_CELL * base->em * base->viewport.zoom);

    for (int cell = 0; figure->revealed != figure->lit && cell < count_cells(figure); cell++)
        if (solution_in(figure, cell) == figure->lit)
            tsr_viewport_reveal(&base->viewport,
                                (TsrXY){0, find_corner(figure, cell).y + figure->height / 2});
    figure->revealed = figure->lit;
    tsr_viewport_fit(&base->viewport, area,
                     (TsrRect){0, 0, figure->columns, count_rows(figure) * figure->height}, width);
}

static void draw_cell(const TsrSolutionsFigure *figure, TsrCanvas *canvas, guint solution,
                      TsrRect box)
{
    double em = figure->base.em;
    TsrSphinxFigure picture = tsr_sphinx_figure_of_solution(
        figure->result->silhouette, tsr_sphinx_result_get_solution(figure->result, solution));

    if (solution == figure->lit && !figure->base.on_paper)
        tsr_canvas_frame(canvas, box, 3 * tsr_figure_get_hairline(&figure->base),
                         TSR_COLOUR_ACCENT);
    box.height -= CAPTION * em;
    picture.base.on_paper = TRUE;
    tsr_figure_fit(&picture.base, tsr_rect_inset(box, PADDING * em), em * 0.7);
    tsr_figure_paint(&picture.base, canvas);
    tsr_figure_annotate(&picture.base, canvas);
    tsr_canvas_printf(canvas, (TsrXY){tsr_rect_centre(box).x, box.y + box.height + PADDING * em},
                      TSR_ANCHOR_MIDDLE, em, TSR_COLOUR_FAINT_INK, "%u", solution + 1);
}

/* A bar at the side says how much more there is. */
static void annotate(const TsrFigure *base, TsrCanvas *canvas)
{
    const TsrSolutionsFigure *figure = figure_of(base);
    const TsrViewport *viewport = &base->viewport;
    TsrRect area = viewport->area;
    double height = figure->height * viewport->scale;
    double seen = area.height / (count_rows(figure) * height);

    for (int cell = 0; cell < count_cells(figure); cell++) {
        TsrXY corner = tsr_viewport_to_canvas(viewport, find_corner(figure, cell));

        if (corner.y + height > area.y && corner.y < area.y + area.height)
            draw_cell(figure, canvas, solution_in(figure, cell),
                      (TsrRect){corner.x, corner.y, viewport->scale, height});
    }
    if (seen < 1)
        tsr_canvas_rectangle(canvas,
                             (TsrRect){area.x + area.width - base->em / 2,
                                       area.y + (area.y - viewport->origin.y) * seen, base->em / 3,
                                       area.height * seen},
                             TSR_COLOUR_FAINT_INK);
}

gboolean tsr_solutions_figure_find(const TsrSolutionsFigure *figure, TsrXY at, guint *solution)
{
    if (at.x < 0 || at.y < 0 || at.x >= figure->columns)
        return FALSE;

    int cell = (int)(at.y / figure->height) * figure->columns + (int)at.x;
    if (cell < count_cells(figure))
        *solution = solution_in(figure, cell);
    return cell < count_cells(figure);
}

TsrSolutionsFigure tsr_solutions_figure(const TsrSphinxResult *result, gboolean only_distinct)
{
    static const TsrFigureClass CLASS = {sizeof(TsrSolutionsFigure), get_aspect, .fit = fit,
                                         .annotate = annotate};
    return (TsrSolutionsFigure){tsr_figure(&CLASS), result, only_distinct, .revealed = G_MAXUINT};
}
