#include "tsr-notation.h"

#include "base/tsr-i18n.h"
#include "tsr-decimal.h"

typedef struct {
    const char *at;
    TsrExactStatus status;
    gboolean in_brackets;
} Parser;

static gboolean fail(Parser *parser, TsrExactStatus status)
{
    parser->status = status;
    return FALSE;
}

/* `spellings` ends in NULL. */
static gboolean skip_any(Parser *parser, const char *const *spellings)
{
    for (; *spellings != NULL; spellings++) {
        if (g_ascii_strncasecmp(parser->at, *spellings, strlen(*spellings)) == 0) {
            parser->at += strlen(*spellings);
            return TRUE;
        }
    }
    return FALSE;
}

#define SKIP(parser, ...) skip_any(parser, (const char *const[]){__VA_ARGS__, NULL})

static gboolean read_digits(Parser *parser, gint64 *value)
{
    if (!g_ascii_isdigit(*parser->at))
        return fail(parser, TSR_EXACT_MALFORMED);
    for (*value = 0; g_ascii_isdigit(*parser->at); parser->at++) {
        *value = *value * 10 + g_ascii_digit_value(*parser->at);
        if (*value > TSR_SURD_LIMIT)
            return fail(parser, TSR_EXACT_TOO_LARGE);
    }
    return TRUE;
}

static gboolean read_plain(Parser *parser, TsrExact *number)
{
    const char *point = parser->at + strspn(parser->at, G_CSET_DIGITS);
    gsize places = *point == '.' ? strspn(point + 1, G_CSET_DIGITS) : 0;

    *number = (TsrExact){{0, 0}, 1};
    if (places == 0)
        return read_digits(parser, &number->top.a);

    g_autofree char *decimal = g_strndup(parser->at, (gsize)(point - parser->at) + 1 + places);
    parser->at += strlen(decimal);
    parser->status = TSR_EXACT_MATCHED;
    return tsr_decimal_match(g_ascii_strtod(decimal, NULL), places, number) ||
           fail(parser, TSR_EXACT_UNMATCHED);
}

static gboolean read_sum(Parser *parser, TsrExact *sum);

static gboolean read_brackets(Parser *parser, TsrExact *sum)
{
    parser->in_brackets = TRUE;
    if (!read_sum(parser, sum))
        return FALSE;
    parser->in_brackets = FALSE;
    return SKIP(parser, ")") || fail(parser, TSR_EXACT_MALFORMED);
}

/* term = [number | "(" sum ")"] [["*"] root] ["/" digits], with at least one of the first two */
static gboolean read_term(Parser *parser, int sign, TsrExact *term)
{
    const char *start = parser->at;
    gint64 bottom = 1;

    *term = (TsrExact){{1, 0}, 1};
    if (!parser->in_brackets && SKIP(parser, "(")) {
        if (!read_brackets(parser, term))
            return FALSE;
    } else if ((g_ascii_isdigit(*start) || *start == '.') && !read_plain(parser, term)) {
        return FALSE;
    }

    gboolean has_times = parser->at > start && SKIP(parser, "*", "·", "×");
    gboolean has_root = SKIP(parser, "sqrt(3)", "sqrt3", "√(3)", "√3", "S");
    if (parser->at == start || (has_times && !has_root))
        return fail(parser, TSR_EXACT_MALFORMED);
    if (SKIP(parser, "/") && !read_digits(parser, &bottom))
        return FALSE;
    if (bottom == 0)
        return fail(parser, TSR_EXACT_DIVIDED_BY_ZERO);

    TsrExact factor = {has_root ? (TsrSurd){0, sign} : (TsrSurd){sign, 0}, bottom};
    return tsr_exact_multiply(*term, factor, term) || fail(parser, TSR_EXACT_TOO_LARGE);
}

static gboolean read_sum(Parser *parser, TsrExact *sum)
{
    *sum = (TsrExact){{0, 0}, 1};
    do {
        int sign = *parser->at == '-' ? -1 : 1;
        TsrExact term;

        SKIP(parser, "+", "-");
        if (!read_term(parser, sign, &term))
            return FALSE;
        if (!tsr_exact_add(*sum, term, sum))
            return fail(parser, TSR_EXACT_TOO_LARGE);
    } while (*parser->at == '+' || *parser->at == '-');
    return TRUE;
}

TsrExactStatus tsr_exact_parse(const char *word, TsrExact *number)
{
    Parser parser = {word};
    return read_sum(&parser, number) && *parser.at != '\0' ? TSR_EXACT_MALFORMED : parser.status;
}

void tsr_exact_explain_error(const TsrReader *reader, GError **error)
{
    if (reader->warnings->len == 0 || error == NULL || *error == NULL)
        return;

    g_autofree char *message = (*error)->message;
    (*error)->message =
        g_strdup_printf("%s; %s", message,
                        tsr_error_get_problem(tsr_warnings_get(reader->warnings, 0), &(guint){0}));
}

char *tsr_exact_spell_roots(const char *numbers)
{
    GString *text = g_string_new(numbers);

    g_string_replace(text, "S", "√3", 0);
    return g_string_free(text, FALSE);
}

char *tsr_exact_format_for_people(TsrSurd top, gint64 bottom)
{
    gboolean root_first = top.a < 0 && top.b > 0;
    g_autofree char *first = tsr_exact_format(root_first ? (TsrSurd){0, top.b} : top, bottom);
    g_autofree char *second = tsr_exact_format((TsrSurd){top.a, 0}, bottom);
    g_autofree char *both = g_strconcat(first, root_first ? second : "", NULL);

    return tsr_exact_spell_roots(both);
}

gboolean tsr_exact_fail_too_large(GError **error, const char *source, guint line)
{
    return tsr_fail_at(
        error, source, line,
        _("the numbers are too large to be exact: over a common denominator, each must stay below 2^40"));
}

/* Decimals that follow each other share a warning, as long as that stays short. */
static void note_decimal(TsrReader *reader, guint line, const char *word, TsrExact number)
{
    enum { SHORT_BYTES = 200 };
    TsrWarnings *warnings = reader->warnings;
    const char *opening = _("decimals are read as exact values:");
    g_autofree char *exact = tsr_exact_format_for_people(number.top, number.bottom);
    /* Translators: as in "0.866 as √3/2". */
    g_autofree char *reading = g_strdup_printf(_("%s as %s"), word, exact);
    guint last_line = 0;
    const char *last =
        warnings->len > 0
            ? tsr_error_get_problem(tsr_warnings_get(warnings, warnings->len - 1), &last_line)
            : "";

    if (!g_str_has_prefix(last, opening) || strlen(last) > SHORT_BYTES) {
        tsr_warnings_add(warnings, reader->source, line, "%s %s", opening, reading);
    } else if (strstr(last, reading) == NULL) {
        tsr_warnings_add(warnings, reader->source, last_line, "%s, %s", last, reading);
        g_ptr_array_remove_index(warnings, warnings->len - 2);
    }
}

gboolean tsr_exact_read(TsrReader *reader, const TsrLine *line, guint index, TsrExact *number,
                        GError **error)
{
    const char *word = line->words[index];

    switch (tsr_exact_parse(word, number)) {
    case TSR_EXACT_OK:
        return TRUE;
    case TSR_EXACT_MATCHED:
        note_decimal(reader, line->number, word, *number);
        return TRUE;
    case TSR_EXACT_UNMATCHED:
        return tsr_reader_fail(
            reader, line, error,
            _("“%s” is a decimal that no simple exact value rounds to, and a figure must be exact: write a fraction such as 3/2, or S/2 for half the square root of 3"),
            word);
    case TSR_EXACT_DIVIDED_BY_ZERO:
        return tsr_reader_fail(reader, line, error, _("“%s” divides by zero"), word);
    case TSR_EXACT_TOO_LARGE:
        return tsr_exact_fail_too_large(error, reader->source, line->number);
    default:
        if (g_regex_match_simple("^(\\d+-[[:alpha:]]{3}|[[:alpha:]]{3}-\\d+|\\d+[./]\\d+[./]\\d+)$",
                                 word, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT))
            return tsr_reader_fail(
                reader, line, error,
                _("“%s” looks like a fraction that a spreadsheet has turned into a date; format its cells as text"),
                word);
        return tsr_reader_fail(reader, line, error,
                               _("“%s” is not a number such as 3/2, S/2 or -1/2-3S/4"), word);
    }
}

static void write_term(GString *text, gint64 top, gint64 bottom, const char *root)
{
    TsrExact term;

    if (top == 0)
        return;
    tsr_exact_divide((TsrWideSurd){ABS(top), 0}, bottom, &term);
    if (top < 0 || text->len > 0)
        g_string_append_c(text, top < 0 ? '-' : '+');
    if (term.top.a != 1 || *root == '\0')
        g_string_append_printf(text, "%" G_GINT64_FORMAT, term.top.a);
    g_string_append(text, root);
    if (term.bottom != 1)
        g_string_append_printf(text, "/%" G_GINT64_FORMAT, term.bottom);
}

char *tsr_exact_format(TsrSurd top, gint64 bottom)
{
    GString *text = g_string_new(top.a == 0 && top.b == 0 ? "0" : NULL);

    write_term(text, top.a, bottom, "");
    write_term(text, top.b, bottom, "S");
    return g_string_free(text, FALSE);
}
