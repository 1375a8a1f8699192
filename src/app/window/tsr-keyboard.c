#include "tsr-keyboard.h"

#include "widgets/tsr-figure-view.h"

static const struct {
    const char *action;
    GdkModifierType modifier;
    guint keyvals[2];
} TIMELINE_KEYS[] = {
    {"timeline.first", 0, {GDK_KEY_Home, GDK_KEY_KP_Home}},
    {"timeline.last", 0, {GDK_KEY_End, GDK_KEY_KP_End}},
    {"timeline.back", 0, {GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up}},
    {"timeline.forward", 0, {GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down}},
    {"timeline.previous-event", GDK_SHIFT_MASK, {GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up}},
    {"timeline.next-event", GDK_SHIFT_MASK, {GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down}},
    {"timeline.play", GDK_CONTROL_MASK, {GDK_KEY_space, GDK_KEY_KP_Space}},
};

/* What clickers send. With Shift, these go by whole scenes. */
static const struct {
    int direction;
    guint keyvals[8];
} CLICKER_KEYS[] = {
    {1,
     {GDK_KEY_Right, GDK_KEY_Down, GDK_KEY_Page_Down, GDK_KEY_space, GDK_KEY_KP_Right,
      GDK_KEY_KP_Down, GDK_KEY_KP_Page_Down, GDK_KEY_KP_Space}},
    {-1,
     {GDK_KEY_Left, GDK_KEY_Up, GDK_KEY_Page_Up, GDK_KEY_BackSpace, GDK_KEY_KP_Left, GDK_KEY_KP_Up,
      GDK_KEY_KP_Page_Up}},
};

static void focus_picture(gpointer widget)
{
    gtk_widget_activate_action(widget, "win.focus-picture", NULL);
}

static gboolean is_in_popover(GtkWindow *window)
{
    GtkWidget *focus = gtk_window_get_focus(window);

    return focus != NULL && gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER) != NULL;
}

static gboolean is_typing(GtkWindow *window)
{
    GtkWidget *focus = gtk_window_get_focus(window);

    return GTK_IS_EDITABLE(focus) || GTK_IS_TEXT_VIEW(focus) || is_in_popover(window);
}

static GtkWidget *find_number_field(GtkWidget *widget)
{
    return widget != NULL ? gtk_widget_get_ancestor(widget, GTK_TYPE_SPIN_BUTTON) : NULL;
}

gboolean tsr_keyboard_commit_number(GtkWindow *window)
{
    GtkWidget *field = find_number_field(gtk_window_get_focus(window));

    if (field != NULL)
        gtk_spin_button_update(GTK_SPIN_BUTTON(field));
    return field != NULL;
}

/* Buttons do not take the focus, so a number field has to be told when the user has moved on. */
static void on_pressed(GtkWindow *window, int n_presses, double x, double y)
{
    if (find_number_field(gtk_widget_pick(GTK_WIDGET(window), x, y, GTK_PICK_DEFAULT)) == NULL &&
        tsr_keyboard_commit_number(window))
        focus_picture(window);
}

/* Returns whether it was one of a presentation's keys. */
static gboolean present_by_key(GtkWidget *window, TsrWorkspace *workspace, guint keyval,
                               gboolean shift)
{
    gunichar key = g_unichar_tolower(gdk_keyval_to_unicode(keyval));

    for (gsize i = 0; i < G_N_ELEMENTS(CLICKER_KEYS); i++)
        for (gsize k = 0; k < G_N_ELEMENTS(CLICKER_KEYS[i].keyvals); k++)
            if (keyval == CLICKER_KEYS[i].keyvals[k])
                return gtk_widget_activate_action(window, shift ? "win.skip-scene" : "win.click",
                                                  "i", CLICKER_KEYS[i].direction);
    if ((key == 'b' && !shift) || key == '.' || (key != 0 && workspace->layout->blank))
        return gtk_widget_activate_action(window, "win.blank", NULL);
    if (key >= '1' && key <= '9')
        return gtk_widget_activate_action(window, "win.answer", "u", key - '1');
    if (keyval == GDK_KEY_Escape)
        return gtk_widget_activate_action(window, "win.exit-presenting", NULL);
    return key != 0 && tsr_session_press_key(workspace->tabs->front, key, shift);
}

/* The shortcuts that would change a scene or the lesson, or show the class their text. */
static gboolean is_for_editing(guint keyval, GdkModifierType modifiers)
{
    gunichar key = g_unichar_tolower(gdk_keyval_to_unicode(keyval));

    return keyval == GDK_KEY_F2 ||
           (modifiers == GDK_CONTROL_MASK && key != 0 && g_utf8_strchr("delnvx", -1, key) != NULL);
}

static gboolean on_key(GtkEventController *keys, guint keyval, guint keycode, GdkModifierType state,
                       TsrWorkspace *workspace)
{
    GtkWindow *window = GTK_WINDOW(gtk_event_controller_get_widget(keys));
    GdkModifierType modifiers = state & gtk_accelerator_get_default_mod_mask();

    /* A shortcut such as Ctrl+S is on its way, and must see what has been typed. */
    if (keyval == GDK_KEY_Control_L || keyval == GDK_KEY_Control_R || keyval == GDK_KEY_F10)
        tsr_keyboard_commit_number(window);
    if ((keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter) &&
        tsr_keyboard_commit_number(window)) {
        focus_picture(window);
        return GDK_EVENT_STOP;
    }
    if (is_in_popover(window))
        return GDK_EVENT_PROPAGATE;
    if (keyval == GDK_KEY_Escape &&
        tsr_job_list_cancel_newest(tsr_prompter_get_jobs(workspace->prompter)))
        return GDK_EVENT_STOP;
    if (workspace->layout->is_presenting && (modifiers & ~(guint)GDK_SHIFT_MASK) == 0 &&
        present_by_key(GTK_WIDGET(window), workspace, keyval, modifiers != 0))
        return GDK_EVENT_STOP;
    if (workspace->layout->is_presenting && is_for_editing(keyval, modifiers))
        return GDK_EVENT_STOP;
    if (is_typing(window))
        return GDK_EVENT_PROPAGATE;
    for (gsize i = 0; i < G_N_ELEMENTS(TIMELINE_KEYS); i++) {
        if (modifiers == TIMELINE_KEYS[i].modifier &&
            (keyval == TIMELINE_KEYS[i].keyvals[0] || keyval == TIMELINE_KEYS[i].keyvals[1])) {
            gtk_widget_activate_action(GTK_WIDGET(window), TIMELINE_KEYS[i].action, NULL);
            return GDK_EVENT_STOP;
        }
    }
    return GDK_EVENT_PROPAGATE;
}

/* Both come before the focused widget, since sliders and scrolled areas want these keys too. */
void tsr_keyboard_install(GtkWindow *window, TsrWorkspace *workspace)
{
    gpointer keys =
        g_object_new(GTK_TYPE_EVENT_CONTROLLER_KEY, "propagation-phase", GTK_PHASE_CAPTURE, NULL);
    gpointer clicks =
        g_object_new(GTK_TYPE_GESTURE_CLICK, "propagation-phase", GTK_PHASE_CAPTURE, NULL);

    g_signal_connect_object(keys, "key-pressed", G_CALLBACK(on_key), workspace, 0);
    g_signal_connect_swapped(clicks, "pressed", G_CALLBACK(on_pressed), window);
    gtk_widget_add_controller(GTK_WIDGET(window), keys);
    gtk_widget_add_controller(GTK_WIDGET(window), clicks);
}

static void on_popover(GtkMenuButton *button)
{
    if (gtk_menu_button_get_popover(button) != NULL)
        tsr_keyboard_keep_focus(GTK_WIDGET(gtk_menu_button_get_popover(button)));
}

void tsr_keyboard_keep_focus(GtkWidget *controls)
{
    if (GTK_IS_POPOVER(controls)) {
        g_signal_handlers_disconnect_by_func(controls, focus_picture, NULL);
        g_signal_connect_after(controls, "closed", G_CALLBACK(focus_picture), NULL);
        return;
    }
    if (GTK_IS_EDITABLE(controls) || GTK_IS_TEXT_VIEW(controls) || TSR_IS_FIGURE_VIEW(controls))
        return;
    if (GTK_IS_MENU_BUTTON(controls)) /* whose menu may be built later */
        g_signal_connect(controls, "notify::popover", G_CALLBACK(on_popover), NULL);
    gtk_widget_set_focus_on_click(controls, FALSE);
    for (GtkWidget *child = gtk_widget_get_first_child(controls); child != NULL;
         child = gtk_widget_get_next_sibling(child))
        tsr_keyboard_keep_focus(child);
}
