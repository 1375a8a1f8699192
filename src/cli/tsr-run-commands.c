/* The commands that work on any algorithm of any activity. */
#include "base/tsr-i18n.h"
#include "document/tsr-activity.h"
#include "tsr-algorithm-option.h"
#include "tsr-goal-option.h"
#include "tsr-run.h"

#include <stdio.h>

TsrExit tsr_command_algorithms(const TsrCommand *command, char **arguments)
{
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) operands = tsr_cli_parse(command, arguments, NULL, 0, 0, &error);

    if (operands == NULL)
        return tsr_cli_report(error);
    tsr_i18n_set_enabled(FALSE);
    for (guint i = 0; i < tsr_activity_count(); i++) {
        const TsrActivity *activity = tsr_activity_at(i);

        for (const TsrDocumentKind *kind = activity->documents; kind->get_type != NULL; kind++) {
            for (const TsrAlgorithm *algorithm = activity->algorithms; algorithm->id != NULL;
                 algorithm++) {
                g_autofree char *title = tsr_algorithm_dup_title(algorithm);

                printf("%s %s %s\n", tsr_document_kind_get_word(kind), algorithm->id, title);
            }
        }
    }
    return TSR_EXIT_DONE;
}

static const TsrAlgorithm *read_algorithm(const TsrCommand *command,
                                          const TsrAlgorithmChoice *choice, TsrDocument *document,
                                          TsrSearchOptions *options, GError **error)
{
    const TsrActivity *activity = tsr_activity_of(document);

    if (activity != NULL)
        return tsr_cli_read_algorithm(command, choice, activity->algorithms, activity->algorithms,
                                      0, options, error);
    tsr_cli_fail_usage(command, error, _("a lesson or an assignment has no one run to trace"));
    return NULL;
}

static void print_steps(TsrRun *run, guint first, guint last)
{
    for (guint position = first; position <= last; position++) {
        g_autoptr(GString) rows = g_string_new(NULL);

        tsr_stepper_seek(tsr_run_get_stepper(run), position);
        if (position == first)
            tsr_run_append_trace(run, TRUE, rows);
        tsr_run_append_trace(run, FALSE, rows);
        fputs(rows->str, stdout);
    }
}

TsrExit tsr_command_trace(const TsrCommand *command, char **arguments)
{
    g_auto(TsrAlgorithmChoice) choice = {NULL};
    g_autofree char *steps = NULL;
    g_autofree char *seed = NULL;
    g_autofree char *input = NULL;
    g_autofree char *goal = NULL;
    const GOptionEntry entries[] = {
        tsr_cli_algorithm_option(
            &choice, N_("What to run (default: the first that is listed for the document)")),
        tsr_cli_search_option(&choice, TSR_OPTION_LIMIT),
        tsr_cli_search_option(&choice, TSR_OPTION_WEIGHT),
        {"steps", 0, 0, G_OPTION_ARG_STRING, &steps, N_("Give only these steps"), "A-B"},
        {"seed", 0, 0, G_OPTION_ARG_STRING, &seed, N_("Fix what is random (default: 0)"), "N"},
        {"input", 0, 0, G_OPTION_ARG_STRING, &input,
         N_("What to run a program on (default: 0 0 7 4)"), N_("TEXT")},
        tsr_cli_goal_option(&goal),
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) operands = tsr_cli_parse(command, arguments, entries, 1, 1, &error);
    TsrRunOptions options = {0, input};
    guint first = 0;
    guint last = G_MAXUINT;

    if (operands == NULL || !tsr_cli_read_range(command, "--steps", steps, &first, &last, &error) ||
        !tsr_cli_read_seed(command, seed, &options.seed, &error))
        return tsr_cli_report(error);

    g_autoptr(TsrDocument) document =
        tsr_cli_load_with_goal(command, operands[0], G_TYPE_NONE, goal, &error);
    const TsrAlgorithm *algorithm =
        document != NULL ? read_algorithm(command, &choice, document, &options.search, &error)
                         : NULL;
    if (algorithm == NULL)
        return tsr_cli_report(error);

    tsr_i18n_set_enabled(FALSE);
    g_autoptr(TsrRun) run = algorithm->run(algorithm, document, options, NULL, &error);
    if (run == NULL) {
        tsr_i18n_set_enabled(TRUE);
        return tsr_cli_report(error);
    }

    guint length = tsr_stepper_get_length(tsr_run_get_stepper(run));

    if (first <= length)
        print_steps(run, first, MIN(last, length));
    tsr_i18n_set_enabled(TRUE);
    if (first > length)
        tsr_cli_fail_usage(command, &error, _("the last step of this run is %u"), length);
    else if (tsr_run_get_stop_reason(run) != NULL)
        g_set_error_literal(&error, TSR_ERROR, TSR_ERROR_LIMIT, tsr_run_get_stop_reason(run));
    return error != NULL ? tsr_cli_report(error) : TSR_EXIT_DONE;
}
