#include "sphinx-testing.h"

#include "sphinx/tsr-path.h"
#include "sphinx/tsr-sketch.h"
#include "sphinx/tsr-sphinx-generator.h"

static TsrExactPoint snap(const TsrSketch *sketch, double x, double y)
{
    TsrExactPoint point;

    g_assert_true(tsr_sketch_snap(sketch, (TsrGrid){TSR_GRID_LEVEL, TSR_EXACT_ORIGIN}, NULL,
                                  (TsrSpot){x, y}, &point));
    return point;
}

/* It ends where it began. */
static void draw_triangle(TsrSketch *sketch, TsrSpot a, TsrSpot b, TsrSpot c)
{
    const TsrSpot clicks[] = {a, b, c, a};

    for (gsize i = 0; i < G_N_ELEMENTS(clicks); i++) {
        tsr_sketch_extend(sketch, snap(sketch, clicks[i].x, clicks[i].y));
        g_assert_true(sketch->open == (i < 3));
    }
}

static void assert_area(const TsrSketch *sketch, const char *expected)
{
    g_autofree char *area = tsr_silhouette_dup_area(sketch->silhouette);
    g_assert_cmpstr(area, ==, expected);
}

static void assert_flaw(const TsrSketch *sketch, TsrFlawKind kind, double x, double y)
{
    g_assert_null(sketch->silhouette);
    g_assert_cmpint(sketch->flaw.kind, ==, kind);
    g_assert_cmpfloat_with_epsilon(sketch->flaw.at.x, x, 1e-9);
    g_assert_cmpfloat_with_epsilon(sketch->flaw.at.y, y, 1e-9);
}

static void test_drawing_outlines_and_holes(void)
{
    g_autoptr(TsrSketch) sketch = tsr_sketch_new(NULL);
    TsrHandle handle;

    draw_triangle(sketch, (TsrSpot){0.1, -0.1}, (TsrSpot){3.9, 0.2}, (TsrSpot){2.1, 3.3});
    assert_area(sketch, "16");
    draw_triangle(sketch, (TsrSpot){1.5, 0.9}, (TsrSpot){2.5, 0.9}, (TsrSpot){2, 1.7});
    assert_area(sketch, "15");
    g_assert_true(tsr_rings_get(sketch->rings, 1)->hole);
    draw_triangle(sketch, (TsrSpot){6, 0}, (TsrSpot){7, 0}, (TsrSpot){6.5, 0.9});
    assert_area(sketch, "16");

    g_assert_true(tsr_sketch_find_handle(sketch, (TsrSpot){2.1, 0}, 0.2, &handle));
    g_assert_true(handle.is_middle);
    tsr_sketch_move(sketch, &handle, snap(sketch, 2, -0.9));
    assert_area(sketch, "20");
    tsr_sketch_remove(sketch, handle);
    tsr_sketch_remove(sketch, (TsrHandle){1, 0});
    assert_area(sketch, "17");
}

static void test_flaws_have_a_place(void)
{
    g_autoptr(TsrSketch) open = tsr_sketch_new_from_path("4 60 4 60 3 60");
    g_autoptr(TsrSketch) stray = tsr_sketch_new_from_path("4 60 4 60 4 60");

    assert_flaw(open, TSR_FLAW_GAP, 0.5, TSR_SQRT3 / 2);
    test_assert_matches(open->remark, "*does not close*");

    g_autoptr(TsrSketch) bow = tsr_sketch_new_from_path("2 90 S 90 2 90 S 90");
    tsr_sketch_move(bow, &(TsrHandle){0, 2}, snap(bow, 0, 0.8));
    tsr_sketch_move(bow, &(TsrHandle){0, 3}, snap(bow, 2, 0.8));
    assert_flaw(bow, TSR_FLAW_CROSSING, 1, TSR_SQRT3 / 4);

    draw_triangle(stray, (TsrSpot){2, 0.9}, (TsrSpot){6, 0.9}, (TsrSpot){6, 1.7});
    g_assert_null(stray->silhouette);
    g_assert_cmpint(stray->flaw.kind, ==, TSR_FLAW_OVERLAP);
}

static void test_typing_takes_every_notation(void)
{
    g_autoptr(TsrSketch) exact = tsr_sketch_new_from_path("4 90° sqrt(3) 90 4 90 √3 90");
    g_autoptr(TsrSketch) rounded = tsr_sketch_new_from_path("4 90 1.732 90 4 90 sqrt3 90");
    g_autoptr(TsrSketch) refused = tsr_sketch_new_from_path("4 90 1.7777123 90");

    g_assert_null(exact->remark);
    g_assert_true(tsr_rings_equal(exact->rings, rounded->rings));
    test_assert_matches(rounded->remark, "*1.732*√3*");
    g_assert_null(refused->silhouette);
    test_assert_matches(refused->remark, "*1.7777123*");
}

static void test_generated_silhouettes_have_their_grade(void)
{
    for (guint32 order = 0; order < 30; order++) {
        TsrGrade grade = (TsrGrade)(TSR_GRADE_EASY + order % 3);
        g_autoptr(TsrSilhouette) silhouette = tsr_sphinx_generate(grade, order);
        g_autoptr(TsrSilhouette) again = tsr_sphinx_generate(grade, order);
        g_autoptr(TsrSilhouette) other = tsr_sphinx_generate(grade, order + 100);
        g_autoptr(TsrSolutionCount) counted = tsr_solution_count_take(silhouette);
        g_autofree char *path = tsr_path_describe(silhouette);
        g_autofree char *text = g_strconcat("path: ", path, NULL);

        g_assert_cmpint(tsr_solution_count_get_grade(counted), ==, grade);
        g_assert_true(tsr_rings_equal(silhouette->rings, again->rings));
        g_assert_false(tsr_rings_equal(silhouette->rings, other->rings));
        test_assert_counts(text, counted->solutions->len, counted->distinct);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sphinx-design/drawing-outlines-and-holes", test_drawing_outlines_and_holes);
    g_test_add_func("/sphinx-design/flaws-have-a-place", test_flaws_have_a_place);
    g_test_add_func("/sphinx-design/typing-takes-every-notation", test_typing_takes_every_notation);
    g_test_add_func("/sphinx-design/generated-figures-have-their-grade",
                    test_generated_silhouettes_have_their_grade);
    return g_test_run();
}
