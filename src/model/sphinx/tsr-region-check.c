#include "tsr-region-check.h"

static TsrPoint twice(TsrPoint point)
{
    return tsr_point_add(point, point);
}

gboolean tsr_edges_cross(const TsrEdge *e, const TsrEdge *f)
{
    return tsr_side_of(e->from, e->to, f->from) * tsr_side_of(e->from, e->to, f->to) < 0 &&
           tsr_side_of(f->from, f->to, e->from) * tsr_side_of(f->from, f->to, e->to) < 0;
}

gboolean tsr_edge_holds_half(const TsrEdge *edge, TsrPoint doubled)
{
    TsrPoint from = twice(edge->from);
    TsrPoint to = twice(edge->to);

    return tsr_side_of(from, to, doubled) == 0 &&
           tsr_point_compare(from, doubled) * tsr_point_compare(doubled, to) > 0;
}

/*
 * The winding number just to the right of `edge` at half of `doubled`: how many more edges cross
 * a ray from there, square to the edge, leftward than rightward. Edges through the point itself
 * lie behind the ray and do not count.
 */
static int winding_to_right(const TsrRegion *region, const TsrEdge *edge, TsrPoint doubled)
{
    TsrPoint along = tsr_point_subtract(edge->to, edge->from);
    int winding = 0;

    for (guint i = 0; i < region->len; i++) {
        TsrPoint from = twice(tsr_region_get_edge(region, i)->from);
        TsrPoint to = twice(tsr_region_get_edge(region, i)->to);
        gboolean from_ahead = tsr_wide_sign(tsr_dot(tsr_point_subtract(from, doubled), along)) > 0;
        gboolean to_ahead = tsr_wide_sign(tsr_dot(tsr_point_subtract(to, doubled), along)) > 0;
        int crossing = to_ahead - from_ahead;

        if (crossing != 0 && tsr_side_of(from, to, doubled) == crossing)
            winding += crossing;
    }
    return winding;
}

/* The part of `edge` from `start` up to the next vertex on it. */
static TsrEdge find_stretch(const TsrEdge *edge, TsrPoint start, const GArray *vertices)
{
    TsrEdge stretch = {start, edge->to};

    for (guint i = 0; i < vertices->len; i++)
        if (tsr_edge_holds_half(&stretch, twice(g_array_index(vertices, TsrPoint, i))))
            stretch.to = g_array_index(vertices, TsrPoint, i);
    return stretch;
}

static TsrFault check_stretch(const TsrRegion *region, const TsrEdge *edge, TsrEdge stretch)
{
    TsrPoint middle = tsr_point_add(stretch.from, stretch.to);
    int winding = winding_to_right(region, edge, middle);
    if (winding != 0)
        return (TsrFault){winding > 0 ? TSR_FAULT_TWICE : TSR_FAULT_NEGATIVE, middle};

    for (guint i = 0; i < region->len; i++) {
        const TsrEdge *other = tsr_region_get_edge(region, i);
        if (other != edge && tsr_edge_holds_half(other, middle))
            return (TsrFault){TSR_FAULT_TWICE, middle};
        if (tsr_edges_cross(&stretch, other))
            return (TsrFault){TSR_FAULT_CROSSING, middle, {stretch, *other}};
    }
    return (TsrFault){TSR_FAULT_NONE};
}

TsrFault tsr_region_check(const TsrRegion *region, const GArray *vertices)
{
    TsrFault fault = {TSR_FAULT_NONE};

    for (guint i = 0; i < region->len; i++) {
        const TsrEdge *edge = tsr_region_get_edge(region, i);
        TsrEdge stretch = {edge->from, edge->from};

        while (fault.kind == TSR_FAULT_NONE && !tsr_point_equal(stretch.to, edge->to)) {
            stretch = find_stretch(edge, stretch.to, vertices);
            fault = check_stretch(region, edge, stretch);
        }
    }
    return fault;
}
