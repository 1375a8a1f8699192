#include "tsr-sphinx-runs.h"

#include "base/tsr-i18n.h"
#include "run/tsr-idle-stepper.h"
#include "sphinx/tsr-sphinx-document.h"
#include "sphinx/tsr-sphinx-stepper.h"
#include "tsr-solutions-figure.h"
#include "tsr-sphinx-figure.h"
#include "tsr-sphinx-tree-view.h"

static TsrRun *new_run(gpointer stepper, TsrSilhouette *silhouette, TsrDrawFunc *draw)
{
    TsrSphinxFigure figure = tsr_sphinx_figure(silhouette);

    figure.has_tray = TRUE;

    TsrRun *run = tsr_run_new(stepper, &figure.base, _("Sphinx Figure"), draw);
    tsr_run_keep(run, "silhouette", tsr_silhouette_ref(silhouette),
                 (GDestroyNotify)tsr_silhouette_unref);
    return run;
}

/* A player's tiles */

static void draw_table(TsrRun *run, gpointer stepper, TsrFigure *base, gboolean hide_answers)
{
    ((TsrSphinxFigure *)base)->table = *(const TsrTable *)tsr_run_get_kept(run, "table");
}

TsrRun *tsr_sphinx_run_new_for_table(TsrSilhouette *silhouette, const TsrTable *table)
{
    const char *advice = _(
        "Drag a tile; it snaps to corners and edges. Drag its round handle to turn it. Flip, or a right-click, turns it over.\n\n"
        "Keys: A to G choose a tile and the arrows move it. R turns it, Space flips it, and Delete puts it back.");
    TsrRun *run = new_run(tsr_idle_stepper_new(advice), silhouette, draw_table);

    tsr_run_keep(run, "table", (gpointer)table, NULL);
    return run;
}

static TsrRun *run_play(const TsrAlgorithm *algorithm, TsrDocument *document, TsrRunOptions options,
                        TsrJob *job, GError **error)
{
    TsrSphinxDocument *sphinx = TSR_SPHINX_DOCUMENT(document);
    TsrRun *run = tsr_sphinx_run_new_for_table(tsr_sphinx_document_get_silhouette(sphinx),
                                               tsr_sphinx_document_get_table(sphinx));

    tsr_run_keep(run, "document", g_object_ref(document), g_object_unref);
    return run;
}

/* The search */

static void draw_search(TsrRun *run, gpointer stepper, TsrFigure *base, gboolean hide_answers)
{
    TsrSphinxMoment moment = tsr_sphinx_stepper_get_moment(stepper);

    tsr_sphinx_figure_set_moment((TsrSphinxFigure *)base, &moment, hide_answers);
    if (tsr_run_get_second(run) != NULL)
        tsr_sphinx_tree_view_show(tsr_run_get_kept(run, "tree"),
                                  (TsrTreeFigure *)tsr_run_get_second(run),
                                  tsr_stepper_get_position(stepper), hide_answers);
}

TsrRun *tsr_sphinx_run_new_idle(TsrSilhouette *silhouette)
{
    return new_run(tsr_sphinx_stepper_new(silhouette), silhouette, draw_search);
}

static TsrRun *run_search(const TsrAlgorithm *algorithm, TsrDocument *document,
                          TsrRunOptions options, TsrJob *job, GError **error)
{
    TsrSilhouette *silhouette = tsr_sphinx_document_get_silhouette(TSR_SPHINX_DOCUMENT(document));
    TsrCornerRule rule =
        g_str_equal(algorithm->id, "lowest-corner") ? TSR_CORNER_LOWEST : TSR_CORNER_TIGHTEST;
    g_autoptr(TsrSphinxResult) result = tsr_sphinx_solve(silhouette, rule, job, error);

    if (result == NULL)
        return NULL;

    TsrRun *run = tsr_sphinx_run_new_idle(silhouette);
    TsrTreeFigure tree = tsr_sphinx_tree_view_make_figure(tsr_run_keep(
        run, "tree", tsr_sphinx_tree_view_new(result), (GDestroyNotify)tsr_sphinx_tree_view_free));

    tsr_sphinx_stepper_set_result(TSR_SPHINX_STEPPER(tsr_run_get_stepper(run)), result);
    tsr_run_set_second(run, &tree.base, _("Search Tree"));
    tsr_run_set_swapped(run, options.search.view != TSR_VIEW_USUAL);
    return run;
}

const TsrSphinxResult *tsr_sphinx_run_get_result(TsrRun *run)
{
    gpointer stepper = run != NULL ? tsr_run_get_stepper(run) : NULL;

    return TSR_IS_SPHINX_STEPPER(stepper) ? tsr_sphinx_stepper_get_result(stepper) : NULL;
}

/* The gallery */

TsrRun *tsr_sphinx_run_new_gallery(TsrRun *search, gboolean only_distinct)
{
    const TsrSphinxResult *result = tsr_sphinx_run_get_result(search);

    if (result->solutions->len == 0)
        return g_object_ref(search);

    TsrSolutionsFigure figure = tsr_solutions_figure(result, only_distinct);
    TsrRun *run = tsr_run_new(g_object_ref(tsr_run_get_stepper(search)), &figure.base,
                              _("Gallery of Solutions"), NULL);

    tsr_run_set_overview(run, search);
    return run;
}

static TsrRun *run_gallery(const TsrAlgorithm *algorithm, TsrDocument *document,
                           TsrRunOptions options, TsrJob *job, GError **error)
{
    g_autoptr(TsrRun) search = run_search(algorithm, document, options, job, error);

    return search != NULL ? tsr_sphinx_run_new_gallery(
                                search, g_str_equal(algorithm->id, "distinct-solutions"))
                          : NULL;
}

const TsrAlgorithm TSR_SPHINX_ALGORITHMS[] = {
    {"play", N_("Play"), "play", run_play},
    {"tightest-corner", N_("Backtracking from the Tightest Corner"), "solve", run_search,
     .takes = TSR_TAKES_TREE},
    {"lowest-corner", N_("Backtracking from the Lowest Corner"), "solve", run_search,
     .takes = TSR_TAKES_TREE},
    {"all-solutions", N_("All Solutions"), "solve", run_gallery},
    {"distinct-solutions", N_("Distinct Solutions"), "solve", run_gallery},
    {NULL},
};
