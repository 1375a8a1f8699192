/* The functions that BASIC comes with. Each gets its arguments as the kinds that it lists. */
#include "tsr-basic-machine.h"

#include "base/tsr-i18n.h"

#include <math.h>

static TsrBasicValue apply_abs(TsrBasic *self, const TsrBasicValue *number)
{
    if (number->kind == TSR_BASIC_FRACTION)
        return tsr_basic_number(fabs(number->fraction));
    if (number->integer == G_MININT64)
        return tsr_basic_integer(tsr_basic_overflow(self));
    return tsr_basic_integer(ABS(number->integer));
}

static TsrBasicValue apply_sgn(TsrBasic *self, const TsrBasicValue *number)
{
    if (number->kind == TSR_BASIC_FRACTION)
        return tsr_basic_integer(number->fraction < 0 ? -1 : 1);
    return tsr_basic_integer(CLAMP(number->integer, -1, 1));
}

static TsrBasicValue apply_len(TsrBasic *self, const TsrBasicValue *text)
{
    return tsr_basic_integer(text->length);
}

static TsrBasicValue apply_asc(TsrBasic *self, const TsrBasicValue *text)
{
    return tsr_basic_integer((guint8)text->text[0]);
}

static TsrBasicValue apply_chr(TsrBasic *self, const TsrBasicValue *code)
{
    char character = (char)(code->integer & G_MAXINT8);

    return tsr_basic_text(&character, code->integer >= ' ' && code->integer <= G_MAXINT8 ? 1 : 0);
}

/* A negative start counts from the end, and a negative count leaves that many off it. */
static TsrBasicValue cut(const TsrBasicValue *text, gint64 start, gint64 count)
{
    gint64 length = text->length;
    gint64 from = start < 0 ? MAX(length + start, 0) : MIN(start, length);
    gint64 taken = count < 0 ? MAX(length - from + count, 0) : MIN(count, length - from);

    return tsr_basic_text(text->text + from, (gsize)taken);
}

static TsrBasicValue apply_mid(TsrBasic *self, const TsrBasicValue *arguments)
{
    return cut(arguments, arguments[1].integer, arguments[2].integer);
}

static TsrBasicValue apply_left(TsrBasic *self, const TsrBasicValue *arguments)
{
    return cut(arguments, 0, arguments[1].integer);
}

static TsrBasicValue apply_right(TsrBasic *self, const TsrBasicValue *arguments)
{
    gint64 count = MAX(arguments[1].integer, -G_MAXINT64);
    return cut(arguments, -count, count == 0 ? 0 : G_MAXINT64);
}

const TsrBasicBuiltIn TSR_BASIC_BUILT_INS[] = {
    {"ABS", "N", apply_abs},
    {"SGN", "N", apply_sgn},
    {"LEN", "T", apply_len},
    {"ASC", "T", apply_asc},
    {"CHR", "I", apply_chr},
    {"MID", "TII", apply_mid},
    {"LEFT", "TI", apply_left},
    {"RIGHT", "TI", apply_right},
    {"INT", "N"},
    {"SQR", "N"},
    {"RND", "N"},
    {"SIN", "N"},
    {"COS", "N"},
    {"TAN", "N"},
    {"ATN", "N"},
    {"EXP", "N"},
    {"LOG", "N"},
    {NULL},
};

gboolean tsr_basic_do_built_in(TsrBasic *self, const TsrBasicOp *op)
{
    const TsrBasicBuiltIn *function = &TSR_BASIC_BUILT_INS[op->argument];
    TsrBasicValue *arguments = tsr_basic_top(self, op->count);

    if (function->apply == NULL)
        return tsr_basic_fail(self, _("%s is not available in integer mode"), function->name);
    for (guint i = 0; i < op->count; i++) {
        if (function->parameters[i] == 'T')
            tsr_basic_make_text(self, &arguments[i]);
        if (function->parameters[i] == 'I' && !tsr_basic_make_integer(self, &arguments[i]))
            return FALSE;
        if (function->parameters[i] == 'N' && !tsr_basic_make_number(self, &arguments[i]))
            return FALSE;
    }
    return tsr_basic_replace(self, op->count, function->apply(self, arguments)) &&
           self->base.state == TSR_MACHINE_RUNNING;
}
