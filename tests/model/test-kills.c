/* Kills a copy of this program at random moments while it edits, drafts and saves. */
#include "testing.h"

#include "document/tsr-draft-store.h"
#include "document/tsr-draft.h"
#include "document/tsr-file.h"

#include <signal.h>
#include <unistd.h>

enum { KILLS = 200, COMMENTS = 2000 };

/* Large enough for a write to take a while, and different all through from every other edition. */
static char *make_edition(guint number)
{
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < COMMENTS + number % 7; i++)
        g_string_append_printf(text, "REM edition %u, of a program that is nothing but remarks\n",
                               number);
    return g_string_free(text, FALSE);
}

static guint assert_whole(const char *text)
{
    g_assert_true(g_str_has_prefix(text, "REM edition "));

    guint number = (guint)g_ascii_strtoull(text + strlen("REM edition "), NULL, 10);
    g_autofree char *expected = make_edition(number);

    g_assert_true(g_str_equal(text, expected));
    return number;
}

static void draft(TsrDraftStore *store, TsrDocument *document)
{
    g_autoptr(GKeyFile) keys = tsr_draft_new();
    g_free(tsr_draft_add(keys, document));
    g_autofree char *text = g_key_file_to_data(keys, NULL, NULL);

    tsr_draft_store_set(store, text);
    g_assert_true(tsr_draft_store_flush(store, NULL));
}

/* It writes a byte once it is under way. */
G_GNUC_NORETURN static void work_until_killed(const char *path, const char *root)
{
    GFile *file = g_file_new_for_path(path);
    TsrDraftStore *store = tsr_draft_store_new(root);
    TsrDocument *document = test_parse("a.bas", "");

    for (guint number = 0;; number++) {
        g_autofree char *text = make_edition(number);
        g_autoptr(TsrDocument) edition = test_parse("a.bas", text);

        tsr_document_apply(document, tsr_document_move_replace(document, edition));
        draft(store, document);
        g_assert_true(test_save(document, file, FALSE, NULL));
        if (number == 0)
            g_assert_cmpint(write(STDOUT_FILENO, "!", 1), ==, 1);
    }
}

static guint take_draft(const char *root)
{
    g_autoptr(GPtrArray) stores = tsr_draft_store_find_abandoned(root);
    g_assert_cmpuint(stores->len, ==, 1);

    g_autoptr(GBytes) bytes = tsr_draft_store_read(stores->pdata[0], NULL);
    g_autoptr(GKeyFile) keys = tsr_draft_parse(bytes, "", NULL);
    g_autoptr(TsrDocument) document = tsr_draft_dup_document(keys, "document 1", "", NULL);
    g_autofree char *text = tsr_document_to_text(document);

    tsr_draft_store_discard(stores->pdata[0]);
    return assert_whole(text);
}

static void test_no_file_is_damaged(gconstpointer program)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(TEST_SEED);
    g_autoptr(GFile) file = test_file("a.bas");
    g_autoptr(GFile) root = test_file("cabinet");
    guint n_unsaved = 0;

    for (guint i = 0; i < KILLS; i++) {
        gint64 start = g_get_monotonic_time();
        g_autoptr(GSubprocess) worker =
            g_subprocess_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, program, "--work",
                             g_file_peek_path(file), g_file_peek_path(root), NULL);

        g_assert_cmpint(
            g_input_stream_read(g_subprocess_get_stdout_pipe(worker), &(char){0}, 1, NULL, NULL),
            ==, 1);
        /* Getting under way took a whole round, so on any machine this spans the next. */
        g_usleep((gulong)(g_rand_double(rand) * (double)(g_get_monotonic_time() - start)));
        g_subprocess_force_exit(worker);
        g_subprocess_wait(worker, NULL, NULL);
        g_assert_cmpint(g_subprocess_get_term_sig(worker), ==, SIGKILL);

        g_autofree char *text = test_read(file);
        guint ahead = take_draft(g_file_peek_path(root)) - assert_whole(text);

        g_assert_cmpuint(ahead, <=, 1);
        n_unsaved += ahead;
    }
    g_assert_cmpuint(n_unsaved, >, 0);
    g_test_message("%d kills, %u of them between a draft and the end of its save", KILLS,
                   n_unsaved);
}

int main(int argc, char **argv)
{
    if (argc == 4 && g_str_equal(argv[1], "--work"))
        work_until_killed(argv[2], argv[3]);

    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/kills/no-file-is-damaged", argv[0], test_no_file_is_damaged);
    return g_test_run();
}
