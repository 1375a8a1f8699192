#include "testing.h"

static TsrDocument *parse(const char *name, const char *text, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    return tsr_activity_parse_any(bytes, name, NULL, error);
}

gpointer test_parse(const char *name, const char *text)
{
    g_autoptr(GError) error = NULL;
    TsrDocument *document = parse(name, text, &error);

    g_assert_no_error(error);
    return document;
}

void test_assert_matches(const char *text, const char *pattern)
{
    if (!g_pattern_match_simple(pattern, text))
        g_assert_cmpstr(text, ==, pattern);
}

void test_assert_refused(const char *name, const char *text, const char *pattern)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(TsrDocument) document = parse(name, text, &error);

    g_test_message("%s", text);
    g_assert_null(document);
    g_assert_error(error, TSR_ERROR, TSR_ERROR_BAD_INPUT);
    test_assert_matches(error->message, pattern);
}

void test_assert_text(gpointer document, const char *expected)
{
    g_autofree char *text = tsr_document_to_text(document);
    g_assert_cmpstr(text, ==, expected);
}

static void increment(int *count)
{
    (*count)++;
}

void test_count_signal(gpointer object, const char *signal, int *count)
{
    g_signal_connect_swapped(object, signal, G_CALLBACK(increment), count);
}

void test_keep_result(GObject *source, GAsyncResult *result, gpointer user_data)
{
    *(GAsyncResult **)user_data = g_object_ref(result);
}

void test_wait(GAsyncResult **result)
{
    while (*result == NULL)
        g_main_context_iteration(NULL, TRUE);
}

GFile *test_file(const char *name)
{
    g_assert_cmpint(g_mkdir_with_parents(g_get_user_data_dir(), 0700), ==, 0);
    return g_file_new_build_filename(g_get_user_data_dir(), name, NULL);
}

char *test_read(GFile *file)
{
    char *content = NULL;

    g_assert_true(g_file_load_contents(file, NULL, &content, NULL, NULL, NULL));
    return content;
}

void test_init(int *argc, char ***argv)
{
    g_test_init(argc, argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
}
