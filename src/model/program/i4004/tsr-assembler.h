/* Translates 4004 assembly into one cell for each address. */
#pragma once

#include "program/tsr-program.h"
#include "tsr-4004-mnemonics.h"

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

/* `program` is a Tsr4004Program. Mistakes in its source become its problems. */
void tsr_4004_assemble(TsrProgram *program);
