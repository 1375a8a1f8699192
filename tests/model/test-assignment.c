/* The two files of an assignment, and who gets which puzzle. */
#include "testing.h"

#include "assignment/tsr-answers.h"

#define LINE "document: line\n| 0 0 7 4\n"

static TsrAnswers *parse_answers(const char *text, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    return tsr_answers_parse(bytes, "a.answers", error);
}

static void test_a_task_needs_only_a_document(void)
{
    g_autoptr(TsrAssignment) assignment = test_parse("a.assignment", "task: Draw it\n" LINE);
    const TsrAssignmentTask *task = tsr_assignment_get_task(assignment, 0);

    g_assert_cmpstr(task->title, ==, "Draw it");
    g_assert_cmpstr(task->skill->id, ==, "draw");
    g_assert_cmpuint(tsr_assignment_get_options(assignment), ==, 0);
}

static void test_a_task_holds_no_answer_and_no_note(void)
{
    g_autoptr(TsrAssignment) assignment = test_parse(
        "a.assignment",
        "task:\ndocument: taquin\n| name: One Move\n| # Slide the 3.\n| goal: hole-last\n"
        "| 1 2\n| 0 3\n| moves: 6\n");

    test_assert_text(assignment,
                     "\ntask:\ndocument: taquin\n| goal: hole-last\n|  1  2\n|  -  3\n");
}

static void test_faults_in_an_assignment_have_their_lines(void)
{
    static const char *const CASES[][2] = {
        {"options: hints cheats\ntask:\n" LINE, "a.assignment:1: *cheats*"},
        {"task: a\n", "a.assignment:1: “task:” needs “document:”*"},
        {"task:\ngenerate: chess\n", "a.assignment:2: *taquin*"},
        {"task:\ngenerate: line\ndifficulty: 99\n", "a.assignment:3: *5*12*"},
        {"task:\ngenerate: line\n" LINE, "a.assignment:3: a task has either*"},
        {"task:\nseed: 3\n" LINE, "a.assignment:2: this is only for a task that has “generate:”"},
        {"task:\ndo: parity\n" LINE, "a.assignment:2: *draw*bresenham*"},
        {"task:\ndocument: line\n| 0 0 7\n", "a.assignment:3: *"},
        {"task:\ndocument: line\n| 3 3 3 3\n", "a.assignment:2: this line is a single pixel"},
        {"task:\ndocument: taquin\n| goal: hole-last\n| 1 2\n| 3 0\n",
         "*:2: this puzzle is solved already"},
        {"task:\ndocument: slide\n| text: Hello\n", "*:2: this kind of document cannot be a task"},
        {"assignment: Week 3\npupil: Zoë\n", "a.assignment:1: these are a pupil’s answers*"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++)
        test_assert_refused("a.assignment", CASES[i][0], CASES[i][1]);
}

static void test_there_is_a_limit_to_the_tasks(void)
{
    g_autoptr(GString) text = g_string_new(NULL);

    for (int i = 0; i < TSR_ASSIGNMENT_MAX_TASKS; i++)
        g_string_append(text, "task:\ngenerate: line\n");
    g_object_unref(test_parse("a.assignment", text->str));
    g_string_append(text, "task:\ngenerate: line\n");
    test_assert_refused("a.assignment", text->str,
                        "a.assignment:102: the limits of an assignment are 50 tasks*");
}

/* Answers that have been handed in are marked against the variant that their name gives. */
static void test_a_name_always_gives_the_same_variant(void)
{
    g_autoptr(TsrAssignment) varied =
        test_parse("a.assignment", "options: variants\ntask:\ngenerate: line\nseed: 7\n");
    g_autoptr(TsrAssignment) same = test_parse("a.assignment", "task:\ngenerate: line\nseed: 7\n");
    guint64 seen = 0;

    g_assert_cmpuint(tsr_assignment_choose_variant(varied, 0, "Zoë Example"), ==, 26);
    g_assert_cmpuint(tsr_assignment_choose_variant(varied, 0, "Zoe\u0308 Example"), ==, 26);
    g_assert_cmpuint(tsr_assignment_choose_variant(same, 0, "Zoë Example"), ==, 0);
    for (int i = 0; i < 300; i++) {
        g_autofree char *name = g_strdup_printf("Pupil %d", i);
        seen |= (guint64)1 << tsr_assignment_choose_variant(varied, 0, name);
    }
    g_assert_cmpint(__builtin_popcountll(seen), ==, TSR_N_VARIANTS);
}

static void test_answers_are_written_as_they_are_read(void)
{
    static const char TEXT[] =
        "assignment: Week #3\npupil: Zoë Example\n\ntask: 2\npuzzle: 0a1b2c3d\nhints: 2\n"
        "seen: solution\n| h 4\n|   # kept\n\ntask: 50\nhints: 1\n";
    g_autoptr(TsrAnswers) answers = parse_answers(TEXT, NULL);
    g_autofree char *again = tsr_answers_dup_text(answers);

    g_assert_cmpstr(answers->tasks[1].text, ==, "h 4\n  # kept\n");
    g_assert_cmpstr(again, ==, TEXT);
}

static void test_faults_in_answers_have_their_lines(void)
{
    static const char *const CASES[][2] = {
        {"", "a.answers:1: *"},
        {"pupil: A\ntask: 0\n", "a.answers:2: *1*50*"},
        {"pupil: A\ntask: 1\n| 4\ntask: 1\n| 6\n",
         "a.answers:4: this is a second answer to task 1"},
        {"pupil: A\ntask: 1\nscore: 100\n", "a.answers:3: *score*"},
        {"pupil: A\n| 4\n", "a.answers:2: *"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autoptr(GError) error = NULL;

        g_assert_null(parse_answers(CASES[i][0], &error));
        test_assert_matches(error->message, CASES[i][1]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/assignment/a-task-needs-only-a-document", test_a_task_needs_only_a_document);
    g_test_add_func("/assignment/a-task-holds-no-answer-and-no-note",
                    test_a_task_holds_no_answer_and_no_note);
    g_test_add_func("/assignment/faults-in-an-assignment-have-their-lines",
                    test_faults_in_an_assignment_have_their_lines);
    g_test_add_func("/assignment/there-is-a-limit-to-the-tasks",
                    test_there_is_a_limit_to_the_tasks);
    g_test_add_func("/assignment/a-name-always-gives-the-same-variant",
                    test_a_name_always_gives_the_same_variant);
    g_test_add_func("/assignment/answers-are-written-as-they-are-read",
                    test_answers_are_written_as_they_are_read);
    g_test_add_func("/assignment/faults-in-answers-have-their-lines",
                    test_faults_in_answers_have_their_lines);
    return g_test_run();
}
