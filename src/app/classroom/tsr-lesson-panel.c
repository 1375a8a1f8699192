#include "tsr-lesson-panel.h"

#include "base/tsr-i18n.h"
#include "document/tsr-activity.h"
#include "tsr-inspector.h"
#include "tsr-resources.h"

struct _TsrLessonPanel {
    AdwBin parent_instance;
    GtkLabel *title;
    GtkLabel *file_state;
    GtkScrolledWindow *scroller;
    GtkListBox *rows;
    GtkLabel *note;
};

G_DEFINE_FINAL_TYPE(TsrLessonPanel, tsr_lesson_panel, ADW_TYPE_BIN)

static GtkWidget *make_row(const TsrScene *scene, guint index)
{
    g_autofree char *title = tsr_scene_dup_title(scene);
    g_autofree char *text = g_strdup_printf("%u. %s", index + 1, title);
    g_autofree char *icon =
        g_strdup_printf("tessera-%s-symbolic", tsr_activity_of(scene->document)->tab);
    GtkBox *box = g_object_new(GTK_TYPE_BOX, "spacing", 8, NULL);
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "action-name", "win.scene",
                                  "action-target", g_variant_new_uint32(index), NULL);

    gtk_box_append(box, g_object_new(GTK_TYPE_IMAGE, "icon-name", icon, "accessible-role",
                                     GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
    gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "hexpand", TRUE,
                                     "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL));
    gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
    return row;
}

void tsr_lesson_panel_show_lesson(TsrLessonPanel *self, TsrLesson *lesson)
{
    while (gtk_list_box_get_row_at_index(self->rows, 0) != NULL)
        gtk_list_box_remove(self->rows, GTK_WIDGET(gtk_list_box_get_row_at_index(self->rows, 0)));
    for (guint i = 0; i < tsr_lesson_count(lesson); i++)
        gtk_list_box_append(self->rows, make_row(tsr_lesson_get_scene(lesson, i), i));
}

/* The rows are all alike, so one can be found before it has been laid out. */
static void scroll_to(TsrLessonPanel *self, GtkWidget *row, int index)
{
    int height = 0;

    gtk_widget_measure(row, GTK_ORIENTATION_VERTICAL, -1, NULL, &height, NULL, NULL);
    gtk_adjustment_clamp_page(gtk_scrolled_window_get_vadjustment(self->scroller),
                              (index - 1.0) * height, (index + 2.0) * height);
}

void tsr_lesson_panel_show_place(TsrLessonPanel *self, TsrLesson *lesson, int index)
{
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->rows, index);
    g_autofree char *title = tsr_document_dup_title(TSR_DOCUMENT(lesson));
    g_autofree char *state = tsr_inspector_dup_file_state(TSR_DOCUMENT(lesson));
    g_autofree char *remarks = tsr_document_dup_remarks(TSR_DOCUMENT(lesson));
    const char *note = index >= 0 ? tsr_lesson_get_scene(lesson, (guint)index)->note : NULL;
    g_autofree char *notes =
        g_strjoin("\n\n", note != NULL ? note : "", index <= 0 ? remarks : "", NULL);

    gtk_label_set_label(self->title, title);
    gtk_label_set_label(self->file_state, state);
    gtk_label_set_label(self->note, g_strstrip(notes));
    gtk_widget_set_visible(
        gtk_widget_get_ancestor(GTK_WIDGET(self->note), GTK_TYPE_SCROLLED_WINDOW), *notes != '\0');
    gtk_list_box_select_row(self->rows, row);
    if (row != NULL)
        scroll_to(self, GTK_WIDGET(row), index);
}

static void tsr_lesson_panel_class_init(TsrLessonPanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    gtk_widget_class_set_css_name(widget_class, "lesson");
    gtk_widget_class_set_template_from_resource(widget_class, TSR_RESOURCES "lesson-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, TsrLessonPanel, title);
    gtk_widget_class_bind_template_child(widget_class, TsrLessonPanel, file_state);
    gtk_widget_class_bind_template_child(widget_class, TsrLessonPanel, scroller);
    gtk_widget_class_bind_template_child(widget_class, TsrLessonPanel, rows);
    gtk_widget_class_bind_template_child(widget_class, TsrLessonPanel, note);
}

static void tsr_lesson_panel_init(TsrLessonPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
