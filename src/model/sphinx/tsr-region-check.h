/* Whether a bag of edges really bounds a region: it must wind round every point once or never. */
#pragma once

#include "tsr-region.h"

typedef enum {
    TSR_FAULT_NONE,
    TSR_FAULT_CROSSING, /* two edges cross */
    TSR_FAULT_TWICE,    /* some part is covered twice */
    TSR_FAULT_NEGATIVE, /* some part is cut out that was never there */
} TsrFaultKind;

typedef struct {
    TsrFaultKind kind;
    TsrPoint doubled; /* twice a point on an edge at fault, so that it can be a midpoint */
    TsrEdge crossing[2];
} TsrFault;

/*
 * `vertices`, an array of TsrPoint, must hold every point at which shapes were put together. Edges
 * that were joined through a pinch may cross there, and that is no fault.
 */
TsrFault tsr_region_check(const TsrRegion *region, const GArray *vertices);

/* A slightly enlarged bounding box, to skip the exact test for things that are plainly apart. */
typedef struct {
    double left;
    double right;
    double bottom;
    double top;
} TsrBounds;

TsrBounds tsr_bounds_of(TsrPoint p, TsrPoint q);

static inline gboolean tsr_bounds_meet(const TsrBounds *a, const TsrBounds *b)
{
    return a->left <= b->right && b->left <= a->right && a->bottom <= b->top && b->bottom <= a->top;
}

gboolean tsr_edges_cross(const TsrEdge *e, const TsrEdge *f);

/* Whether half of `doubled` lies on `edge`, short of both its ends. */
gboolean tsr_edge_holds_half(const TsrEdge *edge, TsrPoint doubled);
