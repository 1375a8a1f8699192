/* The operators. Integers have 64 bits, and a result that does not fit is an error. */
#include "tsr-basic-machine.h"

#include "base/tsr-i18n.h"

#include <math.h>

gboolean tsr_basic_overflow(TsrBasic *self)
{
    return tsr_basic_limit(self,
                           _("overflow: the limit for a number is 2^63, which has 19 digits"));
}

gboolean tsr_basic_check_length(TsrBasic *self, gsize length)
{
    return length <= TSR_BASIC_STRING ||
           tsr_basic_limit(self, _("the limit is %d bytes in one string"), TSR_BASIC_STRING);
}

gboolean tsr_basic_make_number(TsrBasic *self, TsrBasicValue *value)
{
    TsrBasicValue number = tsr_basic_value_to_number(value);

    self->base.work += value->length;
    if (number.kind == TSR_BASIC_UNSET) {
        g_autofree char *text = tsr_basic_value_dup_description(value);
        return tsr_basic_fail(self, _("a number is needed here, not %s"), text);
    }
    tsr_basic_value_clear(value);
    *value = number;
    return TRUE;
}

gboolean tsr_basic_cut_to_integer(TsrBasic *self, TsrBasicValue *value)
{
    if (!tsr_basic_make_number(self, value))
        return FALSE;
    if (value->kind == TSR_BASIC_FRACTION)
        *value = tsr_basic_number(trunc(value->fraction));
    return value->kind == TSR_BASIC_INTEGER || tsr_basic_overflow(self);
}

gboolean tsr_basic_do_negate(TsrBasic *self, const TsrBasicOp *op)
{
    TsrBasicValue *value = tsr_basic_top(self, 1);

    if (!tsr_basic_make_number(self, value))
        return FALSE;
    if (value->kind == TSR_BASIC_INTEGER)
        return !__builtin_sub_overflow(0, value->integer, &value->integer) ||
               tsr_basic_overflow(self);
    value->fraction = -value->fraction;
    return TRUE;
}

/* Division cuts towards zero, and a remainder has the sign of the left side, both as in C. */
gboolean tsr_basic_do_arithmetic(TsrBasic *self, const TsrBasicOp *op)
{
    TsrBasicValue *pair = tsr_basic_top(self, 2);

    if (!tsr_basic_make_integer(self, &pair[0]) || !tsr_basic_make_integer(self, &pair[1]))
        return FALSE;

    gint64 *left = &pair[0].integer;
    gint64 right = pair[1].integer;
    gboolean overflowed = FALSE;

    self->height--;
    if ((op->code == DO_DIVIDE || op->code == DO_MOD) && right != 0x10 && right != 0x100 &&
        right != 0x1000) {
        self->base.n_divisions++;
        self->base.division_place = op->place;
    }
    if (op->code == DO_ADD)
        overflowed = __builtin_add_overflow(*left, right, left);
    else if (op->code == DO_SUBTRACT)
        overflowed = __builtin_sub_overflow(*left, right, left);
    else if (op->code == DO_MULTIPLY || (op->code == DO_DIVIDE && right == -1))
        overflowed = __builtin_mul_overflow(*left, right, left);
    else if (right == 0)
        return tsr_basic_fail(self, _("division by zero"));
    else if (op->code == DO_DIVIDE)
        *left /= right;
    else
        *left = right == -1 ? 0 : *left % right;
    return !overflowed || tsr_basic_overflow(self);
}

gboolean tsr_basic_do_add(TsrBasic *self, const TsrBasicOp *op)
{
    TsrBasicValue *pair = tsr_basic_top(self, 2);

    if (pair[0].kind != TSR_BASIC_TEXT && pair[1].kind != TSR_BASIC_TEXT)
        return tsr_basic_do_arithmetic(self, op);

    for (TsrBasicValue *side = pair; side < pair + 2; side++) {
        if (side->kind == TSR_BASIC_FRACTION && !tsr_basic_cut_to_integer(self, side))
            return FALSE;
        tsr_basic_make_text(self, side);
    }

    guint length = pair[0].length + pair[1].length;
    if (!tsr_basic_check_length(self, length))
        return FALSE;
    pair[0].text = g_realloc(pair[0].text, length + 1);
    memcpy(pair[0].text + pair[0].length, pair[1].text, pair[1].length + 1);
    pair[0].length = length;
    return tsr_basic_drop(self, 1);
}

static double to_double(const TsrBasicValue *number)
{
    return number->kind == TSR_BASIC_INTEGER ? (double)number->integer : number->fraction;
}

/* By repeated squaring, so that every digit is right. */
static gboolean raise_exactly(gint64 base, gint64 exponent, gint64 *result)
{
    for (*result = 1; exponent > 0; exponent /= 2)
        if ((exponent % 2 == 1 && __builtin_mul_overflow(*result, base, result)) ||
            (exponent > 1 && __builtin_mul_overflow(base, base, &base)))
            return FALSE;
    return TRUE;
}

gboolean tsr_basic_do_power(TsrBasic *self, const TsrBasicOp *op)
{
    enum { WORK = 10 };
    TsrBasicValue *pair = tsr_basic_top(self, 2);
    gint64 exact = 0;

    self->base.work += WORK;
    if (!tsr_basic_make_number(self, &pair[0]) || !tsr_basic_make_number(self, &pair[1]))
        return FALSE;
    if (pair[0].kind == TSR_BASIC_INTEGER && pair[1].kind == TSR_BASIC_INTEGER &&
        pair[1].integer >= 0)
        return raise_exactly(pair[0].integer, pair[1].integer, &exact)
                   ? tsr_basic_replace(self, 2, tsr_basic_integer(exact))
                   : tsr_basic_overflow(self);

    double power = pow(to_double(&pair[0]), to_double(&pair[1]));
    if (isnan(power))
        return tsr_basic_fail(self, _("a negative number cannot be raised to this power"));
    if (isinf(power))
        return to_double(&pair[0]) == 0 ? tsr_basic_fail(self, _("division by zero"))
                                        : tsr_basic_overflow(self);
    if (power != trunc(power))
        self->base.fraction_place = op->place;
    return tsr_basic_replace(self, 2, tsr_basic_number(power));
}

/* A string is never equal to a number, though the two can be put in order. */
gboolean tsr_basic_do_compare(TsrBasic *self, const TsrBasicOp *op)
{
    enum { WORK_OF_WRITING = 40 };
    TsrBasicValue *pair = tsr_basic_top(self, 2);
    gboolean mixed = (pair[0].kind == TSR_BASIC_TEXT) != (pair[1].kind == TSR_BASIC_TEXT);
    gboolean for_equality =
        op->argument == TSR_IF_EQUAL || op->argument == (TSR_IF_LESS | TSR_IF_GREATER);
    int order = mixed && for_equality ? 1 : tsr_basic_value_compare(&pair[0], &pair[1]);
    guint if_unequal = order < 0 ? TSR_IF_LESS : TSR_IF_GREATER;
    guint outcome = order == 0 ? TSR_IF_EQUAL : if_unequal;

    self->base.work += pair[0].length + pair[1].length + (mixed ? WORK_OF_WRITING : 0);
    return tsr_basic_replace(self, 2, tsr_basic_integer((op->argument & outcome) != 0));
}

gboolean tsr_basic_do_logic(TsrBasic *self, const TsrBasicOp *op)
{
    gboolean left = tsr_basic_value_is_true(tsr_basic_top(self, 2));
    gboolean right = tsr_basic_value_is_true(tsr_basic_top(self, 1));

    return tsr_basic_replace(self, 2,
                             tsr_basic_integer(op->code == DO_AND ? left && right : left || right));
}
