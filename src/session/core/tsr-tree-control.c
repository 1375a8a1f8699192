#include "tsr-tree-control.h"

#include "base/tsr-macros.h"
#include "search/tsr-search-run.h"
#include "tsr-key.h"
#include "tsr-properties.h"

#include <math.h>

/* A finger on a whiteboard is never quite still. */
#define CLICK_SLOP_EMS 0.6

struct _TsrTreeControl {
    GObject parent_instance;
    const TsrAlgorithm *table;

    TsrRun *run;
    TsrTreeFigure *figure; /* the run's main one, or NULL */
    TsrXY focus;           /* where the node that it follows was, when it was last shown */

    TsrTreeFigure *pressed; /* one of the run's, until the release */
    TsrXY grip;
    gboolean has_panned;

    /* Properties */
    int picture; /* a TsrSearchView */
    char *rival;
    int limit;
    double weight;
    gboolean is_textbook;
    gboolean is_log; /* a solver's own search, whose tree can change places with its board */
    gboolean takes_limit;
    gboolean takes_weight;
    gboolean can_zoom;
};

G_DEFINE_FINAL_TYPE(TsrTreeControl, tsr_tree_control, G_TYPE_OBJECT)

static guint changed_signal;

/* Options */

TsrSearchOptions tsr_tree_control_get_options(TsrTreeControl *self, const TsrAlgorithm *algorithm)
{
    const TsrAlgorithm *rival = tsr_algorithm_find(self->table, self->rival);
    TsrSearchView offered = algorithm->takes & TSR_TAKES_GRAPH ? TSR_VIEW_GRAPH : TSR_VIEW_TREE;
    TsrSearchOptions options = {0};

    if (rival != NULL && rival != algorithm && rival->takes & algorithm->takes & TSR_TAKES_RIVAL)
        options.rival = rival;
    if (tsr_search_options_apply(&options, TSR_OPTION_LIMIT, algorithm))
        options.limit = (guint)CLAMP(self->limit, 1, TSR_MAX_LIMIT);
    if (tsr_search_options_apply(&options, TSR_OPTION_WEIGHT, algorithm))
        options.weight =
            (guint)CLAMP(lround(self->weight * TSR_WEIGHT_ONE), TSR_WEIGHT_ONE, TSR_MAX_WEIGHT);
    if (algorithm->takes & TSR_TAKES_TREE && self->picture == (int)offered)
        options.view = offered;
    return options;
}

void tsr_tree_control_set_options(TsrTreeControl *self, TsrSearchOptions options)
{
    tsr_store_int(self, &self->picture, (int)options.view);
    tsr_store_string(self, &self->rival, options.rival != NULL ? options.rival->id : "none");
    tsr_store_int(self, &self->limit, options.limit != 0 ? (int)options.limit : TSR_USUAL_LIMIT);
    tsr_store_double(self, &self->weight,
                     (double)(options.weight != 0 ? options.weight : TSR_USUAL_WEIGHT) /
                         TSR_WEIGHT_ONE);
}

/* Showing */

static gboolean follow(TsrTreeControl *self, TsrTreeFigure *figure)
{
    const TsrViewport *viewport = &figure->base.viewport;
    TsrXY before = self->focus;

    self->focus = tsr_tree_figure_locate_focus(figure);
    if (before.x == self->focus.x && before.y == self->focus.y)
        return FALSE;
    figure->followed = viewport->wanted;
    return figure == self->figure && viewport->zoom > 1 && viewport->revealing;
}

gboolean tsr_tree_control_show(TsrTreeControl *self, const TsrAlgorithm *algorithm, TsrRun *run,
                               TsrTreeFigure *figure)
{
    TsrSearchOptions options = tsr_tree_control_get_options(self, algorithm);
    gboolean glides = figure != NULL && follow(self, figure);

    if (g_set_object(&self->run, run))
        self->pressed = NULL;
    self->figure = figure;
    if (algorithm->takes & TSR_TAKES_TREE)
        tsr_store_int(self, &self->picture, (int)options.view);
    tsr_store_int(self, &self->is_textbook, (algorithm->takes & TSR_TAKES_GRAPH) != 0);
    tsr_store_int(self, &self->is_log, algorithm->takes == TSR_TAKES_TREE);
    tsr_store_int(self, &self->takes_limit, options.limit != 0);
    tsr_store_int(self, &self->takes_weight, options.weight != 0);
    tsr_store_int(self, &self->can_zoom, figure != NULL);
    return glides;
}

/* Input */

void tsr_tree_control_press(TsrTreeControl *self, TsrTreeFigure *figure, TsrXY at)
{
    self->pressed = figure;
    self->grip = at;
    self->has_panned = FALSE;
}

/* The next point may come before the next frame, so the figure is fitted again at once. */
void tsr_tree_control_drag(TsrTreeControl *self, TsrXY at)
{
    if (self->pressed == NULL)
        return;

    TsrFigure *figure = &self->pressed->base;
    TsrXY from = tsr_viewport_to_canvas(&figure->viewport, at);
    TsrXY to = tsr_viewport_to_canvas(&figure->viewport, self->grip);

    if (!self->has_panned && hypot(to.x - from.x, to.y - from.y) <= CLICK_SLOP_EMS * figure->em)
        return;
    self->has_panned = TRUE;
    tsr_viewport_pan(&figure->viewport, (TsrXY){to.x - from.x, to.y - from.y});
    tsr_figure_fit(figure, figure->bounds, figure->em);
}

void tsr_tree_control_release(TsrTreeControl *self)
{
    TsrTreeFigure *figure = g_steal_pointer(&self->pressed);

    if (figure == NULL || self->has_panned)
        return;

    TsrPaneNode found = tsr_tree_figure_find(figure, self->grip);

    if (tsr_search_run_get_search(self->run) != NULL)
        figure->chosen = found;
    else if (found.node != TSR_NO_NODE && self->is_log)
        tsr_stepper_seek(tsr_run_get_stepper(self->run),
                         tsr_tree_get_node(figure->panes[0]->tree, found.node)->made);
}

/* Up is the parent, and down the first child. Left and right go by number. */
static guint find_neighbour(const TsrTree *tree, guint n_nodes, guint node, TsrSide side)
{
    guint next = node + 1;

    if (side == TSR_SIDE_UP)
        return tsr_tree_get_node(tree, node)->parent;
    if (side == TSR_SIDE_LEFT)
        return node - 1;
    while (side == TSR_SIDE_DOWN && next < n_nodes && tsr_tree_get_node(tree, next)->parent != node)
        next++;
    return next;
}

gboolean tsr_tree_control_press_key(TsrTreeControl *self, gunichar key)
{
    TsrTreeFigure *figure = self->figure;

    if (figure == NULL || tsr_search_run_get_search(self->run) == NULL || !tsr_key_is_arrow(key))
        return FALSE;

    TsrPaneNode focus = tsr_tree_figure_get_focus(figure);
    guint n_nodes = figure->moments[focus.pane].n_nodes;

    focus.node =
        find_neighbour(figure->panes[focus.pane]->tree, n_nodes, focus.node, tsr_key_get_side(key));
    if (focus.node < n_nodes)
        figure->chosen = focus;
    figure->base.viewport.revealing = TRUE;
    return TRUE;
}

/* The object */

static void on_written(TsrTreeControl *self)
{
    g_signal_emit(self, changed_signal, 0);
}

static void tsr_tree_control_finalize(GObject *object)
{
    g_clear_object(&TSR_TREE_CONTROL(object)->run);
    tsr_properties_clear(object);
    G_OBJECT_CLASS(tsr_tree_control_parent_class)->finalize(object);
}

static void tsr_tree_control_class_init(TsrTreeControlClass *klass)
{
    static const TsrProperty PROPERTIES[] = {
        TSR_CHOICE(TsrTreeControl, picture, TSR_SEARCH_VIEWS, NULL),
        TSR_WRITABLE(TsrTreeControl, rival, STRING, NULL),
        TSR_WRITABLE(TsrTreeControl, limit, INT, NULL),
        TSR_WRITABLE(TsrTreeControl, weight, DOUBLE, NULL),
        TSR_READABLE(TsrTreeControl, is_textbook, BOOLEAN),
        TSR_READABLE(TsrTreeControl, is_log, BOOLEAN),
        TSR_READABLE(TsrTreeControl, takes_limit, BOOLEAN),
        TSR_READABLE(TsrTreeControl, takes_weight, BOOLEAN),
        TSR_READABLE(TsrTreeControl, can_zoom, BOOLEAN),
        {NULL},
    };

    G_OBJECT_CLASS(klass)->finalize = tsr_tree_control_finalize;
    tsr_properties_install(klass, PROPERTIES, 0, G_CALLBACK(on_written));
    changed_signal = TSR_SIGNAL_NEW("changed", klass);
}

static void tsr_tree_control_init(TsrTreeControl *self)
{
    tsr_tree_control_set_options(self, (TsrSearchOptions){0});
}

TsrTreeControl *tsr_tree_control_new(const TsrAlgorithm *table)
{
    TsrTreeControl *self = g_object_new(TSR_TYPE_TREE_CONTROL, NULL);

    self->table = table;
    return self;
}
