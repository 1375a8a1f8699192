#include "tsr-ring.h"

#include "tsr-compass.h"
#include "tsr-i18n.h"

enum { MIN_VERTICES = 3, HALF_TURN = 180, FULL_TURN = 360 };

static void ring_free(gpointer data)
{
    TsrRing *ring = data;
    g_free(ring->path);
    g_array_unref(ring->vertices);
    g_free(ring);
}

static gboolean begins_ring(const TsrLine *line)
{
    static const char *const KEYS[] = {"outline", "hole", "path", NULL};
    return line->key != NULL && g_strv_contains(KEYS, line->key);
}

gboolean tsr_rings_recognise(const TsrReader *reader)
{
    for (guint i = 0; i < reader->lines->len; i++)
        if (begins_ring(tsr_reader_get_line(reader, i)))
            return TRUE;
    return FALSE;
}

gboolean tsr_rings_fail_too_large(GError **error, const char *source, guint line)
{
    return tsr_fail_at(
        error, source, line,
        _("the numbers are too large to be exact: over a common denominator, each must stay below 2^40"));
}

static gboolean read_number(const TsrReader *reader, const TsrLine *line, guint index,
                            TsrExact *number, GError **error)
{
    const char *word = line->words[index];

    switch (tsr_exact_parse(word, number)) {
    case TSR_EXACT_OK:
        return TRUE;
    case TSR_EXACT_DECIMAL:
        return tsr_reader_fail(
            reader, line, error,
            _("“%s” is a decimal, and a figure must be exact: write a fraction such as 3/2, or S/2 for half the square root of 3"),
            word);
    case TSR_EXACT_DIVIDED_BY_ZERO:
        return tsr_reader_fail(reader, line, error, _("“%s” divides by zero"), word);
    case TSR_EXACT_TOO_LARGE:
        return tsr_rings_fail_too_large(error, reader->source, line->number);
    default:
        return tsr_reader_fail(reader, line, error,
                               _("“%s” is not a number such as 3/2, S/2 or -1/2-3S/4"), word);
    }
}

static gboolean read_vertex(TsrRing *ring, const TsrReader *reader, const TsrLine *line,
                            GError **error)
{
    TsrRingVertex vertex = {.line = line->number};

    if (ring == NULL || ring->path != NULL)
        return tsr_reader_fail(reader, line, error,
                               _("“outline:” or “hole:” must come before these vertices"));
    if (line->n_words != 2)
        return tsr_reader_fail(
            reader, line, error,
            _("a vertex is two numbers, x and y, with no spaces inside them, but this line has %u"),
            line->n_words);
    if (!read_number(reader, line, 0, &vertex.point.x, error) ||
        !read_number(reader, line, 1, &vertex.point.y, error))
        return FALSE;
    g_array_append_val(ring->vertices, vertex);
    return TRUE;
}

static gboolean advance(TsrExactPoint *at, TsrExactPoint unit, TsrExact length)
{
    TsrExactPoint step;

    return tsr_exact_multiply(unit.x, length, &step.x) &&
           tsr_exact_multiply(unit.y, length, &step.y) && tsr_exact_add(at->x, step.x, &at->x) &&
           tsr_exact_add(at->y, step.y, &at->y);
}

static gboolean check_closed(const TsrReader *reader, const TsrLine *line, TsrExactPoint end,
                             int heading, GError **error)
{
    g_autofree char *x = tsr_exact_format(end.x.top, end.x.bottom);
    g_autofree char *y = tsr_exact_format(end.y.top, end.y.bottom);

    if (!tsr_point_equal((TsrPoint){end.x.top, end.y.top}, (TsrPoint){0}))
        return tsr_reader_fail(reader, line, error,
                               _("the path does not close: it ends at (%s, %s), not at (0, 0)"), x,
                               y);
    if (heading != 0)
        return tsr_reader_fail(reader, line, error,
                               _("the last angle does not lead back along the first side"));
    return TRUE;
}

/* Walks "side angle side angle ..." anticlockwise from the origin, setting out along the x axis. */
static gboolean read_path(TsrRing *ring, const TsrReader *reader, const TsrLine *line,
                          GError **error)
{
    g_autoptr(GArray) rose = g_array_new(FALSE, FALSE, sizeof(TsrExactPoint));
    TsrRingVertex vertex = {{{{0, 0}, 1}, {{0, 0}, 1}}, line->number};
    int heading = 0;

    ring->path = g_strjoinv(" ", line->words);
    if (line->n_words % 2 != 0)
        return tsr_reader_fail(reader, line, error,
                               _("a path needs an angle after each side, the last one too"));

    tsr_compass_find(rose, (TsrPoint){{1, 0}, {0, 0}}, &heading);
    for (guint i = 0; i < line->n_words; i += 2) {
        TsrExact length;
        int angle = 0;

        if (!read_number(reader, line, i, &length, error))
            return FALSE;
        if (tsr_surd_compare(length.top, (TsrSurd){0, 0}) <= 0)
            return tsr_reader_fail(reader, line, error, _("a side must be longer than 0, not “%s”"),
                                   line->words[i]);
        if (!tsr_word_to_int(line->words[i + 1], 1, FULL_TURN - 1, &angle) ||
            angle % TSR_DEGREES_PER_POINT != 0)
            return tsr_reader_fail(reader, line, error,
                                   _("an angle must be a multiple of 30 from 30 to 330, not “%s”"),
                                   line->words[i + 1]);

        g_array_append_val(ring->vertices, vertex);
        if (!advance(&vertex.point, g_array_index(rose, TsrExactPoint, heading), length))
            return tsr_rings_fail_too_large(error, reader->source, line->number);
        heading =
            tsr_direction_turn(heading, (FULL_TURN + HALF_TURN - angle) / TSR_DEGREES_PER_POINT);
    }
    return check_closed(reader, line, vertex.point, heading, error);
}

static gboolean read_line(GPtrArray *rings, const TsrReader *reader, const TsrLine *line,
                          GError **error)
{
    if (line->key == NULL)
        return read_vertex(rings->len > 0 ? g_ptr_array_index(rings, rings->len - 1) : NULL, reader,
                           line, error);
    if (!begins_ring(line))
        return tsr_reader_fail(
            reader, line, error,
            _("a figure has “name:”, “outline:”, “hole:” and “path:”, but no “%s:”"), line->key);

    TsrRing *ring = g_new0(TsrRing, 1);
    ring->hole = g_str_equal(line->key, "hole");
    ring->line = line->number;
    ring->vertices = g_array_new(FALSE, FALSE, sizeof(TsrRingVertex));
    g_ptr_array_add(rings, ring);

    if (g_str_equal(line->key, "path"))
        return read_path(ring, reader, line, error);
    return line->n_words == 0 ||
           tsr_reader_fail(reader, line, error,
                           _("put each vertex on a line of its own, below “%s:”"), line->key);
}

static gboolean check_counts(const GPtrArray *rings, const TsrReader *reader, GError **error)
{
    guint vertices = 0;
    gboolean has_outline = FALSE;

    for (guint i = 0; i < rings->len; i++) {
        const TsrRing *ring = g_ptr_array_index(rings, i);

        has_outline = has_outline || !ring->hole;
        vertices += ring->vertices->len;
        if (ring->vertices->len < MIN_VERTICES)
            return tsr_fail_at(error, reader->source, ring->line,
                               _("this shape needs at least 3 vertices"));
        if (vertices > TSR_SPHINX_MAX_VERTICES)
            return tsr_fail_at(error, reader->source, ring->line, _("the limit is %d vertices"),
                               TSR_SPHINX_MAX_VERTICES);
    }
    return has_outline || tsr_fail_at(error, reader->source, tsr_reader_get_last_number(reader),
                                      _("a figure needs an “outline:” or a “path:”"));
}

GPtrArray *tsr_rings_read(const TsrReader *reader, GError **error)
{
    g_autoptr(GPtrArray) rings = g_ptr_array_new_with_free_func(ring_free);

    for (guint i = 0; i < reader->lines->len; i++)
        if (!read_line(rings, reader, tsr_reader_get_line(reader, i), error))
            return NULL;
    return check_counts(rings, reader, error) ? g_steal_pointer(&rings) : NULL;
}

void tsr_rings_write(const GPtrArray *rings, GString *text)
{
    for (guint r = 0; r < rings->len; r++) {
        const TsrRing *ring = g_ptr_array_index(rings, r);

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
