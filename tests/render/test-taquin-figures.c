#include "screen-testing.h"
#include "taquin-testing.h"

#include "taquin/tsr-taquin-figure.h"
#include "taquin/tsr-taquin-runs.h"
#include "tsr-image.h"
#include "tsr-screen.h"

static cairo_surface_t *fill_new(int width, int height, double grey)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    cairo_t *cr = cairo_create(surface);

    cairo_set_source_rgb(cr, grey, grey, grey);
    cairo_paint(cr);
    cairo_set_source_rgb(cr, 1, 0, 0);
    cairo_rectangle(cr, 0, 0, (width - height) / 2.0 - 4,
                    height); /* only where a square cuts off */
    cairo_fill(cr);
    cairo_destroy(cr);
    return surface;
}

static void test_a_picture_is_cropped_and_keeps_its_tone(void)
{
    enum { SIDE = 64 };
    cairo_surface_t *source = fill_new(400, 200, 0.3);
    g_autofree guint8 *pixels = tsr_image_reduce(source, SIDE, SIDE);
    double sums[3] = {0};

    for (int i = 0; i < SIDE * SIDE; i++) {
        TsrRgba rgba = tsr_palette_get_rgba(TSR_PALETTE_DARK, (TsrColour)pixels[i]);

        g_assert_cmpint(pixels[i], <, TSR_N_COLOURS);
        g_assert_cmpfloat(rgba.red, <, 0.5);
        sums[0] += rgba.red;
        sums[1] += rgba.green;
        sums[2] += rgba.blue;
    }
    for (int c = 0; c < 3; c++)
        g_assert_cmpfloat_with_epsilon(sums[c] / SIDE / SIDE, 0.3, 0.01);
    cairo_surface_destroy(source);
}

static void test_each_tile_carries_its_part_of_the_picture(void)
{
    enum { COLUMNS = 3, ROWS = 2, PITCH = TSR_TAQUIN_PITCH };
    g_autoptr(TsrIndexedCanvas) buffer = tsr_indexed_canvas_new();
    TsrTaquin board = test_shuffled(COLUMNS, ROWS, 1);
    TsrTaquinFigure figure = tsr_taquin_figure(&board);
    guint8 picture[ROWS * PITCH][COLUMNS * PITCH];
    guint n_painted = 0;

    for (int y = 0; y < ROWS * PITCH; y++)
        for (int x = 0; x < COLUMNS * PITCH; x++)
            picture[y][x] = (guint8)(TSR_COLOUR_FIRST_MIX + y / PITCH * COLUMNS + x / PITCH);
    figure.picture = (const guint8 *)picture;
    tsr_screen_fill_buffer(&figure.base, buffer);
    for (int y = 0; y < TSR_BUFFER_HEIGHT; y++) {
        for (int x = 0; x < TSR_BUFFER_WIDTH; x++) {
            if (buffer->pixels[y][x] < TSR_COLOUR_FIRST_MIX)
                continue;
            int tile = board.tiles[tsr_taquin_figure_find_slot(&figure, (TsrXY){x, y})];
            g_assert_cmpint(buffer->pixels[y][x] - TSR_COLOUR_FIRST_MIX, ==,
                            tsr_taquin_home_of(&board, tile));
            n_painted++;
        }
    }
    g_assert_cmpuint(n_painted, ==, 4500); /* five tiles of 30 by 30 */
}

static void check_run(TsrTaquin start, const char *id, TsrColour background, const char *labels)
{
    const TsrAlgorithm *algorithm = tsr_algorithm_find(TSR_TAQUIN_ALGORITHMS, id);
    g_autoptr(TsrDocument) document = tsr_taquin_document_new(&start);
    g_autoptr(TsrRun) run = algorithm->run(algorithm, document, (TsrRunOptions){0}, NULL, NULL);
    g_autofree char *shown = list_labels(tsr_run_draw(run));

    g_assert_cmpint(tsr_run_draw(run)->background, ==, background);
    g_assert_cmpstr(shown, ==, labels);
}

static void test_only_the_classic_game_has_led_digits(void)
{
    check_run(tsr_taquin_classic(), "game", TSR_COLOUR_BLACK, " ");
    check_run(tsr_taquin_solved(2, 2, TSR_GOAL_HOLE_LAST), "game", TSR_COLOUR_BACKGROUND,
              " 1 2 3 ");
}

static void test_rows_are_numbered_where_words_name_them(void)
{
    TsrTaquin board = tsr_taquin_solved(2, 2, TSR_GOAL_HOLE_LAST);

    tsr_taquin_slide(&board, 2);
    check_run(board, "parity", TSR_COLOUR_BACKGROUND, " 1 2 3 1 1 2 2 ");
    check_run(board, "rows", TSR_COLOUR_BACKGROUND, " 1 2 3 1 1 2 2 ");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/taquin-scenes/a-picture-is-cropped-and-keeps-its-tone",
                    test_a_picture_is_cropped_and_keeps_its_tone);
    g_test_add_func("/taquin-scenes/each-tile-carries-its-part-of-the-picture",
                    test_each_tile_carries_its_part_of_the_picture);
    g_test_add_func("/taquin-scenes/only-the-classic-game-has-led-digits",
                    test_only_the_classic_game_has_led_digits);
    g_test_add_func("/taquin-scenes/rows-are-numbered-where-words-name-them",
                    test_rows_are_numbered_where_words_name_them);
    return g_test_run();
}
