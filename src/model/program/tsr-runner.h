/* Trying a program on lines, whether a machine of Tessera's runs it or the system does. */
#pragma once

#include "run/tsr-job.h"
#include "tsr-trial.h"

/* These fail if `job` is cancelled, or with TSR_ERROR_UNAVAILABLE if a language cannot be run. */

/*
 * Returns a program that is ready to run, or has problems. This runs a native program, to learn how
 * it wants its input, so it is only for when the user has asked for that.
 */
TsrProgram *tsr_program_build(TsrLanguage language, const char *source, TsrJob *job,
                              GError **error);

/* Returns a judged TsrTrial for each of the first few lines, and at least for one. */
GPtrArray *tsr_program_try_lines(const TsrProgram *program, const TsrSegment *lines, guint n_lines,
                                 TsrJob *job, GError **error);
TsrTrial *tsr_program_try_line(const TsrProgram *program, const TsrSegment *line, TsrJob *job,
                               GError **error);

/* Returns the input that gives this line to the program. */
char *tsr_program_dup_input(const TsrProgram *program, const TsrSegment *line);
