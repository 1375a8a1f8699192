#include "tsr-region-check.h"

/* Far more than the rounding of any coordinate, which is below TSR_SURD_LIMIT. */
#define SLACK (1.0 / 64)

typedef struct {
    const TsrRegion *region;
    const GArray *vertices;
    const TsrBounds *edge_bounds;
    const TsrBounds *vertex_bounds;
} Check;

TsrBounds tsr_bounds_of(TsrPoint p, TsrPoint q)
{
    double x[] = {tsr_surd_to_double(p.x), tsr_surd_to_double(q.x)};
    double y[] = {tsr_surd_to_double(p.y), tsr_surd_to_double(q.y)};

    return (TsrBounds){MIN(x[0], x[1]) - SLACK, MAX(x[0], x[1]) + SLACK, MIN(y[0], y[1]) - SLACK,
                       MAX(y[0], y[1]) + SLACK};
}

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
 * The winding number just to the right of `stretch`, at its middle: how many more edges cross a
 * ray from there leftward than rightward. The ray is upright, or level if the stretch is upright.
 * Edges through the middle itself lie behind the ray and do not count.
 */
static int winding_to_right(const Check *check, TsrEdge stretch)
{
    TsrPoint doubled = tsr_point_add(stretch.from, stretch.to);
    TsrPoint along = {.x = {tsr_surd_compare(stretch.to.x, stretch.from.x)}};
    TsrBounds lane = tsr_bounds_of(stretch.from, stretch.to);
    int winding = 0;

    if (along.x.a == 0) {
        along.y.a = tsr_surd_compare(stretch.to.y, stretch.from.y);
        lane = (TsrBounds){-INFINITY, INFINITY, lane.bottom, lane.top};
    } else {
        lane = (TsrBounds){lane.left, lane.right, -INFINITY, INFINITY};
    }
    for (guint i = 0; i < check->region->len; i++) {
        if (!tsr_bounds_meet(&lane, &check->edge_bounds[i]))
            continue;

        TsrPoint from = twice(tsr_region_get_edge(check->region, i)->from);
        TsrPoint to = twice(tsr_region_get_edge(check->region, i)->to);
        int from_ahead =
            tsr_wide_sign(tsr_dot(tsr_point_subtract(from, doubled), along)) > 0 ? 1 : 0;
        int to_ahead = tsr_wide_sign(tsr_dot(tsr_point_subtract(to, doubled), along)) > 0 ? 1 : 0;
        int crossing = to_ahead - from_ahead;

        if (crossing != 0 && tsr_side_of(from, to, doubled) == crossing)
            winding += crossing;
    }
    return winding;
}

/* The part of `edge` from `start` up to the next vertex on it. */
static TsrEdge find_stretch(const Check *check, const TsrEdge *edge, TsrPoint start)
{
    TsrEdge stretch = {start, edge->to};
    TsrBounds bounds = tsr_bounds_of(start, edge->to);

    for (guint i = 0; i < check->vertices->len; i++)
        if (tsr_bounds_meet(&bounds, &check->vertex_bounds[i]) &&
            tsr_edge_holds_half(&stretch, twice(g_array_index(check->vertices, TsrPoint, i))))
            stretch.to = g_array_index(check->vertices, TsrPoint, i);
    return stretch;
}

static TsrFault check_stretch(const Check *check, const TsrEdge *edge, TsrEdge stretch)
{
    TsrPoint middle = tsr_point_add(stretch.from, stretch.to);
    TsrBounds bounds = tsr_bounds_of(stretch.from, stretch.to);
    int winding = winding_to_right(check, stretch);

    if (winding != 0)
        return (TsrFault){winding > 0 ? TSR_FAULT_TWICE : TSR_FAULT_NEGATIVE, middle};
    for (guint i = 0; i < check->region->len; i++) {
        const TsrEdge *other = tsr_region_get_edge(check->region, i);

        if (other == edge || !tsr_bounds_meet(&bounds, &check->edge_bounds[i]))
            continue;
        if (tsr_edge_holds_half(other, middle))
            return (TsrFault){TSR_FAULT_TWICE, middle};
        if (tsr_edges_cross(&stretch, other))
            return (TsrFault){TSR_FAULT_CROSSING, middle, {stretch, *other}};
    }
    return (TsrFault){TSR_FAULT_NONE};
}

TsrFault tsr_region_check(const TsrRegion *region, const GArray *vertices)
{
    g_autofree TsrBounds *edge_bounds = g_new0(TsrBounds, region->len);
    g_autofree TsrBounds *vertex_bounds = g_new0(TsrBounds, vertices->len);
    Check check = {region, vertices, edge_bounds, vertex_bounds};
    TsrFault fault = {TSR_FAULT_NONE};

    for (guint i = 0; i < region->len; i++)
        edge_bounds[i] =
            tsr_bounds_of(tsr_region_get_edge(region, i)->from, tsr_region_get_edge(region, i)->to);
    for (guint i = 0; i < vertices->len; i++)
        vertex_bounds[i] = tsr_bounds_of(g_array_index(vertices, TsrPoint, i),
                                         g_array_index(vertices, TsrPoint, i));

    for (guint i = 0; i < region->len; i++) {
        const TsrEdge *edge = tsr_region_get_edge(region, i);
        TsrEdge stretch = {edge->from, edge->from};

        while (fault.kind == TSR_FAULT_NONE && !tsr_point_equal(stretch.to, edge->to)) {
            stretch = find_stretch(&check, edge, stretch.to);
            fault = check_stretch(&check, edge, stretch);
        }
    }
    return fault;
}
