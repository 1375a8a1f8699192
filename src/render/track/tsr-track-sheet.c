/* The printed board, and the ball's route on it as the tiles now lie. */
#include "tsr-sheets.h"

#include "track/tsr-track-document.h"
#include "track/tsr-track-stepper.h"
#include "tsr-i18n.h"
#include "tsr-track-scene.h"

enum {
    POINTS_PER_ROW = 56,
    RULER_POINTS = 36,
    PUZZLE_HEIGHT = 520,
    SHARED_HEIGHT = 250,
    DETAILED_ROWS = 12
};

static void add_board(TsrSheet *sheet, const TsrBoard *board, const TsrRoute *route, gboolean alone)
{
    TsrTrackScene scene = tsr_track_scene(board);
    double most = alone || board->rows > DETAILED_ROWS ? PUZZLE_HEIGHT : SHARED_HEIGHT;

    scene.route = route;
    scene.uncovered = route != NULL;
    scene.has_ball = route == NULL && tsr_visit_first(board, 0, &scene.visit);
    scene.progress = TSR_BALL_MIDDLE;
    scene.at_rest = TRUE;
    tsr_sheet_begin_gallery(sheet, 1, MIN(board->rows * POINTS_PER_ROW + RULER_POINTS, most));
    tsr_sheet_add_picture(sheet, &scene.base, NULL);
}

static gboolean is_sure(const TsrRoute *route)
{
    return route->end == TSR_ROUTE_GOAL && !route->random;
}

/* The ball may be sent either way, so the one shown is reversed if only that is sure to win. */
static TsrTrackGame *start_game(const TsrBoard *board, guint32 seed, gboolean *reversed)
{
    g_autoptr(TsrBoard) uncovered = tsr_board_copy(board);
    g_autoptr(TsrRoute) forward = tsr_route_trace_from_start(board, seed, FALSE);
    g_autoptr(TsrRoute) backward = tsr_route_trace_from_start(board, seed, TRUE);

    for (int i = 0; i < board->columns * board->rows; i++)
        uncovered->pieces[i].hidden = false;

    TsrTrackGame *game = tsr_track_game_new(uncovered, seed);
    *reversed = !is_sure(forward) && is_sure(backward);
    if (*reversed)
        tsr_track_game_reverse(game);
    return game;
}

static void add_route(TsrSheet *sheet, const TsrSheetRequest *request)
{
    gboolean played = request->attempt != NULL;
    const TsrBoard *board = tsr_track_document_get_board(
        TSR_TRACK_DOCUMENT(played ? request->attempt : request->document));
    gboolean reversed = FALSE;
    TsrTrackGame *game =
        tsr_sheet_keep(sheet, start_game(board, request->choice, &reversed), g_object_unref);
    g_autoptr(TsrTrackStepper) stepper = tsr_track_stepper_new(game);
    const TsrRoute *route = tsr_track_game_get_ball(game)->route;
    g_autofree char *verdict = tsr_route_dup_verdict(route);
    g_autoptr(GString) text =
        g_string_new(played ? _("This is the board after the moves that were played.")
                            : _("This is the board with no tile moved."));

    if (reversed)
        g_string_append_printf(text, " %s", _("The ball is reversed before it sets out."));
    g_string_append_printf(text, " %s", verdict);
    if (route->random)
        g_string_append_printf(text, " %s",
                               _("It passes a random exit, so another run may end differently."));

    sheet->has_solution = is_sure(route);
    tsr_sheet_add_text(sheet, TSR_BLOCK_HEADING, "%s",
                       sheet->has_solution ? _("Solution") : _("Where the ball goes"));
    tsr_sheet_add_text(sheet, TSR_BLOCK_PARAGRAPH, "%s", text->str);
    if (route->end == TSR_ROUTE_NO_BALL)
        return;
    add_board(sheet, board, route, FALSE);
    tsr_sheet_add_trace(sheet, TSR_STEPPER(stepper), route->visits->len - 1);
}

static gboolean has_hidden_piece(const TsrBoard *board)
{
    for (int i = 0; i < board->columns * board->rows; i++)
        if (board->pieces[i].hidden)
            return TRUE;
    return FALSE;
}

gboolean tsr_track_sheet_fill(TsrSheet *sheet, const TsrSheetRequest *request, TsrJob *job,
                              GError **error)
{
    const TsrBoard *design = tsr_track_document_get_board(TSR_TRACK_DOCUMENT(request->document));
    TsrCell cell;

    if (tsr_board_find(design, TSR_PIECE_START, &cell) &&
        tsr_board_find(design, TSR_PIECE_GOAL, &cell))
        tsr_sheet_add_text(
            sheet, TSR_BLOCK_PARAGRAPH, "%s",
            _("Slide tiles through empty cells so that the ball can roll from the Start (S) to the Goal (G). Those two, brick Blockers and riveted tiles stay where they are."));
    else
        tsr_sheet_add_text(sheet, TSR_BLOCK_PARAGRAPH, "%s",
                           _("Follow the ball along the passages. Where does it go?"));
    if (has_hidden_piece(design))
        tsr_sheet_add_text(sheet, TSR_BLOCK_PARAGRAPH, "%s",
                           _("A tile marked ? hides its passage. Where could the ball come out?"));
    add_board(sheet, design, NULL, !request->solution);

    if (request->solution)
        add_route(sheet, request);
    return TRUE;
}
