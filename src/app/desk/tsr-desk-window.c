#include "tsr-desk-window.h"

#include "desk/tsr-homework.h"
#include "dialogs/tsr-dialogs.h"
#include "help/tsr-help-window.h"
#include "widgets/tsr-accessibility.h"
#include "widgets/tsr-builder.h"
#include "widgets/tsr-inspector.h"
#include "widgets/tsr-task-list.h"
#include "window/tsr-keyboard.h"
#include "window/tsr-page.h"

enum { WIDTH = 1180, HEIGHT = 720 };

struct _TsrDeskWindow {
    AdwApplicationWindow parent_instance;
    TsrDesk *desk;
    TsrHomework *homework;
    TsrNarrator *narrator;
    GSimpleActionGroup *timeline;

    GtkStack *stack;
    TsrPageSlots slots;
    GtkWidget *name_entry;
    GHashTable *pages; /* from a session to its page, once that has been shown */
    GtkWidget *front_page;
};

G_DEFINE_FINAL_TYPE(TsrDeskWindow, tsr_desk_window, ADW_TYPE_APPLICATION_WINDOW)

static void focus_work(TsrDeskWindow *self)
{
    if (tsr_prompter_is_closed(self->desk->workspace->prompter))
        return;
    if (self->desk->tasks == NULL)
        gtk_widget_grab_focus(self->name_entry);
    else if (self->front_page != NULL)
        gtk_widget_grab_focus(GTK_WIDGET(tsr_page_get_canvas(self->front_page)));
}

static void show_front_page(TsrDeskWindow *self)
{
    TsrSession *session = self->desk->workspace->tabs->front;

    if (tsr_prompter_is_closed(self->desk->workspace->prompter))
        return;
    if (!g_hash_table_contains(self->pages, session)) {
        g_autoptr(GSimpleActionGroup) allowed = tsr_workbench_dup_allowed_actions(session);

        gtk_widget_insert_action_group(GTK_WIDGET(self), tsr_session_get_activity(session)->id,
                                       G_ACTION_GROUP(allowed));
        g_hash_table_insert(self->pages, session,
                            tsr_page_build(session, self->narrator, self->stack, &self->slots));
    }
    self->front_page = g_hash_table_lookup(self->pages, session);
    tsr_page_show(self->front_page, &self->slots);
    focus_work(self);
}

static void show_tasks(GtkListBox *list, TsrDesk *desk)
{
    guint count = desk->tasks != NULL ? tsr_assignment_count(desk->assignment) : 0;
    g_auto(GStrv) rows = g_new0(char *, count + 1);

    for (guint i = 0; i < count; i++) {
        g_autofree char *row = tsr_desk_dup_row(desk, i);

        rows[i] = g_markup_escape_text(row, -1);
    }
    tsr_task_list_show(list, (const char *const *)rows, desk->index);
}

/* Its keys must not work while it is out of sight. */
static void follow_timeline(TsrDeskWindow *self)
{
    gboolean is_shown = FALSE;

    g_object_get(self->desk->bench, "shows-timeline", &is_shown, NULL);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "timeline",
                                   is_shown ? G_ACTION_GROUP(self->timeline) : NULL);
}

static void on_name_entered(GtkWidget *entry)
{
    gtk_widget_activate_action(entry, "win.begin", NULL);
}

static void on_help(TsrDeskWindow *self)
{
    tsr_help_window_present(GTK_WINDOW(self), "assignment-do");
}

/* Closing */

void tsr_desk_window_flush(TsrDeskWindow *self)
{
    tsr_homework_flush(self->homework);
}

static void on_left(GObject *homework, GAsyncResult *result, gpointer window)
{
    g_autoptr(TsrDeskWindow) self = window;

    if (!tsr_operation_finish(result) || tsr_prompter_is_closed(self->desk->workspace->prompter))
        return;
    tsr_desk_close(self->desk);
    gtk_window_destroy(window);
}

static gboolean tsr_desk_window_close_request(GtkWindow *window)
{
    if (tsr_dialogs_find_open(window) != NULL)
        gtk_window_present(tsr_dialogs_find_open(window));
    else
        tsr_homework_leave_async(TSR_DESK_WINDOW(window)->homework, on_left, g_object_ref(window));
    return GDK_EVENT_STOP;
}

/* The widget */

static void tsr_desk_window_dispose(GObject *object)
{
    tsr_actions_remove_all(object);
    G_OBJECT_CLASS(tsr_desk_window_parent_class)->dispose(object);
}

static void tsr_desk_window_finalize(GObject *object)
{
    TsrDeskWindow *self = TSR_DESK_WINDOW(object);

    g_hash_table_unref(self->pages);
    g_object_unref(self->timeline);
    g_object_unref(self->narrator);
    g_object_unref(self->homework);
    g_object_unref(self->desk);
    G_OBJECT_CLASS(tsr_desk_window_parent_class)->finalize(object);
}

static void tsr_desk_window_class_init(TsrDeskWindowClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = tsr_desk_window_dispose;
    G_OBJECT_CLASS(klass)->finalize = tsr_desk_window_finalize;
    GTK_WINDOW_CLASS(klass)->close_request = tsr_desk_window_close_request;
}

static void tsr_desk_window_init(TsrDeskWindow *self)
{
    g_autoptr(GtkWindowGroup) group = gtk_window_group_new();

    gtk_window_group_add_window(group, GTK_WINDOW(self));
    gtk_window_set_default_size(GTK_WINDOW(self), WIDTH, HEIGHT);
    self->pages = g_hash_table_new(NULL, NULL);
    self->timeline = g_simple_action_group_new();
}

static void build(TsrDeskWindow *self)
{
    static const char *const FILES[] = {"timeline", "job-bar", "desk-window"};
    TsrWorkspace *workspace = self->desk->workspace;
    g_autoptr(GtkBuilder) builder = tsr_builder_new(
        "desk", self->desk, "bench", self->desk->bench, "homework", self->homework, "replay",
        tsr_session_get_mode(tsr_workbench_get_replay_session(self->desk->bench)), "layout",
        workspace->layout, "timeline", workspace->tabs->timeline, "jobs",
        tsr_prompter_get_jobs(workspace->prompter), NULL);

    for (gsize i = 0; i < G_N_ELEMENTS(FILES); i++)
        tsr_builder_add(builder, FILES[i]);
    self->stack = tsr_builder_get(builder, "stack");
    self->slots.controls = tsr_builder_get(builder, "controls");
    self->name_entry = tsr_builder_get(builder, "name_entry");
    adw_application_window_set_content(ADW_APPLICATION_WINDOW(self),
                                       tsr_builder_get(builder, "content"));
    g_signal_connect(self->name_entry, "activate", G_CALLBACK(on_name_entered), NULL);
    tsr_dialogs_set_toast_area(workspace->prompter, tsr_builder_get(builder, "toasts"));
    tsr_task_list_install(tsr_builder_get(builder, "task_list"));
    g_signal_connect_object(self->desk, "changed", G_CALLBACK(show_tasks),
                            tsr_builder_get(builder, "task_list"), G_CONNECT_SWAPPED);
    g_signal_connect_object(self->narrator, "changed", G_CALLBACK(tsr_inspector_show_values),
                            tsr_builder_get(builder, "values"), G_CONNECT_SWAPPED);
    tsr_keyboard_keep_focus(GTK_WIDGET(self));
    tsr_accessibility_mend(GTK_WIDGET(self));
}

void tsr_desk_window_present(GtkApplication *application, const TsrDeskOrder *order)
{
    static const TsrAction ACTIONS[] = {
        {"focus-picture", G_CALLBACK(focus_work)}, {"help", G_CALLBACK(on_help)}, {NULL}};
    TsrDeskWindow *self = g_object_new(TSR_TYPE_DESK_WINDOW, "application", application, NULL);
    g_autoptr(TsrPrompter) prompter = tsr_dialogs_new_prompter(GTK_WINDOW(self));
    TsrDesk *desk = tsr_desk_new(prompter, order);
    g_autofree char *title = g_strconcat(desk->title, " – Tessera", NULL);

    self->desk = desk;
    self->homework = tsr_homework_new(desk);
    self->narrator = tsr_narrator_new(desk->workspace);
    tsr_actions_add(self, ACTIONS, self);
    tsr_desk_add_actions(desk, G_ACTION_MAP(self));
    tsr_homework_add_actions(self->homework, G_ACTION_MAP(self));
    tsr_timeline_add_actions(desk->workspace->tabs->timeline, G_ACTION_MAP(self->timeline));
    build(self);
    tsr_keyboard_install(GTK_WINDOW(self), desk->workspace);
    tsr_accessibility_tell_steps(GTK_WINDOW(self), self->narrator);
    gtk_window_set_title(GTK_WINDOW(self), title);
    g_signal_connect_object(desk->workspace->tabs, "shown", G_CALLBACK(show_front_page), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(desk, "notify::page", G_CALLBACK(focus_work), self,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    g_signal_connect_object(desk->bench, "notify::shows-timeline", G_CALLBACK(follow_timeline),
                            self, G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(self));
    show_front_page(self);
}
