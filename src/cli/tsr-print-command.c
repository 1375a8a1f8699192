/* The commands that make paper: print and worksheet. */
#include "tsr-cli.h"

#include "base/tsr-i18n.h"
#include "line/tsr-line-runs.h"
#include "tsr-algorithm-option.h"
#include "tsr-exporter.h"
#include "tsr-goal-option.h"
#include "tsr-same-file.h"
#include "tsr-sheets.h"

/* The options that say where the sheet goes. */
typedef struct {
    char *output;
    char *paper_name;
    gboolean landscape;

    const TsrExporter *exporter;
    TsrPaper paper;
} Medium;

static void medium_clear(Medium *medium)
{
    g_free(medium->output);
    g_free(medium->paper_name);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Medium, medium_clear)

/* Reads the command's own options and those of `medium`, and returns its one operand. */
static char *parse(const TsrCommand *command, char **arguments, const GOptionEntry *own,
                   Medium *medium, GError **error)
{
    const GOptionEntry shared[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &medium->output,
         N_("The file to write, whose suffix tells its format"), N_("OUT")},
        {"paper", 0, 0, G_OPTION_ARG_STRING, &medium->paper_name,
         N_("The size of the page (default: a4)"), "a4|letter"},
        {"landscape", 0, 0, G_OPTION_ARG_NONE, &medium->landscape, N_("Turn the page on its side")},
    };
    g_autoptr(GArray) entries = g_array_new(TRUE, TRUE, sizeof(GOptionEntry));
    int letter = FALSE;

    for (; own->long_name != NULL; own++)
        g_array_append_vals(entries, own, 1);
    g_array_append_vals(entries, shared, G_N_ELEMENTS(shared));

    g_auto(GStrv) operands =
        tsr_cli_parse(command, arguments, (GOptionEntry *)entries->data, 1, 1, error);
    if (operands == NULL ||
        !tsr_cli_read_choice(command, "--paper", medium->paper_name,
                             (const char *[]){"a4", "letter", NULL}, &letter, error))
        return NULL;
    if (medium->output == NULL) {
        tsr_cli_fail_usage(command, error, _("-o must name the file to write"));
        return NULL;
    }

    g_autofree char *name = g_filename_display_name(medium->output);
    TsrPaper upright = letter ? TSR_PAPER_LETTER : TSR_PAPER_A4;

    medium->paper = medium->landscape ? (TsrPaper){upright.height, upright.width} : upright;
    medium->exporter = tsr_exporter_find(name, error);
    return medium->exporter != NULL ? g_strdup(operands[0]) : NULL;
}

static TsrExit print(TsrSheetRequest *request, const Medium *medium)
{
    g_autoptr(GError) error = NULL;

    tsr_exporter_adapt(medium->exporter, request);
    tsr_i18n_set_enabled(!medium->exporter->is_for_scripts);
    g_autoptr(TsrSheet) sheet = tsr_sheets_build(request, NULL, &error);
    g_autoptr(GBytes) bytes =
        sheet != NULL ? tsr_exporter_write(medium->exporter, sheet, medium->paper, NULL, &error)
                      : NULL;
    tsr_i18n_set_enabled(TRUE);

    if (bytes == NULL || !tsr_cli_write(medium->output, bytes, &error))
        return tsr_cli_report(error);
    if (sheet->unfinished != NULL)
        g_printerr("%s\n", sheet->unfinished);
    else if (request->solution && !sheet->has_solution)
        g_printerr(
            "%s\n",
            _("No solution is to be had, so the sheet has the puzzle and what is known of it."));
    return TSR_EXIT_DONE;
}

/* `topic` is the one for a line. The scenes of a lesson have algorithms of their own. */
static gboolean read_algorithm(const TsrCommand *command, const TsrAlgorithmChoice *choice,
                               const char *topic, TsrSheetRequest *request, GError **error)
{
    const TsrActivity *activity = tsr_activity_of(request->document);

    if (activity == NULL)
        return tsr_algorithm_choice_is_empty(choice) ||
               tsr_cli_fail_usage(command, error, _("each scene or task has its own algorithm"));

    const TsrAlgorithm *usual = tsr_algorithm_find(activity->algorithms, topic);

    request->algorithm = tsr_cli_read_algorithm(command, choice, activity->algorithms,
                                                usual != NULL ? usual : activity->algorithms, 0,
                                                &request->search, error);
    return request->algorithm != NULL;
}

static const char *const PARTS[] = {"both", "exercises", "key", NULL};

static GOptionEntry pupils_option(char **text)
{
    return (GOptionEntry){
        "pupils", 0, 0, G_OPTION_ARG_STRING, text, N_("Make so many different sheets (default: 1)"),
        "N"};
}

static GOptionEntry part_option(char **text, const char *help)
{
    return (GOptionEntry){"part", 0, 0, G_OPTION_ARG_STRING, text, help, "both|exercises|key"};
}

static gboolean read_versions(const TsrCommand *command, const char *pupils, const char *part_name,
                              TsrSheetRequest *request, GError **error)
{
    int part = request->solution ? TSR_WORKSHEET_WHOLE : TSR_WORKSHEET_EXERCISES;

    if (!TSR_IS_ASSIGNMENT(request->document))
        return (pupils == NULL && part_name == NULL) ||
               tsr_cli_fail_usage(command, error, _("--pupils and --part are for an assignment"));
    if (!tsr_cli_read_number(command, "--pupils", pupils, 1, TSR_MAX_VERSIONS, &request->n_versions,
                             error) ||
        !tsr_cli_read_choice(command, "--part", part_name, PARTS, &part, error))
        return FALSE;
    request->part = (TsrWorksheetPart)part;
    return TRUE;
}

static const char *const SHEETS[] = {"puzzle", "all", "distinct", "kit", NULL};
enum { SHEET_PUZZLE, SHEET_ALL, SHEET_DISTINCT, SHEET_KIT };

TsrExit tsr_command_print(const TsrCommand *command, char **arguments)
{
    g_auto(TsrSheetRequest) request = {NULL};
    g_auto(Medium) medium = {NULL};
    g_auto(TsrAlgorithmChoice) choice = {NULL};
    g_autofree char *topic_name = NULL;
    g_autofree char *sheet_name = NULL;
    g_autofree char *goal = NULL;
    g_auto(GStrv) topics = tsr_algorithm_list_ids(TSR_LINE_ALGORITHMS);
    g_autofree char *pupils = NULL;
    g_autofree char *part = NULL;
    int topic = 0;
    int sheet = 0;
    const GOptionEntry entries[] = {
        {"solution", 0, 0, G_OPTION_ARG_NONE, &request.solution,
         N_("Add what is known of the solution, or a lesson’s notes")},
        tsr_cli_goal_option(&goal),
        tsr_cli_algorithm_option(&choice,
                                 N_("The algorithm that the sheet is about, such as a search")),
        tsr_cli_search_option(&choice, TSR_OPTION_BESIDE),
        tsr_cli_search_option(&choice, TSR_OPTION_LIMIT),
        tsr_cli_search_option(&choice, TSR_OPTION_WEIGHT),
        tsr_cli_search_option(&choice, TSR_OPTION_VIEW),
        {"lesson", 0, 0, G_OPTION_ARG_STRING, &topic_name,
         N_("What to show of a line (default: bresenham)"), N_("NAME")},
        {"sheet", 0, 0, G_OPTION_ARG_STRING, &sheet_name,
         N_("What to show of a figure or a board (default: puzzle)"), "puzzle|all|distinct|kit"},
        {"input", 0, 0, G_OPTION_ARG_STRING, &request.input,
         N_("What to run a program on (default: 0 0 7 4)"), N_("TEXT")},
        pupils_option(&pupils),
        part_option(&part, N_("What to print of an assignment (default: exercises)")),
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GError) error = NULL;
    g_autofree char *path = parse(command, arguments, entries, &medium, &error);

    if (path != NULL && tsr_cli_check_not_input(medium.output, path, &error) &&
        tsr_cli_read_choice(command, "--lesson", topic_name, (const char *const *)topics, &topic,
                            &error) &&
        tsr_cli_read_choice(command, "--sheet", sheet_name, SHEETS, &sheet, &error))
        request.document = tsr_cli_load_with_goal(command, path, G_TYPE_NONE, goal, &error);
    if (request.document == NULL ||
        !read_algorithm(command, &choice, topics[topic], &request, &error) ||
        !read_versions(command, pupils, part, &request, &error))
        return tsr_cli_report(error);
    request.lists_solutions = sheet == SHEET_ALL || sheet == SHEET_DISTINCT;
    request.only_distinct = sheet == SHEET_DISTINCT;
    request.as_kit = sheet == SHEET_KIT;
    return print(&request, &medium);
}

static gboolean read_kind(const TsrCommand *command, const char *word, TsrWorksheetOrder *order,
                          GError **error)
{
    g_auto(GStrv) ids = tsr_activity_list_generator_ids();
    int index = 0;
    gboolean known =
        tsr_cli_read_choice(command, _("KIND"), word, (const char *const *)ids, &index, error);
    const TsrGenerator *kind = tsr_activity_get_generator((guint)index);

    *order = (TsrWorksheetOrder){
        kind, kind->usual, tsr_generator_has_one_puzzle(kind) ? 1 : TSR_WORKSHEET_USUAL_COUNT, 1};
    return known;
}

TsrExit tsr_command_worksheet(const TsrCommand *command, char **arguments)
{
    TsrSheetRequest request = {NULL};
    TsrWorksheetOrder *order = &request.worksheet;
    g_auto(Medium) medium = {NULL};
    g_autofree char *difficulty = NULL;
    g_autofree char *count = NULL;
    g_autofree char *pupils = NULL;
    g_autofree char *seed = NULL;
    g_autofree char *part_name = NULL;
    int part = TSR_WORKSHEET_WHOLE;
    const GOptionEntry entries[] = {
        {"difficulty", 0, 0, G_OPTION_ARG_STRING, &difficulty, N_("Moves, slides, steps or stars"),
         "N"},
        {"count", 0, 0, G_OPTION_ARG_STRING, &count, N_("Exercises on each sheet (default: 4)"),
         "N"},
        pupils_option(&pupils),
        {"seed", 0, 0, G_OPTION_ARG_STRING, &seed, N_("Choose among the puzzles (default: 0)"),
         "N"},
        part_option(&part_name, N_("What to print (default: both)")),
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GError) error = NULL;
    g_autofree char *kind = parse(command, arguments, entries, &medium, &error);

    if (kind == NULL || !read_kind(command, kind, order, &error) ||
        !tsr_cli_read_number(command, "--difficulty", difficulty, order->kind->min,
                             order->kind->max, &order->difficulty, &error) ||
        !tsr_cli_read_number(command, "--count", count, 1, TSR_WORKSHEET_MAX_COUNT, &order->count,
                             &error) ||
        !tsr_cli_read_number(command, "--pupils", pupils, 1, TSR_MAX_VERSIONS, &order->pupils,
                             &error) ||
        !tsr_cli_read_seed(command, seed, &order->seed, &error) ||
        !tsr_cli_read_choice(command, "--part", part_name, PARTS, &part, &error))
        return tsr_cli_report(error);
    request.part = (TsrWorksheetPart)part;
    return print(&request, &medium);
}
