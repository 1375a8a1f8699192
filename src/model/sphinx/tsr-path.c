#include "tsr-path.h"

#include "base/tsr-i18n.h"
#include "tsr-notation.h"

enum { HALF_TURN = 180, FULL_TURN = 360 };

static void append_side(GString *path, TsrSurd top, gint64 bottom, int angle)
{
    g_autofree char *length = tsr_exact_format(top, bottom);
    g_string_append_printf(path, "%s%s %d", path->len > 0 ? " " : "", length, angle);
}

static gboolean read_side(TsrReader *reader, const TsrLine *line, guint index, TsrExact *length,
                          GError **error)
{
    return tsr_exact_read(reader, line, index, length, error) &&
           (tsr_surd_compare(length->top, (TsrSurd){0, 0}) > 0 ||
            tsr_reader_fail(reader, line, error, _("a side must be longer than 0, not “%s”"),
                            line->words[index]));
}

static gboolean parse_angle(const char *word, int *angle)
{
    g_autofree char *digits =
        g_strndup(word, strlen(word) - (g_str_has_suffix(word, "°") ? strlen("°") : 0));
    return tsr_word_to_int(digits, 1, FULL_TURN - 1, angle) && *angle % TSR_DEGREES_PER_POINT == 0;
}

static gboolean read_angle(const TsrReader *reader, const TsrLine *line, guint index, int *angle,
                           GError **error)
{
    const char *word = line->words[index];

    if (word == NULL)
        return tsr_reader_fail(reader, line, error,
                               _("a path needs an angle after each side, the last one too"));

    return parse_angle(word, angle) ||
           tsr_reader_fail(reader, line, error,
                           _("an angle must be a multiple of 30 from 30 to 330, not “%s”"), word);
}

static gboolean check_closed(const TsrReader *reader, const TsrLine *line, TsrExactPoint end,
                             int heading, GError **error)
{
    g_autofree char *x = tsr_exact_format_for_people(end.x.top, end.x.bottom);
    g_autofree char *y = tsr_exact_format_for_people(end.y.top, end.y.bottom);

    if (!tsr_exact_point_equal(end, TSR_EXACT_ORIGIN))
        return tsr_reader_fail(reader, line, error,
                               _("the path does not close: it ends at (%s, %s), not at (0, 0)"), x,
                               y);
    if (heading != 0)
        return tsr_reader_fail(reader, line, error,
                               _("the last angle does not lead back along the first side"));
    return TRUE;
}

static gboolean read_sides(TsrRing *ring, TsrReader *reader, const TsrLine *line, GError **error)
{
    g_autoptr(GString) path = g_string_new(NULL);
    TsrRingVertex vertex = {TSR_EXACT_ORIGIN, line->number};
    int heading = 0;

    g_array_append_val(ring->vertices, vertex);
    for (guint i = 0; i < line->n_words; i += 2) {
        TsrExact length;
        int angle = 0;

        if (!read_side(reader, line, i, &length, error))
            return FALSE;
        if (!tsr_exact_point_advance(&vertex.point, tsr_compass_get_upright(heading), length))
            return tsr_exact_fail_too_large(error, reader->source, line->number);
        g_array_append_val(ring->vertices, vertex);
        if (!read_angle(reader, line, i + 1, &angle, error))
            return FALSE;
        heading = tsr_direction_turn(heading, (HALF_TURN - angle) / TSR_DEGREES_PER_POINT);
        append_side(path, length.top, length.bottom, angle);
    }
    if (!check_closed(reader, line, vertex.point, heading, error))
        return FALSE;
    g_array_set_size(ring->vertices, ring->vertices->len - 1);
    ring->path = g_strdup(path->str);
    return TRUE;
}

/* Counts the valid angles before the first invalid one. Returns G_MAXUINT if all are valid. */
static guint count_angles(char *const *words)
{
    guint n = 0;

    for (; words[0] != NULL && words[1] != NULL && parse_angle(words[1], &(int){0}); words += 2)
        n++;
    return words[0] == NULL ? G_MAXUINT : n;
}

/* A comma between digits is a separator, unless reading it as a decimal comma works better. */
gboolean tsr_path_read(TsrRing *ring, TsrReader *reader, const TsrLine *line, GError **error)
{
    const char *colon = strchr(line->layout, ':');
    g_auto(GStrv) decimals = tsr_words_split_decimals(line->key != NULL ? colon + 1 : line->layout);
    TsrLine chosen = *line;

    if (count_angles(decimals) > count_angles(line->words)) {
        chosen.words = decimals;
        chosen.n_words = MIN(g_strv_length(decimals), line->n_words);
    }
    return read_sides(ring, reader, &chosen, error);
}

/* It begins with a level side if there is one, so that the silhouette stays upright. */
char *tsr_path_describe(const TsrSilhouette *silhouette)
{
    const TsrRing *only =
        silhouette->rings->len == 1 ? g_ptr_array_index(silhouette->rings, 0) : NULL;
    g_autoptr(GPtrArray) loops = tsr_region_trace(silhouette->region);
    const TsrRegion *loop = g_ptr_array_index(loops, 0);
    g_autoptr(GString) path = g_string_new(NULL);
    guint first = 0;

    if (only != NULL && only->path != NULL)
        return tsr_exact_spell_roots(only->path);
    if (loops->len > 1 || silhouette->n_directions != TSR_POINTS_PER_ROSE)
        return NULL;
    while (first + 1 < loop->len && tsr_region_get_edge(loop, first)->direction != 0)
        first++;
    for (guint i = first; i < first + loop->len; i++) {
        const TsrEdge *edge = tsr_region_get_edge(loop, i % loop->len);
        const TsrEdge *next = tsr_region_get_edge(loop, (i + 1) % loop->len);
        int turn = tsr_direction_turn(edge->direction, TSR_POINTS_PER_ROSE / 2) - next->direction;
        TsrSurd length;

        if (!tsr_vector_find_length(tsr_point_subtract(edge->to, edge->from), &length))
            return NULL;
        append_side(path, length, silhouette->unit,
                    (turn * TSR_DEGREES_PER_POINT + FULL_TURN) % FULL_TURN);
    }
    return tsr_exact_spell_roots(path->str);
}
