#include "tsr-ring.h"

#include "base/tsr-i18n.h"
#include "text/tsr-points.h"
#include "tsr-notation.h"
#include "tsr-path.h"

static void ring_free(gpointer data)
{
    TsrRing *ring = data;
    g_free(ring->path);
    g_array_unref(ring->vertices);
    g_free(ring);
}

TsrRings *tsr_rings_new(void)
{
    return g_ptr_array_new_with_free_func(ring_free);
}

TsrRing *tsr_rings_add(TsrRings *rings, gboolean hole, guint line)
{
    TsrRing ring = {hole, line, NULL, g_array_new(FALSE, FALSE, sizeof(TsrRingVertex))};

    g_ptr_array_add(rings, g_memdup2(&ring, sizeof ring));
    return tsr_rings_get(rings, rings->len - 1);
}

TsrRings *tsr_rings_copy(const TsrRings *rings)
{
    TsrRings *copy = tsr_rings_new();

    for (guint r = 0; r < rings->len; r++) {
        const TsrRing *old = tsr_rings_get(rings, r);
        TsrRing *ring = tsr_rings_add(copy, old->hole, old->line);

        ring->path = g_strdup(old->path);
        g_array_append_vals(ring->vertices, old->vertices->data, old->vertices->len);
    }
    return copy;
}

TsrRings *tsr_rings_from_region(const TsrRegion *region, gint64 unit)
{
    g_autoptr(GPtrArray) loops = tsr_region_trace(region);
    TsrRings *rings = tsr_rings_new();

    for (guint r = 0; r < loops->len; r++) {
        const TsrRegion *loop = g_ptr_array_index(loops, r);
        TsrRing *ring = tsr_rings_add(rings, tsr_wide_sign(tsr_region_sum_crosses(loop)) < 0, 0);

        g_array_set_size(ring->vertices, loop->len);
        for (guint i = 0; i < loop->len; i++) {
            tsr_ring_get_vertex(ring, i)->line = 0;
            tsr_exact_point_from_scaled(tsr_region_get_edge(loop, i)->from, unit,
                                        &tsr_ring_get_vertex(ring, i)->point);
        }
    }
    return rings;
}

static gboolean begins_ring(const TsrLine *line)
{
    static const char *const KEYS[] = {"outline", "hole", "path", NULL};
    return line->key != NULL && g_strv_contains(KEYS, line->key);
}

/* A table of three or more points under the heading "x,y" is a silhouette too. */
gboolean tsr_rings_recognise(const TsrReader *reader)
{
    const TsrLine *first = tsr_reader_get_line(reader, 0);

    for (guint i = 0; i < reader->lines->len; i++)
        if (begins_ring(tsr_reader_get_line(reader, i)))
            return TRUE;
    return tsr_points_is_heading(first) && first->n_words == 2 &&
           reader->lines->len > TSR_RING_MIN_VERTICES;
}

gboolean tsr_ring_read_vertex(TsrRing *ring, TsrReader *reader, const TsrLine *line,
                              guint first_word, GError **error)
{
    TsrRingVertex vertex = {.line = line->number};

    if (!tsr_exact_read(reader, line, first_word, &vertex.point.x, error) ||
        !tsr_exact_read(reader, line, first_word + 1, &vertex.point.y, error))
        return FALSE;
    g_array_append_val(ring->vertices, vertex);
    return TRUE;
}

/* Several vertices may share a line if each is in brackets, as in "(0, 0), (4, 0)". */
static gboolean is_list_of_points(const TsrLine *line)
{
    guint n_brackets = 0;

    for (const char *at = line->text; *at != '\0'; at++)
        n_brackets += strchr("([{", *at) != NULL ? 1 : 0;
    return line->n_words % 2 == 0 && n_brackets >= line->n_words / 2 &&
           strpbrk(line->text, ";") == NULL;
}

static gboolean read_list(TsrRing *ring, TsrReader *reader, const TsrLine *line, GError **error)
{
    for (guint i = 0; i < line->n_words && ring->vertices->len <= TSR_SPHINX_MAX_VERTICES; i += 2)
        if (!tsr_ring_read_vertex(ring, reader, line, i, error))
            return FALSE;
    return TRUE;
}

static gboolean read_vertex(TsrRing *ring, TsrReader *reader, const TsrLine *line, GError **error)
{
    if (ring->path != NULL)
        return tsr_reader_fail(reader, line, error,
                               _("“outline:” or “hole:” must come before these vertices"));
    if (is_list_of_points(line))
        return read_list(ring, reader, line, error);

    g_auto(GStrv) decimals = tsr_words_split_decimals(line->layout);
    TsrLine pair = *line;

    if (line->n_words == 2 && g_strv_length(decimals) == 1 && strpbrk(line->layout, ";\"") != NULL)
        tsr_reader_warn(reader, line,
                        _("this comma is taken to part x from y, and not as a decimal comma"));
    if (line->n_words > 2 && g_strv_length(decimals) == 2)
        pair.words = decimals;
    else if (line->n_words != 2)
        return tsr_reader_fail(
            reader, line, error,
            line->n_words > 2 && g_strv_length(decimals) == 1
                ? _("commas part this into %u numbers; if some are decimal commas, put a semicolon between x and y, as in “1,5; 2”")
                : _("a vertex is two numbers, x and y, with no spaces inside them, but this line has %u"),
            line->n_words);
    return tsr_ring_read_vertex(ring, reader, &pair, 0, error);
}

static gboolean read_line(TsrRings *rings, TsrReader *reader, const TsrLine *line, GError **error)
{
    if (line->key == NULL && rings->len == 0) /* the first shape needs no "outline:" */
        tsr_rings_add(rings, FALSE, line->number);
    if (line->key == NULL)
        return read_vertex(tsr_rings_get(rings, rings->len - 1), reader, line, error);
    if (!begins_ring(line) && reader->syntax->keys != NULL &&
        tsr_words_find(reader->syntax->keys, line->key) >= 0)
        return TRUE;
    if (!begins_ring(line))
        return tsr_reader_fail_key(
            reader, line, _("a figure has “name:”, “outline:”, “hole:”, “path:” and “tile:”"),
            error);

    TsrRing *ring = tsr_rings_add(rings, g_str_equal(line->key, "hole"), line->number);
    if (g_str_equal(line->key, "path"))
        return tsr_path_read(ring, reader, line, error);
    if (is_list_of_points(line))
        return read_list(ring, reader, line, error);
    return tsr_reader_fail(reader, line, error,
                           _("put each vertex on a line of its own, below “%s:”"), line->key);
}

gboolean tsr_rings_check_counts(const TsrRings *rings, const char *source, GError **error)
{
    guint vertices = 0;
    gboolean has_outline = FALSE;

    for (guint i = 0; i < rings->len; i++) {
        const TsrRing *ring = tsr_rings_get(rings, i);

        has_outline = has_outline || !ring->hole;
        vertices += ring->vertices->len;
        if (ring->vertices->len < TSR_RING_MIN_VERTICES)
            return tsr_fail_at(error, source, ring->line,
                               _("this shape needs at least 3 vertices"));
        if (vertices > TSR_SPHINX_MAX_VERTICES)
            return tsr_fail_at(error, source, ring->line, _("the limit is %d vertices"),
                               TSR_SPHINX_MAX_VERTICES);
    }
    return has_outline ||
           tsr_fail_at(error, source, rings->len > 0 ? tsr_rings_get(rings, 0)->line : 1,
                       _("a figure needs an “outline:” or a “path:”"));
}

TsrRings *tsr_rings_read(TsrReader *reader, GError **error)
{
    g_autoptr(TsrRings) rings = tsr_rings_new();

    if (!tsr_points_tidy(reader, error))
        return NULL;
    for (guint i = 0; i < reader->lines->len; i++)
        if (!read_line(rings, reader, tsr_reader_get_line(reader, i), error))
            return NULL;
    return g_steal_pointer(&rings);
}

void tsr_rings_write(const TsrRings *rings, GString *text)
{
    for (guint r = 0; r < rings->len; r++) {
        const TsrRing *ring = tsr_rings_get(rings, r);

        if (ring->path != NULL) {
            g_string_append_printf(text, "path: %s\n", ring->path);
            continue;
        }
        g_string_append(text, ring->hole ? "hole:\n" : "outline:\n");
        for (guint i = 0; i < ring->vertices->len; i++) {
            TsrExactPoint point = g_array_index(ring->vertices, TsrRingVertex, i).point;
            g_autofree char *x = tsr_exact_format(point.x.top, point.x.bottom);
            g_autofree char *y = tsr_exact_format(point.y.top, point.y.bottom);
            g_string_append_printf(text, "%s %s\n", x, y);
        }
    }
}

gboolean tsr_rings_equal(const TsrRings *a, const TsrRings *b)
{
    g_autoptr(GString) a_text = g_string_new(NULL);
    g_autoptr(GString) b_text = g_string_new(NULL);

    tsr_rings_write(a, a_text);
    tsr_rings_write(b, b_text);
    return g_string_equal(a_text, b_text);
}
