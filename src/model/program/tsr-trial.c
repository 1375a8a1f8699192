#include "tsr-trial.h"

#include "base/tsr-i18n.h"
#include "tsr-printed-pixels.h"

/* No program needs so many before its loop. */
enum { MAX_DIVISIONS = 16 };

TsrTrial *tsr_trial_new(void)
{
    TsrTrial trial = {g_string_new(NULL), TSR_MACHINE_ENDED,
                      .dots = g_array_new(FALSE, FALSE, sizeof(TsrDot)),
                      .dot_ends = g_array_new(FALSE, FALSE, sizeof(gsize))};
    return g_memdup2(&trial, sizeof trial);
}

void tsr_trial_free(TsrTrial *trial)
{
    g_string_free(trial->output, TRUE);
    g_free(trial->fault);
    g_array_unref(trial->dots);
    g_array_unref(trial->dot_ends);
    g_free(trial);
}

void tsr_trial_take_end(TsrTrial *trial, const TsrMachine *machine)
{
    trial->state = machine->state;
    trial->fault = g_strdup(machine->fault);
    trial->line = tsr_machine_get_line(machine);
    trial->steps = machine->steps;
    trial->work = machine->work;
    trial->fraction_line = tsr_program_get_place(machine->program, machine->fraction_place)->line;
    if (machine->n_divisions > MAX_DIVISIONS)
        trial->division_line =
            tsr_program_get_place(machine->program, machine->division_place)->line;
}

/* BASIC and the 4004 are asked for bare hex, but decimal pairs that get further are taken too. */
void tsr_trial_judge(TsrTrial *trial, TsrLanguage language, const TsrSegment *segment)
{
    gboolean is_native = tsr_language_is_native(language);
    TsrJudgement hex = tsr_judge(segment, trial->output->str, trial->output->len);

    if (is_native || hex.kind != TSR_OUTPUT_RIGHT) {
        trial->judgement =
            tsr_printed_pixels_read(segment, trial->output, trial->dots, trial->dot_ends);
        if (is_native || (trial->judgement.is_decimal && trial->judgement.n_right > hex.n_right))
            return;
    }
    tsr_output_read(trial->output->str, trial->output->len, g_array_set_size(trial->dots, 0),
                    g_array_set_size(trial->dot_ends, 0));
    trial->judgement = hex;
}

gboolean tsr_trial_is_right(const TsrTrial *trial)
{
    return trial->fault == NULL && trial->judgement.kind == TSR_OUTPUT_RIGHT;
}

char *tsr_trial_dup_fault(const TsrTrial *trial)
{
    const char *stop =
        g_str_has_suffix(trial->fault, "?") || g_str_has_suffix(trial->fault, ".") ? "" : ".";

    if (trial->line == 0)
        return g_strdup_printf(_("The program stops: %s%s"), trial->fault, stop);
    return g_strdup_printf(_("The program stops on line %u: %s%s"), trial->line, trial->fault,
                           stop);
}

char *tsr_trial_dup_report(const TsrTrial *trial)
{
    g_autoptr(GPtrArray) parts = g_ptr_array_new_null_terminated(2, g_free, TRUE);

    if (trial->fault == NULL || trial->judgement.kind > TSR_OUTPUT_TOO_SHORT)
        g_ptr_array_add(parts, tsr_judgement_dup_report(&trial->judgement));
    if (trial->fault != NULL)
        g_ptr_array_add(parts, tsr_trial_dup_fault(trial));
    return g_strjoinv(" ", (GStrv)parts->pdata);
}
