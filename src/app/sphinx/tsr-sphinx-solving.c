/* The two solvers: the solution count, for counts and hints, and the searches that can be watched.
 */
#include "tsr-sphinx-page-private.h"

#include "base/tsr-i18n.h"
#include "run/tsr-idle-stepper.h"
#include "tsr-keys.h"

/* The solution count */

static gpointer count_in_thread(gpointer silhouette, TsrJob *job, GError **error)
{
    return tsr_solution_count_take(silhouette);
}

static TsrSilhouette *find_subject(TsrSphinxPage *self)
{
    if (self->mode != TSR_SPHINX_DESIGN)
        return self->silhouette;
    return self->tool == TSR_SPHINX_TOOL_TILES ? self->traced
                                               : tsr_sphinx_page_get_sketch(self)->silhouette;
}

static void follow_solution_count(TsrSphinxPage *self)
{
    static const TsrWork COUNT = {count_in_thread, (GDestroyNotify)tsr_silhouette_unref,
                                  (GDestroyNotify)tsr_solution_count_free};
    TsrSilhouette *subject = gtk_widget_get_mapped(GTK_WIDGET(self)) ? find_subject(self) : NULL;

    if (subject == self->counted)
        return;
    tsr_inquiry_clear(&self->counting);
    g_clear_pointer(&self->counted, tsr_silhouette_unref);
    if (subject == NULL)
        return;
    self->counted = tsr_silhouette_ref(subject);
    tsr_inquiry_start(&self->counting, TSR_PAGE(self), &COUNT, tsr_silhouette_ref(subject));
}

/* The searches */

static void searches_free(gpointer data)
{
    TsrSearches *searches = data;

    for (int rule = 0; rule < TSR_N_CORNER_RULES; rule++)
        g_clear_pointer(&searches->by_rule[rule], tsr_sphinx_result_unref);
    g_free(searches);
}

static gpointer search_in_thread(gpointer silhouette, TsrJob *job, GError **error)
{
    TsrSearches *searches = g_new0(TsrSearches, 1);

    for (int rule = 0; searches != NULL && rule < TSR_N_CORNER_RULES; rule++) {
        searches->by_rule[rule] = tsr_sphinx_solve(silhouette, (TsrCornerRule)rule, job, error);
        if (searches->by_rule[rule] == NULL)
            g_clear_pointer(&searches, searches_free);
    }
    return searches;
}

void tsr_sphinx_page_forget_search(TsrSphinxPage *self)
{
    tsr_inquiry_clear(&self->searches);
    g_clear_object(&self->search);
    self->tree.result = self->solutions.result = NULL;
}

const TsrSphinxResult *tsr_sphinx_page_get_result(TsrSphinxPage *self)
{
    return self->search != NULL ? tsr_sphinx_stepper_get_result(self->search) : NULL;
}

/* The last that the search has found, or else the first that it will. */
guint tsr_sphinx_page_get_solution(TsrSphinxPage *self)
{
    return self->search != NULL ? MAX(tsr_sphinx_stepper_count_found(self->search), 1) - 1 : 0;
}

static void seek_solution(TsrSphinxPage *self, guint index)
{
    const TsrSphinxResult *result = tsr_sphinx_page_get_result(self);

    tsr_stepper_seek(TSR_STEPPER(self->search), index < result->solutions->len
                                                    ? tsr_sphinx_result_get_entry(result, index)
                                                    : G_MAXUINT);
}

/* They start in Play too, so that the timeline is ready. */
static void start_searches(TsrSphinxPage *self)
{
    static const TsrWork SEARCH = {search_in_thread, (GDestroyNotify)tsr_silhouette_unref,
                                   searches_free};

    if (self->searches.job != NULL || self->mode == TSR_SPHINX_DESIGN ||
        !gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    tsr_inquiry_start(&self->searches, TSR_PAGE(self), &SEARCH,
                      tsr_silhouette_ref(self->silhouette));
    tsr_page_show_job(TSR_PAGE(self), self->searches.job, _("Searching…"));
}

/* A stepper is made ready before it gets the timeline, so that it asks for no refresh. */
static void follow_search(TsrSphinxPage *self)
{
    const TsrSearches *searches = self->searches.answer;

    if (self->search == NULL || (searches != NULL && tsr_sphinx_page_get_result(self) == NULL)) {
        g_clear_object(&self->search);
        self->search = tsr_sphinx_stepper_new(self->silhouette);
        if (searches != NULL)
            tsr_sphinx_stepper_set_result(self->search, searches->by_rule[self->rule]);
        if (searches != NULL && (self->asked || self->view != TSR_SPHINX_VIEW_SEARCH))
            seek_solution(self, 0);
    }
    if (tsr_page_get_stepper(TSR_PAGE(self)) != TSR_STEPPER(self->search))
        tsr_page_take_stepper(TSR_PAGE(self), g_object_ref(self->search));
    self->advice = NULL;
}

static const char *find_advice(TsrSphinxPage *self)
{
    if (tsr_sphinx_page_get_mat(self) != NULL)
        return _(
            "Drag a tile; it snaps to corners and edges. Click it again to turn it, and right-click to flip it.\n\n"
            "Keys: A to G choose a tile and the arrows move it. R turns it, Space flips it, and Delete puts it back.");
    if (self->tool == TSR_SPHINX_TOOL_DRAW)
        return _(
            "Drag a corner, or the middle of a side. Right-click a corner to remove it. Click elsewhere to begin another outline, or a hole.\n\n"
            "Keys: the arrows move a cursor, and N takes it to the next handle. Enter picks up or puts down, and Delete removes.");
    return _(
        "Walk anticlockwise round the figure. Give each side, and then the inside angle that follows it.\n\n"
        "A side of tile A is 1. Write √3 as S, sqrt3 or 1.732. Angles are multiples of 30.");
}

void tsr_sphinx_page_follow_solvers(TsrSphinxPage *self)
{
    follow_solution_count(self);
    start_searches(self);
    if (self->mode == TSR_SPHINX_SOLVE) {
        follow_search(self);
    } else if (self->advice != find_advice(self)) {
        self->advice = find_advice(self);
        tsr_page_take_stepper(TSR_PAGE(self), tsr_idle_stepper_new(self->advice));
    }
}

/* Going from solution to solution */

/* This is asking for the answer, even while answers are hidden. */
void tsr_sphinx_page_solve(TsrSphinxPage *self)
{
    if (self->searches.error != NULL)
        tsr_sphinx_page_forget_search(self);
    tsr_sphinx_page_let_go(self);
    self->mode = TSR_SPHINX_SOLVE;
    self->asked = TRUE;
    tsr_page_reveal(TSR_PAGE(self));
    if (tsr_sphinx_page_get_result(self) != NULL)
        seek_solution(self, tsr_sphinx_page_get_solution(self));
}

/* To the next that is listed after the present step, or before it, and round again. */
void tsr_sphinx_page_browse(TsrSphinxPage *self, int by)
{
    const TsrSphinxResult *result = tsr_sphinx_page_get_result(self);
    gboolean distinct = self->view == TSR_SPHINX_VIEW_DISTINCT;
    guint n = tsr_sphinx_result_count_listed(result, distinct);
    guint now = tsr_stepper_get_position(TSR_STEPPER(self->search));
    guint passed = 0;

    g_return_if_fail(n > 0);
    while (passed < n &&
           tsr_sphinx_result_get_entry(
               result, tsr_sphinx_result_get_listed(result, distinct, passed)) < now + (by > 0))
        passed++;
    self->asked = TRUE;
    seek_solution(self, tsr_sphinx_result_get_listed(result, distinct,
                                                     (by > 0 ? passed : passed + n - 1) % n));
}

static gboolean on_key(gpointer page, guint keyval, gboolean shift)
{
    GActionGroup *actions = G_ACTION_GROUP(tsr_page_get_actions(page));
    TsrSide side = TSR_SIDE_RIGHT;

    if (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter)
        g_action_group_activate_action(actions, "solve", NULL);
    else if (tsr_keys_get_arrow(keyval, &side))
        g_action_group_activate_action(
            actions, side == TSR_SIDE_RIGHT || side == TSR_SIDE_DOWN ? "next" : "previous", NULL);
    else
        return GDK_EVENT_PROPAGATE;
    return GDK_EVENT_STOP;
}

static gboolean is_on_a_node(gpointer page, TsrXY at)
{
    return tsr_backtrack_figure_find_entry(&TSR_SPHINX_PAGE(page)->tree, at, &(guint){0});
}

static void on_node_pressed(gpointer page, TsrXY at, gboolean secondary)
{
    guint entry = 0;

    if (tsr_backtrack_figure_find_entry(&TSR_SPHINX_PAGE(page)->tree, at, &entry))
        tsr_stepper_seek(tsr_page_get_stepper(page), entry);
    gtk_widget_grab_focus(GTK_WIDGET(tsr_page_get_view(page)));
}

static gboolean is_on_a_solution(gpointer page, TsrXY at)
{
    return tsr_solutions_figure_find(&TSR_SPHINX_PAGE(page)->solutions, at, &(guint){0});
}

static void on_solution_pressed(gpointer page, TsrXY at, gboolean secondary)
{
    TsrSphinxPage *self = page;
    guint index = 0;

    if (!tsr_solutions_figure_find(&self->solutions, at, &index))
        return;
    self->view = TSR_SPHINX_VIEW_SEARCH;
    self->asked = TRUE;
    seek_solution(self, index);
    tsr_page_refresh(page);
}

const TsrFigureInput TSR_SPHINX_SEARCH_INPUT = {on_key};
const TsrFigureInput TSR_SPHINX_TREE_INPUT = {NULL, is_on_a_node, on_node_pressed};
const TsrFigureInput TSR_SPHINX_GALLERY_INPUT = {on_key, is_on_a_solution, on_solution_pressed};
