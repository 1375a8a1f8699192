#include "tsr-drafting.h"

#include "base/tsr-i18n.h"
#include "document/tsr-draft-store.h"
#include "document/tsr-draft.h"
#include "run/tsr-job.h"
#include "tsr-window.h"

#include <glib-unix.h>

enum { DELAY_MS = 1000 };

static GtkApplication *application;
static TsrDraftStore *store; /* NULL unless drafting has started */
static guint timer;
static gboolean failing;

char *tsr_drafting_dup_root(void)
{
    return g_build_filename(g_get_user_state_dir(), "tessera", "drafts", NULL);
}

/* Returns whether that changed anything. */
static gboolean fill_draft_store(void)
{
    g_autoptr(GKeyFile) draft = tsr_draft_new();
    int number = 0;

    for (GList *link = gtk_application_get_windows(application); link != NULL; link = link->next)
        if (TSR_IS_WINDOW(link->data))
            tsr_window_write_draft(link->data, draft, ++number);

    g_auto(GStrv) groups = tsr_draft_dup_groups(draft);
    g_autofree char *text = groups[0] != NULL ? g_key_file_to_data(draft, NULL, NULL) : NULL;
    return tsr_draft_store_set(store, text);
}

static gpointer flush_in_thread(gpointer input, TsrJob *job, GError **error)
{
    return tsr_draft_store_flush(input, error) ? input : NULL;
}

/* One warning is enough until drafting has worked again. */
static void on_flushed(GObject *source, GAsyncResult *result, gpointer user_data)
{
    GtkWindow *window = gtk_application_get_active_window(GTK_APPLICATION(source));
    g_autoptr(GError) error = NULL;

    if (tsr_job_finish(result, &error) == NULL && !failing && TSR_IS_WINDOW(window)) {
        /* Translators: %s names a folder, and says why it cannot be written. */
        g_autofree char *text =
            g_strdup_printf(_("Save often, as no draft can be kept. %s"), error->message);
        tsr_window_show_toast(TSR_WINDOW(window), text);
    }
    failing = error != NULL;
}

static void on_timer(gpointer user_data)
{
    static const TsrWork FLUSH = {flush_in_thread, g_object_unref, NULL};

    timer = 0;
    if (fill_draft_store() || failing)
        g_object_unref(tsr_job_start(&FLUSH, g_object_ref(store), application, on_flushed, NULL));
}

void tsr_drafting_touch(void)
{
    if (store != NULL && timer == 0)
        timer = g_timeout_add_once(DELAY_MS, on_timer, NULL);
}

gboolean tsr_drafting_flush(void)
{
    fill_draft_store();
    return tsr_draft_store_flush(store, NULL);
}

static gboolean on_told_to_end(gpointer number)
{
    tsr_drafting_flush();
    signal(GPOINTER_TO_INT(number), SIG_DFL);
    raise(GPOINTER_TO_INT(number));
    return G_SOURCE_REMOVE;
}

/* A dialog that closes takes with it what was typed there. */
void tsr_drafting_start(GtkApplication *for_application)
{
    static const int SIGNALS[] = {SIGHUP, SIGINT, SIGTERM};
    g_autofree char *root = tsr_drafting_dup_root();

    application = for_application;
    store = tsr_draft_store_new(root);
    g_signal_connect(gtk_window_get_toplevels(), "items-changed", tsr_drafting_touch, NULL);
    g_signal_connect(application, "query-end", G_CALLBACK(tsr_drafting_flush), NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(SIGNALS); i++)
        g_unix_signal_add(SIGNALS[i], on_told_to_end, GINT_TO_POINTER(SIGNALS[i]));
}

void tsr_drafting_stop(void)
{
    tsr_drafting_flush();
    g_clear_handle_id(&timer, g_source_remove);
    g_clear_object(&store);
}
