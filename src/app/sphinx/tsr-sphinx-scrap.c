/* A design that is not a figure yet, in and out of a draft. */
#include "tsr-sphinx-page-private.h"

static gboolean is_unfinished(const TsrSketch *sketch)
{
    guint n_vertices = 0;

    for (guint r = 0; r < sketch->rings->len; r++)
        n_vertices += tsr_rings_get(sketch->rings, r)->vertices->len;
    return sketch->figure == NULL && n_vertices >= TSR_RING_LEAST_VERTICES;
}

/* A tile or two is no great loss. */
static gboolean is_arranging(const TsrSphinxPage *self)
{
    return tsr_table_count(&self->arranged) > 2 && !tsr_table_equal(&self->arranged, &self->taken);
}

gboolean tsr_sphinx_page_has_scrap(TsrPage *page)
{
    const TsrSphinxPage *self = TSR_SPHINX_PAGE(page);
    return is_unfinished(self->drawn) || is_unfinished(self->typed) || is_arranging(self);
}

void tsr_sphinx_page_write_scrap(TsrPage *page, GKeyFile *draft, const char *group)
{
    const TsrSphinxPage *self = TSR_SPHINX_PAGE(page);
    g_autoptr(GString) tiles = g_string_new(NULL);
    g_autoptr(GString) rings = g_string_new(NULL);

    if (is_arranging(self)) {
        tsr_table_write(&self->arranged, self->bench->figure, tiles);
        g_key_file_set_string(draft, group, "tiles", tiles->str);
    }
    if (is_unfinished(self->drawn)) {
        tsr_rings_write(self->drawn->rings, rings);
        g_key_file_set_string(draft, group, "drawing", rings->str);
        g_key_file_set_boolean(draft, group, "open", self->drawn->open);
    }
    if (is_unfinished(self->typed))
        g_key_file_set_string(draft, group, "path", gtk_editable_get_text(self->path_entry));
}

static TsrReader *read_key(GKeyFile *draft, const char *group, const char *key)
{
    static const TsrSyntax SYNTAX = {.no_title = TRUE};
    g_autofree char *text = g_key_file_get_string(draft, group, key, NULL);
    g_autoptr(GBytes) bytes = text != NULL ? g_bytes_new(text, strlen(text)) : NULL;

    return bytes != NULL ? tsr_reader_new(bytes, "", &SYNTAX, NULL) : NULL;
}

static void take_up_tool(TsrSphinxPage *self, int tool)
{
    self->mode = TSR_SPHINX_DESIGN;
    self->tool = tool;
}

void tsr_sphinx_page_read_scrap(TsrPage *page, GKeyFile *draft, const char *group)
{
    TsrSphinxPage *self = TSR_SPHINX_PAGE(page);
    g_autoptr(TsrReader) tiles = read_key(draft, group, "tiles");
    g_autoptr(TsrReader) drawing = read_key(draft, group, "drawing");
    g_autofree char *path = g_key_file_get_string(draft, group, "path", NULL);
    TsrRings *rings = drawing != NULL ? tsr_rings_read(drawing, NULL) : NULL;
    TsrTable table = {0};

    if (tiles != NULL && tsr_table_read(&table, self->bench->figure, tiles, NULL)) {
        take_up_tool(self, TSR_SPHINX_TOOL_TILES);
        tsr_sphinx_page_arrange(self, &table);
    }
    if (rings != NULL) {
        take_up_tool(self, TSR_SPHINX_TOOL_DRAW);
        tsr_sphinx_page_take_sketch(
            self,
            tsr_sketch_new_from_rings(rings, g_key_file_get_boolean(draft, group, "open", NULL)));
        tsr_sphinx_page_frame_sketch(self);
    }
    if (path != NULL) {
        take_up_tool(self, TSR_SPHINX_TOOL_TYPE);
        gtk_editable_set_text(self->path_entry, path);
    }
    tsr_page_refresh(page);
}
