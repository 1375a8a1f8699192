/* The lines after a board's grid: "# play:", "# rule:", "# stock:" and "# par:". */
#pragma once

#include "text/tsr-reader.h"
#include "tsr-board.h"

enum { TSR_NO_PAR = -1 };

/* A line that makes no sense stays a comment, with a warning. Two that disagree are an error. */
gboolean tsr_rules_format_read(TsrReader *reader, TsrBoard *board, int *par, GError **error);
void tsr_rules_format_write(const TsrRules *rules, int par, GString *text);
