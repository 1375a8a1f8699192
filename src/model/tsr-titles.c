#include "tsr-titles.h"

#include "tsr-i18n.h"

enum {
    TITLE_LETTERS = 3, /* no word of any format has this many letters in a row */
    MANY_NUMBERS = 4,  /* more than a date has */
};

static gboolean is_near(const char *const *keys, const char *word)
{
    return keys != NULL &&
           (tsr_words_find(keys, word) >= 0 || tsr_words_suggest(keys, word) != NULL);
}

static gboolean is_like_a_key(const TsrSyntax *syntax, const char *word)
{
    static const char *const NO_SLIPS[] = {"game", "home", "math", "time", "title", NULL};

    return tsr_words_find(NO_SLIPS, word) < 0 &&
           (is_near(syntax->keys, word) || is_near(syntax->reserved, word) ||
            is_near(TSR_COMMON_KEYS, word));
}

static guint count_numbers(const TsrLine *line)
{
    guint numbers = 0;

    for (guint i = 0; i < line->n_words; i++)
        numbers += tsr_word_to_int(line->words[i], 0, G_MAXINT, &(int){0});
    return numbers;
}

/* Such as "Homework for Monday" or "Class: 4B". */
static gboolean is_title(const TsrReader *reader, const TsrLine *line)
{
    int run = 0;

    if (reader->lines->len > 0 || reader->syntax->no_title)
        return FALSE;
    if (line->key != NULL)
        return !reader->syntax->keeps_keys && !is_like_a_key(reader->syntax, line->key);
    if (count_numbers(line) > 1 && !g_unichar_isalpha(g_utf8_get_char(line->words[0])))
        return FALSE;
    for (const char *at = line->text; *at != '\0' && run < TITLE_LETTERS;
         at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        run = !g_unichar_isalpha(c) ? 0 : run + (g_unichar_iswide(c) ? TITLE_LETTERS : 1);
    }
    return run >= TITLE_LETTERS;
}

/* Such as "x,y". */
static gboolean is_heading(const TsrLine *line)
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

gboolean tsr_titles_recognise(const TsrReader *reader, const TsrLine *line)
{
    return is_heading(line) || is_title(reader, line);
}

static gboolean has_setting(const TsrLine *line)
{
    static const char *const VALUES[] = {"hole-first", "hole-last", "diagonal", "straight", NULL};
    return line->n_words > 0 && tsr_words_find(VALUES, line->words[line->n_words - 1]) >= 0;
}

gboolean tsr_titles_read(TsrReader *reader, const TsrLine *line, GError **error)
{
    g_autofree char *first =
        line->key == NULL ? g_strndup(line->words[0], strcspn(line->words[0], "=")) : g_strdup("");

    if (is_heading(line) && !is_in_order(line))
        return tsr_reader_fail(reader, line, error,
                               _("the columns must come point by point, each with x before y"));
    if ((reader->syntax->keys != NULL && tsr_words_find(reader->syntax->keys, first) >= 0) ||
        (g_ascii_strcasecmp(first, "format") == 0 &&
         g_ascii_isdigit(line->text[strlen(line->text) - 1])))
        return tsr_reader_fail(reader, line, error,
                               _("put a colon after “%s”, or a # before it if this is a title"),
                               first);
    if (count_numbers(line) >= MANY_NUMBERS || has_setting(line) || strchr(line->text, '=') != NULL)
        tsr_reader_doubt(reader, line, _("this line is taken as a title, and changes nothing"));
    g_ptr_array_add(reader->notes.lines, g_strconcat("# ", line->text, NULL));
    return TRUE;
}
