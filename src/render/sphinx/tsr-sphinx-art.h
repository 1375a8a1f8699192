/* The shapes in every Sphinx picture. Their world is the silhouette's, with y negated. */
#pragma once

#include "sphinx/tsr-table.h"
#include "tsr-figure.h"

/* A tile on the canvas. Its points run anticlockwise, as seen. */
typedef struct {
    TsrTile tile;
    guint n_points;
    TsrXY points[TSR_MAX_TILE_SIDES];
} TsrTileShape;

/* The rings of a silhouette on the canvas, which together are one TsrPolygon. */
typedef struct {
    GArray *points;
    GArray *sizes;
} TsrContours;

static inline TsrXY tsr_spot_to_world(TsrSpot spot)
{
    return (TsrXY){spot.x, -spot.y};
}

static inline TsrSpot tsr_spot_from_world(TsrXY at)
{
    return (TsrSpot){at.x, -at.y};
}

TsrXY tsr_spot_to_canvas(const TsrViewport *viewport, TsrSpot spot);
TsrXY tsr_point_to_canvas(const TsrViewport *viewport, const TsrSilhouette *silhouette,
                          TsrPoint point);

/* Returns the bounds in world coordinates. There must be at least one vertex. */
TsrRect tsr_rings_find_bounds(const TsrRings *rings);

/* Fits `world` to `area`, widening the view only if `wanted` would be out of sight. */
void tsr_sphinx_art_fit(TsrViewport *viewport, TsrRect area, TsrRect world, TsrRect wanted);

TsrTileShape tsr_tile_shape_lay(const TsrViewport *viewport, const TsrSilhouette *silhouette,
                                const TsrPlacement *tile);

/* Returns the shape of a held tile, with the middle of its bounds at `centre`. */
TsrTileShape tsr_tile_shape_hold(TsrGrip grip, TsrXY centre, double scale);

TsrXY tsr_tile_shape_get_centre(const TsrTileShape *shape);
gboolean tsr_tile_shape_holds(const TsrTileShape *shape, TsrXY point);
void tsr_tile_shape_paint(const TsrTileShape *shape, TsrCanvas *canvas, double edge_width);
void tsr_tile_shape_label(const TsrTileShape *shape, TsrCanvas *canvas, double size,
                          TsrColour colour);

TsrContours tsr_contours(void);
TsrContours tsr_contours_of_rings(const TsrViewport *viewport, const TsrRings *rings);
void tsr_contours_clear(TsrContours *contours);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TsrContours, tsr_contours_clear)

void tsr_contours_add(TsrContours *contours, const TsrXY *points, guint n_points);
TsrPolygon tsr_contours_get_polygon(const TsrContours *contours);

/* Paints out the ragged pixels along a shape's edges, so that a note can draw it exactly. */
void tsr_sphinx_art_wipe_edges(const TsrFigure *figure, TsrCanvas *canvas, TsrPolygon shape);

/* Fills the silhouette and draws its edges. */
void tsr_silhouette_paint(const TsrSilhouette *silhouette, const TsrViewport *viewport,
                          TsrCanvas *canvas, double edge_width);
