#include "tsr-output.h"

#include "text/tsr-text.h"

enum { MAX_BYTES = 2000 };

static void append_lines(GString *markup, const char *start, const char *end)
{
    while (start < end) {
        const char *line_end = memchr(start, '\n', (gsize)(end - start));
        g_autofree char *line = tsr_text_dup_short(
            start, (gsize)((line_end != NULL ? line_end : end) - start), MAX_BYTES);
        g_autofree char *escaped = g_markup_escape_text(line, -1);

        g_string_append_printf(markup, "%s%s", escaped, line_end != NULL ? "\n" : "");
        start = line_end != NULL ? line_end + 1 : end;
    }
}

char *tsr_output_dup_markup(const char *output, gsize length, gsize n_new)
{
    const char *end = output + length;
    GString *markup = g_string_new(length > MAX_BYTES ? "…" : "");

    append_lines(markup, end - MIN(length, MAX_BYTES), end - MIN(n_new, MAX_BYTES));
    append_lines(g_string_append(markup, "<b>"), end - MIN(n_new, MAX_BYTES), end);
    return g_string_free(g_string_append(markup, "</b>"), FALSE);
}
