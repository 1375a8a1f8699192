#include "tsr-emphasis.h"

typedef enum { SPOKEN, PANGO, HTML } Form;

/* In the order in which they are tried. What each sets off is its one group. */
static const struct {
    const char *pattern;
    const char *tag;
    const char *spoken;
    double rise; /* in ems */
} MARKS[] = {
    {"\\\\([*^_])", NULL, ""},
    {"(?<![\\w*)])\\*\\*(?=\\S)(.+?)(?<=\\S)\\*\\*(?![\\w*])", "b", ""},
    {"(?<![\\w*)])\\*(?=[^\\s*])(.+?)(?<=[^\\s*\\\\])\\*(?![\\w*])", "i", ""},
    {"(?<=[\\w)}])\\^(?|\\{([^{}]+)\\}|([-−]?\\d+|\\pL(?!\\w)))", "sup", "^", 0.38},
    {"(?<=\\pL)(?<!\\w\\w\\w)_(?|\\{([^{}]+)\\}|(\\d+|\\pL)(?!\\w))", "sub", "_", -0.2},
};

/* Matches any one mark. The group that has matched tells which. */
static GRegex *get_regex(void)
{
    static GRegex *regex;

    if (g_once_init_enter(&regex)) {
        g_autoptr(GString) pattern = g_string_new(NULL);

        for (gsize i = 0; i < G_N_ELEMENTS(MARKS); i++)
            g_string_append_printf(pattern, "%s%s", i > 0 ? "|" : "", MARKS[i].pattern);
        g_once_init_leave(&regex, g_regex_new(pattern->str, 0, G_REGEX_MATCH_DEFAULT, NULL));
    }
    return regex;
}

static void append_plain(GString *result, const char *text, gssize length, Form form)
{
    g_autofree char *escaped = form != SPOKEN ? g_markup_escape_text(text, length) : NULL;

    g_string_append_len(result, escaped != NULL ? escaped : text, escaped != NULL ? -1 : length);
}

/* Pango 1.50 has sub and sup, but it warns if a line that holds one is cut short. */
static void open_tag(GString *result, const char *tag, double rise)
{
    enum { PANGO_UNITS = 1024 };

    if (rise == 0)
        g_string_append_printf(result, "<%s>", tag);
    else
        g_string_append_printf(result, "<%s size='72%%' rise='%d'>", tag,
                               (int)(rise * PANGO_UNITS));
}

/* Marks may lie inside one another, as a subscript does in a bold word. */
static void append(GString *result, const char *text, Form form, double em)
{
    g_autoptr(GMatchInfo) match = NULL;
    int done = 0;

    for (g_regex_match(get_regex(), text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        int group = g_match_info_get_match_count(match) - 1;
        const char *tag = form != SPOKEN ? MARKS[group - 1].tag : NULL;
        double rise = form == PANGO ? MARKS[group - 1].rise * em : 0;
        g_autofree char *inside = g_match_info_fetch(match, group);
        int start = 0;
        int end = 0;

        g_match_info_fetch_pos(match, 0, &start, &end);
        append_plain(result, text + done, start - done, form);
        done = end;
        tag = rise != 0 ? "span" : tag;
        if (tag != NULL)
            open_tag(result, tag, rise);
        else
            g_string_append(result, MARKS[group - 1].spoken);
        append(result, inside, form, em);
        if (tag != NULL)
            g_string_append_printf(result, "</%s>", tag);
    }
    append_plain(result, text + done, -1, form);
}

static char *convert(const char *text, Form form, double em)
{
    GString *result = g_string_new(NULL);

    append(result, text != NULL ? text : "", form, em);
    return g_string_free(result, FALSE);
}

char *tsr_emphasis_dup_markup(const char *text, double em)
{
    return convert(text, PANGO, em);
}

char *tsr_emphasis_dup_html(const char *text)
{
    return convert(text, HTML, 0);
}

char *tsr_emphasis_dup_spoken(const char *text)
{
    return convert(text, SPOKEN, 0);
}
