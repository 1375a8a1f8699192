/*
 * The values of BASIC. Each owns its string, so that copying a machine shares nothing.
 *
 * A fraction can come only from a literal or a power, and lasts until it meets + - * / or MOD, or
 * is stored: all of those cut it off.
 */
#pragma once

#include <glib.h>

typedef enum {
    TSR_BASIC_UNSET,
    TSR_BASIC_INTEGER,
    TSR_BASIC_FRACTION,
    TSR_BASIC_TEXT
} TsrBasicKind;

typedef struct {
    TsrBasicKind kind;
    guint length; /* of text, and 0 for the others */
    union {
        gint64 integer;
        double fraction; /* or a whole number that is too large for an integer */
        char *text;      /* followed by a zero byte */
    };
} TsrBasicValue;

static inline TsrBasicValue tsr_basic_integer(gint64 integer)
{
    return (TsrBasicValue){TSR_BASIC_INTEGER, .integer = integer};
}

/* Returns an integer if `number` is whole and fits, and otherwise a fraction. */
TsrBasicValue tsr_basic_number(double number);
TsrBasicValue tsr_basic_text(const char *text, gsize length);

static inline TsrBasicValue tsr_basic_value_copy(const TsrBasicValue *value)
{
    return value->kind == TSR_BASIC_TEXT ? tsr_basic_text(value->text, value->length) : *value;
}

static inline void tsr_basic_value_clear(gpointer data)
{
    TsrBasicValue *value = data;

    if (value->kind == TSR_BASIC_TEXT)
        g_free(value->text);
    *value = (TsrBasicValue){TSR_BASIC_UNSET};
}

/* How many bytes at the start of `text` spell a number with no sign, such as 12, .5 or 1E3. */
gsize tsr_basic_measure_number(const char *text);

/* Returns a number unchanged, and text as the number that it spells, or unset if it spells none. */
TsrBasicValue tsr_basic_value_to_number(const TsrBasicValue *value);

/* Turns a number into the text that PRINT shows for it. */
void tsr_basic_value_make_text(TsrBasicValue *value);

/* Returns the value as a debugger shows it: cut short, and with text in quotation marks. */
char *tsr_basic_value_dup_description(const TsrBasicValue *value);

gboolean tsr_basic_value_is_true(const TsrBasicValue *value);

/* Less than, equal to or greater than 0. Either value may be turned into text. */
int tsr_basic_value_compare(TsrBasicValue *a, TsrBasicValue *b);
