#include "testing.h"

#include "document/tsr-draft-store.h"
#include "document/tsr-draft.h"
#include "document/tsr-file.h"

#include <sys/stat.h>

static TsrDocument *open_file(GFile *file, const char *content)
{
    g_autoptr(GBytes) bytes = g_bytes_new(content, strlen(content));

    g_assert_true(tsr_file_write(file, "", bytes, NULL));
    return tsr_activity_parse_any(bytes, g_file_peek_path(file), file, NULL);
}

static GKeyFile *parse_draft(const char *text, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    return tsr_draft_parse(bytes, "d", error);
}

static TsrDocument *pass_through_draft(TsrDocument *document)
{
    g_autoptr(GKeyFile) draft = tsr_draft_new();
    g_autofree char *group = tsr_draft_add(draft, document);
    g_autofree char *text = g_key_file_to_data(draft, NULL, NULL);
    g_autoptr(GKeyFile) again = parse_draft(text, NULL);

    return tsr_draft_dup_document(again, group, "d", NULL);
}

static void test_text_comes_back_exactly(void)
{
    static const char TEXT[] = "  \t[draft]\n# é \\n;\n\n=  ";
    g_autoptr(TsrDocument) program = test_parse("a.bas", TEXT);
    g_autoptr(TsrDocument) back = pass_through_draft(program);

    test_assert_text(back, TEXT);
    g_assert_false(tsr_document_get_modified(back));
    g_assert_null(tsr_document_get_file(back));
}

static void test_a_recording_keeps_its_ignored_keys(void)
{
    g_autoptr(GFile) file = test_file("KEYS");
    g_autoptr(TsrDocument) keys = open_file(file, "6\xFF"
                                                  "x8");
    g_autoptr(TsrDocument) back = pass_through_draft(keys);

    g_file_delete(file, NULL, NULL);
    g_assert_true(test_save(back, tsr_document_get_file(back), FALSE, NULL));
    g_autofree char *content = test_read(file);
    g_assert_cmpstr(content, ==,
                    "6\xFF"
                    "x8");
}

static void test_a_changed_file_is_noticed_even_after_recovery(void)
{
    g_autoptr(GFile) file = test_file("a.line");
    g_autoptr(TsrDocument) mine = open_file(file, "0 0 7 4\n");
    g_autoptr(GError) error = NULL;

    tsr_document_apply(mine, tsr_document_move_rename(mine, "Mine"));
    g_autoptr(TsrDocument) back = pass_through_draft(mine);
    g_object_unref(open_file(file, "0 0 7 5\n"));

    g_assert_false(test_save(mine, file, FALSE, NULL));
    g_assert_false(test_save(back, file, FALSE, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
    g_assert_true(tsr_document_get_modified(back));
    g_autofree char *theirs = test_read(file);
    g_assert_cmpstr(theirs, ==, "0 0 7 5\n");

    g_assert_true(test_save(back, file, TRUE, NULL));
    g_assert_true(test_save(back, file, FALSE, NULL));
    g_assert_false(tsr_document_get_modified(back));
}

static void test_a_pipe_is_not_saved_to(void)
{
    g_autoptr(GFile) pipe = test_file("pipe");
    g_autoptr(TsrDocument) line = test_parse("a.line", "0 0 7 4\n");
    g_autoptr(GError) error = NULL;

    g_assert_no_errno(mkfifo(g_file_peek_path(pipe), S_IRWXU));
    g_assert_false(test_save(line, pipe, FALSE, &error));
    test_assert_matches(error->message, "pipe: *device or a pipe*");
}

static void test_strange_drafts_are_refused(void)
{
    static const char *const CASES[][2] = {
        {"", "d: *damaged"},
        {"[draft\n", "d: *damaged"},
        {"[draft]\nformat=2\n", "d:2: *newer Tessera"},
        {"[draft]\nformat=1\n[x]\nsuffix=.new\ntext=\n", "d: *damaged"},
        {"[draft]\nformat=1\n[x]\nsuffix=.line\nraw=AA==\n", "d: *damaged"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(GKeyFile) draft = parse_draft(CASES[i][0], &error);

        g_assert_true(draft == NULL || tsr_draft_dup_document(draft, "x", "d", &error) == NULL);
        test_assert_matches(error->message, CASES[i][1]);
    }
}

static guint count_abandoned(const char *root)
{
    g_autoptr(GPtrArray) stores = tsr_draft_store_find_abandoned(root);
    return stores->len;
}

static void test_only_abandoned_draft_stores_are_offered(void)
{
    g_autoptr(GFile) folder = test_file("cabinet");
    const char *root = g_file_peek_path(folder);
    TsrDraftStore *store = tsr_draft_store_new(root);

    g_assert_false(tsr_draft_store_set(store, NULL));
    g_assert_true(tsr_draft_store_set(store, "work"));
    g_assert_false(tsr_draft_store_set(store, "work"));
    g_assert_true(tsr_draft_store_flush(store, NULL));
    g_assert_cmpuint(count_abandoned(root), ==, 0);
    test_assert_finalized(&store);

    g_autoptr(GPtrArray) found = tsr_draft_store_find_abandoned(root);
    g_assert_cmpuint(found->len, ==, 1);
    g_assert_cmpuint(count_abandoned(root), ==, 0); /* not to two programs at once */
    tsr_draft_store_discard(found->pdata[0]);
    g_assert_true(g_file_delete(folder, NULL, NULL));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/drafts/text-comes-back-exactly", test_text_comes_back_exactly);
    g_test_add_func("/drafts/a-recording-keeps-its-ignored-keys",
                    test_a_recording_keeps_its_ignored_keys);
    g_test_add_func("/drafts/a-changed-file-is-noticed-even-after-recovery",
                    test_a_changed_file_is_noticed_even_after_recovery);
    g_test_add_func("/drafts/a-pipe-is-not-saved-to", test_a_pipe_is_not_saved_to);
    g_test_add_func("/drafts/strange-drafts-are-refused", test_strange_drafts_are_refused);
    g_test_add_func("/drafts/only-abandoned-drawers-are-offered",
                    test_only_abandoned_draft_stores_are_offered);
    return g_test_run();
}
