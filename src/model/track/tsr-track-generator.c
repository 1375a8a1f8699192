/*
 * Lays a whole route, fills in round it, and shuffles until the solver says that it is far enough.
 *
 * One slide changes the distance from solved by 1 at most. So a shuffle of as many slides as are
 * still wanted can never go too far, and the length that is reached is exact.
 */
#include "tsr-track-generator.h"

#include "base/tsr-macros.h"
#include "track/solver/tsr-track-solver.h"

enum {
    PATIENCE = 12, /* shuffles that may bring no progress before the board is given up */
    DRAWS_PER_SLIDE = 64,
    SHORTEST_ROUTE = 4,
};

/* Fewer holes make for longer solutions. */
static const struct {
    int max_slides;
    int columns;
    int rows;
    int holes;
    int blockers;
} SHAPES[] = {
    {3, 4, 3, 3, 0}, {8, 4, 4, 3, 1}, {14, 5, 4, 2, 2}, {TSR_GENERATOR_MAX_SLIDES, 5, 4, 1, 2}};

static TsrPieceKind draw_plain_kind(GRand *random)
{
    return (TsrPieceKind)g_rand_int_range(random, TSR_PIECE_HORIZONTAL, TSR_PIECE_CROSSOVER);
}

static TsrCell draw_cell(const TsrBoard *board, GRand *random)
{
    return tsr_board_cell_at(board, g_rand_int_range(random, 0, board->columns * board->rows));
}

/* Wanders from the Start. FALSE if it is blocked, or cannot enter the Goal from the side. */
static gboolean lay_route(TsrBoard *board, GRand *random)
{
    int length = g_rand_int_range(random, SHORTEST_ROUTE, board->columns * board->rows / 2);
    TsrCell cell = draw_cell(board, random);
    TsrSide heading = TSR_SIDE_RIGHT;
    TsrPieceKind kind = TSR_PIECE_START;

    for (int i = 0; i <= length; i++) {
        tsr_board_set(board, cell, (TsrPiece){kind});
        cell = tsr_cell_beside(cell, heading);
        if (!tsr_board_has_room(board, cell))
            return FALSE;
        if (i == length)
            break;
        do
            kind = draw_plain_kind(random);
        while (!tsr_piece_kind_steer(kind, &heading));
    }
    tsr_board_set(board, cell, (TsrPiece){TSR_PIECE_GOAL});
    return tsr_side_dy(heading) == 0;
}

static TsrBoard *make_solved_board(int slides, GRand *random)
{
    guint shape = 0;
    g_autoptr(TsrBoard) board = NULL;
    int empty = 0;

    while (slides > SHAPES[shape].max_slides)
        shape++;
    do {
        g_free(board);
        board = tsr_board_new(SHAPES[shape].columns, SHAPES[shape].rows);
    } while (!lay_route(board, random));

    for (int i = 0; i < board->columns * board->rows; i++)
        empty += board->pieces[i].kind == TSR_PIECE_NONE ? 1 : 0;
    for (int placed = 0; placed < empty - SHAPES[shape].holes;) {
        TsrCell cell = draw_cell(board, random);

        if (!tsr_board_has_room(board, cell))
            continue;
        gboolean blocks = placed < SHAPES[shape].blockers;
        tsr_board_set(board, cell,
                      (TsrPiece){blocks ? TSR_PIECE_BLOCKER : draw_plain_kind(random)});
        placed++;
    }
    board->rules.play = TSR_PLAY_PUZZLE;
    return g_steal_pointer(&board);
}

/* Makes up to that many slides, none of which takes back the one before. */
static void shuffle(TsrBoard *board, int slides, GRand *random)
{
    TsrTileMove last = {0};

    for (int draws = slides * DRAWS_PER_SLIDE; draws > 0 && slides > 0; draws--) {
        TsrCell from = draw_cell(board, random);
        TsrCell to = tsr_cell_beside(from, (TsrSide)g_rand_int_range(random, 0, TSR_N_SIDES));

        if (tsr_piece_is_movable(tsr_board_get(board, from)) && tsr_board_has_room(board, to) &&
            !(tsr_cell_equal(from, last.to) && tsr_cell_equal(to, last.from))) {
            last = tsr_tile_move(board, from, to);
            tsr_tile_move_make(last, board);
            slides--;
        }
    }
}

TsrBoard *tsr_track_generate(int slides, guint32 seed, TsrJob *job, GError **error)
{
    const guint32 seeds[] = {seed, (guint32)slides};
    g_autoptr(GRand) random = g_rand_new_with_seed_array(seeds, G_N_ELEMENTS(seeds));
    g_autoptr(TsrBoard) board = NULL;
    int distance = 0;

    g_return_val_if_fail(slides >= 1 && slides <= TSR_GENERATOR_MAX_SLIDES, NULL);
    for (int patience = 0; distance < slides; patience--) {
        if (!tsr_job_report(job, (double)distance / slides, error))
            return NULL;
        if (patience == 0) {
            g_free(board);
            board = make_solved_board(slides, random);
            distance = 0;
            patience = PATIENCE;
        }

        g_autoptr(TsrBoard) shuffled = tsr_board_copy(board);
        shuffle(shuffled, slides - distance, random);
        g_autoptr(TsrTrackAnswer) answer = tsr_track_solve(shuffled, (TsrLimits){0}, FALSE, NULL);

        if (answer->bound > distance)
            patience = PATIENCE;
        if (answer->bound >= distance) {
            TSR_SWAP(TsrBoard *, board, shuffled);
            distance = answer->bound;
        }
    }
    return g_steal_pointer(&board);
}
