#include "testing.h"

#include "text/tsr-text.h"

#define BOARD "3 2\nS  hz ll\n-  B  G\n"
#define TAQUIN " 1  2\n -  3\n"

static void assert_decodes(const char *data, gsize length, const char *expected)
{
    g_autoptr(GBytes) bytes = g_bytes_new(data, length);
    g_autofree char *text = tsr_text_decode(bytes, "f", NULL);

    g_assert_cmpstr(text, ==, expected);
}

static void test_encodings(void)
{
    assert_decodes("\xEF\xBB\xBF\xC3\xA9\r\nb\rc", 10, "é\nb\nc");
    assert_decodes("\xFF\xFE\xE9\0\r\0\n\0", 8, "é\n");
    assert_decodes("\xFE\xFF\0\xE9", 4, "é");
    assert_decodes("\xE9\x96\x1A", 3, "é–");
    assert_decodes("a\0b", 3, NULL);
    assert_decodes("", 0, "");
}

static void test_ordinary_forms(void)
{
    static const char *const FORMS[] = {
        "3 2\r\nS hz ll\r\n- B G",
        "3,2,\nS,hz,ll\n-,B,G\n,,\n",
        "\"3\";\"2\"\n\"S\";\"hz\";\"ll\"\n\"-\";\"B\";\"G\"\n",
        "\n3\t2\n\ns HZ Ll \n– b g\n",
        "3\u00A02\nS hz ll\n− B G\n",
    };

    for (gsize i = 0; i < G_N_ELEMENTS(FORMS); i++) {
        g_autoptr(TsrDocument) document = test_parse("initialBoard", FORMS[i]);
        test_assert_text(document, BOARD);
    }
}

static void test_notes_are_kept(void)
{
    g_autoptr(TsrDocument) taquin =
        test_parse("a.taquin", "For Monday\n1 2 # top\nName: No. #3, <easy>\n- 3\n# end\n");
    g_autoptr(TsrDocument) board =
        test_parse("a.board", "# first\n" BOARD "# due: Monday\n# name: Mine\n");
    g_autoptr(TsrDocument) line = test_parse("a.line", "author: Class 4\n0 0 7 4\n");

    g_assert_cmpstr(tsr_document_get_name(taquin), ==, "No. #3, <easy>");
    test_assert_text(taquin, "# For Monday\n# top\n# end\nname: No. #3, <easy>\n" TAQUIN);
    test_assert_text(board, BOARD "# name: Mine\n# first\n# due: Monday\n");
    test_assert_text(line, "author: Class 4\n0 0 7 4\n");
}

static void test_kind_is_told_by_content(void)
{
    static const char *const SAMPLES[][2] = {
        {TAQUIN, "taquin"},
        {"- 1\n2 3\n", "taquin"},
        {"6842x68 \n", "taquin"},
        {"0 1 2 3\n4 5 6 7\n", "taquin"},
        {BOARD, "track"},
        {"2 2\n- -\n- -\n", "track"},
        {"1 1\nS\n", "track"},
        {"2 4 6 8\n", "line"},
        {"24,46,68,82", "line"},
        {"ties: straight\n3 C 2 8 D C 9 6 0 0 0 0 0 0 0 0\n", "line"},
        {"outline:\nS 0\n0 0\n0 1\n", "sphinx"},
        {"path: 1 60 1 60 1 60\n", "sphinx"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(SAMPLES); i++) {
        g_autoptr(TsrDocument) document = test_parse("file.txt", SAMPLES[i][0]);
        g_assert_cmpstr(tsr_activity_of(document)->id, ==, SAMPLES[i][1]);
    }
}

static void test_errors(void)
{
    g_autofree char *long_word = g_strnfill(5000, '9');
    g_autofree char *long_line = g_strconcat("1 2 3 ", long_word, NULL);

    test_assert_refused("f", "", "f:1: there is no puzzle*");
    test_assert_refused("f", "\n\n1 2 3\n", "f:3: this is not a taquin*");
    test_assert_refused("f", "1 2\n\x01", "f:2: this is not text*U+0001");
    test_assert_refused("a.line", "name: a\nname: b\n0 0 1 1\n", "a.line:2: this is a second*");
    test_assert_refused("a.taquin", "moves 6\n" TAQUIN, "a.taquin:1: put a colon after “moves”*");
    test_assert_refused("a.line", "tie: straight\n0 0 2 1\n", "a.line:1: did you mean*");
    test_assert_refused("a.line", long_line, "a.line:1: Y1 must be*99…");
}

static void test_newer_format_is_refused(void)
{
    g_autoptr(TsrDocument) first = test_parse("a.taquin", "format: 1\n" TAQUIN);
    g_autoptr(TsrDocument) prose =
        test_parse("a.board", "3 2 # format: 3 columns\nS hz ll\n- B G\n");

    test_assert_text(first, TAQUIN);
    test_assert_text(prose, BOARD "# format: 3 columns\n");
    test_assert_refused("a.taquin", "format: 2\n" TAQUIN, "a.taquin:1: *format 2*newer*");
    test_assert_refused("a.board", BOARD "# format: 2\n", "a.board:4: *format 2*newer*");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/reader/encodings", test_encodings);
    g_test_add_func("/reader/ordinary-forms", test_ordinary_forms);
    g_test_add_func("/reader/notes-are-kept", test_notes_are_kept);
    g_test_add_func("/reader/kind-is-told-by-content", test_kind_is_told_by_content);
    g_test_add_func("/reader/errors", test_errors);
    g_test_add_func("/reader/newer-format-is-refused", test_newer_format_is_refused);
    return g_test_run();
}
