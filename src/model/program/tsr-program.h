/*
 * A student's program, translated and ready to run. Once it is made it never changes, so any number
 * of machines may run it at once.
 */
#pragma once

#include <glib.h>

typedef enum {
    TSR_LANGUAGE_BASIC,
    TSR_LANGUAGE_4004,
    TSR_LANGUAGE_PYTHON,
    TSR_LANGUAGE_C
} TsrLanguage;

enum { TSR_PROGRAM_MAX_PROBLEMS = 50 };

/* Whether a statement may or may not jump: by a test, as IF and jcn, or by a count, as NEXT and
 * isz. */
typedef enum { TSR_BRANCH_NONE, TSR_BRANCH_TEST, TSR_BRANCH_COUNT } TsrBranch;

/* Where one statement or instruction stands in the source. */
typedef struct {
    guint line;  /* counted from 1 */
    guint start; /* in bytes from the start of the source */
    guint end;
    TsrBranch branch;
} TsrPlace;

typedef struct {
    guint line;
    char *text;
} TsrDiagnostic;

typedef struct TsrMachineClass TsrMachineClass;

/* The first member of each language's own kind. */
typedef struct {
    const TsrMachineClass *machine; /* NULL if it is native */
    TsrLanguage language;
    char *source;
    GArray *places;   /* of TsrPlace; number 0 is nowhere */
    GArray *problems; /* of TsrDiagnostic, in order of line; with any, it cannot run */

    /* For a native program, once it has been built. */
    GBytes *executable;
    const char *input_form; /* how it wants a line's ends, with a # for each number */
} TsrProgram;

const char *tsr_language_get_name(TsrLanguage language);

/* Whether it is run by the system's own tools, and not by a machine of Tessera's. */
gboolean tsr_language_is_native(TsrLanguage language);

/* `source` is UTF-8, with line feeds for line ends. A native program also needs building. */
TsrProgram *tsr_program_new(TsrLanguage language, const char *source);
TsrProgram *tsr_program_ref(TsrProgram *program);
void tsr_program_unref(TsrProgram *program);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrProgram, tsr_program_unref)

const TsrPlace *tsr_program_get_place(const TsrProgram *program, guint place);
/* Returns the source text at that place, cut short if it is long. */
char *tsr_program_dup_statement(const TsrProgram *program, guint place);

/* For the language translators: records where a statement stands, and returns its number. */
guint tsr_program_add_place(TsrProgram *program, guint line, const char *start, const char *end);
void tsr_program_mark_branch(TsrProgram *program, guint place, TsrBranch branch);

/* Records a problem, unless that line has one already. Always returns FALSE. */
gboolean tsr_program_complain(TsrProgram *program, guint line, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
void tsr_program_sort_problems(TsrProgram *program);
