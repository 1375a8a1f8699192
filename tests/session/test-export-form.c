/* Choosing what to export. The formats themselves are tested through tessera-cli. */
#include "workspace-testing.h"

#include "workspace/tsr-export-form.h"

/* Its actions join the window's. */
static TsrExportForm *open_form(Harness *h)
{
    TsrExportForm *form = tsr_export_form_new(
        h->workspace, h->workspace->shows_panel ? tsr_workspace_get_subject(h->workspace) : NULL,
        h->workspace->prompter);

    g_action_map_remove_action(G_ACTION_MAP(h->window), "save");
    tsr_export_form_add_actions(form, G_ACTION_MAP(h->window));
    harness_settle(h);
    return form;
}

static void assert_summary(TsrExportForm *form, const char *pattern)
{
    g_autofree char *summary = NULL;

    g_object_get(form, "summary", &summary, NULL);
    test_assert_matches(summary, pattern);
}

static char *dup_preview(TsrExportForm *form)
{
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 400, 300);
    cairo_t *cr = cairo_create(image);

    tsr_export_form_draw_preview(form, cr);
    cairo_destroy(cr);
    cairo_surface_flush(image);

    char *sum = g_compute_checksum_for_data(G_CHECKSUM_MD5, cairo_image_surface_get_data(image),
                                            (gsize)cairo_image_surface_get_stride(image) * 300);
    cairo_surface_destroy(image);
    return sum;
}

static void test_the_preview_follows_the_range(Harness *h, gconstpointer unused)
{
    harness_open(h, "a.line", "0 0 7 4\n");

    g_autoptr(TsrExportForm) form = open_form(h);

    assert_summary(form, "8 steps");
    g_object_set(form, "last", 3, NULL);
    assert_summary(form, "4 steps");

    g_autofree char *third = dup_preview(form);

    g_object_set(form, "first", 5, NULL);
    assert_summary(form, "1 step");

    g_autofree char *fifth = dup_preview(form);

    g_assert_cmpstr(fifth, !=, third);
    harness_do(h, "win.medium::animation win.save");
    harness_choose(h, "Export\na.gif", "a.gif");
    assert_file("a.gif", "GIF89a*");
    harness_expect(h, "Exported “a.gif”", "Step 0 of 7");
}

static void test_a_game_with_no_move_says_so(Harness *h, gconstpointer unused)
{
    g_autoptr(TsrExportForm) form = open_form(h);

    assert_summary(form, "There are no steps yet.*");
}

static void test_a_long_run_is_offered_by_events_or_by_range(Harness *h, gconstpointer unused)
{
    harness_open(h, "a.bas", "FOR I = 1 TO 4000\nJ = I\nNEXT I\nPRINT \"0000\"\n");

    g_autoptr(TsrExportForm) form = open_form(h);

    assert_summary(form, "Steps: ?. For every step, choose a range*");
    harness_do(h, "win.by-events");
    assert_summary(form, "*more than the limit of 5000*");
    g_assert_false(harness_can(h, "win.save"));
    g_object_set(form, "last", 4999, NULL);
    assert_summary(form, "5000 steps");
    g_assert_true(harness_can(h, "win.save"));
}

static void test_cancel_leaves_the_old_file_whole(Harness *h, gconstpointer unused)
{
    harness_do(h, "win.example::lesson/backtracking.lesson");

    g_autoptr(TsrExportForm) form = open_form(h);

    assert_summary(form, "* scenes, without your notes");
    harness_do(h, "win.save");
    harness_choose(h, "Export\n*.html", "a.html");

    g_autofree char *whole = read_file("a.html");

    g_object_set(form, "last", 2, NULL);
    harness_do(h, "win.save");
    harness_hold_jobs(TRUE);
    harness_choose(h, "Export\n*.html", "a.html");
    harness_cancel_job(h, "Exporting…*");
    harness_hold_jobs(FALSE);
    harness_settle(h);

    g_autofree char *after = read_file("a.html");

    g_assert_true(g_str_equal(after, whole));
}

gboolean report(TsrJob *job, double progress, GError **error) __asm__("__wrap_tsr_job_report");
gboolean really_report(TsrJob *job, double progress,
                       GError **error) __asm__("__real_tsr_job_report");

static gboolean cancels_halfway;
static double furthest;

gboolean report(TsrJob *job, double progress, GError **error)
{
    if (cancels_halfway && job != NULL && tsr_job_get_progress(job) >= 0.5) {
        furthest = tsr_job_get_progress(job);
        tsr_job_cancel(job);
    }
    return really_report(job, progress, error);
}

static void cancel_halfway(Harness *h, const char *medium, const char *name)
{
    TsrExportForm *form = open_form(h);

    harness_do(h, medium);
    harness_do(h, "win.save");
    furthest = 0;
    cancels_halfway = TRUE;
    harness_choose(h, "Export\n*", name);
    cancels_halfway = FALSE;
    g_assert_cmpfloat_with_epsilon(furthest, 0.6, 0.11);
    g_assert_false(file_exists(name));
    g_assert_cmpstr(h->alerts->str, ==, "");
    g_assert_cmpstr(h->toasts->str, ==, "");
    g_object_unref(form);
}

static void test_cancel_stops_each_medium_halfway(Harness *h, gconstpointer unused)
{
    harness_open(h, "a.line", "0 0 20 9\n");
    cancel_halfway(h, "win.medium::page", "a.html");
    cancel_halfway(h, "win.medium::slides", "a.pdf");
    cancel_halfway(h, "win.medium::animation", "a.gif");
    harness_open(h, "a.assignment", "options: variants\ntask:\ngenerate: line\n");
    cancel_halfway(h, "win.medium::page", "homework.html");
}

static void test_an_assignment_names_what_needs_tessera(Harness *h, gconstpointer unused)
{
    harness_do(h, "win.example::assignment/depth-and-limits.assignment");

    g_autoptr(TsrExportForm) form = open_form(h);

    assert_summary(form, "*need Tessera itself*Puzzles and programs: 1 (Solve the Taquin), *");
    harness_do(h, "win.save");
    harness_choose(h, "Export\n*.html", "a.html");
    assert_file("a.html", "<!DOCTYPE html>*");
    g_assert_cmpstr(h->alerts->str, ==, ""); /* it is not said twice */
}

int main(int argc, char **argv)
{
    harness_init(&argc, &argv);
    harness_add("/export-form/the-preview-follows-the-range", test_the_preview_follows_the_range);
    harness_add("/export-form/a-game-with-no-move-says-so", test_a_game_with_no_move_says_so);
    harness_add("/export-form/a-long-run-is-offered-by-events-or-by-range",
                test_a_long_run_is_offered_by_events_or_by_range);
    harness_add("/export-form/cancel-leaves-the-old-file-whole",
                test_cancel_leaves_the_old_file_whole);
    harness_add("/export-form/cancel-stops-each-medium-halfway",
                test_cancel_stops_each_medium_halfway);
    harness_add("/export-form/an-assignment-names-what-needs-tessera",
                test_an_assignment_names_what_needs_tessera);
    return g_test_run();
}
