#include "tsr-cli.h"

#include "line/tsr-line-document.h"
#include "line/tsr-topic.h"
#include "sphinx/tsr-sphinx-document.h"
#include "sphinx/tsr-sphinx-sheet.h"
#include "tsr-export.h"
#include "tsr-i18n.h"
#include "tsr-sheets.h"

/* Each is for one kind of document, and means nothing to the others. */
typedef struct {
    int topic;
    int figure_sheet;
} Choices;

static gboolean print(const char *path, TsrSheetRequest request, Choices choices,
                      const char *output, GError **error)
{
    TsrExportFormat format = TSR_EXPORT_PDF;
    g_autofree char *output_name = g_filename_display_name(output);

    if (!tsr_export_format_from_name(output_name, &format, error))
        return FALSE;

    g_autoptr(TsrDocument) document = tsr_cli_load(path, G_TYPE_NONE, error);

    request.document = document;
    tsr_sheet_request_set_format(&request, format);
    if (TSR_IS_LINE_DOCUMENT(document))
        request.choice = (guint)choices.topic;
    if (TSR_IS_SPHINX_DOCUMENT(document))
        request.choice =
            tsr_sphinx_sheet_choose((TsrSphinxSheet)choices.figure_sheet, TSR_CORNER_TIGHTEST);
    g_autoptr(TsrSheet) sheet = document != NULL ? tsr_sheets_build(&request, NULL, error) : NULL;
    g_autoptr(GBytes) bytes = sheet != NULL ? tsr_export_sheet(sheet, format, error) : NULL;

    if (bytes == NULL || !tsr_cli_write(output, bytes, error))
        return FALSE;
    if (sheet->unfinished != NULL)
        g_printerr("%s\n", sheet->unfinished);
    else if (request.solution && !sheet->has_solution)
        g_printerr(
            "%s\n",
            _("No solution is to be had, so the sheet has the puzzle and what is known of it."));
    return TRUE;
}

TsrExit tsr_command_print(const TsrCommand *command, char **arguments)
{
    gboolean solution = FALSE;
    g_autofree char *output = NULL;
    g_autofree char *topic = NULL;
    g_autofree char *input = NULL;
    g_autofree char *figure_sheet = NULL;
    Choices choices = {0};
    const GOptionEntry entries[] = {
        {"solution", 0, 0, G_OPTION_ARG_NONE, &solution, N_("Add what is known of the solution")},
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
         N_("The .pdf, .svg, .png or .csv file to write"), N_("OUT")},
        {"lesson", 0, 0, G_OPTION_ARG_STRING, &topic,
         N_("What to show of a line (default: bresenham)"), N_("NAME")},
        {"sheet", 0, 0, G_OPTION_ARG_STRING, &figure_sheet,
         N_("What to show of a figure (default: puzzle)"), "puzzle|all|distinct|kit"},
        {"input", 0, 0, G_OPTION_ARG_STRING, &input,
         N_("What to run a program on (default: 0 0 7 4)"), N_("TEXT")},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) operands = tsr_cli_parse(command, arguments, entries, 1, 1, &error);

    if (operands != NULL && output == NULL)
        tsr_cli_fail_usage(command, &error, _("-o must name the file to write"));
    else if (operands != NULL &&
             tsr_cli_read_choice(command, "--lesson", topic, TSR_TOPIC_IDS, &choices.topic,
                                 &error) &&
             tsr_cli_read_choice(command, "--sheet", figure_sheet, TSR_SPHINX_SHEET_IDS,
                                 &choices.figure_sheet, &error))
        print(operands[0], (TsrSheetRequest){.solution = solution, .input = input}, choices, output,
              &error);
    return error != NULL ? tsr_cli_report(error) : TSR_EXIT_DONE;
}
