#include "tsr-basic-value.h"

#include "base/tsr-macros.h"
#include "text/tsr-text.h"

#include <errno.h>
#include <math.h>

#define SPACES " \t\n\r\v\f"
#define FIRST_TOO_LARGE 0x1p63

TsrBasicValue tsr_basic_number(double number)
{
    if (number == trunc(number) && fabs(number) < FIRST_TOO_LARGE)
        return tsr_basic_integer((gint64)number);
    return (TsrBasicValue){TSR_BASIC_FRACTION, .fraction = number};
}

TsrBasicValue tsr_basic_text(const char *text, gsize length)
{
    char *copy = memcpy(g_malloc(length + 1), text, length);

    copy[length] = '\0';
    return (TsrBasicValue){TSR_BASIC_TEXT, (guint)length, .text = copy};
}

gsize tsr_basic_measure_number(const char *text)
{
    const char *end = text + strspn(text, G_CSET_DIGITS);

    if (*end == '.' && g_ascii_isdigit(end[1]))
        end += 1 + strspn(end + 1, G_CSET_DIGITS);
    if (end > text && g_ascii_toupper(*end) == 'E') {
        const char *digits = end[1] == '+' || end[1] == '-' ? end + 2 : end + 1;

        if (g_ascii_isdigit(*digits))
            end = digits + strspn(digits, G_CSET_DIGITS);
    }
    return (gsize)(end - text);
}

TsrBasicValue tsr_basic_value_to_number(const TsrBasicValue *value)
{
    if (value->kind != TSR_BASIC_TEXT)
        return *value;

    const char *start = value->text + strspn(value->text, SPACES);
    const char *digits = *start == '+' || *start == '-' ? start + 1 : start;
    const char *end = digits + tsr_basic_measure_number(digits);
    char *whole_end = NULL;

    if (end > digits && *end == '.' && digits + strspn(digits, G_CSET_DIGITS) == end)
        end++; /* a whole number may end in a point, as in "12." */

    if (end == digits || end + strspn(end, SPACES) != value->text + value->length)
        return (TsrBasicValue){TSR_BASIC_UNSET};

    /* A whole number keeps all its digits, which a double would not. */
    errno = 0;
    gint64 integer = g_ascii_strtoll(start, &whole_end, 10);
    return whole_end == end && errno == 0 ? tsr_basic_integer(integer)
                                          : tsr_basic_number(g_ascii_strtod(start, NULL));
}

void tsr_basic_value_make_text(TsrBasicValue *value)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];

    if (value->kind == TSR_BASIC_TEXT)
        return;
    if (value->kind == TSR_BASIC_INTEGER)
        g_snprintf(digits, sizeof digits, "%" G_GINT64_FORMAT, value->integer);
    else
        g_ascii_formatd(digits, sizeof digits, "%.14G", value->fraction);
    *value = tsr_basic_text(digits, strlen(digits));
}

char *tsr_basic_value_dup_description(const TsrBasicValue *value)
{
    enum { MAX_CHARACTERS = 40 };
    TsrBasicValue number = *value;

    if (value->kind != TSR_BASIC_TEXT) {
        tsr_basic_value_make_text(&number);
        return number.text;
    }

    g_autofree char *text = tsr_text_dup_short(value->text, value->length, MAX_CHARACTERS);
    return g_strdup_printf("\"%s\"", text);
}

gboolean tsr_basic_value_is_true(const TsrBasicValue *value)
{
    if (value->kind == TSR_BASIC_TEXT)
        return value->length > 1 || (value->length == 1 && value->text[0] != '0');
    return value->kind == TSR_BASIC_FRACTION || value->integer != 0;
}

static long double widen(const TsrBasicValue *number)
{
    return number->kind == TSR_BASIC_INTEGER ? (long double)number->integer : number->fraction;
}

int tsr_basic_value_compare(TsrBasicValue *a, TsrBasicValue *b)
{
    if (a->kind == TSR_BASIC_INTEGER && b->kind == TSR_BASIC_INTEGER)
        return TSR_COMPARE(a->integer, b->integer);

    TsrBasicValue x = tsr_basic_value_to_number(a);
    TsrBasicValue y = tsr_basic_value_to_number(b);

    if (x.kind != TSR_BASIC_UNSET && y.kind != TSR_BASIC_UNSET)
        return TSR_COMPARE(widen(&x), widen(&y));
    tsr_basic_value_make_text(a);
    tsr_basic_value_make_text(b);

    int order = memcmp(a->text, b->text, MIN(a->length, b->length));
    return order != 0 ? order : TSR_COMPARE(a->length, b->length);
}
