/* What the tests of opening, saving, exporting and lessons share. */
#pragma once

#include "core/tsr-key.h"
#include "harness.h"
#include "tsr-screen.h"
#include "workspace/tsr-exporting.h"
#include "workspace/tsr-saving.h"
#include "workspace/tsr-text-check.h"

#define SAVE_CHANGES "Save Changes?\n*"

/* A lesson of two scenes that are alike but for their titles. */
#define TWO_SCENES "scene: One\ndocument: line\n| 0 0 7 4\nscene: Two\ndocument: line\n| 0 0 7 4\n"

#define assert_title(h, words) g_assert_cmpstr((h)->workspace->title, ==, words " – Tessera")

/* Scratch files */

static inline void write_bytes(const char *name, const char *bytes, gssize length)
{
    g_autoptr(GFile) file = test_file(name);

    g_assert_true(g_file_set_contents(g_file_peek_path(file), bytes, length, NULL));
}

static inline void write_file(const char *name, const char *text)
{
    write_bytes(name, text, -1);
}

static inline char *read_file(const char *name)
{
    g_autoptr(GFile) file = test_file(name);

    return test_read(file);
}

static inline gboolean file_exists(const char *name)
{
    g_autoptr(GFile) file = test_file(name);

    return g_file_query_exists(file, NULL);
}

/* Asserts that all of the file's text matches the glob `pattern`. */
static inline void assert_file(const char *name, const char *pattern)
{
    g_autofree char *text = read_file(name);

    test_assert_matches(text, pattern);
}

/* Asserts the values of the file's lines whose keys match the regex `keys`, with "|" after each. */
static inline void assert_lines(const char *name, const char *keys, const char *expected)
{
    g_autofree char *text = read_file(name);
    g_autofree char *pattern = g_strdup_printf("^(?:%s): (.*)", keys);
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_autoptr(GString) values = g_string_new(NULL);

    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *value = g_match_info_fetch(match, 1);
        g_string_append_printf(values, "%s|", value);
    }
    g_assert_cmpstr(values->str, ==, expected);
}

/* Acting */

static inline void press_right(Harness *h)
{
    g_assert_true(harness_press(h, TSR_KEY_RIGHT, FALSE));
}

/* Drags a tile of the Ball Track. Columns and rows count from 1. */
static inline void slide(Harness *h, int column, int row, int to_column, int to_row)
{
    harness_drag(h, (TsrXY){column - 0.5, row - 0.5}, (TsrXY){to_column - 0.5, to_row - 0.5});
}

static inline void rename_subject(Harness *h, const char *name)
{
    TsrDocument *document = tsr_workspace_get_subject(h->workspace);

    tsr_document_apply(document, tsr_document_move_rename(document, name));
    harness_settle(h);
}

/* As Edit as Text does. */
static inline void apply_text(Harness *h, TsrDocument *document, const char *text)
{
    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(GString) problems = g_string_new(NULL);
    g_autoptr(TsrDocument) typed = tsr_text_check(G_OBJECT_TYPE(document), text, lines, problems);

    g_assert_cmpstr(problems->str, ==, "");
    tsr_document_apply(document, tsr_document_move_replace(document, typed));
    tsr_workspace_forget_typed(h->workspace);
    harness_settle(h);
}

static inline void ask_to_close(Harness *h)
{
    tsr_close_async(h->workspace, NULL, NULL);
    harness_settle(h);
}

static inline gboolean is_closed(Harness *h)
{
    return tsr_prompter_is_closed(h->workspace->prompter);
}

/* Goes as far as the dialog that asks for the file's name. */
static inline void begin_export(Harness *h, const char *suffix)
{
    g_autofree char *name = tsr_suggest_name(tsr_workspace_get_subject(h->workspace), "");

    tsr_export_async(h->workspace->prompter, tsr_exporter_find(suffix, NULL),
                     tsr_workspace_make_request(h->workspace), name, TSR_PAPER_A4, NULL, NULL);
    harness_settle(h);
}

static inline void export_as(Harness *h, const char *name)
{
    begin_export(h, strrchr(name, '.'));
    harness_choose(h, "Export\n*", name);
    g_assert_cmpstr(h->alerts->str, ==, "");
}

/* Sheets */

/* Asserts that what would be printed, with a space after each text, matches the glob `pattern`. */
static inline void assert_sheet(Harness *h, const char *pattern)
{
    g_auto(TsrSheetRequest) request = tsr_workspace_make_request(h->workspace);
    g_autoptr(TsrSheet) sheet = tsr_sheets_build(&request, NULL, NULL);
    g_autoptr(GString) words = g_string_new(NULL);

    for (guint i = 0; i < sheet->blocks->len; i++) {
        const TsrBlock *block = sheet->blocks->pdata[i];

        if (block->text != NULL)
            g_string_append_printf(words, "%s ", block->text);
        for (guint j = 0; block->kind == TSR_BLOCK_GALLERY && j < block->items->len; j++) {
            const TsrPicture *picture = block->items->pdata[j];

            if (picture->caption != NULL)
                g_string_append_printf(words, "%s ", picture->caption);
        }
    }
    g_string_replace(words, "\u00A0", " ", 0);
    test_assert_matches(words->str, pattern);
}

/* Pictures. A colour is 0xRRGGBB. */

static inline gboolean has_colour(cairo_surface_t *image, guint32 colour)
{
    cairo_surface_flush(image);

    const guint32 *pixels = (gconstpointer)cairo_image_surface_get_data(image);
    int n_pixels = cairo_image_surface_get_width(image) * cairo_image_surface_get_height(image);

    g_assert_cmpint(n_pixels, >, 0);
    for (int i = 0; i < n_pixels; i++)
        if ((pixels[i] & 0xFFFFFF) == colour)
            return TRUE;
    return FALSE;
}

static inline gboolean shows_colour(Harness *h, guint32 colour)
{
    TsrFigure *figure = harness_figure(h, FALSE);
    TsrScreen screen = {720, 560, 15, TSR_PALETTE_LIGHT, TRUE};
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, screen.width, screen.height);
    cairo_t *cr = cairo_create(image);

    tsr_screen_draw(&screen, tsr_screen_fit(&screen, figure), figure, NULL, cr);
    cairo_destroy(cr);

    gboolean is_shown = has_colour(image, colour);
    cairo_surface_destroy(image);
    return is_shown;
}
