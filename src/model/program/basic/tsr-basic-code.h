/* A BASIC program as the translator leaves it and the machine runs it. */
#pragma once

#include "tsr-basic-value.h"
#include "tsr-basic.h"

/* Each takes its operands from the top of the stack, and leaves any result there. */
typedef enum {
    DO_STEP,         /* a statement begins */
    DO_PUSH,         /* the constant numbered by `argument` */
    DO_LOAD,         /* `argument` numbers a name, here and wherever there is one */
    DO_LOAD_ELEMENT, /* `count` is the number of indices */
    DO_LOAD_PARAMETER,
    DO_STORE,
    DO_STORE_ELEMENT,
    DO_DIM,

    DO_NEGATE,
    DO_ADD,
    DO_SUBTRACT,
    DO_MULTIPLY,
    DO_DIVIDE,
    DO_MOD,
    DO_POWER,
    DO_COMPARE, /* `argument` is the set of outcomes that make it true */
    DO_AND,
    DO_OR,
    DO_BUILT_IN, /* `argument` is its row in the table */

    DO_PRINT,
    DO_INPUT, /* a whole line, if `count` is 1 */
    DO_DATA,
    DO_READ,
    DO_RESTORE,

    DO_JUMP, /* `argument` is the number of an operation */
    DO_JUMP_UNLESS,
    DO_GOTO,  /* to the label that the value names */
    DO_GOSUB, /* notes `argument` as the way back; the jump follows */
    DO_RETURN,
    DO_FOR,
    DO_NEXT,
    DO_DEFINE, /* the function's body follows the jump that follows */
    DO_CALL,
    DO_END_CALL,
    DO_END,
    N_BASIC_CODES,
} TsrBasicCode;

enum { TSR_IF_LESS = 1, TSR_IF_EQUAL = 2, TSR_IF_GREATER = 4 };

typedef struct {
    guint16 code;
    guint16 count;
    guint32 argument;
    guint32 place;
} TsrBasicOp;

typedef struct {
    TsrProgram base;
    GArray *ops;
    GArray *constants;  /* of TsrBasicValue */
    GPtrArray *names;   /* of variables, arrays and functions, in upper case */
    GHashTable *labels; /* from the name in upper case to the number of an operation */
    guint entry;        /* where the DATA are worked out, before the first statement */
} TsrBasicProgram;

typedef struct TsrBasic TsrBasic;

typedef struct {
    const char *name;
    const char *parameters; /* a letter for each: Integer, Number or Text */
    TsrBasicValue (*apply)(TsrBasic *machine,
                           const TsrBasicValue *arguments); /* NULL if it needs fractions */
} TsrBasicBuiltIn;

/* The table ends with a row whose name is NULL. */
extern const TsrBasicBuiltIn TSR_BASIC_BUILT_INS[];

void tsr_basic_translate(TsrProgram *base);
void tsr_basic_clear_program(TsrProgram *base);
