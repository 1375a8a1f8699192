/* Where keys go: the timeline's work everywhere, and bare keys stay with the canvas. */
#include "tsr-window-private.h"

static gboolean is_typing(GtkWindow *window)
{
    GtkWidget *focus = gtk_window_get_focus(window);

    return focus != NULL && (GTK_IS_EDITABLE(focus) || GTK_IS_TEXT_VIEW(focus) ||
                             gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER) != NULL);
}

static void focus_canvas(TsrWindow *self)
{
    if (self->tabs != NULL)
        gtk_widget_grab_focus(GTK_WIDGET(tsr_page_get_view(tsr_window_get_page(self))));
}

static GtkWidget *find_number_field(GtkWidget *widget)
{
    return widget != NULL ? gtk_widget_get_ancestor(widget, GTK_TYPE_SPIN_BUTTON) : NULL;
}

void tsr_window_commit_typing(TsrWindow *self)
{
    GtkWidget *field = find_number_field(gtk_window_get_focus(GTK_WINDOW(self)));

    if (field != NULL)
        gtk_spin_button_update(GTK_SPIN_BUTTON(field));
}

/* Applies the number and hands the keys back. Returns FALSE if no number was being typed. */
static gboolean leave_number_field(TsrWindow *self)
{
    if (find_number_field(gtk_window_get_focus(GTK_WINDOW(self))) == NULL)
        return FALSE;
    tsr_window_commit_typing(self);
    focus_canvas(self);
    return TRUE;
}

/* Buttons do not take the focus, so a number field has to be told when the user has moved on. */
static void on_pressed(TsrWindow *self, int n_presses, double x, double y)
{
    if (find_number_field(gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_DEFAULT)) == NULL)
        leave_number_field(self);
}

static gboolean on_key(TsrWindow *self, guint keyval, guint keycode, GdkModifierType state)
{
    /* A shortcut such as Ctrl+S is on its way, and must see what has been typed. */
    if (keyval == GDK_KEY_Control_L || keyval == GDK_KEY_Control_R || keyval == GDK_KEY_F10)
        tsr_window_commit_typing(self);
    if ((keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter) && leave_number_field(self))
        return GDK_EVENT_STOP;
    if (tsr_window_click_through(self, keyval, state))
        return GDK_EVENT_STOP;
    if (is_typing(GTK_WINDOW(self)))
        return GDK_EVENT_PROPAGATE;
    if (keyval == GDK_KEY_Escape && self->presenting) {
        tsr_window_set_presenting(self, FALSE);
        return GDK_EVENT_STOP;
    }
    return tsr_timeline_handle_key(self->timeline, keyval, state);
}

void tsr_window_add_keys(TsrWindow *self)
{
    GtkEventController *keys = gtk_event_controller_key_new();
    GtkEventController *clicks = GTK_EVENT_CONTROLLER(gtk_gesture_click_new());

    /* Before the focused widget, since sliders and scrolled areas want these keys too. */
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);

    gtk_event_controller_set_propagation_phase(clicks, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(clicks, "pressed", G_CALLBACK(on_pressed), self);
    gtk_widget_add_controller(GTK_WIDGET(self), clicks);
}

/* A click on a control leaves the focus alone, and a menu hands it to the canvas as it closes. */
void tsr_window_keep_canvas_focus(TsrWindow *self, GtkWidget *controls)
{
    if (GTK_IS_POPOVER(controls)) {
        g_signal_handlers_disconnect_by_func(controls, focus_canvas, self);
        g_signal_connect_object(controls, "closed", G_CALLBACK(focus_canvas), self,
                                G_CONNECT_SWAPPED | G_CONNECT_AFTER);
        return;
    }
    if (GTK_IS_EDITABLE(controls) || GTK_IS_TEXT_VIEW(controls) || TSR_IS_FIGURE_VIEW(controls))
        return;

    gtk_widget_set_focus_on_click(controls, FALSE);
    for (GtkWidget *child = gtk_widget_get_first_child(controls); child != NULL;
         child = gtk_widget_get_next_sibling(child))
        tsr_window_keep_canvas_focus(self, child);
}
