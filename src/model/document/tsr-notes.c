#include "tsr-notes.h"

#include "text/tsr-text.h"

enum { MAX_REMARK_BYTES = 1000 };

void tsr_notes_init(TsrNotes *notes)
{
    notes->name = NULL;
    notes->lines = g_ptr_array_new_with_free_func(g_free);
}

void tsr_notes_clear(TsrNotes *notes)
{
    g_clear_pointer(&notes->name, g_free);
    g_clear_pointer(&notes->lines, g_ptr_array_unref);
}

void tsr_notes_copy(TsrNotes *to, const TsrNotes *from)
{
    tsr_notes_clear(to);
    to->name = g_strdup(from->name);
    to->lines = g_ptr_array_ref(from->lines); /* never changed once they have been read */
}

char *tsr_notes_tidy_name(const char *name)
{
    g_autoptr(GString) line = g_string_new(NULL);

    for (const char *at = name; *at != '\0'; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        gboolean is_break =
            g_unichar_iscntrl(c) || g_unichar_type(c) == G_UNICODE_PARAGRAPH_SEPARATOR;
        g_string_append_unichar(line, is_break ? ' ' : c);
    }
    g_autofree char *clean = tsr_text_dup_clean(line->str, line->len);
    return *g_strstrip(clean) != '\0' ? g_steal_pointer(&clean) : NULL;
}

static const char *line_at(const TsrNotes *notes, guint index)
{
    return g_ptr_array_index(notes->lines, index);
}

char *tsr_notes_dup_remarks(const TsrNotes *notes)
{
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < notes->lines->len && text->len < MAX_REMARK_BYTES; i++) {
        const char *words = line_at(notes, i) + strspn(line_at(notes, i), "# \t");

        if (*words != '\0')
            g_string_append_printf(text, "%s%s", text->len > 0 ? " " : "", words);
    }
    if (text->len > MAX_REMARK_BYTES) {
        g_string_truncate(text,
                          (gsize)(g_utf8_prev_char(text->str + MAX_REMARK_BYTES) - text->str));
        g_string_append(text, "…");
    }
    return g_string_free(text, FALSE);
}

void tsr_notes_write(const TsrNotes *notes, TsrNotesStyle style, GString *text)
{
    g_autoptr(GString) block = g_string_new(NULL);

    if (notes->name != NULL && style == TSR_NOTES_COMMENTED)
        g_string_append_printf(block, "# name: %s\n", notes->name);
    for (guint i = 0; i < notes->lines->len; i++)
        if (*line_at(notes, i) != '\0')
            g_string_append_printf(block, "%s\n", line_at(notes, i));
    if (notes->name != NULL && style == TSR_NOTES_FIRST)
        g_string_append_printf(block, "name: %s\n", notes->name);

    g_string_insert(text, style == TSR_NOTES_FIRST ? 0 : -1, block->str);
}
