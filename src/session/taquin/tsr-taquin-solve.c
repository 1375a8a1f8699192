#include "tsr-taquin-solve.h"

#include "base/tsr-i18n.h"
#include "base/tsr-macros.h"
#include "search/tsr-search-run.h"
#include "tsr-taquin-start.h"

typedef struct {
    TsrTaquinPlay *play;
    TsrDocument *subject;
    TsrTask *tasks[2]; /* the present algorithm's, and the last one's, to go to and fro between */
    const TsrAlgorithm *started[2];
    TsrSearchOptions options[2];
    TsrRun *idle; /* shown until the task has a run */
    TsrRun *tree; /* the last textbook search, which stays in sight until the next is ready */
} TsrTaquinSolvePrivate;

G_DEFINE_TYPE_WITH_PRIVATE(TsrTaquinSolve, tsr_taquin_solve, TSR_TYPE_MODE)

static TsrTaquinSolvePrivate *private_of(gpointer mode)
{
    return tsr_taquin_solve_get_instance_private(mode);
}

void tsr_taquin_solve_set_play(TsrTaquinSolve *self, TsrTaquinPlay *play)
{
    private_of(self)->play = play;
}

const TsrTaquin *tsr_taquin_solve_get_board(TsrTaquinSolve *self)
{
    return tsr_taquin_document_get_start(TSR_TAQUIN_DOCUMENT(private_of(self)->subject));
}

gboolean tsr_taquin_solve_was_cancelled(TsrTaquinSolve *self)
{
    return tsr_task_get_error(private_of(self)->tasks[0]) != NULL;
}

/* A finished run keeps its place while another mode is in use. One that was cancelled begins anew.
 */
static void enter(TsrMode *mode)
{
    TsrTaquinSolvePrivate *priv = private_of(mode);

    if (priv->started[0] != mode->algorithm) {
        tsr_mode_stop_tasks(mode);
        TSR_SWAP(TsrTask *, priv->tasks[0], priv->tasks[1]);
        TSR_SWAP(const TsrAlgorithm *, priv->started[0], priv->started[1]);
        TSR_SWAP(TsrSearchOptions, priv->options[0], priv->options[1]);
    }

    TsrTask *task = priv->tasks[0];

    if (priv->started[0] != mode->algorithm ||
        !tsr_search_options_equal(&priv->options[0], &mode->options) ||
        tsr_task_get_error(task) != NULL ||
        tsr_search_run_is_worth_repeating(tsr_task_get_result(task)))
        tsr_task_clear(task);
}

static void load(TsrMode *mode)
{
    g_clear_object(&private_of(mode)->subject);
}

/* Shortest and Short are one control, which goes by the board's size. A scene keeps its own. */
static void fit_algorithm(TsrMode *mode)
{
    gboolean is_small = tsr_taquin_has_tables(tsr_taquin_solve_get_board(TSR_TAQUIN_SOLVE(mode)));

    if (g_str_equal(mode->algorithm->id, is_small ? "short" : "shortest") &&
        !tsr_session_is_from_lesson(mode->session))
        mode->algorithm =
            tsr_algorithm_find(TSR_TAQUIN_ALGORITHMS, is_small ? "shortest" : "short");
}

static TsrRun *get_run(TsrMode *mode)
{
    TsrTaquinSolvePrivate *priv = private_of(mode);

    if (tsr_taquin_play_follow_subject(priv->play, &priv->subject)) {
        tsr_task_clear(priv->tasks[0]);
        tsr_task_clear(priv->tasks[1]);
        g_clear_object(&priv->tree);
        g_clear_object(&priv->idle);
        priv->idle = tsr_taquin_run_new_idle(priv->subject);
    }
    fit_algorithm(mode);
    if (tsr_task_is_ready(priv->tasks[0])) {
        priv->started[0] = mode->algorithm;
        priv->options[0] = mode->options;
        tsr_task_start_run(priv->tasks[0], mode->algorithm, priv->subject,
                           (TsrRunOptions){.search = mode->options},
                           TSR_TAQUIN_SOLVE_GET_CLASS(mode)->get_job_label(mode->algorithm));
    }

    TsrRun *run = tsr_task_get_result(priv->tasks[0]);

    if (tsr_search_run_get_search(run) != NULL)
        g_set_object(&priv->tree, run);
    if (run == NULL && mode->algorithm->takes & TSR_TAKES_TREE)
        run = priv->tree;
    return run != NULL ? run : priv->idle;
}

static void write_solution(const TsrTaquinAnswer *answer, GString *headline, GString *note)
{
    guint n = (guint)answer->keys->len;

    if (answer->outcome == TSR_TAQUIN_IMPOSSIBLE) {
        g_string_append(headline, _("This position cannot be solved"));
        g_string_append(note, _("There is no need to search. Step forward to see why."));
    } else if (n == 0) {
        g_string_append(headline, _("The tiles are at the goal already."));
    } else if (answer->outcome == TSR_TAQUIN_SHORTEST) {
        g_string_printf(
            headline, ngettext("Shortest solution: %u move", "Shortest solution: %u moves", n), n);
        g_string_append(
            note,
            _("Step forward to see each move. Keep Solution adds the moves to your game, so that they can be saved."));
    } else if (answer->outcome == TSR_TAQUIN_SHORT) {
        g_autofree char *bound = tsr_taquin_answer_dup_bound(answer);

        g_string_printf(headline,
                        ngettext("Short solution (not proved shortest): %u move",
                                 "Short solution (not proved shortest): %u moves", n),
                        n);
        g_string_printf(note, "%s %s", bound,
                        _("A proof would take too long on a board of this size."));
    } else {
        g_autofree char *bound =
            tsr_taquin_has_tables(&answer->board) ? NULL : tsr_taquin_answer_dup_bound(answer);

        g_string_printf(headline,
                        ngettext("Row by row (may not be the shortest): %u move",
                                 "Row by row (may not be the shortest): %u moves", n),
                        n);
        g_string_printf(note, "%s %s", _("This is the method that a person can learn."),
                        bound != NULL ? bound : "");
    }
}

static void show(TsrMode *mode, TsrDisplay *display)
{
    TsrTask *task = private_of(mode)->tasks[0];
    TsrRun *run = tsr_task_get_result(task);
    const TsrTaquinAnswer *answer = tsr_taquin_run_get_answer(run);
    g_autofree char *title = tsr_algorithm_dup_title(mode->algorithm);

    if (run == NULL) {
        g_string_append(display->headline, _("Solving…"));
    } else if (tsr_run_get_stop_reason(run) != NULL) {
        g_string_append(display->headline, _("Not solved"));
        g_string_printf(display->note, "%s %s", tsr_run_get_stop_reason(run),
                        _("The Solve button starts the search again."));
    } else if (tsr_session_hides_answers(mode->session)) {
        g_string_append(display->headline, _("The answer is hidden"));
        g_string_append(display->note, _("Step forward to uncover it bit by bit."));
    } else if (answer != NULL) {
        write_solution(answer, display->headline, display->note);
    } else {
        g_string_append(display->headline, title);
    }
    tsr_display_enable(display, "keep", answer != NULL && answer->keys->len > 0);
}

/* The solution becomes the rest of the game, or all of it if it is one from the start. */
static void on_keep(TsrMode *mode)
{
    TsrTaquinSolvePrivate *priv = private_of(mode);
    TsrTaquinDocument *document = tsr_taquin_document_of(mode->session);
    const TsrTaquinRecord *record = tsr_taquin_document_get_record(document);
    const TsrTaquinAnswer *answer = tsr_taquin_run_get_answer(tsr_task_get_result(priv->tasks[0]));
    TsrTaquinStepper *game = tsr_taquin_play_get_game(priv->play);
    TsrTaquin board = tsr_taquin_stepper_get_game(game).board;
    guint n_keys =
        tsr_taquin_equal(&board, &answer->board) ? tsr_stepper_get_position(TSR_STEPPER(game)) : 0;
    gboolean replaces = tsr_taquin_record_replay(record, n_keys).moves < record->end.moves;
    TsrMove *move = tsr_taquin_document_move_play(document, n_keys, answer->keys->str);

    if (move == NULL) {
        tsr_session_toast(mode->session, _("The game is too long to take any more moves"));
        return;
    }
    tsr_session_set_mode(mode->session, priv->play);
    tsr_session_apply(mode->session, move);
    tsr_stepper_seek(TSR_STEPPER(game), n_keys);
    tsr_session_toast(
        mode->session,
        replaces ? _("The solution replaces the recorded moves from here on; Undo brings them back")
                 : _("The solution is now part of the game, and saves with it"));
}

static void complete_request(TsrMode *mode, TsrSheetRequest *request)
{
    request->attempt = tsr_document_copy(private_of(mode)->subject);
}

/* A scene's solvers begin at its start. */
static void complete_scene(TsrMode *mode, TsrScene *scene)
{
    tsr_document_apply(scene->document, tsr_taquin_document_move_set_start(
                                            TSR_TAQUIN_DOCUMENT(scene->document),
                                            tsr_taquin_solve_get_board(TSR_TAQUIN_SOLVE(mode))));
}

static const char *get_job_label(const TsrAlgorithm *algorithm)
{
    return _("Solving…");
}

static void tsr_taquin_solve_finalize(GObject *object)
{
    g_clear_object(&private_of(object)->subject);
    g_clear_object(&private_of(object)->idle);
    g_clear_object(&private_of(object)->tree);
    G_OBJECT_CLASS(tsr_taquin_solve_parent_class)->finalize(object);
}

static void tsr_taquin_solve_class_init(TsrTaquinSolveClass *klass)
{
    static const TsrAction ACTIONS[] = {{"keep", G_CALLBACK(on_keep)}, {NULL}};
    TsrModeClass *mode_class = TSR_MODE_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = tsr_taquin_solve_finalize;
    klass->get_job_label = get_job_label;
    mode_class->id = "solve";
    mode_class->actions = ACTIONS;
    mode_class->load = load;
    mode_class->enter = enter;
    mode_class->get_run = get_run;
    mode_class->show = show;
    mode_class->complete_request = complete_request;
    mode_class->complete_scene = complete_scene;
}

static void tsr_taquin_solve_init(TsrTaquinSolve *self)
{
    private_of(self)->tasks[0] = tsr_mode_new_task(self);
    private_of(self)->tasks[1] = tsr_mode_new_task(self);
}
