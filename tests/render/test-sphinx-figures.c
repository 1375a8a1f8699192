#include "screen-testing.h"
#include "sphinx-testing.h"

#include "sphinx/tsr-kit-figure.h"
#include "sphinx/tsr-path.h"
#include "sphinx/tsr-sketch-figure.h"
#include "sphinx/tsr-sphinx-figure.h"

/* A canvas that only adds up the area filled in each colour. */
typedef struct {
    TsrCanvas base;
    double areas[TSR_N_COLOURS];
} Planimeter;

/* Rings after the first are taken to lie inside it. */
static void measure_polygon(TsrCanvas *canvas, TsrPolygon polygon, TsrColour colour)
{
    for (guint r = 0; r < polygon.n_rings; polygon.points += polygon.ring_sizes[r++]) {
        double twice = 0;

        for (guint i = 2; i < polygon.ring_sizes[r]; i++)
            twice +=
                tsr_xy_measure_left(polygon.points[0], polygon.points[i - 1], polygon.points[i]);
        ((Planimeter *)canvas)->areas[colour] += (r == 0 ? 0.5 : -0.5) * fabs(twice);
    }
}

static Planimeter measure(TsrFigure *figure, double width, double height)
{
    static const TsrCanvasOps OPS = {skip_rectangle, skip_line, measure_polygon,
                                     .label = skip_label};
    Planimeter budget = {{&OPS}};

    figure->on_paper = TRUE;
    figure->klass->fit(figure, (TsrRect){0, 0, width, height});
    tsr_figure_paint(figure, &budget.base);
    tsr_figure_annotate(figure, &budget.base);
    return budget;
}

static void test_a_kit_has_one_scale(void)
{
    static const double AREAS[TSR_N_TILES] = {1, 1, 2, 2, 3, 3, 4};
    g_autoptr(TsrSilhouette) silhouette = test_silhouette(TRIANGLE);
    TsrKitFigure figure = tsr_kit_figure(silhouette);

    for (int width = 200; width <= 500; width += 300) {
        Planimeter budget = measure(&figure.base, width, 600);

        for (int tile = 0; tile < TSR_N_TILES; tile++)
            g_assert_cmpfloat_with_epsilon(budget.areas[TSR_COLOUR_FIRST_OF_SEVEN + tile] /
                                               budget.areas[TSR_COLOUR_SILHOUETTE],
                                           AREAS[tile] / 16, 1e-9);
    }
    g_assert_cmpfloat_with_epsilon(figure.base.viewport.scale * 25.4 / 72, 23, 1e-9);
}

/* As a share of tile A. */
static double measure_hatching(const char *tiles)
{
    g_autofree char *text = g_strconcat(TRIANGLE, tiles, NULL);
    g_autoptr(TsrSphinxDocument) document = test_parse("a.sphinx", text);
    TsrSphinxFigure figure = tsr_sphinx_figure(tsr_sphinx_document_get_silhouette(document));

    figure.table = *tsr_sphinx_document_get_table(document);
    figure.clashes = tsr_table_find_clashes(&figure.table, figure.silhouette);

    Planimeter budget = measure(&figure.base, 320, 200);
    return budget.areas[TSR_COLOUR_BAD_WASH] / budget.areas[TSR_COLOUR_FIRST_OF_SEVEN];
}

static void test_just_the_clash_is_hatched(void)
{
    g_assert_cmpfloat(measure_hatching("tile: A 0 0 1 0 1/2 S/2\n"), ==, 0);
    g_assert_cmpfloat_with_epsilon(measure_hatching("tile: A -1/2 0 1/2 0 0 S/2\n"), 0.75, 1e-9);
    g_assert_cmpfloat_with_epsilon(
        measure_hatching("tile: A 0 0 1 0 1/2 S/2\ntile: F 1/2 0 5/2 0 2 S/2 1 S/2\n"), 0.25, 1e-9);
}

static void test_slanted_edges_have_no_staircase(void)
{
    g_autoptr(TsrSphinxDocument) document =
        test_parse("a.sphinx", TRIANGLE "tile: A -1/2 0 1/2 0 0 S/2\n");
    g_autoptr(TsrSketch) sketch = tsr_sketch_new_from_path("2 30 2 150 2 30 2 150");
    TsrSphinxFigure figure = tsr_sphinx_figure(tsr_sphinx_document_get_silhouette(document));
    TsrSketchFigure design = tsr_sketch_figure(sketch, FALSE);

    figure.table = *tsr_sphinx_document_get_table(document);
    g_assert_cmpint(count_ragged_pixels(&figure.base), ==, 0);
    g_assert_cmpint(count_ragged_pixels(&design.base), ==, 0);
}

static void test_a_path_is_shown_with_roots(void)
{
    g_autoptr(TsrSilhouette) silhouette = test_silhouette("path: 4 90 S 90 4 90 S 90\n");
    g_autofree char *path = tsr_path_describe(silhouette);
    g_autoptr(TsrSketch) sketch = tsr_sketch_new_from_path(path);

    g_assert_cmpstr(path, ==, "4 90 √3 90 4 90 √3 90");
    g_assert_true(tsr_rings_equal(sketch->rings, silhouette->rings));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sphinx-scenes/a-kit-has-one-scale", test_a_kit_has_one_scale);
    g_test_add_func("/sphinx-scenes/just-the-clash-is-hatched", test_just_the_clash_is_hatched);
    g_test_add_func("/sphinx-scenes/slanted-edges-have-no-staircase",
                    test_slanted_edges_have_no_staircase);
    g_test_add_func("/sphinx-scenes/a-path-is-shown-with-roots", test_a_path_is_shown_with_roots);
    return g_test_run();
}
