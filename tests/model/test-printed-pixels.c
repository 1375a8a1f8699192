/* Reading what programs print. No program is run here. */
#include "testing.h"

#include "program/tsr-slopes.h"
#include "program/tsr-trial.h"

/* In a form, X and Y are a pixel, H is that in hex, K counts pixels, and A to D are the ends. */
typedef struct {
    const char *before;
    const char *pixel;
    const char *after;
} Form;

static const Form FORMS[] = {
    {"", "X Y\n", ""},
    {"", "X,Y ", ""},
    {"Ends: ", "(X, Y)\n", ""},
    {"[", "(X, Y), ", "]\n"},
    {"[", "[X, Y], ", "]\n"},
    {"[", "{'x': X, 'y': Y}, ", "]\n"},
    {"[", "(np.int64(X), np.int64(Y)), ", "]\n"},
    {"", "X.0 Y.0\n", ""},
    {"", "X;Y\r\n", ""},
    {"", "(X,Y) -> ", "done"},
    {"enter x0 y0 x1 y1: ", "X Y\n", "total: 8\n"},
    {"enter 4 numbers (0-255) ", "X Y\n", ""},
    {"enter x0: enter y0: enter x1: enter y1: ", "pixel K: X Y\n", "press enter"},
    {"class 12, term 2\n", "X Y\n", "12 pixels\n"},
    {"line from (A, B) to (C, D)\n", "(X, Y)\n", ""},
    {"start: A B\nend: C D\ndx = 7, dy = 4\n", "X Y\n", ""},
    {"", "plot X Y\n", "that was (A, B) to (C, D)\n"},
    {"", "step K: x=X, y=Y, d=-5\n", ""},
    {"x\ty\td\n", "X\tY\t-5\n", ""},
    {"k x y d\n", "K X Y -5\n", ""},
    {"k | p | x | y\n", "K | -5 | X | Y\n", ""},
    {"", "K. X Y\n", ""},
    {"", "\033[32mX\033[0m Y\n", ""},
    {"dx, dy: 7 4\n", "X Y\n", ""},
    {"ends: ", "H", ""},
    {"", "0xH\n", ""},
    {"pixels: ", "H, ", "\n"},
};

static void append_form(GString *text, const char *form, const TsrSegment *line, TsrPixel pixel,
                        guint k)
{
    static const char LETTERS[] = "XYKABCD";
    const int values[] = {pixel.x,         pixel.y,         (int)k,         line->ends[0].x,
                          line->ends[0].y, line->ends[1].x, line->ends[1].y};

    for (; *form != '\0'; form++) {
        if (*form == 'H')
            g_string_append_printf(text, "%02X%02X", pixel.x & 0xFF, pixel.y & 0xFF);
        else if (strchr(LETTERS, *form) != NULL)
            g_string_append_printf(text, "%d", values[strchr(LETTERS, *form) - LETTERS]);
        else
            g_string_append_c(text, *form);
    }
}

static TsrTrial *print(const Form *form, const TsrSegment *line, const GArray *pixels)
{
    TsrTrial *trial = tsr_trial_new();

    append_form(trial->output, form->before, line, line->ends[0], 0);
    for (guint i = 0; i < pixels->len; i++)
        append_form(trial->output, form->pixel, line, g_array_index(pixels, TsrPixel, i), i + 1);
    append_form(trial->output, form->after, line, line->ends[0], 0);
    tsr_trial_judge(trial, TSR_LANGUAGE_PYTHON, line);
    return trial;
}

static GArray *list_pixels(const TsrSegment *line)
{
    GArray *pixels = g_array_new(FALSE, FALSE, sizeof(TsrPixel));
    TsrBresenham walk = tsr_segment_walk(line, 0);

    do
        g_array_append_val(pixels, walk.pixel);
    while (tsr_bresenham_step(&walk));
    return pixels;
}

static void test_a_right_line_is_right_in_every_form(void)
{
    g_autoptr(GArray) lines = tsr_slopes_list_samples(TRUE);

    for (gsize f = 0; f < G_N_ELEMENTS(FORMS); f++)
        for (guint i = 0; i < lines->len; i++) {
            const TsrSegment *line = &g_array_index(lines, TsrSegment, i);
            g_autoptr(GArray) pixels = list_pixels(line);
            g_autoptr(TsrTrial) trial = print(&FORMS[f], line, pixels);

            if (!tsr_trial_is_right(trial))
                g_error("this is not read rightly:\n%s", trial->output->str);
        }
}

static void test_one_slip_is_found_in_every_form(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);

    for (guint i = 0; i < 30 * G_N_ELEMENTS(FORMS); i++) {
        TsrSegment line = tsr_slope_place((guint)g_rand_int_range(random, 10, 200), i, FALSE);
        g_autoptr(GArray) pixels = list_pixels(&line);
        guint at = (guint)g_rand_int_range(random, 0, (int)pixels->len);
        TsrPixel pixel = g_array_index(pixels, TsrPixel, at);
        int slip = g_rand_int_range(random, 0, 3);

        if (slip == 0)
            g_array_remove_index(pixels, at);
        else if (slip == 1)
            g_array_insert_val(pixels, at++, pixel);
        else
            g_array_index(pixels, TsrPixel, at).y += 2;

        g_autoptr(TsrTrial) trial = print(&FORMS[i % G_N_ELEMENTS(FORMS)], &line, pixels);
        if (tsr_trial_is_right(trial) || trial->judgement.n_right != at)
            g_error("the slip at pixel %u is not found in:\n%s", at + 1, trial->output->str);
    }
}

static void test_a_fraction_is_no_pixel(void)
{
    g_autoptr(TsrTrial) trial = tsr_trial_new();

    g_string_assign(trial->output, "0 0\n1 0.5\n2 1.0\n");
    tsr_trial_judge(trial, TSR_LANGUAGE_C, &(TsrSegment){{{0, 0}, {2, 1}}});

    g_autofree char *report = tsr_trial_dup_report(trial);
    g_assert_cmpstr(report, ==, "Pixel 2 is not a pair of whole numbers.");
}

static void test_the_sample_has_every_short_slope_in_every_octant(void)
{
    g_autoptr(GArray) lines = tsr_slopes_list_samples(TRUE);
    gboolean is_seen[17][17] = {{FALSE}};
    guint n_seen = 0;

    for (guint i = 0; i < lines->len; i++) {
        const TsrPixel *ends = g_array_index(lines, TsrSegment, i).ends;
        TsrPixel reach = {ends[1].x - ends[0].x, ends[1].y - ends[0].y};

        g_assert_true(tsr_pixel_is_on_field(ends[0]) && tsr_pixel_is_on_field(ends[1]));
        if (ABS(reach.x) <= 8 && ABS(reach.y) <= 8 && !is_seen[reach.x + 8][reach.y + 8]++)
            n_seen++;
    }
    g_assert_cmpuint(n_seen, ==, 289);
    for (guint i = 0; i < TSR_N_SLOPES; i++) {
        TsrSegment line = tsr_slope_place(i, 0, TRUE);
        g_assert_true(tsr_pixel_is_on_field(line.ends[0]) && tsr_pixel_is_on_field(line.ends[1]));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/printed-pixels/a-right-line-is-right-in-every-form",
                    test_a_right_line_is_right_in_every_form);
    g_test_add_func("/printed-pixels/one-slip-is-found-in-every-form",
                    test_one_slip_is_found_in_every_form);
    g_test_add_func("/printed-pixels/a-fraction-is-no-pixel", test_a_fraction_is_no_pixel);
    g_test_add_func("/printed-pixels/the-sample-has-every-short-slope-in-every-octant",
                    test_the_sample_has_every_short_slope_in_every_octant);
    return g_test_run();
}
