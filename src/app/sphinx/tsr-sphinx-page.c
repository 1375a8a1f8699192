/* The tab itself, and what it does for the window. */
#include "tsr-sphinx-page-private.h"

#include "sphinx/tsr-sphinx-sheet.h"
#include "tsr-i18n.h"
#include "tsr-resources.h"

G_DEFINE_FINAL_TYPE(TsrSphinxPage, tsr_sphinx_page, TSR_TYPE_PAGE)

static const TsrTable *game_of(gpointer page)
{
    return tsr_sphinx_document_get_table(tsr_sphinx_page_get_document(page));
}

void tsr_sphinx_page_let_go(TsrSphinxPage *self)
{
    self->hand = (TsrHand){0};
    self->playing.selected = self->building.selected = TSR_NO_TILE;
    self->hint_stage = TSR_HINT_NONE;
    self->holding = FALSE;
}

static void take_figure(TsrSphinxPage *self)
{
    tsr_sphinx_page_forget_search(self);
    g_clear_pointer(&self->figure, tsr_figure_unref);
    self->figure =
        tsr_figure_ref(tsr_sphinx_document_get_figure(tsr_sphinx_page_get_document(self)));
    self->playing = tsr_sphinx_scene(self->figure);
    self->playing.has_tray = TRUE;
    self->searching = self->playing;
    self->asked = FALSE;
    tsr_sphinx_page_let_go(self);
    if (!self->busy)
        tsr_sphinx_page_begin_design(self);
}

/* A game opens to be played. A bare figure opens in whatever mode the teacher was using. */
static void load(TsrPage *page)
{
    TsrSphinxPage *self = TSR_SPHINX_PAGE(page);

    if (game_of(self)->down != 0 || tsr_sphinx_page_uses_tool(self, TSR_SPHINX_TOOL_TILES))
        self->mode = TSR_SPHINX_PLAY;
    take_figure(self);
    tsr_sphinx_page_follow_solvers(self);
}

/* A tile that has been suggested stays outlined until it is there, or another moves. */
static gboolean hint_holds(TsrSphinxPage *self)
{
    TsrTable others = *game_of(self);
    const TsrPlacement *next = &self->hint.next;

    if (self->hint_stage == TSR_HINT_PLACE && next->n_sides > 0 &&
        !tsr_placement_equal(next, &others.tiles[next->tile].placement))
        tsr_table_lift(&others, next->tile);
    return tsr_table_equal(&others, &self->hint_table);
}

static void edited(TsrPage *page)
{
    TsrSphinxPage *self = TSR_SPHINX_PAGE(page);

    if (tsr_sphinx_document_get_figure(tsr_sphinx_page_get_document(self)) != self->figure)
        take_figure(self);
    else if (!hint_holds(self))
        self->hint_stage = TSR_HINT_NONE;
}

static void reset(TsrPage *page)
{
    TsrSphinxPage *self = TSR_SPHINX_PAGE(page);

    tsr_sphinx_page_let_go(self);
    self->asked = FALSE;
    self->view = TSR_SPHINX_VIEW_SEARCH;
    if (self->mode == TSR_SPHINX_SOLVE) {
        tsr_stepper_seek(tsr_page_get_stepper(page), 0);
    } else if (tsr_sphinx_page_uses_tool(self, TSR_SPHINX_TOOL_TILES)) {
        tsr_sphinx_page_set_draft_table(self, &(TsrTable){0});
    } else if (self->mode == TSR_SPHINX_DESIGN) {
        tsr_sphinx_page_begin_design(self);
    } else if (game_of(self)->down != 0) {
        tsr_document_apply(
            tsr_page_get_document(page),
            tsr_sphinx_document_move_tiles(tsr_sphinx_page_get_document(self), &(TsrTable){0}));
        tsr_page_show_toast(page, _("The game is cleared; Undo brings it back"));
    }
}

static TsrHistory *get_history(TsrPage *page, gboolean for_redo)
{
    const TsrSphinxPage *self = TSR_SPHINX_PAGE(page);
    TsrHistory *draft = self->draft_history;

    return self->mode == TSR_SPHINX_DESIGN &&
                   (for_redo ? tsr_history_can_redo(draft) : tsr_history_can_undo(draft))
               ? draft
               : tsr_document_get_history(tsr_page_get_document(page));
}

/* The catalogue remembers it. */
static gboolean is_spent(TsrPage *page)
{
    return tsr_page_has_stock_name(page) &&
           tsr_document_get_file(tsr_page_get_document(page)) == NULL &&
           tsr_table_is_won(game_of(page), TSR_SPHINX_PAGE(page)->figure);
}

static const char *saved(TsrPage *page)
{
    TsrSphinxPage *self = TSR_SPHINX_PAGE(page);

    if (tsr_sphinx_page_uses_tool(self, TSR_SPHINX_TOOL_TILES))
        return self->draft.table.down != 0
                   ? _("without these tiles: Take Silhouette makes them the figure")
                   : NULL;
    return tsr_sphinx_page_get_sketch(self)->figure == NULL ? _("without the unfinished outline")
                                                            : NULL;
}

static void complete_request(TsrPage *page, TsrSheetRequest *request)
{
    static const TsrSphinxSheet KINDS[] = {
        [TSR_PAPER_ALL] = TSR_SPHINX_SHEET_ALL, TSR_SPHINX_SHEET_DISTINCT, TSR_SPHINX_SHEET_KIT};
    TsrSphinxPage *self = TSR_SPHINX_PAGE(page);

    request->choice = tsr_sphinx_sheet_choose(KINDS[self->paper], (TsrCornerRule)self->rule);
    request->solution &= self->paper == TSR_PAPER_SOLUTION;
    request->step = tsr_sphinx_page_get_solution(self);
}

/* The widget. Nothing is solved for a tab that is not showing. */

static void tsr_sphinx_page_map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(tsr_sphinx_page_parent_class)->map(widget);
    tsr_page_refresh(TSR_PAGE(widget));
}

static void tsr_sphinx_page_dispose(GObject *object)
{
    TsrSphinxPage *self = TSR_SPHINX_PAGE(object);

    self->busy = TRUE;
    tsr_sphinx_page_forget_search(self);
    tsr_inquiry_clear(&self->census);
    g_clear_object(&self->draft_history);
    g_clear_pointer(&self->figure, tsr_figure_unref);
    g_clear_pointer(&self->counted, tsr_figure_unref);
    g_clear_pointer(&self->silhouette, tsr_figure_unref);
    g_clear_pointer(&self->draft.sketch, tsr_sketch_free);
    g_clear_pointer(&self->bench, tsr_sketch_free);
    g_clear_pointer(&self->preview, tsr_sketch_free);
    G_OBJECT_CLASS(tsr_sphinx_page_parent_class)->dispose(object);
}

static void tsr_sphinx_page_class_init(TsrSphinxPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    TsrPageClass *page_class = TSR_PAGE_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = tsr_sphinx_page_dispose;
    widget_class->map = tsr_sphinx_page_map;
    page_class->load = load;
    page_class->edited = edited;
    page_class->refresh = tsr_sphinx_page_refresh;
    page_class->reset = reset;
    page_class->get_history = get_history;
    page_class->is_spent = is_spent;
    page_class->saved = saved;
    page_class->complete_request = complete_request;

    gtk_widget_class_set_template_from_resource(widget_class, TSR_RESOURCES "sphinx-page.ui");
    gtk_widget_class_bind_template_child(widget_class, TsrSphinxPage, status);
    gtk_widget_class_bind_template_child(widget_class, TsrSphinxPage, tool_controls);
    gtk_widget_class_bind_template_child(widget_class, TsrSphinxPage, tile_controls);
    gtk_widget_class_bind_template_child(widget_class, TsrSphinxPage, hint_button);
    gtk_widget_class_bind_template_child(widget_class, TsrSphinxPage, silhouette_button);
    gtk_widget_class_bind_template_child(widget_class, TsrSphinxPage, drawing_controls);
    gtk_widget_class_bind_template_child(widget_class, TsrSphinxPage, solving_controls);
    gtk_widget_class_bind_template_child(widget_class, TsrSphinxPage, path_entry);
    gtk_widget_class_bind_template_child(widget_class, TsrSphinxPage, tree_column);
    gtk_widget_class_bind_template_child(widget_class, TsrSphinxPage, tree_view);
}

static void tsr_sphinx_page_init(TsrSphinxPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));

    self->tool = TSR_SPHINX_TOOL_DRAW;
    self->paper = TSR_PAPER_SOLUTION;
    self->tree = tsr_backtrack_scene();
    tsr_scene_view_attach(self->tree_view, &self->tree.base, &TSR_SPHINX_TREE_INPUT, self);
    tsr_scene_view_follow(self->tree_view, tsr_page_get_view(TSR_PAGE(self)));
    tsr_sphinx_page_add_actions(self);
    tsr_sphinx_page_init_design(self);
}
