#include "tsr-words.h"

enum { MINUS_SIGN = 0x2212, ZERO_WIDTH_SPACE = 0x200B, LEFT_QUOTE = 0x201C, RIGHT_QUOTE = 0x201D };

static gboolean is_separator(gunichar c)
{
    return g_unichar_isspace(c) || c == ',' || c == ';' || c == '"' || c == LEFT_QUOTE ||
           c == RIGHT_QUOTE || c == ZERO_WIDTH_SPACE;
}

/* Word processors turn a hyphen into one of many dashes. */
static gboolean is_dash(gunichar c)
{
    return c == MINUS_SIGN || g_unichar_type(c) == G_UNICODE_DASH_PUNCTUATION;
}

const char *tsr_words_skip_separators(const char *at)
{
    while (is_separator(g_utf8_get_char(at)))
        at = g_utf8_next_char(at);
    return at;
}

static const char *skip_word(const char *at)
{
    while (*at != '\0' && !is_separator(g_utf8_get_char(at)))
        at = g_utf8_next_char(at);
    return at;
}

GStrv tsr_words_split(const char *text)
{
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_autoptr(GString) word = g_string_new(NULL);

    for (const char *at = tsr_words_skip_separators(text); *at != '\0';
         at = tsr_words_skip_separators(at)) {
        g_string_truncate(word, 0);
        if (g_str_has_prefix(at, "'-"))
            at++; /* the apostrophe only keeps a spreadsheet from seeing a formula */
        for (const char *end = skip_word(at); at < end; at = g_utf8_next_char(at))
            g_string_append_unichar(word, is_dash(g_utf8_get_char(at)) ? '-' : g_utf8_get_char(at));
        g_strv_builder_add(words, word->str);
    }
    return g_strv_builder_end(words);
}

GStrv tsr_words_split_decimals(const char *text)
{
    g_autofree char *copy = g_strdup(text);

    for (char *at = copy; *at != '\0'; at++)
        if (g_ascii_isdigit(at[0]) && at[1] == ',' && g_ascii_isdigit(at[2]))
            at[1] = '.';
    return tsr_words_split(copy);
}

GStrv tsr_words_split_cells(const char *text, guint width)
{
    const char *comma_or_tab = strchr(text, ',') != NULL ? "," : "\t";
    const char *delimiter = strchr(text, ';') != NULL ? ";" : comma_or_tab;
    g_auto(GStrv) cells = g_strsplit(text, delimiter, (int)width + 1);
    g_autoptr(GStrvBuilder) row = g_strv_builder_new();
    guint n = 0;

    for (; cells[n] != NULL; n++) {
        g_auto(GStrv) words = tsr_words_split(cells[n]);

        if (g_strv_length(words) > (n < width ? 1U : 0U))
            return NULL;
        if (n < width)
            g_strv_builder_add(row, words[0] != NULL ? words[0] : "-");
    }
    return n >= width ? g_strv_builder_end(row) : NULL;
}

/* Each word must share a column of characters with one of the model's, and with no other. */
int tsr_words_find_gap(const char *text, const char *model)
{
    const char *word = tsr_words_skip_separators(text);
    int gap = -1;
    int index = 0;

    for (const char *above = tsr_words_skip_separators(model); *above != '\0'; index++) {
        glong above_start = g_utf8_pointer_to_offset(model, above);
        glong above_end = g_utf8_pointer_to_offset(model, skip_word(above));

        if (*word != '\0' && g_utf8_pointer_to_offset(text, word) < above_end &&
            g_utf8_pointer_to_offset(text, skip_word(word)) > above_start)
            word = tsr_words_skip_separators(skip_word(word));
        else if (gap < 0)
            gap = index;
        else
            return -1;
        above = tsr_words_skip_separators(skip_word(above));
    }
    return *word == '\0' ? gap : -1;
}

gboolean tsr_word_to_int(const char *word, int min, int max, int *value)
{
    g_autofree char *digits =
        g_strndup(word, strlen(word) - (g_str_has_suffix(word, ".0") ? strlen(".0") : 0));
    gint64 number = 0;

    if (!g_ascii_string_to_signed(digits, 10, min, max, &number, NULL))
        return FALSE;
    *value = (int)number;
    return TRUE;
}

int tsr_words_find(const char *const *words, const char *word)
{
    for (int i = 0; word != NULL && words[i] != NULL; i++)
        if (g_ascii_strcasecmp(words[i], word) == 0)
            return i;
    return -1;
}

/* If one letter is added, dropped or changed, or two swapped, returns its place from 1; else 0. */
static gsize find_typo(const char *right, const char *typed)
{
    gsize same = 0;

    while (right[same] != '\0' && right[same] == g_ascii_tolower(typed[same]))
        same++;

    const char *a = right + same;
    const char *b = typed + same;
    gboolean both = *a != '\0' && *b != '\0';
    gboolean typo = (*a != '\0' && g_ascii_strcasecmp(a + 1, b) == 0) ||
                    (*b != '\0' && g_ascii_strcasecmp(a, b + 1) == 0) ||
                    (both && g_ascii_strcasecmp(a + 1, b + 1) == 0) ||
                    (both && a[0] == g_ascii_tolower(b[1]) && a[1] == g_ascii_tolower(b[0]) &&
                     g_ascii_strcasecmp(a + 2, b + 2) == 0);
    return typo ? same + 1 : 0;
}

/* People seldom get the beginning of a word wrong, so the latest typo wins. */
const char *tsr_words_suggest(const char *const *words, const char *word)
{
    const char *best = NULL;
    gsize latest = 0;

    for (; *words != NULL; words++) {
        gsize typo = strlen(*words) > 1 ? find_typo(*words, word) : 0;

        if (typo > 0 && typo >= latest)
            best = typo > latest ? *words : NULL;
        latest = MAX(latest, typo);
    }
    return best;
}
