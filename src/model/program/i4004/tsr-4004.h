/*
 * The Intel 4004, in CodeAbbey's dialect: a 4-bit accumulator with a carry, sixteen 4-bit
 * registers, and 256 cells of RAM. There is no machine code; instructions only take up addresses.
 */
#pragma once

#include "program/tsr-machine.h"

extern const TsrMachineClass TSR_4004_MACHINE;

/* Returns the registers as the dialect prints them after a run, or NULL if the input was text. */
char *tsr_4004_dup_dump(const TsrMachine *machine);
