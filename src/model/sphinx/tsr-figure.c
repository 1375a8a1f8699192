#include "tsr-figure.h"

#include "tsr-i18n.h"
#include "tsr-region-check.h"

/* An edge as the file has it, before any cancelling, so that errors can name its line. */
typedef struct {
    TsrEdge edge;
    const TsrRing *ring;
    guint line;
} Side;

typedef struct {
    TsrFigure *figure;
    const char *source;
    GArray *sides;
    GArray *vertices;
} Builder;

static const TsrRingVertex *vertex_of(const TsrRing *ring, guint index)
{
    return &g_array_index(ring->vertices, TsrRingVertex, index % ring->vertices->len);
}

static gboolean share_denominator(gint64 *unit, TsrExactPoint point)
{
    return tsr_exact_share_denominator(unit, point.x.bottom) &&
           tsr_exact_share_denominator(unit, point.y.bottom);
}

static gboolean scale_point(TsrExactPoint point, gint64 unit, TsrPoint *scaled)
{
    return tsr_exact_scale(point.x, unit, &scaled->x) && tsr_exact_scale(point.y, unit, &scaled->y);
}

static gboolean find_denominator(Builder *builder, GError **error)
{
    const GPtrArray *rings = builder->figure->rings;

    for (guint r = 0; r < rings->len; r++) {
        const TsrRing *ring = g_ptr_array_index(rings, r);
        for (guint i = 0; i < ring->vertices->len; i++)
            if (!share_denominator(&builder->figure->unit, vertex_of(ring, i)->point))
                return tsr_rings_fail_too_large(error, builder->source, vertex_of(ring, i)->line);
    }
    return TRUE;
}

/* Outlines go into the region anticlockwise and holes clockwise, however they were written. */
static gboolean add_ring(Builder *builder, const TsrRing *ring, GError **error)
{
    TsrFigure *figure = builder->figure;
    guint first = builder->sides->len;
    TsrWideSurd area = {0, 0};

    for (guint i = 0; i < ring->vertices->len; i++) {
        Side side = {{.direction = TSR_NO_DIRECTION}, ring, vertex_of(ring, i)->line};

        if (!scale_point(vertex_of(ring, i)->point, figure->unit, &side.edge.from))
            return tsr_rings_fail_too_large(error, builder->source, side.line);
        if (!scale_point(vertex_of(ring, i + 1)->point, figure->unit, &side.edge.to))
            return tsr_rings_fail_too_large(error, builder->source, vertex_of(ring, i + 1)->line);
        for (guint earlier = first; earlier < builder->sides->len; earlier++) {
            const Side *other = &g_array_index(builder->sides, Side, earlier);
            if (tsr_edges_cross(&side.edge, &other->edge))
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
        tsr_region_add_edge(figure->region,
                            reverse ? (TsrEdge){edge.to, edge.from, edge.direction} : edge);
    }
    return TRUE;
}

static gboolean check_region(const Builder *builder, GError **error)
{
    TsrFault fault = tsr_region_check(builder->figure->region, builder->vertices);
    const Side *side = &g_array_index(builder->sides, Side, builder->sides->len - 1);

    if (builder->figure->region->len == 0)
        return tsr_fail_at(error, builder->source, side->ring->line,
                           _("the holes leave nothing of the figure"));
    if (fault.kind == TSR_FAULT_NONE)
        return TRUE;

    /* Of the sides that pass through the fault, blame the last in the file. */
    while (side > &g_array_index(builder->sides, Side, 0) &&
           !tsr_edge_holds_half(&side->edge, fault.doubled) &&
           !tsr_point_equal(tsr_point_add(side->edge.from, side->edge.from), fault.doubled))
        side--;
    if (builder->figure->rings->len == 1)
        return tsr_fail_at(error, builder->source, side->line,
                           _("the shape crosses itself near the side from this vertex"));
    if (side->ring->hole || fault.kind == TSR_FAULT_NEGATIVE)
        return tsr_fail_at(
            error, builder->source, side->line,
            _("at the side from this vertex, a hole leaves its outline or overlaps another hole"));
    return tsr_fail_at(error, builder->source, side->line,
                       _("at the side from this vertex, two shapes overlap; they may only touch"));
}

static gboolean rescale(TsrPoint *point, gint64 old_unit, gint64 unit)
{
    return scale_point((TsrExactPoint){{point->x, old_unit}, {point->y, old_unit}}, unit, point);
}

/* Gives each edge its direction, then scales again so that the unit vectors are whole too. */
static gboolean find_directions(TsrFigure *figure)
{
    g_autoptr(GArray) units = g_array_new(FALSE, FALSE, sizeof(TsrExactPoint));
    TsrEdge *edges = &g_array_index(figure->region, TsrEdge, 0);
    gint64 old_unit = figure->unit;
    gboolean fits = TRUE;

    for (guint i = 0; fits && i < figure->region->len; i++)
        fits = tsr_compass_find(units, tsr_point_subtract(edges[i].to, edges[i].from),
                                &edges[i].direction);
    for (guint i = 0; fits && i < units->len; i++)
        fits = share_denominator(&figure->unit, g_array_index(units, TsrExactPoint, i));

    figure->units = g_new0(TsrPoint, units->len);
    for (guint i = 0; fits && i < units->len; i++)
        fits = scale_point(g_array_index(units, TsrExactPoint, i), figure->unit, &figure->units[i]);
    for (guint i = 0; fits && i < figure->region->len; i++)
        fits = rescale(&edges[i].from, old_unit, figure->unit) &&
               rescale(&edges[i].to, old_unit, figure->unit);
    return fits;
}

TsrFigure *tsr_figure_read(const TsrReader *reader, GError **error)
{
    g_autoptr(TsrFigure) figure = g_atomic_rc_box_new0(TsrFigure);
    g_autoptr(GArray) sides = g_array_new(FALSE, FALSE, sizeof(Side));
    g_autoptr(GArray) vertices = g_array_new(FALSE, FALSE, sizeof(TsrPoint));
    Builder builder = {figure, reader->source, sides, vertices};

    figure->unit = 1;
    figure->region = tsr_region_new();
    figure->rings = tsr_rings_read(reader, error);
    if (figure->rings == NULL || !find_denominator(&builder, error))
        return NULL;
    for (guint r = 0; r < figure->rings->len; r++)
        if (!add_ring(&builder, g_ptr_array_index(figure->rings, r), error))
            return NULL;
    if (!check_region(&builder, error))
        return NULL;
    if (tsr_figure_has_right_area(figure) && !find_directions(figure)) {
        tsr_rings_fail_too_large(error, reader->source, g_array_index(sides, Side, 0).ring->line);
        return NULL;
    }
    return g_steal_pointer(&figure);
}

static void figure_clear(gpointer data)
{
    TsrFigure *figure = data;

    g_clear_pointer(&figure->rings, g_ptr_array_unref);
    g_array_unref(figure->region);
    g_free(figure->units);
}

TsrFigure *tsr_figure_ref(TsrFigure *figure)
{
    return g_atomic_rc_box_acquire(figure);
}

void tsr_figure_unref(TsrFigure *figure)
{
    g_atomic_rc_box_release_full(figure, figure_clear);
}

/*
 * The area is top / bottom. The cross products of the edges add up to twice the scaled area, and
 * tile A has area S/4, so their sum a + bS is multiplied by 2/S, giving (6b + 2aS) / 3.
 */
static TsrWideSurd find_area(const TsrFigure *figure, TsrInt128 *bottom)
{
    TsrWideSurd sum = {0, 0};

    for (guint i = 0; i < figure->region->len; i++) {
        const TsrEdge *edge = tsr_region_get_edge(figure->region, i);
        sum = tsr_wide_add(sum, tsr_cross(edge->from, edge->to));
    }
    *bottom = 3 * (TsrInt128)figure->unit * figure->unit;
    return (TsrWideSurd){6 * sum.b, 2 * sum.a};
}

gboolean tsr_figure_has_right_area(const TsrFigure *figure)
{
    TsrInt128 bottom = 1;
    TsrWideSurd top = find_area(figure, &bottom);

    return tsr_wide_equal(top, (TsrWideSurd){TSR_TILES_AREA * bottom, 0});
}

char *tsr_figure_dup_area(const TsrFigure *figure)
{
    TsrInt128 bottom = 1;
    TsrWideSurd top = find_area(figure, &bottom);
    TsrExact area;

    if (!tsr_exact_divide(top, bottom, &area))
        return g_strdup_printf("≈%.15g",
                               ((double)top.a + (double)top.b * TSR_SQRT3) / (double)bottom);

    g_autofree char *notation = tsr_exact_format(area.top, area.bottom);
    GString *text = g_string_new(notation);
    g_string_replace(text, "S", "√3", 0);
    return g_string_free(text, FALSE);
}

char *tsr_figure_dup_point(const TsrFigure *figure, TsrPoint point, const char *separator)
{
    g_autofree char *x = tsr_exact_format(point.x, figure->unit);
    g_autofree char *y = tsr_exact_format(point.y, figure->unit);

    return g_strconcat(x, separator, y, NULL);
}
