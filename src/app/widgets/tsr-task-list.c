#include "tsr-task-list.h"

static void on_activated(GtkWidget *list, GtkListBoxRow *row)
{
    gtk_widget_activate_action(list, "win.task", "u", (guint)gtk_list_box_row_get_index(row));
}

void tsr_task_list_install(GtkListBox *list)
{
    g_signal_connect(list, "row-activated", G_CALLBACK(on_activated), NULL);
}

static GtkListBoxRow *add_row(GtkListBox *list)
{
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                     "max-width-chars", 1, "lines", 2, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    GtkWidget *row =
        g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", label, "focus-on-click", FALSE, NULL);

    gtk_list_box_append(list, row);
    return GTK_LIST_BOX_ROW(row);
}

/* A new row has no place until a frame has been laid out. */
static gboolean scroll_to(GtkWidget *row, GdkFrameClock *clock, gpointer unused)
{
    GtkWidget *viewport = gtk_widget_get_ancestor(row, GTK_TYPE_VIEWPORT);
    graphene_rect_t box;

    if (gtk_widget_get_height(row) == 0 && gtk_widget_get_mapped(row))
        return G_SOURCE_CONTINUE;
    if (gtk_widget_compute_bounds(row, gtk_viewport_get_child(GTK_VIEWPORT(viewport)), &box))
        gtk_adjustment_clamp_page(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport)),
                                  box.origin.y, box.origin.y + box.size.height);
    return G_SOURCE_REMOVE;
}

/* Rows are changed in place, so that the one with the focus keeps it. */
void tsr_task_list_show(GtkListBox *list, const char *const *rows, int chosen)
{
    int index = 0;

    for (; rows[index] != NULL; index++) {
        GtkListBoxRow *row = gtk_list_box_get_row_at_index(list, index);

        if (row == NULL)
            row = add_row(list);

        GtkLabel *label = GTK_LABEL(gtk_list_box_row_get_child(row));
        gtk_label_set_markup(label, rows[index]);
        gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       gtk_label_get_text(label), -1);
    }
    while (gtk_list_box_get_row_at_index(list, index) != NULL)
        gtk_list_box_remove(list, GTK_WIDGET(gtk_list_box_get_row_at_index(list, index)));

    GtkListBoxRow *row = gtk_list_box_get_row_at_index(list, chosen);

    if (row == gtk_list_box_get_selected_row(list))
        return;
    gtk_list_box_select_row(list, row);
    if (row != NULL)
        gtk_widget_add_tick_callback(GTK_WIDGET(row), scroll_to, NULL, NULL);
}
