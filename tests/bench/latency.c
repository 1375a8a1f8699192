/* How soon each taquin job obeys Cancel, and how long a step of the largest search takes to show.
 */
#include "taquin/lab/tsr-lab.h"
#include "taquin/solver/tsr-taquin-shuffle.h"
#include "taquin/tsr-tree-figure.h"
#include "tsr-screen.h"

#include <stdio.h>

enum {
    N_DELAYS = 30,
    DELAY_MICROSECONDS = 11000,
    N_SEEKS = 50,
    WIDTH = 1400,
    HEIGHT = 830,
    EM = 22
};

static double milliseconds_since(gint64 start)
{
    return (double)(g_get_monotonic_time() - start) / 1000;
}

static void on_done(GObject *owner, GAsyncResult *result, gpointer done)
{
    *(gboolean *)done = TRUE;
}

/* The tiles in reverse order, which takes long to solve. Each store is cold. */
static gpointer make_input(const TsrWork *work)
{
    g_autoptr(TsrPatternDbStore) store = tsr_pattern_db_store_new(0, g_get_num_processors());
    TsrTaquin board = {4, 4, 15, .tiles = {15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0}};
    TsrLabOrder order = {board, {TSR_LAB_A_STAR, TSR_LAB_PATTERNS}, TSR_LAB_NODE_LIMIT};

    if (work == &TSR_LAB_RUNNING || work == &TSR_LAB_COMPARING)
        return g_memdup2(&order, sizeof order);
    return tsr_taquin_request_copy(
        &(TsrTaquinRequest){store, board, TSR_LIMITS_FULL, g_get_num_processors(), .depth = 60});
}

static void measure_cancel(const char *label, const TsrWork *work)
{
    g_autoptr(GObject) owner = g_object_new(G_TYPE_OBJECT, NULL);
    double worst = 0;

    for (gulong i = 0; i < N_DELAYS; i++) {
        gboolean done = FALSE;
        g_autoptr(TsrJob) job = tsr_job_start(work, make_input(work), owner, on_done, &done);

        g_usleep(i * DELAY_MICROSECONDS);
        gint64 start = g_get_monotonic_time();
        tsr_job_cancel(job);
        while (!done)
            g_main_context_iteration(NULL, TRUE);
        double taken = milliseconds_since(start);
        worst = MAX(worst, taken);
    }
    printf("cancel %-10s at worst %5.1f ms, %.2f of 100 ms\n", label, worst, worst / 100);
}

static void measure_steps(void)
{
    TsrLabOrder order = {
        tsr_taquin_classic(), {TSR_LAB_A_STAR, TSR_LAB_MANHATTAN}, TSR_LAB_NODE_LIMIT};
    g_autoptr(TsrLabRun) run = TSR_LAB_RUNNING.run(&order, NULL, NULL);
    g_autoptr(TsrLabStepper) stepper = tsr_lab_stepper_new(run);
    TsrTreeFigure figure = tsr_tree_figure(tsr_lab_stepper_get_moment(stepper));
    TsrScreen screen = {WIDTH, HEIGHT, EM};
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
    cairo_t *cr = cairo_create(surface);
    double worst = 0;

    for (guint i = 0; i <= N_SEEKS; i++) {
        gint64 start = g_get_monotonic_time();

        tsr_stepper_seek(TSR_STEPPER(stepper),
                         tsr_stepper_get_length(TSR_STEPPER(stepper)) / N_SEEKS * i);
        tsr_screen_draw(&screen, tsr_screen_fit(&screen, &figure.base), &figure.base, NULL, cr);
        double taken = i > 0 ? milliseconds_since(start) : 0; /* the first loads the fonts */
        worst = MAX(worst, taken);
    }
    printf("seek and draw among %u nodes at worst %5.1f ms, %.2f of a frame at 60 Hz\n",
           run->score.n_nodes, worst, worst * 60 / 1000);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
}

int main(void)
{
    measure_cancel("solve", &TSR_TAQUIN_SOLVING);
    measure_cancel("shuffle", &TSR_TAQUIN_SHUFFLING);
    measure_cancel("search", &TSR_LAB_RUNNING);
    measure_cancel("compare", &TSR_LAB_COMPARING);
    measure_steps();
    return 0;
}
