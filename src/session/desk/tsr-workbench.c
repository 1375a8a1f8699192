#include "tsr-workbench.h"

#include "base/tsr-i18n.h"
#include "base/tsr-macros.h"

struct _TsrWorkbench {
    GObject parent_instance;
    TsrWorkspace *workspace;
    TsrBenchRules rules;
    TsrSession *replay;
    TsrExercise *exercise;
    TsrWorkDone *work;
    TsrDocument *played; /* the document that the answer is read from, or NULL */
    char *moves;         /* what was last read from it */

    /* Properties: what the pupil has switched on, */
    gboolean shows_solution;
    gboolean edits_copy;
    gboolean plays_copy;
    gboolean says_none;

    /* what there is to use, */
    gboolean offers_hint;
    gboolean offers_solution;
    gboolean offers_copy;
    gboolean offers_none;
    gboolean offers_undo;
    gboolean offers_restart;
    gboolean can_hint;
    gboolean can_undo;
    gboolean shows_replay;
    gboolean shows_timeline;
    gboolean shows_values;

    /* and words. */
    char *headline;
    char *note;
};

G_DEFINE_FINAL_TYPE(TsrWorkbench, tsr_workbench, G_TYPE_OBJECT)

static guint changed_signal;
static guint run_asked_signal;

static TsrSession *front_of(TsrWorkbench *self)
{
    return self->workspace->tabs->front;
}

static gboolean allows(TsrWorkbench *self, TsrAssignmentOptions option)
{
    return (self->rules.options & option) != 0;
}

static gboolean is_working(TsrWorkbench *self)
{
    return self->exercise != NULL && !self->rules.is_review && !self->shows_solution &&
           !self->edits_copy;
}

static gboolean can_activate(TsrSession *session, const char *action)
{
    GActionGroup *actions = tsr_session_get_actions(session);

    return g_action_group_has_action(actions, action) &&
           g_action_group_get_action_enabled(actions, action);
}

/* The answer */

/* An exercise stays in sight while the next is being made, but its work has been put away. */
static void take_answer(TsrWorkbench *self, char *text)
{
    if (self->exercise == NULL) {
        g_free(text);
        return;
    }
    g_free(self->work->text);
    self->work->text = text;
    g_free(self->work->fingerprint);
    self->work->fingerprint = tsr_exercise_dup_fingerprint(self->exercise);
    tsr_store_int(self, &self->says_none, tsr_answer_is_none(text));
    g_signal_emit(self, changed_signal, 0);
}

static void on_entered(TsrWorkbench *self)
{
    take_answer(self, tsr_drill_dup_text(TSR_DRILL(tsr_session_get_stepper(self->replay))));
}

static void follow_moves(TsrWorkbench *self)
{
    g_autofree char *moves =
        self->exercise->skill->marker->dup_answer(self->exercise, self->played);

    if (g_str_equal(moves, self->moves))
        return;
    TSR_SWAP(char *, moves, self->moves);
    take_answer(self, g_strdup(self->moves));
}

static void on_says_none(TsrWorkbench *self)
{
    if (self->offers_none)
        take_answer(self,
                    g_strconcat(self->says_none ? TSR_NO_SOLUTION "\n" : "", self->moves, NULL));
}

static void on_hinted(TsrWorkbench *self)
{
    if (self->exercise == NULL || self->rules.is_review)
        return;
    self->work->n_hints++;
    g_signal_emit(self, changed_signal, 0);
}

static void on_run_asked(TsrWorkbench *self)
{
    g_signal_emit(self, run_asked_signal, 0);
}

/* What is showing */

static void write_words(TsrWorkbench *self)
{
    TsrSession *front = front_of(self);
    const char *note = *tsr_session_get_banner(front) != '\0' ? tsr_session_get_banner(front)
                                                              : tsr_session_get_note(front);
    const char *headline = tsr_session_get_headline(front);

    if (self->shows_solution && tsr_answer_is_none(self->exercise->model))
        headline = _("There is no solution.");
    else if (self->edits_copy)
        headline = _("This is a copy, and does not count as your answer.");
    else if (self->says_none && !self->shows_solution)
        headline = _("The answer given is that there is no solution.");
    tsr_store_string(self, &self->headline, headline);
    tsr_store_string(self, &self->note,
                     g_str_equal(note, _(self->exercise->skill->instructions)) ? "" : note);
}

static void update(TsrWorkbench *self)
{
    if (self->exercise == NULL)
        return;

    const TsrSkill *skill = self->exercise->skill;
    TsrSession *front = front_of(self);
    gboolean is_played = front != self->replay && !self->rules.is_review && !self->shows_solution;
    gboolean takes_back = is_working(self) && skill->marker == NULL &&
                          !allows(self, TSR_WITH_FEEDBACK) &&
                          tsr_drill_allows_undo(TSR_DRILL(tsr_session_get_stepper(self->replay)));

    if (self->played != NULL && skill->marker != NULL)
        follow_moves(self);
    write_words(self);
    tsr_store_int(self, &self->offers_hint,
                  allows(self, TSR_WITH_HINTS) && is_working(self) &&
                      g_action_group_has_action(tsr_session_get_actions(front), "hint"));
    tsr_store_int(self, &self->offers_solution,
                  allows(self, TSR_WITH_SOLVE) && self->exercise->model != NULL);
    tsr_store_int(self, &self->offers_copy,
                  allows(self, TSR_WITH_EDIT) && skill->edit_mode != NULL);
    tsr_store_int(self, &self->offers_none,
                  is_working(self) && skill->marker != NULL && skill->marker->may_have_none &&
                      !self->exercise->is_generated);
    tsr_store_int(self, &self->offers_undo, is_played || takes_back);
    tsr_store_int(self, &self->offers_restart,
                  takes_back ||
                      (is_working(self) && (skill->marker != NULL ? skill->replay != NULL
                                                                  : self->rules.may_start_again)));
    tsr_store_int(self, &self->can_hint, self->offers_hint && can_activate(front, "hint"));
    tsr_store_int(self, &self->can_undo,
                  is_played ? tsr_history_can_undo(tsr_session_get_history(front, FALSE))
                            : can_activate(front, "take-back"));
    tsr_store_int(self, &self->shows_replay, front == self->replay);
    tsr_store_int(self, &self->shows_values, skill->replay == NULL);
    tsr_store_int(self, &self->shows_timeline,
                  skill->replay == NULL || !(is_played || is_working(self)));
}

/* Takes over `document`, and returns it. */
static TsrDocument *open_in_session(TsrWorkbench *self, TsrDocument *document, const char *mode)
{
    TsrSession *session = tsr_tabs_find(self->workspace->tabs, document);

    /* What a program's session would hide is only whether the pupil's own program is right. */
    tsr_session_set_hide_answers(session, self->exercise->skill->replay != NULL);
    tsr_session_set_document(session, document);
    tsr_session_set_mode(session, mode != NULL ? tsr_session_find_mode(session, mode)
                                               : tsr_session_get_modes(session)->pdata[0]);
    if (TSR_SESSION_GET_CLASS(session)->follow_task != NULL)
        TSR_SESSION_GET_CLASS(session)->follow_task(session, self->exercise->skill);
    tsr_tabs_show(self->workspace->tabs, session);
    g_object_unref(document);
    return document;
}

static void replay(TsrWorkbench *self, const char *answer, TsrReplayWay way)
{
    const TsrSkill *skill = self->exercise->skill;

    if (skill->replay == NULL) {
        open_in_session(self, skill->marker->dup_played(self->exercise, answer), NULL);
        if (self->rules.is_review && !self->shows_solution && can_activate(front_of(self), "check"))
            g_action_group_activate_action(tsr_session_get_actions(front_of(self)), "check", NULL);
        return;
    }

    g_autoptr(TsrRun) run = skill->replay(self->exercise, answer);
    if (way == TSR_REPLAY_WATCHED)
        tsr_stepper_seek(tsr_run_get_stepper(run), 0);
    tsr_tabs_show(self->workspace->tabs, self->replay);
    tsr_replay_session_show(self->replay, run, way);
}

static void resume_puzzle(TsrWorkbench *self, const char *answer)
{
    const TsrMarker *marker = self->exercise->skill->marker;
    TsrDocument *played = open_in_session(self, marker->dup_played(self->exercise, answer), NULL);

    g_free(self->moves);
    self->moves = marker->dup_answer(self->exercise, played);
    self->played = g_object_ref(played);
}

/* Nothing is followed while the sessions change, since they then show other things. */
static void show(TsrWorkbench *self)
{
    const TsrSkill *skill = self->exercise->skill;
    const char *answer = self->work->text != NULL ? self->work->text : "";

    g_signal_handlers_block_by_func(self->workspace->tabs, update, self);
    g_clear_object(&self->played);
    tsr_timeline_pause(self->workspace->tabs->timeline);
    tsr_store_int(self, &self->plays_copy, FALSE);
    tsr_store_int(self, &self->says_none, tsr_answer_is_none(answer));
    if (self->shows_solution)
        replay(self, self->exercise->model, TSR_REPLAY_WATCHED);
    else if (self->edits_copy)
        open_in_session(self, tsr_document_copy(self->exercise->document), skill->edit_mode);
    else if (self->rules.is_review)
        replay(self, tsr_answer_skip_none(answer), TSR_REPLAY_WATCHED);
    else if (skill->marker == NULL)
        replay(self, answer,
               allows(self, TSR_WITH_FEEDBACK) ? TSR_REPLAY_COACHED : TSR_REPLAY_ANSWERED);
    else
        resume_puzzle(self, tsr_answer_skip_none(answer));
    g_signal_handlers_unblock_by_func(self->workspace->tabs, update, self);
    update(self);
}

void tsr_workbench_set(TsrWorkbench *self, TsrExercise *exercise, TsrWorkDone *work)
{
    g_clear_object(&self->played);
    g_clear_pointer(&self->exercise, tsr_exercise_unref);
    self->exercise = exercise != NULL ? tsr_exercise_ref(exercise) : NULL;
    self->work = work;
    tsr_store_int(self, &self->shows_solution, FALSE);
    tsr_store_int(self, &self->edits_copy, FALSE);
    if (exercise != NULL) {
        show(self);
        return;
    }
    tsr_store_int(self, &self->offers_restart, FALSE);
    tsr_store_int(self, &self->can_hint, FALSE);
    tsr_store_int(self, &self->can_undo, FALSE);
}

/* Switches and actions. Each checks that it is allowed, whatever the view shows. */

static void on_shows_solution(TsrWorkbench *self)
{
    tsr_store_int(self, &self->shows_solution,
                  self->shows_solution && self->exercise != NULL && self->offers_solution);
    if (self->exercise == NULL)
        return;
    tsr_store_int(self, &self->edits_copy, FALSE);
    if (self->shows_solution && !self->rules.is_review) {
        self->work->saw_solution = TRUE;
        g_signal_emit(self, changed_signal, 0);
    }
    show(self);
}

static void on_edits_copy(TsrWorkbench *self)
{
    tsr_store_int(self, &self->edits_copy,
                  self->edits_copy && self->exercise != NULL && self->offers_copy);
    tsr_store_int(self, &self->shows_solution, FALSE);
    if (self->exercise != NULL)
        show(self);
}

static void on_plays_copy(TsrWorkbench *self)
{
    TsrSession *front = front_of(self);

    if (self->edits_copy)
        tsr_session_set_mode(front,
                             self->plays_copy
                                 ? tsr_session_get_modes(front)->pdata[0]
                                 : tsr_session_find_mode(front, self->exercise->skill->edit_mode));
}

static void on_hint(TsrWorkbench *self)
{
    g_action_group_activate_action(tsr_session_get_actions(front_of(self)), "hint", NULL);
}

static void on_undo(TsrWorkbench *self)
{
    if (front_of(self) == self->replay)
        g_action_group_activate_action(tsr_session_get_actions(self->replay), "take-back", NULL);
    else
        tsr_history_undo(tsr_session_get_history(front_of(self), FALSE));
}

static void on_redo(TsrWorkbench *self)
{
    if (front_of(self) != self->replay)
        tsr_history_redo(tsr_session_get_history(front_of(self), TRUE));
}

static void on_restart(TsrWorkbench *self)
{
    if (front_of(self) != self->replay) {
        tsr_session_reset(front_of(self));
        return;
    }
    take_answer(self, g_strdup(""));
    show(self);
}

static void on_zoom(TsrWorkbench *self, GVariant *steps)
{
    tsr_session_zoom(front_of(self), CLAMP(g_variant_get_int32(steps), -1, 1));
}

void tsr_workbench_add_actions(TsrWorkbench *self, GActionMap *map)
{
    static const TsrAction ACTIONS[] = {
        {"hint", G_CALLBACK(on_hint), .enabled = "can-hint"},
        {"undo", G_CALLBACK(on_undo), .enabled = "can-undo"},
        {"redo", G_CALLBACK(on_redo), .enabled = "offers-undo"},
        {"reset", G_CALLBACK(on_restart), .enabled = "offers-restart"},
        {"zoom", G_CALLBACK(on_zoom), "i"},
        {NULL},
    };

    tsr_actions_add(map, ACTIONS, self);
    tsr_actions_add_properties(map, self);
}

GSimpleActionGroup *tsr_workbench_dup_allowed_actions(TsrSession *session)
{
    static const char *const ALLOWED[] = {"key",
                                          "go-on",
                                          "go",
                                          "reverse",
                                          "tool",
                                          "turn",
                                          "flip",
                                          "take-silhouette",
                                          "continue",
                                          "step-over",
                                          "previous-pixel",
                                          "run",
                                          "check",
                                          "debug"};
    GSimpleActionGroup *allowed = g_simple_action_group_new();

    for (gsize i = 0; i < G_N_ELEMENTS(ALLOWED); i++) {
        GAction *action =
            g_action_map_lookup_action(G_ACTION_MAP(tsr_session_get_actions(session)), ALLOWED[i]);

        if (action != NULL)
            g_action_map_add_action(G_ACTION_MAP(allowed), action);
    }
    return allowed;
}

/* The object */

static void tsr_workbench_finalize(GObject *object)
{
    TsrWorkbench *self = TSR_WORKBENCH(object);

    tsr_tabs_show(self->workspace->tabs, self->workspace->tabs->sessions->pdata[0]);
    g_object_run_dispose(G_OBJECT(self->replay));
    g_object_unref(self->replay);
    g_object_unref(self->workspace);
    g_clear_object(&self->played);
    g_clear_pointer(&self->exercise, tsr_exercise_unref);
    g_free(self->moves);
    tsr_properties_clear(object);
    G_OBJECT_CLASS(tsr_workbench_parent_class)->finalize(object);
}

static void tsr_workbench_class_init(TsrWorkbenchClass *klass)
{
    static const TsrProperty PROPERTIES[] = {
        TSR_WRITABLE(TsrWorkbench, shows_solution, BOOLEAN, on_shows_solution),
        TSR_WRITABLE(TsrWorkbench, edits_copy, BOOLEAN, on_edits_copy),
        TSR_WRITABLE(TsrWorkbench, plays_copy, BOOLEAN, on_plays_copy),
        TSR_WRITABLE(TsrWorkbench, says_none, BOOLEAN, on_says_none),
        TSR_READABLE(TsrWorkbench, offers_hint, BOOLEAN),
        TSR_READABLE(TsrWorkbench, offers_solution, BOOLEAN),
        TSR_READABLE(TsrWorkbench, offers_copy, BOOLEAN),
        TSR_READABLE(TsrWorkbench, offers_none, BOOLEAN),
        TSR_READABLE(TsrWorkbench, offers_undo, BOOLEAN),
        TSR_READABLE(TsrWorkbench, offers_restart, BOOLEAN),
        TSR_READABLE(TsrWorkbench, can_hint, BOOLEAN),
        TSR_READABLE(TsrWorkbench, can_undo, BOOLEAN),
        TSR_READABLE(TsrWorkbench, shows_replay, BOOLEAN),
        TSR_READABLE(TsrWorkbench, shows_timeline, BOOLEAN),
        TSR_READABLE(TsrWorkbench, shows_values, BOOLEAN),
        TSR_READABLE(TsrWorkbench, headline, STRING),
        TSR_READABLE(TsrWorkbench, note, STRING),
        {NULL},
    };

    G_OBJECT_CLASS(klass)->finalize = tsr_workbench_finalize;
    tsr_properties_install(klass, PROPERTIES, 0, G_CALLBACK(update));
    changed_signal = TSR_SIGNAL_NEW("changed", klass);
    run_asked_signal = TSR_SIGNAL_NEW("run-asked", klass);
}

static void tsr_workbench_init(TsrWorkbench *self)
{
    self->replay = tsr_replay_session_new();
}

static void listen(TsrWorkbench *self, TsrSession *session, const char *name, GCallback activated)
{
    GAction *action =
        g_action_map_lookup_action(G_ACTION_MAP(tsr_session_get_actions(session)), name);

    if (action != NULL)
        g_signal_connect_object(action, "activate", activated, self, G_CONNECT_SWAPPED);
}

/* A hint is counted however it is asked for, by a button or by a key. */
static void adopt(TsrWorkbench *self, TsrSession *session)
{
    tsr_session_set_as_task(session, allows(self, TSR_WITH_HINTS));
    listen(self, session, "hint", G_CALLBACK(on_hinted));
    listen(self, session, "run", G_CALLBACK(on_run_asked));
    listen(self, session, "check", G_CALLBACK(on_run_asked));
}

TsrWorkbench *tsr_workbench_new(TsrWorkspace *workspace, TsrBenchRules rules)
{
    TsrWorkbench *self = g_object_new(TSR_TYPE_WORKBENCH, NULL);
    TsrTabs *tabs = workspace->tabs;

    self->workspace = g_object_ref(workspace);
    self->rules = rules;
    for (guint i = 0; i < tabs->sessions->len; i++)
        adopt(self, tabs->sessions->pdata[i]);
    adopt(self, self->replay);
    tsr_session_set_hide_answers(self->replay, FALSE);
    tsr_tabs_follow(tabs, self->replay);
    tsr_tabs_show(tabs, self->replay);
    g_signal_connect_object(tabs, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(tsr_session_get_mode(self->replay), "entered", G_CALLBACK(on_entered),
                            self, G_CONNECT_SWAPPED);
    return self;
}

TsrSession *tsr_workbench_get_replay_session(TsrWorkbench *self)
{
    return self->replay;
}
