#include "tsr-points.h"

#include "base/tsr-i18n.h"

char *tsr_points_dup_unbracketed(const char *text)
{
    char *bare = g_strdelimit(g_strdup(text), "[]{}", ' ');
    g_autoptr(GPtrArray) open = g_ptr_array_new();
    const char *last_separator = NULL;

    for (char *at = bare; *at != '\0'; at++) {
        if (*at == '(') {
            g_ptr_array_add(open, at);
        } else if (*at == ')' && open->len > 0) {
            char *partner = g_ptr_array_steal_index(open, open->len - 1);

            if (last_separator != NULL && last_separator > partner)
                *partner = *at = ' ';
        } else if (strchr(" \t,;", *at) != NULL) {
            last_separator = at;
        }
    }
    return bare;
}

gboolean tsr_points_is_heading(const TsrLine *line)
{
    static const char *const HEADINGS[] = {"x", "y", "x0", "y0", "x1", "y1", "x2", "y2", NULL};

    for (guint i = 0; i < line->n_words; i++)
        if (tsr_words_find(HEADINGS, line->words[i]) < 0)
            return FALSE;
    return line->key == NULL && line->n_words > 1;
}

static gboolean is_in_order(const TsrLine *heading)
{
    for (guint i = 0; i < heading->n_words; i++)
        if (g_ascii_tolower(heading->words[i][0]) != (i % 2 == 0 ? 'x' : 'y') ||
            (i > 0 && heading->words[i][1] < heading->words[i - 1][1]))
            return FALSE;
    return TRUE;
}

static void remove_brackets(TsrLine *line)
{
    g_autofree char *typed = line->layout;

    line->layout = tsr_points_dup_unbracketed(typed);
    if (g_str_equal(line->layout, typed))
        return;
    g_strfreev(line->words);
    line->words = tsr_words_split(line->key != NULL ? strchr(line->layout, ':') + 1 : line->layout);
    line->n_words = g_strv_length(line->words);
}

/* The lines are put back one by one, so that only the last ever has to be removed. */
gboolean tsr_points_tidy(TsrReader *reader, GError **error)
{
    gsize n_lines = 0;
    g_autofree gpointer *lines = g_ptr_array_steal(reader->lines, &n_lines);
    const TsrLine *disordered = NULL;

    for (gsize i = 0; i < n_lines; i++) {
        TsrLine *line = lines[i];
        guint last = reader->lines->len;

        g_ptr_array_add(reader->lines, line);
        remove_brackets(line);
        if (line->key == NULL && line->n_words == 0)
            g_ptr_array_remove_index(reader->lines, last);
        else if (tsr_points_is_heading(line) && is_in_order(line))
            tsr_reader_make_comment(reader, last);
        else if (tsr_points_is_heading(line) && disordered == NULL)
            disordered = line;
    }
    return disordered == NULL ||
           tsr_reader_fail(reader, disordered, error,
                           _("the columns must come point by point, each with x before y"));
}
