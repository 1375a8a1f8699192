/* The command that marks a class's answers to an assignment. */
#include "tsr-cli.h"

#include "assignment/tsr-mark-sheet.h"
#include "assignment/tsr-moodle.h"
#include "base/tsr-i18n.h"
#include "document/tsr-file.h"
#include "tsr-exporter.h"
#include "tsr-program-marking.h"
#include "tsr-same-file.h"

static GBytes *fill_worksheet(const TsrMarkBook *book, const char *path, GError **error)
{
    g_autofree char *source = g_filename_display_name(path);
    g_autoptr(GBytes) blank = tsr_cli_read(path, error);
    guint n_filled = 0;
    GBytes *filled =
        blank != NULL ? tsr_moodle_fill_worksheet(book, blank, source, &n_filled, error) : NULL;

    if (filled != NULL)
        g_printerr(_("Grades filled in: %u.\n"), n_filled);
    return filled;
}

static GBytes *make_table(const TsrMarkBook *book, const char *output, GError **error)
{
    const TsrExporter *exporter = tsr_exporter_find(output != NULL ? output : ".csv", NULL);
    g_autoptr(TsrSheet) sheet = tsr_mark_sheet_new(book, !exporter->is_for_scripts);

    return tsr_exporter_write(exporter, sheet, TSR_PAPER_A4, NULL, error);
}

static gboolean check_output(const TsrCommand *command, const char *output, const char *worksheet,
                             GStrv operands, GError **error)
{
    if (output == NULL)
        return TRUE;
    if (worksheet != NULL ? !tsr_name_has_suffix(output, ".csv") : !tsr_cli_names_table(output))
        return tsr_cli_fail_usage(command, error,
                                  _("-o must name a .csv file, or without --moodle an .xlsx file"));
    return tsr_cli_check_not_input(output, operands[0], error) &&
           tsr_cli_check_not_input(output, operands[1], error) &&
           (worksheet == NULL || tsr_cli_check_not_input(output, worksheet, error));
}

static void report(const TsrMarkBook *book)
{
    for (guint i = 0; i < book->rows->len; i++) {
        const TsrPupilRow *row = book->rows->pdata[i];

        if (*row->note != '\0')
            g_printerr("%s: %s\n", row->pupil, row->note);
    }
    g_printerr(_("Pupils: %u. Tasks: %u.\n"), book->rows->len,
               tsr_assignment_count(book->assignment));
}

TsrExit tsr_command_mark(const TsrCommand *command, char **arguments)
{
    g_autofree char *output = NULL;
    g_autofree char *worksheet = NULL;
    const GOptionEntry entries[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
         N_("The .csv or .xlsx file to write, in place of standard output"), N_("OUT")},
        {"moodle", 0, 0, G_OPTION_ARG_FILENAME, &worksheet,
         N_("Write this grading worksheet, filled in, in place of the table"), N_("FILE")},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) operands = tsr_cli_parse(command, arguments, entries, 2, 2, &error);
    g_autoptr(TsrDocument) assignment =
        operands != NULL && check_output(command, output, worksheet, operands, &error)
            ? tsr_cli_load(operands[0], TSR_TYPE_ASSIGNMENT, &error)
            : NULL;
    g_autoptr(TsrMarkBook) book =
        assignment != NULL
            ? tsr_cli_work(&TSR_MARK_BOOK_WORK,
                           tsr_mark_book_order(TSR_ASSIGNMENT(assignment), operands[1]), &error)
            : NULL;

    if (book == NULL)
        return tsr_cli_report(error);
    report(book);

    g_autoptr(GBytes) bytes = worksheet != NULL ? fill_worksheet(book, worksheet, &error)
                                                : make_table(book, output, &error);
    return bytes != NULL && tsr_cli_write(output, bytes, &error) ? TSR_EXIT_DONE
                                                                 : tsr_cli_report(error);
}
