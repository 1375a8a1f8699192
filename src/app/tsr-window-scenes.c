/* Going through a lesson. A scene is shown in its own tab, where the class can play with it. */
#include "tsr-window-private.h"

#include "base/tsr-i18n.h"

int tsr_window_get_scene_index(TsrWindow *self)
{
    for (guint i = 0; self->scene != NULL && i < tsr_lesson_count(self->lesson); i++)
        if (tsr_lesson_get_scene(self->lesson, i) == self->scene)
            return (int)i;
    return -1;
}

const TsrScene *tsr_window_get_scene(TsrWindow *self)
{
    return tsr_window_get_subject(self) == NULL &&
                   tsr_page_get_document(tsr_window_get_page(self)) == self->scene_document
               ? self->scene
               : NULL;
}

void tsr_window_set_scene(TsrWindow *self, TsrScene *scene)
{
    g_autoptr(TsrScene) old = self->scene;
    int count = (int)tsr_lesson_count(self->lesson);

    self->scene = scene != NULL ? tsr_scene_ref(scene) : NULL;
    if (scene == NULL)
        g_clear_object(&self->scene_document);
    else if (scene != old)
        g_set_object(&self->scene_document, tsr_page_get_document(tsr_window_get_page(self)));

    int index = tsr_window_get_scene_index(self);
    tsr_lesson_panel_show_place(self->lesson_panel, self->lesson, index);
    tsr_window_enable(self, "edit-scene", index >= 0);
    tsr_window_enable(self, "retake-scene", index >= 0);
    tsr_window_enable(self, "delete-scene", index >= 0);
    tsr_window_enable(self, "scene-up", index > 0);
    tsr_window_enable(self, "scene-down", index >= 0 && index + 1 < count);
    tsr_window_enable(self, "undo-lesson",
                      tsr_history_can_undo(tsr_document_get_history(TSR_DOCUMENT(self->lesson))));
    tsr_window_arrange(self);
}

static void show_scene(TsrWindow *self, TsrScene *scene, gboolean at_end)
{
    TsrPage *page = tsr_window_get_page_for(self, scene->document);

    tsr_timeline_pause(self->timeline);
    tsr_window_set_scene(self, scene);
    tsr_window_show_page(self, page);
    tsr_window_switch(self, "hide-answers", (scene->options & TSR_SCENE_HIDE_ANSWERS) != 0);
    tsr_window_switch(self, "predict", (scene->options & TSR_SCENE_PREDICT) != 0);
    tsr_page_show_scene(page, scene);
    if (at_end) {
        tsr_page_seek(page, scene->until);
        tsr_page_reveal(page);
    }
    g_set_object(&self->scene_document, tsr_page_get_document(page));
    self->presenting_inspector = (scene->options & TSR_SCENE_INSPECTOR) != 0;
    tsr_window_arrange(self);
}

typedef struct {
    TsrScene *scene;
    gboolean at_end;
} Destination;

static void after_confirming(TsrWindow *self, gboolean done, gpointer user_data)
{
    g_autofree Destination *destination = user_data;
    g_autoptr(TsrScene) scene = destination->scene;

    if (done)
        show_scene(self, scene, destination->at_end);
    else if (!tsr_window_is_closed(self))
        tsr_window_set_scene(self, self->scene);
}

/* What a class has done to a scene is not work to be saved, and must not interrupt the lesson. */
void tsr_window_go_to_scene(TsrWindow *self, guint index, gboolean at_end)
{
    if (!self->giving_lesson && tsr_window_get_scene(self) != NULL &&
        tsr_page_is_from_lesson(tsr_window_get_page(self))) {
        tsr_page_prepare_save(tsr_window_get_page(self));
        tsr_window_update_scene(self);
    }

    Destination destination = {tsr_scene_ref(tsr_lesson_get_scene(self->lesson, index)), at_end};
    TsrPage *page = tsr_window_get_page_for(self, destination.scene->document);
    gpointer copy = g_memdup2(&destination, sizeof destination);

    if (self->giving_lesson && tsr_page_is_from_lesson(page))
        after_confirming(self, TRUE, copy);
    else
        tsr_window_confirm_leaving(self, page, after_confirming, copy);
}

/* Presenting it. Any questions about unsaved work come first, one for each tab that it uses. */

static gboolean is_first_in_its_tab(TsrLesson *lesson, guint index)
{
    const TsrActivity *activity = tsr_activity_of(tsr_lesson_get_scene(lesson, index)->document);

    for (guint i = 0; i < index; i++)
        if (tsr_activity_of(tsr_lesson_get_scene(lesson, i)->document) == activity)
            return FALSE;
    return TRUE;
}

static void clear_tabs_from(TsrWindow *self, guint index);

static void after_clearing(TsrWindow *self, gboolean done, gpointer user_data)
{
    guint index = GPOINTER_TO_UINT(user_data);

    if (!done || index >= tsr_lesson_count(self->lesson))
        return;

    const TsrScene *scene = tsr_lesson_get_scene(self->lesson, index);
    tsr_page_show_scene(tsr_window_get_page_for(self, scene->document), scene);
    clear_tabs_from(self, index + 1);
}

static void clear_tabs_from(TsrWindow *self, guint index)
{
    while (index < tsr_lesson_count(self->lesson) && !is_first_in_its_tab(self->lesson, index))
        index++;
    if (index < tsr_lesson_count(self->lesson)) {
        tsr_window_confirm_leaving(
            self,
            tsr_window_get_page_for(self, tsr_lesson_get_scene(self->lesson, index)->document),
            after_clearing, GUINT_TO_POINTER(index));
        return;
    }
    tsr_window_set_presenting(self, TRUE);
    self->giving_lesson = TRUE;
    tsr_window_go_to_scene(self, (guint)MAX(tsr_window_get_scene_index(self), 0), FALSE);
}

void tsr_window_present_lesson(TsrWindow *self)
{
    if (tsr_window_get_scene_index(self) <= 0)
        tsr_quiz_clear_tally(self->quiz);
    clear_tabs_from(self, 0);
}

/* The clicker */

/* These two return FALSE if the scene has no more to show that way. */

static gboolean advance(TsrPage *page, const TsrScene *scene)
{
    TsrStepper *stepper = tsr_page_get_stepper(page);
    guint step = tsr_page_get_step(page);
    guint last = tsr_page_is_waiting(page) ? scene->until
                                           : MIN(scene->until, tsr_stepper_get_length(stepper));

    if (tsr_quiz_answer(tsr_page_get_quiz(page), TSR_NO_CHOICE))
        return TRUE;
    if (scene->options & TSR_SCENE_HIDE_ANSWERS && tsr_page_get_hide_answers(page)) {
        tsr_page_reveal(page);
        return TRUE;
    }
    if (step < last)
        tsr_page_seek(page, scene->options & TSR_SCENE_SKIP && !tsr_page_is_waiting(page)
                                ? MIN(tsr_stepper_find_event(stepper, 1), last)
                                : step + 1);
    return step < last;
}

static gboolean retreat(TsrPage *page, const TsrScene *scene)
{
    guint step = tsr_page_get_step(page);

    if (step <= scene->step)
        return scene->options & TSR_SCENE_HIDE_ANSWERS && tsr_page_conceal(page);
    tsr_page_seek(page,
                  scene->options & TSR_SCENE_SKIP && !tsr_page_is_waiting(page)
                      ? MAX(tsr_stepper_find_event(tsr_page_get_stepper(page), -1), scene->step)
                      : step - 1);
    return TRUE;
}

gboolean tsr_window_click_through(TsrWindow *self, guint keyval, GdkModifierType state)
{
    gboolean forward = keyval == GDK_KEY_Page_Down || keyval == GDK_KEY_KP_Page_Down;
    gboolean whole_scene = (state & GDK_SHIFT_MASK) != 0;
    const TsrScene *scene = tsr_window_get_scene(self);
    int index = tsr_window_get_scene_index(self);

    if (!self->giving_lesson || index < 0 || (scene == NULL && !whole_scene) ||
        !(forward || keyval == GDK_KEY_Page_Up || keyval == GDK_KEY_KP_Page_Up))
        return FALSE;
    if (!whole_scene && (forward ? advance : retreat)(tsr_window_get_page(self), scene))
        return TRUE;

    index += forward ? 1 : -1;
    if (index == (int)tsr_lesson_count(self->lesson))
        tsr_window_show_toast(self, _("That is the end of the lesson. Esc stops presenting"));
    else
        tsr_window_go_to_scene(self, (guint)MAX(index, 0), index >= 0 && !forward && !whole_scene);
    return TRUE;
}
