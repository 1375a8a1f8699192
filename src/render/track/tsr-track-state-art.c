#include "tsr-track-state-art.h"

#include "tsr-piece-art.h"

#define MIN_CELL_EMS 0.62

static TsrColour colour_of(TsrPieceKind kind)
{
    if (kind == TSR_PIECE_BLOCKER)
        return TSR_COLOUR_SILHOUETTE;
    if (kind == TSR_PIECE_START)
        return TSR_COLOUR_START;
    return kind == TSR_PIECE_GOAL ? TSR_COLOUR_GOAL : TSR_COLOUR_TILE;
}

static void draw_state(gpointer problem, const TsrTree *tree, guint node, TsrCanvas *canvas,
                       TsrRect rect)
{
    const TsrBoard *board = tsr_track_problem_get_board(problem, tsr_tree_get_state(tree, node));
    double size = rect.height / board->rows;

    for (int i = 0; i < board->columns * board->rows; i++) {
        TsrPieceKind kind = board->pieces[i].kind;
        TsrCell cell = tsr_board_cell_at(board, i);
        TsrRect square = {rect.x + cell.column * size, rect.y + cell.row * size, size, size};

        if (kind == TSR_PIECE_NONE)
            continue;
        tsr_canvas_rectangle(canvas, tsr_rect_inset(square, size / 24), colour_of(kind));
        if (kind == TSR_PIECE_START || kind == TSR_PIECE_GOAL)
            tsr_canvas_text(canvas, tsr_rect_centre(square), 0.85 * size,
                            tsr_piece_kind_get_token(kind), TSR_COLOUR_DARK_INK);
        else if (kind == TSR_PIECE_BLOCKER)
            tsr_canvas_rectangle(canvas, tsr_rect_inset(square, 0.42 * size), TSR_COLOUR_DARK_INK);
        else
            tsr_piece_art_passages(canvas, kind, square, size / 4, TSR_COLOUR_INK);
    }
}

TsrStateArt tsr_track_state_art(TsrProblem *problem)
{
    const TsrBoard *board = problem != NULL ? tsr_track_problem_get_start(problem) : NULL;

    if (board == NULL || tsr_board_count_hidden(board) > 0)
        return (TsrStateArt){.aspect = 1};
    return (TsrStateArt){draw_state, problem, (double)board->columns / board->rows,
                         MIN_CELL_EMS * board->rows};
}
