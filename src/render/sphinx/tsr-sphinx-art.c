#include "tsr-sphinx-art.h"

/* In buffer pixels: how far to either side of an edge its pixels may reach. */
#define RAGGED_REACH 1.8

TsrXY tsr_spot_to_canvas(const TsrViewport *viewport, TsrSpot spot)
{
    return tsr_viewport_to_canvas(viewport, tsr_spot_to_world(spot));
}

TsrXY tsr_point_to_canvas(const TsrViewport *viewport, const TsrSilhouette *silhouette,
                          TsrPoint point)
{
    return tsr_spot_to_canvas(viewport, tsr_silhouette_locate(silhouette, point));
}

TsrRect tsr_rings_find_bounds(const TsrRings *rings)
{
    g_auto(TsrContours) contours = tsr_contours_of_rings(&(TsrViewport)TSR_VIEWPORT_INIT, rings);
    return tsr_rect_around(tsr_contours_get_polygon(&contours).points, contours.points->len);
}

void tsr_sphinx_art_fit(TsrViewport *viewport, TsrRect area, TsrRect world, TsrRect wanted)
{
    double scale = tsr_rect_scale_into(world, area);
    TsrRect seen =
        tsr_rect_centred(tsr_rect_centre(world), area.width / scale, area.height / scale);

    if (!tsr_rect_holds(seen, (TsrXY){wanted.x, wanted.y}) ||
        !tsr_rect_holds(seen, tsr_rect_far_corner(wanted)))
        world = tsr_rect_union(world, tsr_rect_inset(wanted, -1));
    tsr_viewport_fit(viewport, area, world, tsr_rect_scale_into(world, area) * viewport->zoom);
}

TsrTileShape tsr_tile_shape_lay(const TsrViewport *viewport, const TsrSilhouette *silhouette,
                                const TsrPlacement *tile)
{
    TsrTileShape shape = {tile->tile, (guint)tile->n_sides};

    for (guint i = 0; i < shape.n_points; i++)
        shape.points[i] = tsr_point_to_canvas(viewport, silhouette, tile->vertices[i]);
    return shape;
}

TsrTileShape tsr_tile_shape_hold(TsrGrip grip, TsrXY centre, double scale)
{
    TsrPose pose = tsr_tile_get_pose(grip.tile, 0, grip.flipped);
    TsrTileShape shape = {grip.tile, (guint)pose.n_sides};
    int heading = grip.direction * TSR_DEGREES_PER_POINT;

    for (guint i = 1; i < shape.n_points; i++) {
        double length = tsr_surd_to_double(pose.sides[i - 1].length) * scale;

        shape.points[i] = (TsrXY){shape.points[i - 1].x + length * cos(heading * G_PI / 180),
                                  shape.points[i - 1].y - length * sin(heading * G_PI / 180)};
        heading += 180 - pose.sides[i - 1].angle;
    }

    TsrXY middle = tsr_rect_centre(tsr_rect_around(shape.points, shape.n_points));
    for (guint i = 0; i < shape.n_points; i++)
        shape.points[i] = (TsrXY){shape.points[i].x + centre.x - middle.x,
                                  shape.points[i].y + centre.y - middle.y};
    return shape;
}

TsrXY tsr_tile_shape_get_centre(const TsrTileShape *shape)
{
    TsrXY centre = {0, 0};

    for (guint i = 0; i < shape->n_points; i++)
        centre = (TsrXY){centre.x + shape->points[i].x / shape->n_points,
                         centre.y + shape->points[i].y / shape->n_points};
    return centre;
}

gboolean tsr_tile_shape_holds(const TsrTileShape *shape, TsrXY point)
{
    for (guint i = 0; i < shape->n_points; i++)
        if (tsr_xy_measure_left(shape->points[i], shape->points[(i + 1) % shape->n_points], point) <
            0)
            return FALSE;
    return TRUE;
}

void tsr_tile_shape_paint(const TsrTileShape *shape, TsrCanvas *canvas, double edge_width)
{
    tsr_canvas_fill(canvas, shape->points, shape->n_points,
                    (TsrColour)(TSR_COLOUR_FIRST_OF_SEVEN + shape->tile));
    tsr_canvas_outline(canvas, shape->points, shape->n_points, edge_width, TSR_COLOUR_DARK_INK);
}

void tsr_tile_shape_label(const TsrTileShape *shape, TsrCanvas *canvas, double size,
                          TsrColour colour)
{
    tsr_canvas_text(canvas, tsr_tile_shape_get_centre(shape), size,
                    (const char[]){tsr_tile_get_letter(shape->tile), '\0'}, colour);
}

TsrContours tsr_contours(void)
{
    return (TsrContours){g_array_new(FALSE, FALSE, sizeof(TsrXY)),
                         g_array_new(FALSE, FALSE, sizeof(guint))};
}

TsrContours tsr_contours_of_rings(const TsrViewport *viewport, const TsrRings *rings)
{
    TsrContours contours = tsr_contours();

    for (guint r = 0; r < rings->len; r++) {
        const TsrRing *ring = tsr_rings_get(rings, r);

        g_array_append_val(contours.sizes, ring->vertices->len);
        for (guint i = 0; i < ring->vertices->len; i++) {
            TsrXY point = tsr_spot_to_canvas(
                viewport, tsr_exact_point_to_spot(tsr_ring_get_vertex(ring, i)->point));
            g_array_append_val(contours.points, point);
        }
    }
    return contours;
}

void tsr_contours_clear(TsrContours *contours)
{
    g_clear_pointer(&contours->points, g_array_unref);
    g_clear_pointer(&contours->sizes, g_array_unref);
}

void tsr_contours_add(TsrContours *contours, const TsrXY *points, guint n_points)
{
    g_array_append_vals(contours->points, points, n_points);
    g_array_append_val(contours->sizes, n_points);
}

TsrPolygon tsr_contours_get_polygon(const TsrContours *contours)
{
    return (TsrPolygon){(gconstpointer)contours->points->data, (gconstpointer)contours->sizes->data,
                        contours->sizes->len};
}

void tsr_sphinx_art_wipe_edges(const TsrFigure *figure, TsrCanvas *canvas, TsrPolygon shape)
{
    for (guint r = 0; r < shape.n_rings; shape.points += shape.ring_sizes[r++])
        tsr_canvas_outline(canvas, shape.points, shape.ring_sizes[r], 2 * RAGGED_REACH,
                           figure->background);
}

void tsr_silhouette_paint(const TsrSilhouette *silhouette, const TsrViewport *viewport,
                          TsrCanvas *canvas, double edge_width)
{
    g_auto(TsrContours) contours = tsr_contours_of_rings(viewport, silhouette->rings);

    tsr_canvas_polygon(canvas, tsr_contours_get_polygon(&contours), TSR_COLOUR_SILHOUETTE);
    for (guint i = 0; i < silhouette->region->len; i++) {
        const TsrEdge *edge = tsr_region_get_edge(silhouette->region, i);

        tsr_canvas_line(canvas, tsr_point_to_canvas(viewport, silhouette, edge->from),
                        tsr_point_to_canvas(viewport, silhouette, edge->to), edge_width,
                        TSR_COLOUR_INK);
    }
}
