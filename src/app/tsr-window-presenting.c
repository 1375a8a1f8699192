/* Presenting and predicting: which parts of the window show, and what the class reads. */
#include "tsr-window-private.h"

#include "tsr-i18n.h"
#include "tsr-settings.h"

static void set_state(TsrWindow *self, const char *action, gboolean on)
{
    g_simple_action_set_state(
        G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), action)),
        g_variant_new_boolean(on));
}

void tsr_window_arrange(TsrWindow *self)
{
    gboolean bare = self->presenting && !tsr_window_is_on(self, "show-controls");
    gboolean lesson = !self->presenting && tsr_window_is_on(self, "show-lesson");
    gboolean inspector = self->presenting
                             ? self->presenting_inspector
                             : g_settings_get_boolean(tsr_settings_get(), "show-inspector") &&
                                   (self->wide || !lesson);

    if (self->tabs == NULL)
        return;
    gtk_widget_set_visible(self->top_bars, !bare);
    gtk_widget_set_visible(self->bottom_bar, !bare);
    gtk_widget_set_visible(self->lesson_pane, lesson);
    gtk_widget_set_visible(self->side_pane, inspector);
    gtk_widget_set_visible(GTK_WIDGET(self->speech_bar),
                           self->presenting || lesson || tsr_window_is_on(self, "predict"));
    set_state(self, "show-inspector", inspector);
    tsr_inspector_set_presenting(self->inspector, self->presenting);
    tsr_speech_bar_set_presenting(self->speech_bar, self->presenting);
    for (guint i = 0; i < tsr_activity_count(); i++)
        tsr_page_set_presenting(self->tabs[i].page, bare);
    tsr_window_update(self);
}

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

    gtk_accessible_update_property(GTK_ACCESSIBLE(tsr_page_get_view(page)),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
    tsr_caption_bar_show(self->caption_bar, cue);
    if (gtk_widget_get_visible(GTK_WIDGET(self->speech_bar)))
        tsr_speech_bar_show(self->speech_bar, page, step, place);
}

/* Presenting */

static void keep_screen_on(TsrWindow *self, gboolean on)
{
    GtkApplication *application = gtk_window_get_application(GTK_WINDOW(self));

    if (self->idle_inhibitor != 0)
        gtk_application_uninhibit(application, self->idle_inhibitor);
    self->idle_inhibitor =
        on ? gtk_application_inhibit(application, GTK_WINDOW(self), GTK_APPLICATION_INHIBIT_IDLE,
                                     _("Presenting"))
           : 0;
}

/* GTK may measure the window before it has restyled it, and would then mix old sizes with new. */
static void forget_sizes(GtkWidget *widget)
{
    gtk_widget_queue_resize(widget);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child))
        forget_sizes(child);
}

void tsr_window_set_presenting(TsrWindow *self, gboolean presenting)
{
    const TsrCue *cue = tsr_window_get_cue(self);

    if (presenting == self->presenting)
        return;
    self->presenting = presenting;
    self->presenting_inspector = cue != NULL && cue->options & TSR_CUE_INSPECTOR;
    (presenting ? gtk_window_fullscreen : gtk_window_unfullscreen)(GTK_WINDOW(self));
    (presenting ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(GTK_WIDGET(self),
                                                                          "presenting");
    forget_sizes(GTK_WIDGET(self));
    keep_screen_on(self, presenting);
    set_state(self, "show-controls", FALSE);
    tsr_window_arrange(self);
    tsr_window_show_page(self, tsr_window_get_page(self));
}

static void on_present(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    TsrWindow *self = window;

    if (!self->presenting && tsr_window_get_subject(self) == NULL &&
        tsr_lesson_count(self->lesson) > 0)
        tsr_window_present_lesson(self);
    else
        tsr_window_set_presenting(self, !self->presenting);
}

/* The window manager has its own ways out of a full screen. */
static void on_fullscreened(TsrWindow *self)
{
    if (!gtk_window_is_fullscreen(GTK_WINDOW(self)))
        tsr_window_set_presenting(self, FALSE);
}

static void on_show_controls(GSimpleAction *action, GVariant *state, gpointer self)
{
    g_simple_action_set_state(action, state);
    tsr_window_arrange(self);
}

/* A presentation begins without the inspector, whatever is remembered for the ordinary window. */
static void on_show_inspector(GSimpleAction *action, GVariant *state, gpointer window)
{
    TsrWindow *self = window;
    gboolean on = g_variant_get_boolean(state);

    if (self->presenting) {
        self->presenting_inspector = on;
    } else {
        g_settings_set_boolean(tsr_settings_get(), "show-inspector", on);
        if (on && !self->wide)
            tsr_window_switch(self, "show-lesson", FALSE);
    }
    tsr_window_arrange(self);
}

/* Predicting */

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

void tsr_window_init_presenting(TsrWindow *self)
{
    static const GActionEntry ACTIONS[] = {
        {"present", on_present},
        {"show-controls", NULL, NULL, "false", on_show_controls},
        {"show-inspector", NULL, NULL, "true", on_show_inspector},
        {"predict", NULL, NULL, "false", on_predict},
    };

    g_action_map_add_action_entries(G_ACTION_MAP(self), ACTIONS, G_N_ELEMENTS(ACTIONS), self);
    self->quiz = tsr_quiz_new();
    tsr_timeline_set_quiz(self->timeline, self->quiz);
    g_signal_connect_object(self->quiz, "changed", G_CALLBACK(on_answered), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(tsr_settings_get(), "changed::show-inspector",
                            G_CALLBACK(tsr_window_arrange), self, G_CONNECT_SWAPPED);
    g_signal_connect(self, "notify::fullscreened", G_CALLBACK(on_fullscreened), NULL);
}
