#include "testing.h"

#include "tsr-activities.h"

#include <glib/gstdio.h>

/* Every test may read any kind of document. */
__attribute__((constructor)) static void install_activities(void)
{
    tsr_activities_install();
}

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

void test_assert_warnings(gpointer document, const char *pattern)
{
    g_autofree char *text = tsr_warnings_dup_text(tsr_document_get_warnings(document), G_MAXUINT);
    test_assert_matches(text, pattern);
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

void test_remove(const char *path)
{
    g_autoptr(GDir) dir =
        g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open(path, 0, NULL);

    for (const char *name; dir != NULL && (name = g_dir_read_name(dir)) != NULL;) {
        g_autofree char *inner = g_build_filename(path, name, NULL);
        test_remove(inner);
    }
    g_remove(path);
}

static void remove_folder(gpointer folder)
{
    test_remove(*(char **)folder);
    g_clear_pointer((char **)folder, g_free);
}

GFile *test_file(const char *name)
{
    static char *folder;

    if (folder == NULL) {
        folder = g_dir_make_tmp("tessera-test-XXXXXX", NULL);
        g_test_queue_destroy(remove_folder, &folder);
    }
    return g_file_new_build_filename(folder, name, NULL);
}

char *test_read(GFile *file)
{
    char *content = NULL;

    g_assert_true(g_file_load_contents(file, NULL, &content, NULL, NULL, NULL));
    return content;
}

gboolean test_save(TsrDocument *document, GFile *file, gboolean overwrite, GError **error)
{
    g_autoptr(GAsyncResult) result = NULL;

    tsr_document_save_async(document, file, overwrite, test_keep_result, &result);
    test_wait(&result);
    return tsr_document_save_finish(document, result, error);
}

void test_step_forward(TsrStepper *stepper)
{
    tsr_stepper_seek(stepper, tsr_stepper_get_position(stepper) + 1);
}

void test_step_back(TsrStepper *stepper)
{
    tsr_stepper_seek(stepper, MAX(tsr_stepper_get_position(stepper), 1) - 1);
}

void test_step_to_event(TsrStepper *stepper)
{
    tsr_stepper_seek(stepper, tsr_stepper_find_event(stepper, 1));
}
