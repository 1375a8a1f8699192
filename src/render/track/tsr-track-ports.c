/* The marks of Deduce play. Both ends of a ball's way bear its number. */
#include "tsr-track-scene-private.h"

#include <math.h>

/* In tiles. */
#define PORT_OFFSET 0.72
#define PORT_SIZE 0.2

static TsrXY locate_port(TsrPort port)
{
    return (TsrXY){port.cell.column + 0.5 + tsr_side_dx(port.side) * PORT_OFFSET,
                   port.cell.row + 0.5 + tsr_side_dy(port.side) * PORT_OFFSET};
}

gboolean tsr_track_scene_find_port(const TsrTrackScene *scene, TsrXY at, TsrPort *port)
{
    TsrCell cell = {(int)floor(at.x), (int)floor(at.y)};
    double least = G_MAXDOUBLE;

    for (int side = 0; side < TSR_N_SIDES && scene->probes != NULL; side++) {
        TsrPort facing = {tsr_cell_beside(cell, (TsrSide)side), tsr_side_opposite((TsrSide)side)};
        double distance = hypot(locate_port(facing).x - at.x, locate_port(facing).y - at.y);

        if (tsr_port_exists(scene->board, facing) && distance < least) {
            least = distance;
            *port = facing;
        }
    }
    return least < G_MAXDOUBLE;
}

/* The last ball to have used the port, or NULL. A ball that never came out has a sign to say why.
 */
static char *label_port(const GArray *probes, TsrPort port)
{
    static const char *const SIGNS[] = {
        [TSR_PROBE_REFUSED] = "×", [TSR_PROBE_LOST] = "?", [TSR_PROBE_CAME_OUT] = ""};

    for (guint number = probes->len; number > 0; number--) {
        TsrProbe probe = g_array_index(probes, TsrProbe, number - 1);

        if (tsr_port_equal(probe.in, port) ||
            (probe.result == TSR_PROBE_CAME_OUT && tsr_port_equal(probe.out, port)))
            return g_strdup_printf("%u%s", number, SIGNS[probe.result]);
    }
    return NULL;
}

static void annotate_port(const TsrTrackScene *scene, TsrCanvas *canvas, TsrPort port)
{
    TsrXY centre = tsr_viewport_to_canvas(&scene->base.viewport, locate_port(port));
    double size = scene->base.viewport.scale * PORT_SIZE;
    g_autofree char *label = label_port(scene->probes, port);

    tsr_canvas_ring(canvas, centre, 0, size, TSR_COLOUR_ACCENT);
    if (label != NULL) {
        tsr_canvas_text(canvas, centre, size * (g_utf8_strlen(label, -1) > 2 ? 0.8 : 1.1), label,
                        TSR_COLOUR_PANEL);
        return;
    }
    tsr_canvas_ring(canvas, centre, 0, size * 0.88, TSR_COLOUR_PANEL);
    tsr_canvas_arrowhead(canvas, centre, (TsrXY){-tsr_side_dx(port.side), -tsr_side_dy(port.side)},
                         size, TSR_COLOUR_ACCENT);
}

void tsr_track_scene_annotate_ports(const TsrTrackScene *scene, TsrCanvas *canvas)
{
    TsrArea view = tsr_track_scene_get_view(scene);

    for (int i = 0; i < view.columns * view.rows; i++) {
        TsrCell cell = tsr_area_cell_at(view, i);
        TsrPiece piece = tsr_board_get(scene->board, cell);
        TsrRect square = tsr_track_scene_get_square(scene, cell);

        for (int side = 0; side < TSR_N_SIDES; side++)
            if (tsr_port_exists(scene->board, (TsrPort){cell, (TsrSide)side}))
                annotate_port(scene, canvas, (TsrPort){cell, (TsrSide)side});
        if (scene->uncovered && piece.guess != TSR_PIECE_NONE)
            tsr_piece_art_mark(canvas, tsr_rect_centre(square), square.width / 6,
                               piece.guess == piece.kind);
    }
}
