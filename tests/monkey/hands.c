/* Works the controls that are showing, through the signals that real input would emit. */
#include "monkey.h"

#include "widgets/tsr-figure-view.h"

static const char *const TEXTS[] = {
    "",           "7",  " 60 ",           "\n",        "é<&\"",        "-",
    "hz ",        "# ", "4 60 4 60 4 60", "PRINT 1\n", "10 GOTO 10\n", "JUN 0\n",
    "99999999999"};

static gboolean is_control(GtkWidget *widget)
{
    return GTK_IS_BUTTON(widget) || GTK_IS_CHECK_BUTTON(widget) || GTK_IS_MENU_BUTTON(widget) ||
           GTK_IS_DROP_DOWN(widget) || GTK_IS_EDITABLE(widget) || GTK_IS_TEXT_VIEW(widget) ||
           GTK_IS_SCALE(widget) || GTK_IS_LIST_BOX_ROW(widget) || GTK_IS_FLOW_BOX_CHILD(widget);
}

static gboolean is_tree_control(GtkWidget *widget)
{
    GtkWidget *box = is_control(widget) ? widget : NULL;

    while (box != NULL && !gtk_widget_has_css_class(box, "tree-controls"))
        box = gtk_widget_get_parent(box);
    return box != NULL;
}

static gboolean is_canvas(GtkWidget *widget)
{
    return TSR_IS_FIGURE_VIEW(widget) && gtk_widget_get_width(widget) > 0 &&
           gtk_widget_get_height(widget) > 0;
}

/* A link would start a browser, and the title bar's buttons are the window manager's. */
static void collect(GtkWidget *widget, gboolean (*wanted)(GtkWidget *), GPtrArray *found)
{
    if (!gtk_widget_get_mapped(widget) || !gtk_widget_is_sensitive(widget) ||
        GTK_IS_WINDOW_CONTROLS(widget) || GTK_IS_LINK_BUTTON(widget))
        return;
    if (wanted(widget)) {
        g_ptr_array_add(found, widget);
        return;
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child))
        collect(child, wanted, found);
}

static GtkWidget *pick(gpointer container, gboolean (*wanted)(GtkWidget *))
{
    g_autoptr(GPtrArray) found = g_ptr_array_new();

    collect(container, wanted, found);
    return found->len > 0 ? g_object_ref(found->pdata[monkey_below(found->len)]) : NULL;
}

static void use_menu(GtkWidget *button, GMenuModel *menu)
{
    if (menu == NULL || g_menu_model_get_n_items(menu) == 0)
        return;

    int item = (int)monkey_below((guint)g_menu_model_get_n_items(menu));
    g_autoptr(GMenuModel) section = g_menu_model_get_item_link(menu, item, G_MENU_LINK_SECTION);
    g_autoptr(GMenuModel) submenu = g_menu_model_get_item_link(menu, item, G_MENU_LINK_SUBMENU);
    g_autoptr(GVariant) target =
        g_menu_model_get_item_attribute_value(menu, item, G_MENU_ATTRIBUTE_TARGET, NULL);
    g_autofree char *action = NULL;

    if (!g_menu_model_get_item_attribute(menu, item, G_MENU_ATTRIBUTE_ACTION, "s", &action)) {
        use_menu(button, section != NULL ? section : submenu);
        return;
    }

    g_autofree char *name = g_action_print_detailed_name(action, target);
    g_printerr("  %s\n", name);
    gtk_widget_activate_action_variant(button, action, target);
}

static void type_into(GtkTextBuffer *buffer)
{
    GtkTextIter at;

    gtk_text_buffer_get_iter_at_offset(
        buffer, &at, (int)monkey_below((guint)gtk_text_buffer_get_char_count(buffer) + 1));
    gtk_text_buffer_place_cursor(buffer, &at);
    if (monkey_below(2))
        gtk_text_buffer_backspace(buffer, &at, TRUE, TRUE);
    else
        gtk_text_buffer_insert_interactive(buffer, &at, MONKEY_PICK(TEXTS), -1, TRUE);
}

static void turn(GtkAdjustment *adjustment)
{
    double min = gtk_adjustment_get_lower(adjustment);
    double part = g_rand_double(monkey_rand);

    gtk_adjustment_set_value(
        adjustment,
        min + (double)(gint64)(part * part * (gtk_adjustment_get_upper(adjustment) - min + 1)));
}

static void use_control_in(gpointer container);

static void use_popover(GtkMenuButton *button)
{
    enum { MOST_USES = 3 };

    gtk_menu_button_popup(button);
    for (guint uses = 1 + monkey_below(MOST_USES); uses > 0; uses--)
        use_control_in(gtk_menu_button_get_popover(button));
    gtk_menu_button_popdown(button);
}

static void use_control(GtkWidget *widget)
{
    g_printerr("%s %s\n", G_OBJECT_TYPE_NAME(widget),
               GTK_IS_ACTIONABLE(widget) &&
                       gtk_actionable_get_action_name(GTK_ACTIONABLE(widget)) != NULL
                   ? gtk_actionable_get_action_name(GTK_ACTIONABLE(widget))
                   : "");
    if (GTK_IS_BUTTON(widget))
        g_signal_emit_by_name(widget, "clicked");
    else if (GTK_IS_MENU_BUTTON(widget) &&
             gtk_menu_button_get_menu_model(GTK_MENU_BUTTON(widget)) == NULL)
        use_popover(GTK_MENU_BUTTON(widget));
    else if (GTK_IS_MENU_BUTTON(widget))
        use_menu(widget, gtk_menu_button_get_menu_model(GTK_MENU_BUTTON(widget)));
    else if (GTK_IS_DROP_DOWN(widget))
        gtk_drop_down_set_selected(
            GTK_DROP_DOWN(widget),
            monkey_below(g_list_model_get_n_items(gtk_drop_down_get_model(GTK_DROP_DOWN(widget)))));
    else if (GTK_IS_SPIN_BUTTON(widget))
        turn(gtk_spin_button_get_adjustment(GTK_SPIN_BUTTON(widget)));
    else if (GTK_IS_SCALE(widget))
        g_signal_emit_by_name(widget, "move-slider",
                              monkey_below(2) ? GTK_SCROLL_PAGE_FORWARD : GTK_SCROLL_PAGE_BACKWARD);
    else if (GTK_IS_EDITABLE(widget))
        gtk_editable_insert_text(GTK_EDITABLE(widget), MONKEY_PICK(TEXTS), -1,
                                 &(int){(int)monkey_below(9)});
    else if (GTK_IS_TEXT_VIEW(widget))
        type_into(gtk_text_view_get_buffer(GTK_TEXT_VIEW(widget)));
    else
        gtk_widget_activate(widget);
}

static void use_control_in(gpointer container)
{
    g_autoptr(GtkWidget) widget = pick(container, is_control);

    if (widget != NULL)
        use_control(widget);
}

void monkey_use_control(GtkWindow *window)
{
    use_control_in(window);
}

gboolean monkey_use_tree_control(GtkWindow *window)
{
    g_autoptr(GtkWidget) widget = pick(window, is_tree_control);

    if (widget != NULL)
        use_control(widget);
    return widget != NULL;
}

static GtkEventController *find_controller(gpointer widget, GType type)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);

    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GtkEventController) controller = g_list_model_get_item(controllers, i);

        if (G_OBJECT_TYPE(controller) == type)
            return controller; /* the widget keeps it alive */
    }
    g_assert_not_reached();
}

/* The middle is likelier than the edges. */
static double pick_along(int length)
{
    return length * (g_rand_double(monkey_rand) + g_rand_double(monkey_rand)) / 2;
}

/* A key may come in the middle of a drag. */
void monkey_use_canvas(GtkWindow *window)
{
    g_autoptr(GtkWidget) canvas = pick(window, is_canvas);

    if (canvas == NULL)
        return;

    g_autoptr(GtkEventController) drag =
        g_object_ref(find_controller(canvas, GTK_TYPE_GESTURE_DRAG));
    double x = pick_along(gtk_widget_get_width(canvas));
    double y = pick_along(gtk_widget_get_height(canvas));
    double reach = monkey_below(3) / 2.0;
    double dx = reach * (pick_along(gtk_widget_get_width(canvas)) - x);
    double dy = reach * (pick_along(gtk_widget_get_height(canvas)) - y);

    g_printerr("drag from %.0f, %.0f by %.0f, %.0f\n", x, y, dx, dy);
    g_signal_emit_by_name(drag, "drag-begin", x, y);
    g_signal_emit_by_name(drag, "drag-update", dx / 2, dy / 2);
    if (monkey_below(8) == 0)
        monkey_press_key(window);
    g_signal_emit_by_name(drag, "drag-end", dx, dy);
}

void monkey_press_key(GtkWindow *window)
{
    static const char *const KEYS[] = {"Left",   "Right",   "Up",        "Down",      "space",
                                       "Return", "Escape",  "Delete",    "BackSpace", "Home",
                                       "End",    "Page_Up", "Page_Down", "Page_Down", "plus",
                                       "minus",  "period",  "comma"};
    static const char CHARACTERS[] = "0123456789abcdefghijklmnopqrstuvwxyz?![]";
    g_autoptr(GtkWidget) canvas = pick(window, is_canvas);
    guint keyval = monkey_below(3) ? gdk_keyval_from_name(MONKEY_PICK(KEYS))
                                   : (guint)CHARACTERS[monkey_below(sizeof CHARACTERS - 1)];
    GdkModifierType state = monkey_below(6) == 0 ? GDK_SHIFT_MASK : 0;
    gboolean used = FALSE;

    g_printerr("key %s%s\n", state != 0 ? "Shift+" : "", gdk_keyval_name(keyval));
    if (TSR_IS_WINDOW(window))
        g_signal_emit_by_name(find_controller(window, GTK_TYPE_EVENT_CONTROLLER_KEY), "key-pressed",
                              keyval, 0, state, &used);
    if (!used && canvas != NULL)
        g_signal_emit_by_name(find_controller(canvas, GTK_TYPE_EVENT_CONTROLLER_KEY), "key-pressed",
                              keyval, 0, state, &used);
}
