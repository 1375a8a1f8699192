/*
 * A part of the plane, kept as a bag of directed edges with the region on their left.
 *
 * Edges that overlap in opposite directions cancel. So a shape is added by adding its edges and
 * cut out by adding them reversed, and holes, pinches and separate parts need no code of their own.
 */
#pragma once

#include "tsr-tiles.h"

typedef struct {
    TsrPoint from;
    TsrPoint to;
    int direction;
} TsrEdge;

/* A GArray of TsrEdge. */
typedef GArray TsrRegion;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrRegion, g_array_unref)

/* A corner under 180 degrees. It opens anticlockwise from `edge` to the ray towards `closing`. */
typedef struct {
    TsrEdge edge;
    TsrPoint closing;
} TsrCorner;

typedef enum { TSR_FIT, TSR_FIT_TOO_WIDE, TSR_FIT_STICKS_OUT } TsrFit;

/* Side `index` of a tile, reversed, so that what is outside the tile is on its left. */
static inline TsrEdge tsr_edge_outside(const TsrPlacement *tile, int index)
{
    return (TsrEdge){tsr_placement_get_next(tile, index), tile->vertices[index],
                     tsr_direction_turn(tile->directions[index], TSR_POINTS_PER_ROSE / 2)};
}

TsrRegion *tsr_region_new(void);
void tsr_region_add_edge(TsrRegion *region, TsrEdge edge);
void tsr_region_add_tile(TsrRegion *region, const TsrPlacement *tile);

static inline const TsrEdge *tsr_region_get_edge(const TsrRegion *region, guint index)
{
    return &g_array_index(region, TsrEdge, index);
}

/* Makes `rest` what is left of `region` once `tile` is laid in it. */
void tsr_region_cut(const TsrRegion *region, const TsrPlacement *tile, TsrRegion *rest);

/* Finds the corner at which edge `index` begins. Returns FALSE if it is not under 180 degrees. */
gboolean tsr_region_find_corner(const TsrRegion *region, guint index, TsrCorner *corner);

/* Judges a tile that has its first vertex in `corner` and its first side along the edge. */
TsrFit tsr_region_test(const TsrRegion *region, const TsrCorner *corner, const TsrPlacement *tile);

/* Whether a tile that may be anywhere lies wholly in the region. */
gboolean tsr_region_holds(const TsrRegion *region, const TsrPlacement *tile);

/* Sorts the edges into closed loops: an array of TsrRegion, each with its edges in order. */
GPtrArray *tsr_region_trace(const TsrRegion *region);

/* Returns twice the area, in scaled units. It is negative for a hole. */
TsrWideSurd tsr_region_sum_crosses(const TsrRegion *region);
