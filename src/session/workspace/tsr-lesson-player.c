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
};

G_DEFINE_FINAL_TYPE(TsrLessonPlayer, tsr_lesson_player, G_TYPE_OBJECT)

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
    return self->layout->show_lesson && front_document(self) == self->scene_document ? self->scene
                                                                                     : NULL;
}

gboolean tsr_lesson_player_has_unsaved_work(TsrLessonPlayer *self, TsrDocument *document)
{
    return tsr_document_get_modified(document) &&
           (TSR_IS_LESSON(document) || tsr_document_get_file(document) != NULL ||
            !tsr_lesson_holds(self->lesson, document));
}

/* Says that the front tab is showing `scene`, which may be NULL. */
static void set_scene(TsrLessonPlayer *self, TsrScene *scene)
{
    g_set_object(&self->scene, scene);
    g_clear_object(&self->scene_document);
    self->scene_document = scene != NULL ? g_object_ref(front_document(self)) : NULL;
    emit_changed(self);
}

static void on_lesson_changed(TsrLessonPlayer *self)
{
    g_autoptr(GPtrArray) scenes = g_ptr_array_new();

    for (guint i = 0; i < tsr_lesson_count(self->lesson); i++)
        g_ptr_array_add(scenes, tsr_lesson_get_scene(self->lesson, i));
    g_list_store_splice(self->scenes, 0, g_list_model_get_n_items(G_LIST_MODEL(self->scenes)),
                        scenes->pdata, scenes->len);
    if (tsr_lesson_player_get_index(self) < 0)
        set_scene(self, NULL);
    else
        emit_changed(self);
}

void tsr_lesson_player_set_lesson(TsrLessonPlayer *self, TsrLesson *lesson)
{
    g_set_object(&self->lesson, lesson);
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

gboolean tsr_lesson_player_put(TsrLessonPlayer *self, TsrScene *scene, gboolean replaces)
{
    g_autoptr(GError) error = NULL;

    tsr_document_apply(TSR_DOCUMENT(self->lesson),
                       move_put(self, self->lesson, scene, replaces, &error));
    if (error != NULL)
        tsr_prompter_alert(self->prompter, _("Could Not Change the Lesson"), error->message);
    else if (!replaces)
        set_scene(self, scene);
    return error == NULL;
}

char *tsr_lesson_player_dup_text_with(TsrLessonPlayer *self, TsrScene *scene, gboolean replaces)
{
    g_autoptr(TsrDocument) copy = tsr_document_duplicate(TSR_DOCUMENT(self->lesson));

    tsr_document_apply(copy, move_put(self, TSR_LESSON(copy), scene, replaces, NULL));
    return tsr_document_to_text(copy);
}

gboolean tsr_lesson_player_keep_edits(TsrLessonPlayer *self)
{
    if (tsr_lesson_player_get_shown(self) == NULL || !tsr_session_is_from_lesson(self->tabs->front))
        return TRUE;
    tsr_session_prepare_save(self->tabs->front);
    if (tsr_document_equal(front_document(self), self->scene->document))
        return TRUE;

    g_autoptr(TsrScene) scene = tsr_scene_copy(self->scene);
    g_object_unref(scene->document);
    scene->document = tsr_document_copy(front_document(self));
    if (!tsr_lesson_player_put(self, scene, TRUE))
        return FALSE;
    set_scene(self, scene);
    return TRUE;
}

/* Going to a scene */

void tsr_lesson_player_proceed(TsrLessonPlayer *self, gboolean may_proceed)
{
    g_autoptr(TsrScene) scene = g_steal_pointer(&self->destination);

    if (!may_proceed || scene == NULL) {
        emit_changed(self);
        return;
    }

    TsrSession *session = tsr_tabs_find(self->tabs, scene->document);
    g_set_object(&self->scene, scene);
    g_clear_object(&self->scene_document);
    tsr_timeline_pause(self->tabs->timeline);
    g_object_set(self->tabs, "hide-answers", (scene->options & TSR_SCENE_HIDE_ANSWERS) != 0,
                 "predict", (scene->options & TSR_SCENE_PREDICT) != 0, NULL);
    tsr_session_show_scene(session, scene);
    tsr_tabs_show(self->tabs, session);
    if (self->arrives_at_end) {
        tsr_session_seek(session, scene->until);
        tsr_session_set_revealed(session, TRUE);
    }
    tsr_layout_set_presents_inspector(self->layout, (scene->options & TSR_SCENE_INSPECTOR) != 0);
    set_scene(self, scene);
}

static void go_to(TsrLessonPlayer *self, guint index, gboolean at_end)
{
    if (!self->is_giving)
        tsr_lesson_player_keep_edits(self);
    g_set_object(&self->destination, tsr_lesson_get_scene(self->lesson, index));
    self->arrives_at_end = at_end;

    TsrSession *session = tsr_tabs_find(self->tabs, self->destination->document);
    if ((self->is_giving && tsr_session_is_from_lesson(session)) ||
        !tsr_lesson_player_has_unsaved_work(self, tsr_session_get_document(session)))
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
    if (tsr_lesson_player_get_index(self) <= 0)
        tsr_quiz_clear_tally(self->tabs->quiz);
    tsr_layout_set_presenting(self->layout, TRUE);
    self->is_giving = TRUE;
    tsr_lesson_player_go_to(self, (guint)MAX(tsr_lesson_player_get_index(self), 0));
}

/* Next and Back. These two return FALSE if the scene has no more to show that way. */

static gboolean advance(TsrSession *session, const TsrScene *scene)
{
    TsrStepper *stepper = tsr_session_get_stepper(session);
    gboolean has_run = !tsr_session_awaits_run(session);
    guint step = tsr_session_get_step(session);
    guint last = has_run ? MIN(scene->until, tsr_stepper_get_length(stepper)) : scene->until;

    if (tsr_quiz_answer(tsr_session_get_quiz(session), TSR_NO_CHOICE))
        return TRUE;
    if (scene->options & TSR_SCENE_HIDE_ANSWERS && tsr_session_hides_answers(session)) {
        tsr_session_set_revealed(session, TRUE);
        return TRUE;
    }
    if (step < last && scene->options & TSR_SCENE_SKIP && has_run)
        tsr_session_seek(session, MIN(tsr_stepper_find_event(stepper, 1), last));
    else if (step < last)
        tsr_session_seek(session, step + 1);
    return step < last;
}

static gboolean retreat(TsrSession *session, const TsrScene *scene)
{
    guint step = tsr_session_get_step(session);

    if (step <= scene->step)
        return scene->options & TSR_SCENE_HIDE_ANSWERS && tsr_session_set_revealed(session, FALSE);
    if (scene->options & TSR_SCENE_SKIP && !tsr_session_awaits_run(session))
        tsr_session_seek(session, MAX(tsr_stepper_find_event(tsr_session_get_stepper(session), -1),
                                      scene->step));
    else
        tsr_session_seek(session, step - 1);
    return TRUE;
}

gboolean tsr_lesson_player_click(TsrLessonPlayer *self, gboolean forward, gboolean whole_scene)
{
    const TsrScene *scene = tsr_lesson_player_get_shown(self);
    int index = tsr_lesson_player_get_index(self);

    if (!self->is_giving || index < 0 || (scene == NULL && !whole_scene))
        return FALSE;
    if (!whole_scene &&
        (forward ? advance(self->tabs->front, scene) : retreat(self->tabs->front, scene)))
        return TRUE;
    index += forward ? 1 : -1;
    if (index == (int)tsr_lesson_count(self->lesson))
        tsr_prompter_toast(self->prompter,
                           _("That is the end of the lesson. Esc stops presenting"));
    else
        go_to(self, (guint)MAX(index, 0), index >= 0 && !forward && !whole_scene);
    return TRUE;
}

/* The object */

static void on_presenting(TsrLessonPlayer *self)
{
    const TsrScene *scene = tsr_lesson_player_get_shown(self);

    self->is_giving = FALSE;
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
    g_signal_connect_object(self->tabs, "notify::predict", G_CALLBACK(on_predict), self,
                            G_CONNECT_SWAPPED);
    return self;
}
