#include "tsr-probe.h"

#include "tsr-i18n.h"

gboolean tsr_port_exists(const TsrBoard *board, TsrPort port)
{
    return tsr_board_get(board, port.cell).hidden &&
           !tsr_board_get(board, tsr_cell_beside(port.cell, port.side)).hidden;
}

gboolean tsr_port_equal(TsrPort a, TsrPort b)
{
    return tsr_cell_equal(a.cell, b.cell) && a.side == b.side;
}

/* This ends: passages can be retraced, so there is always some chance of going back to `in`. */
TsrProbe tsr_probe(const TsrBoard *board, TsrPort in, guint32 seed)
{
    TsrVisit visit;
    TsrRouteEnd obstacle = TSR_ROUTE_CLOSED;

    if (!tsr_visit_entering(board, in.cell, in.side, seed, &visit))
        return (TsrProbe){in, TSR_PROBE_REFUSED};
    while (tsr_board_get(board, visit.cell).kind != TSR_PIECE_GOAL) {
        if (tsr_port_exists(board, (TsrPort){visit.cell, visit.to}))
            return (TsrProbe){in, TSR_PROBE_CAME_OUT, {visit.cell, visit.to}};
        if (!tsr_visit_advance(board, &visit, &obstacle))
            break;
    }
    return (TsrProbe){in, TSR_PROBE_LOST};
}

char *tsr_probe_dup_report(TsrProbe probe, guint number)
{
    if (probe.result == TSR_PROBE_REFUSED)
        return g_strdup_printf(_("Ball %u could not get in: the tile is closed on that side."),
                               number);
    if (probe.result == TSR_PROBE_LOST)
        return g_strdup_printf(_("Ball %u went in, and stopped somewhere inside."), number);
    /* Translators: %s is left, right, up or down. */
    return g_strdup_printf(_("Ball %u came out of column %d, row %d, heading %s."), number,
                           probe.out.cell.column + 1, probe.out.cell.row + 1,
                           tsr_side_get_name(probe.out.side));
}
