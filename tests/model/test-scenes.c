/* What a teacher adds to a lesson: emphasis, questions, slides and ink. */
#include "testing.h"

#include "classroom/tsr-lesson.h"
#include "slide/tsr-slide-document.h"
#include "text/tsr-emphasis.h"

#include <pango/pango.h>

#define LINE "document: line\n| 0 0 7 4\n"

/* With [ and ] for a superscript, and { and } for a subscript. */
static char *dup_short_markup(const char *text)
{
    g_autoptr(GRegex) up = g_regex_new("<span[^>]*rise='\\d+'>(.*?)</span>", 0, 0, NULL);
    g_autoptr(GRegex) down = g_regex_new("<span[^>]*rise='-\\d+'>(.*?)</span>", 0, 0, NULL);
    g_autofree char *markup = tsr_emphasis_dup_markup(text, 10);
    g_autofree char *raised = g_regex_replace(up, markup, -1, 0, "[\\1]", 0, NULL);

    return g_regex_replace(down, raised, -1, 0, "{\\1}", 0, NULL);
}

static void test_marks_give_emphasis(void)
{
    static const char *const CASES[][2] = {
        {"a *state*, and **two** (*so*)", "a <i>state</i>, and <b>two</b> (<i>so</i>)"},
        {"x^2 + 2^{n+1} + 10^-3 + (a+b)^n", "x[2] + 2[n+1] + 10[-3] + (a+b)[n]"},
        {"x_1, h_2, D_{i+1}, dx_0.", "x{1}, h{2}, D{i+1}, dx{0}."},
        {"**x_1 is *it* now**", "<b>x{1} is <i>it</i> now</b>"},
        {"\\*a\\* x\\^2 x\\_1 a\\b", "*a* x^2 x_1 a\\b"},
        {"<b>é & *ü*</b>", "&lt;b&gt;é &amp; <i>ü</i>&lt;/b&gt;"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autofree char *markup = dup_short_markup(CASES[i][0]);
        g_assert_cmpstr(markup, ==, CASES[i][1]);
    }

    g_autofree char *spoken = tsr_emphasis_dup_spoken("**a < b** x^{2} x_1");
    g_assert_cmpstr(spoken, ==, "a < b x^2 x_1");
}

static void test_ordinary_signs_stay(void)
{
    static const char *const TEXTS[] = {
        "A* and IDA* are best",
        "2*dy*x",
        "2 * dy * x",
        "(a+b)*c*(d+e)",
        "283/164/7_5",
        "my_file_name",
        "lesson_1.board",
        "1 2 _ 3",
        "x_max",
        "a ^ b",
        "* one * two",
        "5 stars ****",
        "*",
        "x^",
        "x_{",
    };

    for (gsize i = 0; i < G_N_ELEMENTS(TEXTS); i++) {
        g_autofree char *markup = tsr_emphasis_dup_markup(TEXTS[i], 10);
        g_assert_cmpstr(markup, ==, TEXTS[i]);
    }
}

static void test_any_text_gives_sound_markup(void)
{
    static const char *const PARTS[] = {"*", "**", "^", "_", "{", "}", "\\",
                                        " ", "x",  "2", "é", "<", "&"};
    g_autoptr(GRand) random = g_rand_new_with_seed(TEST_SEED);

    for (int round = 0; round < 3000; round++) {
        g_autoptr(GString) text = g_string_new(NULL);

        for (int i = 0; i < 14; i++)
            g_string_append(text, PARTS[g_rand_int_range(random, 0, G_N_ELEMENTS(PARTS))]);

        g_autofree char *markup = tsr_emphasis_dup_markup(text->str, 10);
        g_assert_true(pango_parse_markup(markup, -1, 0, NULL, NULL, NULL, NULL));
    }
}

static void test_a_question_is_read_in_any_order(void)
{
    g_autoptr(TsrLesson) lesson =
        test_parse("a.lesson", "scene: One\nWhy: It is # 2\nwrong: 1\n" LINE
                               "RIGHT:  2 \nquestion: Which?\nwrong: 3\n");
    const TsrQuestion *question = tsr_lesson_get_scene(lesson, 0)->question;

    g_assert_cmpuint(question->n_choices, ==, 3);
    g_assert_true(!question->choices[0].right && question->choices[1].right);
    test_assert_text(lesson, "\nscene: One\nquestion: Which?\nwrong: 1\nright: 2\nwrong: 3\n"
                             "why: It is # 2\nalgorithm: bresenham\n" LINE);
}

static void test_mistakes_name_their_line(void)
{
    static const char *const CASES[][2] = {
        {"right: 1\nwrong: 2\n", "a.lesson:4: *no question*"},
        {"question: Q\nright: 1\n", "a.lesson:4: *two answers*"},
        {"question: Q\nwrong: 1\nwrong: 2\n", "a.lesson:4: *marked as right*"},
        {"question: Q\nright: 1\nwrong:\n", "a.lesson:4: *empty*"},
        {"question: Q\nright: 1\nwrong: 2\nwrong: 3\nwrong: 4\nwrong: 5\nwrong: 6\n",
         "a.lesson:10: *at most 5*"},
        {"ink: pen 1 2 3\n", "a.lesson:4: *pairs of numbers*"},
        {"ink: pen\n", "a.lesson:4: *pairs of numbers*"},
        {"ink: pen 1 nan\n", "a.lesson:4: *pairs of numbers*"},
        {"ink: chalk 1 2\n", "a.lesson:4: *pairs of numbers*"},
        {"scene: S\ndocument: slide\n| text: a\n| words\n", "a.lesson:7: *begins with “text:”*"},
        {"scene: S\ndocument: slide\n| text: a\n| image: cat.png\n", "a.lesson:7: *PNG or JPEG*"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autofree char *text = g_strconcat("scene: One\n" LINE, CASES[i][0], NULL);
        test_assert_refused("a.lesson", text, CASES[i][1]);
    }
}

static void test_too_much_ink_is_refused(void)
{
    g_autoptr(GString) text = g_string_new("scene: One\n" LINE);

    for (int i = 0; i <= TSR_INK_MAX_STROKES; i++)
        g_string_append(text, "ink: pen 1 2\n");
    test_assert_refused("a.lesson", text->str, "a.lesson:1004: *1000 strokes*");
}

static void test_whatever_is_typed_in_a_slide_reopens(void)
{
    static const char *const PARTS[] = {"a",       " ",      "\n", "\t", "#",  "|", ":", "name: ",
                                        "image: ", "{\\rtf", "\r", "é",  "\"", ",", "- "};
    g_autoptr(GRand) random = g_rand_new_with_seed(TEST_SEED);
    g_autoptr(TsrLesson) lesson = test_parse("a.lesson", "scene: One\ndocument: slide\n");
    TsrScene *scene = tsr_lesson_get_scene(lesson, 0);

    for (int round = 0; round < 1000; round++) {
        g_autoptr(GString) typed = g_string_new(NULL);

        for (int i = 0; i < 8; i++)
            g_string_append(typed, PARTS[g_rand_int_range(random, 0, G_N_ELEMENTS(PARTS))]);

        g_autoptr(TsrDocument) slide =
            tsr_slide_document_edit(TSR_SLIDE_DOCUMENT(scene->document), typed->str, NULL);
        g_set_object(&scene->document, slide);

        g_autofree char *saved = tsr_document_to_text(TSR_DOCUMENT(lesson));
        g_autoptr(TsrLesson) again = test_parse("a.lesson", saved);
        g_assert_cmpstr(tsr_slide_document_get_text(
                            TSR_SLIDE_DOCUMENT(tsr_lesson_get_scene(again, 0)->document)),
                        ==, tsr_slide_document_get_text(TSR_SLIDE_DOCUMENT(slide)));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/scenes/marks-give-emphasis", test_marks_give_emphasis);
    g_test_add_func("/scenes/ordinary-signs-stay", test_ordinary_signs_stay);
    g_test_add_func("/scenes/any-text-gives-sound-markup", test_any_text_gives_sound_markup);
    g_test_add_func("/scenes/a-question-is-read-in-any-order",
                    test_a_question_is_read_in_any_order);
    g_test_add_func("/scenes/mistakes-name-their-line", test_mistakes_name_their_line);
    g_test_add_func("/scenes/too-much-ink-is-refused", test_too_much_ink_is_refused);
    g_test_add_func("/scenes/whatever-is-typed-in-a-slide-reopens",
                    test_whatever_is_typed_in_a_slide_reopens);
    return g_test_run();
}
