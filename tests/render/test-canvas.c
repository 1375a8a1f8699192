#include "testing.h"

#include "line/tsr-bresenham.h"
#include "tsr-indexed-canvas.h"
#include "tsr-vector-canvas.h"

#include <math.h>

#define INK TSR_COLOUR_INK

enum { N_SHAPES = 6 };

static int count(const TsrIndexedCanvas *canvas, int colour)
{
    int n = 0;

    for (int y = 0; y < TSR_BUFFER_HEIGHT; y++)
        for (int x = 0; x < TSR_BUFFER_WIDTH; x++)
            n += canvas->pixels[y][x] == colour;
    return n;
}

static void test_lines_are_bresenhams(void)
{
    g_autoptr(TsrIndexedCanvas) canvas = tsr_indexed_canvas_new();
    TsrBresenham walk =
        tsr_bresenham_start((TsrPixel){60, 40}, (TsrPixel){220, 150}, TSR_TIES_DIAGONAL);

    tsr_canvas_line(&canvas->base, (TsrXY){60.5, 40.5}, (TsrXY){220.5, 150.5}, 1, INK);
    tsr_canvas_line(&canvas->base, (TsrXY){220.5, 150.5}, (TsrXY){60.5, 40.5}, 1, INK);
    do
        g_assert_cmpint(canvas->pixels[walk.pixel.y][walk.pixel.x], ==, INK);
    while (tsr_bresenham_step(&walk));
    g_assert_cmpint(count(canvas, INK), ==, 161);
}

static void test_neighbouring_polygons_neither_overlap_nor_gape(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(TEST_SEED);
    g_autoptr(TsrIndexedCanvas) canvas = tsr_indexed_canvas_new();
    const TsrXY corners[] = {{10, 10}, {110, 10}, {110, 90}, {10, 90}};

    for (int trial = 0; trial < 20; trial++) {
        TsrXY hub = {g_rand_double_range(random, 11, 109), g_rand_double_range(random, 11, 89)};
        int painted = 0;

        tsr_indexed_canvas_clear(canvas, 0);
        for (int i = 0; i < 4; i++) {
            tsr_canvas_fill(&canvas->base, (TsrXY[]){corners[i], corners[(i + 1) % 4], hub}, 3,
                            (TsrColour)(i + 1));
            painted += count(canvas, i + 1);
        }
        g_assert_cmpint(painted, ==, 8000);
        g_assert_cmpint(count(canvas, 0), ==, 56000);
    }
}

static void draw_shape(TsrCanvas *canvas, int shape)
{
    static const TsrXY HOLED[] = {{-50.5, -20.5}, {400.5, 30.5}, {150.5, 260.5},
                                  {120.5, 60.5},  {180.5, 60.5}, {150.5, 120.5}};
    static const guint SIZES[] = {3, 3};

    if (shape == 0)
        tsr_canvas_rectangle(canvas, (TsrRect){-10, 150, 100, 100}, INK);
    else if (shape == 1)
        tsr_canvas_polygon(canvas, (TsrPolygon){HOLED, SIZES, 2}, INK);
    else if (shape == 2)
        tsr_canvas_arc(canvas, (TsrArc){{160, 100}, 30, 70, 180, 90}, INK);
    else if (shape == 3)
        tsr_canvas_arc(canvas, (TsrArc){{160, 100}, 0, 70, 30, 270}, INK);
    else if (shape == 4)
        tsr_canvas_ring(canvas, (TsrXY){310, 10}, 20, 60, INK);
    else
        tsr_canvas_text(canvas, (TsrXY){160, 100}, 80, "G?", INK);
}

/* Cairo is the independent reference: where it is sure of a pixel, the buffer must agree. */
static void test_both_back_ends_draw_the_same(void)
{
    for (int shape = 0; shape < N_SHAPES; shape++) {
        g_autoptr(TsrIndexedCanvas) indexed = tsr_indexed_canvas_new();
        cairo_surface_t *image =
            cairo_image_surface_create(CAIRO_FORMAT_A8, TSR_BUFFER_WIDTH, TSR_BUFFER_HEIGHT);
        cairo_t *cr = cairo_create(image);
        TsrVectorCanvas vector = tsr_vector_canvas(cr, TSR_PALETTE_DARK);

        draw_shape(&indexed->base, shape);
        draw_shape(&vector.base, shape);
        cairo_surface_flush(image);
        const guint8 *coverage = cairo_image_surface_get_data(image);
        for (int i = 0; i < TSR_BUFFER_WIDTH * TSR_BUFFER_HEIGHT; i++)
            if (coverage[i] == 0 || coverage[i] == 255)
                g_assert_cmpint(indexed->pixels[i / TSR_BUFFER_WIDTH][i % TSR_BUFFER_WIDTH], ==,
                                coverage[i] & INK);
        g_assert_cmpint(count(indexed, INK), >, 1000);
        cairo_destroy(cr);
        cairo_surface_destroy(image);
    }
}

static void test_the_first_sixteen_colours_are_vga(void)
{
    for (guint i = 0; i < TSR_N_VGA_COLOURS; i++) {
        guint32 low = (i & 4 ? 0xAA0000 : 0) | (i & 2 ? 0xAA00 : 0) | (i & 1 ? 0xAA : 0);
        guint32 vga = i == 6 ? 0xAA5500 : low + (i & 8 ? 0x555555 : 0);

        g_assert_cmphex(tsr_palette_get_rgb(TSR_PALETTE_LIGHT, (TsrColour)i), ==, vga);
        g_assert_cmphex(tsr_palette_get_rgb(TSR_PALETTE_DARK, (TsrColour)i), ==, vga);
    }
}

static void test_a_dot_on_a_screen_looks_like_its_circle(void)
{
    enum { SIDE = 32 };
    g_autoptr(GRand) random = g_rand_new_with_seed(TEST_SEED);

    for (int trial = 0; trial < 200; trial++) {
        TsrXY centre = {g_rand_double_range(random, 14, 18), g_rand_double_range(random, 14, 18)};
        double radius = g_rand_double_range(random, 1, 12);
        guint8 covered[SIDE][SIDE] = {{0}};
        cairo_surface_t *image =
            cairo_image_surface_create_for_data(*covered, CAIRO_FORMAT_A8, SIDE, SIDE, SIDE);
        TsrVectorCanvas canvas =
            tsr_vector_canvas_on_screen(cairo_create(image), TSR_PALETTE_LIGHT, 1);
        double area = 0;

        tsr_canvas_ring(&canvas.base, centre, 0, radius, INK);
        cairo_destroy(canvas.cr);
        cairo_surface_destroy(image);
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                double beyond = hypot(x + 0.5 - centre.x, y + 0.5 - centre.y) - radius;

                if (fabs(beyond) > 1)
                    g_assert_cmpint(covered[y][x], ==, beyond > 0 ? 0 : 255);
                area += covered[y][x] / 255.0;
            }
        }
        g_assert_cmpfloat_with_epsilon(sqrt(area / G_PI), radius, 0.15);
    }
}

enum { MESH_SIDE = 96 };

static void cover_with_mesh(guint8 *covered, TsrMesh mesh, int scale, gboolean is_whole)
{
    cairo_surface_t *image = cairo_image_surface_create_for_data(covered, CAIRO_FORMAT_A8,
                                                                 MESH_SIDE, MESH_SIDE, MESH_SIDE);
    TsrVectorCanvas canvas =
        tsr_vector_canvas_on_screen(cairo_create(image), TSR_PALETTE_LIGHT, 1.0 / scale);

    cairo_scale(canvas.cr, scale, scale);
    if (is_whole)
        tsr_canvas_mesh(&canvas.base, mesh, INK);
    for (gsize i = 0; !is_whole && i < mesh.n_lines; i++)
        tsr_canvas_line(&canvas.base, mesh.ends[2 * i], mesh.ends[2 * i + 1], mesh.width, INK);
    g_assert_cmpint(cairo_status(canvas.cr), ==, CAIRO_STATUS_SUCCESS);
    cairo_destroy(canvas.cr);
    cairo_surface_destroy(image);
}

static void test_a_remembered_mesh_is_the_same_as_its_lines(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(TEST_SEED);
    TsrXY ends[] = {{3, 2}, {9, 30}, {14, -20000}, {15, 20000}, {25, 5}, {31, 20}};
    TsrMesh mesh = {ends, 3, 0.4};
    int scale = 2;

    /* Each trial differs from the last in one thing, or in none. */
    for (int trial = 0; trial < 60; trial++) {
        guint8 covered[2][MESH_SIDE * MESH_SIDE] = {{0}};
        int change = g_rand_int_range(random, 0, 5);

        if (change == 0)
            ends[1].y = g_rand_double_range(random, 10, 40);
        else if (change == 1)
            mesh.width = g_rand_double_range(random, 0.1, 0.5);
        else if (change == 2)
            scale = g_rand_int_range(random, 1, 4);
        else if (change == 3)
            mesh.n_lines = (mesh.n_lines + 1) % 4;
        cover_with_mesh(covered[0], mesh, scale, FALSE);
        cover_with_mesh(covered[1], mesh, scale, TRUE);
        for (int i = 0; i < MESH_SIDE * MESH_SIDE; i++)
            g_assert_cmpint(ABS(covered[1][i] - covered[0][i]), <=, 20);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/canvas/lines-are-bresenhams", test_lines_are_bresenhams);
    g_test_add_func("/canvas/neighbouring-polygons-neither-overlap-nor-gape",
                    test_neighbouring_polygons_neither_overlap_nor_gape);
    g_test_add_func("/canvas/both-back-ends-draw-the-same", test_both_back_ends_draw_the_same);
    g_test_add_func("/canvas/the-first-sixteen-colours-are-vga",
                    test_the_first_sixteen_colours_are_vga);
    g_test_add_func("/canvas/a-dot-on-a-screen-looks-like-its-circle",
                    test_a_dot_on_a_screen_looks_like_its_circle);
    g_test_add_func("/canvas/a-remembered-mesh-is-the-same-as-its-lines",
                    test_a_remembered_mesh_is_the_same_as_its_lines);
    return g_test_run();
}
