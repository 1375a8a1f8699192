#include "tsr-reader.h"

#include "base/tsr-i18n.h"
#include "tsr-csv.h"
#include "tsr-text.h"
#include "tsr-titles.h"

enum { MAX_LINES = 200000 };

const char *const TSR_COMMON_KEYS[] = {"name", "format", NULL};

static void line_free(gpointer data)
{
    TsrLine *line = data;
    g_free(line->text);
    g_free(line->layout);
    g_free(line->key);
    g_strfreev(line->words);
    g_free(line);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrLine, line_free)

/* Returns the key if `text` is "key: value", and then points `value` after the colon. */
static char *split_key(const char *text, const char **value)
{
    const char *start = tsr_words_skip_separators(text);
    const char *end = start;

    while (g_ascii_isalpha(*end) || (end > start && *end == '-'))
        end++;
    const char *colon = end;
    while (g_unichar_isspace(g_utf8_get_char(colon)))
        colon = g_utf8_next_char(colon);
    if (end == start || *colon != ':')
        return NULL;
    *value = colon + 1;
    return g_ascii_strdown(start, end - start);
}

static TsrLine *line_new(guint number, const char *text)
{
    TsrLine *line = g_new0(TsrLine, 1);
    line->number = number;
    line->layout = g_strndup(text, strcspn(text, "#"));
    line->text = g_strstrip(g_strdup(line->layout));

    const char *rest = line->text;
    line->key = split_key(line->text, &rest);
    line->words = tsr_words_split(rest);
    line->n_words = g_strv_length(line->words);
    return line;
}

/* Returns 0 unless `value` is one whole number. */
static int read_version(const char *value)
{
    g_autoptr(TsrLine) line = line_new(0, value);
    int version = 0;

    return line->n_words == 1 && tsr_word_to_int(line->words[0], 1, G_MAXINT, &version) ? version
                                                                                        : 0;
}

gboolean tsr_check_format_version(int version, const char *source, guint line, GError **error)
{
    return version <= TSR_FORMAT_VERSION ||
           tsr_fail_at(error, source, line,
                       _("this file is in format %d and needs a newer Tessera"), version);
}

/* The keys of every format. A name is the whole rest of its line, since it may hold a #. */
static gboolean read_common_key(TsrReader *reader, guint number, const char *key, const char *value,
                                GError **error)
{
    if (g_strcmp0(key, "name") == 0) {
        if (reader->notes.name != NULL)
            return tsr_fail_at(error, reader->source, number, _("this is a second “name:”"));
        reader->notes.name =
            tsr_notes_tidy_name(value + (reader->is_table ? strspn(value, ",;") : 0));
        return TRUE;
    }

    int version = read_version(value);
    if (version == 0)
        return tsr_fail_at(error, reader->source, number, _("“format:” needs a version number"));
    return tsr_check_format_version(version, reader->source, number, error);
}

static void add_wordless(TsrReader *reader, guint number, const char *key, const char *text)
{
    TsrLine line = {number, g_strdup(text), NULL, g_strdup(key), g_new0(char *, 1)};
    g_ptr_array_add(reader->lines, g_memdup2(&line, sizeof line));
}

/* Lists each part of a note such as "# rule: lift # par: 3 # easy", until one has no key. */
static void list_parts(TsrReader *reader, guint number, const char *comment)
{
    enum { MAX_PARTS = 8 };

    for (int n = 0; comment != NULL && n < MAX_PARTS; n++) {
        g_autoptr(TsrLine) line = line_new(number, comment + 1);

        if (line->key == NULL && n > 0)
            return;
        comment = strchr(comment + 1, '#');
        line->note = reader->notes.lines->len - 1;
        line->has_remark = comment != NULL;
        if (line->key == NULL)
            comment = NULL;
        g_ptr_array_add(reader->comments, g_steal_pointer(&line));
    }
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
    list_parts(reader, number,
               g_ptr_array_index(reader->notes.lines, reader->notes.lines->len - 1));
    return TRUE;
}

static gboolean read_prose(TsrReader *reader, guint number, const char *text)
{
    const char *value = tsr_words_skip_separators(text);
    gboolean quoted = *value == *TSR_QUOTE;
    g_autofree char *key = quoted ? g_strdup(TSR_QUOTE) : split_key(text, &value);

    if (key == NULL || !g_strv_contains(reader->syntax->prose_keys, key))
        return FALSE;
    value += quoted ? strlen(TSR_QUOTE) : 0;
    if (*value != '\t' && g_unichar_isspace(g_utf8_get_char(value)))
        value = g_utf8_next_char(value);

    add_wordless(reader, number, key, value);
    return TRUE;
}

/* Fails in a table. Elsewhere it only warns, as the "#NAME?" may be a saved comment. */
static gboolean refuse_error_value(TsrReader *reader, const TsrLine *line, GError **error)
{
    const char *problem =
        _("a spreadsheet has put an error in place of a value here; format its cells as text");

    if (reader->is_table)
        return tsr_reader_fail(reader, line, error, "%s", problem);
    tsr_reader_warn(reader, line, "%s", problem);
    return TRUE;
}

static gboolean read_line(TsrReader *reader, guint number, const char *typed, GError **error)
{
    if (reader->syntax->prose_keys != NULL && read_prose(reader, number, typed))
        return TRUE;

    g_autofree char *text = tsr_csv_dup_plain(typed, reader->is_table);
    g_autoptr(TsrLine) line = line_new(number, text);
    const char *comment = strchr(text, '#');

    g_free(line->layout);
    line->layout = g_strndup(typed, strcspn(typed, "#"));
    if (tsr_words_find(TSR_COMMON_KEYS, line->key) >= 0)
        return read_common_key(reader, number, line->key, strchr(text, ':') + 1, error);
    if (comment != NULL && tsr_csv_is_error_value(comment) &&
        !refuse_error_value(reader, line, error))
        return FALSE;

    if (line->key == NULL && line->n_words == 0) {
        if (comment == NULL && strpbrk(typed, reader->is_table ? ",;\t" : ",;") != NULL)
            g_ptr_array_add(reader->empty_rows, g_steal_pointer(&line));
    } else if (tsr_titles_recognise(reader, line)) {
        if (!tsr_titles_read(reader, line, error))
            return FALSE;
        g_clear_pointer(&line->key, g_free);
        line->note = reader->notes.lines->len - 1;
        g_ptr_array_add(reader->comments, g_steal_pointer(&line));
    } else {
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
    if (tsr_text_name_markup(text) != NULL) {
        tsr_fail_at(error, source, 1, "%s", tsr_text_name_markup(text));
        return NULL;
    }

    g_autoptr(TsrReader) reader = g_new0(TsrReader, 1);
    reader->syntax = syntax;
    reader->source = g_strdup(source);
    reader->lines = g_ptr_array_new_with_free_func(line_free);
    reader->empty_rows = g_ptr_array_new_with_free_func(line_free);
    reader->comments = g_ptr_array_new_with_free_func(line_free);
    reader->warnings = tsr_warnings_new();
    tsr_notes_init(&reader->notes);

    /* A first line such as "sep=;" is for the spreadsheet. Its line end is kept, and counted. */
    char *rest = text;
    if (g_ascii_strncasecmp(text, "sep=", strlen("sep=")) == 0 &&
        strcspn(text, "\n") == strlen("sep=;"))
        rest += strlen("sep=;");

    reader->is_table = syntax->prose_keys == NULL && tsr_csv_is_table(rest);
    gsize margin = reader->is_table ? tsr_csv_count_margin(rest) : 0;

    for (guint number = 1; rest != NULL && *rest != '\0'; number++) {
        if (number > MAX_LINES) {
            tsr_fail_at(error, source, number, _("the limit is %d lines"), MAX_LINES);
            return NULL;
        }
        const char *line = strsep(&rest, "\n");
        if (!read_line(reader, number, line + MIN(margin, strlen(line)), error))
            return NULL;
    }
    return g_steal_pointer(&reader);
}

void tsr_reader_free(TsrReader *reader)
{
    g_free(reader->source);
    g_free(reader->progress);
    g_ptr_array_unref(reader->lines);
    g_ptr_array_unref(reader->empty_rows);
    g_ptr_array_unref(reader->comments);
    g_ptr_array_unref(reader->warnings);
    tsr_notes_clear(&reader->notes);
    g_free(reader);
}

const TsrLine *tsr_reader_get_line(const TsrReader *reader, guint index)
{
    return g_ptr_array_index(reader->lines, index);
}

/* The note may end up empty but it stays, so that the others keep their numbers. */
static void rewrite_comment(TsrReader *reader, const TsrLine *line, const char *replacement)
{
    char **note = (char **)&g_ptr_array_index(reader->notes.lines, line->note);
    g_autofree char *part = g_strconcat("#", line->layout, NULL);
    GString *rest = g_string_new(*note);

    g_string_replace(rest, part, replacement, 1);
    g_free(*note);
    *note = g_strchomp(g_string_free(rest, FALSE));
}

void tsr_reader_take_comment(TsrReader *reader, const TsrLine *line)
{
    rewrite_comment(reader, line, "");
}

void tsr_reader_disable_comment(TsrReader *reader, const TsrLine *line)
{
    g_autofree char *disabled = g_strconcat("# (not used)", line->layout, NULL);

    rewrite_comment(reader, line, disabled);
}

void tsr_reader_make_comment(TsrReader *reader, guint index)
{
    g_ptr_array_add(reader->notes.lines,
                    g_strconcat("# ", tsr_reader_get_line(reader, index)->text, NULL));
    g_ptr_array_remove_index(reader->lines, index);
}

guint tsr_reader_get_last_number(const TsrReader *reader)
{
    return reader->lines->len > 0 ? tsr_reader_get_line(reader, reader->lines->len - 1)->number : 1;
}

gboolean tsr_line_fill_cells(TsrLine *line, guint width)
{
    GStrv cells = line->n_words < width ? tsr_words_split_cells(line->layout, width) : NULL;

    if (cells == NULL)
        return FALSE;
    g_strfreev(line->words);
    line->words = cells;
    line->n_words = width;
    return TRUE;
}

gboolean tsr_reader_fail_key(const TsrReader *reader, const TsrLine *line, const char *advice,
                             GError **error)
{
    const char *meant = tsr_words_suggest(reader->syntax->keys, line->key);

    if (meant == NULL)
        meant = tsr_words_suggest(TSR_COMMON_KEYS, line->key);
    if (meant != NULL)
        return tsr_reader_fail(reader, line, error, _("unknown key “%s:”; did you mean “%s:”?"),
                               line->key, meant);
    return tsr_reader_fail(reader, line, error, _("unknown key “%s:”; %s"), line->key, advice);
}

gboolean tsr_reader_choose(const TsrReader *reader, const TsrLine *line, const char *const *choices,
                           int *choice, GError **error)
{
    g_autofree char *value = g_strjoinv("-", line->words);
    g_autofree char *list = g_strjoinv(", ", (GStrv)choices);

    if (tsr_words_find(choices, value) >= 0) {
        *choice = tsr_words_find(choices, value);
        return TRUE;
    }
    if (tsr_words_suggest(choices, value) != NULL)
        return tsr_reader_fail(reader, line, error, _("“%s:” cannot be “%s”; did you mean “%s”?"),
                               line->key, value, tsr_words_suggest(choices, value));
    return tsr_reader_fail(reader, line, error, _("“%s:” must be one of these: %s"), line->key,
                           list);
}
