#include "tsr-probe-art.h"

#include "tsr-piece-art.h"

#include <math.h>

/* In tiles. */
#define PORT_OFFSET 0.72
#define PORT_SIZE 0.2
#define BARRIER_OFFSET 0.44
#define BARRIER_LENGTH 0.56
#define BARRIER_THICKNESS 0.1

enum { MAX_BADGES = 3 };

static TsrXY locate_port(TsrPort port)
{
    return (TsrXY){port.cell.column + 0.5 + tsr_side_dx(port.side) * PORT_OFFSET,
                   port.cell.row + 0.5 + tsr_side_dy(port.side) * PORT_OFFSET};
}

gboolean tsr_probe_art_find_port(const TsrBoard *board, TsrXY at, TsrPort *port)
{
    TsrCell cell = {(int)floor(at.x), (int)floor(at.y)};
    double min = G_MAXDOUBLE;

    for (int side = 0; side < TSR_N_SIDES; side++) {
        TsrPort facing = {tsr_cell_beside(cell, (TsrSide)side), tsr_side_opposite((TsrSide)side)};
        double distance = hypot(locate_port(facing).x - at.x, locate_port(facing).y - at.y);

        if (tsr_port_exists(board, facing) && distance < min) {
            min = distance;
            *port = facing;
        }
    }
    return min < G_MAXDOUBLE;
}

/* A barrier across a side by which a ball could not get in. Its rim sets it off from the cover. */
static void annotate_barrier(const TsrFigure *figure, TsrCanvas *canvas, TsrPort port)
{
    TsrXY outward = {tsr_side_dx(port.side), tsr_side_dy(port.side)};
    TsrXY middle = tsr_viewport_to_canvas(
        &figure->viewport, (TsrXY){port.cell.column + 0.5 + outward.x * BARRIER_OFFSET,
                                   port.cell.row + 0.5 + outward.y * BARRIER_OFFSET});
    double length = figure->viewport.scale * BARRIER_LENGTH;
    double thickness = figure->viewport.scale * BARRIER_THICKNESS;
    TsrXY size = outward.x != 0 ? (TsrXY){thickness, length} : (TsrXY){length, thickness};
    TsrRect bar = {middle.x - size.x / 2, middle.y - size.y / 2, size.x, size.y};

    tsr_canvas_rectangle(canvas, tsr_rect_inset(bar, -thickness / 3), TSR_COLOUR_PANEL);
    tsr_canvas_rectangle(canvas, bar, TSR_COLOUR_BAD);
}

/* A ball that stopped inside has a question mark. */
static void annotate_badge(TsrCanvas *canvas, TsrXY centre, double radius, TsrProbe probe,
                           guint number)
{
    g_autofree char *label =
        g_strdup_printf("%u%s", number, probe.result == TSR_PROBE_LOST ? "?" : "");

    tsr_canvas_ring(canvas, centre, 0, radius, TSR_COLOUR_ACCENT);
    tsr_canvas_text(canvas, centre, radius * (g_utf8_strlen(label, -1) > 2 ? 0.8 : 1.1), label,
                    TSR_COLOUR_PANEL);
}

void tsr_probe_art_annotate_port(const TsrFigure *figure, TsrCanvas *canvas, TsrPort port,
                                 const GArray *probes)
{
    TsrXY centre = tsr_viewport_to_canvas(&figure->viewport, locate_port(port));
    TsrXY inward = {-tsr_side_dx(port.side), -tsr_side_dy(port.side)};
    double radius = figure->viewport.scale * PORT_SIZE;
    guint users[MAX_BADGES];
    int n = 0;

    for (guint i = probes->len; i-- > 0 && n < MAX_BADGES;)
        if (tsr_probe_used(g_array_index(probes, TsrProbe, i), port))
            users[n++] = i;
    if (n > 0 && g_array_index(probes, TsrProbe, users[0]).result == TSR_PROBE_REFUSED)
        annotate_barrier(figure, canvas, port);
    for (int i = 0; i < n; i++) {
        double size = n > 1 ? radius * 0.8 : radius;
        double aside = (n - 1 - 2 * i) * size;

        annotate_badge(
            canvas, (TsrXY){centre.x + aside * fabs(inward.y), centre.y + aside * fabs(inward.x)},
            size, g_array_index(probes, TsrProbe, users[i]), users[i] + 1);
    }
    if (n > 0)
        return;
    tsr_canvas_ring(canvas, centre, 0, radius, TSR_COLOUR_ACCENT);
    tsr_canvas_ring(canvas, centre, 0, radius * 0.88, TSR_COLOUR_PANEL);
    tsr_canvas_arrowhead(canvas, centre, inward, radius, TSR_COLOUR_ACCENT);
}

void tsr_probe_art_annotate_guess(const TsrFigure *figure, TsrCanvas *canvas, TsrPiece piece,
                                  TsrRect square)
{
    TsrRect corner = {square.x, square.y, square.width / 3, square.height / 3};

    if (piece.guess != piece.kind)
        tsr_piece_art_paint(
            canvas, (TsrPiece){piece.guess}, corner,
            (TsrPieceLook){tsr_figure_get_hairline(figure), .on_paper = figure->on_paper});
    tsr_piece_art_mark(canvas, tsr_rect_centre(square), square.width / 6,
                       piece.guess == piece.kind);
}
