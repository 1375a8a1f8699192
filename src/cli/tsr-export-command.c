/* The command that takes a run, a lesson or an assignment out of Tessera. */
#include "tsr-cli.h"

#include "assignment/tsr-assignment.h"
#include "base/tsr-i18n.h"
#include "document/tsr-activity.h"
#include "tsr-algorithm-option.h"
#include "tsr-goal-option.h"
#include "tsr-media.h"
#include "tsr-same-file.h"

/* What was typed. */
typedef struct {
    TsrAlgorithmChoice algorithm;
    char *steps;
    char *seed;
    char *input;
    gboolean events;
    gboolean predict;
    char *scenes;
    char *goal;
    char *output;
} Options;

static void options_clear(Options *options)
{
    tsr_algorithm_choice_clear(&options->algorithm);
    g_free(options->steps);
    g_free(options->seed);
    g_free(options->input);
    g_free(options->scenes);
    g_free(options->goal);
    g_free(options->output);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)

static GStrv parse(const TsrCommand *command, char **arguments, Options *options,
                   TsrExportOrder *order, GError **error)
{
    const GOptionEntry entries[] = {
        tsr_cli_algorithm_option(
            &options->algorithm,
            N_("What to run (default: the first that is listed for the document)")),
        tsr_cli_search_option(&options->algorithm, TSR_OPTION_BESIDE),
        tsr_cli_search_option(&options->algorithm, TSR_OPTION_LIMIT),
        tsr_cli_search_option(&options->algorithm, TSR_OPTION_WEIGHT),
        tsr_cli_search_option(&options->algorithm, TSR_OPTION_VIEW),
        {"steps", 0, 0, G_OPTION_ARG_STRING, &options->steps, N_("Give only these steps"), "A-B"},
        {"events", 0, 0, G_OPTION_ARG_NONE, &options->events,
         N_("Give only the steps that are worth skipping to")},
        {"predict", 0, 0, G_OPTION_ARG_NONE, &options->predict,
         N_("Ask what happens at each step before showing it")},
        {"scenes", 0, 0, G_OPTION_ARG_STRING, &options->scenes,
         N_("Give only these scenes of a lesson"), "A-B"},
        {"no-explanation", 0, 0, G_OPTION_ARG_NONE, &order->is_bare,
         N_("Leave the explanation off the slides")},
        {"seed", 0, 0, G_OPTION_ARG_STRING, &options->seed, N_("Fix what is random (default: 0)"),
         "N"},
        {"input", 0, 0, G_OPTION_ARG_STRING, &options->input,
         N_("What to run a program on (default: 0 0 7 4)"), N_("TEXT")},
        tsr_cli_goal_option(&options->goal),
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &options->output,
         N_("The file to write, whose suffix tells its format"), N_("OUT")},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) operands = tsr_cli_parse(command, arguments, entries, 1, 1, error);

    if (operands != NULL && options->output == NULL)
        tsr_cli_fail_usage(command, error, _("-o must name the file to write"));
    return options->output != NULL ? g_steal_pointer(&operands) : NULL;
}

static gboolean order_run(const TsrCommand *command, const Options *options, TsrDocument *document,
                          TsrExportOrder *order, GError **error)
{
    const TsrAlgorithm *table = tsr_activity_of(document)->algorithms;
    TsrScene *scene = order->scene = tsr_scene_new();

    scene->document = g_object_ref(document);
    scene->until = TSR_LAST_STEP;
    scene->options =
        (options->events ? TSR_SCENE_SKIP : 0) | (options->predict ? TSR_SCENE_PREDICT : 0);
    if (options->input != NULL)
        tsr_scene_set_input(scene, options->input);
    if (options->scenes != NULL)
        return tsr_cli_fail_usage(command, error, _("--scenes is for a lesson"));
    scene->algorithm = tsr_cli_read_algorithm(command, &options->algorithm, table, table, 0,
                                              &scene->search, error);
    return scene->algorithm != NULL &&
           tsr_cli_read_seed(command, options->seed, &scene->seed, error) &&
           tsr_cli_read_range(command, "--steps", options->steps, &scene->step, &scene->until,
                              error);
}

static gboolean order_whole(const TsrCommand *command, const Options *options,
                            TsrDocument *document, TsrExportOrder *order, GError **error)
{
    guint first = 1;
    guint last = G_MAXUINT;

    if (!tsr_algorithm_choice_is_empty(&options->algorithm) || options->steps != NULL ||
        options->seed != NULL || options->input != NULL || options->events || options->predict)
        return tsr_cli_fail_usage(command, error,
                                  _("each scene or task has its own algorithm and steps"));
    if (options->scenes != NULL && !TSR_IS_LESSON(document))
        return tsr_cli_fail_usage(command, error, _("--scenes is for a lesson"));
    if (!tsr_cli_read_range(command, "--scenes", options->scenes, &first, &last, error))
        return FALSE;
    *order = (TsrExportOrder){NULL, g_object_ref(document), first - 1, last - 1, order->is_bare};
    return TRUE;
}

TsrExit tsr_command_export(const TsrCommand *command, char **arguments)
{
    g_auto(Options) options = {{NULL}};
    g_auto(TsrExportOrder) order = {NULL};
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) operands = parse(command, arguments, &options, &order, &error);
    g_autofree char *name = operands != NULL ? g_filename_display_name(options.output) : NULL;
    TsrMedium medium = TSR_MEDIUM_PAGE;
    g_autoptr(TsrDocument) document =
        operands != NULL && tsr_medium_find(name, &medium, &error) &&
                tsr_cli_check_not_input(options.output, operands[0], &error)
            ? tsr_cli_load_with_goal(command, operands[0], G_TYPE_NONE, options.goal, &error)
            : NULL;

    if (document == NULL || !(tsr_activity_of(document) != NULL ? order_run : order_whole)(
                                command, &options, document, &order, &error))
        return tsr_cli_report(error);

    g_autofree char *note = NULL;
    g_autoptr(GBytes) bytes = tsr_medium_write(medium, &order, &note, NULL, &error);

    if (bytes == NULL || !tsr_cli_write(options.output, bytes, &error))
        return tsr_cli_report(error);
    if (note != NULL)
        g_printerr("%s\n", note);
    return TSR_EXIT_DONE;
}
