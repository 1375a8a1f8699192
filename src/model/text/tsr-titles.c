#include "tsr-titles.h"

#include "base/tsr-i18n.h"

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
        numbers += tsr_word_to_int(line->words[i], 0, G_MAXINT, &(int){0}) ? 1 : 0;
    return numbers;
}

static gboolean has_a_word(const char *text)
{
    int run = 0;

    for (const char *at = text; *at != '\0' && run < TITLE_LETTERS; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        int weight = g_unichar_iswide(c) ? TITLE_LETTERS : 1;
        run = g_unichar_isalpha(c) ? run + weight : 0;
    }
    return run >= TITLE_LETTERS;
}

/* Such as "2027-01-12", "12/1/27 4B", "12 January 2027" or "3x3". */
static gboolean is_date_or_size(const char *text)
{
    return g_ascii_isdigit(*text) &&
           g_regex_match_simple("^(\\d{4}([-/.])\\d\\d?\\2\\d\\d?"
                                "|\\d\\d?([-/.])\\d\\d?\\3(\\d\\d){1,2}"
                                "|\\d\\d?\\S{0,2} [[:alpha:]]{3,}[.,]? \\d{4}"
                                "|[1-9]\\d* ?[x×] ?[1-9]\\d*$)($|[ ,])",
                                text, G_REGEX_CASELESS, G_REGEX_MATCH_DEFAULT);
}

/* Such as "Homework for Monday" or "Class: 4B". */
static gboolean looks_like_a_title(const TsrSyntax *syntax, const TsrLine *line)
{
    if (line->key != NULL)
        return !syntax->keeps_keys && !is_like_a_key(syntax, line->key);
    if (is_date_or_size(line->text))
        return TRUE;
    if (count_numbers(line) > 1 && !g_unichar_isalpha(g_utf8_get_char(line->words[0])))
        return FALSE;
    return has_a_word(line->text);
}

gboolean tsr_titles_recognise(const TsrReader *reader, const TsrLine *line)
{
    const TsrSyntax *syntax = reader->syntax;

    return reader->lines->len == 0 && !syntax->no_title && looks_like_a_title(syntax, line) &&
           (syntax->is_data == NULL || !syntax->is_data(line));
}

static gboolean may_be_a_setting(const TsrSyntax *syntax, const TsrLine *line)
{
    return strchr(line->text, '=') != NULL ||
           (syntax->values != NULL && line->n_words > 0 &&
            tsr_words_find(syntax->values, line->words[line->n_words - 1]) >= 0);
}

gboolean tsr_titles_read(TsrReader *reader, const TsrLine *line, GError **error)
{
    g_autofree char *first =
        line->key == NULL ? g_strndup(line->words[0], strcspn(line->words[0], "=")) : g_strdup("");

    if ((reader->syntax->keys != NULL && tsr_words_find(reader->syntax->keys, first) >= 0) ||
        (g_ascii_strcasecmp(first, "format") == 0 &&
         g_ascii_isdigit(line->text[strlen(line->text) - 1])))
        return tsr_reader_fail(reader, line, error,
                               _("put a colon after “%s”, or a # before it if this is a title"),
                               first);
    if (count_numbers(line) >= MANY_NUMBERS || may_be_a_setting(reader->syntax, line))
        tsr_reader_warn(reader, line, _("this line is taken as a title, and changes nothing"));
    g_ptr_array_add(reader->notes.lines, g_strconcat("# ", line->text, NULL));
    return TRUE;
}
