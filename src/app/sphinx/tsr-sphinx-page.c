/* The tab itself, and what it does for the window. */
#include "tsr-sphinx-page-private.h"

#include "base/tsr-i18n.h"
#include "sphinx/tsr-sphinx-sheet.h"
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
    self->playing.advice.n_sides = 0;
    self->holding = FALSE;
}

static void take_silhouette(TsrSphinxPage *self)
{
    tsr_sphinx_page_forget_search(self);
    g_clear_pointer(&self->silhouette, tsr_silhouette_unref);
    self->silhouette =
        tsr_silhouette_ref(tsr_sphinx_document_get_silhouette(tsr_sphinx_page_get_document(self)));
    self->playing = tsr_sphinx_figure(self->silhouette);
    self->playing.has_tray = TRUE;
    self->searching = self->playing;
    self->asked = FALSE;
    self->game = *game_of(self);
    tsr_sphinx_page_let_go(self);
    tsr_sphinx_page_forget_sketches(self);
}

/* A game opens to be played. A bare silhouette opens in whatever mode the teacher was using. */
static void load(TsrPage *page)
{
    TsrSphinxPage *self = TSR_SPHINX_PAGE(page);

    if (game_of(self)->down != 0 || tsr_sphinx_page_uses_tool(self, TSR_SPHINX_TOOL_TILES))
        self->mode = TSR_SPHINX_PLAY;
    take_silhouette(self);
    tsr_sphinx_page_arrange(self, &(TsrTable){0});
    self->taken = (TsrTable){0};
    tsr_sphinx_page_resume_design(self);
    tsr_history_clear(self->arranging);
    tsr_history_clear(self->sketching);
    tsr_sphinx_page_follow_solvers(self);
}

/* A tile that has been suggested stays outlined until it is there, or another moves. */
static gboolean advice_holds(TsrSphinxPage *self)
{
    const TsrPlacement *advice = &self->playing.advice;
    TsrTable now = *game_of(self);
    TsrTable before = self->game;

    if (tsr_table_has(&now, advice->tile) &&
        tsr_placement_equal(advice, &now.tiles[advice->tile].placement))
        return FALSE;
    tsr_table_lift(&now, advice->tile);
    tsr_table_lift(&before, advice->tile);
    return tsr_table_equal(&now, &before);
}

/* Undo may move tiles while another mode is showing, and that must not go unseen. */
static void edited(TsrPage *page)
{
    TsrSphinxPage *self = TSR_SPHINX_PAGE(page);

    if (tsr_sphinx_document_get_silhouette(tsr_sphinx_page_get_document(self)) !=
        self->silhouette) {
        take_silhouette(self);
    } else if (!tsr_table_equal(game_of(self), &self->game)) {
        if (!advice_holds(self))
            self->playing.advice.n_sides = 0;
        if (self->mode != TSR_SPHINX_PLAY)
            tsr_sphinx_page_let_go(self);
        self->hint_stage = TSR_HINT_NONE;
        self->mode = TSR_SPHINX_PLAY;
    }
    self->game = *game_of(self);
    if (!self->busy && *tsr_document_get_progress(tsr_page_get_document(page)) != '\0')
        tsr_sphinx_page_resume_design(self);
}

/* The tiles go back as they first lay, lest they give the solution away. */
static void reset(TsrPage *page)
{
    TsrSphinxPage *self = TSR_SPHINX_PAGE(page);

    tsr_sphinx_page_let_go(self);
    self->asked = FALSE;
    self->view = TSR_SPHINX_VIEW_SEARCH;
    if (self->mode == TSR_SPHINX_SOLVE)
        tsr_stepper_seek(tsr_page_get_stepper(page), 0);
    else if (self->mode == TSR_SPHINX_DESIGN)
        tsr_sphinx_page_reset_draft(self);
    else
        tsr_document_apply(
            tsr_page_get_document(page),
            tsr_sphinx_document_move_tiles(tsr_sphinx_page_get_document(self), &(TsrTable){0}));
    if (tsr_sphinx_page_get_mat(self) != NULL)
        tsr_sphinx_figure_tidy_tray(tsr_sphinx_page_get_mat(self));
}

static TsrHistory *get_history(TsrPage *page, gboolean for_redo)
{
    const TsrSphinxPage *self = TSR_SPHINX_PAGE(page);
    TsrHistory *draft = self->tool == TSR_SPHINX_TOOL_TILES ? self->arranging : self->sketching;

    return self->mode == TSR_SPHINX_DESIGN && self->tool != TSR_SPHINX_TOOL_TYPE &&
                   (for_redo ? tsr_history_can_redo(draft) : tsr_history_can_undo(draft))
               ? draft
               : tsr_document_get_history(tsr_page_get_document(page));
}

/* Tiles that make a silhouette are saved as that silhouette. */
static void prepare_save(TsrPage *page)
{
    TsrSphinxPage *self = TSR_SPHINX_PAGE(page);

    if (tsr_sphinx_page_uses_tool(self, TSR_SPHINX_TOOL_TILES) && self->traced != NULL)
        tsr_sphinx_page_take_traced(self);
}

static void complete_request(TsrPage *page, TsrSheetRequest *request)
{
    static const TsrSphinxSheet KINDS[] = {
        [TSR_PAPER_ALL] = TSR_SPHINX_SHEET_ALL, TSR_SPHINX_SHEET_DISTINCT, TSR_SPHINX_SHEET_KIT};
    TsrSphinxPage *self = TSR_SPHINX_PAGE(page);

    request->choice = tsr_sphinx_sheet_choose(request->solution || self->paper == TSR_PAPER_KIT
                                                  ? KINDS[self->paper]
                                                  : TSR_SPHINX_SHEET_PUZZLE,
                                              (TsrCornerRule)self->rule);
    request->solution &= self->paper == TSR_PAPER_SOLUTION;
    request->step = tsr_sphinx_page_get_solution(self);
    if (!tsr_page_get_hide_answers(page) && self->paper != TSR_PAPER_TRACED &&
        self->paper != TSR_PAPER_KIT)
        tsr_sphinx_page_give_away(self);
}

static void complete_scene(TsrPage *page, TsrScene *scene)
{
    const TsrSphinxPage *self = TSR_SPHINX_PAGE(page);

    tsr_document_set_progress(scene->document, "", FALSE);
    if (self->mode == TSR_SPHINX_DESIGN) {
        tsr_document_apply(
            scene->document,
            tsr_sphinx_document_move_tiles(TSR_SPHINX_DOCUMENT(scene->document), &(TsrTable){0}));
        tsr_page_show_toast(page, _("A scene shows the finished figure, in Play"));
    }
    if (self->mode != TSR_SPHINX_SOLVE)
        return;
    if (self->view == TSR_SPHINX_VIEW_SEARCH)
        scene->algorithm = self->rule == TSR_CORNER_LOWEST ? TSR_SPHINX_ALGORITHM_LOWEST
                                                           : TSR_SPHINX_ALGORITHM_TIGHTEST;
    else
        scene->algorithm = self->view == TSR_SPHINX_VIEW_ALL ? TSR_SPHINX_ALGORITHM_ALL
                                                             : TSR_SPHINX_ALGORITHM_DISTINCT;
}

static void follow_scene(TsrPage *page, const TsrScene *scene)
{
    static const int VIEWS[] = {[TSR_SPHINX_ALGORITHM_ALL] = TSR_SPHINX_VIEW_ALL,
                                TSR_SPHINX_VIEW_DISTINCT};
    TsrSphinxPage *self = TSR_SPHINX_PAGE(page);

    self->mode = scene->algorithm == TSR_SPHINX_ALGORITHM_PLAY ? TSR_SPHINX_PLAY : TSR_SPHINX_SOLVE;
    self->rule =
        scene->algorithm == TSR_SPHINX_ALGORITHM_LOWEST ? TSR_CORNER_LOWEST : TSR_CORNER_TIGHTEST;
    self->view = VIEWS[scene->algorithm];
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

    tsr_sphinx_page_clear_design(self);
    tsr_sphinx_page_forget_search(self);
    tsr_inquiry_clear(&self->counting);
    g_clear_pointer(&self->silhouette, tsr_silhouette_unref);
    g_clear_pointer(&self->counted, tsr_silhouette_unref);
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
    page_class->prepare_save = prepare_save;
    page_class->complete_request = complete_request;
    page_class->complete_scene = complete_scene;
    page_class->follow_scene = follow_scene;
    page_class->predict_advice = N_("To predict whether a tile fits, choose Solve.");

    gtk_widget_class_set_template_from_resource(widget_class, TSR_RESOURCES "sphinx-page.ui");
    gtk_widget_class_bind_template_child(widget_class, TsrSphinxPage, status);
    gtk_widget_class_bind_template_child(widget_class, TsrSphinxPage, tool_controls);
    gtk_widget_class_bind_template_child(widget_class, TsrSphinxPage, tile_controls);
    gtk_widget_class_bind_template_child(widget_class, TsrSphinxPage, hint_button);
    gtk_widget_class_bind_template_child(widget_class, TsrSphinxPage, traced_button);
    gtk_widget_class_bind_template_child(widget_class, TsrSphinxPage, drawing_controls);
    gtk_widget_class_bind_template_child(widget_class, TsrSphinxPage, solving_controls);
    gtk_widget_class_bind_template_child(widget_class, TsrSphinxPage, path_entry);
    gtk_widget_class_bind_template_child(widget_class, TsrSphinxPage, tree_column);
    gtk_widget_class_bind_template_child(widget_class, TsrSphinxPage, tree_view);
    gtk_widget_class_bind_template_child(widget_class, TsrSphinxPage, answer_sheets);
    gtk_widget_class_bind_template_callback(widget_class, gtk_popover_popdown);
}

static void tsr_sphinx_page_init(TsrSphinxPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));

    self->tool = TSR_SPHINX_TOOL_DRAW;
    self->paper = TSR_PAPER_SOLUTION;
    self->tree = tsr_backtrack_figure();
    tsr_figure_view_attach(self->tree_view, &self->tree.base, &TSR_SPHINX_TREE_INPUT, self);
    tsr_figure_view_follow(self->tree_view, tsr_page_get_view(TSR_PAGE(self)));
    tsr_sphinx_page_add_actions(self);
    tsr_sphinx_page_init_design(self);
}
