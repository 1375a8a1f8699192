/* Files as released versions saved them. They are never edited, and must always open whole. */
#include "testing.h"

#include "taquin/tsr-taquin-document.h"
#include "tsr-file.h"

static GBytes *read_sample(const char *name)
{
    g_autoptr(GFile) file =
        g_file_new_for_path(g_test_get_filename(G_TEST_DIST, "samples", "format-1", name, NULL));
    return tsr_file_read(file, name, NULL, NULL);
}

static void test_text_files_open_whole(void)
{
    static const char *const NAMES[] = {"game.taquin", "pieces.board", "rules.board",
                                        "tie.line",    "parts.sphinx", "game.sphinx",
                                        "text.bas",    "text.asm",     "all.lesson"};

    for (gsize i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        g_autoptr(GBytes) bytes = read_sample(NAMES[i]);
        g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
        g_autoptr(TsrDocument) document = test_parse(NAMES[i], text);

        if (tsr_document_can_be_named(document))
            g_assert_cmpstr(tsr_document_get_name(document), ==, "Frozen #1");
        test_assert_text(document, text);
    }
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
    return g_test_run();
}
