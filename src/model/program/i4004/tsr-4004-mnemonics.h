/* The instruction set of the 4004. */
#pragma once

#include <glib.h>

enum { TSR_4004_REGISTERS = 16, TSR_4004_RAM_CELLS = 256, TSR_4004_FIRST_BUILT_IN = 0x300 };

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

typedef struct {
    const char *name;
    const char *operands; /* a letter for each: Register, Pair, Number, Address or Condition */
    const char *meaning;  /* untranslated */
} Tsr4004Mnemonic;

extern const Tsr4004Mnemonic TSR_4004_MNEMONICS[N_MNEMONICS];

/* The instruction that a word names, in any letter case, or OP_NOTHING if it names none. */
Tsr4004Op tsr_4004_find_mnemonic(const char *word);
gboolean tsr_4004_is_mnemonic(const char *word);
