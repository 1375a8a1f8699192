#include "tsr-document-private.h"

#include "base/tsr-i18n.h"
#include "base/tsr-macros.h"
#include "text/tsr-text.h"
#include "tsr-file.h"

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(TsrDocument, tsr_document, G_TYPE_OBJECT)

enum { PROP_MODIFIED = 1, PROP_FILE, N_PROPERTIES };

static GParamSpec *properties[N_PROPERTIES];
static guint changed_signal;

TsrDocumentPrivate *tsr_document_private(TsrDocument *self)
{
    return tsr_document_get_instance_private(self);
}

void tsr_document_update_modified(TsrDocument *self)
{
    TsrDocumentPrivate *priv = tsr_document_private(self);
    guint64 revision = tsr_history_get_revision(priv->history);
    gboolean modified =
        (revision != priv->saved_revision && revision != priv->spent_revision) ||
        (!priv->progress_is_spent && !g_str_equal(priv->progress, priv->saved_progress));

    if (modified == priv->modified)
        return;
    priv->modified = modified;
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_MODIFIED]);
}

static void on_history_changed(TsrDocument *self)
{
    /* A handler of "modified" may read a stepper, so "changed" must update those first. */
    g_object_freeze_notify(G_OBJECT(self));
    tsr_document_update_modified(self);
    g_signal_emit(self, changed_signal, 0);
    g_object_thaw_notify(G_OBJECT(self));
}

static void tsr_document_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    const TsrDocumentPrivate *priv = tsr_document_private(TSR_DOCUMENT(object));

    if (id == PROP_MODIFIED)
        g_value_set_boolean(value, priv->modified);
    else
        g_value_set_object(value, priv->file);
}

static void tsr_document_finalize(GObject *object)
{
    TsrDocumentPrivate *priv = tsr_document_private(TSR_DOCUMENT(object));

    tsr_notes_clear(&priv->notes);
    g_ptr_array_unref(priv->warnings);
    g_clear_object(&priv->history);
    g_clear_object(&priv->file);
    g_free(priv->checksum);
    g_free(priv->progress);
    g_free(priv->saved_progress);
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
    TsrDocumentPrivate *priv = tsr_document_private(self);

    tsr_notes_init(&priv->notes);
    priv->warnings = tsr_warnings_new();
    priv->progress = g_strdup("");
    priv->saved_progress = g_strdup("");
    priv->spent_revision = G_MAXUINT64;
    priv->history = tsr_history_new(self);
    g_signal_connect_object(priv->history, "changed", G_CALLBACK(on_history_changed), self,
                            G_CONNECT_SWAPPED);
}

gboolean tsr_document_class_takes_raw(const TsrDocumentClass *klass, const char *source,
                                      GBytes *bytes)
{
    return klass->raw != NULL && !tsr_name_has_suffix(source, klass->suffix) &&
           (klass->raw->matches_name(source) || klass->raw->matches_content(bytes));
}

/* Sets the progress of a new document, without making it modified. */
static void begin_with_progress(TsrDocument *self, const char *lines)
{
    TsrDocumentPrivate *priv = tsr_document_private(self);

    g_free(priv->saved_progress);
    priv->saved_progress = g_strdup(lines);
    tsr_document_set_progress(self, lines, FALSE);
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
    TSR_SWAP(TsrNotes, tsr_document_private(self)->notes, reader->notes);
    if (reader->progress != NULL)
        begin_with_progress(self, reader->progress);
    tsr_warnings_sort(reader->warnings);
    TSR_SWAP(TsrWarnings *, tsr_document_private(self)->warnings, reader->warnings);
    tsr_document_private(self)->file_is_foreign =
        reader->is_foreign && !tsr_name_has_suffix(source, klass->suffix);
    return TRUE;
}

TsrDocument *tsr_document_parse(GType type, GBytes *bytes, const char *source, GFile *file,
                                GError **error)
{
    g_autoptr(TsrDocument) self = g_object_new(type, NULL);
    const TsrDocumentClass *klass = TSR_DOCUMENT_GET_CLASS(self);
    gboolean raw = tsr_document_class_takes_raw(klass, source, bytes);

    gboolean loaded =
        raw ? klass->raw->read(self, bytes, source, error) : read_text(self, bytes, source, error);
    if (!loaded)
        return NULL;
    tsr_document_private(self)->file_is_raw = raw;
    g_set_object(&tsr_document_private(self)->file, file);
    if (file != NULL)
        tsr_document_private(self)->checksum = tsr_file_dup_checksum(bytes);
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
    g_string_append(text, tsr_document_get_progress(self));
    if (tsr_document_can_be_named(self))
        tsr_notes_write(&tsr_document_private(self)->notes, klass->syntax.notes_style, text);
    return g_string_free(text, FALSE);
}

TsrDocument *tsr_document_copy(TsrDocument *self)
{
    TsrDocument *copy = g_object_new(G_OBJECT_TYPE(self), NULL);

    TSR_DOCUMENT_GET_CLASS(self)->copy(copy, self);
    begin_with_progress(copy, tsr_document_get_progress(self));
    tsr_notes_copy(&tsr_document_private(copy)->notes, &tsr_document_private(self)->notes);
    return copy;
}

TsrDocument *tsr_document_duplicate(TsrDocument *self)
{
    TsrDocument *copy = tsr_document_copy(self);

    g_set_object(&tsr_document_private(copy)->file, tsr_document_private(self)->file);
    return copy;
}

gboolean tsr_document_equal(TsrDocument *a, TsrDocument *b)
{
    if (G_OBJECT_TYPE(a) != G_OBJECT_TYPE(b))
        return FALSE;

    g_autofree char *first = tsr_document_to_text(a);
    g_autofree char *second = tsr_document_to_text(b);

    return g_str_equal(first, second);
}

TsrHistory *tsr_document_get_history(TsrDocument *self)
{
    return tsr_document_private(self)->history;
}

void tsr_document_apply(TsrDocument *self, TsrMove *move)
{
    tsr_history_apply(tsr_document_private(self)->history, move);
}

typedef struct {
    TsrMove base;
    char *name;
} Rename;

static void rename_swap(TsrMove *move, gpointer subject)
{
    TSR_SWAP(char *, ((Rename *)move)->name, tsr_document_private(subject)->notes.name);
    tsr_document_private(subject)->notes_edited = TRUE;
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
    tsr_document_swap_progress(subject, &tsr_document_private(other)->progress);
    TSR_SWAP(TsrNotes, tsr_document_private(other)->notes, tsr_document_private(subject)->notes);
    tsr_document_private(subject)->notes_edited = TRUE;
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
    Replace move = {{replace_swap, replace_clear}, tsr_document_copy(other)};
    return g_memdup2(&move, sizeof move);
}

const char *tsr_document_get_progress(TsrDocument *self)
{
    return tsr_document_private(self)->progress;
}

void tsr_document_set_progress(TsrDocument *self, const char *lines, gboolean is_spent)
{
    g_autofree char *old = g_strdup(lines);

    tsr_document_swap_progress(self, &old);
    tsr_document_private(self)->progress_is_spent = is_spent;
    tsr_document_update_modified(self);
}

void tsr_document_swap_progress(TsrDocument *self, char **lines)
{
    TSR_SWAP(char *, tsr_document_private(self)->progress, *lines);
    tsr_document_private(self)->progress_is_spent = FALSE;
}

void tsr_document_mark_spent(TsrDocument *self)
{
    TsrDocumentPrivate *priv = tsr_document_private(self);

    priv->spent_revision = tsr_history_get_revision(priv->history);
    tsr_document_update_modified(self);
}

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
    return tsr_document_private(self)->notes.name;
}

char *tsr_document_dup_remarks(TsrDocument *self)
{
    return tsr_notes_dup_remarks(&tsr_document_private(self)->notes);
}

const TsrWarnings *tsr_document_get_warnings(TsrDocument *self)
{
    return tsr_document_private(self)->warnings;
}

GFile *tsr_document_get_file(TsrDocument *self)
{
    return tsr_document_private(self)->file;
}

gboolean tsr_document_get_file_is_raw(TsrDocument *self)
{
    return tsr_document_private(self)->file_is_raw;
}

gboolean tsr_document_get_modified(TsrDocument *self)
{
    return tsr_document_private(self)->modified;
}

char *tsr_document_dup_title(TsrDocument *self)
{
    const TsrDocumentPrivate *priv = tsr_document_private(self);

    if (priv->notes.name != NULL)
        return g_strdup(priv->notes.name);

    g_autofree char *file_name = priv->file != NULL ? tsr_file_dup_name(priv->file) : NULL;
    char *title = file_name != NULL ? tsr_notes_tidy_name(file_name) : NULL;
    return title != NULL ? title : g_strdup(_("Untitled"));
}

char *tsr_document_dup_file_state(TsrDocument *document)
{
    GFile *file = tsr_document_get_file(document);
    gboolean is_modified = tsr_document_get_modified(document);

    if (file == NULL)
        return g_strdup(is_modified ? _("Unsaved changes") : _("No file yet"));

    /* With no name of its own, its title is the file's name already. */
    if (tsr_document_get_name(document) == NULL)
        return g_strdup(is_modified ? _("Unsaved changes") : _("Saved"));

    g_autofree char *name = tsr_file_dup_name(file);

    /* Translators: %s is the name of a file. */
    return g_strdup_printf(is_modified ? _("%s · unsaved changes") : "%s", name);
}
