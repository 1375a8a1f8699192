#include "tsr-maze-generator.h"

#include "tsr-route.h"

enum { COLUMNS = 6, ROWS = 5 };

static TsrPiece draw_tile(GRand *random)
{
    return (TsrPiece){
        (guint8)g_rand_int_range(random, TSR_PIECE_HORIZONTAL, TSR_PIECE_CROSSOVER + 1)};
}

/* A tile that is open on that side, or one that is closed there. */
static TsrPiece draw_tile_for(GRand *random, TsrSide side, gboolean is_open)
{
    TsrPiece tile = draw_tile(random);

    while (tsr_piece_is_open(tile, side) != is_open)
        tile = draw_tile(random);
    return tile;
}

/* Lays tiles in front of the ball. Fails if it leaves the board, or runs into its own track. */
static gboolean lay_route(TsrBoard *board, int n_turns, GRand *random)
{
    TsrRouteEnd obstacle = TSR_ROUTE_CLOSED;
    TsrVisit visit;

    tsr_visit_first(board, 0, &visit);
    for (;;) {
        TsrCell next = tsr_cell_beside(visit.cell, visit.to);
        TsrSide from = tsr_side_opposite(visit.to);

        if (n_turns == 0) {
            gboolean wins =
                g_rand_boolean(random) && tsr_piece_is_open((TsrPiece){TSR_PIECE_GOAL}, from);

            if (!tsr_board_has_room(board, next))
                return FALSE;
            tsr_board_set(board, next,
                          wins ? (TsrPiece){TSR_PIECE_GOAL} : draw_tile_for(random, from, FALSE));
            return TRUE;
        }
        if (tsr_board_has_room(board, next))
            tsr_board_set(board, next, draw_tile_for(random, from, TRUE));

        TsrPieceKind kind = tsr_board_get(board, next).kind;
        if (kind == TSR_PIECE_START || !tsr_visit_advance(board, &visit, &obstacle))
            return FALSE;
        n_turns -= kind >= TSR_PIECE_UPPER_LEFT;
    }
}

TsrBoard *tsr_maze_generate(int n_turns, guint32 seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed_array((guint32[]){seed, (guint32)n_turns}, 2);
    TsrBoard *board = NULL;

    do {
        g_free(board);
        board = tsr_board_new(COLUMNS, ROWS);
        tsr_board_set(board, (TsrCell){0, g_rand_int_range(random, 0, ROWS)},
                      (TsrPiece){TSR_PIECE_START});
    } while (!lay_route(board, n_turns, random));

    /* A board on which the ball is stuck has a Goal too, so that it gives nothing away. */
    while (!tsr_board_has(board, TSR_PIECE_GOAL)) {
        TsrCell cell = tsr_board_cell_at(board, g_rand_int_range(random, 0, COLUMNS * ROWS));

        if (tsr_board_has_room(board, cell))
            tsr_board_set(board, cell, (TsrPiece){TSR_PIECE_GOAL});
    }
    for (int i = 0; i < COLUMNS * ROWS; i++)
        if (board->pieces[i].kind == TSR_PIECE_NONE)
            board->pieces[i] = draw_tile(random);
    return board;
}
