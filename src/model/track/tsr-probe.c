#include "tsr-probe.h"

#include "base/tsr-i18n.h"

gboolean tsr_port_exists(const TsrBoard *board, TsrPort port)
{
    return tsr_board_get(board, port.cell).hidden &&
           !tsr_board_get(board, tsr_cell_beside(port.cell, port.side)).hidden;
}

gboolean tsr_port_equal(TsrPort a, TsrPort b)
{
    return tsr_cell_equal(a.cell, b.cell) && a.side == b.side;
}

/* The loop ends: passages run both ways, so the ball always has some chance of leaving by `in`. */
TsrProbe tsr_probe(const TsrBoard *board, TsrPort in, guint32 seed)
{
    TsrVisit visit;
    TsrRouteEnd obstacle = TSR_ROUTE_CLOSED;

    if (!tsr_visit_entering(board, in.cell, in.side, seed, &visit))
        return (TsrProbe){in, TSR_PROBE_REFUSED, .seed = seed};
    while (tsr_board_get(board, visit.cell).kind != TSR_PIECE_GOAL) {
        if (tsr_port_exists(board, (TsrPort){visit.cell, visit.to}))
            return (TsrProbe){in, TSR_PROBE_CAME_OUT, {visit.cell, visit.to}, seed};
        if (!tsr_visit_advance(board, &visit, &obstacle))
            break;
    }
    return (TsrProbe){in, TSR_PROBE_LOST, .seed = seed};
}

gboolean tsr_probe_used(TsrProbe probe, TsrPort port)
{
    return tsr_port_equal(probe.in, port) ||
           (probe.result == TSR_PROBE_CAME_OUT && tsr_port_equal(probe.out, port));
}

GArray *tsr_probe_all(const TsrBoard *board, guint32 seed)
{
    GArray *probes = g_array_new(FALSE, FALSE, sizeof(TsrProbe));
    int n_ports = board->columns * board->rows * TSR_N_SIDES;
    g_autofree gboolean *used = g_new0(gboolean, n_ports);

    for (int i = 0; i < n_ports; i++) {
        TsrPort port = {tsr_board_cell_at(board, i / TSR_N_SIDES), (TsrSide)(i % TSR_N_SIDES)};

        if (used[i] || !tsr_port_exists(board, port))
            continue;

        TsrProbe probe = tsr_probe(board, port, seed++);
        g_array_append_val(probes, probe);
        if (probe.result == TSR_PROBE_CAME_OUT)
            used[tsr_board_index_of(board, probe.out.cell) * TSR_N_SIDES + (int)probe.out.side] =
                TRUE;
    }
    return probes;
}

char *tsr_probe_dup_summary(TsrProbe probe)
{
    TsrCell in = {probe.in.cell.column + 1, probe.in.cell.row + 1};
    TsrCell out = {probe.out.cell.column + 1, probe.out.cell.row + 1};
    const char *way_in = tsr_side_get_arrow(tsr_side_opposite(probe.in.side));

    if (probe.result == TSR_PROBE_REFUSED)
        /* Translators: what became of a ball. %s is an arrow. Keep the lines short. */
        return g_strdup_printf(_("sent %s to column %d, row %d\nbut could not get in"), way_in,
                               in.column, in.row);
    if (probe.result == TSR_PROBE_LOST)
        /* Translators: what became of a ball. %s is an arrow. Keep the lines short. */
        return g_strdup_printf(_("went in %s at column %d, row %d\nand stopped inside"), way_in,
                               in.column, in.row);
    /* Translators: what became of a ball. Each %s is an arrow. Keep the lines short. */
    return g_strdup_printf(_("went in %s at column %d, row %d\ncame out %s at column %d, row %d"),
                           way_in, in.column, in.row, tsr_side_get_arrow(probe.out.side),
                           out.column, out.row);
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
