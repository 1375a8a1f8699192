#include "tsr-program.h"

#include "base/tsr-i18n.h"
#include "program/basic/tsr-basic.h"
#include "program/i4004/tsr-4004.h"
#include "text/tsr-text.h"

const char *tsr_language_get_name(TsrLanguage language)
{
    static const char *const NAMES[] = {"BASIC", "4004", "Python", "C"};
    return NAMES[language];
}

static const TsrMachineClass *machine_of(TsrLanguage language)
{
    static const TsrMachineClass *const MACHINES[] = {&TSR_BASIC_MACHINE, &TSR_4004_MACHINE, NULL,
                                                      NULL};
    return MACHINES[language];
}

gboolean tsr_language_is_native(TsrLanguage language)
{
    return machine_of(language) == NULL;
}

static void problem_clear(gpointer problem)
{
    g_free(((TsrDiagnostic *)problem)->text);
}

static int compare_lines(gconstpointer a, gconstpointer b)
{
    return (int)((const TsrDiagnostic *)a)->line - (int)((const TsrDiagnostic *)b)->line;
}

void tsr_program_sort_problems(TsrProgram *program)
{
    g_array_sort(program->problems, compare_lines);
    g_array_set_size(program->problems, MIN(program->problems->len, TSR_PROGRAM_MAX_PROBLEMS));
}

TsrProgram *tsr_program_new(TsrLanguage language, const char *source)
{
    const TsrMachineClass *machine = machine_of(language);
    TsrProgram *program =
        g_atomic_rc_box_alloc0(machine != NULL ? machine->program_size : sizeof *program);

    *program = (TsrProgram){machine, language, g_strdup(source),
                            g_array_new(FALSE, TRUE, sizeof(TsrPlace)),
                            g_array_new(FALSE, FALSE, sizeof(TsrDiagnostic))};
    g_array_set_size(program->places, 1);
    g_array_set_clear_func(program->problems, problem_clear);
    if (tsr_text_name_markup(source) != NULL)
        tsr_program_complain(program, 1, "%s", tsr_text_name_markup(source));
    if (machine != NULL)
        machine->translate(program);
    tsr_program_sort_problems(program);
    return program;
}

TsrProgram *tsr_program_ref(TsrProgram *program)
{
    return g_atomic_rc_box_acquire(program);
}

static void program_clear(gpointer data)
{
    TsrProgram *program = data;

    if (program->machine != NULL)
        program->machine->clear_program(program);
    g_clear_pointer(&program->executable, g_bytes_unref);
    g_free(program->source);
    g_array_unref(program->places);
    g_array_unref(program->problems);
}

void tsr_program_unref(TsrProgram *program)
{
    g_atomic_rc_box_release_full(program, program_clear);
}

const TsrPlace *tsr_program_get_place(const TsrProgram *program, guint place)
{
    return &g_array_index(program->places, TsrPlace, place);
}

char *tsr_program_dup_statement(const TsrProgram *program, guint place)
{
    enum { MAX_CHARACTERS = 60 };
    const TsrPlace *found = tsr_program_get_place(program, place);

    return tsr_text_dup_short(program->source + found->start, found->end - found->start,
                              MAX_CHARACTERS);
}

guint tsr_program_add_place(TsrProgram *program, guint line, const char *start, const char *end)
{
    TsrPlace place = {line, (guint)(start - program->source), (guint)(end - program->source)};
    return g_array_append_val(program->places, place)->len - 1;
}

void tsr_program_mark_branch(TsrProgram *program, guint place, TsrBranch branch)
{
    g_array_index(program->places, TsrPlace, place).branch = branch;
}

static guint count_problems_above(const TsrProgram *program, guint line)
{
    guint count = 0;

    for (guint i = 0; i < program->problems->len; i++)
        if (g_array_index(program->problems, TsrDiagnostic, i).line < line)
            count++;
    return count;
}

gboolean tsr_program_complain(TsrProgram *program, guint line, const char *format, ...)
{
    enum { MAX_CHARACTERS = 200 };
    va_list arguments;

    /* The assembler's second pass may still find earlier lines, so each pass has its own share. */
    if (count_problems_above(program, line) >= TSR_PROGRAM_MAX_PROBLEMS)
        return FALSE;
    for (guint i = 0; i < program->problems->len; i++)
        if (g_array_index(program->problems, TsrDiagnostic, i).line == line)
            return FALSE;

    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    if (strstr(text, "\u00A0") != NULL) {
        g_free(text);
        text = g_strdup(_("there is a no-break space here; type an ordinary one"));
    }

    TsrDiagnostic problem = {line, tsr_text_dup_short(text, strlen(text), MAX_CHARACTERS)};
    g_array_append_val(program->problems, problem);
    return FALSE;
}
