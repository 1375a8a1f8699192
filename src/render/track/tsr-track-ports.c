/* The marks of Deduce play. Both ends of a ball's way bear its number. */
#include "tsr-track-figure-private.h"

#include <math.h>

/* In tiles. */
#define PORT_OFFSET 0.72
#define PORT_SIZE 0.2

enum { MAX_BADGES = 3 };

static TsrXY locate_port(TsrPort port)
{
    return (TsrXY){port.cell.column + 0.5 + tsr_side_dx(port.side) * PORT_OFFSET,
                   port.cell.row + 0.5 + tsr_side_dy(port.side) * PORT_OFFSET};
}

gboolean tsr_track_figure_find_port(const TsrTrackFigure *figure, TsrXY at, TsrPort *port)
{
    TsrCell cell = {(int)floor(at.x), (int)floor(at.y)};
    double min = G_MAXDOUBLE;

    for (int side = 0; side < TSR_N_SIDES && figure->probes != NULL; side++) {
        TsrPort facing = {tsr_cell_beside(cell, (TsrSide)side), tsr_side_opposite((TsrSide)side)};
        double distance = hypot(locate_port(facing).x - at.x, locate_port(facing).y - at.y);

        if (tsr_port_exists(figure->board, facing) && distance < min) {
            min = distance;
            *port = facing;
        }
    }
    return min < G_MAXDOUBLE;
}

/* A ball that never came out has a sign to say why. */
static void annotate_badge(TsrCanvas *canvas, TsrXY centre, double radius, TsrProbe probe,
                           guint number)
{
    static const char *const SIGNS[] = {
        [TSR_PROBE_REFUSED] = "×", [TSR_PROBE_LOST] = "?", [TSR_PROBE_CAME_OUT] = ""};
    g_autofree char *label = g_strdup_printf("%u%s", number, SIGNS[probe.result]);

    tsr_canvas_ring(canvas, centre, 0, radius, TSR_COLOUR_ACCENT);
    tsr_canvas_text(canvas, centre, radius * (g_utf8_strlen(label, -1) > 2 ? 0.8 : 1.1), label,
                    TSR_COLOUR_PANEL);
}

/* The last few balls to have used the port, side by side, or else an arrow. */
static void annotate_port(const TsrTrackFigure *figure, TsrCanvas *canvas, TsrPort port)
{
    TsrXY centre = tsr_viewport_to_canvas(&figure->base.viewport, locate_port(port));
    TsrXY inward = {-tsr_side_dx(port.side), -tsr_side_dy(port.side)};
    double radius = figure->base.viewport.scale * PORT_SIZE;
    guint users[MAX_BADGES];
    int n = 0;

    for (guint i = figure->probes->len; i-- > 0 && n < MAX_BADGES;)
        if (tsr_probe_used(g_array_index(figure->probes, TsrProbe, i), port))
            users[n++] = i;
    for (int i = 0; i < n; i++) {
        double size = n > 1 ? radius * 0.8 : radius;
        double aside = (n - 1 - 2 * i) * size;

        annotate_badge(
            canvas, (TsrXY){centre.x + aside * fabs(inward.y), centre.y + aside * fabs(inward.x)},
            size, g_array_index(figure->probes, TsrProbe, users[i]), users[i] + 1);
    }
    if (n > 0)
        return;
    tsr_canvas_ring(canvas, centre, 0, radius, TSR_COLOUR_ACCENT);
    tsr_canvas_ring(canvas, centre, 0, radius * 0.88, TSR_COLOUR_PANEL);
    tsr_canvas_arrowhead(canvas, centre, inward, radius, TSR_COLOUR_ACCENT);
}

/* A wrong guess stays in a corner, to be compared with the truth. */
static void annotate_guess(const TsrTrackFigure *figure, TsrCanvas *canvas, TsrPiece piece,
                           TsrRect square)
{
    TsrRect corner = {square.x, square.y, square.width / 3, square.height / 3};

    if (piece.guess != piece.kind)
        tsr_piece_art_paint(canvas, (TsrPiece){piece.guess}, corner,
                            (TsrPieceLook){tsr_figure_get_hairline(&figure->base)});
    tsr_piece_art_mark(canvas, tsr_rect_centre(square), square.width / 6,
                       piece.guess == piece.kind);
}

void tsr_track_figure_annotate_ports(const TsrTrackFigure *figure, TsrCanvas *canvas)
{
    TsrArea view = tsr_track_figure_get_view(figure);

    for (int i = 0; i < view.columns * view.rows; i++) {
        TsrCell cell = tsr_area_cell_at(view, i);
        TsrPiece piece = tsr_board_get(figure->board, cell);
        TsrRect square = tsr_track_figure_get_square(figure, cell);

        for (int side = 0; side < TSR_N_SIDES; side++)
            if (tsr_port_exists(figure->board, (TsrPort){cell, (TsrSide)side}))
                annotate_port(figure, canvas, (TsrPort){cell, (TsrSide)side});
        if (figure->uncovered && piece.guess != TSR_PIECE_NONE)
            annotate_guess(figure, canvas, piece, square);
    }
}
