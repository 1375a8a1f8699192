#include "tsr-drafts.h"

#include "base/tsr-i18n.h"
#include "document/tsr-draft-store.h"
#include "document/tsr-draft.h"

enum { DELAY_MILLISECONDS = 1000 };

struct _TsrDrafts {
    GObject parent_instance;
    char *root;
    TsrDraftStore *store;
    GPtrArray *workspaces;
    guint timer;
    gboolean is_failing;
};

G_DEFINE_FINAL_TYPE(TsrDrafts, tsr_drafts, G_TYPE_OBJECT)

static void write_workspace(TsrWorkspace *workspace, GKeyFile *draft, int number)
{
    for (guint i = 0; tsr_workspace_get_document(workspace, i) != NULL; i++) {
        TsrDocument *document = tsr_workspace_get_document(workspace, i);

        if (document != workspace->typed_for &&
            !tsr_lesson_player_has_unsaved_work(workspace->player, document))
            continue;

        g_autofree char *group = tsr_draft_add(draft, document);
        g_key_file_set_integer(draft, group, "window", number);
        if (document == workspace->typed_for)
            g_key_file_set_string(draft, group, "typed", workspace->typed);
    }
}

/* Returns whether that changed anything. */
static gboolean fill_store(TsrDrafts *self)
{
    g_autoptr(GKeyFile) draft = tsr_draft_new();

    for (guint i = 0; i < self->workspaces->len; i++)
        write_workspace(self->workspaces->pdata[i], draft, (int)i + 1);

    g_auto(GStrv) groups = tsr_draft_dup_groups(draft);
    g_autofree char *text = groups[0] != NULL ? g_key_file_to_data(draft, NULL, NULL) : NULL;
    return tsr_draft_store_set(self->store, text);
}

gboolean tsr_drafts_flush(TsrDrafts *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    fill_store(self);
    return tsr_draft_store_flush(self->store, NULL);
}

static gpointer flush_in_thread(gpointer store, TsrJob *job, GError **error)
{
    return tsr_draft_store_flush(store, error) ? store : NULL;
}

/* One warning is enough until drafting has worked again. */
static void on_flushed(GObject *source, GAsyncResult *result, gpointer user_data)
{
    TsrDrafts *self = TSR_DRAFTS(source);
    g_autoptr(GError) error = NULL;

    if (tsr_job_finish(result, &error) == NULL && !self->is_failing) {
        /* Translators: %s names a folder, and says why it cannot be written. */
        g_autofree char *text =
            g_strdup_printf(_("Save often, as no draft can be kept. %s"), error->message);

        for (guint i = 0; i < self->workspaces->len; i++)
            tsr_prompter_toast(TSR_WORKSPACE(self->workspaces->pdata[i])->prompter, text);
    }
    self->is_failing = error != NULL;
}

static void on_timer(gpointer data)
{
    static const TsrWork FLUSH = {flush_in_thread, g_object_unref, NULL};
    TsrDrafts *self = data;

    self->timer = 0;
    if (fill_store(self) || self->is_failing)
        g_object_unref(tsr_job_start(&FLUSH, g_object_ref(self->store), self, on_flushed, NULL));
}

static void on_changed(TsrDrafts *self)
{
    if (self->timer == 0)
        self->timer = g_timeout_add_once(DELAY_MILLISECONDS, on_timer, self);
}

static void on_closed(TsrDrafts *self, TsrWorkspace *workspace)
{
    g_ptr_array_remove(self->workspaces, workspace);
    on_changed(self);
}

void tsr_drafts_add(TsrDrafts *self, TsrWorkspace *workspace)
{
    g_ptr_array_add(self->workspaces, g_object_ref(workspace));
    g_signal_connect_object(workspace, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(workspace, "closed", G_CALLBACK(on_closed), self, G_CONNECT_SWAPPED);
}

const char *tsr_drafts_get_root(TsrDrafts *self)
{
    return self->root;
}

static void tsr_drafts_finalize(GObject *object)
{
    TsrDrafts *self = TSR_DRAFTS(object);

    g_clear_handle_id(&self->timer, g_source_remove);
    g_ptr_array_unref(self->workspaces);
    g_object_unref(self->store);
    g_free(self->root);
    G_OBJECT_CLASS(tsr_drafts_parent_class)->finalize(object);
}

static void tsr_drafts_class_init(TsrDraftsClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = tsr_drafts_finalize;
}

static void tsr_drafts_init(TsrDrafts *self)
{
    self->workspaces = g_ptr_array_new_with_free_func(g_object_unref);
}

TsrDrafts *tsr_drafts_new(const char *root)
{
    TsrDrafts *self = g_object_new(TSR_TYPE_DRAFTS, NULL);

    self->root = g_strdup(root);
    self->store = tsr_draft_store_new(root);
    return self;
}
