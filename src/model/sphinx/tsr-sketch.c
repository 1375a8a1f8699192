#include "tsr-sketch.h"

#include "base/tsr-i18n.h"
#include "tsr-notation.h"
#include "tsr-path.h"

#define VERTEX_REACH 0.15

static void mark_gap(TsrSketch *sketch)
{
    const TsrRing *ring = tsr_sketch_get_last_ring(sketch);

    sketch->flaw = (TsrFlaw){
        TSR_FLAW_GAP,
        tsr_exact_point_to_spot(tsr_ring_get_vertex(ring, ring->vertices->len - 1)->point),
        tsr_exact_point_to_spot(tsr_ring_get_vertex(ring, 0)->point)};
}

static void take_remark(TsrSketch *sketch, const GError *error)
{
    static const char *const PROBLEMS[] = {
        [TSR_FLAW_CROSSING] = N_("two sides cross at the mark"),
        [TSR_FLAW_OVERLAP] = N_("two shapes overlap at the mark; they may only touch"),
        [TSR_FLAW_STRAY_HOLE] = N_("at the mark, a hole leaves its outline or meets another hole"),
        [TSR_FLAW_GAP] = NULL,
    };
    const char *problem = PROBLEMS[sketch->flaw.kind];
    guint line = 0;

    g_free(sketch->remark);
    if (problem != NULL)
        sketch->remark = g_strdup(_(problem));
    else
        sketch->remark = error != NULL ? g_strdup(tsr_error_get_problem(error, &line)) : NULL;
}

static void check(TsrSketch *sketch)
{
    g_autoptr(GError) error = NULL;

    g_clear_pointer(&sketch->silhouette, tsr_silhouette_unref);
    sketch->flaw = (TsrFlaw){TSR_FLAW_NONE};
    if (sketch->open)
        mark_gap(sketch);
    else if (sketch->rings->len > 0)
        sketch->silhouette =
            tsr_silhouette_new(tsr_rings_copy(sketch->rings), "", &sketch->flaw, &error);
    take_remark(sketch, error);
}

TsrSketch *tsr_sketch_new(TsrSilhouette *silhouette)
{
    TsrSketch *sketch = g_new0(TsrSketch, 1);

    sketch->rings = silhouette != NULL ? tsr_rings_copy(silhouette->rings) : tsr_rings_new();
    sketch->silhouette = silhouette != NULL ? tsr_silhouette_ref(silhouette) : NULL;
    return sketch;
}

TsrSketch *tsr_sketch_new_from_path(const char *path)
{
    TsrSketch *sketch = tsr_sketch_new(NULL);
    g_auto(GStrv) words = tsr_words_split(path);
    TsrLine line = {1, .layout = (char *)path, .words = words,
                    .n_words = MIN(g_strv_length(words), 2 * TSR_SPHINX_MAX_VERTICES + 2)};
    g_autoptr(GPtrArray) warnings = tsr_warnings_new();
    TsrReader reader = {.source = (char *)"", .warnings = warnings};
    g_autoptr(GError) error = NULL;

    if (line.n_words == 0)
        return sketch;
    sketch->open = !tsr_path_read(tsr_rings_add(sketch->rings, FALSE, 1), &reader, &line, &error);
    tsr_exact_explain_error(&reader, &error);
    check(sketch);
    if (sketch->remark == NULL && (error != NULL || warnings->len > 0))
        take_remark(sketch, error != NULL ? error : tsr_warnings_get(warnings, 0));
    return sketch;
}

TsrSketch *tsr_sketch_new_from_rings(TsrRings *rings, gboolean open)
{
    TsrSketch *sketch = g_new0(TsrSketch, 1);

    for (guint r = rings->len; r-- > 0;)
        if (tsr_rings_get(rings, r)->vertices->len == 0)
            g_ptr_array_remove_index(rings, r);
    sketch->rings = rings;
    sketch->open = open && rings->len > 0;
    check(sketch);
    return sketch;
}

TsrSketch *tsr_sketch_copy(const TsrSketch *sketch)
{
    TsrSketch copy = {tsr_rings_copy(sketch->rings), sketch->open,
                      sketch->silhouette != NULL ? tsr_silhouette_ref(sketch->silhouette) : NULL,
                      sketch->flaw, g_strdup(sketch->remark)};
    return g_memdup2(&copy, sizeof copy);
}

void tsr_sketch_free(TsrSketch *sketch)
{
    g_ptr_array_unref(sketch->rings);
    g_clear_pointer(&sketch->silhouette, tsr_silhouette_unref);
    g_free(sketch->remark);
    g_free(sketch);
}

TsrSpot tsr_grid_get_steps(TsrGridKind kind)
{
    return kind == TSR_GRID_LEVEL ? (TsrSpot){0.5, TSR_SQRT3 / 2} : (TsrSpot){TSR_SQRT3 / 2, 0.5};
}

TsrSpot tsr_sketch_locate(const TsrSketch *sketch, TsrHandle handle)
{
    const TsrRing *ring = tsr_rings_get(sketch->rings, handle.ring);
    TsrSpot from = tsr_exact_point_to_spot(tsr_ring_get_vertex(ring, handle.vertex)->point);
    TsrSpot to = tsr_exact_point_to_spot(
        tsr_ring_get_vertex(ring, handle.vertex + (handle.is_middle ? 1 : 0))->point);

    return (TsrSpot){(from.x + to.x) / 2, (from.y + to.y) / 2};
}

gboolean tsr_sketch_get_point(const TsrSketch *sketch, TsrHandle handle, TsrExactPoint *point)
{
    const TsrRing *ring = tsr_rings_get(sketch->rings, handle.ring);
    TsrExactPoint sum = TSR_EXACT_ORIGIN;
    TsrExact half = {{1, 0}, 2};

    if (!tsr_exact_point_advance(&sum, tsr_ring_get_vertex(ring, handle.vertex)->point, half) ||
        !tsr_exact_point_advance(
            &sum, tsr_ring_get_vertex(ring, handle.vertex + (handle.is_middle ? 1 : 0))->point,
            half))
        return FALSE;
    *point = sum;
    return TRUE;
}

TsrHandle tsr_sketch_get_next_handle(const TsrSketch *sketch, TsrHandle handle)
{
    if (!handle.is_middle && !sketch->open)
        return (TsrHandle){handle.ring, handle.vertex, TRUE};
    if (handle.vertex + 1 < tsr_rings_get(sketch->rings, handle.ring)->vertices->len)
        return (TsrHandle){handle.ring, handle.vertex + 1};
    return (TsrHandle){(handle.ring + 1) % sketch->rings->len};
}

static gboolean find_nearest(const TsrSketch *sketch, gboolean middles, const TsrHandle *except,
                             TsrSpot at, double reach, TsrHandle *found)
{
    double min = reach;

    for (guint r = 0; r < sketch->rings->len; r++) {
        for (guint v = 0; v < tsr_rings_get(sketch->rings, r)->vertices->len; v++) {
            TsrSpot spot = tsr_sketch_locate(sketch, (TsrHandle){r, v, middles});
            double distance = hypot(spot.x - at.x, spot.y - at.y);

            if (distance < min && (except == NULL || except->ring != r || except->vertex != v)) {
                min = distance;
                *found = (TsrHandle){r, v, middles};
            }
        }
    }
    return min < reach;
}

gboolean tsr_sketch_find_handle(const TsrSketch *sketch, TsrSpot at, double reach,
                                TsrHandle *handle)
{
    return find_nearest(sketch, FALSE, NULL, at, reach, handle) ||
           find_nearest(sketch, TRUE, NULL, at, reach, handle);
}

gboolean tsr_sketch_snap(const TsrSketch *sketch, TsrGrid grid, const TsrHandle *moving, TsrSpot at,
                         TsrExactPoint *point)
{
    TsrSpot origin = tsr_exact_point_to_spot(grid.origin);
    TsrSpot steps = tsr_grid_get_steps(grid.kind);
    gint64 columns = llround((at.x - origin.x) / steps.x);
    gint64 rows = llround((at.y - origin.y) / steps.y);
    TsrHandle near = {0};

    if (find_nearest(sketch, FALSE, moving != NULL && !moving->is_middle ? moving : NULL, at,
                     VERTEX_REACH, &near)) {
        *point = tsr_ring_get_vertex(tsr_rings_get(sketch->rings, near.ring), near.vertex)->point;
        return TRUE;
    }

    gboolean level = grid.kind == TSR_GRID_LEVEL;
    return tsr_exact_add(grid.origin.x,
                         (TsrExact){level ? (TsrSurd){columns, 0} : (TsrSurd){0, columns}, 2},
                         &point->x) &&
           tsr_exact_add(grid.origin.y,
                         (TsrExact){level ? (TsrSurd){0, rows} : (TsrSurd){rows, 0}, 2}, &point->y);
}

static TsrRing *edit_ring(TsrSketch *sketch, guint index)
{
    TsrRing *ring = tsr_rings_get(sketch->rings, index);

    g_clear_pointer(&ring->path, g_free);
    return ring;
}

void tsr_sketch_move(TsrSketch *sketch, TsrHandle *handle, TsrExactPoint to)
{
    TsrRing *ring = edit_ring(sketch, handle->ring);

    if (handle->is_middle) {
        *handle = (TsrHandle){handle->ring, handle->vertex + 1};
        g_array_insert_vals(ring->vertices, handle->vertex, &(TsrRingVertex){to}, 1);
    }
    tsr_ring_get_vertex(ring, handle->vertex)->point = to;
    check(sketch);
}

/* Removes the whole ring if it is left with too few vertices. */
void tsr_sketch_remove(TsrSketch *sketch, TsrHandle handle)
{
    TsrRing *ring = edit_ring(sketch, handle.ring);
    gboolean open = sketch->open && ring == tsr_sketch_get_last_ring(sketch);

    g_array_remove_index(ring->vertices, handle.vertex);
    if (ring->vertices->len < (open ? 1 : TSR_RING_MIN_VERTICES)) {
        g_ptr_array_remove_index(sketch->rings, handle.ring);
        sketch->open = sketch->open && !open;
    }
    check(sketch);
}

static void close_ring(TsrSketch *sketch)
{
    sketch->open = FALSE;
    check(sketch);
    for (int tries = 0; tries < 2 && sketch->silhouette == NULL; tries++) {
        tsr_sketch_get_last_ring(sketch)->hole = !tsr_sketch_get_last_ring(sketch)->hole;
        check(sketch);
    }
}

void tsr_sketch_extend(TsrSketch *sketch, TsrExactPoint to)
{
    TsrRing *ring = sketch->open ? edit_ring(sketch, sketch->rings->len - 1)
                                 : tsr_rings_add(sketch->rings, FALSE, 0);
    guint n = ring->vertices->len;

    if (n >= TSR_RING_MIN_VERTICES &&
        tsr_exact_point_equal(to, tsr_ring_get_vertex(ring, 0)->point)) {
        close_ring(sketch);
        return;
    }
    if (n == 0 || !tsr_exact_point_equal(to, tsr_ring_get_vertex(ring, n - 1)->point))
        g_array_append_vals(ring->vertices, &(TsrRingVertex){to}, 1);
    sketch->open = TRUE;
    check(sketch);
}
