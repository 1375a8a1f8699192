/* The draft, and how it becomes the document's figure. */
#include "tsr-sphinx-page-private.h"

#include "sphinx/tsr-path.h"
#include "tsr-i18n.h"
#include "tsr-macros.h"

#define BENCH "7 90 9/2 90 7 90 9/2 90"

typedef struct {
    TsrMove base;
    TsrDraft draft;
} Redraft;

static void trace_silhouette(TsrSphinxPage *self)
{
    const TsrTable *table = &self->draft.table;
    const TsrFigure *bench = self->bench->figure;

    g_clear_pointer(&self->silhouette, tsr_figure_unref);
    if (table->down == TSR_ALL_TILES && tsr_table_find_clashes(table, bench).overlapping == 0)
        self->silhouette = tsr_figure_new(tsr_table_trace(table, bench->unit), "", NULL, NULL);
}

static void redraft_swap(TsrMove *move, gpointer page)
{
    TsrSphinxPage *self = page;

    TSR_SWAP(TsrDraft, ((Redraft *)move)->draft, self->draft);
    trace_silhouette(self);
    self->holding = FALSE;
}

static void redraft_clear(TsrMove *move)
{
    tsr_sketch_free(((Redraft *)move)->draft.sketch);
}

static void redraft(TsrSphinxPage *self, TsrDraft draft)
{
    Redraft move = {{redraft_swap, redraft_clear}, draft};
    tsr_history_apply(self->draft_history, g_memdup2(&move, sizeof move));
}

void tsr_sphinx_page_set_draft_table(TsrSphinxPage *self, const TsrTable *table)
{
    if (!tsr_table_equal(table, &self->draft.table))
        redraft(self, (TsrDraft){*table, tsr_sketch_copy(self->draft.sketch)});
}

const TsrSketch *tsr_sphinx_page_get_sketch(const TsrSphinxPage *self)
{
    return self->preview != NULL && (self->holding || self->tool == TSR_SPHINX_TOOL_TYPE)
               ? self->preview
               : self->draft.sketch;
}

static void forget_sketch(TsrSphinxPage *self)
{
    g_clear_pointer(&self->draft.sketch, tsr_sketch_free);
    self->draft.sketch = tsr_sketch_new(self->figure);
    tsr_history_clear(self->draft_history);
}

void tsr_sphinx_page_begin_design(TsrSphinxPage *self)
{
    g_autofree char *path = tsr_path_describe(self->figure);

    self->busy = TRUE;
    gtk_editable_set_text(self->path_entry, path != NULL ? path : "");
    self->busy = FALSE;
    g_clear_pointer(&self->preview, tsr_sketch_free);
    forget_sketch(self);
    self->drawing = tsr_sketch_scene(self->draft.sketch, self->tool == TSR_SPHINX_TOOL_DRAW);
}

/* The name and remarks of an example would be untrue of another figure. The user's own are kept. */
static void commit(TsrSphinxPage *self, TsrFigure *figure)
{
    TsrSphinxDocument *document = tsr_sphinx_page_get_document(self);
    g_autoptr(TsrDocument) nameless = tsr_sphinx_document_new(figure);
    gboolean renames = tsr_page_has_stock_name(TSR_PAGE(self)) &&
                       !tsr_rings_equal(figure->rings, self->figure->rings);

    self->busy = TRUE;
    tsr_document_apply(TSR_DOCUMENT(document),
                       renames ? tsr_document_move_replace(TSR_DOCUMENT(document), nameless)
                               : tsr_sphinx_document_move_to_figure(document, figure));
    self->busy = FALSE;
    forget_sketch(self);
}

void tsr_sphinx_page_take_sketch(TsrSphinxPage *self, TsrSketch *sketch)
{
    self->holding = FALSE;
    if (sketch->figure == NULL) {
        redraft(self, (TsrDraft){self->draft.table, sketch});
        return;
    }
    commit(self, sketch->figure);
    tsr_sketch_free(sketch);
}

void tsr_sphinx_page_take_silhouette(TsrSphinxPage *self)
{
    self->mode = TSR_SPHINX_PLAY;
    commit(self, self->silhouette);
    tsr_sphinx_page_begin_design(self);
    tsr_page_show_toast(TSR_PAGE(self), _("The silhouette is now the figure"));
}

static void on_typed(TsrSphinxPage *self)
{
    if (self->busy)
        return;
    g_clear_pointer(&self->preview, tsr_sketch_free);
    self->preview = tsr_sketch_new_from_path(gtk_editable_get_text(self->path_entry));
    self->drawing = tsr_sketch_scene(self->preview, FALSE);
    if (self->preview->figure != NULL)
        commit(self, self->preview->figure);
    tsr_page_refresh(TSR_PAGE(self));
}

void tsr_sphinx_page_init_design(TsrSphinxPage *self)
{
    self->bench = tsr_sketch_new_from_path(BENCH);
    self->building = tsr_sphinx_scene(self->bench->figure);
    self->building.is_bare = self->building.has_tray = TRUE;
    self->drawing = tsr_sketch_scene(self->bench, TRUE);
    self->draft_history = tsr_history_new(self);
    g_signal_connect_swapped(self->draft_history, "changed", G_CALLBACK(tsr_page_refresh), self);
    g_signal_connect_swapped(self->path_entry, "changed", G_CALLBACK(on_typed), self);
}
