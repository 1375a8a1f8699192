#include "tsr-dialogs.h"

#include "base/tsr-i18n.h"
#include "config.h"
#include "tsr-goal-window.h"
#include "widgets/tsr-toast.h"

#include <adwaita.h>

/* Questions */

static void on_answered(AdwMessageDialog *dialog, const char *response, GTask *given)
{
    g_autoptr(GTask) task = given;

    /* The answer may free the parent, which GTK would touch again as it frees this dialog. */
    g_signal_handlers_disconnect_by_data(dialog, task);
    gtk_window_set_transient_for(GTK_WINDOW(dialog), NULL);
    if (g_str_equal(response, "save"))
        g_task_return_int(task, TSR_ANSWER_SAVE);
    else
        g_task_return_int(task, g_str_equal(response, "discard") ? TSR_ANSWER_DISCARD
                                                                 : TSR_ANSWER_CANCEL);
}

static void ask_over(GtkWindow *parent, TsrQuery query, GTask *task)
{
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(parent, query.heading, query.body));

    adw_message_dialog_add_responses(dialog, "close",
                                     query.cancel != NULL ? query.cancel : _("_Cancel"), "discard",
                                     query.discard != NULL ? query.discard : _("_Discard"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
    if (query.save != NULL) {
        adw_message_dialog_add_response(dialog, "save", query.save);
        adw_message_dialog_set_response_appearance(dialog, "save", ADW_RESPONSE_SUGGESTED);
    }
    adw_message_dialog_set_default_response(dialog, query.save != NULL ? "save" : "close");
    g_signal_connect(dialog, "response", G_CALLBACK(on_answered), task);
    gtk_window_present(GTK_WINDOW(dialog));
}

/* Window managers can leave nothing focused when a dialog and its prompt go at the same moment. */
void tsr_dialogs_leave(GtkWindow *dialog)
{
    GtkWindow *parent = gtk_window_get_transient_for(dialog);

    gtk_window_destroy(dialog);
    if (parent != NULL)
        gtk_window_present(parent);
}

static void on_dropping_answered(GObject *dialog, GAsyncResult *result, gpointer apply_action)
{
    TsrAnswer answer = tsr_prompter_ask_finish(result);

    if (answer == TSR_ANSWER_DISCARD)
        tsr_dialogs_leave(GTK_WINDOW(dialog));
    else if (answer == TSR_ANSWER_SAVE)
        gtk_widget_activate_action(GTK_WIDGET(dialog), apply_action, NULL);
}

void tsr_dialogs_confirm_dropping_text(GtkWindow *dialog, const char *apply_action)
{
    TsrQuery query = {_("Discard This Text?"), _("What you have typed has not been applied."),
                      apply_action != NULL ? _("_Apply") : NULL};

    ask_over(dialog, query, g_task_new(dialog, NULL, on_dropping_answered, (gpointer)apply_action));
}

static void on_line_typed(AdwMessageDialog *dialog, const char *response, GObject *object)
{
    TsrLineFunc *const *apply = g_object_get_data(G_OBJECT(dialog), "apply");

    (*apply)(object,
             gtk_editable_get_text(GTK_EDITABLE(adw_message_dialog_get_extra_child(dialog))));
}

void tsr_dialogs_ask_line(GtkWindow *parent, TsrQuery query, const char *text, TsrLineFunc *apply,
                          gpointer object)
{
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(parent, query.heading, query.body));
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "text", text, "activates-default", TRUE, NULL);

    gtk_accessible_update_property(GTK_ACCESSIBLE(entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   query.heading, -1);
    adw_message_dialog_set_extra_child(dialog, entry);
    adw_message_dialog_add_responses(dialog, "close", _("_Cancel"), "apply", query.save, NULL);
    adw_message_dialog_set_response_appearance(dialog, "apply", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "apply");
    g_object_set_data_full(G_OBJECT(dialog), "apply", g_memdup2(&apply, sizeof apply), g_free);
    g_signal_connect_object(dialog, "response::apply", G_CALLBACK(on_line_typed), object, 0);
    gtk_window_present(GTK_WINDOW(dialog));
    gtk_widget_grab_focus(entry);
}

/* Files */

static void on_file_response(GtkFileChooserNative *chooser, int response, GTask *given)
{
    g_autoptr(GTask) task = given;
    GFile *file = response == GTK_RESPONSE_ACCEPT
                      ? gtk_file_chooser_get_file(GTK_FILE_CHOOSER(chooser))
                      : NULL;

    g_signal_handlers_disconnect_by_data(chooser, task);
    gtk_native_dialog_destroy(GTK_NATIVE_DIALOG(chooser));
    g_object_unref(chooser);
    g_task_return_pointer(task, file, g_object_unref);
}

static gpointer new_chooser(GtkWindow *parent, const char *title, GtkFileChooserAction action,
                            GTask *task)
{
    gpointer chooser = gtk_file_chooser_native_new(title, parent, action, NULL, NULL);

    gtk_native_dialog_set_modal(chooser, TRUE);
    g_signal_connect(chooser, "response", G_CALLBACK(on_file_response), task);
    return chooser;
}

void tsr_dialogs_choose_picture(GtkWindow *parent, GTask *task)
{
    gpointer chooser = new_chooser(parent, _("Open Picture"), GTK_FILE_CHOOSER_ACTION_OPEN, task);
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();

    gtk_file_filter_set_name(filter, _("Pictures"));
    gtk_file_filter_add_pixbuf_formats(filter);
    gtk_file_chooser_add_filter(chooser, filter);
    gtk_native_dialog_show(chooser);
}

/* The prompter */

G_DECLARE_FINAL_TYPE(TsrDialogs, tsr_dialogs, TSR, DIALOGS, TsrPrompter)

struct _TsrDialogs {
    TsrPrompter parent_instance;
    GtkWindow *window;
    GtkOverlay *toast_area;
};

G_DEFINE_FINAL_TYPE(TsrDialogs, tsr_dialogs, TSR_TYPE_PROMPTER)

static void toast(TsrPrompter *self, const char *text)
{
    tsr_toast_show(TSR_DIALOGS(self)->toast_area, text);
}

static void alert(TsrPrompter *self, const char *heading, const char *message)
{
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(TSR_DIALOGS(self)->window, heading, message));

    adw_message_dialog_add_response(dialog, "close", _("_Close"));
    adw_message_dialog_set_default_response(dialog, "close");
    gtk_window_present(GTK_WINDOW(dialog));
}

static void ask(TsrPrompter *self, TsrQuery query, GTask *task)
{
    ask_over(TSR_DIALOGS(self)->window, query, task);
}

static void ask_goal(TsrPrompter *self, const char *question, const TsrGoalChoice *choices,
                     GTask *task)
{
    tsr_goal_window_present(TSR_DIALOGS(self)->window, question, choices, task);
}

/* There is no filter, as original boards and recordings have no suffix. */
static void choose_file(TsrPrompter *self, const char *title, GFile *near, const char *name,
                        GTask *task)
{
    gpointer chooser = new_chooser(
        TSR_DIALOGS(self)->window, title,
        name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, task);
    g_autoptr(GFile) folder = near != NULL ? g_file_get_parent(near) : NULL;

    if (name != NULL)
        gtk_file_chooser_set_current_name(chooser, name);
    if (folder != NULL && (!g_file_is_native(folder) || g_file_query_exists(folder, NULL)))
        gtk_file_chooser_set_current_folder(chooser, folder, NULL);
    gtk_native_dialog_show(chooser);
}

static void choose_folder(TsrPrompter *self, const char *title, GTask *task)
{
    gtk_native_dialog_show(
        new_chooser(TSR_DIALOGS(self)->window, title, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, task));
}

static void tsr_dialogs_class_init(TsrDialogsClass *klass)
{
    klass->parent_class.toast = toast;
    klass->parent_class.alert = alert;
    klass->parent_class.ask = ask;
    klass->parent_class.ask_goal = ask_goal;
    klass->parent_class.choose_file = choose_file;
    klass->parent_class.choose_folder = choose_folder;
}

static void tsr_dialogs_init(TsrDialogs *self)
{
}

TsrPrompter *tsr_dialogs_new_prompter(GtkWindow *window)
{
    TsrDialogs *self = g_object_new(tsr_dialogs_get_type(), NULL);

    self->window = window;
    return TSR_PROMPTER(self);
}

void tsr_dialogs_set_toast_area(TsrPrompter *prompter, GtkOverlay *area)
{
    TSR_DIALOGS(prompter)->toast_area = area;
}

GtkWindow *tsr_dialogs_get_window(TsrPrompter *prompter)
{
    return TSR_DIALOGS(prompter)->window;
}

/* Other windows */

void tsr_dialogs_show_about(GtkWindow *parent)
{
    adw_show_about_window(
        parent, "application-name", "Tessera", "application-icon", TSR_APP_ID, "version",
        TSR_VERSION, "license-type", GTK_LICENSE_MIT_X11, "comments",
        _("Four small worlds, each with an algorithm that a class can watch, stop and rewind."),
        /* Translators: shown in the About window, as the credit for this translation. */
        "translator-credits", _("translator-credits"), NULL);
}

gpointer tsr_dialogs_get_companion(GtkWindow *parent, GType type)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();

    for (GList *link = windows; link != NULL; link = link->next)
        if (G_OBJECT_TYPE(link->data) == type && gtk_window_get_transient_for(link->data) == parent)
            return link->data;

    GtkWidget *window = g_object_new(type, "transient-for", parent, "modal", FALSE,
                                     "destroy-with-parent", TRUE, NULL);
    GtkEventController *keys = gtk_shortcut_controller_new();

    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_w, GDK_CONTROL_MASK),
                         gtk_named_action_new("window.close")));
    gtk_widget_add_controller(window, keys);
    return window;
}

void tsr_dialogs_show_pages(GtkWindow *parent, const char *title, GtkWidget *(*make_page)(guint))
{
    AdwPreferencesWindow *window = tsr_dialogs_get_companion(parent, ADW_TYPE_PREFERENCES_WINDOW);
    gboolean is_new = g_strcmp0(gtk_window_get_title(GTK_WINDOW(window)), title) != 0;
    GtkWidget *page = NULL;

    if (is_new)
        g_object_set(window, "title", title, "search-enabled", FALSE, "default-height", 700, NULL);
    for (guint i = 0; is_new && (page = make_page(i)) != NULL; i++)
        adw_preferences_window_add(window, ADW_PREFERENCES_PAGE(page));
    gtk_window_present(GTK_WINDOW(window));
}

GtkWidget *tsr_dialogs_new_key_caps(const char *accelerators)
{
    GtkWidget *caps = gtk_shortcut_label_new(accelerators);

    gtk_widget_set_valign(caps, GTK_ALIGN_CENTER);
    return caps;
}

GtkWindow *tsr_dialogs_find_open(GtkWindow *parent)
{
    GListModel *windows = gtk_window_get_toplevels();

    for (guint i = 0; i < g_list_model_get_n_items(windows); i++) {
        g_autoptr(GtkWindow) window = g_list_model_get_item(windows, i);

        if (gtk_window_get_transient_for(window) == parent && gtk_window_get_modal(window) &&
            gtk_widget_get_visible(GTK_WIDGET(window)))
            return window; /* the list keeps it alive */
    }
    return NULL;
}

gboolean tsr_dialogs_is_question(GtkWindow *dialog)
{
    return ADW_IS_MESSAGE_DIALOG(dialog) || GTK_IS_DIALOG(dialog) ||
           gtk_widget_has_css_class(GTK_WIDGET(dialog), "question");
}
