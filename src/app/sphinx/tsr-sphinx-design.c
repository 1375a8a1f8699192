/* The designs in the making, and how they become the document's silhouette. */
#include "tsr-sphinx-page-private.h"

#include "base/tsr-macros.h"
#include "sphinx/tsr-design-format.h"
#include "sphinx/tsr-path.h"

/* Arranging tiles */

typedef struct {
    TsrMove base;
    TsrTable table;
} Arranging;

static void arranging_swap(TsrMove *move, gpointer page)
{
    TsrSphinxPage *self = page;
    const TsrSilhouette *bench = self->bench->silhouette;

    TSR_SWAP(TsrTable, ((Arranging *)move)->table, self->arranged);
    g_clear_pointer(&self->traced, tsr_silhouette_unref);
    if (self->arranged.down == TSR_ALL_TILES &&
        tsr_table_find_clashes(&self->arranged, bench).overlapping == 0)
        self->traced =
            tsr_silhouette_new(tsr_table_trace(&self->arranged, bench->unit), "", NULL, NULL);
}

void tsr_sphinx_page_arrange(TsrSphinxPage *self, const TsrTable *table)
{
    if (!tsr_table_equal(table, &self->arranged))
        tsr_history_apply(self->arranging,
                          g_memdup2(&(Arranging){{arranging_swap}, *table}, sizeof(Arranging)));
}

/* Sketching */

typedef struct {
    TsrMove base;
    TsrSketch *sketch;
} Sketching;

static void sketching_swap(TsrMove *move, gpointer page)
{
    TSR_SWAP(TsrSketch *, ((Sketching *)move)->sketch, TSR_SPHINX_PAGE(page)->drawn);
    TSR_SPHINX_PAGE(page)->holding = FALSE;
}

static void sketching_clear(TsrMove *move)
{
    tsr_sketch_free(((Sketching *)move)->sketch);
}

void tsr_sphinx_page_set_sketch(TsrSphinxPage *self, TsrSketch *sketch)
{
    Sketching move = {{sketching_swap, sketching_clear}, sketch};
    tsr_history_apply(self->sketching, g_memdup2(&move, sizeof move));
}

const TsrSketch *tsr_sphinx_page_get_sketch(const TsrSphinxPage *self)
{
    if (self->tool == TSR_SPHINX_TOOL_TYPE)
        return self->typed;
    return self->holding && self->dragged != NULL ? self->dragged : self->drawn;
}

void tsr_sphinx_page_frame_sketch(TsrSphinxPage *self)
{
    self->drawing =
        tsr_sketch_figure(tsr_sphinx_page_get_sketch(self), self->tool == TSR_SPHINX_TOOL_DRAW);
}

static void fill_entry(TsrSphinxPage *self, const char *path)
{
    gboolean was_busy = self->busy;

    self->busy = TRUE;
    gtk_editable_set_text(self->path_entry, path);
    self->busy = was_busy;
}

static void read_entry(TsrSphinxPage *self)
{
    g_clear_pointer(&self->typed, tsr_sketch_free);
    self->typed = tsr_sketch_new_from_path(gtk_editable_get_text(self->path_entry));
    tsr_sphinx_page_frame_sketch(self);
}

void tsr_sphinx_page_set_path(TsrSphinxPage *self, const char *path)
{
    fill_entry(self, path);
    read_entry(self);
}

static void forget_typed(TsrSphinxPage *self)
{
    g_autofree char *path = tsr_path_describe(self->silhouette);

    fill_entry(self, path != NULL ? path : "");
    g_clear_pointer(&self->typed, tsr_sketch_free);
    self->typed = tsr_sketch_new(self->silhouette);
}

/* The tool that has just made the silhouette keeps its text, or its view. */
void tsr_sphinx_page_forget_sketches(TsrSphinxPage *self)
{
    g_clear_pointer(&self->drawn, tsr_sketch_free);
    self->drawn = tsr_sketch_new(self->silhouette);
    if (!self->busy || self->tool != TSR_SPHINX_TOOL_TYPE)
        forget_typed(self);
    if (!self->busy)
        tsr_sphinx_page_frame_sketch(self);
    tsr_history_clear(self->sketching);
}

void tsr_sphinx_page_reset_draft(TsrSphinxPage *self)
{
    if (self->tool == TSR_SPHINX_TOOL_TILES)
        tsr_sphinx_page_arrange(self, &(TsrTable){0});
    else if (self->tool == TSR_SPHINX_TOOL_TYPE)
        forget_typed(self);
    else if (self->drawn->silhouette == NULL)
        tsr_sphinx_page_set_sketch(self, tsr_sketch_new(self->silhouette));
    tsr_sphinx_page_frame_sketch(self);
}

/* Making it the silhouette */

/* The name and remarks of an example would be untrue of another silhouette. The user's own are
 * kept. */
static void commit(TsrSphinxPage *self, TsrSilhouette *silhouette)
{
    TsrSphinxDocument *document = tsr_sphinx_page_get_document(self);
    g_autoptr(TsrDocument) nameless = tsr_sphinx_document_new(silhouette);
    gboolean renames = tsr_page_has_stock_name(TSR_PAGE(self)) &&
                       !tsr_rings_equal(silhouette->rings, self->silhouette->rings);

    self->busy = TRUE;
    tsr_document_apply(TSR_DOCUMENT(document),
                       renames ? tsr_document_move_replace(TSR_DOCUMENT(document), nameless)
                               : tsr_sphinx_document_move_to_silhouette(document, silhouette));
    self->busy = FALSE;
}

void tsr_sphinx_page_take_sketch(TsrSphinxPage *self, TsrSketch *sketch)
{
    g_autoptr(TsrSilhouette) silhouette =
        sketch->silhouette != NULL ? tsr_silhouette_ref(sketch->silhouette) : NULL;

    tsr_sphinx_page_set_sketch(self, sketch);
    if (silhouette != NULL)
        commit(self, silhouette);
}

void tsr_sphinx_page_take_traced(TsrSphinxPage *self)
{
    self->taken = self->arranged;
    commit(self, self->traced);
    tsr_page_refresh(TSR_PAGE(self));
}

static void on_typed(TsrSphinxPage *self)
{
    if (self->busy)
        return;
    read_entry(self);
    if (self->typed->silhouette != NULL)
        commit(self, self->typed->silhouette);
    tsr_page_refresh(TSR_PAGE(self));
}

static TsrHistory *make_history(TsrSphinxPage *self)
{
    TsrHistory *history = tsr_history_new(self);

    g_signal_connect_swapped(history, "changed", G_CALLBACK(tsr_page_refresh), self);
    return history;
}

void tsr_sphinx_page_init_design(TsrSphinxPage *self)
{
    self->bench = tsr_design_new_bench();
    self->building = tsr_sphinx_figure(self->bench->silhouette);
    self->building.is_bare = self->building.has_tray = TRUE;
    self->arranging = make_history(self);
    self->sketching = make_history(self);
    g_signal_connect_swapped(self->path_entry, "changed", G_CALLBACK(on_typed), self);
}

void tsr_sphinx_page_clear_design(TsrSphinxPage *self)
{
    self->busy = TRUE;
    g_clear_object(&self->arranging);
    g_clear_object(&self->sketching);
    g_clear_pointer(&self->traced, tsr_silhouette_unref);
    g_clear_pointer(&self->bench, tsr_sketch_free);
    g_clear_pointer(&self->drawn, tsr_sketch_free);
    g_clear_pointer(&self->dragged, tsr_sketch_free);
    g_clear_pointer(&self->typed, tsr_sketch_free);
}
