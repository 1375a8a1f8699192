/* What is printed and exported. */
#include "workspace-testing.h"

/* Unlike a string, the file may have zero bytes. */
static gboolean file_holds(const char *name, const char *text)
{
    g_autoptr(GFile) file = test_file(name);
    g_autoptr(GBytes) bytes = g_file_load_bytes(file, NULL, NULL, NULL);
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);

    for (gsize i = 0; i + strlen(text) <= size; i++)
        if (data[i] == *text && memcmp(data + i, text, strlen(text)) == 0)
            return TRUE;
    return FALSE;
}

static void assert_prints_as_vector_art(Harness *h, const char *name)
{
    g_autofree char *dialog = g_strconcat("Export\n", name, NULL);

    begin_export(h, ".pdf");
    harness_choose(h, dialog, name);
    g_assert_true(file_holds(name, "%%EOF"));
    g_assert_false(file_holds(name, "/Subtype /Image"));
}

static void test_the_taquin_prints_its_game(Harness *h, gconstpointer unused)
{
    harness_type(h, "68");
    assert_sheet(h, "*2. tile 1*");
    assert_prints_as_vector_art(h, "The Classic Start.pdf");
}

static void test_the_ball_track_prints_its_game(Harness *h, gconstpointer unused)
{
    harness_do(h, "win.tab::track");
    slide(h, 4, 2, 4, 3);
    slide(h, 7, 3, 6, 3);
    assert_sheet(h, "*moves that were played. The ball reaches the Goal*");
    assert_prints_as_vector_art(h, "Two Gaps.pdf");
}

static void test_a_line_prints_its_pixels(Harness *h, gconstpointer unused)
{
    harness_do(h, "win.tab::line");
    assert_sheet(h, "*3724 3824*");
    assert_prints_as_vector_art(h, "A First Line.pdf");
}

static void test_the_sphinx_prints_the_solution_that_is_showing(Harness *h, gconstpointer unused)
{
    harness_do(h, "win.tab::sphinx win.mode::solve");
    harness_press(h, TSR_KEY_ENTER, FALSE);
    harness_expect(h, "Solution 1 of");
    press_right(h);
    press_right(h);
    assert_sheet(h, "*Solution 3 of 258*");
    assert_prints_as_vector_art(h, "The Triangle.pdf");
}

static void test_each_format_is_written(Harness *h, gconstpointer unused)
{
    harness_open(h, "a.line", "0 0 7 4\n");
    export_as(h, "out.pdf");
    assert_file("out.pdf", "%PDF*");
    export_as(h, "out.svg");
    assert_file("out.svg", "<?xml*0603 0704*");
    export_as(h, "out.png");

    g_autofree char *png = read_file("out.png");
    g_assert_true(g_str_has_prefix(png, "\x89PNG"));
    harness_expect(h, "Exported “out.pdf”", "Exported “out.svg”", "Exported “out.png”");
}

static void test_hidden_answers_are_left_out(Harness *h, gconstpointer unused)
{
    harness_open(h, "a.line", "0 0 7 4\n");
    export_as(h, "key.svg");
    g_assert_true(file_holds("key.svg", "0704"));
    harness_do(h, "win.hide-answers");
    export_as(h, "puzzle.svg");
    g_assert_false(file_holds("puzzle.svg", "0704"));
}

static void test_a_table_is_a_spreadsheet_and_gets_its_suffix(Harness *h, gconstpointer unused)
{
    harness_open(h, "a.taquin", "goal: hole-last\n1 2\n- 3\n");
    begin_export(h, ".xlsx");
    harness_choose(h, "Export\na.xlsx", "moves");
    g_assert_true(file_holds("moves.xlsx", "xl/workbook.xml"));
    g_assert_false(file_exists("moves"));
}

static void test_a_lesson_offers_no_table(Harness *h, gconstpointer unused)
{
    g_assert_true(h->workspace->has_table);
    harness_do(h, "win.show-lesson");
    g_assert_false(h->workspace->has_table);
}

static TsrSheetRequest order_class_set(void)
{
    const TsrGenerator *kind = NULL;

    for (guint i = 0; kind == NULL || !g_str_equal(kind->code, "B"); i++)
        kind = tsr_activity_get_generator(i);
    return (TsrSheetRequest){.worksheet = {kind, .difficulty = 2, .count = 4, .pupils = 3, 5}};
}

static void export_class_set(Harness *h, const char *name)
{
    tsr_export_async(h->workspace->prompter, tsr_exporter_find(".pdf", NULL), order_class_set(),
                     "Worksheet", TSR_PAPER_LETTER, NULL, NULL);
    harness_choose(h, "Export\nWorksheet.pdf", name);
}

static void test_a_class_set_has_every_sheet_and_then_one_key(Harness *h, gconstpointer unused)
{
    TsrSheetRequest request = order_class_set();
    g_autoptr(TsrSheet) sheet = tsr_sheets_build(&request, NULL, NULL);
    g_autoptr(GString) titles = g_string_new(NULL);

    for (guint i = 0; i < sheet->blocks->len; i++) {
        const TsrBlock *block = sheet->blocks->pdata[i];

        if (block->kind == TSR_BLOCK_TITLE)
            g_string_append_printf(titles, "%s\n", block->text);
    }
    g_assert_cmpstr(titles->str, ==,
                    "Worksheet B2-4-5-01\nWorksheet B2-4-5-02\nWorksheet B2-4-5-03\n"
                    "Answer Key B2-4-5\n");
    export_class_set(h, "set.pdf");
    assert_file("set.pdf", "%PDF*");
}

static gboolean shows_a_job(Harness *h)
{
    gboolean is_shown = FALSE;

    g_object_get(tsr_prompter_get_jobs(h->workspace->prompter), "is-shown", &is_shown, NULL);
    return is_shown;
}

static void test_an_export_that_is_cancelled_leaves_no_file(Harness *h, gconstpointer unused)
{
    TsrJobList *jobs = tsr_prompter_get_jobs(h->workspace->prompter);
    g_autofree char *label = NULL;

    harness_settle(h);
    harness_hold_jobs(TRUE);
    export_class_set(h, "set.pdf");
    harness_wait_until(h, shows_a_job(h));
    g_object_get(jobs, "label", &label, NULL);
    test_assert_matches(label, "Exporting…*");
    tsr_job_list_cancel_newest(jobs);
    harness_hold_jobs(FALSE);
    harness_settle(h);
    g_assert_false(shows_a_job(h));
    g_assert_false(file_exists("set.pdf"));
    g_assert_cmpstr(h->alerts->str, ==, "");
    g_assert_cmpstr(h->toasts->str, ==, "");
}

int main(int argc, char **argv)
{
    harness_init(&argc, &argv);
    harness_add("/exporting/the-taquin-prints-its-game", test_the_taquin_prints_its_game);
    harness_add("/exporting/the-ball-track-prints-its-game", test_the_ball_track_prints_its_game);
    harness_add("/exporting/a-line-prints-its-pixels", test_a_line_prints_its_pixels);
    harness_add("/exporting/the-sphinx-prints-the-solution-that-is-showing",
                test_the_sphinx_prints_the_solution_that_is_showing);
    harness_add("/exporting/each-format-is-written", test_each_format_is_written);
    harness_add("/exporting/hidden-answers-are-left-out", test_hidden_answers_are_left_out);
    harness_add("/exporting/a-table-is-a-spreadsheet-and-gets-its-suffix",
                test_a_table_is_a_spreadsheet_and_gets_its_suffix);
    harness_add("/exporting/a-lesson-offers-no-table", test_a_lesson_offers_no_table);
    harness_add("/exporting/a-class-set-has-every-sheet-and-then-one-key",
                test_a_class_set_has_every_sheet_and_then_one_key);
    harness_add("/exporting/an-export-that-is-cancelled-leaves-no-file",
                test_an_export_that_is_cancelled_leaves_no_file);
    return g_test_run();
}
