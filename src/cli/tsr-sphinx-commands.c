#include "tsr-cli.h"

#include "base/tsr-i18n.h"
#include "sphinx/tsr-sphinx-document.h"
#include "sphinx/tsr-sphinx-generator.h"
#include "sphinx/tsr-sphinx-stepper.h"

#include <stdio.h>

static TsrSilhouette *load_silhouette(const char *path, GError **error)
{
    g_autoptr(TsrDocument) document = tsr_cli_load(path, TSR_TYPE_SPHINX_DOCUMENT, error);

    return document != NULL ? tsr_silhouette_ref(
                                  tsr_sphinx_document_get_silhouette(TSR_SPHINX_DOCUMENT(document)))
                            : NULL;
}

TsrExit tsr_command_sphinx_solve(const TsrCommand *command, char **arguments)
{
    static const char *const RULES[] = {"tightest", "lowest", NULL};
    gboolean trace = FALSE;
    g_autofree char *rule_name = NULL;
    const GOptionEntry entries[] = {
        tsr_cli_trace_option(&trace),
        {"corner", 0, 0, G_OPTION_ARG_STRING, &rule_name,
         N_("The corner to fill next (default: tightest)"), "tightest|lowest"},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) operands = tsr_cli_parse(command, arguments, entries, 1, 1, &error);
    int rule = TSR_CORNER_TIGHTEST;
    g_autoptr(TsrSilhouette) silhouette =
        operands != NULL &&
                tsr_cli_read_choice(command, "--corner", rule_name, RULES, &rule, &error)
            ? load_silhouette(operands[0], &error)
            : NULL;

    if (silhouette == NULL)
        return tsr_cli_report(error);

    g_autoptr(TsrSphinxResult) result =
        tsr_sphinx_solve(silhouette, (TsrCornerRule)rule, NULL, NULL);
    g_autoptr(TsrSphinxStepper) stepper = tsr_sphinx_stepper_new(silhouette);
    gboolean solved = result->solutions->len > 0;

    tsr_sphinx_stepper_set_result(stepper, result);
    if (trace)
        tsr_cli_trace(TSR_STEPPER(stepper),
                      solved ? tsr_sphinx_result_get_entry(result, 0) : G_MAXUINT);
    if (!solved) {
        g_autofree char *verdict = tsr_sphinx_result_dup_verdict(result);
        puts("none");
        g_printerr("%s\n", verdict);
        return TSR_EXIT_NO;
    }
    for (int tile = 0; tile < TSR_N_TILES; tile++) {
        g_autofree char *line = tsr_silhouette_dup_tile(
            silhouette, &tsr_sphinx_result_get_solution(result, 0)->tiles[tile]);
        puts(line);
    }
    return TSR_EXIT_DONE;
}

/* Stops at the first bad file, so that line n of the output always belongs to file n. */
TsrExit tsr_command_sphinx_count(const TsrCommand *command, char **arguments)
{
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) operands = tsr_cli_parse(command, arguments, NULL, 1, G_MAXUINT, &error);

    for (GStrv path = operands; error == NULL && *path != NULL; path++) {
        g_autoptr(TsrSilhouette) silhouette = load_silhouette(*path, &error);
        g_autoptr(TsrSolutionCount) counted =
            silhouette != NULL ? tsr_solution_count_take(silhouette) : NULL;

        if (counted != NULL)
            printf("%u %u\n", counted->solutions->len, counted->distinct);
    }
    return error != NULL ? tsr_cli_report(error) : TSR_EXIT_DONE;
}

TsrExit tsr_command_sphinx_generate(const TsrCommand *command, char **arguments)
{
    g_autoptr(GError) error = NULL;
    guint grade = 0;
    guint seed = 0;

    if (!tsr_cli_parse_order(command, arguments, TSR_GRADE_HARD, &grade, &seed, &error))
        return tsr_cli_report(error);

    g_autoptr(TsrSilhouette) silhouette = tsr_sphinx_generate((TsrGrade)grade, seed);
    g_autoptr(GString) text = g_string_new(NULL);

    tsr_rings_write(silhouette->rings, text);
    fputs(text->str, stdout);
    return TSR_EXIT_DONE;
}
