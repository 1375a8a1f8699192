/* Making a lesson: the actions of its panel. */
#include "tsr-window-private.h"

#include "base/tsr-i18n.h"
#include "classroom/tsr-scene-window.h"
#include "tsr-text-window.h"

/* A new scene offers at most this many steps, which its window lets the teacher change. */
enum { USUAL_STEPS = 50 };

static void on_lesson_changed(TsrWindow *self)
{
    tsr_lesson_panel_show_lesson(self->lesson_panel, self->lesson);
    tsr_window_keep_canvas_focus(self, GTK_WIDGET(self->lesson_panel));
    tsr_window_set_scene(self, tsr_window_get_scene_index(self) >= 0 ? self->scene : NULL);
}

static void on_lesson_notify(TsrWindow *self)
{
    tsr_window_set_scene(self, self->scene);
}

void tsr_window_set_lesson(TsrWindow *self, TsrLesson *lesson)
{
    g_set_object(&self->lesson, lesson);
    g_signal_group_set_target(self->lesson_signals, lesson);
    on_lesson_changed(self);
}

static gboolean splice(TsrWindow *self, guint index, guint n_removed, TsrScene *scene)
{
    g_autoptr(GError) error = NULL;

    tsr_document_apply(TSR_DOCUMENT(self->lesson),
                       tsr_lesson_move_splice(self->lesson, index, n_removed, scene, &error));
    if (error != NULL)
        tsr_window_show_error(self, _("Could Not Change the Lesson"), error->message);
    return error == NULL;
}

gboolean tsr_window_update_scene(TsrWindow *self)
{
    TsrDocument *shown = tsr_page_get_document(tsr_window_get_page(self));
    int index = tsr_window_get_scene_index(self);

    if (index < 0 || tsr_document_equal(shown, self->scene->document))
        return TRUE;

    g_autoptr(TsrScene) scene = tsr_scene_copy(self->scene);
    g_object_unref(scene->document);
    scene->document = tsr_document_copy(shown);
    if (!splice(self, (guint)index, 1, scene))
        return FALSE;
    tsr_window_set_scene(self, scene);
    return TRUE;
}

/* A new scene goes after the one that was last showing, or else at the end. */
static guint find_room(TsrWindow *self)
{
    int index = tsr_window_get_scene_index(self);
    return index >= 0 ? (guint)index + 1 : tsr_lesson_count(self->lesson);
}

char *tsr_window_dup_lesson_with(TsrWindow *self, TsrScene *scene)
{
    g_autoptr(TsrDocument) copy = tsr_document_duplicate(TSR_DOCUMENT(self->lesson));
    guint n_replaced = self->editing_scene && tsr_window_get_scene_index(self) >= 0 ? 1 : 0;

    tsr_document_apply(copy, tsr_lesson_move_splice(TSR_LESSON(copy), find_room(self) - n_replaced,
                                                    n_replaced, scene, NULL));
    return tsr_document_to_text(copy);
}

static void add_scene(GtkWindow *window, TsrScene *scene)
{
    TsrWindow *self = TSR_WINDOW(window);

    tsr_window_switch(self, "show-lesson", TRUE);
    if (splice(self, find_room(self), 0, scene))
        tsr_window_set_scene(self, scene);
    tsr_window_show_page(self, tsr_window_get_page(self));
}

static guint get_length(TsrWindow *self)
{
    TsrPage *page = tsr_window_get_page(self);
    return tsr_page_is_waiting(page) ? TSR_LAST_STEP
                                     : tsr_stepper_get_length(tsr_page_get_stepper(page));
}

static const char *get_advice(TsrWindow *self)
{
    TsrPage *page = tsr_window_get_page(self);

    return tsr_stepper_can_ask(tsr_page_get_stepper(page))
               ? NULL
               : _(TSR_PAGE_GET_CLASS(page)->predict_advice);
}

static void on_add_scene(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    tsr_page_prepare_save(tsr_window_get_page(self));

    g_autoptr(TsrScene) scene = tsr_page_make_scene(tsr_window_get_page(self));
    guint length = MAX(get_length(self), scene->step);

    scene->until = scene->step + MIN(length - scene->step, USUAL_STEPS);
    scene->options = (tsr_window_is_on(self, "predict") ? TSR_SCENE_PREDICT : 0) |
                     (tsr_window_is_on(self, "hide-answers") ? TSR_SCENE_HIDE_ANSWERS : 0);

    TSR_WINDOW(self)->editing_scene = FALSE;
    tsr_scene_window_present(self, _("Add Scene"), scene, length, get_advice(self), add_scene);
}

static void replace_scene(GtkWindow *window, TsrScene *scene)
{
    TsrWindow *self = TSR_WINDOW(window);
    int index = tsr_window_get_scene_index(self);

    if (index >= 0 && splice(self, (guint)index, 1, scene))
        tsr_window_go_to_scene(self, (guint)index, FALSE);
}

/* The tab's run is the scene's own only if nothing else has been chosen in it since. */
static void on_edit_scene(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    TsrWindow *self = window;
    g_autoptr(TsrScene) showing = tsr_page_make_scene(tsr_window_get_page(self));
    gboolean same = tsr_window_get_scene(self) != NULL &&
                    showing->algorithm == self->scene->algorithm &&
                    g_strcmp0(showing->input, self->scene->input) == 0 &&
                    tsr_document_equal(showing->document, self->scene->document);

    self->editing_scene = TRUE;
    tsr_scene_window_present(window, _("Edit Scene"), self->scene,
                             same ? get_length(self) : TSR_LAST_STEP,
                             same ? get_advice(self) : NULL, replace_scene);
}

/* The words and the options stay, and so does the last step if it is still ahead. */
static void on_retake_scene(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    TsrWindow *self = window;

    tsr_page_prepare_save(tsr_window_get_page(self));
    g_autoptr(TsrScene) scene = tsr_page_make_scene(tsr_window_get_page(self));
    scene->title = g_strdup(self->scene->title);
    scene->caption = g_strdup(self->scene->caption);
    scene->note = g_strdup(self->scene->note);
    scene->comments = g_strdup(self->scene->comments);
    scene->options = self->scene->options;
    scene->until = MAX(scene->step, self->scene->until);
    replace_scene(window, scene);
}

static void on_delete_scene(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    TsrWindow *self = window;
    guint index = (guint)tsr_window_get_scene_index(self);

    splice(self, index, 1, NULL);
    if (tsr_lesson_count(self->lesson) > 0)
        tsr_window_go_to_scene(self, MIN(index, tsr_lesson_count(self->lesson) - 1), FALSE);
    tsr_window_show_toast(self, _("The scene is deleted; Undo brings it back"));
}

static void on_move_scene(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    TsrWindow *self = window;
    int first = tsr_window_get_scene_index(self) -
                g_str_equal(g_action_get_name(G_ACTION(action)), "scene-up");

    tsr_document_apply(TSR_DOCUMENT(self->lesson),
                       tsr_lesson_move_exchange(self->lesson, (guint)first));
}

static void on_scene(GSimpleAction *action, GVariant *index, gpointer self)
{
    if (g_variant_get_uint32(index) < tsr_lesson_count(TSR_WINDOW(self)->lesson))
        tsr_window_go_to_scene(self, g_variant_get_uint32(index), FALSE);
}

static void on_undo_lesson(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    tsr_history_undo(tsr_document_get_history(tsr_window_get_document(self, NULL)));
}

static void on_edit_lesson_text(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    tsr_text_window_present(self, tsr_window_get_document(self, NULL), NULL);
}

static void on_new_lesson(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    g_autoptr(TsrDocument) lesson = tsr_activity_new_document(TSR_TYPE_LESSON);
    tsr_window_open_document(self, lesson);
}

static void on_show_lesson(GSimpleAction *action, GVariant *state, gpointer self)
{
    g_simple_action_set_state(action, state);
    tsr_window_arrange(self);
}

void tsr_window_init_lesson(TsrWindow *self)
{
    static const GActionEntry ACTIONS[] = {
        {"show-lesson", NULL, NULL, "false", on_show_lesson},
        {"new-lesson", on_new_lesson},
        {"edit-lesson-text", on_edit_lesson_text},
        {"undo-lesson", on_undo_lesson},
        {"scene", on_scene, "u"},
        {"add-scene", on_add_scene},
        {"edit-scene", on_edit_scene},
        {"retake-scene", on_retake_scene},
        {"delete-scene", on_delete_scene},
        {"scene-up", on_move_scene},
        {"scene-down", on_move_scene},
    };
    g_autoptr(TsrDocument) empty = tsr_activity_new_document(TSR_TYPE_LESSON);

    g_action_map_add_action_entries(G_ACTION_MAP(self), ACTIONS, G_N_ELEMENTS(ACTIONS), self);
    self->lesson_signals = g_signal_group_new(TSR_TYPE_LESSON);
    g_signal_group_connect_swapped(self->lesson_signals, "changed", G_CALLBACK(on_lesson_changed),
                                   self);
    g_signal_group_connect_swapped(self->lesson_signals, "notify", G_CALLBACK(on_lesson_notify),
                                   self);
    tsr_window_set_lesson(self, TSR_LESSON(empty));
}
