/* Standing before a class: the clicker, the timeline, the teacher's questions and second screen. */
#include "workspace-testing.h"

#include "slide/tsr-slide-document.h"
#include "workspace/tsr-console.h"
#include "workspace/tsr-scene-editing.h"

#define ASKED "question: Is x_1 odd?\nwrong: Yes\nright: No\nwhy: It is *even*.\n"
#define TAQUIN "document: taquin\n| goal: hole-last\n| 1 2 3\n| 4 5 6\n| - 7 8\n"
#define LINE "document: line\n| 0 0 16 6\n"

static void present(Harness *h, const char *lesson)
{
    harness_open(h, "a.lesson", lesson);
    harness_do(h, "win.present");
    g_assert_true(tsr_lesson_player_is_giving(h->workspace->player));
}

static void assert_step(Harness *h, guint step)
{
    g_assert_cmpuint(tsr_session_get_step(harness_session(h)), ==, step);
}

static gboolean timeline_has(Harness *h, const char *property)
{
    gboolean value = FALSE;

    g_object_get(h->workspace->tabs->timeline, property, &value, NULL);
    return value;
}

static void slide_tile_7(Harness *h)
{
    const TsrFigure *figure = harness_figure(h, FALSE);
    TsrRect frame = figure->klass->get_frame(figure);

    harness_click(h, (TsrXY){frame.x + frame.width * 0.55, frame.y + frame.height * 0.85});
    harness_expect(h, "Row 3: 7, hole, 8.");
}

static void test_keys_and_paste_never_edit_a_scene(Harness *h, gconstpointer unused)
{
    present(h, "scene: One\n" TAQUIN "scene: Two\n" LINE);
    for (int scene = 0; scene < 2; scene++) {
        for (const char *key = "2468 x"; *key != '\0'; key++)
            g_assert_false(harness_press(h, (gunichar)*key, FALSE));
        g_assert_false(harness_press(h, TSR_KEY_LEFT, FALSE));
        harness_paste(h, "1 1 5 5");
        g_assert_false(tsr_document_get_modified(harness_document(h)));
        harness_do(h, "win.click(1)");
    }
    harness_expect(h, "Scene 2 of 2", "That is the end of the lesson");
}

static void test_what_the_class_plays_is_neither_kept_nor_asked_about(Harness *h,
                                                                      gconstpointer unused)
{
    present(h, "scene: One\n" TAQUIN "scene: Two\n" LINE);
    slide_tile_7(h);
    harness_do(h, "win.undo");
    harness_expect(h, "Row 3: hole, 7, 8.");
    slide_tile_7(h);
    harness_do(h, "win.exit-presenting");
    harness_expect(h, "Row 3: 7, hole, 8.");
    assert_title(h, "a.lesson");
    tsr_lesson_player_go_to(h->workspace->player, 1);
    g_assert_false(h->workspace->has_unsaved_work);
    ask_to_close(h);
    g_assert_true(is_closed(h));
}

static void test_an_edit_after_the_lesson_counts_again(Harness *h, gconstpointer unused)
{
    present(h, "scene: One\n" TAQUIN);
    slide_tile_7(h);
    harness_do(h, "win.exit-presenting");
    harness_type(h, "←");
    assert_title(h, "• a.lesson");
}

static void test_a_click_on_a_blank_screen_only_brings_it_back(Harness *h, gconstpointer unused)
{
    present(h, "scene: One\nuntil: 3\noptions: predict\n" LINE);
    harness_do(h, "win.blank win.click(1)");
    g_assert_false(h->workspace->layout->blank);
    g_assert_true(tsr_quiz_is_waiting(h->workspace->tabs->quiz));
    harness_do(h, "win.blank win.exit-presenting");
    g_assert_false(h->workspace->layout->blank);
}

static void test_the_timeline_keeps_to_the_scene(Harness *h, gconstpointer unused)
{
    present(h,
            "scene: One\nstep: 2\nuntil: 13\noptions: skip\n" LINE "scene: Still\nstep: 5\n" LINE);
    g_assert_false(harness_can(h, "timeline.first"));
    harness_do(h, "timeline.forward");
    assert_step(h, 3);
    harness_do(h, "timeline.forward");
    assert_step(h, 11);
    harness_do(h, "timeline.last");
    assert_step(h, 13);
    g_assert_false(harness_can(h, "timeline.forward"));
    g_object_set(h->workspace->tabs->timeline, "position", 0, NULL);
    assert_step(h, 2);

    harness_do(h, "win.skip-scene(1)");
    g_assert_false(timeline_has(h, "is-shown"));
    harness_do(h, "win.exit-presenting timeline.last");
    assert_step(h, 16);
}

static void test_with_no_lesson_a_click_is_a_step(Harness *h, gconstpointer unused)
{
    harness_do(h, "win.tab::line win.present win.click(1) win.click(1) win.click(-1)");
    assert_step(h, 1);
}

static void test_a_question_comes_before_the_steps(Harness *h, gconstpointer unused)
{
    present(h, "scene: Zero\n" LINE "scene: One\n" ASKED "until: 1\n" LINE "scene: Two\n" LINE);
    harness_do(h, "win.click(1)");
    test_assert_matches(h->narrator->question, "Is x<span*>1</span> odd?");
    g_assert_cmpstr(h->narrator->description, ==, "Is x_1 odd? A: Yes. B: No.");
    harness_expect(h, "Next step: hidden");
    g_assert_null(((TsrFigure *)harness_figure(h, FALSE))->quiz);

    g_action_group_activate_action(G_ACTION_GROUP(h->window), "answer", g_variant_new_uint32(2));
    harness_expect_no(h, "even");
    g_action_group_activate_action(G_ACTION_GROUP(h->window), "answer", g_variant_new_uint32(0));
    harness_expect(h, "✗ Not this time. It is <i>even</i>.", "0 of 1 right");

    g_autofree char *right = tsr_narrator_dup_choice(h->narrator, 1);
    g_assert_cmpstr(right, ==, "<b>✓ B</b>  No");

    harness_do(h, "win.click(1)");
    assert_step(h, 0);
    harness_expect_no(h, "odd?");
    harness_expect(h, "D is negative");
    g_assert_null(tsr_quiz_get_question(h->workspace->tabs->quiz));
    harness_do(h, "win.click(1)");
    assert_step(h, 1);
    harness_do(h, "win.click(-1) win.click(-1)");
    harness_expect(h, "odd?", "Scene 2 of 3");
    harness_expect_no(h, "even");
    harness_do(h, "win.click(-1)");
    harness_expect(h, "Scene 1 of 3");
    harness_expect_no(h, "odd?");
}

static void test_a_question_goes_with_its_scene(Harness *h, gconstpointer unused)
{
    harness_open(h, "a.lesson", "scene: One\n" ASKED LINE);
    harness_expect(h, "odd?");
    harness_do(h, "win.example::line/steep.line");
    harness_expect_no(h, "odd?", "hidden");
    tsr_lesson_player_go_to(h->workspace->player, 0);
    harness_do(h, "win.show-lesson");
    harness_expect_no(h, "odd?", "hidden");
}

static void test_a_handout_has_questions_and_only_the_teachers_has_answers(Harness *h,
                                                                           gconstpointer unused)
{
    harness_open(h, "a.lesson", "scene:\ncaption: A *line*\n" ASKED LINE);
    assert_sheet(h, "*1. Line from (0, 0) to (16, 6) A *line* Is x_1 odd?\n☐ A. Yes\n☐ B. No ");
    export_as(h, "a.svg");
    assert_file("a.svg", "*font-style='italic'*>line</text>*>1</text>*");

    g_auto(TsrSheetRequest) request = tsr_workspace_make_request(h->workspace);
    request.solution = TRUE;

    g_autoptr(TsrSheet) sheet = tsr_sheets_build(&request, NULL, NULL);
    TsrBlock **blocks = (TsrBlock **)sheet->blocks->pdata + sheet->blocks->len;
    test_assert_matches(blocks[-2]->text, "*☐ A. Yes\n☑ B. No");
    g_assert_cmpstr(blocks[-1]->text, ==, "Answer: It is *even*.");
}

static void test_a_slide_is_added_after_the_present_scene(Harness *h, gconstpointer unused)
{
    harness_open(h, "a.lesson", TWO_SCENES);
    harness_type(h, "→");

    g_autoptr(TsrScene) scene = tsr_scene_form_begin_slide().scene;
    g_autoptr(TsrDocument) slide =
        tsr_slide_document_edit(TSR_SLIDE_DOCUMENT(scene->document), "Hello, **class**", NULL);

    g_set_object(&scene->document, slide);
    tsr_prose_set(&scene->title, "Words");
    tsr_scene_form_apply(h->workspace, scene, FALSE);
    harness_expect(h, "Scene 2 of 3", "Hello, class");
    g_assert_false(h->narrator->has_speech);
    harness_do(h, "win.save");
    assert_lines("a.lesson", "scene|\\| text", "One|Words|Hello, **class**|Two|");
    assert_file("a.lesson", "*| 0 0 8 4\n*Words*");
}

static void test_the_teacher_sees_what_comes_next(Harness *h, gconstpointer unused)
{
    present(h, "scene: One\nnote: Secret\n" TAQUIN "scene: Two\nstep: 4\n" LINE);

    g_autoptr(TsrConsole) console = tsr_console_new(h->workspace->player);
    g_autoptr(TsrRun) run = NULL;
    g_autofree char *title = NULL;
    g_autofree char *clock = NULL;

    harness_settle(h);
    g_object_get(console, "next-run", &run, "next-title", &title, "clock", &clock, NULL);
    g_assert_cmpstr(title, ==, "Two");
    test_assert_matches(clock, "??:??");
    g_assert_cmpuint(tsr_stepper_get_position(tsr_run_get_stepper(run)), ==, 4);
    g_assert_cmpstr(h->narrator->notes, ==, "Secret");

    g_clear_object(&run);
    harness_do(h, "win.click(1)");
    g_object_get(console, "next-run", &run, NULL);
    g_assert_null(run);
}

static void test_the_timeline_and_the_code_show_only_with_a_run(Harness *h, gconstpointer unused)
{
    static const struct {
        const char *actions;
        gboolean has_run;
        gboolean has_play;
    } CASES[] = {
        {"win.mode::play", FALSE},       {"taquin.review", TRUE, TRUE},
        {"win.mode::edit", FALSE},       {"taquin.counts-parity", TRUE, TRUE},
        {"win.tab::track", TRUE, FALSE}, {"win.mode::edit", FALSE},
        {"win.mode::solve", TRUE, TRUE}, {"win.tab::sphinx", FALSE},
        {"win.mode::solve", TRUE, TRUE},
    };

    harness_type(h, "←");
    for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
        harness_do(h, CASES[i].actions);
        g_assert_cmpint(timeline_has(h, "is-shown"), ==, CASES[i].has_run);
        g_assert_cmpint(h->narrator->has_run, ==, CASES[i].has_run);
        if (CASES[i].has_run)
            g_assert_cmpint(timeline_has(h, "has-play"), ==, CASES[i].has_play);
    }
}

static void test_a_hidden_verdict_follows_the_question(Harness *h, gconstpointer unused)
{
    present(h, "scene: One\n" ASKED "options: hide-answers\n" TAQUIN "scene: Two\n" LINE);
    harness_expect_no(h, "2 moves from the goal");
    harness_type(h, "a");
    harness_expect(h, "✗ Not this time.");
    harness_do(h, "win.click(1)");
    harness_expect(h, "Scene 1 of 2");
    test_assert_matches(h->narrator->speech, "*2 moves from the goal");
}

static void test_saving_in_class_leaves_out_what_the_class_played(Harness *h, gconstpointer unused)
{
    present(h, "scene: One\n" TAQUIN);
    slide_tile_7(h);
    harness_do(h, "win.save");
    g_assert_cmpstr(h->dialog, ==, NULL);
    assert_lines("a.lesson", "scene|\\| moves", "One|");
}

static void test_files_that_are_opened_in_class_do_not_strand_the_lesson(Harness *h,
                                                                         gconstpointer unused)
{
    harness_do(h, "win.present");
    harness_open(h, "a.lesson", "scene: One\n" TAQUIN "scene: Two\n" LINE "scene: Three\n" LINE);
    slide_tile_7(h);
    harness_open(h, "b.line", "0 0 1 1\n");
    harness_do(h, "win.click(1)");
    assert_step(h, 1);
    harness_expect(h, "Scene 1 of 3");
    harness_do(h, "win.click(1)");
    harness_expect(h, "Scene 2 of 3");
    harness_do(h, "win.exit-presenting");
    g_assert_false(h->workspace->has_unsaved_work);
}

static void test_only_going_on_ends_a_question(Harness *h, gconstpointer unused)
{
    present(h, "scene: Zero\n" LINE "scene: One\n" ASKED TAQUIN);
    harness_do(h, "win.click(1)");
    slide_tile_7(h);
    harness_do(h, "win.show-lesson win.blank");
    g_action_group_activate_action(G_ACTION_GROUP(h->window), "answer", g_variant_new_uint32(0));
    harness_do(h, "win.blank");
    g_assert_true(tsr_quiz_is_waiting(h->workspace->tabs->quiz));
    harness_do(h, "win.click(-1)");
    harness_expect(h, "Scene 1 of 2");
}

static void test_reset_begins_the_scene_again_and_keeps_the_tally(Harness *h, gconstpointer unused)
{
    present(h, "scene: One\n" ASKED "step: 5\nuntil: 7\n" LINE);
    harness_type(h, "B");
    harness_do(h, "win.click(1) win.click(1) win.reset");
    assert_step(h, 5);
    g_assert_true(tsr_quiz_is_waiting(h->workspace->tabs->quiz));
    harness_expect(h, "1 of 1 right");
}

static void test_trying_a_way_of_play_leaves_the_scene_alone(Harness *h, gconstpointer unused)
{
    harness_open(
        h, "a.lesson",
        "scene: One\ndocument: board\n| 3 2\n| S - G\n| - hz -\n| # play: puzzle\nscene: Two\n" LINE);
    harness_set(h, "way", 0);
    tsr_lesson_player_go_to(h->workspace->player, 1);
    g_assert_false(h->workspace->has_unsaved_work);
}

static void test_a_scene_stays_as_the_class_left_it_until_reset(Harness *h, gconstpointer unused)
{
    present(h, "scene: Zero\n" LINE "scene: One\n" TAQUIN "scene: Two\n" TAQUIN);
    harness_do(h, "win.click(1)");
    g_assert_cmpstr(h->narrator->task, ==, "Goal: hole last.");
    slide_tile_7(h);
    harness_do(h, "win.click(1)");
    harness_expect(h, "Scene 3 of 3", "Row 3: hole, 7, 8.");
    harness_do(h, "win.click(-1)");
    harness_expect(h, "Scene 2 of 3", "Row 3: 7, hole, 8.");
    harness_do(h, "win.exit-presenting win.present");
    harness_expect(h, "Scene 2 of 3", "Row 3: 7, hole, 8.");
    harness_do(h, "taquin.hint");
    test_assert_matches(h->narrator->speech, "Slide tile 8 left.*");
    harness_do(h, "win.reset");
    harness_expect(h, "Row 3: hole, 7, 8.");
    harness_do(h, "win.exit-presenting");
    g_assert_false(h->workspace->has_unsaved_work);
}

static void
test_a_mended_track_is_projected_with_its_task_and_stepped_to_its_end(Harness *h,
                                                                      gconstpointer unused)
{
    harness_open(h, "a.board",
                 "4 2\nS hz - G\n- - hz -\n# play: puzzle\n# instructions: Mind the gap.\n");

    g_autoptr(TsrScene) scene = tsr_scene_form_begin(h->workspace, FALSE).scene;
    tsr_scene_form_apply(h->workspace, scene, FALSE);
    harness_do(h, "win.present");
    g_assert_cmpstr(h->narrator->task, ==, "Mind the gap.");
    slide(h, 3, 2, 3, 1);
    harness_do(h, "win.reset");
    harness_expect(h, "Moves 0");
    harness_do(h, "win.undo timeline.last");
    harness_expect(h, "Moves 1");
    assert_step(h, 3);
}

int main(int argc, char **argv)
{
    harness_init(&argc, &argv);
    harness_add("/presenting/keys-and-paste-never-edit-a-scene",
                test_keys_and_paste_never_edit_a_scene);
    harness_add("/presenting/what-the-class-plays-is-neither-kept-nor-asked-about",
                test_what_the_class_plays_is_neither_kept_nor_asked_about);
    harness_add("/presenting/an-edit-after-the-lesson-counts-again",
                test_an_edit_after_the_lesson_counts_again);
    harness_add("/presenting/a-click-on-a-blank-screen-only-brings-it-back",
                test_a_click_on_a_blank_screen_only_brings_it_back);
    harness_add("/presenting/the-timeline-keeps-to-the-scene",
                test_the_timeline_keeps_to_the_scene);
    harness_add("/presenting/with-no-lesson-a-click-is-a-step",
                test_with_no_lesson_a_click_is_a_step);
    harness_add("/presenting/a-question-comes-before-the-steps",
                test_a_question_comes_before_the_steps);
    harness_add("/presenting/a-question-goes-with-its-scene", test_a_question_goes_with_its_scene);
    harness_add("/presenting/a-handout-has-questions-and-only-the-teachers-has-answers",
                test_a_handout_has_questions_and_only_the_teachers_has_answers);
    harness_add("/presenting/a-slide-is-added-after-the-present-scene",
                test_a_slide_is_added_after_the_present_scene);
    harness_add("/presenting/the-teacher-sees-what-comes-next",
                test_the_teacher_sees_what_comes_next);
    harness_add("/presenting/the-timeline-and-the-code-show-only-with-a-run",
                test_the_timeline_and_the_code_show_only_with_a_run);
    harness_add("/presenting/a-hidden-verdict-follows-the-question",
                test_a_hidden_verdict_follows_the_question);
    harness_add("/presenting/saving-in-class-leaves-out-what-the-class-played",
                test_saving_in_class_leaves_out_what_the_class_played);
    harness_add("/presenting/files-that-are-opened-in-class-do-not-strand-the-lesson",
                test_files_that_are_opened_in_class_do_not_strand_the_lesson);
    harness_add("/presenting/only-going-on-ends-a-question", test_only_going_on_ends_a_question);
    harness_add("/presenting/reset-begins-the-scene-again-and-keeps-the-tally",
                test_reset_begins_the_scene_again_and_keeps_the_tally);
    harness_add("/presenting/trying-a-way-of-play-leaves-the-scene-alone",
                test_trying_a_way_of_play_leaves_the_scene_alone);
    harness_add("/presenting/a-scene-stays-as-the-class-left-it-until-reset",
                test_a_scene_stays_as_the_class_left_it_until_reset);
    harness_add("/presenting/a-mended-track-is-projected-with-its-task-and-stepped-to-its-end",
                test_a_mended_track_is_projected_with_its_task_and_stepped_to_its_end);
    return g_test_run();
}
