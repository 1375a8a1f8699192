#include "tsr-scene-list.h"

#include "tsr-keyboard.h"

/* The list is filled from the top each time that it changes. */
static GtkWidget *make_row(gpointer item, gpointer scenes)
{
    TsrScene *scene = item;
    guint index = 0;

    g_list_store_find(scenes, scene, &index);

    g_autofree char *title = tsr_scene_dup_title(scene);
    g_autofree char *text = g_strdup_printf("%u. %s", index + 1, title);
    g_autofree char *icon =
        g_strdup_printf("tessera-%s-symbolic", tsr_activity_of(scene->document)->tab);
    GtkBox *box = g_object_new(GTK_TYPE_BOX, "spacing", 8, NULL);
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);

    gtk_box_append(box, g_object_new(GTK_TYPE_IMAGE, "icon-name", icon, "accessible-role",
                                     GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
    gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "hexpand", TRUE,
                                     "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL));
    gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
    tsr_keyboard_keep_focus(row);
    return row;
}

/* The rows are all alike, so one can be scrolled to before it has been laid out. */
static void select_scene(GtkListBox *list, TsrLessonPlayer *player)
{
    int index = tsr_lesson_player_get_index(player);
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(list, index);
    int height = 0;

    gtk_list_box_select_row(list, row);
    if (row == NULL)
        return;
    gtk_widget_measure(GTK_WIDGET(row), GTK_ORIENTATION_VERTICAL, -1, NULL, &height, NULL, NULL);
    gtk_adjustment_clamp_page(gtk_list_box_get_adjustment(list), (index - 1.0) * height,
                              (index + 2.0) * height);
}

/* A row with an action of its own would not tell its list, and a popover would not hear of it. */
static void go_to_scene(GtkWidget *list, GtkListBoxRow *row)
{
    gtk_widget_activate_action(list, "win.scene", "u", (guint)gtk_list_box_row_get_index(row));
}

void tsr_scene_list_bind(GtkListBox *list, TsrLessonPlayer *player)
{
    GListModel *scenes = tsr_lesson_player_get_scenes(player);

    gtk_list_box_bind_model(list, scenes, make_row, scenes, NULL);
    g_signal_connect(list, "row-activated", G_CALLBACK(go_to_scene), NULL);
    g_signal_connect_object(player, "changed", G_CALLBACK(select_scene), list, G_CONNECT_SWAPPED);
    select_scene(list, player);
}
