#include "tsr-cli.h"

#include "base/tsr-i18n.h"
#include "track/solver/tsr-log-stepper.h"
#include "track/solver/tsr-track-solver.h"
#include "track/tsr-track-document.h"
#include "track/tsr-track-generator.h"
#include "track/tsr-track-stepper.h"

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
    guint seed = 0;
    g_autoptr(TsrDocument) document =
        operands != NULL && tsr_cli_read_seed(command, seed_text, &seed, &error)
            ? tsr_cli_load(operands[0], TSR_TYPE_TRACK_DOCUMENT, &error)
            : NULL;

    if (document == NULL)
        return tsr_cli_report(error);

    const TsrBoard *board = tsr_track_document_get_board(TSR_TRACK_DOCUMENT(document));
    g_autoptr(TsrRoute) route = tsr_route_trace_from_start(board, seed, reverse);

    if (route->end == TSR_ROUTE_NO_BALL) {
        g_autofree char *verdict = tsr_route_dup_verdict(route);
        g_printerr("%s\n", verdict);
    } else if (trace) {
        trace_route(board, seed, reverse);
    }
    for (guint i = 0; i < route->visits->len; i++) {
        TsrCell cell = tsr_route_get_visit(route, i).cell;
        printf("%d %d\n", cell.column + 1, cell.row + 1);
    }
    puts(route->end == TSR_ROUTE_GOAL ? "goal" : route->end == TSR_ROUTE_LOOP ? "loop" : "stuck");
    return TSR_EXIT_DONE;
}

static void print_move(TsrTileMove move)
{
    g_autofree char *text = tsr_tile_move_dup_text(move);

    puts(text);
}

/* Unless it `is_quick`, a solution that is not proved shortest is no result. */
static TsrExit print_answer(TsrTrackAnswer *answer, gboolean is_quick)
{
    g_autofree char *verdict = tsr_track_answer_dup_verdict(answer);

    if (answer->log != NULL) {
        g_autoptr(TsrLogStepper) stepper = tsr_log_stepper_new(answer);
        tsr_cli_trace(TSR_STEPPER(stepper), G_MAXUINT);
    }
    if (answer->outcome == TSR_ANSWER_SOLVED && !is_quick && tsr_track_answer_is_open(answer)) {
        g_autofree char *reason = tsr_budget_dup_reason(&answer->budget);

        g_printerr("%s %s %s\n", reason, verdict, _("With --quick, such a solution is printed."));
        return TSR_EXIT_LIMIT;
    }
    if (answer->outcome == TSR_ANSWER_SOLVED) {
        if (is_quick)
            g_printerr("%s\n", verdict);
        printf("%u\n", answer->moves->len);
        for (guint i = 0; i < answer->moves->len; i++)
            print_move(tsr_track_answer_get_move(answer, i));
        return TSR_EXIT_DONE;
    }
    g_printerr("%s\n", verdict);
    if (answer->outcome == TSR_ANSWER_UNFINISHED)
        return TSR_EXIT_LIMIT;
    puts("none");
    return TSR_EXIT_NO;
}

TsrExit tsr_command_track_solve(const TsrCommand *command, char **arguments)
{
    enum { MAX_MEBIBYTES = 16384 };
    gboolean trace = FALSE;
    gboolean quick = FALSE;
    g_autofree char *seconds = NULL;
    g_autofree char *mebibytes = NULL;
    const GOptionEntry entries[] = {
        {"quick", 0, 0, G_OPTION_ARG_NONE, &quick,
         N_("Give the best solution that a short search finds")},
        tsr_cli_time_limit_option(&seconds),
        {"memory-limit", 0, 0, G_OPTION_ARG_STRING, &mebibytes,
         N_("Give up at so many MiB (default: 1024)"), "N"},
        tsr_cli_trace_option(&trace),
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) operands = tsr_cli_parse(command, arguments, entries, 1, 1, &error);
    TsrLimits limits = quick ? TSR_TRACK_LIMITS_QUICK : TSR_LIMITS_FULL;

    if (operands == NULL || !tsr_cli_read_time_limit(command, seconds, &limits, &error) ||
        !tsr_cli_read_number(command, "--memory-limit", mebibytes, 1, MAX_MEBIBYTES,
                             &limits.mebibytes, &error))
        return tsr_cli_report(error);

    g_autoptr(TsrDocument) document = tsr_cli_load(operands[0], TSR_TYPE_TRACK_DOCUMENT, &error);
    if (document == NULL)
        return tsr_cli_report(error);

    const TsrBoard *board = tsr_track_document_get_board(TSR_TRACK_DOCUMENT(document));
    g_autoptr(TsrTrackAnswer) answer =
        tsr_cli_work(&TSR_TRACK_SOLVING, tsr_track_request_new(board, limits, trace, NULL), NULL);
    return print_answer(answer, quick);
}

TsrExit tsr_command_track_generate(const TsrCommand *command, char **arguments)
{
    g_autoptr(GError) error = NULL;
    guint slides = 0;
    guint seed = 0;

    if (!tsr_cli_parse_order(command, arguments, TSR_GENERATOR_MAX_SLIDES, &slides, &seed, &error))
        return tsr_cli_report(error);

    g_autoptr(TsrBoard) board = tsr_track_generate((int)slides, seed, NULL, NULL);
    g_autoptr(TsrDocument) document = tsr_track_document_new(board, (int)slides);
    g_autofree char *text = tsr_document_to_text(document);

    fputs(text, stdout);
    return TSR_EXIT_DONE;
}
