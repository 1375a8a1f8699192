#include "tsr-design-format.h"

#include "base/tsr-i18n.h"
#include "tsr-notation.h"

#define BENCH "7 90 9/2 90 7 90 9/2 90"

static const char *const KEYS[] = {TSR_DESIGN_KEYS, NULL};
enum { KEY_ARRANGED, KEY_DRAWN, KEY_TYPED };

/* The first word after "drawn:". Only the last shape can be open. */
static const char *const SHAPES[] = {"outline", "hole", "open", NULL};
enum { SHAPE_OUTLINE, SHAPE_HOLE, SHAPE_OPEN };

void tsr_design_clear(TsrDesign *design)
{
    g_clear_pointer(&design->drawn, tsr_sketch_free);
    g_clear_pointer(&design->typed, g_free);
}

TsrSketch *tsr_design_new_bench(void)
{
    return tsr_sketch_new_from_path(BENCH);
}

static void write_sketch(const TsrSketch *sketch, GString *text)
{
    for (guint r = 0; r < sketch->rings->len; r++) {
        const TsrRing *ring = tsr_rings_get(sketch->rings, r);
        int shape = ring->hole ? SHAPE_HOLE : SHAPE_OUTLINE;

        if (sketch->open && ring == tsr_sketch_get_last_ring(sketch))
            shape = SHAPE_OPEN;
        g_string_append_printf(text, "%s: %s", KEYS[KEY_DRAWN], SHAPES[shape]);
        for (guint i = 0; i < ring->vertices->len; i++) {
            TsrExactPoint point = tsr_ring_get_vertex(ring, i)->point;
            g_autofree char *x = tsr_exact_format(point.x.top, point.x.bottom);
            g_autofree char *y = tsr_exact_format(point.y.top, point.y.bottom);

            g_string_append_printf(text, " %s %s", x, y);
        }
        g_string_append_c(text, '\n');
    }
}

char *tsr_design_dup_text(const TsrDesign *design)
{
    GString *text = g_string_new(NULL);
    g_autofree char *typed = design->typed != NULL ? tsr_notes_tidy_name(design->typed) : NULL;

    if (design->arranged.down != 0) {
        g_autoptr(TsrSketch) bench = tsr_design_new_bench();

        tsr_table_write(&design->arranged, bench->silhouette, KEYS[KEY_ARRANGED], text);
    }
    if (design->drawn != NULL)
        write_sketch(design->drawn, text);
    if (typed != NULL)
        g_string_append_printf(text, "%s: %s\n", KEYS[KEY_TYPED], typed);
    return g_string_free(text, FALSE);
}

static gboolean read_shape(TsrRings *rings, gboolean *open, TsrReader *reader, const TsrLine *line,
                           GError **error)
{
    int shape = tsr_words_find(SHAPES, line->words[0]);

    if (shape < 0 || *open || line->n_words % 2 == 0 ||
        line->n_words > 2 * TSR_SPHINX_MAX_VERTICES + 1)
        return tsr_reader_fail(
            reader, line, error,
            _("“drawn:” needs outline, hole or open, and then the x and y of each vertex"));
    *open = shape == SHAPE_OPEN;

    TsrRing *ring = tsr_rings_add(rings, shape == SHAPE_HOLE, line->number);
    for (guint i = 1; i < line->n_words; i += 2)
        if (!tsr_ring_read_vertex(ring, reader, line, i, error))
            return FALSE;
    return TRUE;
}

static gboolean read_tiles(TsrDesign *design, const char *key, TsrReader *reader, GError **error)
{
    g_autoptr(TsrSketch) bench = tsr_design_new_bench();

    return tsr_table_read(&design->arranged, bench->silhouette, key, reader, error);
}

gboolean tsr_design_read(TsrDesign *design, TsrReader *reader, GError **error)
{
    g_autoptr(TsrRings) rings = tsr_rings_new();
    gboolean open = FALSE;
    gboolean has_tiles = FALSE;

    for (guint i = 0; i < reader->lines->len; i++) {
        const TsrLine *line = tsr_reader_get_line(reader, i);
        int key = tsr_words_find(KEYS, line->key);

        has_tiles |= key == KEY_ARRANGED;
        if (key == KEY_DRAWN && !read_shape(rings, &open, reader, line, error))
            return FALSE;
        if (key == KEY_TYPED && design->typed != NULL)
            return tsr_reader_fail(reader, line, error, _("this is a second “typed:”"));
        if (key == KEY_TYPED)
            design->typed = g_strstrip(g_strdup(strchr(line->text, ':') + 1));
    }
    if (rings->len > 0)
        design->drawn = tsr_sketch_new_from_rings(g_steal_pointer(&rings), open);
    return !has_tiles || read_tiles(design, KEYS[KEY_ARRANGED], reader, error);
}

/* Returns NULL if `text` is NULL or cannot be read. */
static TsrReader *read_text(const char *text)
{
    static const TsrSyntax SYNTAX = {.no_title = TRUE};
    g_autoptr(GBytes) bytes = text != NULL ? g_bytes_new(text, strlen(text)) : NULL;

    return bytes != NULL ? tsr_reader_new(bytes, "", &SYNTAX, NULL) : NULL;
}

void tsr_design_parse(TsrDesign *design, const char *lines)
{
    g_autoptr(TsrReader) reader = read_text(lines);

    if (reader != NULL)
        tsr_design_read(design, reader, NULL);
}

void tsr_design_read_draft(TsrDesign *design, GKeyFile *draft, const char *group)
{
    g_autofree char *tile_lines = g_key_file_get_string(draft, group, "tiles", NULL);
    g_autofree char *ring_lines = g_key_file_get_string(draft, group, "drawing", NULL);
    g_autoptr(TsrReader) tiles = read_text(tile_lines);
    g_autoptr(TsrReader) drawing = read_text(ring_lines);
    TsrRings *rings = drawing != NULL ? tsr_rings_read(drawing, NULL) : NULL;

    if (tiles != NULL)
        read_tiles(design, TSR_TILE_KEY, tiles, NULL);
    if (rings != NULL)
        design->drawn =
            tsr_sketch_new_from_rings(rings, g_key_file_get_boolean(draft, group, "open", NULL));
    design->typed = g_key_file_get_string(draft, group, "path", NULL);
}
