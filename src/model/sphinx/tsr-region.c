#include "tsr-region.h"

TsrRegion *tsr_region_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(TsrEdge));
}

/* 1 or -1: which way the edge runs along its line. */
static int sense_of(TsrPoint from, TsrPoint to)
{
    return tsr_point_compare(to, from);
}

/* Whether two edges on one line can be written more simply. */
static gboolean can_combine(const TsrEdge *e, const TsrEdge *f)
{
    if (tsr_side_of(e->from, e->to, f->from) != 0 || tsr_side_of(e->from, e->to, f->to) != 0)
        return FALSE;

    int sense = sense_of(e->from, e->to);
    if (sense == sense_of(f->from, f->to))
        return tsr_point_equal(e->to, f->from) || tsr_point_equal(f->to, e->from);
    return sense_of(e->from, f->from) == sense && sense_of(f->to, e->to) == sense;
}

/*
 * On one line, p→q and r→s together are the same as p→s and r→q. Trading ends like this cancels
 * the overlap of opposite edges, and joins edges that follow one another.
 */
void tsr_region_add_edge(TsrRegion *region, TsrEdge edge)
{
    if (tsr_point_equal(edge.from, edge.to))
        return;

    for (guint i = 0; i < region->len; i++) {
        TsrEdge old = *tsr_region_get_edge(region, i);
        if (!can_combine(&edge, &old))
            continue;

        TsrEdge traded[] = {{edge.from, old.to}, {old.from, edge.to}};
        g_array_remove_index_fast(region, i);
        for (gsize t = 0; t < G_N_ELEMENTS(traded); t++) {
            gboolean like_new =
                sense_of(traded[t].from, traded[t].to) == sense_of(edge.from, edge.to);
            traded[t].direction = like_new ? edge.direction : old.direction;
            tsr_region_add_edge(region, traded[t]);
        }
        return;
    }
    g_array_append_val(region, edge);
}

void tsr_region_cut(const TsrRegion *region, const TsrPlacement *tile, TsrRegion *rest)
{
    g_array_set_size(rest, 0);
    g_array_append_vals(rest, region->data, region->len);
    for (int i = 0; i < tile->n_sides; i++)
        tsr_region_add_edge(rest, tsr_edge_outside(tile, i));
}

gboolean tsr_region_find_corner(const TsrRegion *region, guint index, TsrCorner *corner)
{
    const TsrEdge *out = tsr_region_get_edge(region, index);
    gboolean found = FALSE;

    /* At a pinch several edges arrive; the corner ends at the first of them, anticlockwise. */
    for (guint i = 0; i < region->len; i++) {
        const TsrEdge *in = tsr_region_get_edge(region, i);

        if (tsr_point_equal(in->to, out->from) && tsr_side_of(out->from, out->to, in->from) > 0 &&
            (!found || tsr_side_of(out->from, corner->closing, in->from) < 0)) {
            *corner = (TsrCorner){*out, in->from};
            found = TRUE;
        }
    }
    return found;
}

/*
 * Two convex shapes are apart just when a line separates them, and then the line of one of their
 * sides does. Touching counts as apart.
 */
static gboolean enters(const TsrEdge *edge, const TsrPlacement *tile)
{
    gboolean left = FALSE;
    gboolean right = FALSE;

    for (int i = 0; i < tile->n_sides && !(left && right); i++) {
        int side = tsr_side_of(edge->from, edge->to, tile->vertices[i]);
        left = left || side > 0;
        right = right || side < 0;
    }
    if (!left || !right)
        return FALSE;

    for (int i = 0; i < tile->n_sides; i++)
        if (tsr_side_of(tile->vertices[i], tsr_placement_get_next(tile, i), edge->from) <= 0 &&
            tsr_side_of(tile->vertices[i], tsr_placement_get_next(tile, i), edge->to) <= 0)
            return FALSE;
    return TRUE;
}

/* The tile begins inside the region, so it lies wholly inside unless the boundary enters it. */
TsrFit tsr_region_test(const TsrRegion *region, const TsrCorner *corner, const TsrPlacement *tile)
{
    if (tsr_side_of(corner->edge.from, corner->closing, tile->vertices[tile->n_sides - 1]) > 0)
        return TSR_FIT_TOO_WIDE;
    for (guint i = 0; i < region->len; i++)
        if (enters(tsr_region_get_edge(region, i), tile))
            return TSR_FIT_STICKS_OUT;
    return TSR_FIT;
}

void tsr_region_add_tile(TsrRegion *region, const TsrPlacement *tile)
{
    for (int i = 0; i < tile->n_sides; i++)
        tsr_region_add_edge(region, (TsrEdge){tile->vertices[i], tsr_placement_get_next(tile, i),
                                              tile->directions[i]});
}

/* If no edge enters the tile, it is all inside or all outside, and one point of it tells which. */
gboolean tsr_region_holds(const TsrRegion *region, const TsrPlacement *tile)
{
    static const TsrSurd THREE = {3, 0};
    TsrPoint tripled =
        tsr_point_add(tile->vertices[0], tsr_point_add(tile->vertices[1], tile->vertices[2]));
    int winding = 0;

    for (guint i = 0; i < region->len; i++) {
        const TsrEdge *edge = tsr_region_get_edge(region, i);
        TsrPoint from = tsr_point_scale(edge->from, THREE);
        TsrPoint to = tsr_point_scale(edge->to, THREE);
        int from_above = tsr_surd_compare(from.y, tripled.y) > 0 ? 1 : 0;
        int to_above = tsr_surd_compare(to.y, tripled.y) > 0 ? 1 : 0;
        int rising = to_above - from_above;

        if (enters(edge, tile))
            return FALSE;
        if (rising != 0 && tsr_side_of(from, to, tripled) == rising)
            winding += rising;
    }
    return winding != 0;
}

GPtrArray *tsr_region_trace(const TsrRegion *region)
{
    GPtrArray *loops = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    g_autoptr(TsrRegion) rest = g_array_copy((TsrRegion *)region);

    while (rest->len > 0) {
        TsrRegion *loop = tsr_region_new();
        TsrPoint start = tsr_region_get_edge(rest, 0)->from;
        TsrPoint at = start;

        do {
            guint next = 0;

            while (!tsr_point_equal(tsr_region_get_edge(rest, next)->from, at))
                next++;
            at = tsr_region_get_edge(rest, next)->to;
            g_array_append_vals(loop, tsr_region_get_edge(rest, next), 1);
            g_array_remove_index(rest, next);
        } while (!tsr_point_equal(at, start));
        g_ptr_array_add(loops, loop);
    }
    return loops;
}

TsrWideSurd tsr_region_sum_crosses(const TsrRegion *region)
{
    TsrWideSurd sum = {0, 0};

    for (guint i = 0; i < region->len; i++) {
        const TsrEdge *edge = tsr_region_get_edge(region, i);
        sum = tsr_wide_add(sum, tsr_cross(edge->from, edge->to));
    }
    return sum;
}
