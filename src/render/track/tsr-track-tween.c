#include "tsr-track-tween.h"

#include "tsr-track-figure.h"

typedef struct {
    gboolean has_ball;
    TsrVisit visit;
    double progress;
    gboolean is_empty[]; /* each cell, row by row */
} Memory;

static gboolean is_empty(const TsrBoard *board, int index)
{
    return tsr_board_get(board, tsr_board_cell_at(board, index)).kind == TSR_PIECE_NONE;
}

gpointer tsr_track_figure_remember(const TsrFigure *base)
{
    const TsrTrackFigure *figure = (const TsrTrackFigure *)base;
    int n_cells = figure->board->columns * figure->board->rows;
    Memory *memory = g_malloc(sizeof(Memory) + (gsize)n_cells * sizeof(gboolean));

    *memory = (Memory){figure->has_ball, figure->visit, figure->progress};
    for (int i = 0; i < n_cells; i++)
        memory->is_empty[i] = is_empty(figure->board, i);
    return memory;
}

/* The ball goes on through its last tile, and then into the present one. */
static gboolean roll(TsrTrackFigure *figure, const Memory *before, double lag)
{
    gboolean is_same = tsr_visit_equal(figure->visit, before->visit);

    if (!figure->has_ball || !before->has_ball ||
        !(is_same || tsr_cell_equal(tsr_cell_beside(before->visit.cell, before->visit.to),
                                    figure->visit.cell)))
        return FALSE;

    double way = figure->progress - before->progress + (is_same ? 0 : 1);

    figure->at_rest = FALSE;
    figure->progress -= lag * way;
    if (figure->progress < 0) {
        figure->visit = before->visit;
        figure->progress += 1;
    }
    return way > 0;
}

static gboolean slide(TsrTrackFigure *figure, const Memory *before, double lag)
{
    const TsrBoard *board = figure->board;
    TsrCell from = {0};
    int n_left = 0;
    int n_entered = 0;

    for (int i = 0; i < board->columns * board->rows; i++) {
        if (is_empty(board, i) == before->is_empty[i])
            continue;
        *(before->is_empty[i] ? &figure->shifted : &from) = tsr_board_cell_at(board, i);
        ++*(before->is_empty[i] ? &n_entered : &n_left);
    }
    figure->shift = (TsrXY){lag * (from.column - figure->shifted.column),
                            lag * (from.row - figure->shifted.row)};
    figure->arrows = NULL;
    figure->route = NULL;
    return n_left == 1 && n_entered == 1;
}

TsrMotion tsr_track_figure_tween(TsrFigure *base, gconstpointer before, double lag)
{
    if (roll((TsrTrackFigure *)base, before, lag))
        return TSR_MOTION_ROLL;
    return slide((TsrTrackFigure *)base, before, lag) ? TSR_MOTION_SLIDE : TSR_MOTION_NONE;
}

void tsr_track_figure_follow(TsrFigure *base)
{
    TsrTrackFigure *figure = (TsrTrackFigure *)base;

    if (figure->arrows != NULL && figure->arrows->len > 0)
        tsr_track_figure_reveal(figure, g_array_index(figure->arrows, TsrTileMove, 0).to);
    else if (figure->has_ball)
        tsr_track_figure_reveal(figure, figure->visit.cell);
}
