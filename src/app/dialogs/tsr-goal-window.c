#include "tsr-goal-window.h"

#include "taquin/tsr-taquin-figure.h"
#include "widgets/tsr-builder.h"
#include "widgets/tsr-thumbnail.h"

enum { PICTURE_SIDE = 180, SPACING = 6 };

/* However the window goes, be it by Cancel or with its parent, it is unrealised first. */
static void on_gone(GObject *window, GTask *task)
{
    g_task_return_int(task, GPOINTER_TO_INT(g_object_get_data(window, "number")));
    g_object_unref(task);
}

static void on_chosen(GtkWidget *button, gpointer number)
{
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(button));

    g_object_set_data(G_OBJECT(window), "number", number);
    gtk_window_destroy(window);
}

static GtkWidget *make_button(const TsrGoalChoice *choice, int number)
{
    TsrTaquinFigure figure = tsr_taquin_figure(&choice->goal);
    g_autofree char *label = g_strdup_printf("%s: %s", choice->name, choice->verdict);
    GtkBox *card = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, SPACING));
    GtkWidget *name = gtk_label_new(choice->name);
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "child", card, "sensitive", choice->is_allowed, NULL);

    figure.in_type = TRUE;
    gtk_widget_add_css_class(name, "title-3");
    gtk_widget_add_css_class(button, "goal");
    gtk_box_append(card, tsr_thumbnail_new(&figure.base, PICTURE_SIDE, PICTURE_SIDE));
    gtk_box_append(card, name);
    gtk_box_append(card, gtk_label_new(choice->verdict));
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                   -1);
    g_signal_connect(button, "clicked", G_CALLBACK(on_chosen), GINT_TO_POINTER(number));
    return button;
}

void tsr_goal_window_present(GtkWindow *parent, const char *question, const TsrGoalChoice *choices,
                             GTask *task)
{
    g_autoptr(GtkBuilder) builder = tsr_builder_new("parent", parent, NULL);

    tsr_builder_add(builder, "goal-window");
    gtk_label_set_label(tsr_builder_get(builder, "question"), question);
    for (int i = 0; i < TSR_N_GOAL_CHOICES; i++)
        gtk_box_append(tsr_builder_get(builder, "choices"), make_button(&choices[i], i + 1));
    g_signal_connect(tsr_builder_get(builder, "window"), "unrealize", G_CALLBACK(on_gone), task);
    gtk_window_present(tsr_builder_get(builder, "window"));
}
