#include "tsr-cli.h"

#include "sphinx/tsr-sphinx-document.h"
#include "sphinx/tsr-sphinx-stepper.h"

#include <stdio.h>

static TsrSphinxResult *solve_file(const char *path, GError **error)
{
    g_autoptr(TsrDocument) document = tsr_cli_load(path, TSR_TYPE_SPHINX_DOCUMENT, error);

    if (document == NULL)
        return NULL;
    return tsr_sphinx_solve(tsr_sphinx_document_get_figure(TSR_SPHINX_DOCUMENT(document)), NULL,
                            error);
}

static void print_arrangement(const TsrFigure *figure, const TsrArrangement *arrangement)
{
    for (const TsrPlacement *tile = arrangement->tiles; tile < arrangement->tiles + TSR_N_TILES;
         tile++) {
        putchar(tsr_tile_get_letter(tile->tile));
        for (int i = 0; i < tile->n_sides; i++) {
            g_autofree char *point = tsr_figure_dup_point(figure, tile->vertices[i], " ");
            printf(" %s", point);
        }
        putchar('\n');
    }
}

TsrExit tsr_command_sphinx_solve(const TsrCommand *command, char **arguments)
{
    gboolean trace = FALSE;
    const GOptionEntry entries[] = {tsr_cli_trace_option(&trace), G_OPTION_ENTRY_NULL};
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) operands = tsr_cli_parse(command, arguments, entries, 1, 1, &error);
    TsrSphinxResult *result = operands != NULL ? solve_file(operands[0], &error) : NULL;

    if (result == NULL)
        return tsr_cli_report(error);

    g_autoptr(TsrSphinxStepper) stepper = tsr_sphinx_stepper_new(result->figure);
    const TsrSphinxSolution *first =
        result->solutions->len > 0 ? tsr_sphinx_result_get_solution(result, 0) : NULL;

    tsr_sphinx_stepper_set_result(stepper, result);
    if (trace)
        tsr_cli_trace(TSR_STEPPER(stepper), first != NULL ? first->entry : G_MAXUINT);
    if (first == NULL) {
        g_autofree char *verdict = tsr_sphinx_result_dup_verdict(result);
        puts("none");
        g_printerr("%s\n", verdict);
        return TSR_EXIT_NO;
    }
    print_arrangement(result->figure, &first->arrangement);
    return TSR_EXIT_DONE;
}

/* Stops at the first bad file, so that line n of the output always belongs to file n. */
TsrExit tsr_command_sphinx_count(const TsrCommand *command, char **arguments)
{
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) operands = tsr_cli_parse(command, arguments, NULL, 1, G_MAXUINT, &error);

    for (GStrv path = operands; error == NULL && *path != NULL; path++) {
        g_autoptr(TsrSphinxResult) result = solve_file(*path, &error);
        if (result != NULL)
            printf("%u %u\n", result->solutions->len, result->distinct);
    }
    return error != NULL ? tsr_cli_report(error) : TSR_EXIT_DONE;
}
