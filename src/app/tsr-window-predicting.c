/* What the class is told at each step, and what it is asked. */
#include "tsr-window-private.h"

#include "tsr-i18n.h"

void tsr_window_narrate(TsrWindow *self, const TsrStep *step)
{
    TsrPage *page = tsr_window_get_page(self);
    const TsrCue *cue = tsr_window_get_cue(self);
    g_autofree char *place =
        cue != NULL ? g_strdup_printf(_("Scene %d of %u"), tsr_window_get_scene_index(self) + 1,
                                      tsr_lesson_count(self->lesson))
                    : NULL;
    g_autofree char *speech = tsr_quiz_get_question(self->quiz) != NULL
                                  ? tsr_quiz_dup_speech(self->quiz)
                                  : g_strdup(step->why);
    g_autofree char *choices =
        tsr_quiz_is_waiting(self->quiz) ? tsr_quiz_dup_choices(self->quiz) : NULL;
    g_autofree char *description = g_strjoin(" ", speech, choices, NULL);

    tsr_scene_view_narrate(tsr_page_get_view(page), description, step);
    tsr_caption_bar_show(self->caption_bar, cue);
    if (gtk_widget_get_visible(GTK_WIDGET(self->speech_bar)))
        tsr_speech_bar_show(self->speech_bar, page, step, cue, place);
}

void tsr_window_hand_out_quiz(TsrWindow *self)
{
    TsrPage *asker = tsr_window_is_on(self, "predict") ? tsr_window_get_page(self) : NULL;

    tsr_quiz_follow(self->quiz, NULL);
    for (guint i = 0; i < tsr_activity_count(); i++)
        tsr_page_set_quiz(self->tabs[i].page, self->tabs[i].page == asker ? self->quiz : NULL);
    if (asker != NULL)
        tsr_page_refresh(asker);
}

/* A lesson turns this on and off from scene to scene, and keeps one tally all through. */
static void on_predict(GSimpleAction *action, GVariant *state, gpointer window)
{
    TsrWindow *self = window;

    g_simple_action_set_state(action, state);
    if (self->cue == NULL)
        tsr_quiz_clear_tally(self->quiz);
    tsr_window_hand_out_quiz(self);
    tsr_window_arrange(self);
}

static void on_answered(TsrWindow *self)
{
    tsr_page_refresh(tsr_window_get_page(self));
}

void tsr_window_init_predicting(TsrWindow *self)
{
    g_action_map_add_action_entries(
        G_ACTION_MAP(self), &(GActionEntry){"predict", NULL, NULL, "false", on_predict}, 1, self);
    self->quiz = tsr_quiz_new();
    tsr_timeline_set_quiz(self->timeline, self->quiz);
    g_signal_connect_object(self->quiz, "changed", G_CALLBACK(on_answered), self,
                            G_CONNECT_SWAPPED);
}
