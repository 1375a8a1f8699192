#include "tsr-taquin-search.h"

#include "base/tsr-i18n.h"
#include "core/tsr-session.h"
#include "search/tsr-search-run.h"
#include "taquin/lab/tsr-taquin-problem.h"
#include "taquin/tsr-score-figure.h"
#include "taquin/tsr-taquin-runs.h"

struct _TsrTaquinSearch {
    TsrTaquinSolve parent_instance;

    /* Properties. Together they choose the algorithm. */
    int search;    /* a TsrStrategy */
    int heuristic; /* a TsrLabHeuristic */
    gboolean compare;
    gboolean uses_heuristic;
    char *search_names;
    char *heuristic_names;
};

G_DEFINE_FINAL_TYPE(TsrTaquinSearch, tsr_taquin_search, TSR_TYPE_TAQUIN_SOLVE)

#define PARENT TSR_MODE_CLASS(tsr_taquin_search_parent_class)

static TsrLabMethod get_method(const TsrTaquinSearch *self)
{
    return (TsrLabMethod){MIN((guint)self->search, TSR_N_STRATEGIES - 1),
                          MIN((guint)self->heuristic, TSR_N_LAB_HEURISTICS - 1)};
}

static void on_compare(TsrTaquinSearch *self)
{
    tsr_session_set_algorithm(TSR_MODE(self)->session,
                              self->compare ? tsr_algorithm_find(TSR_TAQUIN_ALGORITHMS, "compare")
                                            : tsr_taquin_algorithm_of_search(get_method(self)));
}

/* Choosing a search means watching it. */
static void on_method(TsrTaquinSearch *self)
{
    TsrLabMethod method = get_method(self);

    tsr_session_set_algorithm(TSR_MODE(self)->session, tsr_taquin_algorithm_of_search(method));
    if (method.heuristic == TSR_LAB_PATTERNS &&
        !tsr_taquin_has_tables(tsr_taquin_solve_get_board(TSR_TAQUIN_SOLVE(self))))
        tsr_session_toast(TSR_MODE(self)->session,
                          _("Pattern tables are for boards of up to 16 slots"));
}

static void write_search(TsrMode *mode, TsrLabMethod method, GString *headline, GString *note)
{
    TsrRun *run = tsr_session_get_run(mode->session);
    g_autofree char *name = tsr_lab_method_dup_name(method);

    if (tsr_search_run_get_search(run) == NULL || tsr_session_is_working(mode->session)) {
        g_string_append(headline, name);
        return;
    }
    tsr_search_run_write_headline(run, tsr_session_hides_answers(mode->session), headline);
    if (tsr_run_get_stop_reason(run) != NULL)
        tsr_say(note, "%s %s", tsr_run_get_stop_reason(run),
                _("Try another search, or shuffle to fewer moves."));
    else if (tsr_search_run_get_rival(run) == NULL)
        tsr_say(note, "%s", tsr_lab_method_explain(method));
    tsr_search_run_write_note(run, note);
}

static void show(TsrMode *mode, TsrDisplay *display)
{
    TsrTaquinSearch *self = TSR_TAQUIN_SEARCH(mode);
    const TsrTaquin *board = tsr_taquin_solve_get_board(TSR_TAQUIN_SOLVE(mode));
    const TsrLabMethod *chosen = tsr_taquin_algorithm_get_search(mode->algorithm);
    TsrLabMethod method = chosen != NULL ? *chosen : get_method(self);

    method.heuristic = tsr_lab_heuristic_adapt(method.heuristic, board);
    tsr_store_int(self, &self->compare, chosen == NULL);
    tsr_store_int(self, &self->search, (int)method.strategy);
    tsr_store_int(self, &self->uses_heuristic, !tsr_strategy_is_blind(method.strategy));
    if (self->uses_heuristic)
        tsr_store_int(self, &self->heuristic, (int)method.heuristic);

    if (!tsr_taquin_is_solvable(board)) {
        PARENT->show(mode, display);
    } else if (chosen != NULL) {
        write_search(mode, method, display->headline, display->note);
    } else {
        g_string_append(display->headline, _("Four searches of one position"));
        if (tsr_taquin_solve_was_cancelled(TSR_TAQUIN_SOLVE(mode)))
            g_string_append(display->note,
                            _("The comparison was cancelled. The Search button starts it again."));
        else
            g_string_printf(display->note, _("A search is stopped when it has made %d nodes."),
                            TSR_SEARCH_NODE_LIMIT);
    }
}

/* The row of the comparison that is under a point, or -1. */
static int find_row(TsrMode *mode, TsrXY at)
{
    if (tsr_taquin_run_get_scores(tsr_session_get_run(mode->session)) == NULL)
        return -1;
    return tsr_score_figure_find_row((TsrScoreFigure *)tsr_session_get_figure(mode->session, FALSE),
                                     at);
}

static gboolean is_on_a_row(TsrMode *mode, TsrXY at)
{
    return find_row(mode, at) >= 0;
}

static void on_press(TsrMode *mode, TsrXY at, gboolean secondary)
{
    if (is_on_a_row(mode, at))
        tsr_session_seek(mode->session, (guint)find_row(mode, at));
}

static const char *get_job_label(const TsrAlgorithm *algorithm)
{
    return tsr_taquin_algorithm_get_search(algorithm) != NULL ? _("Searching…") : _("Comparing…");
}

static void tsr_taquin_search_class_init(TsrTaquinSearchClass *klass)
{
    static const TsrProperty PROPERTIES[] = {
        TSR_WRITABLE(TsrTaquinSearch, search, INT, on_method),
        TSR_WRITABLE(TsrTaquinSearch, heuristic, INT, on_method),
        TSR_WRITABLE(TsrTaquinSearch, compare, BOOLEAN, on_compare),
        TSR_READABLE(TsrTaquinSearch, uses_heuristic, BOOLEAN),
        TSR_READABLE(TsrTaquinSearch, search_names, STRING),
        TSR_READABLE(TsrTaquinSearch, heuristic_names, STRING),
        {NULL},
    };
    TsrModeClass *mode_class = TSR_MODE_CLASS(klass);

    tsr_mode_class_install_properties(klass, PROPERTIES);
    TSR_TAQUIN_SOLVE_CLASS(klass)->get_job_label = get_job_label;
    mode_class->id = "search";
    mode_class->actions = NULL;
    mode_class->show = show;
    mode_class->pointer = (TsrPointerInput){is_on_a_row, on_press};
}

static void tsr_taquin_search_init(TsrTaquinSearch *self)
{
    GString *searches = g_string_new(NULL);
    GString *heuristics = g_string_new(NULL);

    for (int i = 0; i < TSR_N_STRATEGIES; i++)
        g_string_append_printf(searches, "%s\n", _(TSR_STRATEGIES[i].name));
    for (int i = 0; i < TSR_N_LAB_HEURISTICS; i++)
        g_string_append_printf(heuristics, "%s\n", tsr_lab_heuristic_get_name((TsrLabHeuristic)i));
    self->search_names = g_string_free(searches, FALSE);
    self->heuristic_names = g_string_free(heuristics, FALSE);
    self->search = TSR_A_STAR;
    self->heuristic = TSR_LAB_MANHATTAN;
    TSR_MODE(self)->algorithm = tsr_taquin_algorithm_of_search(get_method(self));
}
