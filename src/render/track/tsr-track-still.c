/* A board in a lesson's handout. */
#include "tsr-track-sheet.h"

#include "base/tsr-i18n.h"
#include "track/solver/tsr-search-stepper.h"
#include "track/solver/tsr-solution-stepper.h"
#include "track/solver/tsr-track-solver.h"
#include "track/tsr-game-format.h"
#include "track/tsr-track-document.h"
#include "track/tsr-track-stepper.h"

static TsrTrackFigure show_ball(TsrStill *still, const TsrBoard *board)
{
    g_autoptr(TsrTrackGame) game = tsr_track_game_new(board, still->scene->seed);
    const TsrBall *ball = tsr_track_game_get_ball(game);

    if (!tsr_game_format_resume(game, board, still->scene->seed,
                                tsr_document_get_progress(still->scene->document)))
        tsr_track_game_restart(game, board, board->rules.play, still->scene->seed);

    TsrTrackFigure figure = tsr_track_sheet_draw_start(tsr_track_game_get_board(game));
    if (still->scene->algorithm == TSR_TRACK_ALGORITHM_REVERSED)
        tsr_track_game_reverse(game);
    tsr_still_take_stepper(still, tsr_track_stepper_new(game));
    figure.has_ball = tsr_ball_exists(ball);
    if (figure.has_ball) {
        figure.visit = tsr_ball_get_visit(ball);
        figure.progress = ball->progress;
    }
    if (board->rules.play == TSR_PLAY_DEDUCE && tsr_board_count_hidden(board) > 0)
        figure.probes = tsr_track_game_get_probes(game);
    return figure;
}

static TsrTrackFigure show_solver(TsrStill *still, const TsrBoard *board)
{
    gboolean searching = still->scene->algorithm == TSR_TRACK_ALGORITHM_SEARCH;
    g_autoptr(TsrTrackAnswer) answer =
        tsr_track_solve(board, TSR_LIMITS_FULL, searching, still->job);
    TsrTrackFigure figure = tsr_track_sheet_draw_diagram(
        still->sheet, searching ? tsr_search_stepper_dup_diagram(
                                      tsr_still_take_stepper(still, tsr_search_stepper_new(answer)))
                                : tsr_track_diagram_of_solution(
                                      answer, tsr_stepper_get_position(tsr_still_take_stepper(
                                                  still, tsr_solution_stepper_new(answer)))));

    figure.uncovered = !still->hide_answers;
    if (still->hide_answers && !searching)
        figure.arrows = NULL;
    return figure;
}

/* NULL if tiles only slide, and there is no stock. */
static char *dup_rules(const TsrRules *rules)
{
    g_autoptr(GString) stock = g_string_new(NULL);
    g_autoptr(GString) text =
        g_string_new(rules->lift ? _("Tiles may be lifted to any empty cell.") : "");

    for (int kind = TSR_FIRST_TILE_KIND; kind < TSR_N_TILE_KINDS; kind++) {
        g_autofree char *count = g_strdup_printf("%d", rules->stock[kind]);

        if (rules->stock[kind] > 0)
            g_string_append_printf(stock, "%s%s (%s)", stock->len > 0 ? ", " : "",
                                   tsr_piece_kind_get_name((TsrPieceKind)kind),
                                   rules->stock[kind] == TSR_STOCK_ENDLESS ? _("any number")
                                                                           : count);
    }
    if (stock->len > 0)
        /* Translators: %s is a list such as "Horizontal (2), Crossover (any number)". */
        g_string_append_printf(g_string_append(text, text->len > 0 ? " " : ""), _("In stock: %s."),
                               stock->str);
    return text->len > 0 ? g_strdup(text->str) : NULL;
}

void tsr_track_take_still(TsrStill *still)
{
    const TsrBoard *board =
        tsr_track_document_get_board(TSR_TRACK_DOCUMENT(still->scene->document));
    TsrTrackFigure figure = still->scene->algorithm < TSR_TRACK_ALGORITHM_SOLUTION
                                ? show_ball(still, board)
                                : show_solver(still, board);

    still->rules = tsr_sheet_keep(still->sheet, dup_rules(&board->rules), g_free);
    tsr_still_copy_figure(still, &figure.base);
}
