#include "tsr-draft.h"

#include "sphinx/tsr-design-format.h"
#include "sphinx/tsr-sphinx-document.h"
#include "tsr-activity.h"
#include "tsr-document-private.h"

#define HEADER "draft"

GKeyFile *tsr_draft_new(void)
{
    GKeyFile *draft = g_key_file_new();

    g_key_file_set_integer(draft, HEADER, "format", TSR_FORMAT_VERSION);
    return draft;
}

/* Saves the raw form, since the text form leaves out the keys that moved no tile. */
static void add_recording(GKeyFile *draft, const char *group, TsrDocument *document)
{
    g_autoptr(GBytes) bytes = TSR_DOCUMENT_GET_CLASS(document)->raw->write(document, NULL);
    g_autofree char *text = g_base64_encode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));

    g_key_file_set_string(draft, group, "raw", text);
}

char *tsr_draft_add(GKeyFile *draft, TsrDocument *document)
{
    const TsrDocumentPrivate *priv = tsr_document_private(document);
    gboolean has_file = tsr_document_can_save_in_place(document);
    g_autofree char *text = tsr_document_to_text(document);
    gsize number = 0;

    g_strfreev(g_key_file_get_groups(draft, &number));
    char *group = g_strdup_printf("document %zu", number);

    g_key_file_set_string(draft, group, "suffix", tsr_document_get_suffix(document));
    g_key_file_set_boolean(draft, group, "modified", priv->modified);
    if (has_file) {
        g_autofree char *uri = g_file_get_uri(priv->file);

        g_key_file_set_string(draft, group, "file", uri);
        g_key_file_set_string(draft, group, "sha256", priv->checksum != NULL ? priv->checksum : "");
    }
    if (has_file && priv->file_is_raw)
        add_recording(draft, group, document);
    else
        g_key_file_set_string(draft, group, "text", text);
    return group;
}

static gpointer fail_damaged(const char *source, GError **error)
{
    g_set_error(error, G_KEY_FILE_ERROR, G_KEY_FILE_ERROR_PARSE, "%s: this draft is damaged",
                source);
    return NULL;
}

GKeyFile *tsr_draft_parse(GBytes *bytes, const char *source, GError **error)
{
    g_autoptr(GKeyFile) draft = g_key_file_new();
    int version = 0;

    if (g_bytes_get_size(bytes) > 0 &&
        g_key_file_load_from_bytes(draft, bytes, G_KEY_FILE_NONE, NULL))
        version = g_key_file_get_integer(draft, HEADER, "format", NULL);
    if (version < 1)
        return fail_damaged(source, error);
    return tsr_check_format_version(version, source, 2, error) ? g_steal_pointer(&draft) : NULL;
}

GStrv tsr_draft_dup_groups(GKeyFile *draft)
{
    g_auto(GStrv) groups = g_key_file_get_groups(draft, NULL);
    return g_strdupv(groups + 1);
}

static TsrDocument *parse_group(GKeyFile *draft, const char *group, const char *source,
                                GError **error)
{
    g_autofree char *suffix = g_key_file_get_string(draft, group, "suffix", NULL);
    g_autofree char *text = g_key_file_get_string(draft, group, "text", NULL);
    g_autofree char *raw = g_key_file_get_string(draft, group, "raw", NULL);
    GType type = suffix != NULL ? tsr_activity_type_for_name(suffix) : G_TYPE_NONE;

    if (type == G_TYPE_NONE)
        return fail_damaged(source, error);
    if (text != NULL) {
        TsrDocument *document = tsr_document_parse_text(type, text, suffix, error);

        g_prefix_error(error, "%s: ", source);
        return document;
    }

    g_autoptr(TsrDocument) document = g_object_new(type, NULL);
    const TsrRawFormat *format = TSR_DOCUMENT_GET_CLASS(document)->raw;
    gsize length = 0;

    if (raw == NULL || format == NULL)
        return fail_damaged(source, error);

    guchar *data = g_base64_decode(raw, &length);
    g_autoptr(GBytes) bytes = g_bytes_new_take(data, length);

    tsr_document_private(document)->file_is_raw = TRUE;
    return format->read(document, bytes, source, error) ? g_steal_pointer(&document) : NULL;
}

/* Version 0.1 kept an unfinished Sphinx design in keys of the draft. */
static void migrate_design(TsrDocument *document, GKeyFile *draft, const char *group)
{
    g_auto(TsrDesign) design = {0};

    tsr_design_read_draft(&design, draft, group);
    g_autofree char *lines = tsr_design_dup_text(&design);
    if (*lines != '\0')
        tsr_document_set_progress(document, lines, FALSE);
}

TsrDocument *tsr_draft_dup_document(GKeyFile *draft, const char *group, const char *source,
                                    GError **error)
{
    TsrDocument *document = parse_group(draft, group, source, error);
    g_autofree char *uri = g_key_file_get_string(draft, group, "file", NULL);

    if (document == NULL)
        return NULL;

    TsrDocumentPrivate *priv = tsr_document_private(document);
    priv->file = uri != NULL ? g_file_new_for_uri(uri) : NULL;
    priv->checksum = g_key_file_get_string(draft, group, "sha256", NULL);
    if (g_key_file_get_boolean(draft, group, "modified", NULL))
        priv->saved_revision = G_MAXUINT64; /* a revision that undo can never reach */
    if (TSR_IS_SPHINX_DOCUMENT(document))
        migrate_design(document, draft, group);
    tsr_document_update_modified(document);
    return document;
}
