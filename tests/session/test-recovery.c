/* Drafts of unsaved work, and how they are offered back. */
#include "workspace-testing.h"

#include "workspace/tsr-recovery.h"
#include "workspace/tsr-scene-editing.h"

#include <glib/gstdio.h>

#define OFFER "Recover Unsaved Work?\n*"
#define OLD_STORE "drafts/0b1f6a52-6c0e-4f0b-9d57-3f4d1c2a7e10"

/* The folder of drafts */

static void remove_tree(const char *path)
{
    g_autoptr(GDir) dir = g_dir_open(path, 0, NULL);

    for (const char *name = NULL; dir != NULL && (name = g_dir_read_name(dir)) != NULL;) {
        g_autofree char *child = g_build_filename(path, name, NULL);
        remove_tree(child);
    }
    g_remove(path);
}

static void remove_root(gpointer root)
{
    remove_tree(g_file_peek_path(root));
    g_object_unref(root);
}

static const char *get_root(void)
{
    GFile *root = test_file("drafts");

    g_test_queue_destroy(remove_root, root);
    return g_file_peek_path(root);
}

static guint count_stores(void)
{
    g_autoptr(GDir) dir = g_dir_open(get_root(), 0, NULL);
    guint count = 0;

    while (g_dir_read_name(dir) != NULL)
        count++;
    return count;
}

static char *read_only_draft(void)
{
    g_autoptr(GDir) dir = g_dir_open(get_root(), 0, NULL);
    g_autofree char *name = g_build_filename("drafts", g_dir_read_name(dir), "draft.ini", NULL);

    g_assert_cmpuint(count_stores(), ==, 1);
    return read_file(name);
}

static void leave_draft(const char *text)
{
    g_autoptr(GFile) store = test_file(OLD_STORE);

    g_assert_true(g_file_make_directory_with_parents(store, NULL, NULL));
    write_file(OLD_STORE "/draft.ini", text);
}

/* One run of the program */

static TsrWorkspace *follow_other(TsrWorkspace *workspace, Harness *h)
{
    tsr_drafts_add(g_object_get_data(G_OBJECT(workspace), "drafts"), h->other->workspace);
    return h->other->workspace;
}

/* Offers whatever has been left, and keeps drafts of this window and the next. */
static TsrDrafts *start(Harness *h)
{
    TsrDrafts *drafts = tsr_drafts_new(get_root());

    tsr_drafts_add(drafts, h->workspace);
    g_object_set_data(G_OBJECT(h->workspace), "drafts", drafts);
    g_signal_connect_after(h->workspace, "open-another", G_CALLBACK(follow_other), h);
    tsr_recover_async(h->workspace, drafts, NULL, NULL);
    harness_settle(h);
    return drafts;
}

/* The draft is left behind, and nobody is asked about the work. */
static void crash(Harness *h, TsrDrafts *drafts)
{
    g_assert_true(tsr_drafts_flush(drafts));
    g_assert_finalize_object(drafts);
    harness_free(h);
}

static void test_several_windows_come_back(Harness *h, gconstpointer unused)
{
    Harness *doomed = harness_new();
    TsrDrafts *lost = start(doomed);

    harness_open(doomed, "a.line", "0 0 1 1\n");
    rename_subject(doomed, "First window");
    tsr_workspace_open_another(doomed->workspace);
    harness_open(doomed->other, "b.line", "# mine\n0 0 2 2\n");
    press_right(doomed->other);
    harness_do(doomed->other, "win.tab::taquin");
    harness_type(doomed->other, "6");
    crash(doomed, lost);

    g_autoptr(TsrDrafts) drafts = start(h);
    harness_answer(h, OFFER "\nFirst window (Lines)\nThe Classic Start (Taquin)\nb.line (Lines)\n*",
                   TSR_ANSWER_SAVE);
    assert_title(h, "• First window");
    assert_title(h->other, "• b.line");

    g_autofree char *draft = read_only_draft();
    test_assert_matches(draft, "*First window*moves: 6*0 0 3 2*");
    harness_do(h, "win.save");
    harness_do(h->other, "win.save");
    assert_file("a.line", "*First window*");
    assert_file("b.line", "# mine\n0 0 3 2\n");

    ask_to_close(h);
    ask_to_close(h->other);
    harness_answer(h->other, SAVE_CHANGES, TSR_ANSWER_DISCARD);
    g_assert_true(tsr_drafts_flush(drafts));
    g_assert_cmpuint(count_stores(), ==, 0);
}

static void test_a_draft_is_kept_until_it_is_discarded(Harness *h, gconstpointer unused)
{
    Harness *earlier = harness_new();
    TsrDrafts *drafts = start(earlier);

    harness_type(earlier, "6");
    crash(earlier, drafts);

    earlier = harness_new();
    drafts = start(earlier);
    harness_answer(earlier, OFFER, TSR_ANSWER_CANCEL);
    ask_to_close(earlier);
    crash(earlier, drafts);

    g_autofree char *draft = read_only_draft();
    test_assert_matches(draft, "*moves: 6*");
    drafts = start(h);
    harness_answer(h, OFFER, TSR_ANSWER_DISCARD);
    harness_expect(h, "0 moves");
    g_assert_cmpuint(count_stores(), ==, 0);
    g_object_unref(drafts);
}

static void test_what_could_not_be_saved_yet_comes_back_too(Harness *h, gconstpointer unused)
{
    static const gunichar KEYS[] = {TSR_KEY_ENTER, TSR_KEY_RIGHT, TSR_KEY_RIGHT,
                                    TSR_KEY_ENTER, TSR_KEY_UP,    TSR_KEY_ENTER};
    Harness *doomed = harness_new();
    TsrDrafts *lost = start(doomed);
    int n_recovered = 0;

    harness_do(doomed, "win.tab::sphinx sphinx.section::design sphinx.start-again");
    for (gsize i = 0; i < G_N_ELEMENTS(KEYS); i++)
        harness_press(doomed, KEYS[i], FALSE);
    harness_expect(doomed, "The outline is not closed");
    harness_do(doomed, "win.tab::taquin");
    tsr_workspace_set_typed(doomed->workspace, harness_document(doomed), "gaol: x\n1 2\n- 3\n");
    crash(doomed, lost);

    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(GString) problems = g_string_new(NULL);

    g_test_queue_unref(start(h));
    test_count_signal(h->workspace, "typing-recovered", &n_recovered);
    harness_answer(h, OFFER, TSR_ANSWER_SAVE);
    g_assert_cmpint(n_recovered, ==, 1);
    g_assert_true(h->workspace->typed_for == harness_document(h));
    g_assert_null(
        tsr_text_check(G_OBJECT_TYPE(harness_document(h)), h->workspace->typed, lines, problems));
    test_assert_matches(problems->str, "Line 1: *did you mean “goal:”?");
    harness_do(h, "win.tab::sphinx");
    harness_expect(h, "The outline is not closed");
}

static void type_a_scene_title(Harness *h, const char *title)
{
    g_autoptr(TsrScene) old = tsr_scene_form_begin(h->workspace, TRUE).scene;
    g_autoptr(TsrScene) scene = tsr_scene_copy(old);

    tsr_prose_set(&scene->title, title);

    g_autofree char *text =
        tsr_lesson_player_dup_text_with(h->workspace->player, scene, TRUE, NULL);
    tsr_workspace_set_typed(h->workspace, tsr_workspace_get_lesson(h->workspace), text);
}

static void test_a_scene_that_is_being_edited_comes_back_in_its_place(Harness *h,
                                                                      gconstpointer unused)
{
    Harness *doomed = harness_new();
    TsrDrafts *lost = start(doomed);

    harness_open(doomed, "a.lesson", TWO_SCENES);
    type_a_scene_title(doomed, "First");
    crash(doomed, lost);

    g_test_queue_unref(start(h));
    harness_answer(h, OFFER, TSR_ANSWER_SAVE);
    g_assert_true(h->workspace->typed_for == tsr_workspace_get_lesson(h->workspace));
    apply_text(h, h->workspace->typed_for, h->workspace->typed);
    assert_title(h, "• a.lesson");
    harness_do(h, "win.save");
    harness_expect(h, "Saved");
    assert_lines("a.lesson", "scene", "First|Two|");
}

static void test_one_damaged_document_does_not_hide_the_others(Harness *h, gconstpointer unused)
{
    leave_draft("[draft]\nformat=1\n[a]\nsuffix=.line\ntext=1 2 3\n"
                "[b]\nsuffix=.line\nmodified=true\ntext=name: Sound\\n1 2 3 4\n");

    g_test_queue_unref(start(h));
    harness_answer(h, OFFER, TSR_ANSWER_SAVE);
    test_assert_matches(h->alerts->str, "Could Not Recover: *" OLD_STORE ".damaged\n");
    assert_title(h, "• Sound");
    assert_file(OLD_STORE ".damaged", "*\ntext=1 2 3\n*");
}

static int compare_lines(gconstpointer a, gconstpointer b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* Its lines in order, without those that number the windows. */
static char *dup_essence(const char *draft)
{
    g_auto(GStrv) lines = g_strsplit(draft, "\n", -1);
    GString *essence = g_string_new(NULL);

    qsort(lines, g_strv_length(lines), sizeof *lines, compare_lines);
    for (GStrv line = lines; *line != NULL; line++)
        if (!g_str_has_prefix(*line, "window"))
            g_string_append_printf(essence, "%s\n", *line);
    return g_string_free(essence, FALSE);
}

static void test_a_draft_in_the_first_format_opens_whole(Harness *h, gconstpointer unused)
{
    g_autoptr(GFile) sample =
        g_file_new_for_path(g_test_get_filename(G_TEST_DIST, "samples/format-1/draft.ini", NULL));
    g_autofree char *frozen = test_read(sample);

    leave_draft(frozen);

    g_test_queue_unref(start(h));
    harness_answer(h, OFFER, TSR_ANSWER_SAVE);
    g_assert_false(file_exists(OLD_STORE));
    g_assert_cmpstr(h->workspace->typed, ==, "name: Frozen #1\n0 0 1");
    *g_strrstr(frozen, "[document") = '\0';

    g_autofree char *migrated =
        g_strconcat(frozen,
                    "[document 3]\nsuffix=.sphinx\nmodified=true\n"
                    "text=name: Frozen #1\\npath: 4 60 4 60 4 60\\n"
                    "drawn: open 0 0 1 0 1 S/2\\ntyped: 4 90 2 90 4 90\\n\n",
                    NULL);
    g_autofree char *draft = read_only_draft();
    g_autofree char *found = dup_essence(draft);
    g_autofree char *expected = dup_essence(migrated);
    g_assert_cmpstr(found, ==, expected);
}

static void test_it_says_when_no_draft_can_be_kept(Harness *h, gconstpointer unused)
{
    write_file("drafts", "not a folder");

    g_test_queue_unref(start(h));
    harness_type(h, "6");
    harness_wait_until(h, h->toasts->len > 0);
    test_assert_matches(h->toasts->str, "Save often*");
}

int main(int argc, char **argv)
{
    harness_init(&argc, &argv);
    harness_add("/recovery/several-windows-come-back", test_several_windows_come_back);
    harness_add("/recovery/a-draft-is-kept-until-it-is-discarded",
                test_a_draft_is_kept_until_it_is_discarded);
    harness_add("/recovery/what-could-not-be-saved-yet-comes-back-too",
                test_what_could_not_be_saved_yet_comes_back_too);
    harness_add("/recovery/a-scene-that-is-being-edited-comes-back-in-its-place",
                test_a_scene_that_is_being_edited_comes_back_in_its_place);
    harness_add("/recovery/one-damaged-document-does-not-hide-the-others",
                test_one_damaged_document_does_not_hide_the_others);
    harness_add("/recovery/a-draft-in-the-first-format-opens-whole",
                test_a_draft_in_the_first_format_opens_whole);
    harness_add("/recovery/it-says-when-no-draft-can-be-kept",
                test_it_says_when_no_draft_can_be_kept);
    return g_test_run();
}
