/* Programs in Python and C, which the system's own python3 and cc run, always in a sandbox. */
#pragma once

#include "program/tsr-trial.h"
#include "run/tsr-job.h"

/* The limits of one run. */
enum {
    TSR_NATIVE_CPU_SECONDS = 2,
    TSR_NATIVE_SECONDS = 8,
    TSR_NATIVE_MEMORY_MIB = 256,
    TSR_NATIVE_INPUT_KIB = 16,
};
#define TSR_NATIVE_OUTPUT_KIB 64

enum { TSR_NATIVE_MAX_INPUTS = 100 };

/* Both fail if `job` is cancelled, or with TSR_ERROR_UNAVAILABLE if the computer lacks something.
 */

/* Gives a new program either its problems or its executable. None of the program is run. */
gboolean tsr_native_compile(TsrProgram *program, TsrJob *job, GError **error);

/*
 * Runs a compiled program on each of the inputs, and returns a TsrTrial for each, not yet judged.
 * It may stop early, as at a limit, but there is always a trial of the first.
 */
GPtrArray *tsr_native_run(const TsrProgram *program, const char *const *inputs, TsrJob *job,
                          GError **error);

/* Whether a problem or a fault is that this computer lacks a module or a header. It may be NULL. */
gboolean tsr_native_names_missing_library(const char *message);
