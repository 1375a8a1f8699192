/* Variables, arrays, DATA and INPUT. */
#include "tsr-basic-machine.h"

#include "base/tsr-i18n.h"

/* Returns the bytes that a string takes, with the allocator's overhead, or 0 for a number. */
static gsize size_of(const TsrBasicValue *value)
{
    enum { OVERHEAD = 32 };
    return value->kind == TSR_BASIC_TEXT ? value->length + OVERHEAD : 0;
}

/* Moves the top value to `home`. */
static gboolean keep(TsrBasic *self, TsrBasicValue *home)
{
    TsrBasicValue *value = tsr_basic_top(self, 1);

    if (value->kind == TSR_BASIC_FRACTION && !tsr_basic_make_integer(self, value))
        return FALSE;
    self->text_bytes += size_of(value) - size_of(home);
    tsr_basic_value_clear(home);
    *home = self->stack[--self->height];
    return self->text_bytes <= TSR_BASIC_STRINGS ||
           tsr_basic_limit(self, _("the limit is %d bytes for all strings together"),
                           TSR_BASIC_STRINGS);
}

gboolean tsr_basic_do_load(TsrBasic *self, const TsrBasicOp *op)
{
    const TsrBasicValue *value = &self->names[op->argument].value;

    if (value->kind == TSR_BASIC_UNSET)
        return tsr_basic_fail(self, _("%s has not been given a value"),
                              tsr_basic_get_name(self, op->argument));
    return tsr_basic_push(self, tsr_basic_value_copy(value));
}

gboolean tsr_basic_do_store(TsrBasic *self, const TsrBasicOp *op)
{
    return keep(self, &self->names[op->argument].value);
}

gboolean tsr_basic_do_dim(TsrBasic *self, const TsrBasicOp *op)
{
    const char *name = tsr_basic_get_name(self, op->argument);
    TsrBasicValue *sizes = tsr_basic_top(self, op->count);
    TsrBasicArray array = {.n_dimensions = op->count, .first = self->cells->len, .n_cells = 1};

    if (self->names[op->argument].array != NULL)
        return tsr_basic_fail(self, _("the array %s was already made by a DIM"), name);
    for (guint i = 0; i < op->count; i++) {
        if (!tsr_basic_make_integer(self, &sizes[i]))
            return FALSE;
        if (sizes[i].integer < 0)
            return tsr_basic_fail(self, _("the size of %s cannot be negative"), name);
        if (sizes[i].integer > TSR_BASIC_CELLS ||
            sizes[i].integer * array.n_cells > TSR_BASIC_CELLS - array.first)
            return tsr_basic_limit(self, _("the limit is %d cells in all arrays together"),
                                   TSR_BASIC_CELLS);
        array.sizes[i] = (guint)sizes[i].integer;
        array.n_cells *= array.sizes[i];
    }
    self->names[op->argument].array = g_memdup2(&array, sizeof array);
    self->base.work += array.n_cells;
    g_array_set_size(self->cells, array.first + array.n_cells);
    for (guint i = array.first; i < self->cells->len; i++)
        g_array_index(self->cells, TsrBasicValue, i) = tsr_basic_integer(0);
    return tsr_basic_drop(self, op->count);
}

static gboolean find_cell(TsrBasic *self, const TsrBasicOp *op, TsrBasicValue *indices, guint *cell)
{
    const TsrBasicArray *array = self->names[op->argument].array;
    const char *name = tsr_basic_get_name(self, op->argument);

    if (array == NULL)
        return tsr_basic_fail(
            self,
            _("%s is not an array made by DIM, or a function; write functions such as MID and CHR without a $"),
            name);
    if (array->n_dimensions != op->count)
        return tsr_basic_fail(self,
                              ngettext("%s needs %u index, not %u", "%s needs %u indices, not %u",
                                       array->n_dimensions),
                              name, array->n_dimensions, op->count);
    for (guint i = 0; i < op->count; i++) {
        if (!tsr_basic_make_integer(self, &indices[i]))
            return FALSE;
        if (indices[i].integer < 0 || indices[i].integer >= array->sizes[i])
            return tsr_basic_fail(self, _("%s has no index %ld: they run from 0 to %d"), name,
                                  (glong)indices[i].integer, (int)array->sizes[i] - 1);
        *cell = *cell * array->sizes[i] + (guint)indices[i].integer;
    }
    *cell += array->first;
    return TRUE;
}

gboolean tsr_basic_do_load_element(TsrBasic *self, const TsrBasicOp *op)
{
    guint cell = 0;

    return find_cell(self, op, tsr_basic_top(self, op->count), &cell) &&
           tsr_basic_replace(
               self, op->count,
               tsr_basic_value_copy(&g_array_index(self->cells, TsrBasicValue, cell)));
}

gboolean tsr_basic_do_store_element(TsrBasic *self, const TsrBasicOp *op)
{
    guint cell = 0;

    if (!find_cell(self, op, tsr_basic_top(self, op->count + 1U), &cell))
        return FALSE;
    self->stored_name = op->argument;
    self->stored_cell = cell;
    return keep(self, &g_array_index(self->cells, TsrBasicValue, cell)) &&
           tsr_basic_drop(self, op->count);
}

gboolean tsr_basic_do_data(TsrBasic *self, const TsrBasicOp *op)
{
    g_array_append_vals(self->data, &(TsrBasicValue){TSR_BASIC_UNSET}, 1);
    return keep(self, &g_array_index(self->data, TsrBasicValue, self->data->len - 1));
}

gboolean tsr_basic_do_read(TsrBasic *self, const TsrBasicOp *op)
{
    if (self->n_read == self->data->len)
        return tsr_basic_fail(self, _("READ has run out of DATA"));
    return tsr_basic_push(
        self, tsr_basic_value_copy(&g_array_index(self->data, TsrBasicValue, self->n_read++)));
}

static gboolean is_separator(char c, gboolean by_lines)
{
    return c == '\n' || c == '\r' || (!by_lines && (c == ' ' || c == '\t'));
}

gboolean tsr_basic_do_input(TsrBasic *self, const TsrBasicOp *op)
{
    const char *end = self->base.input_end;
    const char *start = self->base.input;

    while (start < end && is_separator(*start, op->count))
        start++;
    if (start == end)
        return tsr_basic_fail(self, _("INPUT has run out of input"));

    const char *after = start;
    while (after < end && !is_separator(*after, op->count))
        after++;
    self->base.input = after < end ? after + 1 : end;
    if (!tsr_basic_check_length(self, (gsize)(after - start)) ||
        !tsr_basic_push(self, tsr_basic_text(start, (gsize)(after - start))))
        return FALSE;

    TsrBasicValue number = tsr_basic_value_to_number(tsr_basic_top(self, 1));
    return number.kind == TSR_BASIC_UNSET || tsr_basic_replace(self, 1, number);
}
