/* The state of a running 4004, which its console and its debugger view also read. */
#pragma once

#include "tsr-4004.h"
#include "tsr-assembler.h"

typedef struct {
    guint a;
    guint carry;
    guint address;
} Tsr4004Core;

typedef struct {
    TsrMachine base;
    Tsr4004Core core;
    guint pointer;
    guint64 cycles;
    GArray *stack; /* of guint32 */
    gboolean reads_text;
    guint8 registers[TSR_4004_REGISTERS];
    guint8 ram[TSR_4004_RAM_CELLS];
} Tsr4004;

static inline const Tsr4004Cell *tsr_4004_get_cells(const Tsr4004 *self)
{
    return (const Tsr4004Cell *)((const Tsr4004Program *)self->base.program)->cells->data;
}

static inline guint tsr_4004_get_pair(const Tsr4004 *self, guint first)
{
    return (guint)self->registers[first] << 4 | self->registers[first + 1];
}

static inline void tsr_4004_set_pair(Tsr4004 *self, guint first, guint value)
{
    self->registers[first] = value >> 4 & 0xF;
    self->registers[first + 1] = value & 0xF;
}

/* tsr-4004-console.c */
void tsr_4004_take_input(Tsr4004 *self);
void tsr_4004_call_built_in(Tsr4004 *self, guint address);

/* tsr-4004-watch.c */
void tsr_4004_watch(const TsrMachine *machine, GArray *watches);
const char *tsr_4004_explain(const TsrMachine *machine);
