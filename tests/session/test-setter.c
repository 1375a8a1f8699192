/* Setting an assignment, in the panel beside the tabs. */
#include "harness.h"

#include "core/tsr-examples.h"

static TsrAssignment *assignment_of(Harness *h)
{
    return tsr_setter_get_assignment(h->workspace->setter);
}

static void expect_text(Harness *h, const char *pattern)
{
    g_autofree char *text = tsr_document_to_text(TSR_DOCUMENT(assignment_of(h)));
    test_assert_matches(text, pattern);
}

static void write_file(const char *name, const char *text)
{
    g_autoptr(GFile) file = test_file(name);
    g_assert_true(g_file_set_contents(g_file_peek_path(file), text, -1, NULL));
}

static void test_tasks_come_from_tabs_files_scenes_and_generators(Harness *h, gconstpointer unused)
{
    harness_do(h, "win.new-assignment win.example('sphinx/cat.sphinx') win.add-task('')");
    harness_do(h, "win.example('taquin/twelve-moves.taquin') win.add-task::parity");
    write_file("mine.line", "name: Mine\n# The answer is easy.\n1 1 9 4\n");
    harness_do(h, "win.add-task-file");
    harness_choose(h, "Add a Puzzle*", "mine.line");
    harness_open(
        h, "a.lesson",
        "scene: Roll\nnote: It comes out below.\ndocument: board\n| 3 2\n| S - G\n| - hz -\n");
    harness_do(h, "win.add-scene-task");
    g_object_set(h->workspace->setter, "kind", 0, "count", 3, "first-difficulty", 4,
                 "last-difficulty", 8, "name", "Week 3", "instructions", "Do these. ",
                 "allows-hints", FALSE, "allows-solve", TRUE, NULL);
    harness_do(h, "win.generate-tasks win.save");
    harness_choose(h, "*Week 3.assignment", "w.assignment");

    g_autofree char *saved = harness_read("w.assignment");
    test_assert_matches(
        saved,
        "name: Week 3\ninstructions: Do these.\noptions: variants feedback solve\n\ntask: The Cat\ndocument: sphinx\n*"
        "task:\ndo: parity\ndocument: taquin\n*task: Mine\ndocument: line\n| 1 1 9 4\n\n"
        "task: Roll\ndocument: board\n*difficulty: 4\n*difficulty: 6\n*difficulty: 8\n*");
    g_assert_null(strstr(saved, "comes out"));
}

static void test_every_change_can_be_undone(Harness *h, gconstpointer unused)
{
    harness_do(h, "win.new-assignment win.add-task('') win.tab::line win.add-task('') win.task-up");
    g_object_set(h->workspace->setter, "task-title", "First", NULL);
    expect_text(h, "*task: First\ndocument: line*document: taquin*");
    harness_do(h, "win.delete-task");
    g_assert_cmpuint(tsr_assignment_count(assignment_of(h)), ==, 1);
    harness_do(h, "win.undo win.undo win.undo");
    expect_text(h, "*task:\ndocument: taquin*task:\ndocument: line*");
}

static void test_what_cannot_be_a_task_is_refused(Harness *h, gconstpointer unused)
{
    harness_do(h, "win.new-assignment win.example('program/line.bas') win.add-task('')");
    test_assert_matches(h->alerts->str, "Could Not Add: *this program is right already*");
    g_object_set(h->workspace->setter, "count", 30, NULL);
    harness_do(h, "win.generate-tasks win.generate-tasks");
    test_assert_matches(h->alerts->str,
                        "*Could Not Add: the limits of an assignment are 50 tasks*");
    g_assert_cmpuint(tsr_assignment_count(assignment_of(h)), ==, 30);
}

static void test_a_trial_keeps_nothing(Harness *h, gconstpointer unused)
{
    g_autofree char *folder = g_build_filename(g_get_user_state_dir(), "tessera", "work", NULL);

    harness_do(h, "win.new-assignment win.generate-tasks win.try-assignment");
    harness_expect(h->other, "2. Solve the Taquin\n", "It takes 8 moves.");
    harness_type(h->other, "2468");
    g_assert_false(harness_can(h->other, "win.save"));
    harness_close_other(h);
    g_assert_false(g_file_test(folder, G_FILE_TEST_EXISTS));
}

static void test_editing_a_file_opens_no_desk(Harness *h, gconstpointer unused)
{
    write_file("a.assignment", "name: Old\ntask:\ngenerate: line\n");
    harness_do(h, "win.edit-assignment");
    harness_choose(h, "Edit Assignment*", "a.assignment");
    g_assert_null(h->other);
    g_object_set(h->workspace->setter, "name", "New", NULL);
    harness_do(h, "win.new-assignment");
    harness_answer(h, "Save Changes?*", TSR_ANSWER_SAVE);

    g_autofree char *saved = harness_read("a.assignment");
    test_assert_matches(saved, "name: New\n*generate: line*");
}

static void test_every_lesson_has_an_assignment(Harness *h, gconstpointer unused)
{
    g_auto(GStrv) lessons =
        g_resources_enumerate_children("/org/tessera/Tessera/examples/lesson", 0, NULL);

    g_assert_cmpuint(g_strv_length(lessons), ==, 6);
    for (GStrv name = lessons; *name != NULL; name++) {
        g_autofree char *path = g_strconcat("lesson/", *name, NULL);
        g_autoptr(TsrDocument) lesson = tsr_examples_load(path);
        g_autofree char *action =
            g_strdup_printf("win.example('assignment/%.*s.assignment') win.try-assignment",
                            (int)strcspn(*name, "."), *name);

        harness_do(h, action);
        harness_expect(h->other, tsr_document_get_name(lesson), "Finished: 0 of");
        harness_close_other(h);
    }
}

int main(int argc, char **argv)
{
    harness_init(&argc, &argv);
    harness_add("/setter/tasks-come-from-tabs-files-scenes-and-generators",
                test_tasks_come_from_tabs_files_scenes_and_generators);
    harness_add("/setter/every-change-can-be-undone", test_every_change_can_be_undone);
    harness_add("/setter/what-cannot-be-a-task-is-refused", test_what_cannot_be_a_task_is_refused);
    harness_add("/setter/a-trial-keeps-nothing", test_a_trial_keeps_nothing);
    harness_add("/setter/editing-a-file-opens-no-desk", test_editing_a_file_opens_no_desk);
    harness_add("/setter/every-lesson-has-an-assignment", test_every_lesson_has_an_assignment);
    return g_test_run();
}
