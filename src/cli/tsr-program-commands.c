/* "line run" and "line check". */
#include "tsr-cli.h"

#include "base/tsr-i18n.h"
#include "document/tsr-file.h"
#include "program/i4004/tsr-4004.h"
#include "program/native/tsr-native.h"
#include "program/tsr-program-marker.h"
#include "text/tsr-points.h"
#include "text/tsr-text.h"
#include "tsr-program-marking.h"

#include <stdio.h>
#include <unistd.h>

static TsrProgramDocument *load_program(const char *path, GError **error)
{
    g_autoptr(TsrDocument) document = tsr_cli_load(path, G_TYPE_NONE, error);
    g_autofree char *source = g_filename_display_name(path);

    return document != NULL && tsr_cli_check_is_program(document, source, error)
               ? TSR_PROGRAM_DOCUMENT(g_steal_pointer(&document))
               : NULL;
}

static void report_at(const char *path, guint line, const char *text)
{
    g_autofree char *source = g_filename_display_name(path);

    fflush(stdout);
    if (line > 0)
        g_printerr("%s:%u: %s\n", source, line, text);
    else
        g_printerr("%s: %s\n", source, text);
}

static TsrExit report_problems(const TsrProgram *program, const char *path)
{
    for (guint i = 0; i < program->problems->len; i++) {
        const TsrDiagnostic *problem = &g_array_index(program->problems, TsrDiagnostic, i);
        report_at(path, problem->line, problem->text);
    }
    return TSR_EXIT_BAD_INPUT;
}

static TsrExit report_end(const TsrTrial *trial, const char *path)
{
    if (trial->fault == NULL)
        return TSR_EXIT_DONE;
    report_at(path, trial->line, trial->fault);
    return trial->state == TSR_MACHINE_LIMITED ? TSR_EXIT_LIMIT : TSR_EXIT_BAD_INPUT;
}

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
static TsrExit run_machine(const TsrProgram *program, const char *path, GBytes *input,
                           guint max_steps, gboolean registers)
{
    g_autoptr(TsrTrial) trial = tsr_trial_new();
    gsize length = g_bytes_get_size(input);
    g_autoptr(TsrMachine) machine = tsr_machine_new(
        program, length > 0 ? g_bytes_get_data(input, NULL) : "", length, trial->output);
    gboolean is_4004 = program->language == TSR_LANGUAGE_4004;

    machine->max_steps = max_steps;
    tsr_machine_run(machine, G_MAXUINT64);
    tsr_trial_take_end(trial, machine);
    if (trial->fault == NULL || !is_4004)
        fwrite(trial->output->str, 1, trial->output->len, stdout);

    g_autofree char *dump =
        is_4004 && registers && trial->fault == NULL ? tsr_4004_dup_dump(machine) : NULL;
    fputs(dump != NULL ? dump : "", stdout);
    return report_end(trial, path);
}

static TsrExit run_native(const TsrProgram *program, const char *path, GBytes *input)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *text = g_strndup(g_bytes_get_data(input, NULL), g_bytes_get_size(input));
    g_autoptr(GPtrArray) trials =
        tsr_native_run(program, (const char *[]){text != NULL ? text : "", NULL}, NULL, &error);

    if (trials == NULL)
        return tsr_cli_report(error);

    const TsrTrial *trial = trials->pdata[0];
    fwrite(trial->output->str, 1, trial->output->len, stdout);
    return report_end(trial, path);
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

    g_autoptr(TsrProgramDocument) document = load_program(operands[0], &error);
    if (document == NULL)
        return tsr_cli_report(error);

    g_autoptr(TsrProgram) program = tsr_program_document_translate(document);
    gboolean is_native = tsr_language_is_native(program->language);
    if (is_native && program->problems->len == 0 && !tsr_native_compile(program, NULL, &error))
        return tsr_cli_report(error);
    if (program->problems->len > 0)
        return report_problems(program, operands[0]);

    g_autoptr(GBytes) input = read_input(operands[0], &error);
    if (input == NULL)
        return tsr_cli_report(error);
    return is_native ? run_native(program, operands[0], input)
                     : run_machine(program, operands[0], input, max_steps, registers);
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

static TsrExit check_program(const char *path, TsrProgramRules rules)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(TsrProgramDocument) document = load_program(path, &error);
    g_autoptr(TsrProgramCheck) check =
        document != NULL
            ? tsr_cli_work(&TSR_PROGRAM_CHECKING, tsr_program_order_check(document, rules), &error)
            : NULL;

    if (check == NULL)
        return tsr_cli_report(error);
    if (check->outcome == TSR_CHECK_PROBLEMS)
        return report_problems(check->program, path);

    g_autofree char *report = g_strdup_printf(_("%u of 100. %s"), check->score, check->report);
    if (check->outcome == TSR_CHECK_RIGHT || check->outcome == TSR_CHECK_WRONG)
        return print_verdict(check->outcome == TSR_CHECK_RIGHT, &check->judgement, &check->habits,
                             report);
    if (check->outcome == TSR_CHECK_FORBIDDEN)
        printf("forbidden line %u\n", check->forbidden_line);
    g_printerr("%s\n", report);
    return check->outcome == TSR_CHECK_FORBIDDEN ? TSR_EXIT_NO : TSR_EXIT_LIMIT;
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
    gboolean all_octants = FALSE;
    gboolean integers_only = FALSE;
    const GOptionEntry entries[] = {
        {"all-octants", 0, 0, G_OPTION_ARG_NONE, &all_octants,
         N_("Try lines in all eight octants")},
        {"integers-only", 0, 0, G_OPTION_ARG_NONE, &integers_only,
         N_("Allow no fractions, and no division in the loop")},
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

    TsrProgramRules rules = tsr_program_rules(all_octants, integers_only);
    gboolean wants_table = output != NULL || operands[1] != NULL ||
                           g_file_test(operands[0], G_FILE_TEST_IS_DIR) ||
                           tsr_name_has_suffix(operands[0], ".zip");
    if (ends != NULL && wants_table) {
        tsr_cli_fail_usage(command, &error, _("--hex takes one file, and writes no table"));
        return tsr_cli_report(error);
    }
    if (output != NULL && !tsr_cli_names_table(output)) { /* it might be someone's work */
        tsr_cli_fail_usage(command, &error, _("-o must name a .csv or .xlsx file"));
        return tsr_cli_report(error);
    }
    if (wants_table)
        return tsr_cli_mark(operands, rules, output);
    return ends != NULL ? check_hex(command, operands[0], ends) : check_program(operands[0], rules);
}
