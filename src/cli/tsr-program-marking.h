/* Checking a whole class's programs. */
#pragma once

#include "program/tsr-program-check.h"
#include "tsr-cli.h"

/* Fails unless the document, which `source` names, is a program. */
gboolean tsr_cli_check_is_program(TsrDocument *document, const char *source, GError **error);

/* Whether its suffix is that of a table: .csv or .xlsx. */
gboolean tsr_cli_names_table(const char *path);

/* Each path is a program, a folder or a ZIP file. The table goes to `output`, or is printed. */
TsrExit tsr_cli_mark(char **paths, TsrProgramRules rules, const char *output);
