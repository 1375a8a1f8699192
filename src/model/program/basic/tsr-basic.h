/*
 * CodeAbbey's BASIC, in its integer mode.
 *
 * A program is translated into operations for a machine with a stack of values: "X = A + 1" becomes
 * load A, push 1, add, store X. Running it needs no recursion, however the program nests.
 */
#pragma once

#include "program/tsr-machine.h"

enum {
    TSR_BASIC_NESTING = 100, /* of brackets and powers in one expression */
    TSR_BASIC_DIMENSIONS = 8,
    TSR_BASIC_CELLS = 100000,    /* in all arrays together */
    TSR_BASIC_STRING = 32767,    /* bytes in one string */
    TSR_BASIC_STRINGS = 1 << 20, /* and in all together */
};

extern const TsrMachineClass TSR_BASIC_MACHINE;

/* Whether a word begins a statement, in any letter case. */
gboolean tsr_basic_is_keyword(const char *word);
