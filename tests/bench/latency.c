/* How soon each taquin job obeys Cancel, and how long a step of a large search takes to show. */
#include "search/tsr-search.h"
#include "search/tsr-tree-figure.h"
#include "taquin/lab/tsr-lab.h"
#include "taquin/solver/tsr-taquin-shuffle.h"
#include "taquin/tsr-taquin-runs.h"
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

#define CLASSIC "goal: hole-first\n0 13 10 7\n4 1 14 11\n8 5 2 15\n12 9 6 3\n"
#define EIGHT(tiles) "goal: hole-last\n" tiles

/* Wide trees, deep ones, and trees that are just small enough for every node to be drawn. */
static const char *const TREES[][2] = {
    {"a-star-manhattan", EIGHT("4 1 6\n3 2 8\n7 5 0\n")},
    {"breadth-first", EIGHT("1 6 2\n5 0 3\n4 7 8\n")},
    {"a-star-manhattan", EIGHT("8 6 7\n2 5 4\n3 0 1\n")},
    {"breadth-first", EIGHT("4 1 6\n3 2 8\n7 5 0\n")},
    {"greedy-misplaced", CLASSIC},
    {"a-star-manhattan", CLASSIC},
    {"breadth-first", CLASSIC},
    {"ida-star-manhattan", CLASSIC},
};

static double milliseconds_since(gint64 start)
{
    return (double)(g_get_monotonic_time() - start) / 1000;
}

static void on_done(GObject *owner, GAsyncResult *result, gpointer done)
{
    *(gboolean *)done = TRUE;
}

static TsrRun *run_search(const char *id, const char *tiles, TsrJob *job)
{
    const TsrAlgorithm *algorithm = tsr_algorithm_find(TSR_TAQUIN_ALGORITHMS, id);
    g_autoptr(TsrDocument) document =
        tsr_document_parse_text(TSR_TYPE_TAQUIN_DOCUMENT, tiles, "bench.taquin", NULL);

    return algorithm->run(algorithm, document, (TsrRunOptions){0}, job, NULL);
}

static gpointer search_in_thread(gpointer input, TsrJob *job, GError **error)
{
    return run_search("a-star-patterns", CLASSIC, job);
}

static const TsrWork SEARCHING = {search_in_thread, g_free, g_object_unref, .partial = TRUE};

/* The tiles in reverse order, which takes long to solve. Each store is cold. */
static gpointer make_input(const TsrWork *work)
{
    g_autoptr(TsrPatternDbStore) store = tsr_pattern_db_store_new(0, g_get_num_processors());
    TsrTaquin board = tsr_taquin_solved(4, 4, TSR_GOAL_HOLE_FIRST);

    tsr_taquin_set_tiles(&board, (guint8[]){15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0});
    if (work == &SEARCHING || work == &TSR_LAB_COMPARING)
        return g_memdup2(&(TsrLabOrder){board, TSR_SEARCH_NODE_LIMIT}, sizeof(TsrLabOrder));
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

/* The first turn loads the fonts, and is not counted. */
static void measure_steps(const char *id, const char *tiles)
{
    g_autoptr(TsrRun) run = run_search(id, tiles, NULL);
    TsrStepper *stepper = tsr_run_get_stepper(run);
    TsrScreen screen = {WIDTH, HEIGHT, EM};
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
    cairo_t *cr = cairo_create(surface);
    double worst[2] = {0}; /* whole, and zoomed in to boards */

    for (guint i = 0; i <= 2 * N_SEEKS; i++) {
        gint64 start = g_get_monotonic_time();

        tsr_stepper_seek(stepper,
                         (guint)((double)tsr_stepper_get_length(stepper) * i / (2 * N_SEEKS)));

        TsrFigure *figure = tsr_run_draw(run);
        figure->viewport.zoom = i % 2 == 0 ? 1 : 4;
        tsr_screen_draw(&screen, tsr_screen_fit(&screen, figure), figure, NULL, cr);
        worst[i % 2] = MAX(worst[i % 2], i > 1 ? milliseconds_since(start) : 0);
    }
    printf("%-20s %6u nodes: whole at worst %5.1f ms (%.2f of a frame), zoomed %5.1f ms\n", id,
           tsr_tree_figure_cast(tsr_run_draw(run))->moments[0].n_nodes, worst[0],
           worst[0] * 60 / 1000, worst[1]);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
}

int main(void)
{
    measure_cancel("solve", &TSR_TAQUIN_SOLVING);
    measure_cancel("shuffle", &TSR_TAQUIN_SHUFFLING);
    measure_cancel("search", &SEARCHING);
    measure_cancel("compare", &TSR_LAB_COMPARING);
    for (gsize i = 0; i < G_N_ELEMENTS(TREES); i++)
        measure_steps(TREES[i][0], TREES[i][1]);
    return 0;
}
