#include "tsr-section.h"

#include "base/tsr-i18n.h"
#include "document/tsr-activity.h"
#include "text/tsr-text.h"

#define DOCUMENT_KEY "document"

/* Lists the keys as people type them. */
static char *dup_advice(const TsrSectionSyntax *syntax)
{
    g_autoptr(GString) keys = g_string_new(NULL);

    for (const char *const *key = syntax->keys; *key != NULL; key++)
        if (!g_str_equal(*key, TSR_QUOTE) && !g_str_equal(*key, syntax->head))
            g_string_append_printf(keys, "%s%s", keys->len > 0 ? ", " : "", *key);
    /* Translators: %s is a list of keys. */
    return g_strdup_printf(_("here it can be one of these: %s"), keys->str);
}

static gboolean check_line(const TsrSection *section, const TsrSectionSyntax *syntax,
                           const TsrLine *line, GError **error)
{
    const TsrReader *reader = section->reader;

    if (line->key == NULL)
        return tsr_reader_fail(
            reader, line, error,
            _("a line must begin with a key such as “%s:”, or with | if it is part of a document"),
            syntax->head);
    if (!g_strv_contains(reader->syntax->keys, line->key)) {
        g_autofree char *advice = dup_advice(syntax);
        return tsr_reader_fail_key(reader, line, advice, error);
    }

    gboolean is_known = g_strv_contains(syntax->keys, line->key);

    if (syntax->is_preamble ? !is_known
                            : section->lines->len == 0 && !g_str_equal(line->key, syntax->head))
        return tsr_reader_fail(reader, line, error, _("a “%s:” line must come before this"),
                               syntax->head);
    if (!is_known)
        return tsr_reader_fail(reader, line, error, _("this must come before the first “%s:”"),
                               syntax->head);
    if (!g_strv_contains(syntax->repeated, line->key) &&
        tsr_section_get(section, line->key) != NULL)
        return tsr_reader_fail(reader, line, error, _("this is a second “%s:”"), line->key);
    return TRUE;
}

TsrSection *tsr_section_read(TsrReader *reader, guint *next, const TsrSectionSyntax *syntax,
                             GError **error)
{
    TsrSection empty = {reader, g_ptr_array_new(), g_string_new(NULL)};
    g_autoptr(TsrSection) section = g_memdup2(&empty, sizeof empty);

    for (; *next < reader->lines->len; ++*next) {
        const TsrLine *line = tsr_reader_get_line(reader, *next);

        if (g_strcmp0(line->key, syntax->head) == 0 &&
            (syntax->is_preamble || section->lines->len > 0))
            break;
        if (g_strcmp0(line->key, TSR_COMMENT) == 0)
            g_string_append_printf(section->comments, "%s\n", line->text);
        else if (check_line(section, syntax, line, error))
            g_ptr_array_add(section->lines, (gpointer)line);
        else
            return NULL;
    }
    return g_steal_pointer(&section);
}

void tsr_section_free(TsrSection *section)
{
    g_ptr_array_unref(section->lines);
    g_string_free(section->comments, TRUE);
    g_free(section);
}

/* The line with that key that has `n_before` others before it, or NULL. */
static const TsrLine *find_line(const TsrSection *section, const char *key, guint n_before)
{
    for (guint i = 0; i < section->lines->len; i++) {
        const TsrLine *line = section->lines->pdata[i];

        if (g_str_equal(line->key, key) && n_before-- == 0)
            return line;
    }
    return NULL;
}

const TsrLine *tsr_section_get(const TsrSection *section, const char *key)
{
    return find_line(section, key, 0);
}

/* Values */

gboolean tsr_section_read_number(const TsrSection *section, const char *key, guint min, guint max,
                                 guint *value, GError **error)
{
    const TsrLine *line = tsr_section_get(section, key);
    guint64 number = 0;

    if (line == NULL)
        return TRUE;
    if (line->n_words != 1 ||
        !g_ascii_string_to_unsigned(line->words[0], 10, min, max, &number, NULL))
        return tsr_reader_fail(section->reader, line, error,
                               _("“%s:” needs a whole number from %u to %u"), key, min, max);
    *value = (guint)number;
    return TRUE;
}

gboolean tsr_section_check_length(const TsrSection *section, const TsrLine *line, GError **error)
{
    return line == NULL || g_utf8_strlen(line->text, -1) <= TSR_MAX_PROSE_CHARACTERS ||
           tsr_reader_fail(section->reader, line, error, _("the limit for “%s:” is %d characters"),
                           line->key, TSR_MAX_PROSE_CHARACTERS);
}

void tsr_prose_set(char **field, const char *text)
{
    g_autofree char *clean = tsr_text_dup_clean(text, strlen(text));

    if (g_utf8_strlen(clean, -1) > TSR_MAX_PROSE_CHARACTERS)
        *g_utf8_offset_to_pointer(clean, TSR_MAX_PROSE_CHARACTERS) = '\0';
    g_free(*field);
    *field = tsr_notes_tidy_name(clean);
}

gboolean tsr_section_read_prose(const TsrSection *section, const char *key, char **field,
                                GError **error)
{
    const TsrLine *line = tsr_section_get(section, key);

    if (line != NULL)
        tsr_prose_set(field, line->text);
    return tsr_section_check_length(section, line, error);
}

gboolean tsr_section_read_flags(const TsrSection *section, const char *key,
                                const char *const *words, guint *flags, GError **error)
{
    const TsrLine *line = tsr_section_get(section, key);

    for (guint i = 0; line != NULL && i < line->n_words; i++) {
        int bit = tsr_words_find(words, line->words[i]);

        if (bit < 0) {
            g_autofree char *list = g_strjoinv(", ", (GStrv)words);
            return tsr_reader_fail(section->reader, line, error,
                                   _("“%s:” cannot have “%s”; it can have any of these: %s"), key,
                                   line->words[i], list);
        }
        *flags |= 1U << bit;
    }
    return TRUE;
}

/* What is quoted */

char *tsr_section_dup_quoted(const TsrSection *section)
{
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < section->lines->len; i++) {
        const TsrLine *line = section->lines->pdata[i];

        if (g_str_equal(line->key, TSR_QUOTE))
            g_string_append_printf(text, "%s\n", line->text);
    }
    return g_string_free(text, FALSE);
}

/* The line of the file that a problem of the quoted document is about, and the problem's words. */
static const TsrLine *locate_problem(const TsrSection *section, const GError *problem,
                                     const char **words)
{
    guint number = 0;

    *words = tsr_error_get_problem(problem, &number);

    const TsrLine *line = find_line(section, TSR_QUOTE, number - 1);
    return line != NULL ? line : tsr_section_get(section, DOCUMENT_KEY);
}

/* The type of document that has this word, or G_TYPE_NONE. Lists all the words in `known`. */
static GType find_type(const char *word, GString *known)
{
    GType type = G_TYPE_NONE;

    for (guint i = 0; i < tsr_activity_count(); i++) {
        for (const TsrDocumentKind *kind = tsr_activity_at(i)->documents; kind->get_type != NULL;
             kind++) {
            g_string_append_printf(known, "%s%s", known->len > 0 ? ", " : "",
                                   tsr_document_kind_get_word(kind));
            if (g_ascii_strcasecmp(word, tsr_document_kind_get_word(kind)) == 0)
                type = kind->get_type();
        }
    }
    return type;
}

TsrDocument *tsr_section_read_document(const TsrSection *section, GError **error)
{
    const TsrLine *head = section->lines->pdata[0];
    const TsrLine *line = tsr_section_get(section, DOCUMENT_KEY);
    const char *word = line != NULL && line->n_words == 1 ? line->words[0] : "";
    g_autoptr(GString) words_known = g_string_new(NULL);
    GType type = find_type(word, words_known);

    if (type == G_TYPE_NONE) {
        tsr_reader_fail(section->reader, line != NULL ? line : head, error,
                        _("“%s:” needs “document:” and one of these: %s"), head->key,
                        words_known->str);
        return NULL;
    }

    /* It is read as a file with its own suffix would be. */
    g_autofree char *name = g_strconcat(".", word, NULL);
    g_autofree char *text = tsr_section_dup_quoted(section);
    g_autoptr(GError) problem = NULL;
    TsrDocument *document = tsr_document_parse_text(type, text, name, &problem);
    const char *words = NULL;

    if (document == NULL) {
        line = locate_problem(section, problem, &words);
        tsr_reader_fail(section->reader, line, error, "%s", words);
        return NULL;
    }

    const TsrWarnings *warnings = tsr_document_get_warnings(document);
    for (guint i = 0; i < warnings->len; i++) {
        line = locate_problem(section, tsr_warnings_get(warnings, i), &words);
        tsr_reader_warn(section->reader, line, "%s", words);
    }
    return document;
}

/* Writing */

void tsr_section_write(GString *text, const char *key, const char *value)
{
    if (value != NULL)
        g_string_append_printf(text, "%s:%s%s\n", key, *value != '\0' ? " " : "", value);
}

void tsr_section_write_flags(GString *text, const char *key, const char *const *words, guint flags)
{
    g_autoptr(GString) list = g_string_new(NULL);

    for (int bit = 0; words[bit] != NULL; bit++)
        if (flags & 1U << bit)
            g_string_append_printf(list, "%s%s", list->len > 0 ? " " : "", words[bit]);
    tsr_section_write(text, key, list->len > 0 ? list->str : NULL);
}

void tsr_section_write_quoted(GString *text, const char *quoted)
{
    g_autofree char *copy = g_strdup(quoted);

    for (char *rest = copy; rest != NULL && *rest != '\0';) {
        const char *line = strsep(&rest, "\n");
        g_string_append_printf(text, TSR_QUOTE "%s%s\n", *line != '\0' ? " " : "", line);
    }
}

void tsr_section_write_document(GString *text, TsrDocument *document)
{
    g_autofree char *quoted = tsr_document_to_text(document);

    tsr_section_write(text, DOCUMENT_KEY, tsr_document_get_suffix(document) + 1);
    tsr_section_write_quoted(text, quoted);
}
