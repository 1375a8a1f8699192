#include "testing.h"

#include "classroom/tsr-lesson-format.h"
#include "classroom/tsr-lesson.h"
#include "program/tsr-program-document.h"

#define LINE "document: line\n| 0 0 7 4\n"

static void assert_titles(TsrLesson *lesson, const char *expected)
{
    g_autoptr(GString) titles = g_string_new(NULL);

    for (guint i = 0; i < tsr_lesson_count(lesson); i++)
        g_string_append(titles, tsr_lesson_get_scene(lesson, i)->title);
    g_assert_cmpstr(titles->str, ==, expected);
}

static void test_words_and_programs_are_kept_as_typed(void)
{
    static const char SOURCE[] = "\tPRINT \"# | name: x\"  \n\n  scene: END\n";
    static const char CAPTION[] = "\"<b>#1</b>\", a; b – c | note: é";
    g_autoptr(TsrLesson) lesson = test_parse("a.lesson", "");
    g_autoptr(TsrScene) scene = tsr_scene_new();

    scene->document = test_parse("a.bas", SOURCE);
    scene->algorithm = tsr_activity_of(scene->document)->algorithms;
    tsr_prose_set(&scene->caption, CAPTION);
    tsr_prose_set(&scene->note, "two\r\nlines\a");
    tsr_document_apply(TSR_DOCUMENT(lesson), tsr_lesson_move_splice(lesson, 0, 0, scene, NULL));

    g_autofree char *text = tsr_document_to_text(TSR_DOCUMENT(lesson));
    g_autoptr(TsrLesson) again = test_parse("no suffix", text);
    const TsrScene *read = tsr_lesson_get_scene(again, 0);

    g_assert_cmpstr(read->caption, ==, CAPTION);
    g_assert_cmpstr(read->note, ==, "two lines");
    g_assert_cmpstr(tsr_program_document_get_source(TSR_PROGRAM_DOCUMENT(read->document)), ==,
                    SOURCE);
    g_assert_true(tsr_lesson_holds(again, scene->document));
}

static void test_mistakes_name_their_lines(void)
{
    static const char *const CASES[][2] = {
        {"scene: a\n\ndocument: taquin\n| 1 2\n# why\n| 2 0\n",
         "a.lesson:6: tile 2 appears twice*"},
        {"scene: a\ndocument: board\n", "a.lesson:2: *"},
        {"scene: a\n| 0 0 7 4\n", "a.lesson:1: “scene:” needs “document:”*"},
        {"scene: a\ndocument: lesson\n", "a.lesson:2: “scene:” needs “document:”*"},
        {"step: 1\nscene: a\n" LINE, "a.lesson:1: a “scene:” line must come before this"},
        {"scene: a\n" LINE "0 0 1 1\n", "a.lesson:4: a line must begin with a key*"},
        {"scene: a\n" LINE "captoin: x\n", "a.lesson:4: *did you mean “caption:”?"},
        {"scene: a\nnote: x\nnote: y\n" LINE, "a.lesson:3: this is a second “note:”"},
        {"scene: a\nalgorithm: rows\n" LINE, "a.lesson:2: *one of these: bresenham, wu*"},
        {"scene: a\nstep: -1\n" LINE, "a.lesson:2: “step:” needs a whole number, or “end”"},
        {"scene: a\nstep: 3\nuntil: 2\n" LINE, "a.lesson:3: “until:” is before “step:”"},
        {"scene: a\noptions: skip guess\n" LINE, "a.lesson:2: “options:” cannot have “guess”*"},
        {"format: 2\nscene: a\n" LINE, "a.lesson:1: *needs a newer Tessera"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++)
        test_assert_refused("a.lesson", CASES[i][0], CASES[i][1]);
}

static void test_every_edit_undoes(void)
{
    g_autoptr(TsrLesson) lesson =
        test_parse("a.lesson", "scene: a\n" LINE "scene: b\n" LINE "scene: c\n" LINE);
    TsrDocument *document = TSR_DOCUMENT(lesson);

    tsr_document_apply(document, tsr_lesson_move_exchange(lesson, 1));
    assert_titles(lesson, "acb");
    tsr_document_apply(document, tsr_lesson_move_splice(lesson, 0, 1, NULL, NULL));
    tsr_document_apply(document,
                       tsr_lesson_move_splice(lesson, 2, 0, tsr_lesson_get_scene(lesson, 0), NULL));
    assert_titles(lesson, "cbc");
    while (tsr_history_can_undo(tsr_document_get_history(document)))
        tsr_history_undo(tsr_document_get_history(document));
    assert_titles(lesson, "abc");
    g_assert_false(tsr_document_get_modified(document));
    test_assert_finalized(&lesson);
}

static void test_none_is_made_that_could_not_be_opened(void)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GError) error = NULL;

    for (int i = 0; i < TSR_LESSON_MAX_SCENES; i++)
        g_string_append(text, "scene:\n" LINE);

    g_autoptr(TsrLesson) lesson = test_parse("a.lesson", text->str);
    g_assert_null(tsr_lesson_move_splice(lesson, 0, 0, tsr_lesson_get_scene(lesson, 0), &error));
    g_assert_error(error, TSR_ERROR, TSR_ERROR_BAD_INPUT);
    test_assert_refused("a.lesson", g_string_append(text, "scene:\n" LINE)->str,
                        "a.lesson:603: the limits of a lesson are 200 scenes*");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/lesson/words-and-programs-are-kept-as-typed",
                    test_words_and_programs_are_kept_as_typed);
    g_test_add_func("/lesson/mistakes-name-their-lines", test_mistakes_name_their_lines);
    g_test_add_func("/lesson/every-edit-undoes", test_every_edit_undoes);
    g_test_add_func("/lesson/none-is-made-that-could-not-be-opened",
                    test_none_is_made_that_could_not_be_opened);
    return g_test_run();
}
