/* Jumps, loops and calls. Loops and calls share one stack of frames, from which GOTO takes none. */
#include "tsr-basic-machine.h"

#include "base/tsr-i18n.h"

static gboolean open_frame(TsrBasic *self, TsrBasicFrame frame)
{
    if (self->frames->len == TSR_MACHINE_DEPTH)
        return tsr_machine_stop_too_deep(&self->base);
    g_array_append_val(self->frames, frame);
    return TRUE;
}

/* Returns the innermost open loop or call, or NULL if there is none. */
static TsrBasicFrame *last_frame(const TsrBasic *self)
{
    return self->frames->len > 0
               ? &g_array_index(self->frames, TsrBasicFrame, self->frames->len - 1)
               : NULL;
}

static TsrBasicFrame close_frame(TsrBasic *self)
{
    TsrBasicFrame frame = g_array_index(self->frames, TsrBasicFrame, self->frames->len - 1);

    g_array_set_size(self->frames, self->frames->len - 1);
    return frame;
}

gboolean tsr_basic_do_goto(TsrBasic *self, const TsrBasicOp *op)
{
    enum { WORK = 20 };
    TsrBasicValue *label = tsr_basic_top(self, 1);
    gpointer target = NULL;

    tsr_basic_value_make_text(label);
    self->base.work += WORK + label->length;
    if (!g_hash_table_lookup_extended(self->program->labels, label->text, NULL, &target)) {
        g_autofree char *name = tsr_basic_value_dup_description(label);
        return tsr_basic_fail(self, _("there is no label %s"), name);
    }
    self->next = GPOINTER_TO_UINT(target);
    return tsr_basic_drop(self, 1);
}

gboolean tsr_basic_do_gosub(TsrBasic *self, const TsrBasicOp *op)
{
    self->base.depth++;
    return open_frame(self, (TsrBasicFrame){DO_GOSUB, op->argument, .place = op->place});
}

gboolean tsr_basic_do_return(TsrBasic *self, const TsrBasicOp *op)
{
    TsrBasicFrame frame;

    if (self->base.depth == 0)
        return tsr_basic_fail(self, _("RETURN has no GOSUB to go back to; is an END missing?"));
    do
        frame = close_frame(self);
    while (frame.opener != DO_GOSUB);
    self->base.depth--;
    self->next = frame.back;
    return TRUE;
}

/* The body runs at least once. A fraction as the last value is as good as the integer below it. */
gboolean tsr_basic_do_for(TsrBasic *self, const TsrBasicOp *op)
{
    TsrBasicValue *values = tsr_basic_top(self, 3);

    for (int i = 0; i < 3; i++) {
        if (!tsr_basic_make_number(self, &values[i]))
            return FALSE;
        if (values[i].kind == TSR_BASIC_FRACTION && i != 1)
            return tsr_basic_fail(self, _("FOR counts in whole numbers"));
    }

    int excess = values[1].kind == TSR_BASIC_FRACTION && values[1].fraction < 0 ? 1 : 0;
    if (!tsr_basic_make_integer(self, &values[1]))
        return FALSE;
    if (values[2].integer <= 0)
        return tsr_basic_fail(self, _("STEP must be positive in this BASIC"));
    return open_frame(self, (TsrBasicFrame){DO_FOR, self->next, op->argument, op->place,
                                            values[1].integer - excess, values[2].integer}) &&
           tsr_basic_drop(self, 2) && tsr_basic_do_store(self, op);
}

/* When the loop closes, its variable keeps the last value that it had. */
gboolean tsr_basic_do_next(TsrBasic *self, const TsrBasicOp *op)
{
    const TsrBasicFrame *loop = last_frame(self);
    const char *name = tsr_basic_get_name(self, op->argument);
    TsrBasicValue *value = &self->names[op->argument].value;
    gint64 next = 0;

    if (loop == NULL || loop->opener != DO_FOR)
        return tsr_basic_fail(self, _("NEXT %s has no FOR"), name);
    if (loop->subject != op->argument)
        return tsr_basic_fail(
            self, _("NEXT %s comes while the loop on %s is still open; GOTO does not close a loop"),
            name, tsr_basic_get_name(self, loop->subject));
    if (value->kind != TSR_BASIC_INTEGER)
        return tsr_basic_fail(self, _("%s counts a loop, so it must stay a number"), name);

    if (__builtin_add_overflow(value->integer, loop->step, &next) || next > loop->last) {
        close_frame(self);
    } else {
        value->integer = next;
        self->next = loop->back;
    }
    return TRUE;
}

gboolean tsr_basic_do_define(TsrBasic *self, const TsrBasicOp *op)
{
    if (self->names[op->argument].body != 0)
        return tsr_basic_fail(self, _("%s is already defined by a DEF"),
                              tsr_basic_get_name(self, op->argument));
    self->names[op->argument].body = self->next + 1;
    return TRUE;
}

gboolean tsr_basic_do_call(TsrBasic *self, const TsrBasicOp *op)
{
    enum { WORK = 4 };
    guint back = self->next;

    if (self->names[op->argument].body == 0)
        return tsr_basic_fail(self, _("%s is used before a DEF has defined it"),
                              tsr_basic_get_name(self, op->argument));
    self->base.work += WORK;
    self->next = self->names[op->argument].body;
    return open_frame(self, (TsrBasicFrame){DO_CALL, back, self->height - 1, op->place});
}

gboolean tsr_basic_do_load_parameter(TsrBasic *self, const TsrBasicOp *op)
{
    const TsrBasicFrame *call = &g_array_index(self->frames, TsrBasicFrame, self->frames->len - 1);
    return tsr_basic_push(self, tsr_basic_value_copy(&self->stack[call->subject]));
}

/* The result takes the place of the parameter. */
gboolean tsr_basic_do_end_call(TsrBasic *self, const TsrBasicOp *op)
{
    TsrBasicValue result = self->stack[--self->height];

    self->next = close_frame(self).back;
    return tsr_basic_replace(self, 1, result);
}
