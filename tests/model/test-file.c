#include "testing.h"

#include "document/tsr-file.h"

#include <glib/gstdio.h>
#include <grp.h>
#include <signal.h>
#include <sys/acl.h>
#include <sys/resource.h>
#include <sys/wait.h>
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

/* A limit on file size stands in for a full disk. */
static void test_a_write_that_fails_midway_leaves_the_old_file(void)
{
    g_autoptr(GFile) file = test_file("f");
    g_autoptr(GFile) second = test_file("second");
    g_autoptr(GFile) fresh = test_file("fresh");
    g_autoptr(GError) error = NULL;
    struct rlimit usual;

    g_assert_true(write_text(file, "old", NULL));
    g_assert_true(g_file_make_symbolic_link(second, "f", NULL, NULL));
    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max});
    gboolean written = write_text(file, "much longer", &error) ||
                       write_text(second, "much longer", NULL) ||
                       write_text(fresh, "much longer", NULL);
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

static void test_hard_links_stay_together(void)
{
    g_autoptr(GFile) file = test_file("f");
    g_autoptr(GFile) second = test_file("second");

    g_assert_true(write_text(file, "a longer old text", NULL));
    g_assert_cmpint(link(g_file_peek_path(file), g_file_peek_path(second)), ==, 0);
    g_assert_true(write_text(file, "new", NULL));
    assert_content(second, "new");
}

/* Who may open a file. Root is barred from nothing, so the work is done as other users. */

enum { OWNER = 1001, COLLEAGUE = 1002, SHARED_GROUP = 2000 };

typedef gboolean Deed(GFile *file);

static gboolean succeeds_as(uid_t user, Deed *deed, GFile *file)
{
    int status = 0;
    pid_t child = fork();

    if (child == 0) {
        gboolean is_user = getuid() != 0 || (setgroups(1, &(gid_t){SHARED_GROUP}) == 0 &&
                                             setgid(user) == 0 && setuid(user) == 0);
        _exit(is_user && deed(file) ? 0 : 1);
    }
    return waitpid(child, &status, 0) == child && status == 0;
}

static gboolean save(GFile *file)
{
    return write_text(file, "new", NULL);
}

static GFile *make_owned_file(mode_t folder_mode, mode_t mode)
{
    GFile *file = test_file("f");
    g_autofree char *folder = g_path_get_dirname(g_file_peek_path(file));

    g_assert_true(write_text(file, "old", NULL));
    g_assert_cmpint(g_chmod(folder, folder_mode), ==, 0);
    g_assert_true(getuid() != 0 || chown(g_file_peek_path(file), OWNER, SHARED_GROUP) == 0);
    g_assert_cmpint(g_chmod(g_file_peek_path(file), mode), ==, 0);
    return file;
}

static char *dup_access(GFile *file)
{
    GStatBuf status;
    acl_t acl = acl_get_file(g_file_peek_path(file), ACL_TYPE_ACCESS);
    char *entries = acl_to_text(acl, NULL);

    g_assert_cmpint(g_stat(g_file_peek_path(file), &status), ==, 0);
    char *access =
        g_strdup_printf("%u:%u %o %s", status.st_uid, status.st_gid, status.st_mode, entries);
    acl_free(entries);
    acl_free(acl);
    return access;
}

static void assert_save_keeps_access(uid_t user, GFile *file)
{
    g_autofree char *before = dup_access(file);

    g_assert_true(write_text(file, "old", NULL));
    g_assert_true(succeeds_as(user, save, file));
    g_autofree char *after = dup_access(file);
    g_assert_cmpstr(after, ==, before);
    assert_content(file, "new");
}

static void test_a_colleague_can_save(void)
{
    g_autoptr(GFile) file = make_owned_file(0777, 0660);

    if (getuid() != 0) {
        g_test_skip("only root can act as two users");
        return;
    }
    assert_save_keeps_access(COLLEAGUE, file);
    assert_save_keeps_access(OWNER, file);

    g_autoptr(GFile) in_closed_folder = make_owned_file(0755, 0660);
    assert_save_keeps_access(COLLEAGUE, in_closed_folder);
}

/* The folder is the file's owner's, or the kernel's fs.protected_regular may bar any writing. */
static void test_a_file_in_a_sticky_folder_can_be_saved(void)
{
    g_autoptr(GFile) file = make_owned_file(01777, 0666);
    g_autofree char *folder = g_path_get_dirname(g_file_peek_path(file));

    g_assert_true(getuid() != 0 || chown(folder, OWNER, SHARED_GROUP) == 0);
    assert_save_keeps_access(COLLEAGUE, file);
}

static void test_an_access_control_list_survives(void)
{
    g_autoptr(GFile) file = make_owned_file(0777, 0600);
    acl_t acl = acl_from_text("u::rw-,u:1002:rw-,g::---,m::rw-,o::---");
    gboolean supported = acl_set_file(g_file_peek_path(file), ACL_TYPE_ACCESS, acl) == 0;

    acl_free(acl);
    if (!supported) {
        g_test_skip("this file system has no access control lists");
        return;
    }
    assert_save_keeps_access(OWNER, file);
    assert_save_keeps_access(COLLEAGUE, file);
}

static gboolean is_refused(GFile *file)
{
    return !save(file);
}

static gboolean may_have_changed(GFile *file)
{
    g_autoptr(GError) error = NULL;

    return !tsr_file_check_unchanged(file, "f", "", &error) &&
           g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
}

static void test_a_file_that_is_barred(void)
{
    g_autoptr(GFile) file = make_owned_file(0777, 0444);
    g_autoptr(GFile) gone = test_file("gone");

    g_assert_true(succeeds_as(OWNER, is_refused, file));
    assert_content(file, "old");
    g_assert_cmpint(g_chmod(g_file_peek_path(file), 0200), ==, 0);
    g_assert_true(succeeds_as(OWNER, may_have_changed, file));
    g_assert_false(may_have_changed(gone));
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
    g_test_add_func("/file/hard-links-stay-together", test_hard_links_stay_together);
    g_test_add_func("/file/a-colleague-can-save", test_a_colleague_can_save);
    g_test_add_func("/file/a-file-in-a-sticky-folder-can-be-saved",
                    test_a_file_in_a_sticky_folder_can_be_saved);
    g_test_add_func("/file/an-access-control-list-survives", test_an_access_control_list_survives);
    g_test_add_func("/file/a-file-that-is-barred", test_a_file_that_is_barred);
    return g_test_run();
}
