/* Presenting: full screen, with the controls put away and the screen kept on. */
#include "tsr-window-private.h"

#include "base/tsr-i18n.h"
#include "tsr-settings.h"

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
    const TsrScene *scene = tsr_window_get_scene(self);

    if (presenting == self->presenting)
        return;
    self->presenting = presenting;
    self->giving_lesson = FALSE;
    self->presenting_inspector = scene != NULL && scene->options & TSR_SCENE_INSPECTOR;
    (presenting ? gtk_window_fullscreen : gtk_window_unfullscreen)(GTK_WINDOW(self));
    (presenting ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(GTK_WIDGET(self),
                                                                          "presenting");
    forget_sizes(GTK_WIDGET(self));
    keep_screen_on(self, presenting);
    tsr_window_set_state(self, "show-controls", FALSE);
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

void tsr_window_init_presenting(TsrWindow *self)
{
    static const GActionEntry ACTIONS[] = {
        {"present", on_present},
        {"show-controls", NULL, NULL, "false", on_show_controls},
        {"show-inspector", NULL, NULL, "true", on_show_inspector},

    };

    g_action_map_add_action_entries(G_ACTION_MAP(self), ACTIONS, G_N_ELEMENTS(ACTIONS), self);
    g_signal_connect_object(tsr_settings_get(), "changed::show-inspector",
                            G_CALLBACK(tsr_window_arrange), self, G_CONNECT_SWAPPED);
    g_signal_connect(self, "notify::fullscreened", G_CALLBACK(on_fullscreened), NULL);
}
