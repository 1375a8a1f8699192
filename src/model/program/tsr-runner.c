#include "tsr-runner.h"

#include "native/tsr-native.h"

/* The task has the first. Many programs ask for each point or number, or wait for Enter at the end.
 */
static const char *const INPUT_FORMS[] = {"# # # #\n", "# #\n# #\n", "#\n#\n#\n#\n",
                                          "#,#,#,#\n", "#,#\n#,#\n", "# # # #\n\n\n"};

char *tsr_program_dup_input(const TsrProgram *program, const TsrSegment *line)
{
    const int numbers[] = {line->ends[0].x, line->ends[0].y, line->ends[1].x, line->ends[1].y};
    const int *number = numbers;
    gboolean is_4004 = program->language == TSR_LANGUAGE_4004;
    const char *form = is_4004                       ? "# # # # 0 0 0 0 0 0 0 0"
                       : program->input_form != NULL ? program->input_form
                                                     : "# # # #";
    GString *input = g_string_new(NULL);

    for (; *form != '\0'; number += *form++ == '#') {
        if (*form != '#')
            g_string_append_c(input, *form);
        else if (is_4004)
            g_string_append_printf(input, "%X %X", *number >> 4, *number & 0xF);
        else
            g_string_append_printf(input, "%d", *number);
    }
    return g_string_free(input, FALSE);
}

static GPtrArray *run_machine(const TsrProgram *program, const char *input)
{
    GPtrArray *trials = g_ptr_array_new_with_free_func((GDestroyNotify)tsr_trial_free);
    TsrTrial *trial = tsr_trial_new();
    g_autoptr(TsrMachine) machine = tsr_machine_new(program, input, strlen(input), trial->output);

    tsr_machine_run(machine, G_MAXUINT64);
    tsr_trial_take_end(trial, machine);
    g_ptr_array_add(trials, trial);
    return trials;
}

GPtrArray *tsr_program_try_lines(const TsrProgram *program, const TsrSegment *lines, guint n_lines,
                                 TsrJob *job, GError **error)
{
    gboolean is_native = tsr_language_is_native(program->language);
    g_autoptr(GPtrArray) inputs = g_ptr_array_new_null_terminated(1, g_free, TRUE);

    for (guint i = 0; i < MIN(n_lines, is_native ? TSR_NATIVE_MAX_INPUTS : 1); i++)
        g_ptr_array_add(inputs, tsr_program_dup_input(program, &lines[i]));

    GPtrArray *trials =
        is_native ? tsr_native_run(program, (const char *const *)inputs->pdata, job, error)
                  : run_machine(program, inputs->pdata[0]);
    for (guint i = 0; trials != NULL && i < trials->len; i++)
        tsr_trial_judge(trials->pdata[i], program->language, &lines[i]);
    return trials;
}

TsrTrial *tsr_program_try_line(const TsrProgram *program, const TsrSegment *line, TsrJob *job,
                               GError **error)
{
    g_autoptr(GPtrArray) trials = tsr_program_try_lines(program, line, 1, job, error);
    return trials != NULL ? g_ptr_array_steal_index(trials, 0) : NULL;
}

/* How far a program has got: to more right pixels, or else to its end, or else to a later fault. */
static guint64 rate(const TsrTrial *trial)
{
    return (guint64)trial->judgement.n_right << 32 |
           (trial->fault == NULL ? G_MAXUINT32 : trial->line);
}

/* An endless loop that prints nothing takes long to stop, so it is not met twice. */
static gboolean choose_input(TsrProgram *program, TsrJob *job, GError **error)
{
    const TsrSegment probe = {{{13, 27}, {20, 31}}};
    const char *best = INPUT_FORMS[0];
    guint64 best_rating = 0;

    for (gsize i = 0; i < G_N_ELEMENTS(INPUT_FORMS); i++) {
        program->input_form = INPUT_FORMS[i];

        g_autoptr(TsrTrial) trial = tsr_program_try_line(program, &probe, job, error);
        if (trial == NULL)
            return FALSE;
        if (rate(trial) > best_rating) {
            best = INPUT_FORMS[i];
            best_rating = rate(trial);
        }
        if (trial->state != TSR_MACHINE_LIMITED
                ? trial->judgement.n_right > 1
                : trial->judgement.kind != TSR_OUTPUT_RIGHT &&
                      trial->output->len < TSR_NATIVE_OUTPUT_KIB << 10)
            break;
        if (trial->judgement.kind == TSR_OUTPUT_RIGHT && i + 2 < G_N_ELEMENTS(INPUT_FORMS))
            i = G_N_ELEMENTS(INPUT_FORMS) - 2; /* it waits after its last pixel */
    }
    program->input_form = best;
    return TRUE;
}

TsrProgram *tsr_program_build(TsrLanguage language, const char *source, TsrJob *job, GError **error)
{
    g_autoptr(TsrProgram) program = tsr_program_new(language, source);

    if (tsr_language_is_native(language) && program->problems->len == 0 &&
        (!tsr_native_compile(program, job, error) ||
         (program->problems->len == 0 && !choose_input(program, job, error))))
        return NULL;
    return g_steal_pointer(&program);
}
