/* Bringing the picture and the controls up to date. */
#include "tsr-sphinx-page-private.h"

#include "base/tsr-i18n.h"

static void attach(TsrSphinxPage *self, TsrFigure *figure, const TsrFigureInput *input,
                   const char *name)
{
    TsrFigureView *view = tsr_page_get_view(TSR_PAGE(self));

    tsr_figure_view_attach(view, figure, input, self);
    gtk_accessible_update_property(GTK_ACCESSIBLE(view), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void show_mat(TsrSphinxPage *self, TsrSphinxFigure *mat)
{
    mat->table = *tsr_sphinx_page_get_table(self);
    tsr_sphinx_figure_settle(mat);
    if (self->hand.carrying)
        tsr_table_put(&mat->table, &self->hand.carried);
    for (int tile = 0; tile < TSR_N_TILES; tile++)
        if (tsr_table_has(&mat->table, tile))
            mat->grips[tile] = mat->table.tiles[tile].grip;
    mat->clashes = tsr_table_find_clashes(&mat->table, mat->silhouette);
    if (mat->is_bare)
        mat->clashes.overhanging = 0;

    self->hint = self->hint_stage != TSR_HINT_NONE && self->counting.answer != NULL
                     ? tsr_sphinx_hint(self->counting.answer, &self->game)
                     : (TsrSphinxHint){.take_back = TSR_NO_TILE};
    mat->take_back = self->hint.take_back;
    if (self->hint_stage != TSR_HINT_NONE)
        mat->advice = self->hint_stage == TSR_HINT_PLACE ? self->hint.next : (TsrPlacement){0};
    attach(self, &mat->base, &TSR_SPHINX_HANDLING, _("Sphinx Figure"));
}

static void show_sketch(TsrSphinxPage *self)
{
    self->drawing.sketch = tsr_sphinx_page_get_sketch(self);
    self->drawing.grid = tsr_sphinx_page_get_grid(self);
    attach(self, &self->drawing.base,
           self->tool == TSR_SPHINX_TOOL_DRAW ? &TSR_SPHINX_DRAWING : NULL,
           _("Outline of the Figure"));
}

static void show_search(TsrSphinxPage *self)
{
    TsrSphinxMoment moment = tsr_sphinx_stepper_get_moment(self->search);
    const TsrSphinxResult *result = tsr_sphinx_page_get_result(self);
    gboolean hidden = tsr_page_get_hide_answers(TSR_PAGE(self));
    gboolean distinct = self->view == TSR_SPHINX_VIEW_DISTINCT;

    if (hidden)
        self->view = TSR_SPHINX_VIEW_SEARCH;
    if (self->view != TSR_SPHINX_VIEW_SEARCH || tsr_sphinx_stepper_count_found(self->search) > 0)
        tsr_sphinx_page_give_away(self);
    tsr_sphinx_figure_set_moment(&self->searching, &moment, hidden);
    self->tree.result = result;
    self->tree.entry = tsr_stepper_get_position(TSR_STEPPER(self->search));
    self->tree.hide_answers = hidden;
    if (self->view == TSR_SPHINX_VIEW_SEARCH || result == NULL || result->solutions->len == 0) {
        attach(self, &self->searching.base, &TSR_SPHINX_SEARCH_INPUT, _("Sphinx Figure"));
        return;
    }
    if (self->solutions.result != result || self->solutions.only_distinct != distinct)
        self->solutions = tsr_solutions_figure(result, distinct);
    self->solutions.lit = tsr_sphinx_page_get_solution(self);
    attach(self, &self->solutions.base, &TSR_SPHINX_GALLERY_INPUT, _("Gallery of Solutions"));
}

static void show_controls(TsrSphinxPage *self, const TsrSphinxFigure *mat)
{
    TsrPage *page = TSR_PAGE(self);
    const TsrSphinxResult *result = tsr_sphinx_page_get_result(self);
    gboolean playing = self->mode == TSR_SPHINX_PLAY;
    gboolean solving = self->mode == TSR_SPHINX_SOLVE;
    gboolean building = tsr_sphinx_page_uses_tool(self, TSR_SPHINX_TOOL_TILES);
    gboolean drawing = tsr_sphinx_page_uses_tool(self, TSR_SPHINX_TOOL_DRAW);
    gboolean can_browse =
        solving && result != NULL && result->solutions->len > 0 && !tsr_page_get_hide_answers(page);

    gtk_widget_set_visible(self->tool_controls, self->mode == TSR_SPHINX_DESIGN);
    gtk_widget_set_visible(self->tile_controls, mat != NULL);
    gtk_widget_set_visible(self->hint_button, playing);
    gtk_widget_set_visible(self->traced_button, building);
    gtk_widget_set_visible(self->drawing_controls, drawing);
    gtk_widget_set_visible(self->solving_controls, solving);
    gtk_widget_set_visible(GTK_WIDGET(self->path_entry),
                           tsr_sphinx_page_uses_tool(self, TSR_SPHINX_TOOL_TYPE));
    gtk_widget_set_visible(self->tree_column, solving && self->view == TSR_SPHINX_VIEW_SEARCH);

    gtk_widget_set_sensitive(self->answer_sheets, !tsr_page_get_hide_answers(page));
    tsr_sphinx_page_show_choices(self);
    tsr_page_enable_action(page, "turn", mat != NULL && mat->selected != TSR_NO_TILE);
    tsr_page_enable_action(page, "flip", mat != NULL && mat->selected != TSR_NO_TILE);
    tsr_page_enable_action(
        page, "hint",
        playing && !tsr_table_is_won(tsr_sphinx_page_get_table(self), self->silhouette));
    tsr_page_enable_action(page, "take-silhouette", building && self->traced != NULL);
    tsr_page_enable_action(page, "start-again", drawing && self->drawn->rings->len > 0);
    tsr_page_enable_action(page, "next", can_browse);
    tsr_page_enable_action(page, "previous", can_browse);
}

void tsr_sphinx_page_refresh(TsrPage *page)
{
    TsrSphinxPage *self = TSR_SPHINX_PAGE(page);
    TsrSphinxFigure *mat = tsr_sphinx_page_get_mat(self);

    tsr_sphinx_page_keep_design(self);
    tsr_sphinx_page_follow_solvers(self);
    if (mat != NULL)
        show_mat(self, mat);
    else if (self->mode == TSR_SPHINX_DESIGN)
        show_sketch(self);
    else
        show_search(self);
    show_controls(self, mat);
    tsr_sphinx_page_show_status(self);
}
