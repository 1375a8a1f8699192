/* The BASIC machine's state, and its operations, which are spread over a few files. */
#pragma once

#include "tsr-basic-code.h"

enum { TSR_BASIC_WAITING = 1000 }; /* values on the stack */

typedef struct {
    guint sizes[TSR_BASIC_DIMENSIONS];
    guint n_dimensions;
    guint first; /* among the machine's cells */
    guint n_cells;
} TsrBasicArray;

/* A variable, an array and a function may all have the same name. */
typedef struct {
    TsrBasicValue value;
    TsrBasicArray *array; /* NULL until it has had its DIM */
    guint body;           /* 0 until it has had its DEF */
} TsrBasicName;

/* An open loop or call. */
typedef struct {
    TsrBasicCode opener; /* DO_FOR, DO_GOSUB or DO_CALL */
    guint back;          /* the operation to go on with */
    guint subject;       /* a loop's variable, or where a function's parameter is on the stack */
    guint place;
    gint64 last;
    gint64 step;
} TsrBasicFrame;

struct TsrBasic {
    TsrMachine base;
    const TsrBasicProgram *program;
    guint next;   /* operation */
    guint n_read; /* of the data */
    TsrBasicName *names;
    GArray *cells; /* of all arrays, as TsrBasicValue */
    GArray *data;  /* of TsrBasicValue */
    GArray *frames;
    guint64 work_before; /* the present statement */
    gsize text_bytes;    /* in variables, cells and data */
    guint stored_name;   /* the element that was stored last */
    guint stored_cell;
    TsrBasicValue *stack;
    guint height;
    guint room;
};

/* Each returns FALSE if the machine has stopped. */
typedef gboolean TsrBasicHandler(TsrBasic *self, const TsrBasicOp *op);

#define tsr_basic_fail(self, ...) tsr_machine_stop(&(self)->base, TSR_MACHINE_FAILED, __VA_ARGS__)
#define tsr_basic_limit(self, ...) tsr_machine_stop(&(self)->base, TSR_MACHINE_LIMITED, __VA_ARGS__)

static inline const char *tsr_basic_get_name(const TsrBasic *self, guint name)
{
    return g_ptr_array_index(self->program->names, name);
}

/* The first of the top `count` values. */
static inline TsrBasicValue *tsr_basic_top(TsrBasic *self, guint count)
{
    return &self->stack[self->height - count];
}

static inline gboolean tsr_basic_drop(TsrBasic *self, guint count)
{
    while (count-- > 0)
        tsr_basic_value_clear(&self->stack[--self->height]);
    return TRUE;
}

/* tsr-basic-machine.c */
gboolean tsr_basic_grow_stack(TsrBasic *self);

/* Pushes `value` and takes it over. Text counts as work in proportion to its length. */
static inline gboolean tsr_basic_push(TsrBasic *self, TsrBasicValue value)
{
    self->base.work += value.kind == TSR_BASIC_TEXT ? 4 + value.length / 32 : 0;
    self->stack[self->height++] = value;
    return self->height < self->room || tsr_basic_grow_stack(self);
}

static inline void tsr_basic_make_text(TsrBasic *self, TsrBasicValue *value)
{
    if (value->kind != TSR_BASIC_TEXT)
        self->base.work += value->kind == TSR_BASIC_INTEGER ? 8 : 40;
    tsr_basic_value_make_text(value);
}

static inline gboolean tsr_basic_replace(TsrBasic *self, guint count, TsrBasicValue value)
{
    return tsr_basic_drop(self, count) && tsr_basic_push(self, value);
}

/* tsr-basic-arithmetic.c. These change a value in place, or stop the machine if they cannot. */
gboolean tsr_basic_make_number(TsrBasic *self, TsrBasicValue *value);
gboolean tsr_basic_cut_to_integer(TsrBasic *self, TsrBasicValue *value);
gboolean tsr_basic_overflow(TsrBasic *self);
gboolean tsr_basic_check_length(TsrBasic *self, gsize length);

static inline gboolean tsr_basic_make_integer(TsrBasic *self, TsrBasicValue *value)
{
    return value->kind == TSR_BASIC_INTEGER || tsr_basic_cut_to_integer(self, value);
}

TsrBasicHandler tsr_basic_do_negate, tsr_basic_do_add, tsr_basic_do_arithmetic, tsr_basic_do_power,
    tsr_basic_do_compare, tsr_basic_do_logic;

/* tsr-basic-built-ins.c */
TsrBasicHandler tsr_basic_do_built_in;

/* tsr-basic-storage.c */
TsrBasicHandler tsr_basic_do_load, tsr_basic_do_load_element, tsr_basic_do_store,
    tsr_basic_do_store_element, tsr_basic_do_dim, tsr_basic_do_data, tsr_basic_do_read,
    tsr_basic_do_input;

/* tsr-basic-control.c */
TsrBasicHandler tsr_basic_do_goto, tsr_basic_do_gosub, tsr_basic_do_return, tsr_basic_do_for,
    tsr_basic_do_next, tsr_basic_do_define, tsr_basic_do_call, tsr_basic_do_load_parameter,
    tsr_basic_do_end_call;

/* tsr-basic-watch.c */
void tsr_basic_watch(const TsrMachine *machine, GArray *watches);
