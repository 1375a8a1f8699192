#include "testing.h"

#include "tsr-file.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

static gboolean write_text(GFile *file, const char *text, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    return tsr_file_write(file, "f", bytes, error);
}

static void assert_content(GFile *file, const char *expected)
{
    g_autofree char *content = test_read(file);
    g_assert_cmpstr(content, ==, expected);
}

static void test_links_and_permissions_survive(void)
{
    g_autoptr(GFile) file = test_file("real");
    g_autoptr(GFile) link = test_file("link");
    GStatBuf status;

    g_assert_true(write_text(file, "old", NULL));
    g_assert_cmpint(g_chmod(g_file_peek_path(file), 0660), ==, 0);
    g_assert_true(g_file_make_symbolic_link(link, "real", NULL, NULL));
    g_assert_true(write_text(link, "new", NULL));

    assert_content(file, "new");
    g_assert_true(g_file_test(g_file_peek_path(link), G_FILE_TEST_IS_SYMLINK));
    g_assert_cmpint(g_stat(g_file_peek_path(file), &status), ==, 0);
    g_assert_cmpint(status.st_mode & 0777, ==, 0660);
}

/* A limit on file size stands in for a full disk. The second link is the case that GIO overwrites.
 */
static void test_a_write_that_fails_midway_leaves_the_old_file(void)
{
    g_autoptr(GFile) file = test_file("f");
    g_autoptr(GFile) second = test_file("second");
    g_autoptr(GError) error = NULL;
    struct rlimit usual;

    g_assert_true(write_text(file, "old", NULL));
    g_assert_cmpint(link(g_file_peek_path(file), g_file_peek_path(second)), ==, 0);
    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max});
    gboolean written = write_text(file, "much longer", &error);
    setrlimit(RLIMIT_FSIZE, &usual);

    g_assert_false(written);
    test_assert_matches(error->message, "f: cannot be written: *");
    assert_content(file, "old");

    g_autoptr(GFile) parent = g_file_get_parent(file);
    g_autoptr(GDir) folder = g_dir_open(g_file_peek_path(parent), 0, NULL);
    int n_files = 0;
    while (g_dir_read_name(folder) != NULL)
        n_files++;
    g_assert_cmpint(n_files, ==, 2);
}

static void test_reading_is_bounded(void)
{
    g_autoptr(GFile) endless = g_file_new_for_path("/dev/zero");
    g_autoptr(GFile) folder = test_file(".");
    g_autoptr(GError) too_long = NULL;
    g_autoptr(GError) not_a_file = NULL;

    g_assert_null(tsr_file_read(endless, "z", NULL, &too_long));
    g_assert_null(tsr_file_read(folder, "d", NULL, &not_a_file));
    g_assert_cmpstr(too_long->message, ==, "z:1: the file is larger than the limit of 4 MiB");
    g_assert_cmpstr(not_a_file->message, ==, "d: cannot be read: Is a directory");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/file/links-and-permissions-survive", test_links_and_permissions_survive);
    g_test_add_func("/file/a-write-that-fails-midway-leaves-the-old-file",
                    test_a_write_that_fails_midway_leaves_the_old_file);
    g_test_add_func("/file/reading-is-bounded", test_reading_is_bounded);
    return g_test_run();
}
