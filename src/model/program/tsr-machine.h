/*
 * A program being run. A step is one 4004 instruction, or one BASIC statement.
 *
 * A machine is deterministic and can be copied, which is all that stepping back needs. Whatever a
 * program does, it stops soon at one of the limits, and says on which line.
 */
#pragma once

#include "tsr-program.h"

enum {
    TSR_MACHINE_STEPS = 1000000,
    TSR_MACHINE_OUTPUT = 1 << 20,
    TSR_MACHINE_DEPTH = 10000,      /* of calls and loops that are open at once */
    TSR_MACHINE_WORK_PER_STEP = 50, /* on average, in operations of a few nanoseconds */
};

typedef enum {
    TSR_MACHINE_RUNNING,
    TSR_MACHINE_ENDED,
    TSR_MACHINE_FAILED,
    TSR_MACHINE_LIMITED,
} TsrMachineState;

/* The first member of each language's own kind. */
typedef struct {
    const TsrProgram *program;
    const char *input; /* what is still to be read */
    const char *input_end;
    GString *output; /* may be NULL, and is then only counted */
    gsize n_printed;
    gsize max_printed;
    guint64 steps;
    guint64 max_steps;
    guint64 work; /* beyond the steps themselves */
    TsrMachineState state;
    guint place; /* of the next step, or of the fault */
    guint depth; /* of calls */
    char *fault;

    /* What a task may forbid. Dividing by 16, 256 or 4096, as printing in hex must, is not counted.
     */
    guint n_divisions;
    guint division_place; /* of the last */
    guint fraction_place; /* 0 unless a fraction has come about */
} TsrMachine;

/* One row of what a debugger shows. */
typedef struct {
    char *name;
    char *text;
} TsrWatch;

struct TsrMachineClass {
    gsize program_size;
    void (*translate)(TsrProgram *program);
    void (*clear_program)(TsrProgram *program);

    gsize size;
    void (*start)(TsrMachine *machine);
    void (*run)(TsrMachine *machine, guint64 until);
    gsize (*detach)(TsrMachine *copy); /* gives a bitwise copy its own memory, and says how much */
    void (*clear)(TsrMachine *machine);
    void (*watch)(const TsrMachine *machine, GArray *watches);
    const char *(*explain)(const TsrMachine *machine); /* what the next step does; may be NULL */
};

/* The program, which must have no problems, the input and the output must outlive the machine. */
TsrMachine *tsr_machine_new(const TsrProgram *program, const char *input, gsize length,
                            GString *output);
void tsr_machine_free(TsrMachine *machine);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrMachine, tsr_machine_free)

/* The copy has no output. `size`, which may be NULL, is set to the memory that it takes. */
TsrMachine *tsr_machine_copy(const TsrMachine *machine, gsize *size);

/* Runs until `until` steps have been made in all, or it stops. */
void tsr_machine_run(TsrMachine *machine, guint64 until);

guint tsr_machine_get_line(const TsrMachine *machine);

/* Returns the machine's variables or registers as an array of TsrWatch. */
GArray *tsr_machine_watch(const TsrMachine *machine);

/* Stops the machine with that fault, unless it has stopped already. Always returns FALSE. */
gboolean tsr_machine_stop(TsrMachine *machine, TsrMachineState state, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
gboolean tsr_machine_stop_too_deep(TsrMachine *machine);
/* Adds to the output, and stops the machine if that passes its limit. */
void tsr_machine_print(TsrMachine *machine, const char *text, gsize length);

/* Adds a TsrWatch to the array, which takes over both strings. */
void tsr_watch_add(GArray *watches, char *name, char *text);
