#include "tsr-text.h"

#include "base/tsr-error.h"
#include "base/tsr-i18n.h"

enum { BYTE_ORDER_MARK = 0xFEFF, DOS_END_OF_FILE = 0x1A, FIRST_NONCHARACTER = 0xFFFE };

static const char *guess_encoding(const char *data, gsize length)
{
    if (length >= 2 && memcmp(data, "\xFF\xFE", 2) == 0)
        return "UTF-16LE";
    if (length >= 2 && memcmp(data, "\xFE\xFF", 2) == 0)
        return "UTF-16BE";
    return g_utf8_validate_len(data, length, NULL) ? NULL : "WINDOWS-1252";
}

#define ZIP_SIGNATURE "PK\3\4"
#define OLD_OFFICE_SIGNATURE "\xD0\xCF\x11\xE0"

static gboolean begins_with(const char *data, gsize length, const char *signature)
{
    return length >= strlen(signature) && memcmp(data, signature, strlen(signature)) == 0;
}

/* Says what kind of file it is, if it is a known one that is not text. */
static const char *name_container(const char *data, gsize length)
{
    if (begins_with(data, length, ZIP_SIGNATURE))
        return _(
            "this is a ZIP file: unpack it, or, if it is a spreadsheet’s or a word processor’s own format, save it as CSV or as plain text");
    if (begins_with(data, length, OLD_OFFICE_SIGNATURE))
        return _(
            "this is a spreadsheet’s or a word processor’s own format; save it as CSV or as plain text");
    return NULL;
}

const char *tsr_text_name_markup(const char *text)
{
    return g_str_has_prefix(text, "{\\rtf")
               ? _("this is a word processor’s rich text (RTF); save it as plain text")
               : NULL;
}

/* XML can hold none of these, so keeping them out here keeps exported SVG well formed. */
static gboolean is_binary(gunichar c)
{
    return (g_unichar_iscntrl(c) && c != '\t' && c != '\n') || c == FIRST_NONCHARACTER ||
           c == FIRST_NONCHARACTER + 1;
}

static char *normalise(const char *utf8, gsize length, const char *source, GError **error)
{
    g_autoptr(GString) text = g_string_sized_new(length);
    const char *end = utf8 + length;
    guint line = 1;

    for (const char *at = utf8; at < end; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        gboolean last = at + 1 == end;

        if (c == BYTE_ORDER_MARK || (c == DOS_END_OF_FILE && last) ||
            (c == '\r' && !last && at[1] == '\n'))
            continue;
        if (c == '\r')
            c = '\n';
        if (c == '\f' || c == '\v') /* a word processor's page and line breaks */
            c = last ? '\n' : ' ';
        if (is_binary(c)) {
            tsr_fail_at(error, source, line, _("this is not text: it holds the code U+%04X"), c);
            return NULL;
        }
        line += c == '\n' ? 1 : 0;
        g_string_append_unichar(text, c);
    }
    return g_string_free(g_steal_pointer(&text), FALSE);
}

char *tsr_text_decode(GBytes *bytes, const char *source, GError **error)
{
    gsize length = g_bytes_get_size(bytes);
    const char *data = length > 0 ? g_bytes_get_data(bytes, NULL) : "";
    const char *encoding = guess_encoding(data, length);
    const char *container = name_container(data, length);

    if (container != NULL) {
        tsr_fail_at(error, source, 1, "%s", container);
        return NULL;
    }
    if (encoding == NULL)
        return normalise(data, length, source, error);

    g_autofree char *utf8 = g_convert(data, (gssize)length, "UTF-8", encoding, NULL, &length, NULL);
    if (utf8 == NULL) {
        tsr_fail_at(error, source, 1, _("this is not text in UTF-8, UTF-16 or Windows-1252"));
        return NULL;
    }
    return normalise(utf8, length, source, error);
}

char *tsr_text_dup_short(const char *bytes, gsize length, guint max)
{
    enum {
        LONGEST_CHARACTER = 4,
        FIRST_CONTROL_SYMBOL = 0x2400,
        RETURN_ARROW = 0x21B5,
        REPLACEMENT = 0xFFFD
    };
    g_autofree char *valid =
        g_utf8_make_valid(bytes, (gssize)MIN(length, (gsize)(max + 1) * LONGEST_CHARACTER));
    GString *text = g_string_new(NULL);
    const char *at = valid;

    for (guint n = 0; *at != '\0' && n < max; n++, at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        if (c == '\t')
            c = ' ';
        else if (c == '\n')
            c = RETURN_ARROW;
        else if (is_binary(c))
            c = c < ' ' ? FIRST_CONTROL_SYMBOL + c : REPLACEMENT;
        g_string_append_unichar(text, c);
    }
    return g_string_free(g_string_append(text, *at != '\0' ? "…" : ""), FALSE);
}

static gboolean is_within_character(char byte)
{
    return (byte & 0xC0) == 0x80;
}

TsrChange tsr_text_find_change(const char *before, const char *after)
{
    gsize start = 0;
    gsize old_end = strlen(before);
    gsize new_end = strlen(after);

    while (start < old_end && before[start] == after[start])
        start++;
    while (is_within_character(before[start]))
        start--;
    for (; old_end > start && new_end > start && before[old_end - 1] == after[new_end - 1];
         old_end--)
        new_end--;
    for (; is_within_character(before[old_end]); old_end++)
        new_end++;
    return (TsrChange){start, old_end - start, new_end - start};
}

char *tsr_text_dup_clean(const char *utf8, gsize length)
{
    enum { PARAGRAPH_SEPARATOR = 0x2029 };
    GString *text = g_string_sized_new(length);

    for (const char *at = utf8; at < utf8 + length; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);

        if (c == PARAGRAPH_SEPARATOR || (c == '\r' && (at + 1 == utf8 + length || at[1] != '\n')))
            c = '\n';
        if (!is_binary(c) && c != BYTE_ORDER_MARK)
            g_string_append_unichar(text, c);
    }
    return g_string_free(text, FALSE);
}

gboolean tsr_text_has_curly_quote(const char *utf8, gsize length)
{
    for (const char *at = utf8; at < utf8 + length; at = g_utf8_next_char(at))
        if (g_utf8_strchr("“”„‘’‚«»", -1, g_utf8_get_char(at)) != NULL)
            return TRUE;
    return FALSE;
}

char *tsr_text_dup_tidy(const char *typed)
{
    g_autofree char *clean = tsr_text_dup_clean(typed, strlen(typed));
    g_auto(GStrv) lines = g_strsplit(clean, "\n", -1);

    for (GStrv line = lines; *line != NULL; line++)
        g_strchomp(*line);
    return g_strstrip(g_strjoinv("\n", lines));
}
