#include "tsr-reader.h"

#include "tsr-i18n.h"
#include "tsr-text.h"

enum {
    MAX_LINES = 200000,
    TITLE_LETTERS = 3, /* no word of any format has this many letters in a row */
    MINUS_SIGN = 0x2212,
};

static void line_free(gpointer data)
{
    TsrLine *line = data;
    g_free(line->text);
    g_free(line->key);
    g_strfreev(line->words);
    g_free(line);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrLine, line_free)

/* Spreadsheets put commas, semicolons and quotes between words. */
static gboolean is_separator(gunichar c)
{
    return g_unichar_isspace(c) || c == ',' || c == ';' || c == '"';
}

/* Word processors turn a hyphen into one of many dashes. */
static gboolean is_dash(gunichar c)
{
    return c == MINUS_SIGN || g_unichar_type(c) == G_UNICODE_DASH_PUNCTUATION;
}

static const char *skip_separators(const char *at)
{
    while (is_separator(g_utf8_get_char(at)))
        at = g_utf8_next_char(at);
    return at;
}

GStrv tsr_reader_split_words(const char *text)
{
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_autoptr(GString) word = g_string_new(NULL);

    for (const char *at = skip_separators(text); *at != '\0'; at = skip_separators(at)) {
        g_string_truncate(word, 0);
        for (; *at != '\0' && !is_separator(g_utf8_get_char(at)); at = g_utf8_next_char(at))
            g_string_append_unichar(word, is_dash(g_utf8_get_char(at)) ? '-' : g_utf8_get_char(at));
        g_strv_builder_add(words, word->str);
    }
    return g_strv_builder_end(words);
}

/* Returns the key if `text` is "key: value", and then points `value` after the colon. */
static char *split_key(const char *text, const char **value)
{
    const char *start = skip_separators(text);
    const char *end = start;

    while (g_ascii_isalpha(*end) || (end > start && *end == '-'))
        end++;
    const char *colon = end + strspn(end, " \t");
    if (end == start || *colon != ':')
        return NULL;
    *value = colon + 1;
    return g_ascii_strdown(start, end - start);
}

static TsrLine *line_new(guint number, const char *text)
{
    TsrLine *line = g_new0(TsrLine, 1);
    line->number = number;
    line->text = g_strstrip(g_strndup(text, strcspn(text, "#")));

    const char *rest = line->text;
    line->key = split_key(line->text, &rest);
    line->words = tsr_reader_split_words(rest);
    line->n_words = g_strv_length(line->words);
    return line;
}

/* A heading typed above the data, such as "Homework for Monday". */
static gboolean is_title(const TsrLine *line)
{
    int run = 0;

    if (line->key != NULL || !g_unichar_isalpha(g_utf8_get_char(line->words[0])))
        return FALSE;
    for (const char *at = line->text; *at != '\0' && run < TITLE_LETTERS; at = g_utf8_next_char(at))
        run = g_unichar_isalpha(g_utf8_get_char(at)) ? run + 1 : 0;
    return run == TITLE_LETTERS;
}

static gboolean read_title(TsrReader *reader, const TsrLine *line, GError **error)
{
    for (const char *const *key = reader->syntax->keys; *key != NULL; key++)
        if (g_ascii_strcasecmp(line->words[0], *key) == 0)
            return tsr_reader_fail(reader, line, error,
                                   _("put a colon after “%s”, or a # before it if this is a title"),
                                   line->words[0]);
    g_ptr_array_add(reader->notes.lines, g_strconcat("# ", line->text, NULL));
    return TRUE;
}

/* Returns 0 unless `value` is one whole number. */
static int read_version(const char *value)
{
    g_autoptr(TsrLine) line = line_new(0, value);
    int version = 0;

    return line->n_words == 1 && tsr_word_to_int(line->words[0], 1, G_MAXINT, &version) ? version
                                                                                        : 0;
}

/* The keys of every format. A name is the whole rest of its line, since it may hold a #. */
static gboolean read_common_key(TsrReader *reader, guint number, const char *key, const char *value,
                                GError **error)
{
    if (g_strcmp0(key, "name") == 0) {
        if (reader->notes.name != NULL)
            return tsr_fail_at(error, reader->source, number, _("this is a second “name:”"));
        reader->notes.name = tsr_notes_tidy_name(value);
        return TRUE;
    }

    int version = read_version(value);
    if (version == 0)
        return tsr_fail_at(error, reader->source, number, _("“format:” needs a version number"));
    if (version > TSR_FORMAT_VERSION)
        return tsr_fail_at(error, reader->source, number,
                           _("this file is in format %d and needs a newer Tessera"), version);
    return TRUE;
}

static void add_wordless(TsrReader *reader, guint number, const char *key, const char *text)
{
    TsrLine line = {number, g_strdup(text), g_strdup(key), g_new0(char *, 1)};
    g_ptr_array_add(reader->lines, g_memdup2(&line, sizeof line));
}

/* Where keys are written as comments, a comment that only looks like one stays a comment. */
static gboolean read_comment(TsrReader *reader, guint number, const char *comment, GError **error)
{
    if (reader->syntax->prose_keys != NULL && reader->lines->len > 0) {
        add_wordless(reader, number, TSR_COMMENT, comment);
        return TRUE;
    }
    const char *value = "";
    g_autofree char *key =
        reader->syntax->notes_style == TSR_NOTES_COMMENTED ? split_key(comment + 1, &value) : NULL;

    if ((g_strcmp0(key, "name") == 0 && reader->notes.name == NULL) ||
        (g_strcmp0(key, "format") == 0 && read_version(value) > 0))
        return read_common_key(reader, number, key, value, error);
    g_ptr_array_add(reader->notes.lines, g_strchomp(g_strdup(comment)));
    if (key != NULL && strchr(value, '#') == NULL) {
        TsrLine *line = line_new(number, comment + 1);

        line->note = reader->notes.lines->len - 1;
        g_ptr_array_add(reader->keyed_comments, line);
    }
    return TRUE;
}

static gboolean read_prose(TsrReader *reader, guint number, const char *text)
{
    const char *value = skip_separators(text);
    gboolean quoted = *value == *TSR_QUOTE;
    g_autofree char *key = quoted ? g_strdup(TSR_QUOTE) : split_key(text, &value);

    if (key == NULL || !g_strv_contains(reader->syntax->prose_keys, key))
        return FALSE;
    value += quoted;
    if (*value != '\t' && g_unichar_isspace(g_utf8_get_char(value)))
        value = g_utf8_next_char(value);

    add_wordless(reader, number, key, value);
    return TRUE;
}

static gboolean read_line(TsrReader *reader, guint number, const char *text, GError **error)
{
    if (reader->syntax->prose_keys != NULL && read_prose(reader, number, text))
        return TRUE;
    g_autoptr(TsrLine) line = line_new(number, text);
    const char *comment = strchr(text, '#');
    gboolean blank = line->key == NULL && line->n_words == 0;

    if (g_strcmp0(line->key, "name") == 0 || g_strcmp0(line->key, "format") == 0)
        return read_common_key(reader, number, line->key, strchr(text, ':') + 1, error);

    if (!blank && reader->lines->len == 0 && !reader->syntax->no_title && is_title(line)) {
        if (!read_title(reader, line, error))
            return FALSE;
    } else if (!blank) {
        g_ptr_array_add(reader->lines, g_steal_pointer(&line));
    }
    return comment == NULL || read_comment(reader, number, comment, error);
}

TsrReader *tsr_reader_new(GBytes *bytes, const char *source, const TsrSyntax *syntax,
                          GError **error)
{
    g_autofree char *text = tsr_text_decode(bytes, source, error);
    if (text == NULL)
        return NULL;

    g_autoptr(TsrReader) reader = g_new0(TsrReader, 1);
    reader->syntax = syntax;
    reader->source = g_strdup(source);
    reader->lines = g_ptr_array_new_with_free_func(line_free);
    reader->keyed_comments = g_ptr_array_new_with_free_func(line_free);
    tsr_notes_init(&reader->notes);

    char *rest = text;
    for (guint number = 1; rest != NULL && *rest != '\0'; number++) {
        if (number > MAX_LINES) {
            tsr_fail_at(error, source, number, _("the limit is %d lines"), MAX_LINES);
            return NULL;
        }
        if (!read_line(reader, number, strsep(&rest, "\n"), error))
            return NULL;
    }
    return g_steal_pointer(&reader);
}

void tsr_reader_free(TsrReader *reader)
{
    g_free(reader->source);
    g_ptr_array_unref(reader->lines);
    g_ptr_array_unref(reader->keyed_comments);
    g_clear_error(&reader->doubt);
    tsr_notes_clear(&reader->notes);
    g_free(reader);
}

const TsrLine *tsr_reader_get_line(const TsrReader *reader, guint index)
{
    return g_ptr_array_index(reader->lines, index);
}

/* The note is only emptied, so that the others keep their numbers. */
void tsr_reader_take_comment(TsrReader *reader, const TsrLine *line)
{
    *(char *)g_ptr_array_index(reader->notes.lines, line->note) = '\0';
}

guint tsr_reader_get_last_number(const TsrReader *reader)
{
    return reader->lines->len > 0 ? tsr_reader_get_line(reader, reader->lines->len - 1)->number : 1;
}

gboolean tsr_word_to_int(const char *word, int least, int most, int *value)
{
    gint64 number = 0;

    if (!g_ascii_string_to_signed(word, 10, least, most, &number, NULL))
        return FALSE;
    *value = (int)number;
    return TRUE;
}

gboolean tsr_reader_choose(const TsrReader *reader, const TsrLine *line, const char *const *choices,
                           int *choice, GError **error)
{
    for (int i = 0; line->n_words == 1 && choices[i] != NULL; i++) {
        if (g_ascii_strcasecmp(line->words[0], choices[i]) == 0) {
            *choice = i;
            return TRUE;
        }
    }
    g_autofree char *list = g_strjoinv(", ", (GStrv)choices);
    return tsr_reader_fail(reader, line, error, _("“%s:” must be one of these: %s"), line->key,
                           list);
}
