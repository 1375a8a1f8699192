/*
 * The Intel 4004, in CodeAbbey's dialect: a 4-bit accumulator with a carry, sixteen 4-bit
 * registers, and 256 cells of RAM. There is no machine code; instructions only take up addresses.
 */
#pragma once

#include "program/tsr-machine.h"

extern const TsrMachineClass TSR_4004_MACHINE;

/* Whether a word is one of the dialect's mnemonics, in any letter case. */
gboolean tsr_4004_is_mnemonic(const char *word);

/* What the dialect prints after a run: the registers, unless the input was console text. Or NULL.
 */
char *tsr_4004_dup_dump(const TsrMachine *machine);
