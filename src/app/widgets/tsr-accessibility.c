#include "tsr-accessibility.h"

#include "tsr-figure-view.h"

static void set_hidden(GtkWidget *widget, gpointer hidden)
{
    gtk_accessible_update_state(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_STATE_HIDDEN, hidden != NULL,
                                -1);
}

/* GTK presents every page of a stack, as if all were showing. */
void tsr_accessibility_hide_while_unmapped(GtkWidget *page)
{
    set_hidden(page, GINT_TO_POINTER(!gtk_widget_get_mapped(page)));
    g_signal_connect(page, "map", G_CALLBACK(set_hidden), GINT_TO_POINTER(FALSE));
    g_signal_connect(page, "unmap", G_CALLBACK(set_hidden), GINT_TO_POINTER(TRUE));
}

void tsr_accessibility_mend(GtkWidget *widget)
{
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child)) {
        /* What takes the focus in a drop-down is a button inside it, which has no name. */
        if (GTK_IS_DROP_DOWN(widget) && GTK_IS_BUTTON(child))
            gtk_accessible_update_relation(GTK_ACCESSIBLE(child),
                                           GTK_ACCESSIBLE_RELATION_LABELLED_BY, widget, NULL, -1);
        if (GTK_IS_STACK(widget) || ADW_IS_VIEW_STACK(widget) || ADW_IS_SQUEEZER(widget))
            tsr_accessibility_hide_while_unmapped(child);
        tsr_accessibility_mend(child);
    }
}

void tsr_accessibility_keep_left_to_right(GtkWidget *page)
{
    gtk_widget_set_direction(page, GTK_TEXT_DIR_LTR);
    for (GtkWidget *child = gtk_widget_get_first_child(page); child != NULL;
         child = gtk_widget_get_next_sibling(child))
        tsr_accessibility_keep_left_to_right(child);
}

static void set_description(GtkWidget *widget, const char *text)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   text != NULL ? text : "", -1);
}

/* The widget that was last told a step gets its tooltip back, which is its usual description. */
static void forget_step(GtkWindow *window)
{
    g_autoptr(GtkWidget) told = g_object_steal_data(G_OBJECT(window), "told");

    if (told != NULL)
        set_description(told, gtk_widget_get_tooltip_text(told));
}

static void tell_step(GtkWindow *window, GParamSpec *spec, TsrNarrator *narrator)
{
    GtkWidget *focus = gtk_window_get_focus(window);

    if (focus == NULL || TSR_IS_FIGURE_VIEW(focus))
        return;
    set_description(focus, narrator->description);
    g_object_set_data_full(G_OBJECT(window), "told", g_object_ref(focus), g_object_unref);
}

void tsr_accessibility_tell_steps(GtkWindow *window, TsrNarrator *narrator)
{
    g_signal_connect_object(narrator, "notify::description", G_CALLBACK(tell_step), window,
                            G_CONNECT_SWAPPED);
    g_signal_connect(window, "notify::focus-widget", G_CALLBACK(forget_step), NULL);
    g_signal_connect(window, "unrealize", G_CALLBACK(forget_step), NULL);
}
