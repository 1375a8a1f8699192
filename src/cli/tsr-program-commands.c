/* "line run" and "line check". */
#include "tsr-cli.h"

#include "base/tsr-i18n.h"
#include "program/i4004/tsr-4004.h"
#include "program/tsr-slope-check.h"
#include "text/tsr-points.h"
#include "text/tsr-text.h"
#include "tsr-program-marking.h"

#include <stdio.h>
#include <unistd.h>

/* Standard input, unless the program itself came from there. */
static GBytes *read_input(const char *path, GError **error)
{
    if (g_str_equal(path, "-"))
        return g_bytes_new("", 0);
    if (isatty(STDIN_FILENO))
        g_printerr("%s\n", _("Type the program’s input, and then Ctrl+D."));
    return tsr_cli_read("-", error);
}

/* As in the dialects, a fault discards the output of a 4004 program, but not that of BASIC. */
static TsrExit run(const TsrProgram *program, const char *path, GBytes *input, guint max_steps,
                   gboolean registers)
{
    g_autoptr(GString) output = g_string_new(NULL);
    gsize length = g_bytes_get_size(input);
    g_autoptr(TsrMachine) machine =
        tsr_machine_new(program, length > 0 ? g_bytes_get_data(input, NULL) : "", length, output);
    gboolean is_4004 = program->language == TSR_LANGUAGE_4004;

    machine->max_steps = max_steps;
    tsr_machine_run(machine, G_MAXUINT64);
    if (machine->fault == NULL || !is_4004)
        fwrite(output->str, 1, output->len, stdout);
    if (machine->fault != NULL) {
        g_autofree char *source = g_filename_display_name(path);

        fflush(stdout);
        g_printerr("%s:%u: %s\n", source, tsr_machine_get_line(machine), machine->fault);
        return machine->state == TSR_MACHINE_LIMITED ? TSR_EXIT_LIMIT : TSR_EXIT_BAD_INPUT;
    }

    g_autofree char *dump = is_4004 && registers ? tsr_4004_dup_dump(machine) : NULL;
    fputs(dump != NULL ? dump : "", stdout);
    return TSR_EXIT_DONE;
}

TsrExit tsr_command_line_run(const TsrCommand *command, char **arguments)
{
    gboolean registers = FALSE;
    g_autofree char *steps = NULL;
    const GOptionEntry entries[] = {
        {"registers", 0, 0, G_OPTION_ARG_NONE, &registers,
         N_("Print the 4004’s registers afterwards, unless the input was text")},
        {"max-steps", 0, 0, G_OPTION_ARG_STRING, &steps,
         N_("Stop after so many instructions or statements (default: 1000000)"), "N"},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) operands = tsr_cli_parse(command, arguments, entries, 1, 1, &error);
    guint max_steps = TSR_MACHINE_STEPS;

    if (operands == NULL ||
        !tsr_cli_read_number(command, "--max-steps", steps, 1, G_MAXUINT32, &max_steps, &error))
        return tsr_cli_report(error);

    g_autoptr(TsrProgram) program = tsr_cli_load_program(operands[0], &error);
    g_autoptr(GBytes) input = program != NULL ? read_input(operands[0], &error) : NULL;
    return input != NULL ? run(program, operands[0], input, max_steps, registers)
                         : tsr_cli_report(error);
}

static TsrExit print_verdict(gboolean right, const TsrJudgement *judgement, const TsrHabits *habits,
                             const char *report)
{
    const TsrPixel *ends = judgement->segment.ends;

    if (right)
        printf("right %s\n", tsr_habits_get_rule(habits));
    else
        printf("wrong %d %d %d %d pixel %u\n", ends[0].x, ends[0].y, ends[1].x, ends[1].y,
               judgement->n_right + 1);
    g_printerr("%s\n", report);
    return right ? TSR_EXIT_DONE : TSR_EXIT_NO;
}

static TsrExit check_program(const char *path)
{
    g_autoptr(GError) error = NULL;
    TsrProgram *program = tsr_cli_load_program(path, &error);

    if (program == NULL)
        return tsr_cli_report(error);

    g_autoptr(TsrSlopeCheck) check = tsr_cli_work(&TSR_SLOPE_CHECKING, program, NULL);
    if (check->outcome != TSR_CHECK_UNFINISHED)
        return print_verdict(check->outcome == TSR_CHECK_RIGHT, &check->judgement, &check->habits,
                             check->report);
    g_printerr("%s\n", check->report);
    return TSR_EXIT_LIMIT;
}

static TsrExit check_hex(const TsrCommand *command, const char *path, const char *ends)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GError) cause = NULL;
    g_autofree char *valid = g_utf8_make_valid(ends, -1);
    g_autofree char *bare = tsr_points_dup_unbracketed(valid);
    g_auto(GStrv) words = tsr_words_split(bare);
    g_autofree char *source = g_filename_display_name(path);
    TsrSegment segment = {.ties = TSR_TIES_DIAGONAL};

    if (!tsr_segment_read_ends(&segment, (const char *const *)words, &cause))
        tsr_cli_fail_usage(command, &error, "%s", cause->message);

    g_autoptr(GBytes) bytes = error == NULL ? tsr_cli_read(path, &error) : NULL;
    g_autofree char *hex = bytes != NULL ? tsr_text_decode(bytes, source, &error) : NULL;
    if (hex == NULL)
        return tsr_cli_report(error);

    TsrJudgement judgement = tsr_judge_list(&segment, hex);
    g_autofree char *report = tsr_judgement_dup_report(&judgement);
    return print_verdict(judgement.kind == TSR_OUTPUT_RIGHT, &judgement, &judgement.habits, report);
}

TsrExit tsr_command_line_check(const TsrCommand *command, char **arguments)
{
    g_autofree char *ends = NULL;
    g_autofree char *output = NULL;
    const GOptionEntry entries[] = {
        {"hex", 0, 0, G_OPTION_ARG_STRING, &ends,
         N_("The file is not a program, but its output for this line"), "\"X0 Y0 X1 Y1\""},
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
         N_("Write the table of results to this .csv or .xlsx file"), N_("OUT")},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) operands = tsr_cli_parse(command, arguments, entries, 1, G_MAXUINT, &error);

    if (operands == NULL)
        return tsr_cli_report(error);

    gboolean wants_table =
        output != NULL || operands[1] != NULL || g_file_test(operands[0], G_FILE_TEST_IS_DIR);
    if (ends != NULL && wants_table) {
        tsr_cli_fail_usage(command, &error, _("--hex takes one file, and writes no table"));
        return tsr_cli_report(error);
    }
    if (output != NULL && !tsr_cli_names_table(output)) { /* it might be someone's work */
        tsr_cli_fail_usage(command, &error, _("-o must name a .csv or .xlsx file"));
        return tsr_cli_report(error);
    }
    if (wants_table)
        return tsr_cli_mark(operands, output);
    return ends != NULL ? check_hex(command, operands[0], ends) : check_program(operands[0]);
}
