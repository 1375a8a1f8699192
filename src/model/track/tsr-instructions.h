/* A board's instructions for its player. Each of their lines is saved as "# instructions: ...". */
#pragma once

#include "text/tsr-reader.h"

enum { TSR_MAX_INSTRUCTIONS = 2000 }; /* characters */

/*
 * Takes them out of the reader's comments, and returns them tidy; empty if there are none. Call it
 * before the rules are read, as the instructions may hold a # and what looks like a rule after it.
 * If they are past the limit, they all stay comments, with a warning.
 */
char *tsr_instructions_read(TsrReader *reader);
void tsr_instructions_write(const char *instructions, GString *text);
