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

TsrRegion *tsr_region_new(void);
void tsr_region_add_edge(TsrRegion *region, TsrEdge edge);

static inline const TsrEdge *tsr_region_get_edge(const TsrRegion *region, guint index)
{
    return &g_array_index(region, TsrEdge, index);
}

/* Makes `rest` what is left of `region` once `tile` is laid in it. */
void tsr_region_cut(const TsrRegion *region, const TsrPlacement *tile, TsrRegion *rest);

/* Whether edge `index` begins at a corner. A region that is not empty has at least one. */
gboolean tsr_region_find_corner(const TsrRegion *region, guint index, TsrCorner *corner);

/* Judges a tile that has its first vertex in `corner` and its first side along the edge. */
TsrFit tsr_region_test(const TsrRegion *region, const TsrCorner *corner, const TsrPlacement *tile);
