/* What the class is asked. */
#include "tsr-window-private.h"

#include "base/tsr-i18n.h"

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
    if (self->scene == NULL)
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
