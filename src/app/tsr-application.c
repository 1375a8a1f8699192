#include "tsr-application.h"

#include "base/tsr-i18n.h"
#include "config.h"
#include "document/tsr-activity.h"
#include "tsr-dialogs.h"
#include "tsr-drafting.h"
#include "tsr-recovery.h"
#include "tsr-renderer.h"
#include "tsr-window.h"

struct _TsrApplication {
    AdwApplication parent_instance;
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
    {"win.zoom-in", {"<Control>plus", "<Control>equal", "<Control>KP_Add"}},
    {"win.zoom-out", {"<Control>minus", "<Control>KP_Subtract"}},
    {"win.zoom-reset", {"<Control>0", "<Control>KP_0"}},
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

static void tsr_application_startup(GApplication *application)
{
    static const GActionEntry ACTIONS[] = {{"quit", on_quit}, {"about", on_about}};

    G_APPLICATION_CLASS(tsr_application_parent_class)->startup(application);
    tsr_renderer_choose();
    gtk_window_set_default_icon_name(TSR_APP_ID);
    tsr_drafting_start(GTK_APPLICATION(application));
    g_action_map_add_action_entries(G_ACTION_MAP(application), ACTIONS, G_N_ELEMENTS(ACTIONS),
                                    application);

    for (gsize i = 0; i < G_N_ELEMENTS(ACCELERATORS); i++)
        gtk_application_set_accels_for_action(GTK_APPLICATION(application), ACCELERATORS[i].action,
                                              ACCELERATORS[i].keys);
    for (guint i = 0, n_tabs = 0; i < tsr_activity_count(); i++) {
        if (!g_str_equal(tsr_activity_at(i)->id, tsr_activity_at(i)->tab))
            continue;

        g_autofree char *action = g_strconcat("win.tab::", tsr_activity_at(i)->id, NULL);
        g_autofree char *key = g_strdup_printf("<Alt>%u", ++n_tabs);
        gtk_application_set_accels_for_action(GTK_APPLICATION(application), action,
                                              (const char *[]){key, NULL});
    }
}

static void tsr_application_shutdown(GApplication *application)
{
    tsr_drafting_stop();
    G_APPLICATION_CLASS(tsr_application_parent_class)->shutdown(application);
}

static void tsr_application_activate(GApplication *application)
{
    GtkWindow *window = gtk_application_get_active_window(GTK_APPLICATION(application));
    gboolean is_first = window == NULL;

    if (is_first)
        window = GTK_WINDOW(tsr_window_new(GTK_APPLICATION(application)));
    gtk_window_present(window);
    if (is_first)
        tsr_recovery_offer(TSR_WINDOW(window));
}

static void tsr_application_open(GApplication *application, GFile **files, int n_files,
                                 const char *hint)
{
    GtkWindow *window = gtk_application_get_active_window(GTK_APPLICATION(application));

    if (window != NULL && tsr_dialogs_find_open(window) != NULL)
        gtk_window_present(GTK_WINDOW(tsr_window_new(GTK_APPLICATION(application))));
    else
        tsr_application_activate(application);
    tsr_window_open_files(
        TSR_WINDOW(gtk_application_get_active_window(GTK_APPLICATION(application))), files,
        (guint)n_files);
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
