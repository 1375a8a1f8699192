/* What the tests of the two languages share. */
#pragma once

#include "program/tsr-machine.h"
#include "testing.h"

/* A program, its input, and a glob for its output, then "!LINE: problem" or "LIMIT LINE: which". */
typedef struct {
    const char *source;
    const char *expected;
    const char *input;
} TestRun;

static inline char *test_run_program(TsrLanguage language, const char *source, const char *input)
{
    g_autoptr(TsrProgram) program = tsr_program_new(language, source);
    GString *output = g_string_new(NULL);

    for (guint i = 0; i < program->problems->len; i++) {
        const TsrDiagnostic *problem = &g_array_index(program->problems, TsrDiagnostic, i);
        g_string_append_printf(output, "!%u: %s", problem->line, problem->text);
    }
    if (program->problems->len > 0)
        return g_string_free(output, FALSE);

    g_autoptr(TsrMachine) machine = tsr_machine_new(program, input, strlen(input), output);
    tsr_machine_run(machine, G_MAXUINT64);
    if (machine->fault != NULL)
        g_string_append_printf(output, "%s%u: %s",
                               machine->state == TSR_MACHINE_LIMITED ? "LIMIT " : "!",
                               tsr_machine_get_line(machine), machine->fault);
    return g_string_free(output, FALSE);
}

static inline void test_assert_runs(TsrLanguage language, const TestRun *runs, gsize n_runs)
{
    for (const TestRun *run = runs; run < runs + n_runs; run++) {
        g_autofree char *output =
            test_run_program(language, run->source, run->input != NULL ? run->input : "");
        test_assert_matches(output, run->expected);
    }
}
