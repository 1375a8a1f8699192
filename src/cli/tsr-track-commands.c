#include "tsr-cli.h"

#include "track/tsr-track-document.h"
#include "track/tsr-track-stepper.h"
#include "tsr-i18n.h"

#include <stdio.h>

static void trace_route(const TsrBoard *board, guint32 seed, gboolean reverse)
{
    g_autoptr(TsrTrackGame) game = tsr_track_game_new(board, seed);
    g_autoptr(TsrTrackStepper) stepper = tsr_track_stepper_new(game);

    if (reverse)
        tsr_track_game_reverse(game);
    tsr_cli_trace(TSR_STEPPER(stepper), G_MAXUINT);
}

TsrExit tsr_command_track_run(const TsrCommand *command, char **arguments)
{
    gboolean reverse = FALSE;
    gboolean trace = FALSE;
    g_autofree char *seed_text = NULL;
    const GOptionEntry entries[] = {
        {"reverse", 0, 0, G_OPTION_ARG_NONE, &reverse, N_("Reverse the ball before it sets out")},
        {"seed", 0, 0, G_OPTION_ARG_STRING, &seed_text,
         N_("Fix what random pieces do (default: 0)"), "N"},
        tsr_cli_trace_option(&trace),
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) operands = tsr_cli_parse(command, arguments, entries, 1, 1, &error);
    guint64 seed = 0;

    if (operands != NULL && seed_text != NULL &&
        !g_ascii_string_to_unsigned(seed_text, 10, 0, G_MAXUINT32, &seed, NULL))
        tsr_cli_fail_usage(command, &error, _("the seed must be a whole number from 0 to %u"),
                           G_MAXUINT32);

    g_autoptr(TsrDocument) document =
        operands != NULL && error == NULL
            ? tsr_cli_load(operands[0], TSR_TYPE_TRACK_DOCUMENT, &error)
            : NULL;
    if (document == NULL)
        return tsr_cli_report(error);

    const TsrBoard *board = tsr_track_document_get_board(TSR_TRACK_DOCUMENT(document));
    g_autoptr(TsrRoute) route = tsr_route_trace_from_start(board, (guint32)seed, reverse);

    if (route->end == TSR_ROUTE_NO_BALL) {
        g_autofree char *verdict = tsr_route_dup_verdict(route);
        g_printerr("%s\n", verdict);
    } else if (trace) {
        trace_route(board, (guint32)seed, reverse);
    }
    for (guint i = 0; i < route->visits->len; i++) {
        TsrCell cell = tsr_route_get_visit(route, i).cell;
        printf("%d %d\n", cell.column + 1, cell.row + 1);
    }
    puts(route->end == TSR_ROUTE_GOAL ? "goal" : route->end == TSR_ROUTE_LOOP ? "loop" : "stuck");
    return TSR_EXIT_DONE;
}
