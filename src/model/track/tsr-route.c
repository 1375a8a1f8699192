#include "tsr-route.h"

#include "base/tsr-i18n.h"
#include "base/tsr-macros.h"

/* The side by which a plain passage that is open on `side` leaves the tile. */
static TsrSide other_end(TsrPiece piece, TsrSide side)
{
    TsrSide heading = tsr_side_opposite(side);

    tsr_piece_kind_steer(piece.kind, &heading);
    return heading;
}

static TsrSide draw_exit(TsrVisit *visit)
{
    const guint32 seeds[] = {visit->seed, visit->draws++};
    g_autoptr(GRand) random = g_rand_new_with_seed_array(seeds, G_N_ELEMENTS(seeds));

    return (TsrSide)(((int)visit->from + g_rand_int_range(random, 1, TSR_N_SIDES)) % TSR_N_SIDES);
}

static gboolean set_out(const TsrBoard *board, TsrCell cell, guint32 seed, TsrVisit *visit)
{
    TsrPiece piece = tsr_board_get(board, cell);

    for (int side = 0; side < TSR_N_SIDES; side++) {
        if (tsr_piece_is_open(piece, (TsrSide)side)) {
            *visit = (TsrVisit){cell, other_end(piece, (TsrSide)side), (TsrSide)side, seed, 0};
            return TRUE;
        }
    }
    return FALSE;
}

gboolean tsr_visit_first(const TsrBoard *board, guint32 seed, TsrVisit *visit)
{
    TsrCell start;

    if (tsr_board_find(board, TSR_PIECE_START, &start))
        return set_out(board, start, seed, visit);
    for (int i = 0; i < board->columns * board->rows; i++)
        if (set_out(board, tsr_board_cell_at(board, i), seed, visit))
            return TRUE;
    return FALSE;
}

TsrVisit tsr_visit_reversed(TsrVisit visit)
{
    TSR_SWAP(TsrSide, visit.from, visit.to);
    return visit;
}

gboolean tsr_visit_is_straight(TsrVisit visit)
{
    return visit.to == tsr_side_opposite(visit.from);
}

gboolean tsr_visit_equal(TsrVisit a, TsrVisit b)
{
    return tsr_cell_equal(a.cell, b.cell) && a.from == b.from && a.to == b.to && a.draws == b.draws;
}

double tsr_visit_get_length(TsrVisit visit)
{
    return tsr_visit_is_straight(visit) ? 1 : G_PI / 4; /* a quarter circle of radius 1/2 */
}

gboolean tsr_visit_advance(const TsrBoard *board, TsrVisit *visit, TsrRouteEnd *obstacle)
{
    TsrCell cell = tsr_cell_beside(visit->cell, visit->to);
    TsrSide entry = tsr_side_opposite(visit->to);
    TsrPiece piece = tsr_board_get(board, cell);

    if (!piece.held && tsr_piece_is_open(piece, entry)) {
        visit->cell = cell;
        visit->from = entry;
        visit->to = piece.kind == TSR_PIECE_RANDOM ? draw_exit(visit) : other_end(piece, entry);
        return TRUE;
    }
    if (piece.kind == TSR_PIECE_NONE)
        *obstacle = tsr_board_contains(board, cell) ? TSR_ROUTE_GAP : TSR_ROUTE_EDGE;
    else
        *obstacle = piece.held ? TSR_ROUTE_HELD : TSR_ROUTE_CLOSED;
    return FALSE;
}

gboolean tsr_visit_entering(const TsrBoard *board, TsrCell cell, TsrSide side, guint32 seed,
                            TsrVisit *visit)
{
    TsrRouteEnd obstacle = TSR_ROUTE_CLOSED;

    *visit = (TsrVisit){tsr_cell_beside(cell, side), side, tsr_side_opposite(side), seed, 0};
    return tsr_visit_advance(board, visit, &obstacle);
}

TsrRoute *tsr_route_new_empty(void)
{
    TsrRoute *route = g_new0(TsrRoute, 1);
    route->visits = g_array_new(FALSE, FALSE, sizeof(TsrVisit));
    return route;
}

TsrRoute *tsr_route_trace(const TsrBoard *board, TsrVisit first, gboolean past_middle)
{
    TsrRoute *route = tsr_route_new_empty();
    /* For each cell, one bit for each side by which the ball has left it. */
    g_autofree guint8 *exits = g_new0(guint8, (gsize)board->columns * (gsize)board->rows);
    TsrVisit visit = first;

    do {
        TsrPieceKind kind = tsr_board_get(board, visit.cell).kind;
        guint8 *seen = &exits[tsr_board_index_of(board, visit.cell)];

        if (kind != TSR_PIECE_GOAL && (*seen & 1U << visit.to) != 0) {
            route->end = TSR_ROUTE_LOOP;
            route->repeated = visit;
            break;
        }
        *seen |= (guint8)(1U << visit.to);
        route->random = route->random || kind == TSR_PIECE_RANDOM;
        g_array_append_val(route->visits, visit);
        if (kind == TSR_PIECE_GOAL && !(past_middle && route->visits->len == 1)) {
            route->end = TSR_ROUTE_GOAL;
            break;
        }
    } while (tsr_visit_advance(board, &visit, &route->end));
    return route;
}

TsrRoute *tsr_route_trace_from_start(const TsrBoard *board, guint32 seed, gboolean reverse)
{
    TsrVisit first;

    if (!tsr_visit_first(board, seed, &first))
        return tsr_route_new_empty();
    return tsr_route_trace(board, reverse ? tsr_visit_reversed(first) : first, FALSE);
}

gboolean tsr_route_is_sure(const TsrRoute *route)
{
    return route->end == TSR_ROUTE_GOAL && !route->random;
}

TsrRoute *tsr_route_trace_best(const TsrBoard *board, guint32 seed, gboolean *reversed)
{
    g_autoptr(TsrRoute) forward = tsr_route_trace_from_start(board, seed, FALSE);
    g_autoptr(TsrRoute) backward = tsr_route_trace_from_start(board, seed, TRUE);

    *reversed = !tsr_route_is_sure(forward) && tsr_route_is_sure(backward);
    return *reversed ? g_steal_pointer(&backward) : g_steal_pointer(&forward);
}

gboolean tsr_board_is_solved(const TsrBoard *board)
{
    gboolean reversed = FALSE;
    g_autoptr(TsrRoute) route = tsr_route_trace_best(board, 0, &reversed);

    return tsr_board_has(board, TSR_PIECE_START) && tsr_route_is_sure(route);
}

void tsr_route_free(TsrRoute *route)
{
    g_array_unref(route->visits);
    g_free(route);
}

TsrVisit tsr_route_get_visit(const TsrRoute *route, guint index)
{
    return g_array_index(route->visits, TsrVisit, index);
}

char *tsr_route_dup_verdict(const TsrRoute *route)
{
    if (route->end == TSR_ROUTE_NO_BALL)
        return g_strdup(_("No tile has a passage, so there is no ball."));

    TsrCell last = tsr_route_get_visit(route, route->visits->len - 1).cell;
    int column = last.column + 1;
    int row = last.row + 1;

    switch (route->end) {
    case TSR_ROUTE_GOAL:
        return g_strdup_printf(_("The ball reaches the Goal in column %d, row %d."), column, row);
    case TSR_ROUTE_LOOP:
        return g_strdup(
            route->random
                ? _("The ball is about to cross a tile the same way again; a random exit may still let it out.")
                : _("The ball is about to cross a tile the same way again, so it will go round for ever."));
    case TSR_ROUTE_EDGE:
        return g_strdup_printf(
            _("The ball is stuck in column %d, row %d, at the edge of the board."), column, row);
    case TSR_ROUTE_GAP:
        return g_strdup_printf(_("The ball is stuck in column %d, row %d: the next cell is empty."),
                               column, row);
    case TSR_ROUTE_HELD:
        return g_strdup_printf(
            _("The ball is stuck in column %d, row %d: the next tile is being dragged."), column,
            row);
    default:
        return g_strdup_printf(
            _("The ball is stuck in column %d, row %d: the next tile is closed on that side."),
            column, row);
    }
}
