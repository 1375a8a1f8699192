#include "tsr-application.h"

#include "base/tsr-i18n.h"
#include "config.h"
#include "desk/tsr-desk-window.h"
#include "dialogs/tsr-dialogs.h"
#include "document/tsr-file.h"
#include "tsr-activities.h"
#include "tsr-window.h"
#include "widgets/tsr-renderer.h"
#include "workspace/tsr-opening.h"
#include "workspace/tsr-recovery.h"

#include <glib-unix.h>

struct _TsrApplication {
    AdwApplication parent_instance;
    TsrDrafts *drafts;
};

G_DEFINE_FINAL_TYPE(TsrApplication, tsr_application, ADW_TYPE_APPLICATION)

/* Bare keys are never accelerators: they belong to the canvas. */
static const struct {
    const char *action;
    const char *keys[4];
} ACCELERATORS[] = {
    {"app.quit", {"<Control>q"}},
    {"window.close", {"<Control>w"}},
    {"win.new", {"<Control>n"}},
    {"win.open", {"<Control>o"}},
    {"win.save", {"<Control>s"}},
    {"win.save-as", {"<Control><Shift>s"}},
    {"win.print", {"<Control>p"}},
    {"win.export::pdf", {"<Control><Shift>e"}},
    {"win.undo", {"<Control>z"}},
    {"win.redo", {"<Control><Shift>z", "<Control>y"}},
    {"win.edit-text", {"<Control>e"}},
    {"win.rename", {"F2"}},
    {"win.reset", {"<Control>r"}},
    {"win.hide-answers", {"<Control>h"}},
    {"win.zoom(1)", {"<Control>plus", "<Control>equal", "<Control>KP_Add"}},
    {"win.zoom(-1)", {"<Control>minus", "<Control>KP_Subtract"}},
    {"win.zoom(0)", {"<Control>0", "<Control>KP_0"}},
    {"win.help", {"F1"}},
    {"win.shortcuts", {"<Control>question"}},
    {"win.present", {"F5", "<Shift>F5"}},
    {"win.predict", {"F4"}},
    {"win.show-lesson", {"<Control>l"}},
    {"win.add-scene", {"<Control>d"}},
    {"win.copy-picture", {"<Control><Shift>c"}},
    {"win.show-inspector", {"F9"}},
};

/* Each window asks about its own unsaved work, and the application ends with the last of them. */
static void on_quit(GSimpleAction *action, GVariant *parameter, gpointer application)
{
    g_autoptr(GList) windows = g_list_copy(gtk_application_get_windows(application));

    for (GList *link = windows; link != NULL; link = link->next)
        gtk_window_close(link->data);
}

static void on_about(GSimpleAction *action, GVariant *parameter, gpointer application)
{
    tsr_dialogs_show_about(gtk_application_get_active_window(application));
}

static void keep_all_work(TsrApplication *self)
{
    tsr_drafts_flush(self->drafts);
    for (GList *link = gtk_application_get_windows(GTK_APPLICATION(self)); link != NULL;
         link = link->next)
        if (TSR_IS_DESK_WINDOW(link->data))
            tsr_desk_window_flush(link->data);
}

static gboolean on_told_to_end(gpointer number)
{
    keep_all_work(TSR_APPLICATION(g_application_get_default()));
    signal(GPOINTER_TO_INT(number), SIG_DFL);
    raise(GPOINTER_TO_INT(number));
    return G_SOURCE_REMOVE;
}

static void start_drafting(TsrApplication *self)
{
    static const int SIGNALS[] = {SIGHUP, SIGINT, SIGTERM};
    g_autofree char *root = g_build_filename(g_get_user_state_dir(), "tessera", "drafts", NULL);

    self->drafts = tsr_drafts_new(root);
    g_signal_connect(self, "query-end", G_CALLBACK(keep_all_work), NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(SIGNALS); i++)
        g_unix_signal_add(SIGNALS[i], on_told_to_end, GINT_TO_POINTER(SIGNALS[i]));
}

/* It is shown before it is filled: GTK 4.8 may leak a tab that loses the focus while hidden. */
static TsrWorkspace *open_window(TsrApplication *self)
{
    TsrWindow *window = tsr_window_new(GTK_APPLICATION(self));
    TsrWorkspace *workspace = tsr_window_get_workspace(window);

    tsr_drafts_add(self->drafts, workspace);
    g_signal_connect_swapped(workspace, "open-another", G_CALLBACK(open_window), self);
    g_signal_connect_swapped(workspace, "desk-wanted", G_CALLBACK(tsr_desk_window_present), self);
    gtk_window_present(GTK_WINDOW(window));
    return workspace;
}

static void tsr_application_startup(GApplication *application)
{
    static const GActionEntry ACTIONS[] = {{"quit", on_quit}, {"about", on_about}};

    G_APPLICATION_CLASS(tsr_application_parent_class)->startup(application);
    tsr_renderer_choose();
    gtk_window_set_default_icon_name(TSR_APP_ID);
    tsr_activities_install();
    start_drafting(TSR_APPLICATION(application));
    g_action_map_add_action_entries(G_ACTION_MAP(application), ACTIONS, G_N_ELEMENTS(ACTIONS),
                                    application);

    for (gsize i = 0; i < G_N_ELEMENTS(ACCELERATORS); i++)
        gtk_application_set_accels_for_action(GTK_APPLICATION(application), ACCELERATORS[i].action,
                                              ACCELERATORS[i].keys);
}

static void tsr_application_shutdown(GApplication *application)
{
    tsr_drafts_flush(TSR_APPLICATION(application)->drafts);
    g_clear_object(&TSR_APPLICATION(application)->drafts);
    G_APPLICATION_CLASS(tsr_application_parent_class)->shutdown(application);
}

/* The main window that was last in use, or NULL. */
static GtkWindow *find_main_window(GApplication *application)
{
    GList *link = gtk_application_get_windows(GTK_APPLICATION(application));

    while (link != NULL && !TSR_IS_WINDOW(link->data))
        link = link->next;
    return link != NULL ? link->data : NULL;
}

static void tsr_application_activate(GApplication *application)
{
    TsrApplication *self = TSR_APPLICATION(application);

    if (find_main_window(application) != NULL)
        gtk_window_present(find_main_window(application));
    else
        tsr_recover_async(open_window(self), self->drafts, NULL, NULL);
}

/* A pupil who opens an assignment gets its desk, with no main window behind it. */
static gboolean open_only_desk(GApplication *application, GFile *file)
{
    g_autofree char *name = tsr_file_dup_name(file);
    g_autoptr(TsrDocument) document = tsr_activity_type_for_name(name) == TSR_TYPE_ASSIGNMENT
                                          ? tsr_read_document(file, NULL, NULL)
                                          : NULL;

    if (document == NULL || tsr_assignment_count(TSR_ASSIGNMENT(document)) == 0)
        return FALSE;
    tsr_desk_window_present(GTK_APPLICATION(application),
                            &(TsrDeskOrder){TSR_DESK_HOMEWORK, TSR_ASSIGNMENT(document)});
    return TRUE;
}

static void tsr_application_open(GApplication *application, GFile **files, int n_files,
                                 const char *hint)
{
    GtkWindow *window = find_main_window(application);
    TsrWorkspace *workspace = NULL;

    if (n_files == 1 && open_only_desk(application, files[0]))
        return;
    if (window != NULL && tsr_dialogs_find_open(window) != NULL) {
        workspace = open_window(TSR_APPLICATION(application));
    } else {
        tsr_application_activate(application);
        workspace = tsr_window_get_workspace(TSR_WINDOW(find_main_window(application)));
    }
    tsr_open_files_async(workspace, files, (guint)n_files, NULL, NULL);
}

static int tsr_application_handle_local_options(GApplication *application, GVariantDict *options)
{
    if (!g_variant_dict_contains(options, "version"))
        return -1;
    g_print("tessera %s\n", TSR_VERSION);
    return 0;
}

static void tsr_application_class_init(TsrApplicationClass *klass)
{
    GApplicationClass *application_class = G_APPLICATION_CLASS(klass);

    application_class->startup = tsr_application_startup;
    application_class->shutdown = tsr_application_shutdown;
    application_class->activate = tsr_application_activate;
    application_class->open = tsr_application_open;
    application_class->handle_local_options = tsr_application_handle_local_options;
}

static void tsr_application_init(TsrApplication *self)
{
    g_application_add_main_option(G_APPLICATION(self), "version", 0, G_OPTION_FLAG_NONE,
                                  G_OPTION_ARG_NONE, _("Show the version"), NULL);
    g_application_set_option_context_parameter_string(G_APPLICATION(self), _("[FILE...]"));
}

TsrApplication *tsr_application_new(void)
{
    g_set_application_name("Tessera");
    return g_object_new(TSR_TYPE_APPLICATION, "application-id", TSR_APP_ID, "flags",
                        G_APPLICATION_HANDLES_OPEN, "register-session", TRUE, NULL);
}
