/* The mark book's window. How hand-ins are read and marked is tested through tessera-cli. */
#include "harness.h"

static void write_file(const char *name, const char *text)
{
    g_autoptr(GFile) file = test_file(name);
    g_autofree char *folder = g_path_get_dirname(g_file_peek_path(file));

    g_mkdir_with_parents(folder, 0700);
    g_assert_true(g_file_set_contents(g_file_peek_path(file), text, -1, NULL));
}

static Harness *choose_assignment(Harness *h)
{
    Harness *book = harness_open_mark_book(h);

    write_file("a.assignment",
               "name: Week 3\ntask:\ndo: bresenham\ndocument: line\n| 0 0 3 1\n"
               "task:\ndocument: taquin\n| goal: hole-last\n| 1 2 3\n| 5 0 6\n| 4 7 8\n");
    write_file("A_1_assignsubmission_a.answers",
               "pupil: A\ntask: 1\nhints: 2\n| D -1\n| step straight\n| D -5\ntask: 2\n| 486466\n");
    write_file(
        "b.answers",
        "pupil: B\ntask: 1\n| D -1\n| step straight\n| D -5\ntask: 2\nseen: solution\n| 4866\n");
    write_file("b (1).answers", "pupil: B\ntask: 1\n| D -1\n| step straight\n| D -5\n");
    write_file("c.answers", "pupil C");
    harness_do(book, "win.choose-assignment");
    harness_choose(book, "Choose the Assignment*", "a.assignment");
    harness_do(book, "win.choose-folder");
    return book;
}

static Harness *mark_class(Harness *h)
{
    harness_choose(choose_assignment(h), "Choose the Class’s Folder", ".");
    return h->other;
}

static void expect_cell(Harness *book, guint row, guint task, const char *expected)
{
    g_autofree char *cell =
        tsr_marking_dup_cell(tsr_marking_get_book(book->marking)->rows->pdata[row], task);
    g_assert_cmpstr(cell, ==, expected);
}

static void test_it_shows_help_taken_and_common_mistakes(Harness *h, gconstpointer unused)
{
    Harness *book = mark_class(h);

    harness_expect(
        book, "Marked: 2 of 3. Mean score: 62.",
        "\n2 pupils in task 1: You used the rule for a diagonal step.\n1 pupil in task 2: It is not a shortest");
    expect_cell(book, 0, 0, "33 (2)");
    expect_cell(book, 2, 1, "100 *");
    expect_cell(book, 3, 0, "–");
}

static void test_a_cell_replays_to_the_first_mistake(Harness *h, gconstpointer unused)
{
    Harness *book = mark_class(h);

    harness_do(book, "win.review((uint32\t0,uint32\t0))");

    Harness *desk = book->other;
    g_assert_cmpuint(tsr_stepper_get_position(tsr_session_get_stepper(harness_session(desk))), ==,
                     2);
    harness_expect(desk, "The answer given is −5. ✗ You used the rule for a diagonal step.",
                   "Hints used: 2.");
    harness_do(desk, "timeline.back");
    harness_expect(desk, "✓ Right.");
    harness_do(desk, "win.next-task");
    g_assert_cmpuint(tsr_stepper_get_position(tsr_session_get_stepper(harness_session(desk))), ==,
                     3);
    harness_expect(desk, "Move 4 is the first that is on no shortest solution.");
    harness_do(book, "win.review((uint32\t3,uint32\t0))");
    test_assert_matches(book->alerts->str, "c.answers: This could not be read: c.answers:1: *");
}

static void test_marking_can_be_cancelled(Harness *h, gconstpointer unused)
{
    Harness *book = choose_assignment(h);

    harness_hold_jobs(TRUE);
    harness_choose(book, "Choose the Class’s Folder", ".");
    harness_cancel_job(book, "Marking…");
    g_assert_null(tsr_marking_get_book(book->marking));
    harness_do(book, "win.reset");
    harness_expect(book, "Marked: 2 of 3.");
}

static void test_marks_go_to_a_table_and_to_moodle(Harness *h, gconstpointer unused)
{
    Harness *book = mark_class(h);

    harness_do(book, "win.export-marks('.csv')");
    harness_choose(book, "*a - Marks.csv", "marks.csv");
    write_file(
        "blank.csv",
        "Identifier,Full name,Grade,Maximum Grade,Can be changed,Last modified (grade)\nParticipant 1,A,,10.00,Yes,-\n");
    harness_do(book, "win.moodle");
    harness_choose(book, "Choose Moodle’s*", "blank.csv");
    harness_choose(book, "Save the Filled Worksheet*", "filled.csv");

    g_autofree char *marks = harness_read("marks.csv");
    g_autofree char *filled = harness_read("filled.csv");
    test_assert_matches(marks, "*pupil,id,task,result,score,*\nA,1,1,partial,33,*");
    test_assert_matches(filled, "*\n\"Participant 1\",\"A\",\"5.80\",\"10.00\",*");
}

static void test_a_class_hands_in_programs_with_no_assignment(Harness *h, gconstpointer unused)
{
    Harness *book = harness_open_mark_book(h);

    write_file("a.py", "x0, y0, x1, y1 = map(int, input().split())\nprint(y0, x0)\n");
    write_file("b/line.c", "int main(void) { oops }\n");
    write_file("b/report.pdf", "%PDF");
    harness_do(book, "win.choose-programs win.choose-folder");
    harness_choose(book, "Choose the Class’s Folder", ".");
    harness_expect(book, "Marked: 2 of 2.", "1 pupil in task 1: The program cannot be run.");
    expect_cell(book, 1, 0, "0");
    harness_do(book, "win.review((uint32\t0,uint32\t0))");
    harness_expect(book->other, "Python: ", "The check found a mistake");
    g_assert_true(harness_can(book->other, "program.debug"));
}

int main(int argc, char **argv)
{
    harness_init(&argc, &argv);
    harness_add("/marking/it-shows-help-taken-and-common-mistakes",
                test_it_shows_help_taken_and_common_mistakes);
    harness_add("/marking/a-cell-replays-to-the-first-mistake",
                test_a_cell_replays_to_the_first_mistake);
    harness_add("/marking/marking-can-be-cancelled", test_marking_can_be_cancelled);
    harness_add("/marking/marks-go-to-a-table-and-to-moodle",
                test_marks_go_to_a_table_and_to_moodle);
    harness_add("/marking/a-class-hands-in-programs-with-no-assignment",
                test_a_class_hands_in_programs_with_no_assignment);
    return g_test_run();
}
