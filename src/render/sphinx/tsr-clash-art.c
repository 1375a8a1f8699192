#include "tsr-clash-art.h"

#include "base/tsr-macros.h"

#define HATCH_PITCH 0.6 /* in ems */

/* Sutherland and Hodgman's way: each side of the tile in turn cuts off what is beyond it. */
static void add_clipped(TsrContours *contours, const TsrXY *points, guint n_points,
                        const TsrTileShape *tile)
{
    g_autoptr(GArray) ring = g_array_new(FALSE, FALSE, sizeof(TsrXY));

    g_array_append_vals(ring, points, n_points);
    for (guint side = 0; side < tile->n_points; side++) {
        TsrXY from = tile->points[side];
        TsrXY to = tile->points[(side + 1) % tile->n_points];
        g_autoptr(GArray) whole = g_array_copy(ring);

        g_array_set_size(ring, 0);
        for (guint i = 0; i < whole->len; i++) {
            TsrXY p = g_array_index(whole, TsrXY, i);
            TsrXY q = g_array_index(whole, TsrXY, (i + 1) % whole->len);
            double left_p = tsr_xy_measure_left(from, to, p);
            double left_q = tsr_xy_measure_left(from, to, q);

            if (left_p >= 0)
                g_array_append_val(ring, p);
            if ((left_p >= 0) != (left_q >= 0)) {
                double part = left_p / (left_p - left_q);
                g_array_append_vals(
                    ring, &(TsrXY){p.x + part * (q.x - p.x), p.y + part * (q.y - p.y)}, 1);
            }
        }
    }
    if (ring->len >= TSR_RING_MIN_VERTICES)
        tsr_contours_add(contours, &g_array_index(ring, TsrXY, 0), ring->len);
}

static int compare_doubles(const void *a, const void *b)
{
    return TSR_COMPARE(*(const double *)a, *(const double *)b);
}

/* The parts of the line x + y = sum that are inside. */
static void draw_stroke(TsrCanvas *canvas, TsrPolygon polygon, double sum, double width,
                        TsrColour ink)
{
    g_autoptr(GArray) crossings = g_array_new(FALSE, FALSE, sizeof(double));
    const TsrXY *ring = polygon.points;

    for (guint r = 0; r < polygon.n_rings; ring += polygon.ring_sizes[r++]) {
        for (guint i = 0; i < polygon.ring_sizes[r]; i++) {
            TsrXY p = ring[i];
            TsrXY q = ring[(i + 1) % polygon.ring_sizes[r]];

            if ((p.x + p.y < sum) != (q.x + q.y < sum)) {
                double x = p.x + (q.x - p.x) * (sum - p.x - p.y) / (q.x + q.y - p.x - p.y);
                g_array_append_val(crossings, x);
            }
        }
    }
    g_array_sort(crossings, compare_doubles);
    for (guint i = 0; i + 1 < crossings->len; i += 2) {
        const double *x = &g_array_index(crossings, double, i);

        if (x[1] - x[0] > width / 2)
            tsr_canvas_line(canvas, (TsrXY){x[0], sum - x[0]}, (TsrXY){x[1], sum - x[1]}, width,
                            ink);
    }
}

static void hatch(const TsrFigure *figure, TsrCanvas *canvas, const TsrContours *contours)
{
    TsrPolygon polygon = tsr_contours_get_polygon(contours);
    double pitch = HATCH_PITCH * figure->em;

    if (polygon.n_rings == 0)
        return;

    TsrRect bounds = tsr_rect_around(polygon.points, contours->points->len);
    double first = floor((bounds.x + bounds.y) / pitch);
    tsr_canvas_polygon(canvas, polygon, TSR_COLOUR_BAD_WASH);
    for (gint64 i = 1; (double)(i - 1) * pitch < bounds.width + bounds.height; i++)
        draw_stroke(canvas, polygon, (first + (double)i) * pitch,
                    2 * tsr_figure_get_hairline(figure),
                    fmod(first + (double)i, 2) == 0 ? TSR_COLOUR_BAD : TSR_COLOUR_DARK_INK);
}

void tsr_clash_mark_overlap(const TsrFigure *figure, TsrCanvas *canvas, const TsrTileShape *tile,
                            const TsrTileShape *other)
{
    g_auto(TsrContours) both = tsr_contours();

    add_clipped(&both, other->points, other->n_points, tile);
    hatch(figure, canvas, &both);
}

/* By the even-odd rule, the part of the silhouette under the tile cancels that part of the tile. */
void tsr_clash_mark_overhang(const TsrFigure *figure, TsrCanvas *canvas, const TsrTileShape *tile,
                             const TsrSilhouette *silhouette)
{
    g_auto(TsrContours) rings = tsr_contours_of_rings(&figure->viewport, silhouette->rings);
    g_auto(TsrContours) outside = tsr_contours();
    TsrPolygon whole = tsr_contours_get_polygon(&rings);

    tsr_contours_add(&outside, tile->points, tile->n_points);
    for (guint r = 0; r < whole.n_rings; whole.points += whole.ring_sizes[r++])
        add_clipped(&outside, whole.points, whole.ring_sizes[r], tile);
    hatch(figure, canvas, &outside);
}
