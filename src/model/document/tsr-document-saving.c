/* Saving. The bytes are taken at once, so edits made during a slow save stay unsaved. */
#include "tsr-document-private.h"

#include "base/tsr-i18n.h"
#include "run/tsr-job.h"
#include "tsr-file.h"

typedef struct {
    GFile *file;
    char *name;
    GBytes *bytes;
    char *expected; /* the checksum of what may be overwritten, or NULL for anything */
    gboolean raw;
    gboolean is_copy; /* the document does not count as saved by it */
    guint64 revision;
    char *progress;
} Save;

static void save_free(gpointer data)
{
    Save *save = data;
    g_object_unref(save->file);
    g_free(save->name);
    g_free(save->expected);
    g_free(save->progress);
    g_clear_pointer(&save->bytes, g_bytes_unref);
    g_free(save);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Save, save_free)

/* The raw format has no notes, so it cannot stand in for a text file or for typed notes. */
static gboolean raw_would_lose_work(TsrDocument *self)
{
    const TsrDocumentPrivate *priv = tsr_document_private(self);

    return !TSR_DOCUMENT_GET_CLASS(self)->raw->holds_puzzle(self) ||
           (priv->file != NULL && !priv->file_is_raw) ||
           (priv->notes_edited && (priv->notes.name != NULL || priv->notes.lines->len > 0));
}

gboolean tsr_document_can_save_in_place(TsrDocument *self)
{
    const TsrDocumentPrivate *priv = tsr_document_private(self);
    g_autofree char *name = priv->file != NULL ? tsr_file_dup_name(priv->file) : NULL;

    /* A spreadsheet's or another program's file should stay in the form that it has. */
    if (name == NULL || !priv->file_is_raw)
        return name != NULL && !tsr_name_has_suffix(name, ".csv") && !priv->file_is_foreign;

    g_autoptr(GBytes) bytes = TSR_DOCUMENT_GET_CLASS(self)->raw->write(self, NULL);
    return bytes != NULL && !raw_would_lose_work(self) &&
           tsr_document_class_takes_raw(TSR_DOCUMENT_GET_CLASS(self), name, bytes);
}

static Save *save_new(TsrDocument *self, GFile *file, GError **error)
{
    const TsrDocumentPrivate *priv = tsr_document_private(self);
    const TsrRawFormat *raw = TSR_DOCUMENT_GET_CLASS(self)->raw;
    gboolean in_place = tsr_document_can_save_in_place(self) && g_file_equal(priv->file, file);
    g_autoptr(Save) save = g_new0(Save, 1);

    save->file = g_object_ref(file);
    save->name = tsr_file_dup_name(file);
    save->revision = tsr_history_get_revision(priv->history);
    save->progress = g_strdup(priv->progress);
    save->raw = raw != NULL && (raw->matches_name(save->name) || (in_place && priv->file_is_raw));
    save->is_copy = save->raw && raw_would_lose_work(self);
    if (priv->saving) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_PENDING,
                            _("the last save is still being written"));
    } else if (save->raw) {
        save->bytes = raw->write(self, error);
    } else {
        char *text = tsr_document_to_text(self);
        save->bytes = g_bytes_new_take(text, strlen(text));
    }
    if (save->bytes != NULL)
        return g_steal_pointer(&save);
    g_prefix_error(error, "%s: ", save->name);
    return NULL;
}

static gpointer write_in_thread(gpointer input, TsrJob *job, GError **error)
{
    Save *save = input;
    gboolean written = tsr_file_check_ordinary(save->file, save->name, NULL, error) &&
                       (save->expected == NULL ||
                        tsr_file_check_unchanged(save->file, save->name, save->expected, error)) &&
                       tsr_file_write(save->file, save->name, save->bytes, error);

    return written ? save : NULL;
}

static void on_written(GObject *source, GAsyncResult *result, gpointer user_data)
{
    TsrDocument *self = TSR_DOCUMENT(source);
    TsrDocumentPrivate *priv = tsr_document_private(self);
    g_autoptr(GTask) task = user_data;
    GError *error = NULL;
    const Save *save = tsr_job_finish(result, &error);

    priv->saving = FALSE;
    if (save == NULL) {
        g_task_return_error(task, error);
        return;
    }
    if (!save->is_copy) {
        priv->saved_revision = save->revision;
        priv->spent_revision = G_MAXUINT64;
        g_free(priv->saved_progress);
        priv->saved_progress = g_strdup(save->progress);
        priv->file_is_raw = save->raw;
        priv->file_is_foreign = FALSE;
        g_free(priv->checksum);
        priv->checksum = tsr_file_dup_checksum(save->bytes);
        if (g_set_object(&priv->file, save->file))
            g_object_notify(source, "file");
        tsr_document_update_modified(self);
    }
    g_task_return_boolean(task, TRUE);
}

void tsr_document_save_async(TsrDocument *self, GFile *file, gboolean overwrite,
                             GAsyncReadyCallback done, gpointer user_data)
{
    static const TsrWork WRITE = {write_in_thread, save_free, NULL};
    TsrDocumentPrivate *priv = tsr_document_private(self);
    GError *error = NULL;
    Save *save = save_new(self, file, &error);

    if (save == NULL) {
        g_task_report_error(self, done, user_data, NULL, error);
        return;
    }
    if (!overwrite && priv->file != NULL && g_file_equal(priv->file, file))
        save->expected = g_strdup(priv->checksum);
    priv->saving = TRUE;
    g_object_unref(
        tsr_job_start(&WRITE, save, self, on_written, g_task_new(self, NULL, done, user_data)));
}

gboolean tsr_document_save_finish(TsrDocument *self, GAsyncResult *result, GError **error)
{
    return g_task_propagate_boolean(G_TASK(result), error);
}
