/* Files as released versions saved them. They are never edited, and must always open whole. */
#include "testing.h"

#include "classroom/tsr-lesson.h"
#include "document/tsr-draft.h"
#include "document/tsr-file.h"
#include "taquin/tsr-taquin-document.h"
#include "track/tsr-track-document.h"

static GBytes *read_sample(const char *name)
{
    g_autoptr(GFile) file =
        g_file_new_for_path(g_test_get_filename(G_TEST_DIST, "samples", "format-1", name, NULL));
    return tsr_file_read(file, name, NULL, NULL);
}

static void test_text_files_open_whole(void)
{
    static const char *const NAMES[] = {
        "game.taquin", "pieces.board",  "rules.board", "tie.line",        "parts.sphinx",
        "game.sphinx", "text.bas",      "text.asm",    "text.py",         "text.c",
        "all.lesson",  "slides.lesson", "y-up.line",   "searches.lesson", "all.assignment"};

    for (gsize i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        g_autoptr(GBytes) bytes = read_sample(NAMES[i]);
        g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
        g_autoptr(TsrDocument) document = test_parse(NAMES[i], text);

        if (tsr_document_can_be_named(document))
            g_assert_cmpstr(tsr_document_get_name(document), ==, "Frozen #1");
        test_assert_text(document, text);
    }
}

static void test_a_search_keeps_its_options(void)
{
    g_autoptr(GBytes) bytes = read_sample("searches.lesson");
    g_autoptr(TsrDocument) lesson = tsr_activity_parse_any(bytes, "a.lesson", NULL, NULL);
    TsrSearchOptions options = tsr_lesson_get_scene(TSR_LESSON(lesson), 0)->search;

    g_assert_cmpstr(options.rival->id, ==, "depth-first");
    g_assert_cmpuint(options.limit, ==, 7);
    g_assert_cmpuint(options.weight, ==, 15);
    g_assert_cmpint(options.view, ==, TSR_VIEW_GRAPH);
    g_assert_cmpint(tsr_lesson_get_scene(TSR_LESSON(lesson), 1)->search.view, ==, TSR_VIEW_TREE);
}

static void assert_is_hole_first(TsrDocument *document)
{
    test_assert_text(document,
                     "name: Frozen #1\ngoal: hole-first\n 3  1  2\n 4  -  5\n 6  7  8\nmoves: 4\n");
}

/* Format 1 had no "goal:" for these. */
static void test_hole_first_keeps_its_meaning(void)
{
    g_autoptr(GBytes) file = read_sample("hole-first.taquin");
    g_autoptr(GBytes) scenes = read_sample("hole-first.lesson");
    g_autoptr(GBytes) keys = read_sample("hole-first.ini");
    g_autoptr(TsrDocument) taquin = tsr_activity_parse_any(file, "a.taquin", NULL, NULL);
    g_autoptr(TsrDocument) lesson = tsr_activity_parse_any(scenes, "a.lesson", NULL, NULL);
    g_autoptr(GKeyFile) draft = tsr_draft_parse(keys, "", NULL);
    g_autoptr(TsrDocument) drafted = tsr_draft_dup_document(draft, "document 1", "", NULL);

    assert_is_hole_first(taquin);
    assert_is_hole_first(tsr_lesson_get_scene(TSR_LESSON(lesson), 0)->document);
    assert_is_hole_first(drafted);
}

/* Format 1 passed over the lines with remarks, so the ones above them were set in the editor. */
static void test_rules_that_were_passed_over_change_nothing(void)
{
    g_autoptr(GBytes) bytes = read_sample("remarks.board");
    g_autoptr(TsrDocument) document = tsr_activity_parse_any(bytes, "a.board", NULL, NULL);
    TsrRules rules = tsr_track_document_get_board(TSR_TRACK_DOCUMENT(document))->rules;

    g_assert_true(rules.lift);
    g_assert_cmpint(rules.stock[TSR_PIECE_HORIZONTAL], ==, 1);
    test_assert_warnings(document, "a.board:5: *as a comment*\na.board:6: *as a comment*");

    g_autofree char *saved = tsr_document_to_text(document);
    test_assert_matches(saved, "*# (not used) stock: hz 1 # one tile\n# (not used) rule: slide*");
}

static void test_a_drafted_design_is_kept(void)
{
    g_autoptr(GBytes) bytes = read_sample("draft.ini");
    g_autoptr(GKeyFile) draft = tsr_draft_parse(bytes, "", NULL);

    g_key_file_set_string(draft, "document 3", "tiles", "tile: A 1 0 2 0 3/2 S/2\n");
    g_autoptr(TsrDocument) document = tsr_draft_dup_document(draft, "document 3", "", NULL);

    g_assert_true(tsr_document_get_modified(document));
    g_assert_cmpstr(
        tsr_document_get_progress(document), ==,
        "arranged: A 1 0 2 0 3/2 S/2\ndrawn: open 0 0 1 0 1 S/2\ntyped: 4 90 2 90 4 90\n");
}

static void test_keys_open_whole(void)
{
    g_autoptr(GBytes) bytes = read_sample("KEYS");
    g_autoptr(TsrDocument) document = tsr_activity_parse_any(bytes, "KEYS", NULL, NULL);
    const TsrTaquinRecord *record = tsr_taquin_document_get_record(TSR_TAQUIN_DOCUMENT(document));

    g_assert_cmpmem(record->keys->data, record->keys->len, g_bytes_get_data(bytes, NULL),
                    g_bytes_get_size(bytes));
    g_assert_cmpuint(record->end.moves, ==, 2);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/samples/text-files-open-whole", test_text_files_open_whole);
    g_test_add_func("/samples/keys-open-whole", test_keys_open_whole);
    g_test_add_func("/samples/a-search-keeps-its-options", test_a_search_keeps_its_options);
    g_test_add_func("/samples/hole-first-keeps-its-meaning", test_hole_first_keeps_its_meaning);
    g_test_add_func("/samples/rules-that-were-passed-over-change-nothing",
                    test_rules_that_were_passed_over_change_nothing);
    g_test_add_func("/samples/a-drafted-design-is-kept", test_a_drafted_design_is_kept);
    return g_test_run();
}
