/* Loading programs, and checking a whole class's submissions. */
#pragma once

#include "program/tsr-program.h"
#include "tsr-cli.h"

/* Fails, with a line of the message for each, if the program has problems. */
TsrProgram *tsr_cli_load_program(const char *path, GError **error);

/* Whether its suffix is that of a table: .csv or .xlsx. */
gboolean tsr_cli_names_table(const char *path);

/* Each path is a program or a folder. The table goes to `output`, or if that is NULL is printed. */
TsrExit tsr_cli_mark(char **paths, const char *output);
