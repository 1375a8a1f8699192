/* What the assembler, the emulator and the debugger's view of it share. */
#pragma once

#include "tsr-4004.h"

enum {
    TSR_4004_REGISTERS = 16,
    TSR_4004_RAM_CELLS = 256,
    TSR_4004_FIRST_BUILT_IN = 0x300,
};

typedef enum {
    /* The program ends on reaching either of these. */
    OP_NOTHING,
    OP_DATA,

    OP_NOP,
    OP_LDM,
    OP_LD,
    OP_XCH,
    OP_FIM,
    OP_FIN,
    OP_INC,
    OP_ADD,
    OP_SUB,
    OP_ADM,
    OP_SBM,
    OP_IAC,
    OP_DAC,
    OP_RAL,
    OP_RAR,
    OP_CMA,
    OP_CLB,
    OP_CLC,
    OP_STC,
    OP_CMC,
    OP_TCC,
    OP_TCS,
    OP_DAA,
    OP_SRC,
    OP_WRM,
    OP_RDM,
    OP_JUN,
    OP_JCN,
    OP_ISZ,
    OP_JMS,
    OP_BBL,
    N_MNEMONICS,

    OP_BUILT_IN = N_MNEMONICS,
    OP_NO_REGISTER, /* the dialect finds this out only when it gets there */
} Tsr4004Op;

/* Of "jcn". */
typedef enum { IF_ZERO, IF_NOT_ZERO, IF_NO_CARRY, IF_CARRY } Tsr4004Condition;

/* What is at one address. */
typedef struct {
    guint8 op;
    guint8 reg; /* or the first of a pair, or a condition */
    guint8 size;
    guint8 cycles;
    guint32 value; /* a number, an address or a byte of data */
    guint32 place;
} Tsr4004Cell;

typedef struct {
    TsrProgram base;
    GArray *cells; /* the last is nothing, and every jump past the end goes there */
} Tsr4004Program;

typedef struct {
    const char *name;
    const char *operands; /* a letter for each: Register, Pair, Number, Address or Condition */
    const char *meaning;  /* untranslated */
} Tsr4004Mnemonic;

extern const Tsr4004Mnemonic TSR_4004_MNEMONICS[N_MNEMONICS];

/* OP_NOTHING if there is none. */
Tsr4004Op tsr_4004_find_mnemonic(const char *word);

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

/* tsr-assembler.c */
void tsr_4004_assemble(TsrProgram *program);

/* tsr-4004-console.c */
void tsr_4004_take_input(Tsr4004 *self);
void tsr_4004_call_built_in(Tsr4004 *self, guint address);

/* tsr-4004-watch.c */
void tsr_4004_watch(const TsrMachine *machine, GArray *watches);
const char *tsr_4004_explain(const TsrMachine *machine);
