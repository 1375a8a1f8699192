/* The lines after a board's grid: "# play:", "# rule:", "# stock:" and "# par:". */
#pragma once

#include "tsr-board.h"
#include "tsr-reader.h"

enum { TSR_NO_PAR = -1 };

/* This cannot fail: a line that makes no sense stays a comment, and raises a doubt. */
void tsr_rules_format_read(TsrReader *reader, TsrRules *rules, int *par);
void tsr_rules_format_write(const TsrRules *rules, int par, GString *text);
