#include "tsr-track-solve.h"

#include "base/tsr-i18n.h"
#include "search/tsr-search-run.h"
#include "track/tsr-track-runs.h"
#include "tsr-track-board.h"
#include "tsr-track-records.h"
#include "tsr-verdict.h"

struct _TsrTrackSolve {
    TsrMode parent_instance;
    TsrBoard *board; /* that the task and the run are about */
    TsrTask *task;
    TsrRun *run;
    const TsrAlgorithm *shown; /* what that is a run of; NULL while it only shows the board */
    TsrSearchOptions options;  /* of that run */
    gboolean is_given_away;
    gboolean is_repeated; /* the user has asked again, so even a scene gets the full search */

    /* The step that was last shown, and the move that led there. */
    guint step;
    TsrTileMove last;
    gboolean has_last;
    TsrTileMove gliding;
};

G_DEFINE_FINAL_TYPE(TsrTrackSolve, tsr_track_solve, TSR_TYPE_MODE)

static void take_run(TsrTrackSolve *self, TsrRun *run, const TsrAlgorithm *algorithm)
{
    g_clear_object(&self->run);
    self->run = run;
    self->shown = algorithm;
    self->step = G_MAXUINT;
}

static void forget(TsrMode *mode)
{
    TsrTrackSolve *self = TSR_TRACK_SOLVE(mode);

    tsr_task_clear(self->task);
    g_free(self->board);
    self->board = tsr_board_copy(tsr_track_design_of(mode));
    self->is_given_away = self->is_repeated = FALSE;
    take_run(self, tsr_track_run_new_for_answer(self->board, NULL, FALSE), NULL);
}

static void edited(TsrMode *mode)
{
    if (!tsr_track_is_design(mode, TSR_TRACK_SOLVE(mode)->board))
        forget(mode);
}

/* The last tree stays in sight until the next is ready. */
static void start_again(TsrTrackSolve *self)
{
    tsr_task_clear(self->task);
    self->shown = NULL;
}

static void repeat(TsrTrackSolve *self)
{
    forget(TSR_MODE(self));
    self->is_repeated = TRUE;
}

/* The solution and the search are two views of one answer. Pressing Solve again takes up one that
 * was given up. */
static void enter(TsrMode *mode)
{
    TsrTrackSolve *self = TSR_TRACK_SOLVE(mode);
    TsrTrackAnswer *answer = tsr_track_run_get_answer(self->run);
    gboolean is_textbook =
        mode->algorithm->takes & TSR_TAKES_GRAPH && tsr_search_run_get_search(self->run) != NULL;
    gboolean is_same =
        self->shown == mode->algorithm && tsr_search_options_equal(&self->options, &mode->options);

    self->options = mode->options;
    if (is_textbook && !is_same)
        start_again(self);
    else if (self->shown != mode->algorithm && answer != NULL &&
             mode->algorithm->run == self->shown->run)
        take_run(self,
                 tsr_track_run_new_for_answer(self->board, answer,
                                              g_str_equal(mode->algorithm->id, "search")),
                 mode->algorithm);
    else if (self->shown != mode->algorithm)
        forget(mode);
    else if (tsr_search_run_is_worth_repeating(self->run))
        repeat(self);
}

static TsrRun *get_run(TsrMode *mode)
{
    TsrTrackSolve *self = TSR_TRACK_SOLVE(mode);

    if (tsr_task_is_ready(self->task))
        tsr_task_start_run(self->task, mode->algorithm, tsr_session_get_document(mode->session),
                           (TsrRunOptions){.search = mode->options,
                                           .is_scene = tsr_session_is_from_lesson(mode->session) &&
                                                       !self->is_repeated},
                           _("Searching…"));
    if (self->shown == NULL && tsr_task_get_result(self->task) != NULL)
        take_run(self, g_object_ref(tsr_task_get_result(self->task)), mode->algorithm);
    tsr_run_set_swapped(self->run, mode->options.view == TSR_VIEW_TREE &&
                                       tsr_track_run_get_answer(self->run) != NULL);
    return self->run;
}

/* Brings the step's move into view. One step forward or back makes its tile glide. */
static void follow_step(TsrTrackSolve *self, const TsrTrackDiagram *diagram, TsrTrackFigure *figure)
{
    TsrMode *mode = TSR_MODE(self);
    guint step = tsr_session_get_step(mode->session);
    gboolean repeats = self->has_last && tsr_cell_equal(self->last.from, diagram->last.from) &&
                       tsr_cell_equal(self->last.to, diagram->last.to);

    if (step == self->step)
        return;
    if (diagram->arrows->len > 0 && (diagram->plan == NULL || !diagram->has_last))
        tsr_track_figure_reveal(figure, g_array_index(diagram->arrows, TsrTileMove, 0).from);
    else if (diagram->has_last)
        tsr_track_figure_reveal(figure, diagram->last.to);

    self->gliding = (TsrTileMove){0};
    if (step > 0 && step - 1 == self->step && diagram->has_last && !repeats)
        self->gliding = diagram->last;
    else if (step + 1 == self->step && g_str_equal(mode->algorithm->id, "solution"))
        self->gliding = (TsrTileMove){.from = self->last.to, .to = self->last.from};
    if (!tsr_cell_equal(self->gliding.from, self->gliding.to))
        tsr_session_start_glide(mode->session);
    self->step = step;
    self->last = diagram->last;
    self->has_last = diagram->has_last;
}

static void give_away(TsrTrackSolve *self)
{
    if (!self->is_given_away)
        tsr_track_give_away(self->board, FALSE);
    self->is_given_away = TRUE;
}

static void write_textbook(TsrTrackSolve *self, gboolean is_hidden, TsrDisplay *display)
{
    if (self->shown == NULL || tsr_search_run_get_search(self->run) == NULL) {
        g_string_append(display->headline, _(TSR_MODE(self)->algorithm->title));
        return;
    }
    tsr_search_run_write_headline(self->run, is_hidden, display->headline);
    tsr_search_run_write_note(self->run, display->note);
    give_away(self);
}

static void show(TsrMode *mode, TsrDisplay *display)
{
    TsrTrackSolve *self = TSR_TRACK_SOLVE(mode);
    TsrTrackFigure *figure =
        (TsrTrackFigure *)(tsr_tree_figure_cast(display->figure) != NULL ? display->side
                                                                         : display->figure);
    const TsrTrackDiagram *diagram = tsr_track_run_get_diagram(self->run);
    gboolean is_hidden = tsr_session_hides_answers(mode->session);

    /* The last step gives the verdict in its own words. */
    TsrStepper *stepper = tsr_run_get_stepper(self->run);
    gboolean is_at_end = tsr_stepper_get_position(stepper) == tsr_stepper_get_length(stepper);

    if (mode->algorithm->takes & TSR_TAKES_GRAPH)
        write_textbook(self, is_hidden, display);
    else if (is_hidden)
        g_string_append(display->headline, _("Answers are hidden"));
    else
        tsr_verdict_write(self->task, tsr_track_run_get_answer(self->run), !is_at_end,
                          display->headline, display->note);
    if (diagram == NULL)
        return;

    follow_step(self, diagram, figure);
    figure->shifted = self->gliding.to;
    figure->shift = (TsrXY){(self->gliding.from.column - self->gliding.to.column) *
                                tsr_session_get_glide(mode->session),
                            (self->gliding.from.row - self->gliding.to.row) *
                                tsr_session_get_glide(mode->session)};
    if (self->step > 0 || !is_hidden)
        give_away(self);
}

static gboolean is_on_map(TsrMode *mode, TsrXY at)
{
    return tsr_track_figure_is_on_map(tsr_track_figure_of(mode), at);
}

static void on_press(TsrMode *mode, TsrXY at, gboolean secondary)
{
    tsr_track_cursor_press(mode, at);
}

static void on_drag(TsrMode *mode, TsrXY at)
{
    tsr_track_cursor_drag(mode, at);
}

static void complete_request(TsrMode *mode, TsrSheetRequest *request)
{
    TsrTrackAnswer *answer = tsr_track_run_get_answer(TSR_TRACK_SOLVE(mode)->run);

    if (answer != NULL && answer->outcome != TSR_ANSWER_UNFINISHED) {
        request->found = tsr_track_answer_ref(answer);
        request->free_found = (GDestroyNotify)tsr_track_answer_unref;
    }
}

static void tsr_track_solve_finalize(GObject *object)
{
    g_clear_object(&TSR_TRACK_SOLVE(object)->run);
    g_free(TSR_TRACK_SOLVE(object)->board);
    G_OBJECT_CLASS(tsr_track_solve_parent_class)->finalize(object);
}

static void tsr_track_solve_class_init(TsrTrackSolveClass *klass)
{
    TsrModeClass *mode_class = TSR_MODE_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = tsr_track_solve_finalize;
    mode_class->id = "solve";
    mode_class->load = forget;
    mode_class->edited = edited;
    mode_class->enter = enter;
    mode_class->get_run = get_run;
    mode_class->show = show;
    mode_class->complete_request = complete_request;
    mode_class->pointer = (TsrPointerInput){is_on_map, on_press, on_drag};
}

static void tsr_track_solve_init(TsrTrackSolve *self)
{
    self->task = tsr_mode_new_task(self);
}
