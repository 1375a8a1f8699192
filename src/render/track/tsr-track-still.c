/* A board in a lesson's handout. */
#include "tsr-track-sheet.h"

#include "track/solver/tsr-search-stepper.h"
#include "track/solver/tsr-solution-stepper.h"
#include "track/solver/tsr-track-solver.h"
#include "track/tsr-game-format.h"
#include "track/tsr-track-document.h"
#include "track/tsr-track-stepper.h"
#include "tsr-i18n.h"

static TsrTrackScene show_ball(TsrStill *still, const TsrBoard *board)
{
    g_autoptr(TsrTrackGame) game = tsr_track_game_new(board, still->cue->seed);
    const TsrBall *ball = tsr_track_game_get_ball(game);

    if (!tsr_game_format_resume(game, board, still->cue->seed,
                                tsr_document_get_progress(still->cue->document)))
        tsr_track_game_restart(game, board, board->rules.play, still->cue->seed);

    TsrTrackScene scene = tsr_track_sheet_draw_start(tsr_track_game_get_board(game));
    if (still->cue->algorithm == TSR_TRACK_ALGORITHM_REVERSED)
        tsr_track_game_reverse(game);
    tsr_still_take_stepper(still, tsr_track_stepper_new(game));
    scene.has_ball = tsr_ball_exists(ball);
    if (scene.has_ball) {
        scene.visit = tsr_ball_get_visit(ball);
        scene.progress = ball->progress;
    }
    if (board->rules.play == TSR_PLAY_DEDUCE && tsr_board_count_hidden(board) > 0)
        scene.probes = tsr_track_game_get_probes(game);
    return scene;
}

static TsrTrackScene show_solver(TsrStill *still, const TsrBoard *board)
{
    gboolean searching = still->cue->algorithm == TSR_TRACK_ALGORITHM_SEARCH;
    g_autoptr(TsrTrackAnswer) answer =
        tsr_track_solve(board, TSR_LIMITS_FULL, searching, still->job);
    TsrTrackScene scene = tsr_track_sheet_draw_diagram(
        still->sheet, searching ? tsr_search_stepper_dup_diagram(
                                      tsr_still_take_stepper(still, tsr_search_stepper_new(answer)))
                                : tsr_track_diagram_of_solution(
                                      answer, tsr_stepper_get_position(tsr_still_take_stepper(
                                                  still, tsr_solution_stepper_new(answer)))));

    scene.uncovered = !still->hide_answers;
    if (still->hide_answers && !searching)
        scene.arrows = NULL;
    return scene;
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
    const TsrBoard *board = tsr_track_document_get_board(TSR_TRACK_DOCUMENT(still->cue->document));
    TsrTrackScene scene = still->cue->algorithm < TSR_TRACK_ALGORITHM_SOLUTION
                              ? show_ball(still, board)
                              : show_solver(still, board);

    still->rules = tsr_sheet_keep(still->sheet, dup_rules(&board->rules), g_free);
    tsr_still_copy_scene(still, &scene.base);
}
