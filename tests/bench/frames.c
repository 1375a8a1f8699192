/*
 * Frames a second in the real window, beside a bare GTK window that repaints all of itself.
 * It also reports the CPU time that the window uses while nothing happens, and its longest stall
 * during each kind of job. Its argument is a board that takes long to solve.
 *
 * Frames are counted by the frame clock, so they include GTK's own work and the trip to the server.
 */
#include "widgets/tsr-renderer.h"
#include "window/tsr-application.h"
#include "window/tsr-window.h"
#include "workspace/tsr-opening.h"

#include <sys/resource.h>

enum {
    LAST_STEPS = 500,
    SETTLE_MILLISECONDS = 1000,
    MEASURE_MILLISECONDS = 5000,
    LOOP_COLUMNS = 8,
    LOOP_ROWS = 5
};

typedef struct {
    guint frames;
    gint64 last;
    gint64 longest;
} Tally;

static TsrWorkspace *workspace_of(GtkWidget *window)
{
    return tsr_window_get_workspace(TSR_WINDOW(window));
}

static gboolean on_timeout(gpointer loop)
{
    g_main_loop_quit(loop);
    return G_SOURCE_REMOVE;
}

static void run_for(guint milliseconds)
{
    g_autoptr(GMainLoop) loop = g_main_loop_new(NULL, FALSE);

    g_timeout_add(milliseconds, on_timeout, loop);
    g_main_loop_run(loop);
}

static void on_painted(GdkFrameClock *clock, Tally *tally)
{
    gint64 now = g_get_monotonic_time();

    if (tally->frames++ > 0)
        tally->longest = MAX(tally->longest, now - tally->last);
    tally->last = now;
}

/* While the main loop is stalled, this is not called. */
static gboolean on_heartbeat(gpointer tally)
{
    on_painted(NULL, tally);
    return G_SOURCE_CONTINUE;
}

static double get_cpu_seconds(void)
{
    struct rusage usage;

    getrusage(RUSAGE_SELF, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / G_USEC_PER_SEC;
}

static void measure(GtkWidget *window, const char *label)
{
    Tally tally = {0};

    run_for(SETTLE_MILLISECONDS);
    gulong handler = g_signal_connect(gtk_widget_get_frame_clock(window), "after-paint",
                                      G_CALLBACK(on_painted), &tally);
    double cpu = get_cpu_seconds();
    gint64 start = g_get_monotonic_time();
    run_for(MEASURE_MILLISECONDS);
    double seconds = (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC;
    g_signal_handler_disconnect(gtk_widget_get_frame_clock(window), handler);

    double rate = tally.frames / seconds;
    g_print("%-34s %4dx%-4d %5.1f fps  longest gap %4.0f ms  CPU %6.2f%%\n", label,
            gtk_widget_get_width(window), gtk_widget_get_height(window), rate,
            (double)tally.longest / 1000, 100 * (get_cpu_seconds() - cpu) / seconds);
}

static void draw_flat(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    cairo_set_source_rgb(cr, g_random_double(), 0.5, 0.5);
    cairo_paint(cr);
}

static gboolean repaint(GtkWidget *area, GdkFrameClock *clock, gpointer data)
{
    gtk_widget_queue_draw(area);
    return G_SOURCE_CONTINUE;
}

static void measure_baseline(void)
{
    GtkWidget *area = gtk_drawing_area_new();
    GtkWindow *window = g_object_new(GTK_TYPE_WINDOW, "child", area, "fullscreened", TRUE, NULL);

    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw_flat, NULL, NULL);
    gtk_widget_add_tick_callback(area, repaint, NULL, NULL);
    gtk_window_present(window);
    measure(GTK_WIDGET(window), "baseline: one flat colour");
    gtk_window_destroy(window);
}

/* A loop round the edge of a board that is full of crossovers. */
static TsrDocument *make_loop(int columns, int rows)
{
    static const char *const TOKENS[3][3] = {
        {"lr", "hz", "ll"}, {"vt", "cr", "vt"}, {"ur", "hz", "ul"}};
    g_autoptr(GString) text = g_string_new(NULL);

    g_string_printf(text, "%d %d", columns, rows);
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++)
            g_string_append_printf(
                text, "%c%s", column == 0 ? '\n' : ' ',
                TOKENS[(row > 0) + (row == rows - 1)][(column > 0) + (column == columns - 1)]);
    return tsr_document_parse_text(tsr_activity_type_for_name(".board"), text->str, "loop", NULL);
}

static void measure_ball(GtkWidget *window, const char *label, int columns, int rows)
{
    g_autoptr(TsrDocument) loop = make_loop(columns, rows);

    tsr_open_document(workspace_of(window), loop);
    gtk_widget_activate_action(window, "track.go", NULL);
    measure(window, label);
    gtk_widget_activate_action(window, "track.go", NULL);
}

static void activate_all(GtkWidget *window, const char *actions)
{
    g_auto(GStrv) details = g_strsplit(actions, " ", -1);

    for (GStrv detail = details; *detail != NULL; detail++) {
        g_autofree char *name = NULL;
        g_autoptr(GVariant) target = NULL;

        g_assert_true(g_action_parse_detailed_name(*detail, &name, &target, NULL));
        g_assert_true(gtk_widget_activate_action_variant(window, name, target));
    }
}

static gboolean keep_playing(GtkWidget *window, GdkFrameClock *clock, gpointer data)
{
    TsrStepper *stepper = tsr_session_get_stepper(workspace_of(window)->tabs->front);
    guint length = tsr_stepper_get_length(stepper);

    if (tsr_stepper_get_position(stepper) == length) {
        tsr_stepper_seek(stepper, length - MIN(length, LAST_STEPS));
        gtk_widget_activate_action(window, "timeline.play", NULL);
    }
    return G_SOURCE_CONTINUE;
}

static const char *const RUNS[][2] = {
    {"taquin solution", "win.example('taquin/classic.taquin') taquin.mode::solve"},
    {"search tree, 41 nodes", "win.example('taquin/twelve-moves.taquin') taquin.mode::search"},
    {"search tree, 10,407 nodes", "win.example('taquin/eight.taquin')"},
    {"the same, following", "win.follow"},
    {"search tree, 500,000 nodes", "win.example('taquin/classic.taquin')"},
    {"two state graphs",
     "win.example('taquin/five.taquin') taquin.picture::graph taquin.rival::breadth-first"},
    {"Bresenham", "win.example('line/long.line')"},
    {"four ways to a line", "line.mode::compare"},
    {"4004 program", "win.example('program/line.asm')"},
    {"Sphinx backtracking", "win.example('sphinx/triangle.sphinx') sphinx.mode::solve"},
};

/* The timeline plays at its top speed, over and over through the last steps, where a tree is
 * largest. */
static void measure_runs(GtkWidget *window)
{
    TsrTimeline *timeline = workspace_of(window)->tabs->timeline;

    g_object_set(timeline, "speed", 3, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(RUNS); i++) {
        activate_all(window, RUNS[i][1]);
        run_for(SETTLE_MILLISECONDS);
        activate_all(window, "timeline.last");

        guint ticker = gtk_widget_add_tick_callback(window, keep_playing, NULL, NULL);
        measure(window, RUNS[i][0]);
        gtk_widget_remove_tick_callback(window, ticker);
        tsr_timeline_pause(timeline);
    }
}

/* The first column is done beforehand. */
static const char *const JOBS[][3] = {
    {"win.example('taquin/classic.taquin') taquin.picture::usual taquin.rival::none",
     "taquin.compare", "comparing four searches"},
    {"win.example('taquin/recording.taquin') taquin.mode::play", "taquin.review",
     "reviewing a game"},
    {"win.example('program/line.bas')", "program.check", "checking a program"},
    {"win.example('sphinx/hexagon.sphinx') sphinx.mode::solve", "sphinx.view::all",
     "all Sphinx solutions"},
    {"win.tab::track", "track.mode::solve", "solving a hard board"},
};

static void measure_stalls(GtkWidget *window, const char *hard_board)
{
    for (gsize i = 0; i < G_N_ELEMENTS(JOBS); i++) {
        g_autoptr(GFile) file = g_file_new_for_path(hard_board);
        Tally tally = {0};

        activate_all(window, JOBS[i][0]);
        if (i + 1 == G_N_ELEMENTS(JOBS))
            tsr_open_files_async(workspace_of(window), &file, 1, NULL, NULL);
        run_for(SETTLE_MILLISECONDS);

        guint heartbeat = g_timeout_add(1, on_heartbeat, &tally);
        on_heartbeat(&tally);
        activate_all(window, JOBS[i][1]);
        run_for(MEASURE_MILLISECONDS);
        g_source_remove(heartbeat);
        g_print("%-34s longest stall %4.0f ms\n", JOBS[i][2], (double)tally.longest / 1000);
    }
}

static void on_activate(GtkApplication *application, const char *hard_board)
{
    measure_baseline();
    GtkWidget *window = GTK_WIDGET(tsr_window_new(application));

    g_signal_stop_emission_by_name(application, "activate");
    gtk_window_maximize(GTK_WINDOW(window));
    gtk_window_present(GTK_WINDOW(window));
    measure(window, "idle, just opened");
    measure_ball(window, "ball, 8x5 board", LOOP_COLUMNS, LOOP_ROWS);
    measure(window, "ball stopped, timer running");
    gtk_widget_activate_action(window, "win.reset", NULL);
    measure(window, "idle, after Reset");

    for (int i = 0; i < 6; i++)
        gtk_widget_activate_action(window, "track.faster", NULL);
    measure_ball(window, "ball, 8x5 board, top speed", LOOP_COLUMNS, LOOP_ROWS);
    measure_ball(window, "ball, 128x128 board, top speed", 128, 128);
    activate_all(window, "win.reset");
    measure_runs(window);
    measure_stalls(window, hard_board);
    tsr_workspace_close(workspace_of(window));
    gtk_window_destroy(GTK_WINDOW(window));
}

int main(int argc, char **argv)
{
    tsr_renderer_disable_gl();

    g_autoptr(TsrApplication) application = tsr_application_new();
    g_signal_connect(application, "activate", G_CALLBACK(on_activate), argv[1]);
    return g_application_run(G_APPLICATION(application), 1, argv);
}
