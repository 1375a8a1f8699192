#include "tsr-text-window.h"

#include "base/tsr-i18n.h"
#include "core/tsr-resources.h"
#include "tsr-dialogs.h"
#include "workspace/tsr-text-check.h"

struct _TsrTextWindow {
    AdwWindow parent_instance;
    GtkWidget *text;
    GtkTextBuffer *buffer;
    GtkLabel *problem;
    TsrWorkspace *workspace;
    TsrDocument *document;
    TsrDocument *typed; /* NULL while the text has a mistake */
};

G_DEFINE_FINAL_TYPE(TsrTextWindow, tsr_text_window, ADW_TYPE_WINDOW)

static void on_text_changed(TsrTextWindow *self)
{
    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(GString) problems = g_string_new(NULL);
    GtkTextIter start;
    GtkTextIter end;

    gtk_text_buffer_get_bounds(self->buffer, &start, &end);
    gtk_text_buffer_remove_all_tags(self->buffer, &start, &end);

    g_autofree char *text = gtk_text_buffer_get_text(self->buffer, &start, &end, TRUE);
    g_clear_object(&self->typed);
    self->typed = tsr_text_check(G_OBJECT_TYPE(self->document), text, lines, problems);
    for (guint i = 0; i < lines->len; i++) {
        gtk_text_buffer_get_iter_at_line(self->buffer, &start, g_array_index(lines, int, i) - 1);
        gtk_text_buffer_get_iter_at_line(self->buffer, &end, g_array_index(lines, int, i));
        gtk_text_buffer_apply_tag_by_name(self->buffer, "mistake", &start, &end);
    }
    g_object_set(self->problem, "label", problems->str, "visible", problems->len > 0, NULL);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "text.apply", self->typed != NULL);
    if (gtk_widget_get_visible(GTK_WIDGET(self)))
        tsr_workspace_set_typed(self->workspace, self->document, text);
}

static void on_apply(GtkWidget *widget, const char *action, GVariant *parameter)
{
    TsrTextWindow *self = TSR_TEXT_WINDOW(widget);

    tsr_document_apply(self->document, tsr_document_move_replace(self->document, self->typed));
    tsr_dialogs_leave(GTK_WINDOW(self));
}

static gboolean tsr_text_window_close_request(GtkWindow *window)
{
    TsrTextWindow *self = TSR_TEXT_WINDOW(window);

    g_autofree char *own = tsr_document_to_text(self->document);

    if (self->workspace->typed_for == NULL || g_str_equal(self->workspace->typed, own))
        return GDK_EVENT_PROPAGATE;
    tsr_dialogs_confirm_dropping_text(window, self->typed != NULL ? "text.apply" : NULL);
    return GDK_EVENT_STOP;
}

static void tsr_text_window_finalize(GObject *object)
{
    g_clear_object(&TSR_TEXT_WINDOW(object)->document);
    g_clear_object(&TSR_TEXT_WINDOW(object)->typed);
    G_OBJECT_CLASS(tsr_text_window_parent_class)->finalize(object);
}

static void tsr_text_window_class_init(TsrTextWindowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = tsr_text_window_finalize;
    GTK_WINDOW_CLASS(klass)->close_request = tsr_text_window_close_request;
    gtk_widget_class_set_template_from_resource(widget_class, TSR_RESOURCES "text-window.ui");
    gtk_widget_class_bind_template_child(widget_class, TsrTextWindow, text);
    gtk_widget_class_bind_template_child(widget_class, TsrTextWindow, buffer);
    gtk_widget_class_bind_template_child(widget_class, TsrTextWindow, problem);
    gtk_widget_class_bind_template_callback(widget_class, on_text_changed);
    gtk_widget_class_install_action(widget_class, "text.apply", NULL, on_apply);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void tsr_text_window_init(TsrTextWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void tsr_text_window_present(GtkWindow *parent, TsrWorkspace *workspace, TsrDocument *document)
{
    TsrTextWindow *self = g_object_new(TSR_TYPE_TEXT_WINDOW, "transient-for", parent, NULL);
    g_autofree char *text = workspace->typed_for == document ? g_strdup(workspace->typed)
                                                             : tsr_document_to_text(document);

    self->workspace = workspace;
    self->document = g_object_ref(document);
    g_signal_connect_object(self, "unrealize", G_CALLBACK(tsr_workspace_forget_typed), workspace,
                            G_CONNECT_SWAPPED);
    gtk_text_buffer_begin_irreversible_action(self->buffer);
    gtk_text_buffer_set_text(self->buffer, text, -1);
    gtk_text_buffer_end_irreversible_action(self->buffer);
    on_text_changed(self); /* which an empty text does not signal */
    gtk_widget_grab_focus(self->text);
    gtk_window_present(GTK_WINDOW(self));
}
