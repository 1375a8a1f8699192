#include "tsr-solutions-scene.h"

#include "tsr-sphinx-scene.h"

/* In ems. Rather than have smaller cells, the grid scrolls. */
#define LEAST_CELL 7.5
#define CAPTION 1.3
#define PADDING 0.35

static const TsrSolutionsScene *scene_of(const TsrScene *base)
{
    return (const TsrSolutionsScene *)base;
}

static int count_cells(const TsrSolutionsScene *scene)
{
    return (int)tsr_sphinx_result_count_listed(scene->result, scene->only_distinct);
}

static guint solution_in(const TsrSolutionsScene *scene, int cell)
{
    return tsr_sphinx_result_get_listed(scene->result, scene->only_distinct, (guint)cell);
}

static int count_rows(const TsrSolutionsScene *scene)
{
    return (count_cells(scene) + scene->columns - 1) / scene->columns;
}

static TsrXY find_corner(const TsrSolutionsScene *scene, int cell)
{
    int row = cell / scene->columns;
    return (TsrXY){cell % scene->columns, row * scene->height};
}

static double get_aspect(const TsrScene *base)
{
    return 1.4;
}

static void fit(TsrScene *base, TsrRect area)
{
    TsrSolutionsScene *scene = (TsrSolutionsScene *)base;
    TsrRect bounds = tsr_rings_find_bounds(scene->result->figure->rings);
    double shape = CLAMP(bounds.height / bounds.width, 0.25, 1.4);
    double width = 0;

    scene->columns = 0;
    do {
        width = area.width / ++scene->columns;
        scene->height = shape + CAPTION * base->em / width;
    } while (count_rows(scene) * scene->height * width > area.height &&
             area.width / (scene->columns + 1) >= LEAST_CELL * base->em * base->viewport.zoom);

    for (int cell = 0; scene->revealed != scene->lit && cell < count_cells(scene); cell++)
        if (solution_in(scene, cell) == scene->lit)
            tsr_viewport_reveal(&base->viewport,
                                (TsrXY){0, find_corner(scene, cell).y + scene->height / 2});
    scene->revealed = scene->lit;
    tsr_viewport_fit(&base->viewport, area,
                     (TsrRect){0, 0, scene->columns, count_rows(scene) * scene->height}, width);
}

static void draw_cell(const TsrSolutionsScene *scene, TsrCanvas *canvas, guint solution,
                      TsrRect box)
{
    double em = scene->base.em;
    TsrSphinxScene picture = tsr_sphinx_scene_of_solution(
        scene->result->figure, tsr_sphinx_result_get_solution(scene->result, solution));

    if (solution == scene->lit && !scene->base.on_paper)
        tsr_canvas_frame(canvas, box, 3 * tsr_scene_get_hairline(&scene->base), TSR_COLOUR_ACCENT);
    box.height -= CAPTION * em;
    picture.base.on_paper = TRUE;
    tsr_scene_fit(&picture.base, tsr_rect_inset(box, PADDING * em), em * 0.7);
    tsr_scene_paint(&picture.base, canvas);
    tsr_scene_annotate(&picture.base, canvas);
    tsr_canvas_printf(canvas, (TsrXY){tsr_rect_centre(box).x, box.y + box.height + PADDING * em},
                      TSR_ANCHOR_MIDDLE, em, TSR_COLOUR_FAINT_INK, "%u", solution + 1);
}

/* A bar at the side says how much more there is. */
static void annotate(const TsrScene *base, TsrCanvas *canvas)
{
    const TsrSolutionsScene *scene = scene_of(base);
    const TsrViewport *viewport = &base->viewport;
    TsrRect area = viewport->area;
    double height = scene->height * viewport->scale;
    double seen = area.height / (count_rows(scene) * height);

    for (int cell = 0; cell < count_cells(scene); cell++) {
        TsrXY corner = tsr_viewport_to_canvas(viewport, find_corner(scene, cell));

        if (corner.y + height > area.y && corner.y < area.y + area.height)
            draw_cell(scene, canvas, solution_in(scene, cell),
                      (TsrRect){corner.x, corner.y, viewport->scale, height});
    }
    if (seen < 1)
        tsr_canvas_rectangle(canvas,
                             (TsrRect){area.x + area.width - base->em / 2,
                                       area.y + (area.y - viewport->origin.y) * seen, base->em / 3,
                                       area.height * seen},
                             TSR_COLOUR_FAINT_INK);
}

gboolean tsr_solutions_scene_find(const TsrSolutionsScene *scene, TsrXY at, guint *solution)
{
    if (at.x < 0 || at.y < 0 || at.x >= scene->columns)
        return FALSE;

    int cell = (int)(at.y / scene->height) * scene->columns + (int)at.x;
    if (cell < count_cells(scene))
        *solution = solution_in(scene, cell);
    return cell < count_cells(scene);
}

TsrSolutionsScene tsr_solutions_scene(const TsrSphinxResult *result, gboolean only_distinct)
{
    static const TsrSceneClass CLASS = {sizeof(TsrSolutionsScene), get_aspect, .fit = fit,
                                        .annotate = annotate};
    return (TsrSolutionsScene){tsr_scene(&CLASS), result, only_distinct, .revealed = G_MAXUINT};
}
