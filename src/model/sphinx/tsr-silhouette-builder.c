/* Builds a silhouette from rings: scales them, checks them, and finds the edges' directions. */
#include "tsr-silhouette.h"

#include "base/tsr-i18n.h"
#include "tsr-notation.h"
#include "tsr-region-check.h"

/* So that a tile can be slid by a half, a third or a quarter. */
enum { FINENESS = 12 };

/* An edge as the file has it, before any cancelling, so that errors can name its line. */
typedef struct {
    TsrEdge edge;
    const TsrRing *ring;
    guint line;
    TsrBounds bounds;
} Side;

typedef struct {
    TsrSilhouette *silhouette;
    const char *source;
    GArray *sides;
    GArray *vertices;
    TsrFlaw *flaw;
} Builder;

static gboolean share_denominator(gint64 *unit, TsrExactPoint point)
{
    return tsr_exact_share_denominator(unit, point.x.bottom) &&
           tsr_exact_share_denominator(unit, point.y.bottom);
}

static void mark_crossing(const Builder *builder, const TsrEdge *e, const TsrEdge *f)
{
    TsrSpot p = tsr_silhouette_locate(builder->silhouette, e->from);
    TsrSpot u = tsr_silhouette_locate(builder->silhouette, tsr_point_subtract(e->to, e->from));
    TsrSpot v = tsr_silhouette_locate(builder->silhouette, tsr_point_subtract(f->to, f->from));
    TsrSpot w = tsr_silhouette_locate(builder->silhouette, tsr_point_subtract(f->from, e->from));
    double part = (w.x * v.y - w.y * v.x) / (u.x * v.y - u.y * v.x);

    part = part > 0 ? MIN(part, 1) : 0;
    builder->flaw->at = (TsrSpot){p.x + part * u.x, p.y + part * u.y};
}

static gboolean find_denominator(Builder *builder, GError **error)
{
    const GPtrArray *rings = builder->silhouette->rings;

    for (guint r = 0; r < rings->len; r++) {
        const TsrRing *ring = tsr_rings_get(rings, r);
        for (guint i = 0; i < ring->vertices->len; i++)
            if (!share_denominator(&builder->silhouette->unit, tsr_ring_get_vertex(ring, i)->point))
                return tsr_exact_fail_too_large(error, builder->source,
                                                tsr_ring_get_vertex(ring, i)->line);
    }
    return TRUE;
}

/* Outlines go into the region anticlockwise and holes clockwise, however they were written. */
static gboolean add_ring(Builder *builder, const TsrRing *ring, GError **error)
{
    TsrSilhouette *silhouette = builder->silhouette;
    guint first = builder->sides->len;
    TsrWideSurd area = {0, 0};

    for (guint i = 0; i < ring->vertices->len; i++) {
        Side side = {{.direction = TSR_NO_DIRECTION}, ring, tsr_ring_get_vertex(ring, i)->line};

        if (!tsr_exact_point_scale(tsr_ring_get_vertex(ring, i)->point, silhouette->unit,
                                   &side.edge.from))
            return tsr_exact_fail_too_large(error, builder->source, side.line);
        if (!tsr_exact_point_scale(tsr_ring_get_vertex(ring, i + 1)->point, silhouette->unit,
                                   &side.edge.to))
            return tsr_exact_fail_too_large(error, builder->source,
                                            tsr_ring_get_vertex(ring, i + 1)->line);
        side.bounds = tsr_bounds_of(side.edge.from, side.edge.to);
        for (guint earlier = first; earlier < builder->sides->len; earlier++) {
            const Side *other = &g_array_index(builder->sides, Side, earlier);
            if (!tsr_bounds_meet(&side.bounds, &other->bounds) ||
                !tsr_edges_cross(&side.edge, &other->edge))
                continue;
            builder->flaw->kind = TSR_FLAW_CROSSING;
            mark_crossing(builder, &side.edge, &other->edge);
            return tsr_fail_at(
                error, builder->source, side.line,
                _("the shape crosses itself: the side from this vertex crosses the one from line %u"),
                other->line);
        }
        area = tsr_wide_add(area, tsr_cross(side.edge.from, side.edge.to));
        g_array_append_val(builder->sides, side);
        g_array_append_val(builder->vertices, side.edge.from);
    }
    if (tsr_wide_sign(area) == 0)
        return tsr_fail_at(error, builder->source, ring->line,
                           _("this shape is flat, or crosses itself"));

    gboolean reverse = (tsr_wide_sign(area) < 0) != ring->hole;
    for (guint i = first; i < builder->sides->len; i++) {
        TsrEdge edge = g_array_index(builder->sides, Side, i).edge;
        tsr_region_add_edge(silhouette->region,
                            reverse ? (TsrEdge){edge.to, edge.from, edge.direction} : edge);
    }
    return TRUE;
}

static gboolean is_crossed_by_hole(const Builder *builder, const TsrFault *fault)
{
    for (guint i = 0; fault->kind == TSR_FAULT_CROSSING && i < builder->sides->len; i++) {
        const Side *side = &g_array_index(builder->sides, Side, i);

        if (side->ring->hole && (tsr_edges_cross(&side->edge, &fault->crossing[0]) ||
                                 tsr_edges_cross(&side->edge, &fault->crossing[1])))
            return TRUE;
    }
    return FALSE;
}

static gboolean check_region(const Builder *builder, GError **error)
{
    TsrFault fault = tsr_region_check(builder->silhouette->region, builder->vertices);
    const Side *side = &g_array_index(builder->sides, Side, builder->sides->len - 1);

    if (builder->silhouette->region->len == 0)
        return tsr_fail_at(error, builder->source, side->ring->line,
                           _("the holes leave nothing of the figure"));
    if (fault.kind == TSR_FAULT_NONE)
        return TRUE;

    /* Of the sides that pass through the fault, blame the last in the file. */
    while (side > &g_array_index(builder->sides, Side, 0) &&
           !tsr_edge_holds_half(&side->edge, fault.doubled) &&
           !tsr_point_equal(tsr_point_add(side->edge.from, side->edge.from), fault.doubled))
        side--;

    TsrSpot doubled = tsr_silhouette_locate(builder->silhouette, fault.doubled);
    gboolean by_hole =
        side->ring->hole || fault.kind == TSR_FAULT_NEGATIVE || is_crossed_by_hole(builder, &fault);
    *builder->flaw =
        (TsrFlaw){by_hole ? TSR_FLAW_STRAY_HOLE : TSR_FLAW_OVERLAP, {doubled.x / 2, doubled.y / 2}};
    if (builder->silhouette->rings->len == 1)
        builder->flaw->kind = TSR_FLAW_CROSSING;
    if (fault.kind == TSR_FAULT_CROSSING)
        mark_crossing(builder, &fault.crossing[0], &fault.crossing[1]);
    if (builder->flaw->kind == TSR_FLAW_CROSSING)
        return tsr_fail_at(error, builder->source, side->line,
                           _("the shape crosses itself near the side from this vertex"));
    if (builder->flaw->kind == TSR_FLAW_STRAY_HOLE)
        return tsr_fail_at(
            error, builder->source, side->line,
            _("at the side from this vertex, a hole leaves its outline or overlaps another hole"));
    return tsr_fail_at(error, builder->source, side->line,
                       _("at the side from this vertex, two shapes overlap; they may only touch"));
}

static gboolean rescale(TsrPoint *point, gint64 old_unit, gint64 unit)
{
    return tsr_exact_point_scale((TsrExactPoint){{point->x, old_unit}, {point->y, old_unit}}, unit,
                                 point);
}

/*
 * Gives each edge its direction, then scales again so that the unit vectors can be cut into
 * `fineness` whole steps. It changes nothing if the numbers would be too large.
 */
static gboolean find_directions(TsrSilhouette *silhouette, int fineness)
{
    g_autoptr(GArray) units = g_array_new(FALSE, FALSE, sizeof(TsrExactPoint));
    g_autoptr(TsrRegion) region = g_array_copy(silhouette->region);
    TsrEdge *edges = &g_array_index(region, TsrEdge, 0);
    gint64 unit = silhouette->unit;
    gboolean fits = TRUE;

    for (guint i = 0; fits && i < region->len; i++)
        fits = tsr_compass_find(units, tsr_point_subtract(edges[i].to, edges[i].from),
                                &edges[i].direction);
    if (fits && units->len == 0)
        tsr_compass_find(units, (TsrPoint){.x = {1, 0}}, &(int){0});
    for (guint i = 0; fits && i < units->len; i++) {
        TsrExactPoint step = TSR_EXACT_ORIGIN;

        fits = tsr_exact_point_advance(&step, g_array_index(units, TsrExactPoint, i),
                                       (TsrExact){{1, 0}, fineness}) &&
               share_denominator(&unit, step);
    }

    g_autofree TsrPoint *scaled = g_new0(TsrPoint, units->len);
    for (guint i = 0; fits && i < units->len; i++)
        fits = tsr_exact_point_scale(g_array_index(units, TsrExactPoint, i), unit, &scaled[i]);
    for (guint i = 0; fits && i < region->len; i++)
        fits = rescale(&edges[i].from, silhouette->unit, unit) &&
               rescale(&edges[i].to, silhouette->unit, unit);
    if (!fits)
        return FALSE;

    g_array_unref(silhouette->region);
    *silhouette = (TsrSilhouette){silhouette->rings,        unit,
                                  g_steal_pointer(&region), g_steal_pointer(&scaled),
                                  (int)units->len,          fineness};
    return TRUE;
}

TsrSilhouette *tsr_silhouette_new(TsrRings *rings, const char *source, TsrFlaw *flaw,
                                  GError **error)
{
    g_autoptr(TsrSilhouette) silhouette = g_atomic_rc_box_new0(TsrSilhouette);
    g_autoptr(GArray) sides = g_array_new(FALSE, FALSE, sizeof(Side));
    g_autoptr(GArray) vertices = g_array_new(FALSE, FALSE, sizeof(TsrPoint));
    TsrFlaw unwanted;
    Builder builder = {silhouette, source, sides, vertices, flaw != NULL ? flaw : &unwanted};

    *silhouette = (TsrSilhouette){rings, 1, tsr_region_new()};
    if (!tsr_rings_check_counts(rings, source, error) || !find_denominator(&builder, error))
        return NULL;
    for (guint r = 0; r < rings->len; r++)
        if (!add_ring(&builder, tsr_rings_get(rings, r), error))
            return NULL;
    if (!check_region(&builder, error))
        return NULL;

    /* With the wrong area there is a sure answer even without directions. */
    if (!find_directions(silhouette, FINENESS) && !find_directions(silhouette, 1) &&
        tsr_silhouette_has_right_area(silhouette)) {
        tsr_exact_fail_too_large(error, source, tsr_rings_get(rings, 0)->line);
        return NULL;
    }
    return g_steal_pointer(&silhouette);
}
