/* Every algorithm of every activity, through the one path that all of Tessera uses. */
#include "harness.h"

#include "core/tsr-examples.h"
#include "tsr-screen.h"

enum { WIDTH = 320, HEIGHT = 200, EM = 8, MAX_TRACED_STEPS = 200 };

/* The checksum of the picture, and then the words. */
static char *look_at(TsrRun *run, guint step)
{
    g_autoptr(TsrIndexedCanvas) buffer = tsr_indexed_canvas_new();
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
    cairo_t *cr = cairo_create(surface);
    TsrScreen screen = {WIDTH, HEIGHT, EM};

    tsr_stepper_seek(tsr_run_get_stepper(run), step);

    TsrFigure *figure = tsr_run_draw(run);
    figure->viewport = (TsrViewport)TSR_VIEWPORT_INIT;
    tsr_screen_draw(&screen, tsr_screen_fit(&screen, figure), figure, buffer, cr);
    g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
    cairo_destroy(cr);
    cairo_surface_flush(surface);

    const guint8 *pixels = cairo_image_surface_get_data(surface);
    gsize size = (gsize)cairo_image_surface_get_stride(surface) * HEIGHT;
    g_autofree char *checksum = g_compute_checksum_for_data(G_CHECKSUM_MD5, pixels, size);
    g_autoptr(TsrStep) words = tsr_run_describe(run);

    g_assert_cmpint(memcmp(pixels, pixels + 4, size - 4), !=, 0); /* it is not all one colour */
    g_assert_true(*words->why != '\0' || figure->klass->describe != NULL);
    if (tsr_stepper_get_length(tsr_run_get_stepper(run)) > 0)
        g_assert_cmpstr(words->why, !=, "");
    cairo_surface_destroy(surface);
    return g_strjoin(" ", checksum, words->why, NULL);
}

static void check_rewinding(TsrRun *run)
{
    guint length = tsr_stepper_get_length(tsr_run_get_stepper(run));
    g_autofree char *first = look_at(run, 0);
    g_autofree char *middle = look_at(run, length / 2);
    g_autofree char *last = look_at(run, length);
    g_autofree char *middle_again = look_at(run, length / 2);
    g_autofree char *first_again = look_at(run, 0);

    g_assert_cmpstr(middle_again, ==, middle);
    g_assert_cmpstr(first_again, ==, first);
    if (length > 0)
        g_assert_cmpstr(last, !=, first);
}

static void check_trace(TsrRun *run)
{
    guint length = tsr_stepper_get_length(tsr_run_get_stepper(run));
    g_autoptr(GString) first_headings = g_string_new(NULL);

    for (guint step = 0; step <= length; step += 1 + length / MAX_TRACED_STEPS) {
        g_autoptr(GString) headings = g_string_new(NULL);
        g_autoptr(GString) row = g_string_new(NULL);

        tsr_stepper_seek(tsr_run_get_stepper(run), step);
        tsr_run_append_trace(run, TRUE, headings);
        tsr_run_append_trace(run, FALSE, row);
        if (step == 0)
            g_string_assign(first_headings, headings->str);
        g_assert_cmpstr(headings->str, ==, first_headings->str);
        g_assert_cmpuint(g_ascii_strtoull(row->str, NULL, 10), ==, step);
    }
}

/* The taquin's searches need a position that all of them can finish. */
static const char *choose_example(const TsrActivity *activity)
{
    return g_str_equal(activity->id, "taquin") ? "taquin/four-moves.taquin"
                                               : activity->examples[0].path;
}

static void test_algorithms_of(Harness *h, gconstpointer unused)
{
    for (guint i = 0; i < tsr_activity_count(); i++) {
        const TsrActivity *activity = tsr_activity_at(i);
        g_autoptr(TsrDocument) document = tsr_examples_load(choose_example(activity));

        tsr_workspace_show(h->workspace, document);
        for (const TsrAlgorithm *algorithm = activity->algorithms; algorithm->id != NULL;
             algorithm++) {
            g_autoptr(TsrRun) run =
                algorithm->run(algorithm, document, (TsrRunOptions){0}, NULL, NULL);
            g_autoptr(TsrScene) scene = tsr_scene_new();

            g_test_message("%s %s", activity->id, algorithm->id);
            check_rewinding(run);
            check_trace(run);

            /* The session offers it too, and has a run of the same length. */
            scene->document = g_object_ref(document);
            scene->algorithm = algorithm;
            tsr_session_show_scene(harness_session(h), scene);
            harness_settle(h);
            g_assert_true(tsr_session_get_mode(harness_session(h))->algorithm == algorithm);
            g_assert_cmpuint(tsr_stepper_get_length(tsr_session_get_stepper(harness_session(h))),
                             ==, tsr_stepper_get_length(tsr_run_get_stepper(run)));
        }
    }
}

int main(int argc, char **argv)
{
    harness_init(&argc, &argv);
    harness_add("/algorithms/each-runs-rewinds-draws-and-traces", test_algorithms_of);
    return g_test_run();
}
