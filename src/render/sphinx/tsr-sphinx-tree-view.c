#include "tsr-sphinx-tree-view.h"

#include "base/tsr-i18n.h"
#include "sphinx/tsr-sphinx-tree.h"
#include "tsr-sphinx-art.h"

#define MIN_EMS 2.0

struct TsrSphinxTreeView {
    const TsrSphinxResult *result;
    TsrRect bounds; /* of the silhouette */
    TsrTree *tree;
    TsrTreePane *pane;
    gboolean hide_answers;
};

static void draw_state(gpointer data, const TsrTree *tree, guint node, TsrCanvas *canvas,
                       TsrRect rect)
{
    const TsrSphinxTreeView *view = data;
    const TsrSilhouette *silhouette = view->result->silhouette;
    TsrRect room = tsr_rect_inset(rect, rect.height / 16);
    TsrViewport viewport = TSR_VIEWPORT_INIT;
    TsrPlacement tiles[TSR_N_TILES];
    int n_tiles = tsr_sphinx_log_list_tiles(&view->result->log, silhouette, node, tiles);
    double edge = rect.height / 60;

    viewport.scale = tsr_rect_scale_into(view->bounds, room);
    viewport.origin =
        (TsrXY){tsr_rect_centre(room).x - tsr_rect_centre(view->bounds).x * viewport.scale,
                tsr_rect_centre(room).y - tsr_rect_centre(view->bounds).y * viewport.scale};
    tsr_silhouette_paint(silhouette, &viewport, canvas, edge);

    /* The last tile alone gives no solution away. */
    for (int i = 0; i < (view->hide_answers && n_tiles >= TSR_N_TILES - 2 ? 1 : n_tiles); i++) {
        TsrTileShape shape = tsr_tile_shape_lay(&viewport, silhouette, &tiles[i]);

        tsr_tile_shape_paint(&shape, canvas, edge);
    }
}

TsrSphinxTreeView *tsr_sphinx_tree_view_new(const TsrSphinxResult *result)
{
    TsrSphinxTreeView *view = g_new(TsrSphinxTreeView, 1);

    *view = (TsrSphinxTreeView){result, tsr_rings_find_bounds(result->silhouette->rings),
                                tsr_sphinx_log_dup_tree(&result->log)};

    TsrStateArt art = {draw_state, view, CLAMP(view->bounds.width / view->bounds.height, 0.6, 2.5),
                       MIN_EMS};
    view->pane = tsr_tree_pane_new(view->tree, view->tree->nodes->len, art, _("Search Tree"));
    return view;
}

void tsr_sphinx_tree_view_free(TsrSphinxTreeView *view)
{
    tsr_tree_pane_free(view->pane);
    tsr_tree_free(view->tree);
    g_free(view);
}

TsrTreeFigure tsr_sphinx_tree_view_make_figure(TsrSphinxTreeView *view)
{
    return tsr_tree_figure(NULL, view->pane);
}

void tsr_sphinx_tree_view_show(TsrSphinxTreeView *view, TsrTreeFigure *figure, guint step,
                               gboolean hide_answers)
{
    const TsrSphinxEntry *entry = &g_array_index(view->result->log.entries, TsrSphinxEntry, step);
    gboolean is_open = hide_answers && (entry->act == TSR_ACT_TRY || entry->act == TSR_ACT_CORNER);
    TsrTreeMoment moment = tsr_tree_get_moment(view->tree, is_open ? step - 1 : step);

    if (is_open)
        moment.present = entry->node;
    view->hide_answers = hide_answers;
    tsr_tree_figure_set_moment(figure, 0, moment);
}
