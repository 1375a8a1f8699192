#include "tsr-dialogs.h"

#include "base/tsr-i18n.h"
#include "config.h"

typedef struct {
    union {
        TsrAnswerFunc answer;
        TsrFileFunc file;
        TsrNameFunc name;
    } done;
    gpointer user_data;
} Reply;

/* Connects `handler`, which takes over a copy of `reply`. */
static void await_response(gpointer dialog, GCallback handler, Reply reply)
{
    g_signal_connect(dialog, "response", handler, g_memdup2(&reply, sizeof reply));
}

static Reply take_reply(gpointer dialog, Reply *copy)
{
    Reply reply = *copy;

    g_signal_handlers_disconnect_by_data(dialog, copy);
    g_free(copy);
    return reply;
}

void tsr_dialogs_show_error(GtkWindow *parent, const char *heading, const char *message)
{
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(parent, heading, message));

    adw_message_dialog_add_response(dialog, "close", _("_Close"));
    adw_message_dialog_set_default_response(dialog, "close");
    gtk_window_present(GTK_WINDOW(dialog));
}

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

static void on_save_response(AdwMessageDialog *dialog, const char *response, Reply *copy)
{
    Reply reply = take_reply(dialog, copy);

    /* The answer may free the parent, which GTK would touch again as it frees this dialog. */
    gtk_window_set_transient_for(GTK_WINDOW(dialog), NULL);

    if (g_str_equal(response, "save"))
        reply.done.answer(TSR_ANSWER_SAVE, reply.user_data);
    else
        reply.done.answer(g_str_equal(response, "discard") ? TSR_ANSWER_DISCARD : TSR_ANSWER_CANCEL,
                          reply.user_data);
}

void tsr_dialogs_ask(GtkWindow *parent, TsrQuery query, TsrAnswerFunc done, gpointer user_data)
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
    await_response(dialog, G_CALLBACK(on_save_response), (Reply){{.answer = done}, user_data});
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

static void on_dropping_answered(TsrAnswer answer, gpointer user_data)
{
    g_autoptr(GtkWindow) dialog = user_data;

    if (answer == TSR_ANSWER_DISCARD)
        tsr_dialogs_leave(dialog);
    else if (answer == TSR_ANSWER_SAVE)
        gtk_widget_activate_action(GTK_WIDGET(dialog),
                                   g_object_get_data(G_OBJECT(dialog), "apply-action"), NULL);
}

void tsr_dialogs_confirm_dropping_text(GtkWindow *dialog, const char *apply_action)
{
    g_object_set_data(G_OBJECT(dialog), "apply-action", (gpointer)apply_action);
    tsr_dialogs_ask(dialog,
                    (TsrQuery){_("Discard This Text?"),
                               _("What you have typed has not been applied."),
                               apply_action != NULL ? _("_Apply") : NULL},
                    on_dropping_answered, g_object_ref(dialog));
}

static void on_name_response(AdwMessageDialog *dialog, const char *response, Reply *copy)
{
    Reply reply = take_reply(dialog, copy);
    GtkEditable *entry = GTK_EDITABLE(adw_message_dialog_get_extra_child(dialog));

    reply.done.name(g_str_equal(response, "rename") ? gtk_editable_get_text(entry) : NULL,
                    reply.user_data);
}

void tsr_dialogs_ask_name(GtkWindow *parent, const char *name, TsrNameFunc done, gpointer user_data)
{
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(
        parent, _("Rename"), _("The name is saved in the file and heads the printed sheet.")));
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "text", name != NULL ? name : "",
                                    "activates-default", TRUE, NULL);

    gtk_accessible_update_property(GTK_ACCESSIBLE(entry), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Name"),
                                   -1);
    adw_message_dialog_set_extra_child(dialog, entry);
    adw_message_dialog_add_responses(dialog, "close", _("_Cancel"), "rename", _("_Rename"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "rename", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "rename");
    await_response(dialog, G_CALLBACK(on_name_response), (Reply){{.name = done}, user_data});
    gtk_window_present(GTK_WINDOW(dialog));
    gtk_widget_grab_focus(entry);
}

static void on_file_response(GtkFileChooserNative *chooser, int response, Reply *copy)
{
    Reply reply = take_reply(chooser, copy);
    g_autoptr(GFile) file = response == GTK_RESPONSE_ACCEPT
                                ? gtk_file_chooser_get_file(GTK_FILE_CHOOSER(chooser))
                                : NULL;

    gtk_native_dialog_destroy(GTK_NATIVE_DIALOG(chooser));
    g_object_unref(chooser);
    reply.done.file(file, reply.user_data);
}

static void run_chooser(GtkFileChooserNative *chooser, GFile *near, TsrFileFunc done,
                        gpointer user_data)
{
    g_autoptr(GFile) folder = near != NULL ? g_file_get_parent(near) : NULL;

    if (folder != NULL && (!g_file_is_native(folder) || g_file_query_exists(folder, NULL)))
        gtk_file_chooser_set_current_folder(GTK_FILE_CHOOSER(chooser), folder, NULL);
    await_response(chooser, G_CALLBACK(on_file_response), (Reply){{.file = done}, user_data});
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

/* There is no filter, as original boards and recordings have no suffix. */
void tsr_dialogs_choose_to_open(GtkWindow *parent, GFile *near, TsrFileFunc done,
                                gpointer user_data)
{
    run_chooser(gtk_file_chooser_native_new(_("Open File"), parent, GTK_FILE_CHOOSER_ACTION_OPEN,
                                            NULL, NULL),
                near, done, user_data);
}

void tsr_dialogs_choose_to_save(GtkWindow *parent, const char *title, GFile *near, const char *name,
                                TsrFileFunc done, gpointer user_data)
{
    GtkFileChooserNative *chooser =
        gtk_file_chooser_native_new(title, parent, GTK_FILE_CHOOSER_ACTION_SAVE, NULL, NULL);

    gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(chooser), name);
    run_chooser(chooser, near, done, user_data);
}

void tsr_dialogs_choose_picture(GtkWindow *parent, TsrFileFunc done, gpointer user_data)
{
    GtkFileChooserNative *chooser = gtk_file_chooser_native_new(
        _("Open Picture"), parent, GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();

    gtk_file_filter_set_name(filter, _("Pictures"));
    gtk_file_filter_add_pixbuf_formats(filter);
    gtk_file_chooser_add_filter(GTK_FILE_CHOOSER(chooser), filter);
    run_chooser(chooser, NULL, done, user_data);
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
