/* What the C tests share. */
#pragma once

#include "document/tsr-activity.h"
#include "run/tsr-stepper.h"

/* Every property test draws from a generator with this seed. */
enum { TEST_SEED = 20260101 };

/* Asserts that the text is a sound document. The name tells its kind. */
gpointer test_parse(const char *name, const char *text);

/* Asserts that the text is refused with a message that matches the glob `pattern`. */
void test_assert_refused(const char *name, const char *text, const char *pattern);

/* Asserts that the document's warnings, each on a line, match the glob `pattern`. */
void test_assert_warnings(gpointer document, const char *pattern);

void test_assert_text(gpointer document, const char *expected);
void test_assert_matches(const char *text, const char *pattern);

/* These stop at the ends of the run. */
void test_step_forward(TsrStepper *stepper);
void test_step_back(TsrStepper *stepper);
void test_step_to_event(TsrStepper *stepper);

/* Adds one to `*count` each time that `signal` is emitted. */
void test_count_signal(gpointer object, const char *signal, int *count);

/* Drops the last reference, and asserts that it was the last. */
#define test_assert_finalized(pointer) g_assert_finalize_object(g_steal_pointer(pointer))

/* As a callback, keeps the result in `*user_data`; test_wait() runs the main loop until then. */
void test_keep_result(GObject *source, GAsyncResult *result, gpointer user_data);
void test_wait(GAsyncResult **result);

/* Saves, and waits until that is over. */
gboolean test_save(TsrDocument *document, GFile *file, gboolean overwrite, GError **error);

/* A file in the test's own scratch folder. */
GFile *test_file(const char *name);
char *test_read(GFile *file);

/* Removes a file, or a folder with all that is in it. */
void test_remove(const char *path);
