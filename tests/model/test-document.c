#include "testing.h"

#include "line/tsr-line-document.h"
#include "taquin/tsr-taquin-document.h"

static void move_end(TsrDocument *document, int x)
{
    tsr_document_apply(document, tsr_line_document_move_to(TSR_LINE_DOCUMENT(document),
                                                           (TsrSegment){{{0, 0}, {x, 4}}}));
}

static void test_undo_and_redo(void)
{
    TsrDocument *document = test_parse("a.line", "0 0 7 4\n");
    TsrHistory *history = tsr_document_get_history(document);
    int changes = 0;
    int notifications = 0;

    test_count_signal(document, "changed", &changes);
    test_count_signal(document, "notify::modified", &notifications);
    move_end(document, 7);
    g_assert_false(tsr_history_can_undo(history));
    move_end(document, 8);
    move_end(document, 9);
    g_assert_true(tsr_document_get_modified(document));

    tsr_history_undo(history);
    test_assert_text(document, "0 0 8 4\n");
    tsr_history_undo(history);
    tsr_history_undo(history);
    g_assert_false(tsr_document_get_modified(document));
    g_assert_cmpint(changes, ==, 4);
    g_assert_cmpint(notifications, ==, 2);

    tsr_history_redo(history);
    move_end(document, 20);
    g_assert_false(tsr_history_can_redo(history));
    tsr_history_undo(history);
    test_assert_text(document, "0 0 8 4\n");
    test_assert_finalized(&document);
}

static void test_a_group_undoes_as_one(void)
{
    g_autoptr(TsrDocument) document = test_parse("a.line", "0 0 7 4\n");
    TsrHistory *history = tsr_document_get_history(document);

    move_end(document, 8);
    tsr_history_begin_group(history);
    move_end(document, 9);
    move_end(document, 10);
    g_assert_false(tsr_history_can_undo(history));
    tsr_history_end_group(history);
    move_end(document, 11);

    tsr_history_undo(history);
    tsr_history_undo(history);
    test_assert_text(document, "0 0 8 4\n");
    tsr_history_redo(history);
    test_assert_text(document, "0 0 10 4\n");
}

static void test_rename_and_replace(void)
{
    g_autoptr(TsrDocument) document = test_parse("a.line", "# old\n0 0 7 4\n");
    g_autoptr(TsrDocument) other = test_parse("a.line", "name: New\n1 1 2 2\n");

    g_assert_null(tsr_document_move_rename(document, "  "));
    g_assert_null(tsr_document_move_replace(document, document));
    tsr_document_apply(document, tsr_document_move_rename(document, " two\nlines "));
    tsr_document_apply(document, tsr_document_move_replace(document, other));
    test_assert_text(document, "name: New\n1 1 2 2\n");
    tsr_history_undo(tsr_document_get_history(document));
    test_assert_text(document, "# old\nname: two lines\n0 0 7 4\n");
    test_assert_text(other, "name: New\n1 1 2 2\n");
}

static void test_saving(void)
{
    g_autoptr(TsrDocument) document = test_parse("a.line", "0 0 7 4\n");
    g_autoptr(GFile) file = test_file("é.line");

    move_end(document, 8);
    g_assert_true(test_save(document, file, FALSE, NULL));
    g_autofree char *content = test_read(file);
    g_autofree char *title = tsr_document_dup_title(document);
    g_assert_cmpstr(content, ==, "0 0 8 4\n");
    g_assert_cmpstr(title, ==, "é.line");
    g_assert_false(tsr_document_get_modified(document));

    /* One move back and another forward is as many moves, but not the state that was saved. */
    tsr_history_undo(tsr_document_get_history(document));
    g_assert_true(tsr_document_get_modified(document));
    move_end(document, 9);
    g_assert_true(tsr_document_get_modified(document));
}

static void test_an_edit_during_a_save_stays_unsaved(void)
{
    g_autoptr(TsrDocument) document = test_parse("a.line", "0 0 7 4\n");
    g_autoptr(GFile) file = test_file("a.line");
    g_autoptr(GAsyncResult) result = NULL;

    tsr_document_save_async(document, file, FALSE, test_keep_result, &result);
    move_end(document, 8);
    test_wait(&result);
    g_autofree char *content = test_read(file);
    g_assert_cmpstr(content, ==, "0 0 7 4\n");
    g_assert_true(tsr_document_get_modified(document));
}

static void test_a_failed_save_changes_nothing(void)
{
    g_autoptr(TsrDocument) document = test_parse("a.line", "0 0 7 4\n");
    g_autoptr(GFile) file = test_file("gone/a.line");
    g_autoptr(GError) error = NULL;

    move_end(document, 8);
    g_assert_false(test_save(document, file, FALSE, &error));
    test_assert_matches(error->message, "a.line: cannot be written: No such file*");
    g_assert_true(tsr_document_get_modified(document));
    g_assert_null(tsr_document_get_file(document));
}

static void test_the_name_chooses_the_format(void)
{
    g_autoptr(TsrDocument) classic = test_parse("KEYS", "6x2 ");
    g_autoptr(TsrDocument) other = test_parse("a.taquin", "1 2\n- 3\n");
    g_autoptr(GFile) keys = test_file("KEYS");
    g_autoptr(GFile) text = test_file("game");
    g_autoptr(GError) error = NULL;

    g_assert_true(test_save(classic, keys, FALSE, NULL));
    g_assert_true(test_save(classic, text, FALSE, NULL));
    g_assert_false(test_save(other, keys, FALSE, &error));
    g_autofree char *raw = test_read(keys);
    g_autofree char *written = test_read(text);
    g_assert_cmpstr(raw, ==, "6x2 ");
    test_assert_matches(written, "goal: hole-first\n - 13 10  7\n*\nmoves: 6\n");
    test_assert_matches(error->message, "KEYS: KEYS holds no position*");
}

static TsrDocument *open_recording(GFile *file)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static("66", 2);
    return tsr_activity_parse_any(bytes, g_file_peek_path(file), file, NULL);
}

static void test_a_recording_is_not_saved_at_a_loss(void)
{
    g_autoptr(GFile) keys = test_file("KEYS");
    g_autoptr(GFile) bare = test_file("game");
    g_autoptr(TsrDocument) renamed = open_recording(keys);
    g_autoptr(TsrDocument) unrecognisable = open_recording(bare);

    g_assert_true(tsr_document_can_save_in_place(renamed));
    tsr_document_apply(renamed, tsr_document_move_rename(renamed, "Mine"));
    g_assert_false(tsr_document_can_save_in_place(renamed));
    g_assert_true(test_save(renamed, keys, FALSE, NULL));
    g_assert_true(tsr_document_get_modified(renamed));

    g_assert_true(tsr_document_can_save_in_place(unrecognisable));
    tsr_document_apply(unrecognisable,
                       tsr_taquin_document_move_press(TSR_TAQUIN_DOCUMENT(unrecognisable), 0, 'x'));
    g_assert_false(tsr_document_can_save_in_place(unrecognisable));
}

static void test_every_activity_has_a_blank(void)
{
    static const char *const SUFFIXES[] = {".taquin", ".board", ".line", ".bas", ".asm", ".sphinx"};

    for (gsize i = 0; i < G_N_ELEMENTS(SUFFIXES); i++) {
        TsrDocument *document = tsr_activity_new_document(tsr_activity_type_for_name(SUFFIXES[i]));

        g_assert_cmpstr(tsr_document_get_suffix(document), ==, SUFFIXES[i]);
        test_assert_finalized(&document);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/document/undo-and-redo", test_undo_and_redo);
    g_test_add_func("/document/a-group-undoes-as-one", test_a_group_undoes_as_one);
    g_test_add_func("/document/rename-and-replace", test_rename_and_replace);
    g_test_add_func("/document/saving", test_saving);
    g_test_add_func("/document/an-edit-during-a-save-stays-unsaved",
                    test_an_edit_during_a_save_stays_unsaved);
    g_test_add_func("/document/a-failed-save-changes-nothing", test_a_failed_save_changes_nothing);
    g_test_add_func("/document/the-name-chooses-the-format", test_the_name_chooses_the_format);
    g_test_add_func("/document/a-recording-is-not-saved-at-a-loss",
                    test_a_recording_is_not_saved_at_a_loss);
    g_test_add_func("/document/every-activity-has-a-blank", test_every_activity_has_a_blank);
    return g_test_run();
}
