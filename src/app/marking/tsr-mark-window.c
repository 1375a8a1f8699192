#include "tsr-mark-window.h"

#include "base/tsr-i18n.h"
#include "core/tsr-actions.h"
#include "desk/tsr-desk-window.h"
#include "dialogs/tsr-dialogs.h"
#include "help/tsr-help-window.h"
#include "marking/tsr-marking.h"
#include "tsr-mark-table.h"
#include "widgets/tsr-accessibility.h"
#include "widgets/tsr-builder.h"

enum { WIDTH = 980, HEIGHT = 680 };

G_DECLARE_FINAL_TYPE(TsrMarkWindow, tsr_mark_window, TSR, MARK_WINDOW, AdwApplicationWindow)

struct _TsrMarkWindow {
    AdwApplicationWindow parent_instance;
    TsrPrompter *prompter;
    TsrMarking *marking;
};

G_DEFINE_FINAL_TYPE(TsrMarkWindow, tsr_mark_window, ADW_TYPE_APPLICATION_WINDOW)

static void show_book(GtkScrolledWindow *scroller, TsrMarking *marking)
{
    TsrMarkBook *book = tsr_marking_get_book(marking);

    gtk_scrolled_window_set_child(scroller, book != NULL ? tsr_mark_table_new(book) : NULL);
}

static void on_help(GtkWindow *window)
{
    tsr_help_window_present(window, "assignment-mark");
}

static gboolean tsr_mark_window_close_request(GtkWindow *window)
{
    tsr_prompter_close(TSR_MARK_WINDOW(window)->prompter);
    return GDK_EVENT_PROPAGATE;
}

static void tsr_mark_window_finalize(GObject *object)
{
    g_object_unref(TSR_MARK_WINDOW(object)->marking);
    g_object_unref(TSR_MARK_WINDOW(object)->prompter);
    G_OBJECT_CLASS(tsr_mark_window_parent_class)->finalize(object);
}

static void tsr_mark_window_class_init(TsrMarkWindowClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = tsr_mark_window_finalize;
    GTK_WINDOW_CLASS(klass)->close_request = tsr_mark_window_close_request;
}

static void tsr_mark_window_init(TsrMarkWindow *self)
{
    g_autoptr(GtkWindowGroup) group = gtk_window_group_new();

    gtk_window_group_add_window(group, GTK_WINDOW(self));
    gtk_window_set_default_size(GTK_WINDOW(self), WIDTH, HEIGHT);
    gtk_window_set_title(GTK_WINDOW(self), _("Mark Book"));
    self->prompter = tsr_dialogs_new_prompter(GTK_WINDOW(self));
}

void tsr_mark_window_present(GtkApplication *application, TsrAssignment *assignment)
{
    static const TsrAction ACTIONS[] = {{"help", G_CALLBACK(on_help)}, {NULL}};
    TsrMarkWindow *self =
        g_object_new(tsr_mark_window_get_type(), "application", application, NULL);

    self->marking = tsr_marking_new(self->prompter, assignment);

    g_autoptr(GtkBuilder) builder = tsr_builder_new("marking", self->marking, "jobs",
                                                    tsr_prompter_get_jobs(self->prompter), NULL);

    tsr_actions_add(self, ACTIONS, self);
    tsr_marking_add_actions(self->marking, G_ACTION_MAP(self));
    tsr_builder_add(builder, "job-bar");
    tsr_builder_add(builder, "mark-window");
    adw_application_window_set_content(ADW_APPLICATION_WINDOW(self),
                                       tsr_builder_get(builder, "content"));
    tsr_dialogs_set_toast_area(self->prompter, tsr_builder_get(builder, "toasts"));
    g_signal_connect_object(self->marking, "changed", G_CALLBACK(show_book),
                            tsr_builder_get(builder, "table"), G_CONNECT_SWAPPED);
    g_signal_connect_object(self->marking, "desk-wanted", G_CALLBACK(tsr_desk_window_present),
                            application, G_CONNECT_SWAPPED);
    tsr_accessibility_mend(GTK_WIDGET(self));
    gtk_window_present(GTK_WINDOW(self));
}
