#include "tsr-text-window.h"

#include "base/tsr-i18n.h"
#include "document/tsr-activity.h"
#include "tsr-dialogs.h"
#include "tsr-drafting.h"
#include "tsr-resources.h"

struct _TsrTextWindow {
    AdwWindow parent_instance;
    GtkWidget *text;
    GtkTextBuffer *buffer;
    GtkLabel *problem;
    TsrDocument *document;
    TsrDocument *typed; /* NULL while the text has a mistake */
};

G_DEFINE_FINAL_TYPE(TsrTextWindow, tsr_text_window, ADW_TYPE_WINDOW)

static void add_problem(TsrTextWindow *self, const GError *error, GString *problems)
{
    guint line = 0;
    const char *problem = tsr_error_get_problem(error, &line);
    GtkTextIter start;
    GtkTextIter end;

    gtk_text_buffer_get_iter_at_line(self->buffer, &start, (int)line - 1);
    gtk_text_buffer_get_iter_at_line(self->buffer, &end, (int)line);
    gtk_text_buffer_apply_tag_by_name(self->buffer, "mistake", &start, &end);
    if (problems != NULL)
        g_string_append_printf(g_string_append(problems, problems->len > 0 ? "\n" : ""),
                               _("Line %u: %s"), line, problem);
}

/* Every warning marks its line, and the first few are spelt out. */
static void list_problems(TsrTextWindow *self, const GError *error, GString *problems)
{
    enum { MAX_LISTED = 5 };
    const TsrWarnings *warnings = error == NULL ? tsr_document_get_warnings(self->typed) : NULL;
    guint scene = 0;

    if (error != NULL) {
        add_problem(self, error, problems);
    } else if (tsr_activity_find_goalless(self->typed, &scene) != NULL) {
        if (scene > 0)
            g_string_append_printf(problems, _("Scene %u: "), scene);
        g_string_append(problems, _("The goal is missing. Add a line such as “goal: hole-last”."));
        g_clear_object(&self->typed);
    } else {
        for (guint i = 0; i < warnings->len; i++)
            add_problem(self, tsr_warnings_get(warnings, i), i < MAX_LISTED ? problems : NULL);
    }
}

static void on_text_changed(TsrTextWindow *self)
{
    g_autoptr(GError) error = NULL;
    GtkTextIter start;
    GtkTextIter end;

    gtk_text_buffer_get_bounds(self->buffer, &start, &end);
    g_autofree char *text = gtk_text_buffer_get_text(self->buffer, &start, &end, TRUE);

    g_clear_object(&self->typed);
    self->typed = tsr_document_parse_text(G_OBJECT_TYPE(self->document), text, "", &error);
    gtk_text_buffer_remove_all_tags(self->buffer, &start, &end);

    g_autoptr(GString) problems = g_string_new(NULL);
    list_problems(self, error, problems);
    gtk_label_set_label(self->problem, problems->str);
    gtk_widget_set_visible(GTK_WIDGET(self->problem), problems->len > 0);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "text.apply", self->typed != NULL);
    tsr_drafting_touch();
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

    if (!gtk_text_buffer_get_modified(self->buffer))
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

void tsr_text_window_present(GtkWindow *parent, TsrDocument *document, const char *typed)
{
    TsrTextWindow *self = g_object_new(TSR_TYPE_TEXT_WINDOW, "transient-for", parent, NULL);
    g_autofree char *text = typed != NULL ? g_strdup(typed) : tsr_document_to_text(document);

    self->document = g_object_ref(document);
    gtk_text_buffer_begin_irreversible_action(self->buffer);
    gtk_text_buffer_set_text(self->buffer, text, -1);
    gtk_text_buffer_end_irreversible_action(self->buffer);
    gtk_text_buffer_set_modified(self->buffer, typed != NULL);
    on_text_changed(self); /* which an empty text does not signal */
    gtk_widget_grab_focus(self->text);
    gtk_window_present(GTK_WINDOW(self));
}

char *tsr_text_window_dup_typed(TsrTextWindow *self, TsrDocument *document)
{
    char *text = NULL;

    if (self->document == document && gtk_text_buffer_get_modified(self->buffer))
        g_object_get(self->buffer, "text", &text, NULL);
    return text;
}
