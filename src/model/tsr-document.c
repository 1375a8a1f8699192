#include "tsr-document.h"

#include "tsr-file.h"
#include "tsr-i18n.h"
#include "tsr-job.h"
#include "tsr-macros.h"
#include "tsr-text.h"

typedef struct {
    TsrNotes notes;
    GError *doubt;
    TsrHistory *history;
    GFile *file;
    gboolean file_is_raw;
    gboolean notes_edited;
    guint64 saved_revision;
    gboolean modified;
    gboolean saving;
} TsrDocumentPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(TsrDocument, tsr_document, G_TYPE_OBJECT)

enum { PROP_MODIFIED = 1, PROP_FILE, N_PROPERTIES };

static GParamSpec *properties[N_PROPERTIES];
static guint changed_signal;

static TsrDocumentPrivate *private_of(TsrDocument *self)
{
    return tsr_document_get_instance_private(self);
}

static void update_modified(TsrDocument *self)
{
    TsrDocumentPrivate *priv = private_of(self);
    gboolean modified = tsr_history_get_revision(priv->history) != priv->saved_revision;

    if (modified == priv->modified)
        return;
    priv->modified = modified;
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_MODIFIED]);
}

static void on_history_changed(TsrDocument *self)
{
    /* Whoever hears of "modified" may ask a stepper, so the steppers hear first. */
    g_object_freeze_notify(G_OBJECT(self));
    update_modified(self);
    g_signal_emit(self, changed_signal, 0);
    g_object_thaw_notify(G_OBJECT(self));
}

static void tsr_document_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    const TsrDocumentPrivate *priv = private_of(TSR_DOCUMENT(object));

    if (id == PROP_MODIFIED)
        g_value_set_boolean(value, priv->modified);
    else
        g_value_set_object(value, priv->file);
}

static void tsr_document_finalize(GObject *object)
{
    TsrDocumentPrivate *priv = private_of(TSR_DOCUMENT(object));

    tsr_notes_clear(&priv->notes);
    g_clear_error(&priv->doubt);
    g_clear_object(&priv->history);
    g_clear_object(&priv->file);
    G_OBJECT_CLASS(tsr_document_parent_class)->finalize(object);
}

static void tsr_document_class_init(TsrDocumentClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);

    object_class->get_property = tsr_document_get_property;
    object_class->finalize = tsr_document_finalize;
    properties[PROP_MODIFIED] = g_param_spec_boolean("modified", NULL, NULL, FALSE, TSR_PARAM_READ);
    properties[PROP_FILE] = g_param_spec_object("file", NULL, NULL, G_TYPE_FILE, TSR_PARAM_READ);
    g_object_class_install_properties(object_class, N_PROPERTIES, properties);
    changed_signal = TSR_SIGNAL_NEW("changed", klass);
}

static void tsr_document_init(TsrDocument *self)
{
    TsrDocumentPrivate *priv = private_of(self);

    tsr_notes_init(&priv->notes);
    priv->history = tsr_history_new(self);
    g_signal_connect_object(priv->history, "changed", G_CALLBACK(on_history_changed), self,
                            G_CONNECT_SWAPPED);
}

/* Reading and writing */

gboolean tsr_document_class_takes_raw(const TsrDocumentClass *klass, const char *source,
                                      GBytes *bytes)
{
    return klass->raw != NULL && !tsr_name_has_suffix(source, klass->suffix) &&
           (klass->raw->matches_name(source) || klass->raw->matches_content(bytes));
}

static gboolean read_text(TsrDocument *self, GBytes *bytes, const char *source, GError **error)
{
    const TsrDocumentClass *klass = TSR_DOCUMENT_GET_CLASS(self);

    if (klass->read_verbatim != NULL) {
        g_autofree char *text = tsr_text_decode(bytes, source, error);
        return text != NULL && klass->read_verbatim(self, text, source, error);
    }

    g_autoptr(TsrReader) reader = tsr_reader_new(bytes, source, &klass->syntax, error);

    if (reader == NULL || !klass->read(self, reader, error))
        return FALSE;
    TSR_SWAP(TsrNotes, private_of(self)->notes, reader->notes);
    TSR_SWAP(GError *, private_of(self)->doubt, reader->doubt);
    return TRUE;
}

TsrDocument *tsr_document_parse(GType type, GBytes *bytes, const char *source, GFile *file,
                                GError **error)
{
    g_autoptr(TsrDocument) self = g_object_new(type, NULL);
    const TsrDocumentClass *klass = TSR_DOCUMENT_GET_CLASS(self);
    gboolean raw = tsr_document_class_takes_raw(klass, source, bytes);

    if (!(raw ? klass->raw->read : read_text)(self, bytes, source, error))
        return NULL;
    private_of(self)->file_is_raw = raw;
    g_set_object(&private_of(self)->file, file);
    return g_steal_pointer(&self);
}

TsrDocument *tsr_document_parse_text(GType type, const char *text, const char *source,
                                     GError **error)
{
    g_autoptr(TsrDocument) self = g_object_new(type, NULL);
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));

    return read_text(self, bytes, source, error) ? g_steal_pointer(&self) : NULL;
}

char *tsr_document_to_text(TsrDocument *self)
{
    const TsrDocumentClass *klass = TSR_DOCUMENT_GET_CLASS(self);
    GString *text = g_string_new(NULL);

    klass->write(self, text);
    if (tsr_document_can_be_named(self))
        tsr_notes_write(&private_of(self)->notes, klass->syntax.notes_style, text);
    return g_string_free(text, FALSE);
}

TsrDocument *tsr_document_duplicate(TsrDocument *self)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GString) text = g_string_new(NULL);

    TSR_DOCUMENT_GET_CLASS(self)->write(self, text);
    TsrDocument *copy = tsr_document_parse_text(G_OBJECT_TYPE(self), text->str, "", &error);
    g_assert_no_error(error); /* whatever is written can be read */

    tsr_notes_copy(&private_of(copy)->notes, &private_of(self)->notes);
    g_set_object(&private_of(copy)->file, private_of(self)->file);
    return copy;
}

gboolean tsr_document_equal(TsrDocument *a, TsrDocument *b)
{
    g_autofree char *first = G_OBJECT_TYPE(a) == G_OBJECT_TYPE(b) ? tsr_document_to_text(a) : NULL;
    g_autofree char *second = first != NULL ? tsr_document_to_text(b) : NULL;

    return first != NULL && g_str_equal(first, second);
}

/* Moves */

TsrHistory *tsr_document_get_history(TsrDocument *self)
{
    return private_of(self)->history;
}

void tsr_document_apply(TsrDocument *self, TsrMove *move)
{
    tsr_history_apply(private_of(self)->history, move);
}

typedef struct {
    TsrMove base;
    char *name;
} Rename;

static void rename_swap(TsrMove *move, gpointer subject)
{
    TSR_SWAP(char *, ((Rename *)move)->name, private_of(subject)->notes.name);
    private_of(subject)->notes_edited = TRUE;
}

static void rename_clear(TsrMove *move)
{
    g_free(((Rename *)move)->name);
}

TsrMove *tsr_document_move_rename(TsrDocument *self, const char *name)
{
    g_autofree char *tidy = tsr_notes_tidy_name(name);

    if (g_strcmp0(tidy, tsr_document_get_name(self)) == 0)
        return NULL;
    Rename move = {{rename_swap, rename_clear}, g_steal_pointer(&tidy)};
    return g_memdup2(&move, sizeof move);
}

typedef struct {
    TsrMove base;
    TsrDocument *other;
} Replace;

static void replace_swap(TsrMove *move, gpointer subject)
{
    TsrDocument *other = ((Replace *)move)->other;

    TSR_DOCUMENT_GET_CLASS(other)->exchange(subject, other);
    TSR_SWAP(TsrNotes, private_of(other)->notes, private_of(subject)->notes);
    private_of(subject)->notes_edited = TRUE;
}

static void replace_clear(TsrMove *move)
{
    g_object_unref(((Replace *)move)->other);
}

TsrMove *tsr_document_move_replace(TsrDocument *self, TsrDocument *other)
{
    g_return_val_if_fail(G_OBJECT_TYPE(self) == G_OBJECT_TYPE(other), NULL);

    if (tsr_document_equal(self, other))
        return NULL;
    Replace move = {{replace_swap, replace_clear}, tsr_document_duplicate(other)};
    return g_memdup2(&move, sizeof move);
}

/* Names */

gboolean tsr_document_can_be_named(TsrDocument *self)
{
    return TSR_DOCUMENT_GET_CLASS(self)->read_verbatim == NULL;
}

const char *tsr_document_get_suffix(TsrDocument *self)
{
    return TSR_DOCUMENT_GET_CLASS(self)->suffix;
}

const char *tsr_document_get_name(TsrDocument *self)
{
    return private_of(self)->notes.name;
}

char *tsr_document_dup_remarks(TsrDocument *self)
{
    return tsr_notes_dup_remarks(&private_of(self)->notes);
}

const GError *tsr_document_get_doubt(TsrDocument *self)
{
    return private_of(self)->doubt;
}

GFile *tsr_document_get_file(TsrDocument *self)
{
    return private_of(self)->file;
}

gboolean tsr_document_get_file_is_raw(TsrDocument *self)
{
    return private_of(self)->file_is_raw;
}

gboolean tsr_document_get_modified(TsrDocument *self)
{
    return private_of(self)->modified;
}

char *tsr_document_dup_title(TsrDocument *self)
{
    const TsrDocumentPrivate *priv = private_of(self);

    if (priv->notes.name != NULL)
        return g_strdup(priv->notes.name);

    g_autofree char *file_name = priv->file != NULL ? tsr_file_dup_name(priv->file) : NULL;
    char *title = file_name != NULL ? tsr_notes_tidy_name(file_name) : NULL;
    return title != NULL ? title : g_strdup(_("Untitled"));
}

/* Saving. The bytes are taken at once, so edits made during a slow save stay unsaved. */

typedef struct {
    GFile *file;
    char *name;
    GBytes *bytes;
    gboolean raw;
    gboolean is_copy; /* the document does not count as saved by it */
    guint64 revision;
} Save;

static void save_free(gpointer data)
{
    Save *save = data;
    g_object_unref(save->file);
    g_free(save->name);
    g_clear_pointer(&save->bytes, g_bytes_unref);
    g_free(save);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Save, save_free)

/* The raw format has no notes, so it cannot stand in for a text file or for notes that were typed.
 */
static gboolean raw_would_lose_notes(TsrDocument *self)
{
    const TsrDocumentPrivate *priv = private_of(self);

    return (priv->file != NULL && !priv->file_is_raw) ||
           (priv->notes_edited && (priv->notes.name != NULL || priv->notes.lines->len > 0));
}

gboolean tsr_document_can_save_in_place(TsrDocument *self)
{
    const TsrDocumentPrivate *priv = private_of(self);

    if (priv->file == NULL || !priv->file_is_raw)
        return priv->file != NULL;

    g_autofree char *name = tsr_file_dup_name(priv->file);
    g_autoptr(GBytes) bytes = TSR_DOCUMENT_GET_CLASS(self)->raw->write(self, NULL);
    return bytes != NULL && !raw_would_lose_notes(self) &&
           tsr_document_class_takes_raw(TSR_DOCUMENT_GET_CLASS(self), name, bytes);
}

static Save *save_new(TsrDocument *self, GFile *file, GError **error)
{
    const TsrDocumentPrivate *priv = private_of(self);
    const TsrRawFormat *raw = TSR_DOCUMENT_GET_CLASS(self)->raw;
    gboolean in_place = tsr_document_can_save_in_place(self) && g_file_equal(priv->file, file);
    g_autoptr(Save) save = g_new0(Save, 1);

    save->file = g_object_ref(file);
    save->name = tsr_file_dup_name(file);
    save->revision = tsr_history_get_revision(priv->history);
    save->raw = raw != NULL && (raw->matches_name(save->name) || (in_place && priv->file_is_raw));
    save->is_copy = save->raw && raw_would_lose_notes(self);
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
    return tsr_file_write(save->file, save->name, save->bytes, error) ? save : NULL;
}

static void on_written(GObject *source, GAsyncResult *result, gpointer user_data)
{
    TsrDocument *self = TSR_DOCUMENT(source);
    TsrDocumentPrivate *priv = private_of(self);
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
        priv->file_is_raw = save->raw;
        if (g_set_object(&priv->file, save->file))
            g_object_notify_by_pspec(source, properties[PROP_FILE]);
        update_modified(self);
    }
    g_task_return_boolean(task, TRUE);
}

void tsr_document_save_async(TsrDocument *self, GFile *file, GAsyncReadyCallback done,
                             gpointer user_data)
{
    static const TsrWork WRITE = {write_in_thread, save_free, NULL};
    GError *error = NULL;
    Save *save = save_new(self, file, &error);

    if (save == NULL) {
        g_task_report_error(self, done, user_data, NULL, error);
        return;
    }
    private_of(self)->saving = TRUE;
    g_object_unref(
        tsr_job_start(&WRITE, save, self, on_written, g_task_new(self, NULL, done, user_data)));
}

gboolean tsr_document_save_finish(TsrDocument *self, GAsyncResult *result, GError **error)
{
    return g_task_propagate_boolean(G_TASK(result), error);
}
