#include "tsr-search-run.h"

#include "base/tsr-i18n.h"
#include "search/tsr-race-stepper.h"
#include "search/tsr-search-questions.h"
#include "search/tsr-search-stepper.h"
#include "search/tsr-search-words.h"
#include "tsr-tree-figure.h"

/* What the run keeps. The rival, if there is one, is first. */
typedef struct {
    const TsrSearchPuzzle *puzzle;
    guint n_searches;
    TsrSearch *searches[TSR_MAX_PANES];
    TsrTreePane *panes[TSR_MAX_PANES];
    TsrGraph *graph;
} Searches;

static void searches_free(gpointer data)
{
    Searches *self = data;

    for (guint i = 0; i < self->n_searches; i++) {
        tsr_tree_pane_free(self->panes[i]);
        tsr_search_unref(self->searches[i]);
    }
    g_clear_pointer(&self->graph, tsr_graph_free);
    g_free(self);
}

static const Searches *searches_of(TsrRun *run)
{
    return tsr_run_get_kept(run, "searches");
}

static void add_search(Searches *self, const TsrAlgorithm *algorithm, TsrDocument *document,
                       TsrSearchOptions options, TsrJob *job)
{
    g_autoptr(TsrProblem) problem = self->puzzle->new_problem(algorithm, document);
    TsrBudget budget = tsr_budget_start((TsrLimits){0}, job);
    TsrSearch *search = tsr_search_new(
        problem, tsr_search_method(self->puzzle->get_strategy(algorithm), options), &budget);
    g_autofree char *title = tsr_search_dup_title(search);
    TsrStateArt art = self->puzzle->get_art(problem);

    if (options.view == TSR_VIEW_GRAPH && self->graph == NULL)
        self->graph = tsr_graph_new(problem);
    self->searches[self->n_searches] = search;
    self->panes[self->n_searches++] =
        self->graph != NULL ? tsr_tree_pane_new_on_graph(search->tree, self->graph, art, title)
                            : tsr_tree_pane_new(search->tree, search->tree->nodes->len, art, title);
}

/* Two searches ask no questions, so they have nothing to hide. */
static void draw(TsrRun *run, gpointer stepper, TsrFigure *base, gboolean hide_answers)
{
    const Searches *self = searches_of(run);
    TsrTreeFigure *figure = (TsrTreeFigure *)base;
    guint step = tsr_stepper_get_position(stepper);
    guint n_answered = tsr_stepper_count_answered(stepper);

    figure->hides_outcome = hide_answers;
    for (guint i = 0; i < self->n_searches; i++)
        tsr_tree_figure_set_moment(
            figure, i,
            hide_answers && self->n_searches == 1
                ? tsr_search_hide_answers(self->searches[i], step, n_answered)
                : tsr_search_show_answers(self->searches[i], step, n_answered));

    TsrPaneNode focus = tsr_tree_figure_get_focus(figure);
    const TsrSearch *search = self->searches[focus.pane];

    self->puzzle->draw_node(
        run, search, focus.node,
        tsr_tree_hides_h(search->tree, &figure->moments[focus.pane], focus.node), hide_answers);
}

TsrRun *tsr_search_run_new(const TsrSearchPuzzle *puzzle, const TsrAlgorithm *algorithm,
                           TsrDocument *document, TsrSearchOptions options, TsrJob *job)
{
    Searches *self = g_memdup2(&(Searches){puzzle}, sizeof(Searches));
    gboolean has_rival = options.rival != NULL;

    if (has_rival)
        add_search(self, options.rival, document, options, job);
    add_search(self, algorithm, document, options, job);

    TsrSearch *search = self->searches[self->n_searches - 1];
    TsrTreeFigure figure =
        tsr_tree_figure(has_rival ? self->panes[0] : NULL, self->panes[self->n_searches - 1]);
    gpointer stepper = has_rival ? (gpointer)tsr_race_stepper_new(self->searches[0], search)
                                 : tsr_search_stepper_new(search);
    TsrRun *run = tsr_run_new(stepper, &figure.base,
                              self->graph != NULL ? _("State Graph") : _("Search Tree"), draw);

    tsr_run_keep(run, "searches", self, searches_free);
    tsr_run_take_stop_reason(
        run, g_strdup(search->reason != NULL ? search->reason : self->searches[0]->reason));
    return run;
}

const TsrSearch *tsr_search_run_get_search(TsrRun *run)
{
    return searches_of(run) != NULL ? searches_of(run)->searches[searches_of(run)->n_searches - 1]
                                    : NULL;
}

const TsrSearch *tsr_search_run_get_rival(TsrRun *run)
{
    return searches_of(run) != NULL && searches_of(run)->n_searches > 1
               ? searches_of(run)->searches[0]
               : NULL;
}

gboolean tsr_search_run_is_worth_repeating(TsrRun *run)
{
    const TsrSearch *search = tsr_search_run_get_search(run);

    return search != NULL ? search->was_cancelled : tsr_run_get_stop_reason(run) != NULL;
}

void tsr_search_run_write_headline(TsrRun *run, gboolean hide_answers, GString *headline)
{
    const Searches *self = searches_of(run);

    for (guint i = 0; i < self->n_searches; i++) {
        g_autofree char *result = tsr_search_dup_result(self->searches[i]);

        g_string_append(headline, i > 0 ? TSR_BETWEEN : "");
        if (hide_answers)
            g_string_append(headline, self->panes[i]->title);
        else
            g_string_append_printf(headline, _("%s: %s"), self->panes[i]->title, result);
    }
}

void tsr_search_run_write_note(TsrRun *run, GString *note)
{
    if (searches_of(run)->graph == NULL)
        return;

    g_autofree char *summary = tsr_graph_dup_summary(searches_of(run)->graph);
    tsr_say(note, "%s %s", _("Each row holds the states at one distance from the start."), summary);
}
