#include "tsr-lesson-player.h"

#include "base/tsr-i18n.h"
#include "base/tsr-macros.h"

struct _TsrLessonPlayer {
    GObject parent_instance;
    TsrLayout *layout;
    TsrTabs *tabs;
    TsrPrompter *prompter;
    TsrLesson *lesson;
    GSignalGroup *lesson_signals;
    GListStore *scenes;

    TsrScene *scene;             /* that was last gone to, or NULL */
    TsrDocument *scene_document; /* what a tab was given for it */
    TsrScene *destination;       /* while it is blocked */
    gboolean arrives_at_end;
    gboolean is_giving;
    GHashTable *as_left; /* from a scene to a copy of it with the class's moves and ink */
};

G_DEFINE_FINAL_TYPE(TsrLessonPlayer, tsr_lesson_player, G_TYPE_OBJECT)

#define AS_PLAYED "as-played"

static guint changed_signal;
static guint blocked_signal;

static void emit_changed(TsrLessonPlayer *self)
{
    g_signal_emit(self, changed_signal, 0);
}

static TsrDocument *front_document(TsrLessonPlayer *self)
{
    return tsr_session_get_document(self->tabs->front);
}

TsrLesson *tsr_lesson_player_get_lesson(TsrLessonPlayer *self)
{
    return self->lesson;
}

GListModel *tsr_lesson_player_get_scenes(TsrLessonPlayer *self)
{
    return G_LIST_MODEL(self->scenes);
}

int tsr_lesson_player_get_index(TsrLessonPlayer *self)
{
    guint index = 0;

    return self->scene != NULL && g_list_store_find(self->scenes, self->scene, &index) ? (int)index
                                                                                       : -1;
}

const TsrScene *tsr_lesson_player_get_shown(TsrLessonPlayer *self)
{
    gboolean is_open = self->layout->show_lesson || self->is_giving;

    return is_open && front_document(self) == self->scene_document ? self->scene : NULL;
}

/* Whether it is a scene that a class is playing with, or is still as a class left it. */
static gboolean is_as_played(TsrLessonPlayer *self, TsrDocument *document)
{
    TsrDocument *played = g_object_get_data(G_OBJECT(document), AS_PLAYED);
    TsrSession *session = tsr_tabs_find(self->tabs, document);

    if (self->is_giving && tsr_session_is_from_lesson(session))
        return TRUE;
    return played != NULL && tsr_document_equal(document, played);
}

gboolean tsr_lesson_player_has_unsaved_work(TsrLessonPlayer *self, TsrDocument *document)
{
    return tsr_document_get_modified(document) &&
           (tsr_activity_of(document) == NULL || tsr_document_get_file(document) != NULL ||
            !(is_as_played(self, document) || tsr_lesson_holds(self->lesson, document)));
}

/* The timeline and the teacher's question apply only for as long as their scene is showing. */
static void follow_shown(TsrLessonPlayer *self)
{
    gboolean is_shown = tsr_lesson_player_get_shown(self) != NULL;

    tsr_timeline_set_scene(self->tabs->timeline, is_shown && self->is_giving ? self->scene : NULL);
    if (!is_shown && tsr_quiz_is_posed(self->tabs->quiz))
        tsr_tabs_pose(self->tabs, NULL);
}

/* Says that the front tab is showing `scene`, which may be NULL. */
static void set_scene(TsrLessonPlayer *self, TsrScene *scene)
{
    g_set_object(&self->scene, scene);
    g_clear_object(&self->scene_document);
    self->scene_document = scene != NULL ? g_object_ref(front_document(self)) : NULL;
    follow_shown(self);
    emit_changed(self);
}

/* Puts the scene in its tab, unasked. */
static void show_scene(TsrLessonPlayer *self, TsrScene *scene, gboolean at_end)
{
    TsrSession *session = tsr_tabs_find(self->tabs, scene->document);
    const TsrScene *left = self->is_giving ? g_hash_table_lookup(self->as_left, scene) : NULL;
    const TsrScene *shown = left != NULL ? left : scene;

    g_set_object(&self->scene, scene);
    g_clear_object(&self->scene_document);
    tsr_timeline_pause(self->tabs->timeline);
    g_object_set(self->tabs, "hide-answers", (scene->options & TSR_SCENE_HIDE_ANSWERS) != 0,
                 "predict", (scene->options & TSR_SCENE_PREDICT) != 0, NULL);
    tsr_session_show_scene(session, shown);
    tsr_tabs_show(self->tabs, session);
    if (at_end) {
        tsr_session_seek(session, shown->until);
        tsr_session_set_revealed(session, TRUE);
    }
    tsr_layout_set_presents_inspector(self->layout, (scene->options & TSR_SCENE_INSPECTOR) != 0);
    set_scene(self, scene);
    tsr_inker_load(self->tabs->inker, shown->ink);
    tsr_tabs_pose(self->tabs,
                  at_end && tsr_scene_has_more_than_question(scene) ? NULL : scene->question);
    if (at_end && tsr_quiz_is_posed(self->tabs->quiz))
        tsr_quiz_answer(self->tabs->quiz, TSR_NO_CHOICE);
}

/* If the present scene has been replaced, as by Undo, the one in its place takes over. */
static void on_lesson_changed(TsrLessonPlayer *self)
{
    g_autoptr(GPtrArray) scenes = g_ptr_array_new();
    guint n_before = g_list_model_get_n_items(G_LIST_MODEL(self->scenes));
    int index = tsr_lesson_player_get_index(self);

    for (guint i = 0; i < tsr_lesson_count(self->lesson); i++)
        g_ptr_array_add(scenes, tsr_lesson_get_scene(self->lesson, i));
    g_list_store_splice(self->scenes, 0, n_before, scenes->pdata, scenes->len);
    if (tsr_lesson_player_get_index(self) >= 0) {
        emit_changed(self);
    } else if (index >= 0 && scenes->len == n_before && tsr_lesson_player_get_shown(self) != NULL &&
               tsr_document_equal(front_document(self), self->scene->document)) {
        show_scene(self, scenes->pdata[index], FALSE);
    } else {
        set_scene(self, NULL);
    }
}

void tsr_lesson_player_set_lesson(TsrLessonPlayer *self, TsrLesson *lesson)
{
    g_set_object(&self->lesson, lesson);
    g_hash_table_remove_all(self->as_left);
    set_scene(self, NULL);
    g_signal_group_set_target(self->lesson_signals, lesson);
    on_lesson_changed(self);
}

/* Editing */

/* A new scene goes after the one that was last showing, or else at the end. */
static TsrMove *move_put(TsrLessonPlayer *self, TsrLesson *lesson, TsrScene *scene,
                         gboolean replaces, GError **error)
{
    int index = tsr_lesson_player_get_index(self);

    if (index < 0)
        return tsr_lesson_move_splice(lesson, tsr_lesson_count(lesson), 0, scene, error);
    return replaces ? tsr_lesson_move_splice(lesson, (guint)index, 1, scene, error)
                    : tsr_lesson_move_splice(lesson, (guint)index + 1, 0, scene, error);
}

/* Frees `error`, and returns whether there was none. */
static gboolean report(TsrLessonPlayer *self, GError *error)
{
    if (error == NULL)
        return TRUE;
    tsr_prompter_alert(self->prompter, _("Could Not Change the Lesson"), error->message);
    g_error_free(error);
    return FALSE;
}

gboolean tsr_lesson_player_put(TsrLessonPlayer *self, TsrScene *scene, gboolean replaces)
{
    GError *error = NULL;

    tsr_document_apply(TSR_DOCUMENT(self->lesson),
                       move_put(self, self->lesson, scene, replaces, &error));
    return report(self, error);
}

void tsr_lesson_player_adopt(TsrLessonPlayer *self, TsrScene *scene)
{
    set_scene(self, scene);
    tsr_tabs_pose(self->tabs, scene->question);
}

/* Replaces the scene that is showing by one that is as the screen already has it. */
static gboolean update_scene(TsrLessonPlayer *self, TsrScene *scene)
{
    GError *error = NULL;
    TsrMove *move = move_put(self, self->lesson, scene, TRUE, &error);

    if (move != NULL)
        g_set_object(&self->scene, scene);
    tsr_document_apply(TSR_DOCUMENT(self->lesson), move);
    return report(self, error);
}

gboolean tsr_lesson_player_keep_ink(TsrLessonPlayer *self)
{
    g_autoptr(TsrScene) scene = tsr_scene_copy(self->scene);

    tsr_ink_unref(scene->ink);
    scene->ink = tsr_ink_ref(tsr_inker_get_ink(self->tabs->inker));
    return update_scene(self, scene);
}

char *tsr_lesson_player_dup_text_with(TsrLessonPlayer *self, TsrScene *scene, gboolean replaces,
                                      GError **error)
{
    g_autoptr(TsrDocument) copy = tsr_document_duplicate(TSR_DOCUMENT(self->lesson));

    tsr_document_apply(copy, move_put(self, TSR_LESSON(copy), scene, replaces, error));
    return tsr_document_to_text(copy);
}

gboolean tsr_lesson_player_keep_edits(TsrLessonPlayer *self)
{
    if (tsr_lesson_player_get_shown(self) == NULL || !tsr_session_is_from_lesson(self->tabs->front))
        return TRUE;
    tsr_session_prepare_save(self->tabs->front);
    if (tsr_document_equal(front_document(self), self->scene->document) ||
        is_as_played(self, front_document(self)))
        return TRUE;

    g_autoptr(TsrScene) scene = tsr_scene_copy(self->scene);
    g_object_unref(scene->document);
    scene->document = tsr_document_copy(front_document(self));
    return update_scene(self, scene);
}

/* Going to a scene */

/* The class is about to leave the scene that is showing, and may come back to it. */
static void remember_scene(TsrLessonPlayer *self)
{
    if (!self->is_giving || tsr_lesson_player_get_shown(self) == NULL)
        return;

    TsrScene *left = tsr_scene_copy(self->scene);

    if (!tsr_document_equal(self->scene_document, self->scene->document)) {
        g_autoptr(TsrScene) played = tsr_session_make_scene(self->tabs->front);

        g_set_object(&left->document, played->document);
        if (left->until == left->step)
            left->step = left->until = played->step;
    }
    tsr_ink_unref(left->ink);
    left->ink = tsr_ink_ref(tsr_inker_get_ink(self->tabs->inker));
    g_hash_table_insert(self->as_left, g_object_ref(self->scene), left);
}

void tsr_lesson_player_proceed(TsrLessonPlayer *self, gboolean may_proceed)
{
    g_autoptr(TsrScene) scene = g_steal_pointer(&self->destination);

    if (may_proceed && scene != NULL)
        show_scene(self, scene, self->arrives_at_end);
    else
        emit_changed(self);
}

static void go_to(TsrLessonPlayer *self, guint index, gboolean at_end)
{
    remember_scene(self);
    tsr_lesson_player_keep_edits(self);
    g_set_object(&self->destination, tsr_lesson_get_scene(self->lesson, index));
    self->arrives_at_end = at_end;

    TsrSession *session = tsr_tabs_find(self->tabs, self->destination->document);
    if (!tsr_lesson_player_has_unsaved_work(self, tsr_session_get_document(session)))
        tsr_lesson_player_proceed(self, TRUE);
    else
        g_signal_emit(self, blocked_signal, 0, tsr_session_get_document(session));
}

void tsr_lesson_player_go_to(TsrLessonPlayer *self, guint index)
{
    if (index < tsr_lesson_count(self->lesson))
        go_to(self, index, FALSE);
}

void tsr_lesson_player_give(TsrLessonPlayer *self)
{
    if (tsr_lesson_player_get_index(self) <= 0) {
        tsr_quiz_clear_tally(self->tabs->quiz);
        g_hash_table_remove_all(self->as_left);
    }
    tsr_layout_set_presenting(self->layout, TRUE);
    self->is_giving = TRUE;
    tsr_lesson_player_go_to(self, (guint)MAX(tsr_lesson_player_get_index(self), 0));
}

/* The tab's own Reset can be undone, so the scene is loaded afresh only if that is not enough. */
void tsr_lesson_player_restart_scene(TsrLessonPlayer *self)
{
    TsrSession *session = self->tabs->front;
    g_autoptr(TsrInk) ink = tsr_ink_ref(tsr_inker_get_ink(self->tabs->inker));

    tsr_timeline_pause(self->tabs->timeline);
    tsr_session_reset(session);
    if (self->scene->zoom == 0 &&
        tsr_search_options_equal(&tsr_session_get_mode(session)->options, &self->scene->search) &&
        tsr_document_equal(self->scene_document, self->scene->document)) {
        tsr_session_seek(session, self->scene->step);
        tsr_tabs_pose(self->tabs, self->scene->question);
        return;
    }
    g_hash_table_remove(self->as_left, self->scene);
    show_scene(self, self->scene, FALSE);
    tsr_inker_load(self->tabs->inker, ink);
}

gboolean tsr_lesson_player_is_giving(TsrLessonPlayer *self)
{
    return self->is_giving;
}

/* Next and Back. These two return FALSE if the scene has no more to show that way. */

/* Until a solver has made the run, its steps can only be counted. */
static gboolean take_step(TsrTabs *tabs, const TsrScene *scene, int direction)
{
    guint step = tsr_session_get_step(tabs->front);
    guint next = direction > 0 ? step + (step < scene->until) : step - (step > scene->step);

    if (!tsr_session_awaits_run(tabs->front))
        next = tsr_scene_find_step(scene, tsr_session_get_stepper(tabs->front), direction);
    if (next == step)
        return FALSE;
    tsr_session_seek(tabs->front, next);
    return TRUE;
}

/* A click answers a question, or else uncovers what is hidden, or else takes a step. */
static gboolean advance(TsrTabs *tabs, const TsrScene *scene)
{
    if (tsr_quiz_advance(tsr_session_get_quiz(tabs->front)))
        return TRUE;
    if (tsr_quiz_is_posed(tabs->quiz) && tsr_scene_has_more_than_question(scene)) {
        tsr_timeline_put_question_away(tabs->timeline);
        return TRUE;
    }
    if ((scene->options & TSR_SCENE_HIDE_ANSWERS) && tsr_session_hides_answers(tabs->front)) {
        tsr_session_set_revealed(tabs->front, TRUE);
        return TRUE;
    }
    return take_step(tabs, scene, 1);
}

/* The teacher's question is the first thing in a scene, so it is the last that Back comes to. */
static gboolean retreat(TsrTabs *tabs, const TsrScene *scene)
{
    gboolean is_posed = tsr_quiz_is_posed(tabs->quiz);

    if (is_posed && tsr_quiz_is_waiting(tabs->quiz))
        return FALSE;
    if (!is_posed && take_step(tabs, scene, -1))
        return TRUE;
    if (scene->question == NULL)
        return (scene->options & TSR_SCENE_HIDE_ANSWERS) &&
               tsr_session_set_revealed(tabs->front, FALSE);
    tsr_tabs_pose(tabs, scene->question);
    return TRUE;
}

gboolean tsr_lesson_player_click(TsrLessonPlayer *self, gboolean forward, gboolean whole_scene)
{
    const TsrScene *scene = tsr_lesson_player_get_shown(self);
    int index = tsr_lesson_player_get_index(self);

    if (!self->is_giving || index < 0)
        return FALSE;

    /* Something else has been opened in the middle of the lesson, and its steps come first. */
    if (scene == NULL && !whole_scene &&
        tsr_timeline_can_step(self->tabs->timeline, forward ? 1 : -1))
        return FALSE;
    if (scene != NULL && !whole_scene &&
        (forward ? advance(self->tabs, scene) : retreat(self->tabs, scene)))
        return TRUE;
    index += forward ? 1 : -1;
    if (index == (int)tsr_lesson_count(self->lesson))
        tsr_prompter_toast(self->prompter, _("That is the end of the lesson"));
    else
        go_to(self, (guint)MAX(index, 0), index >= 0 && !forward && !whole_scene);
    return TRUE;
}

/* The object */

static void on_presenting(TsrLessonPlayer *self)
{
    const TsrScene *scene = tsr_lesson_player_get_shown(self);

    for (guint i = 0; self->is_giving && i < self->tabs->sessions->len; i++) {
        TsrDocument *document = tsr_session_get_document(self->tabs->sessions->pdata[i]);

        if (is_as_played(self, document))
            g_object_set_data_full(G_OBJECT(document), AS_PLAYED, tsr_document_copy(document),
                                   g_object_unref);
    }
    remember_scene(self);
    self->is_giving = FALSE;
    follow_shown(self);
    tsr_layout_set_presents_inspector(self->layout,
                                      scene != NULL && scene->options & TSR_SCENE_INSPECTOR);
}

/* A lesson turns Predict on and off from scene to scene, and keeps one tally all through. */
static void on_predict(TsrLessonPlayer *self)
{
    if (self->scene == NULL)
        tsr_quiz_clear_tally(self->tabs->quiz);
}

static void tsr_lesson_player_finalize(GObject *object)
{
    TsrLessonPlayer *self = TSR_LESSON_PLAYER(object);

    g_object_unref(self->lesson_signals);
    g_object_unref(self->scenes);
    g_hash_table_unref(self->as_left);
    g_clear_object(&self->lesson);
    g_clear_object(&self->scene);
    g_clear_object(&self->scene_document);
    g_clear_object(&self->destination);
    g_object_unref(self->layout);
    g_object_unref(self->prompter);
    G_OBJECT_CLASS(tsr_lesson_player_parent_class)->finalize(object);
}

static void tsr_lesson_player_class_init(TsrLessonPlayerClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = tsr_lesson_player_finalize;
    changed_signal = TSR_SIGNAL_NEW("changed", klass);
    blocked_signal = TSR_SIGNAL_NEW_WITH("blocked", klass, TSR_TYPE_DOCUMENT);
}

static void tsr_lesson_player_init(TsrLessonPlayer *self)
{
    self->scenes = g_list_store_new(TSR_TYPE_SCENE);
    self->as_left = g_hash_table_new_full(NULL, NULL, g_object_unref, g_object_unref);
    self->lesson_signals = g_signal_group_new(TSR_TYPE_LESSON);
    g_signal_group_connect_swapped(self->lesson_signals, "changed", G_CALLBACK(on_lesson_changed),
                                   self);
    g_signal_group_connect_swapped(self->lesson_signals, "notify", G_CALLBACK(emit_changed), self);
}

TsrLessonPlayer *tsr_lesson_player_new(TsrLayout *layout, TsrPrompter *prompter)
{
    TsrLessonPlayer *self = g_object_new(TSR_TYPE_LESSON_PLAYER, NULL);
    g_autoptr(TsrDocument) empty = tsr_activity_new_document(TSR_TYPE_LESSON);

    self->layout = g_object_ref(layout);
    self->tabs = layout->tabs;
    self->prompter = g_object_ref(prompter);
    tsr_lesson_player_set_lesson(self, TSR_LESSON(empty));
    g_signal_connect_object(layout, "notify::is-presenting", G_CALLBACK(on_presenting), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(layout, "notify::show-lesson", G_CALLBACK(follow_shown), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->tabs, "changed", G_CALLBACK(follow_shown), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->tabs, "notify::predict", G_CALLBACK(on_predict), self,
                            G_CONNECT_SWAPPED);
    return self;
}
