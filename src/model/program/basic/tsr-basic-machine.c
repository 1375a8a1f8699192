/* The loop that runs BASIC, and making, copying and freeing its machine. */
#include "tsr-basic-machine.h"

#include "base/tsr-i18n.h"

/* A statement cannot be interrupted, so it must be short enough to replay between two frames. */
enum { FIRST_ROOM = 16, MAX_WORK_IN_ONE = 1000000 };

/* The stack always has room for one more. */
gboolean tsr_basic_grow_stack(TsrBasic *self)
{
    if (self->room >= TSR_BASIC_WAITING)
        return tsr_basic_limit(
            self,
            _("the limit is %d values waiting in an expression; does a function call itself?"),
            TSR_BASIC_WAITING);
    self->room = MIN(2 * self->room, TSR_BASIC_WAITING);
    self->stack = g_renew(TsrBasicValue, self->stack, self->room);
    return TRUE;
}

static gboolean do_step(TsrBasic *self, const TsrBasicOp *op)
{
    self->base.steps++;
    self->work_before = self->base.work;
    return TRUE;
}

static gboolean do_push(TsrBasic *self, const TsrBasicOp *op)
{
    const TsrBasicValue *value =
        &g_array_index(self->program->constants, TsrBasicValue, op->argument);

    if (value->kind == TSR_BASIC_FRACTION)
        self->base.fraction_place = op->place;
    return (value->length == 0 || tsr_basic_check_length(self, value->length)) &&
           tsr_basic_push(self, tsr_basic_value_copy(value));
}

static gboolean do_print(TsrBasic *self, const TsrBasicOp *op)
{
    TsrBasicValue *value = tsr_basic_top(self, 1);

    tsr_basic_make_text(self, value);
    tsr_machine_print(&self->base, value->text, value->length);
    return tsr_basic_drop(self, 1) && self->base.state == TSR_MACHINE_RUNNING;
}

static gboolean do_restore(TsrBasic *self, const TsrBasicOp *op)
{
    self->n_read = 0;
    return TRUE;
}

static gboolean do_jump(TsrBasic *self, const TsrBasicOp *op)
{
    self->next = op->argument;
    return TRUE;
}

static gboolean do_jump_unless(TsrBasic *self, const TsrBasicOp *op)
{
    if (!tsr_basic_value_is_true(tsr_basic_top(self, 1)))
        self->next = op->argument;
    return tsr_basic_drop(self, 1);
}

static gboolean do_end(TsrBasic *self, const TsrBasicOp *op)
{
    self->base.state = TSR_MACHINE_ENDED;
    return FALSE;
}

static TsrBasicHandler *const HANDLERS[N_BASIC_CODES] = {
    [DO_STEP] = do_step,
    [DO_PUSH] = do_push,
    [DO_LOAD] = tsr_basic_do_load,
    [DO_LOAD_ELEMENT] = tsr_basic_do_load_element,
    [DO_LOAD_PARAMETER] = tsr_basic_do_load_parameter,
    [DO_STORE] = tsr_basic_do_store,
    [DO_STORE_ELEMENT] = tsr_basic_do_store_element,
    [DO_DIM] = tsr_basic_do_dim,
    [DO_NEGATE] = tsr_basic_do_negate,
    [DO_ADD] = tsr_basic_do_add,
    [DO_SUBTRACT] = tsr_basic_do_arithmetic,
    [DO_MULTIPLY] = tsr_basic_do_arithmetic,
    [DO_DIVIDE] = tsr_basic_do_arithmetic,
    [DO_MOD] = tsr_basic_do_arithmetic,
    [DO_POWER] = tsr_basic_do_power,
    [DO_COMPARE] = tsr_basic_do_compare,
    [DO_AND] = tsr_basic_do_logic,
    [DO_OR] = tsr_basic_do_logic,
    [DO_BUILT_IN] = tsr_basic_do_built_in,
    [DO_PRINT] = do_print,
    [DO_INPUT] = tsr_basic_do_input,
    [DO_DATA] = tsr_basic_do_data,
    [DO_READ] = tsr_basic_do_read,
    [DO_RESTORE] = do_restore,
    [DO_JUMP] = do_jump,
    [DO_JUMP_UNLESS] = do_jump_unless,
    [DO_GOTO] = tsr_basic_do_goto,
    [DO_GOSUB] = tsr_basic_do_gosub,
    [DO_RETURN] = tsr_basic_do_return,
    [DO_FOR] = tsr_basic_do_for,
    [DO_NEXT] = tsr_basic_do_next,
    [DO_DEFINE] = tsr_basic_do_define,
    [DO_CALL] = tsr_basic_do_call,
    [DO_END_CALL] = tsr_basic_do_end_call,
    [DO_END] = do_end,
};

/* Limits work as well as steps, since one statement can hide any amount of it. */
static void run(TsrMachine *machine, guint64 until)
{
    TsrBasic *self = (TsrBasic *)machine;
    const TsrBasicOp *ops = (const TsrBasicOp *)self->program->ops->data;
    guint64 max_work = MAX(machine->max_steps, TSR_MACHINE_STEPS) * TSR_MACHINE_WORK_PER_STEP;
    const TsrBasicOp *op = &ops[self->next];

    for (; op->code != DO_STEP || machine->steps < until; op = &ops[self->next]) {
        self->next++;
        if (!HANDLERS[op->code](self, op))
            break;
        if (++machine->work > max_work) {
            tsr_basic_limit(
                self,
                _("it is still running at the limit of %lu operations; is this an endless loop?"),
                (gulong)max_work);
            break;
        }
        if (machine->work - self->work_before > MAX_WORK_IN_ONE) {
            tsr_basic_limit(self, _("the limit is %d operations in one statement"),
                            MAX_WORK_IN_ONE);
            break;
        }
    }
    machine->place = machine->state == TSR_MACHINE_ENDED ? 0 : op->place;
}

static GArray *new_values(void)
{
    GArray *values = g_array_new(FALSE, FALSE, sizeof(TsrBasicValue));

    g_array_set_clear_func(values, tsr_basic_value_clear);
    return values;
}

static void start(TsrMachine *machine)
{
    TsrBasic *self = (TsrBasic *)machine;

    self->program = (const TsrBasicProgram *)machine->program;
    self->next = self->program->entry;
    self->names = g_new0(TsrBasicName, self->program->names->len);
    self->cells = new_values();
    self->data = new_values();
    self->frames = g_array_new(FALSE, FALSE, sizeof(TsrBasicFrame));
    self->stored_cell = G_MAXUINT;
    self->room = FIRST_ROOM;
    self->stack = g_new(TsrBasicValue, self->room);
}

static GArray *copy_values(GArray *values)
{
    GArray *copy = g_array_copy(values);

    g_array_set_clear_func(copy, tsr_basic_value_clear);
    for (guint i = 0; i < copy->len; i++)
        g_array_index(copy, TsrBasicValue, i) =
            tsr_basic_value_copy(&g_array_index(values, TsrBasicValue, i));
    return copy;
}

/* Between statements the stack is empty, and after a fault it no longer matters. */
static gsize detach(TsrMachine *machine)
{
    TsrBasic *self = (TsrBasic *)machine;
    guint n_names = self->program->names->len;

    self->names = g_memdup2(self->names, n_names * sizeof *self->names);
    for (guint i = 0; i < n_names; i++) {
        self->names[i].value = tsr_basic_value_copy(&self->names[i].value);
        self->names[i].array = g_memdup2(self->names[i].array, sizeof(TsrBasicArray));
    }
    self->cells = copy_values(self->cells);
    self->data = copy_values(self->data);
    self->frames = g_array_copy(self->frames);
    self->height = 0;
    self->room = FIRST_ROOM;
    self->stack = g_new(TsrBasicValue, self->room);
    return n_names * (sizeof(TsrBasicName) + sizeof(TsrBasicArray)) + self->text_bytes +
           (self->cells->len + self->data->len) * sizeof(TsrBasicValue) +
           self->frames->len * sizeof(TsrBasicFrame);
}

static void clear(TsrMachine *machine)
{
    TsrBasic *self = (TsrBasic *)machine;

    for (guint i = 0; i < self->program->names->len; i++) {
        tsr_basic_value_clear(&self->names[i].value);
        g_free(self->names[i].array);
    }
    tsr_basic_drop(self, self->height);
    g_free(self->stack);
    g_free(self->names);
    g_array_unref(self->cells);
    g_array_unref(self->data);
    g_array_unref(self->frames);
}

const TsrMachineClass TSR_BASIC_MACHINE = {
    sizeof(TsrBasicProgram),
    tsr_basic_translate,
    tsr_basic_clear_program,
    sizeof(TsrBasic),
    start,
    run,
    detach,
    clear,
    tsr_basic_watch,
};
