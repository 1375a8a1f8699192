/* A pupil's window: doing tasks, what is forbidden, keeping the work, and practice. */
#include "harness.h"

#include "desk/tsr-autosave.h"

#define TAQUIN "task: Slide\ndocument: taquin\n| goal: hole-last\n| 1 2 3\n| 5 0 6\n| 4 7 8\n"
#define LINE "task: Step\ndo: bresenham\ndocument: line\n| 0 0 3 1\n"
#define BOARD "task: Lay\ndocument: board\n| 3 2\n| S - G\n| - hz -\n"

static void type_name(Harness *desk, const char *name)
{
    g_object_set(desk->homework, "name", name, NULL);
    harness_do(desk, "win.begin");
}

static Harness *open_homework(Harness *h, const char *options, const char *tasks)
{
    g_autofree char *text = g_strdup_printf("name: Week 3\n%s\n%s", options, tasks);

    harness_close_other(h);
    harness_open(h, "a.assignment", text);
    return h->other;
}

static Harness *begin(Harness *h, const char *options, const char *tasks)
{
    type_name(open_homework(h, options, tasks), "Zoë Example");
    return h->other;
}

/* Each word is a number to type, or the letter of a choice. */
static void answer(Harness *desk, const char *entries)
{
    g_auto(GStrv) words = g_strsplit(entries, " ", -1);

    for (GStrv word = words; *word != NULL; word++) {
        harness_type(desk, *word);
        if (!g_ascii_isalpha(**word))
            harness_press(desk, TSR_KEY_ENTER, FALSE);
    }
}

static void set_switch(Harness *desk, const char *name, gboolean on)
{
    g_object_set(desk->desk->bench, name, on, NULL);
    harness_settle(desk);
}

static void expect_handed_in(Harness *desk, const char *pattern)
{
    harness_do(desk, "win.save");
    harness_choose(desk, "Hand In\na - Zoë Example.answers", "z.answers");

    g_autofree char *text = harness_read("z.answers");
    test_assert_matches(text, pattern);
}

static void test_a_name_comes_first(Harness *h, gconstpointer unused)
{
    Harness *desk = open_homework(h, "instructions: Take <care>.", TAQUIN LINE);

    g_assert_cmpstr(desk->desk->page, ==, "name");
    g_object_set(desk->homework, "name", "  ", NULL);
    g_assert_false(harness_can(desk, "win.begin"));
    g_assert_false(harness_can(desk, "win.save"));
    type_name(desk, " Zoë   Example ");
    harness_expect(desk, "\nZoë Example\n", "Take <care>.", "○ 1. Slide", "○ 2. Step",
                   "Finished: 0 of 2");
}

static void test_without_feedback_a_tick_says_only_finished(Harness *h, gconstpointer unused)
{
    Harness *desk = begin(h, "", TAQUIN LINE);

    harness_type(desk, "48");
    harness_expect(desk, "◐ 1. Slide");
    harness_type(desk, "66");
    harness_expect(desk, "✓ 1. Slide\n", "You have finished this task.");
    harness_do(desk, "win.next-task");
    answer(desk, "5");
    harness_expect(desk, "D is 5.");
    harness_do(desk, "win.undo");
    answer(desk, "-1 a 7 b 3 b");
    harness_expect(desk, "✓ 2. Step\n", "Finished: 2 of 2");
    harness_expect_no(desk, "✗", "Right", "of 100");
    expect_handed_in(
        desk,
        "assignment: Week 3\npupil: Zoë Example\n\ntask: 1\npuzzle: ????????\n| 4 4866\n\n"
        "task: 2\npuzzle: ????????\n| D -1\n| step straight\n| D 7\n| step diagonal\n| D 3\n| step diagonal\n");
}

static void test_feedback_names_a_slip_and_goes_on_from_the_truth(Harness *h, gconstpointer unused)
{
    Harness *desk = begin(h, "options: feedback", LINE);

    answer(desk, "-1");
    harness_expect(desk, "✓ Right.");
    answer(desk, "a -5");
    harness_expect(desk, "The answer given is −5. ✗ You used the rule for a diagonal step.");
    g_assert_false(harness_can(desk, "win.undo"));
    g_assert_false(harness_can(desk, "win.reset"));
    harness_do(desk, "replay.go-on");
    harness_expect(desk, "D is 1.");
    answer(desk, "b -3 a");
    harness_expect(desk, "✓ 1. Step (83)", "83 of 100. Step 3: You used the rule");
    expect_handed_in(desk, "*| D -5 corrected\n*");
}

static void test_what_is_not_allowed_cannot_be_reached(Harness *h, gconstpointer unused)
{
    Harness *desk = begin(h, "", TAQUIN BOARD LINE "task:\ngenerate: sphinx-pictures\n");

    for (guint task = 0; task < 4; task++) {
        g_autoptr(GSimpleActionGroup) allowed =
            tsr_workbench_dup_allowed_actions(harness_session(desk));
        TsrMode *mode = tsr_session_get_mode(harness_session(desk));

        g_assert_false(harness_can(desk, "win.hint"));
        g_assert_false(g_action_group_has_action(G_ACTION_GROUP(allowed), "mode"));
        g_assert_false(g_action_group_has_action(G_ACTION_GROUP(allowed), "hint"));
        harness_type(desk, "hH?");
        set_switch(desk, "shows-solution", TRUE);
        set_switch(desk, "edits-copy", TRUE);
        g_assert_true(tsr_session_get_mode(harness_session(desk)) == mode);
        harness_expect_no(desk, "from the goal", "Slide tile", "Par ");
        if (task < 3)
            harness_do(desk, "win.next-task");
    }
    expect_handed_in(desk, "assignment: Week 3\npupil: Zoë Example\n");
}

static void test_help_that_is_taken_is_recorded(Harness *h, gconstpointer unused)
{
    Harness *desk = begin(h, "options: hints solve", TAQUIN LINE);

    harness_type(desk, "4");
    harness_do(desk, "win.hint");
    set_switch(desk, "shows-solution", TRUE);
    harness_do(desk, "timeline.last");
    harness_expect(desk, "The tiles are at the goal.");
    harness_do(desk, "timeline.first");
    harness_expect(desk, "tile 5");
    set_switch(desk, "shows-solution", FALSE);
    harness_type(desk, "8");
    harness_do(desk, "win.next-task win.hint");
    harness_expect(desk, "D starts at 2·dy − dx.");
    expect_handed_in(desk, "*hints: 1\nseen: solution\n| 2 48\n\ntask: 2\nhints: 1\n");
}

static void test_an_edited_copy_is_no_answer(Harness *h, gconstpointer unused)
{
    Harness *desk = begin(h, "options: edit", TAQUIN);

    harness_type(desk, "4");
    set_switch(desk, "edits-copy", TRUE);
    g_assert_cmpstr(TSR_MODE_GET_CLASS(tsr_session_get_mode(harness_session(desk)))->id, ==,
                    "edit");
    set_switch(desk, "plays-copy", TRUE);
    harness_type(desk, "4866");
    set_switch(desk, "edits-copy", FALSE);
    expect_handed_in(desk, "*\n| 1 4\n");
}

static void test_a_puzzle_may_be_called_impossible(Harness *h, gconstpointer unused)
{
    Harness *desk =
        begin(h, "options: feedback", "task:\ndocument: taquin\n| goal: hole-last\n| 2 1\n| 3 0\n");

    set_switch(desk, "says-none", TRUE);
    harness_expect(desk, "✓ All right");
    set_switch(desk, "says-none", FALSE);
    harness_expect(desk, "○ 1.");
    harness_type(desk, "4");
    set_switch(desk, "says-none", TRUE);
    harness_do(desk, "win.sign-out");
    type_name(desk, "Zoë Example");
    harness_answer(desk, "Is That You?*", TSR_ANSWER_SAVE);
    harness_expect(desk, "✓ All right");
    set_switch(desk, "says-none", FALSE);
    harness_expect(desk, "\n1 move");
}

static void test_work_waits_for_its_own_pupil(Harness *h, gconstpointer unused)
{
    Harness *desk = begin(h, "", TAQUIN LINE BOARD);

    harness_type(desk, "48");
    harness_do(desk, "win.next-task");
    answer(desk, "-1");
    harness_do(desk, "win.next-task");
    harness_drag(desk, (TsrXY){1.5, 1.5}, (TsrXY){1.5, 0.5});
    harness_expect(desk, "✓ 3. Lay");
    harness_do(desk, "win.sign-out");
    type_name(desk, "Another Pupil");
    harness_expect(desk, "○ 1. Slide", "○ 2. Step", "○ 3. Lay", "0 moves");
    harness_expect_no(desk, "Zoë");
    g_assert_false(harness_can(desk, "win.undo"));

    desk = open_homework(h, "instructions: These have changed.", TAQUIN LINE BOARD);
    type_name(desk, "zoë example");
    harness_answer(desk, "Is That You?*", TSR_ANSWER_DISCARD);
    g_assert_cmpstr(desk->desk->page, ==, "name");
    harness_do(desk, "win.begin");
    harness_answer(desk, "Is That You?*", TSR_ANSWER_SAVE);
    harness_type(desk, "66");
    harness_do(desk, "win.next-task");
    harness_expect(desk, "✓ 1. Slide", "D is −1.", "✓ 3. Lay");
}

static void test_work_goes_on_from_a_file(Harness *h, gconstpointer unused)
{
    g_autoptr(GFile) file = test_file("z.answers");
    Harness *desk = open_homework(h, "", TAQUIN);

    g_file_set_contents(g_file_peek_path(file), "assignment: Week 4\npupil: Zoë Example\n", -1,
                        NULL);
    harness_do(desk, "win.resume");
    harness_choose(desk, "Open Your Answers*", "z.answers");
    test_assert_matches(desk->alerts->str,
                        "*does not have a pupil’s answers to this assignment.\n");
    g_file_set_contents(g_file_peek_path(file),
                        "assignment: Week 3\npupil: Zoë Example\ntask: 1\n| 48\n", -1, NULL);
    harness_do(desk, "win.resume");
    harness_choose(desk, "Open Your Answers*", "z.answers");
    harness_type(desk, "6");
    harness_do(desk, "win.sign-out win.resume");
    harness_choose(desk, "Open Your Answers*", "z.answers");
    harness_answer(desk, "Replace the Work?*", TSR_ANSWER_CANCEL);
    type_name(desk, "Zoë Example");
    harness_answer(desk, "Is That You?*", TSR_ANSWER_SAVE);
    harness_expect(desk, "3 moves");
}

static void test_work_that_cannot_be_kept_is_not_lost(Harness *h, gconstpointer unused)
{
    Harness *desk = begin(h, "", TAQUIN);
    g_autoptr(GFile) autosave = tsr_autosave_find(desk->desk->assignment, "Zoë Example");

    g_assert_true(g_file_make_directory_with_parents(autosave, NULL, NULL));
    harness_type(desk, "4");
    harness_do(desk, "win.sign-out");
    harness_answer(desk, "Hand In Your Work?\nThis computer cannot keep your work.*",
                   TSR_ANSWER_CANCEL);
    expect_handed_in(desk, "*| 1 4\n");
    harness_do(desk, "win.sign-out");
    g_assert_cmpstr(desk->desk->page, ==, "name");
}

static void test_variants_differ_only_if_asked(Harness *h, gconstpointer unused)
{
    for (int varies = 0; varies < 2; varies++) {
        Harness *desk = begin(h, varies ? "options: variants" : "", "task:\ngenerate: taquin\n");
        g_autoptr(TsrDocument) first = g_object_ref(desk->desk->shown->document);

        harness_do(desk, "win.sign-out");
        type_name(desk, "Another Pupil");
        g_assert_cmpint(tsr_document_equal(first, desk->desk->shown->document), ==, !varies);
    }
}

static void test_every_tab_has_practice(Harness *h, gconstpointer unused)
{
    static const char *const TABS[][2] = {
        {"win.tab::taquin win.practise", "6. A* Search"},
        {"win.tab::track win.practise", "2. The Ball’s Route"},
        {"win.tab::line win.practise", "3. The Line Program in BASIC"},
        {"win.tab::sphinx win.practise", "3. Backtracking"}};

    for (gsize i = 0; i < G_N_ELEMENTS(TABS); i++) {
        harness_do(h, TABS[i][0]);

        Harness *desk = h->other;
        guint difficulty = tsr_assignment_get_task(desk->desk->assignment, 0)->difficulty;

        harness_expect(desk, TABS[i][1]);
        harness_do(desk, "win.another(1)");
        g_assert_cmpuint(tsr_assignment_get_task(desk->desk->assignment, 0)->difficulty, ==,
                         difficulty + 1);
        for (guint task = 0; task < tsr_assignment_count(desk->desk->assignment); task++) {
            g_action_group_activate_action(G_ACTION_GROUP(desk->window), "task",
                                           g_variant_new_uint32(task));
            set_switch(desk, "shows-solution", TRUE);
            if (g_action_group_has_action(tsr_session_get_actions(harness_session(desk)), "run"))
                harness_do(desk, "program.run");
            harness_do(desk, harness_can(desk, "timeline.last") ? "timeline.last timeline.back"
                                                                : "timeline.back");
        }
        harness_close_other(h);
    }
}

/* The last exercise stays on the screen until the next has been made. */
static void test_input_between_two_exercises_is_dropped(Harness *h, gconstpointer unused)
{
    harness_do(h, "win.tab::line win.practise");

    Harness *desk = h->other;
    TsrSession *session = harness_session(desk);

    g_action_group_activate_action(G_ACTION_GROUP(desk->window), "another", g_variant_new_int32(0));
    g_assert_false(g_action_group_get_action_enabled(G_ACTION_GROUP(desk->window), "reset"));
    tsr_session_press_key(session, '1', FALSE);
    tsr_session_press_key(session, TSR_KEY_ENTER, FALSE);
    harness_settle(desk);
    g_assert_null(tsr_task_set_get_answers(desk->desk->tasks)->tasks[0].text);
}

static void test_a_code_opens_its_sheet(Harness *h, gconstpointer unused)
{
    TsrWorksheetOrder order;

    harness_do(h, "win.open-code::T8-2");
    test_assert_matches(h->alerts->str, "*No sheet has that code.*");
    harness_do(h, "win.open-code('t8-2-7-02')");
    harness_do(h->other, "win.next-task");
    g_assert_true(tsr_worksheet_read_code("T8-2-7-02", &order));

    g_autoptr(GPtrArray) both = tsr_worksheet_make(&order, 0, NULL, NULL);
    harness_type(h->other, strchr(((TsrExercise *)both->pdata[3])->model, ' ') + 1);
    harness_expect(h->other, "T8-2-7-02", "✓ All right");
}

static void test_one_pupil_has_one_window(Harness *h, gconstpointer unused)
{
    g_autoptr(Harness) second = harness_new();
    Harness *desk = begin(h, "", TAQUIN);

    test_assert_matches(begin(second, "", TAQUIN)->alerts->str, "*is open in another window.\n");
    harness_do(desk, "win.sign-out");
    harness_do(second->other, "win.begin");
    harness_expect(second->other, "0 moves");
}

int main(int argc, char **argv)
{
    harness_init(&argc, &argv);
    harness_add("/desk/a-name-comes-first", test_a_name_comes_first);
    harness_add("/desk/without-feedback-a-tick-says-only-finished",
                test_without_feedback_a_tick_says_only_finished);
    harness_add("/desk/feedback-names-a-slip-and-goes-on-from-the-truth",
                test_feedback_names_a_slip_and_goes_on_from_the_truth);
    harness_add("/desk/what-is-not-allowed-cannot-be-reached",
                test_what_is_not_allowed_cannot_be_reached);
    harness_add("/desk/help-that-is-taken-is-recorded", test_help_that_is_taken_is_recorded);
    harness_add("/desk/an-edited-copy-is-no-answer", test_an_edited_copy_is_no_answer);
    harness_add("/desk/a-puzzle-may-be-called-impossible", test_a_puzzle_may_be_called_impossible);
    harness_add("/desk/work-waits-for-its-own-pupil", test_work_waits_for_its_own_pupil);
    harness_add("/desk/work-goes-on-from-a-file", test_work_goes_on_from_a_file);
    harness_add("/desk/work-that-cannot-be-kept-is-not-lost",
                test_work_that_cannot_be_kept_is_not_lost);
    harness_add("/desk/variants-differ-only-if-asked", test_variants_differ_only_if_asked);
    harness_add("/desk/every-tab-has-practice", test_every_tab_has_practice);
    harness_add("/desk/a-code-opens-its-sheet", test_a_code_opens_its_sheet);
    harness_add("/desk/one-pupil-has-one-window", test_one_pupil_has_one_window);
    harness_add("/desk/input-between-two-exercises-is-dropped",
                test_input_between_two_exercises_is_dropped);
    return g_test_run();
}
