#include "tsr-exact.h"

static TsrInt128 gcd(TsrInt128 m, TsrInt128 n)
{
    while (n != 0) {
        TsrInt128 rest = m % n;
        m = n;
        n = rest;
    }
    return ABS(m);
}

static gboolean fits(TsrInt128 n)
{
    return ABS(n) <= TSR_SURD_LIMIT;
}

gboolean tsr_exact_divide(TsrWideSurd top, TsrInt128 bottom, TsrExact *quotient)
{
    g_return_val_if_fail(bottom != 0, FALSE);

    TsrInt128 common = gcd(gcd(top.a, top.b), bottom) * (bottom < 0 ? -1 : 1);
    TsrInt128 a = top.a / common;
    TsrInt128 b = top.b / common;

    *quotient = (TsrExact){{(gint64)a, (gint64)b}, (gint64)(bottom / common)};
    return fits(a) && fits(b) && fits(bottom / common);
}

gboolean tsr_exact_add(TsrExact p, TsrExact q, TsrExact *sum)
{
    TsrWideSurd top = tsr_wide_add(tsr_surd_multiply_wide(p.top, (TsrSurd){q.bottom, 0}),
                                   tsr_surd_multiply_wide(q.top, (TsrSurd){p.bottom, 0}));
    return tsr_exact_divide(top, (TsrInt128)p.bottom * q.bottom, sum);
}

gboolean tsr_exact_multiply(TsrExact p, TsrExact q, TsrExact *product)
{
    return tsr_exact_divide(tsr_surd_multiply_wide(p.top, q.top), (TsrInt128)p.bottom * q.bottom,
                            product);
}

gboolean tsr_exact_share_denominator(gint64 *denominator, gint64 bottom)
{
    TsrInt128 multiple = *denominator / gcd(*denominator, bottom) * bottom;

    if (fits(multiple))
        *denominator = (gint64)multiple;
    return fits(multiple);
}

gboolean tsr_exact_scale(TsrExact number, gint64 denominator, TsrSurd *scaled)
{
    TsrWideSurd top = tsr_surd_multiply_wide(number.top, (TsrSurd){denominator / number.bottom, 0});

    *scaled = (TsrSurd){(gint64)top.a, (gint64)top.b};
    return fits(top.a) && fits(top.b);
}

/* Reading */

/* Leaves `value` alone if there are no digits. A number that is too large stays too large. */
static gboolean read_digits(const char **at, TsrInt128 *value)
{
    if (!g_ascii_isdigit(**at))
        return FALSE;
    for (*value = 0; g_ascii_isdigit(**at); (*at)++)
        if (fits(*value))
            *value = *value * 10 + g_ascii_digit_value(**at);
    return TRUE;
}

static gboolean skip(const char **at, char wanted)
{
    gboolean found = g_ascii_toupper(**at) == wanted;
    *at += found ? 1 : 0;
    return found;
}

/* term = [digits] [S] [/ digits], with at least one of the first two */
static TsrExactStatus read_term(const char **at, int sign, TsrExact *term)
{
    TsrInt128 top = 1;
    TsrInt128 bottom = 1;
    gboolean has_digits = read_digits(at, &top);
    gboolean has_root = skip(at, 'S');

    if ((!has_digits && !has_root) || (skip(at, '/') && !read_digits(at, &bottom)))
        return TSR_EXACT_MALFORMED;
    if (bottom == 0)
        return TSR_EXACT_DIVIDED_BY_ZERO;
    if (!fits(top) || !fits(bottom))
        return TSR_EXACT_TOO_LARGE;

    top *= sign;
    tsr_exact_divide(has_root ? (TsrWideSurd){0, top} : (TsrWideSurd){top, 0}, bottom, term);
    return TSR_EXACT_OK;
}

TsrExactStatus tsr_exact_parse(const char *word, TsrExact *number)
{
    const char *at = word;

    if (strchr(word, '.') != NULL && strpbrk(word, "0123456789") != NULL)
        return TSR_EXACT_DECIMAL;

    *number = (TsrExact){{0, 0}, 1};
    do {
        gboolean first = at == word;
        int sign = skip(&at, '-') ? -1 : 1;
        TsrExact term = *number;

        if (sign > 0 && !skip(&at, '+') && !first)
            return TSR_EXACT_MALFORMED;

        TsrExactStatus status = read_term(&at, sign, &term);
        if (status != TSR_EXACT_OK)
            return status;
        if (!tsr_exact_add(*number, term, number))
            return TSR_EXACT_TOO_LARGE;
    } while (*at != '\0');
    return TSR_EXACT_OK;
}

/* Writing */

static void write_term(GString *text, gint64 top, gint64 bottom, const char *root)
{
    if (top == 0)
        return;

    gint64 common = (gint64)gcd(top, bottom);
    if (top < 0 || text->len > 0)
        g_string_append_c(text, top < 0 ? '-' : '+');
    if (ABS(top) != common || *root == '\0')
        g_string_append_printf(text, "%" G_GINT64_FORMAT, ABS(top) / common);
    g_string_append(text, root);
    if (bottom != common)
        g_string_append_printf(text, "/%" G_GINT64_FORMAT, bottom / common);
}

char *tsr_exact_format(TsrSurd top, gint64 bottom)
{
    GString *text = g_string_new(top.a == 0 && top.b == 0 ? "0" : NULL);

    write_term(text, top.a, bottom, "");
    write_term(text, top.b, bottom, "S");
    return g_string_free(text, FALSE);
}
