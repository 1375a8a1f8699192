#include "harness.h"

#include "dialogs/tsr-picture-chooser.h"
#include "slide/tsr-slide-document.h"
#include "slide/tsr-slide-image.h"
#include "taquin/tsr-taquin-figure.h"
#include "tsr-palette.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* The linker puts these in the place of the file dialog and of its parent. */
gpointer get_window(TsrPrompter *prompter) __asm__("__wrap_tsr_dialogs_get_window");
void choose_picture(gpointer prompter, GTask *task) __asm__("__wrap_tsr_dialogs_choose_picture");

gpointer get_window(TsrPrompter *prompter)
{
    return prompter;
}

void choose_picture(gpointer prompter, GTask *task)
{
    TSR_PROMPTER_GET_CLASS(prompter)->choose_file(prompter, "Open Picture", NULL, NULL, task);
}

static void open_picture(Harness *h, const char *name)
{
    tsr_picture_chooser_run(h->workspace);
    harness_choose(h, "Open Picture", name);
}

static void test_a_wide_picture_covers_the_whole_board(Harness *h, gconstpointer unused)
{
    enum { SIDE = 4 * TSR_TAQUIN_PITCH, TEAL = 0x33997F };
    g_autoptr(GFile) file = test_file("teal.png");
    g_autoptr(GdkPixbuf) pixbuf = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, CHAR_BIT, 900, 300);

    gdk_pixbuf_fill(pixbuf, TEAL << 8 | 0xFF);
    g_assert_true(gdk_pixbuf_save(pixbuf, g_file_peek_path(file), "png", NULL, NULL));
    open_picture(h, "teal.png");

    const TsrTaquinFigure *figure = harness_figure(h, FALSE);
    g_assert_nonnull(figure->picture);
    for (int row = 0; row < SIDE; row++) {
        int n_teal = 0; /* the rest are its neighbours in the palette, by dithering */

        for (int column = 0; column < SIDE; column++)
            n_teal += tsr_palette_get_rgb(TSR_PALETTE_LIGHT,
                                          figure->picture[row * SIDE + column]) == TEAL;
        g_assert_cmpint(n_teal, >, SIDE / 2);
    }

    harness_do(h, "taquin.led-tiles");
    g_assert_null(((TsrTaquinFigure *)harness_figure(h, FALSE))->picture);
}

static void test_a_file_that_is_no_picture_is_refused_by_name(Harness *h, gconstpointer unused)
{
    g_autoptr(GFile) file = test_file("broken.png");

    g_assert_true(g_file_set_contents(g_file_peek_path(file), "no picture", -1, NULL));
    open_picture(h, "broken.png");
    test_assert_matches(h->alerts->str, "Could Not Open the Picture: broken.png: *");
    g_assert_null(((TsrTaquinFigure *)harness_figure(h, FALSE))->picture);
}

static void keep_image(gpointer prompter, gpointer image)
{
    g_object_set_data_full(prompter, "image", g_bytes_ref(image), (GDestroyNotify)g_bytes_unref);
}

static GBytes *choose_image(Harness *h, GdkPixbuf *pixbuf)
{
    g_autoptr(GFile) file = test_file("image.png");

    g_assert_true(gdk_pixbuf_save(pixbuf, g_file_peek_path(file), "png", NULL, NULL));
    tsr_picture_chooser_choose_image((gpointer)h->workspace->prompter, h->workspace->prompter,
                                     keep_image);
    harness_choose(h, "Open Picture", "image.png");
    return g_object_get_data(G_OBJECT(h->workspace->prompter), "image");
}

static void test_a_slide_keeps_a_diagram_as_png_and_a_photograph_as_jpeg(Harness *h,
                                                                         gconstpointer unused)
{
    g_autoptr(GdkPixbuf) pixbuf = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, CHAR_BIT, 400, 200);
    g_autoptr(GRand) random = g_rand_new_with_seed(TEST_SEED);

    gdk_pixbuf_fill(pixbuf, 0);

    GBytes *clear = choose_image(h, pixbuf);
    cairo_surface_t *image = tsr_slide_image_decode(clear);
    g_autoptr(GBytes) damaged = g_bytes_new_from_bytes(clear, 0, 30);

    g_assert_cmpstr(tsr_slide_find_image_type(clear), ==, "png");
    g_assert_cmpint(cairo_image_surface_get_width(image), ==, 400);
    g_assert_cmphex(*(guint32 *)cairo_image_surface_get_data(image) & 0xFFFFFF, ==, 0xFFFFFF);
    cairo_surface_destroy(image);
    g_assert_null(tsr_slide_image_decode(damaged));

    for (gsize i = 0; i < gdk_pixbuf_get_byte_length(pixbuf); i++)
        gdk_pixbuf_get_pixels(pixbuf)[i] = (guint8)g_rand_int(random);
    g_assert_cmpstr(tsr_slide_find_image_type(choose_image(h, pixbuf)), ==, "jpeg");
}

int main(int argc, char **argv)
{
    harness_init(&argc, &argv);
    harness_add("/taquin-picture/a-wide-picture-covers-the-whole-board",
                test_a_wide_picture_covers_the_whole_board);
    harness_add("/taquin-picture/a-file-that-is-no-picture-is-refused-by-name",
                test_a_file_that_is_no_picture_is_refused_by_name);
    harness_add("/taquin-picture/a-slide-keeps-a-diagram-as-png-and-a-photograph-as-jpeg",
                test_a_slide_keeps_a_diagram_as_png_and_a_photograph_as_jpeg);
    return g_test_run();
}
