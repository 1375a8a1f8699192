#include "tsr-sphinx-solver-mode.h"

#include "base/tsr-i18n.h"
#include "sphinx/tsr-solutions-figure.h"
#include "sphinx/tsr-sphinx-figure.h"
#include "sphinx/tsr-sphinx-runs.h"
#include "sphinx/tsr-sphinx-stepper.h"

enum { VIEW_SEARCH, VIEW_ALL, VIEW_DISTINCT };

struct _TsrSphinxSolverMode {
    TsrMode parent_instance;
    TsrSilhouette *silhouette;             /* that all the rest is about */
    TsrTask *searches[TSR_N_CORNER_RULES]; /* both are run, so that they can be compared */
    TsrRun *run;
    const TsrAlgorithm *shown; /* what that is a run of; NULL until the search is over */
    gboolean was_asked;        /* for a solution */

    /* Properties. Together they choose the algorithm. */
    int view;
    int corner; /* a TsrCornerRule */
};

G_DEFINE_FINAL_TYPE(TsrSphinxSolverMode, tsr_sphinx_solver_mode, TSR_TYPE_MODE)

static const TsrAlgorithm *find_algorithm(int view, int corner)
{
    static const char *const IDS[] = {"tightest-corner", "all-solutions", "distinct-solutions"};

    return tsr_algorithm_find(TSR_SPHINX_ALGORITHMS,
                              view == VIEW_SEARCH && corner == TSR_CORNER_LOWEST ? "lowest-corner"
                                                                                 : IDS[view]);
}

static const TsrSphinxResult *get_result(TsrSphinxSolverMode *self, int corner)
{
    return tsr_sphinx_run_get_result(tsr_task_get_result(self->searches[corner]));
}

static guint count_found(TsrSphinxSolverMode *self)
{
    return tsr_sphinx_stepper_count_found(TSR_SPHINX_STEPPER(tsr_run_get_stepper(self->run)));
}

/* The last that the search has found, or else the first that it will. */
static guint get_solution(TsrSphinxSolverMode *self)
{
    return MAX(count_found(self), 1) - 1;
}

/* If there is no such solution, it goes to the end of the search. */
static void seek_solution(TsrSphinxSolverMode *self, guint index)
{
    const TsrSphinxResult *result = tsr_sphinx_run_get_result(self->run);

    self->was_asked = TRUE;
    if (result != NULL)
        tsr_stepper_seek(tsr_run_get_stepper(self->run),
                         index < result->solutions->len ? tsr_sphinx_result_get_entry(result, index)
                                                        : TSR_LAST_STEP);
}

static void load(TsrMode *mode)
{
    TsrSphinxSolverMode *self = TSR_SPHINX_SOLVER_MODE(mode);

    tsr_sphinx_hold(&self->silhouette, tsr_sphinx_silhouette_of(mode));
    for (int corner = 0; corner < TSR_N_CORNER_RULES; corner++)
        tsr_task_clear(self->searches[corner]);
    g_clear_object(&self->run);
    self->run = tsr_sphinx_run_new_idle(self->silhouette);
    self->shown = NULL;
    self->was_asked = FALSE;
}

static void edited(TsrMode *mode)
{
    if (TSR_SPHINX_SOLVER_MODE(mode)->silhouette != tsr_sphinx_silhouette_of(mode))
        load(mode);
}

/* A gallery is always of the tightest corner, so that a step's number means one thing. */
static void enter(TsrMode *mode)
{
    TsrSphinxSolverMode *self = TSR_SPHINX_SOLVER_MODE(mode);

    tsr_store_int(self, &self->corner,
                  mode->algorithm == find_algorithm(VIEW_SEARCH, TSR_CORNER_LOWEST)
                      ? TSR_CORNER_LOWEST
                      : TSR_CORNER_TIGHTEST);
    for (int view = VIEW_SEARCH; view <= VIEW_DISTINCT; view++)
        if (mode->algorithm == find_algorithm(view, self->corner))
            tsr_store_int(self, &self->view, view);
}

static TsrRun *get_run(TsrMode *mode)
{
    TsrSphinxSolverMode *self = TSR_SPHINX_SOLVER_MODE(mode);
    TsrRun *search = tsr_task_get_result(self->searches[self->corner]);

    for (int corner = 0; corner < TSR_N_CORNER_RULES; corner++)
        if (tsr_task_is_ready(self->searches[corner]))
            tsr_task_start_run(self->searches[corner], find_algorithm(VIEW_SEARCH, corner),
                               tsr_session_get_document(mode->session), (TsrRunOptions){0},
                               corner == self->corner ? _("Searching…") : NULL);
    if (search != NULL)
        tsr_run_set_swapped(search, mode->options.view == TSR_VIEW_TREE);
    if (search == NULL || self->shown == mode->algorithm)
        return self->run;

    gboolean is_another_search = tsr_run_get_stepper(search) != tsr_run_get_stepper(self->run);
    g_object_unref(self->run);
    self->run = self->view == VIEW_SEARCH
                    ? g_object_ref(search)
                    : tsr_sphinx_run_new_gallery(search, self->view == VIEW_DISTINCT);
    self->shown = mode->algorithm;

    gboolean lists_solutions =
        self->view != VIEW_SEARCH && !tsr_session_hides_answers(mode->session);
    if (is_another_search && (self->was_asked || lists_solutions))
        seek_solution(self, 0);
    else if (is_another_search)
        tsr_stepper_seek(tsr_run_get_stepper(search), 0);
    return self->run;
}

/* There is no Show Solution button while presenting. */
static const char *choose_advice(TsrSphinxSolverMode *self)
{
    gboolean was_cancelled = tsr_task_get_error(self->searches[self->corner]) != NULL;

    if (tsr_session_is_presenting(TSR_MODE(self)->session))
        return was_cancelled ? _("The search was cancelled.") : "";
    return was_cancelled ? _("The search was cancelled. Show Solution runs it again.")
                         : _("Show Solution skips to the answer.");
}

static void write_search(TsrSphinxSolverMode *self, GString *headline, GString *note)
{
    const TsrSphinxResult *result = tsr_sphinx_run_get_result(self->run);
    const TsrSphinxResult *tightest = get_result(self, TSR_CORNER_TIGHTEST);
    const TsrSphinxResult *lowest = get_result(self, TSR_CORNER_LOWEST);
    TsrSphinxAct act =
        tsr_sphinx_stepper_get_moment(TSR_SPHINX_STEPPER(tsr_run_get_stepper(self->run))).act;

    if (result == NULL || tsr_session_hides_answers(TSR_MODE(self)->session) ||
        (act == TSR_ACT_BEGIN && !self->was_asked)) {
        g_string_append(headline, _("Backtracking"));
        g_string_append(note, choose_advice(self));
        return;
    }
    if (act == TSR_ACT_SOLVED)
        g_string_printf(headline, _("Solution %u of %u (%u distinct)"), get_solution(self) + 1,
                        result->solutions->len, result->distinct->len);
    else
        tsr_sphinx_write_counts(headline, result->solutions->len, result->distinct->len);

    /* With the wrong area there is no search to speak of, and its last step says why. */
    if (!tsr_silhouette_has_right_area(self->silhouette))
        return;
    if (self->view == VIEW_DISTINCT && result->solutions->len > 0)
        g_string_append(
            note, _("Turning or mirroring the whole figure makes all the others from these."));
    else if (tightest != NULL && lowest != NULL)
        g_string_printf(
            note,
            _("Tiles laid in the whole search: %u if it picks the tightest corner, %u if it picks the lowest."),
            tsr_sphinx_result_count_laid(tightest), tsr_sphinx_result_count_laid(lowest));
}

static void show(TsrMode *mode, TsrDisplay *display)
{
    TsrSphinxSolverMode *self = TSR_SPHINX_SOLVER_MODE(mode);
    const TsrSphinxResult *result = tsr_sphinx_run_get_result(self->run);
    gboolean is_hidden = tsr_session_hides_answers(mode->session);
    gboolean can_browse = result != NULL && result->solutions->len > 0 && !is_hidden;

    if (tsr_run_shows_overview(self->run))
        ((TsrSolutionsFigure *)display->figure)->lit = get_solution(self);
    if (tsr_run_shows_overview(self->run) || count_found(self) > 0)
        tsr_sphinx_give_away(mode);
    tsr_display_enable(display, "next", can_browse);
    tsr_display_enable(display, "previous", can_browse);
    write_search(self, display->headline, display->note);
}

/* Actions */

static void choose_view(TsrSphinxSolverMode *self, int view)
{
    tsr_session_set_algorithm(TSR_MODE(self)->session, find_algorithm(view, self->corner));
}

/* This is asking for the answer, even while answers are hidden. */
static void ask(TsrSphinxSolverMode *self, int view)
{
    if (tsr_task_get_error(self->searches[self->corner]) != NULL)
        load(TSR_MODE(self));
    choose_view(self, view);
    seek_solution(self, get_solution(self));
    tsr_session_set_revealed(TSR_MODE(self)->session, TRUE);
}

static void on_solve(TsrSphinxSolverMode *self)
{
    ask(self, VIEW_SEARCH);
}

static void on_view(TsrSphinxSolverMode *self)
{
    if (self->view == VIEW_SEARCH)
        choose_view(self, VIEW_SEARCH);
    else
        ask(self, self->view);
}

static void on_corner(TsrSphinxSolverMode *self)
{
    self->was_asked = FALSE;
    choose_view(self, VIEW_SEARCH);
}

static void reset(TsrMode *mode)
{
    on_corner(TSR_SPHINX_SOLVER_MODE(mode));
    tsr_session_seek(mode->session, 0);
}

/* To the next solution that is listed after the present step, or before it, and round again. */
static void browse(TsrSphinxSolverMode *self, gboolean forward)
{
    const TsrSphinxResult *result = tsr_sphinx_run_get_result(self->run);
    gboolean distinct = self->view == VIEW_DISTINCT;
    guint n = tsr_sphinx_result_count_listed(result, distinct);
    guint limit = tsr_session_get_step(TSR_MODE(self)->session) + (forward ? 1 : 0);
    guint passed = 0;

    g_return_if_fail(n > 0);
    while (passed < n && tsr_sphinx_result_get_entry(result, tsr_sphinx_result_get_listed(
                                                                 result, distinct, passed)) < limit)
        passed++;
    seek_solution(self, tsr_sphinx_result_get_listed(result, distinct,
                                                     (forward ? passed : passed + n - 1) % n));
}

static void on_next(TsrSphinxSolverMode *self)
{
    browse(self, TRUE);
}

static void on_previous(TsrSphinxSolverMode *self)
{
    browse(self, FALSE);
}

/* Input */

static gboolean on_key(TsrMode *mode, gunichar key, gboolean shift)
{
    GActionGroup *actions = tsr_session_get_actions(mode->session);

    if (key == TSR_KEY_ENTER)
        g_action_group_activate_action(actions, "solve", NULL);
    else if (tsr_key_is_arrow(key))
        g_action_group_activate_action(
            actions, key == TSR_KEY_RIGHT || key == TSR_KEY_DOWN ? "next" : "previous", NULL);
    return key == TSR_KEY_ENTER || tsr_key_is_arrow(key);
}

static gboolean find_solution(TsrMode *mode, TsrXY at, guint *index)
{
    return tsr_run_shows_overview(tsr_session_get_run(mode->session)) &&
           tsr_solutions_figure_find(
               (TsrSolutionsFigure *)tsr_session_get_figure(mode->session, FALSE), at, index);
}

static gboolean is_on_a_solution(TsrMode *mode, TsrXY at)
{
    return find_solution(mode, at, &(guint){0});
}

static void on_solution_pressed(TsrMode *mode, TsrXY at, gboolean secondary)
{
    guint index = 0;

    if (!find_solution(mode, at, &index))
        return;
    seek_solution(TSR_SPHINX_SOLVER_MODE(mode), index);
    choose_view(TSR_SPHINX_SOLVER_MODE(mode), VIEW_SEARCH);
}

static void complete_request(TsrMode *mode, TsrSheetRequest *request)
{
    request->step = get_solution(TSR_SPHINX_SOLVER_MODE(mode));
}

static void tsr_sphinx_solver_mode_finalize(GObject *object)
{
    g_clear_pointer(&TSR_SPHINX_SOLVER_MODE(object)->silhouette, tsr_silhouette_unref);
    g_clear_object(&TSR_SPHINX_SOLVER_MODE(object)->run);
    G_OBJECT_CLASS(tsr_sphinx_solver_mode_parent_class)->finalize(object);
}

static void tsr_sphinx_solver_mode_class_init(TsrSphinxSolverModeClass *klass)
{
    static const char *const VIEWS[] = {"search", "all", "distinct", NULL};
    static const char *const CORNERS[] = {"tightest", "lowest", NULL};
    static const TsrAction ACTIONS[] = {{"solve", G_CALLBACK(on_solve)},
                                        {"next", G_CALLBACK(on_next)},
                                        {"previous", G_CALLBACK(on_previous)},
                                        {NULL}};
    static const TsrProperty PROPERTIES[] = {
        TSR_CHOICE(TsrSphinxSolverMode, view, VIEWS, on_view),
        TSR_CHOICE(TsrSphinxSolverMode, corner, CORNERS, on_corner),
        {NULL},
    };
    TsrModeClass *mode_class = TSR_MODE_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = tsr_sphinx_solver_mode_finalize;
    tsr_mode_class_install_properties(klass, PROPERTIES);
    mode_class->id = "solve";
    mode_class->actions = ACTIONS;
    mode_class->load = load;
    mode_class->edited = edited;
    mode_class->enter = enter;
    mode_class->get_run = get_run;
    mode_class->show = show;
    mode_class->reset = reset;
    mode_class->key = on_key;
    mode_class->pointer = (TsrPointerInput){is_on_a_solution, on_solution_pressed};
    mode_class->complete_request = complete_request;
}

static void tsr_sphinx_solver_mode_init(TsrSphinxSolverMode *self)
{
    for (int corner = 0; corner < TSR_N_CORNER_RULES; corner++)
        self->searches[corner] = tsr_mode_new_task(self);
}
