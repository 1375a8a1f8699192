/* Opening and pasting: where a document goes, what is asked first, and what is refused. */
#include "workspace-testing.h"

#include "workspace/tsr-opening.h"

#include <sys/stat.h>

#define SMALL_TAQUIN "goal: hole-first\n1 2\n- 3\n"
#define COURSE_FILE "3\n 0  1  3\n 4  2  5\n 7  8  6\n"

/* In the order of the dialog, after Cancel. */
enum { HOLE_LAST = 1, HOLE_FIRST };

/* The names are parted by spaces. */
static void open_together(Harness *h, const char *names)
{
    g_auto(GStrv) list = g_strsplit(names, " ", -1);
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_object_unref);

    for (GStrv name = list; *name != NULL; name++)
        g_ptr_array_add(files, **name == '/' ? g_file_new_for_path(*name) : test_file(*name));
    tsr_open_files_async(h->workspace, (GFile **)files->pdata, files->len, NULL, NULL);
    harness_settle(h);
}

static void test_each_file_opens_in_its_tab(Harness *h, gconstpointer unused)
{
    write_file("one", "name: T\n" SMALL_TAQUIN);
    write_file("two", "2 1\nS G\n# name: B\n");
    write_file("three", "name: L\n1 2 3 4\n");
    write_file("four", "name: F\npath: 1 60 1 60 1 60\n");
    open_together(h, "one two three four");
    g_assert_null(h->other);
    g_assert_cmpstr(h->workspace->tabs->tab, ==, "sphinx");
    assert_title(h, "F");
    harness_do(h, "win.tab::taquin");
    assert_title(h, "T");
    harness_do(h, "win.tab::track");
    assert_title(h, "B");
    harness_do(h, "win.tab::line");
    assert_title(h, "L");
}

static void test_two_files_of_one_kind_get_two_windows(Harness *h, gconstpointer unused)
{
    write_file("a.line", "0 0 1 1");
    write_file("b.line", "0 0 2 2");
    open_together(h, "a.line b.line");
    assert_title(h, "a.line");
    assert_title(h->other, "b.line");
}

static void test_a_lesson_does_not_replace_a_file_that_came_with_it(Harness *h,
                                                                    gconstpointer unused)
{
    write_file("a.line", "0 0 1 1");
    write_file("a.lesson", "name: L\nscene: One\ndocument: line\n| 0 0 2 2\n");
    open_together(h, "a.line a.lesson");
    assert_title(h, "a.line");
    assert_title(h->other, "L");
}

static void test_an_untidy_file_is_saved_with_its_notes(Harness *h, gconstpointer unused)
{
    harness_open(h, "élève n° 1.csv",
                 "F\xFCr Zo\xEB;;\r\n01;02;03\r\n04;;05\r\nname: \xC9t\xE9;;\r\n");
    harness_answer(h, "*\nHole First: ✓ Can be reached\n*", HOLE_FIRST);
    assert_title(h, "Été");
    harness_type(h, "6");
    harness_do(h, "win.save");
    harness_choose(h, "Save As\nélève n° 1.taquin", "new.taquin");
    assert_file("new.taquin",
                "# Für Zoë\nname: Été\ngoal: hole-first\n 1  2  3\n 4  -  5\nmoves: 6\n");
}

static void test_a_course_file_opens_on_one_answer_and_is_not_saved_over(Harness *h,
                                                                         gconstpointer unused)
{
    harness_open(h, "puzzle04.txt", COURSE_FILE);
    harness_answer(h,
                   "“puzzle04.txt” does not say*\nHole Last: ✓ Can be reached\n*"
                   "\nSpiral: ✗ Cannot be reached",
                   HOLE_LAST);
    harness_expect(h, "4 moves from the goal", "Goal: hole last.");
    harness_do(h, "win.save");
    harness_choose(h, "Save As\n*", "mine");
    assert_file("mine.taquin", "goal: hole-last\n -  1  3\n 4  2  5\n 7  8  6\n");
    assert_file("puzzle04.txt", COURSE_FILE);
}

static void test_cancelling_the_goal_opens_nothing(Harness *h, gconstpointer unused)
{
    harness_type(h, "6");
    harness_open(h, "a.txt", COURSE_FILE);
    harness_answer(h, "“a.txt” does not say*", TSR_ANSWER_CANCEL);
    assert_title(h, "• The Classic Start");
    harness_expect(h, "1 move ", "Goal: hole first.");
}

static void test_cancelling_the_job_opens_nothing(Harness *h, gconstpointer unused)
{
    harness_hold_jobs(TRUE);
    harness_open(h, "a.line", "0 0 7 4\n");
    harness_cancel_job(h, "Opening*");
    harness_hold_jobs(FALSE);
    harness_settle(h);
    assert_title(h, "The Classic Start");
    g_assert_cmpstr(h->alerts->str, ==, "");
}

static void test_what_is_no_document_is_refused(Harness *h, gconstpointer unused)
{
    static const char PICTURE[] = "\x89PNG\r\n\x1a\n\0";
    g_autoptr(GFile) folder = test_file("folder");
    g_autofree char *big = g_strnfill(6000000, '-');

    g_assert_true(g_file_make_directory(folder, NULL, NULL));
    write_file("big.board", big);
    write_bytes("picture.png", PICTURE, sizeof PICTURE);
    open_together(h, "folder /dev/zero big.board picture.png");
    test_assert_matches(h->alerts->str,
                        "Could Not Open: folder: cannot be read*\nzero: this is a device*"
                        "limit of 4 MiB*\npicture.png:2: this is not text*");
    assert_title(h, "The Classic Start");
}

static void test_bad_input_leaves_the_document_untouched(Harness *h, gconstpointer unused)
{
    g_autoptr(GFile) fifo = test_file("pipe");

    harness_type(h, "6");
    g_assert_no_errno(mkfifo(g_file_peek_path(fifo), 0600));
    write_file("<b>.taquin", "0 1 2\n3 4 4\n6 7 8\n");
    open_together(h, "<b>.taquin pipe");
    test_assert_matches(h->alerts->str, "Could Not Open: <b>.taquin:2: tile 4 appears twice*"
                                        "\npipe: this is a device or a pipe*");
    assert_title(h, "• The Classic Start");
    harness_expect(h, "1 move");
}

static void test_every_warning_is_shown(Harness *h, gconstpointer unused)
{
    harness_open(h, "a.board", "2 1\nS G\n# rule: fly\n# par: x\n");
    test_assert_matches(h->alerts->str, "Check These Lines: a.board:3: *\na.board:4: *");
    assert_title(h, "a.board");
}

static void keep_the_game(Harness *h)
{
    harness_answer(h, SAVE_CHANGES, TSR_ANSWER_CANCEL);
    assert_title(h, "• The Classic Start");
    g_assert_false(is_closed(h));
}

static void test_every_way_of_replacing_a_document_asks_first(Harness *h, gconstpointer unused)
{
    write_file("other.taquin", SMALL_TAQUIN);
    harness_type(h, "6");
    harness_do(h, "win.new");
    keep_the_game(h);
    harness_do(h, "win.example::taquin/eight.taquin");
    keep_the_game(h);
    harness_do(h, "win.open");
    harness_choose(h, "Open File", "other.taquin");
    keep_the_game(h);
    harness_open(h, "other.taquin", NULL);
    keep_the_game(h);
    ask_to_close(h);
    keep_the_game(h);

    harness_open(h, "other.taquin", NULL);
    harness_answer(h, SAVE_CHANGES, TSR_ANSWER_DISCARD);
    assert_title(h, "other.taquin");
}

static void test_saving_before_reopening_a_file_keeps_what_was_saved(Harness *h,
                                                                     gconstpointer unused)
{
    harness_open(h, "a.line", "0 0 7 4\n");
    press_right(h);
    assert_title(h, "• a.line");
    harness_open(h, "a.line", NULL);
    harness_answer(h, SAVE_CHANGES, TSR_ANSWER_SAVE);
    harness_expect(h, "Saved “a.line”", "dx, dy: 8, 4\n");
}

static void test_what_is_pasted_goes_to_its_own_tab(Harness *h, gconstpointer unused)
{
    harness_do(h, "win.tab::line win.copy");
    rename_subject(h, "<i>A & B");
    assert_title(h, "• <i>A & B");
    g_assert_cmpstr(h->narrator->name, ==, "<i>A & B");
    harness_do(h, "win.tab::taquin");
    tsr_paste(h->workspace, h->clipboard);
    harness_settle(h);
    assert_title(h, "• A First Line");
    harness_do(h, "win.undo");
    assert_title(h, "• <i>A & B");
}

int main(int argc, char **argv)
{
    harness_init(&argc, &argv);
    harness_add("/opening/each-file-opens-in-its-tab", test_each_file_opens_in_its_tab);
    harness_add("/opening/two-files-of-one-kind-get-two-windows",
                test_two_files_of_one_kind_get_two_windows);
    harness_add("/opening/a-lesson-does-not-replace-a-file-that-came-with-it",
                test_a_lesson_does_not_replace_a_file_that_came_with_it);
    harness_add("/opening/an-untidy-file-is-saved-with-its-notes",
                test_an_untidy_file_is_saved_with_its_notes);
    harness_add("/opening/a-course-file-opens-on-one-answer-and-is-not-saved-over",
                test_a_course_file_opens_on_one_answer_and_is_not_saved_over);
    harness_add("/opening/cancelling-the-goal-opens-nothing",
                test_cancelling_the_goal_opens_nothing);
    harness_add("/opening/cancelling-the-job-opens-nothing", test_cancelling_the_job_opens_nothing);
    harness_add("/opening/what-is-no-document-is-refused", test_what_is_no_document_is_refused);
    harness_add("/opening/bad-input-leaves-the-document-untouched",
                test_bad_input_leaves_the_document_untouched);
    harness_add("/opening/every-warning-is-shown", test_every_warning_is_shown);
    harness_add("/opening/every-way-of-replacing-a-document-asks-first",
                test_every_way_of_replacing_a_document_asks_first);
    harness_add("/opening/saving-before-reopening-a-file-keeps-what-was-saved",
                test_saving_before_reopening_a_file_keeps_what_was_saved);
    harness_add("/opening/what-is-pasted-goes-to-its-own-tab",
                test_what_is_pasted_goes_to_its_own_tab);
    return g_test_run();
}
