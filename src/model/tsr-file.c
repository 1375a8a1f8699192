#include "tsr-file.h"

#include "tsr-error.h"
#include "tsr-i18n.h"

#include <errno.h>
#include <glib/gstdio.h>

enum { CHUNK_BYTES = 16384, MIB = 1024 * 1024, ORDINARY_MODE = 0666, PERMISSION_BITS = 0777 };

/* GLib's messages repeat the path, or name a temporary file. These give the cause alone. */
static const char *plain_cause(const GError *error)
{
    static const int ERRNOS[] = {ENOENT, EACCES, EISDIR, ENOTDIR, ENOSPC, EROFS, ENAMETOOLONG};

    for (gsize i = 0; i < G_N_ELEMENTS(ERRNOS); i++)
        if (g_error_matches(error, G_IO_ERROR, (int)g_io_error_from_errno(ERRNOS[i])) ||
            g_error_matches(error, G_FILE_ERROR, (int)g_file_error_from_errno(ERRNOS[i])))
            return g_strerror(ERRNOS[i]);
    /* The system's own words for any other cause come last. */
    const char *last = g_strrstr(error->message, ": ");
    return last != NULL ? last + strlen(": ") : error->message;
}

static void report_unreadable(GError **error, const char *source, const GError *cause)
{
    g_set_error(error, cause->domain, cause->code, _("%s: cannot be read: %s"), source,
                plain_cause(cause));
}

GBytes *tsr_stream_read(GInputStream *stream, const char *source, GCancellable *cancellable,
                        GError **error)
{
    g_autoptr(GByteArray) content = g_byte_array_new();
    g_autoptr(GError) cause = NULL;
    guint8 chunk[CHUNK_BYTES];

    while (content->len <= TSR_MAX_FILE_MIB * MIB) {
        gssize length = g_input_stream_read(stream, chunk, sizeof chunk, cancellable, &cause);
        if (length < 0) {
            report_unreadable(error, source, cause);
            return NULL;
        }
        if (length == 0)
            return g_byte_array_free_to_bytes(g_steal_pointer(&content));
        g_byte_array_append(content, chunk, (guint)length);
    }
    tsr_fail_at(error, source, 1, _("the file is larger than the limit of %d MiB"),
                TSR_MAX_FILE_MIB);
    return NULL;
}

gboolean tsr_file_check_ordinary(GFile *file, const char *source, GCancellable *cancellable,
                                 GError **error)
{
    if (g_file_query_file_type(file, G_FILE_QUERY_INFO_NONE, cancellable) != G_FILE_TYPE_SPECIAL)
        return TRUE;
    g_set_error(error, TSR_ERROR, TSR_ERROR_BAD_INPUT,
                _("%s: this is a device or a pipe, not a file"), source);
    return FALSE;
}

GBytes *tsr_file_read(GFile *file, const char *source, GCancellable *cancellable, GError **error)
{
    g_autoptr(GError) cause = NULL;
    g_autoptr(GFileInputStream) stream = g_file_read(file, cancellable, &cause);

    if (stream == NULL) {
        report_unreadable(error, source, cause);
        return NULL;
    }
    return tsr_stream_read(G_INPUT_STREAM(stream), source, cancellable, error);
}

char *tsr_file_dup_checksum(GBytes *bytes)
{
    return g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, bytes);
}

/* Times of modification are too coarse on memory sticks, and change when a file is only copied. */
gboolean tsr_file_check_unchanged(GFile *file, const char *source, const char *checksum,
                                  GError **error)
{
    g_autoptr(GError) cause = NULL;
    g_autoptr(GBytes) bytes = tsr_file_read(file, source, NULL, &cause);
    g_autofree char *present = bytes != NULL ? tsr_file_dup_checksum(bytes) : NULL;

    /* If it is gone or out of reach, writing will either mend that or say why not. */
    if (g_strcmp0(present, checksum) == 0 || (cause != NULL && cause->domain == G_IO_ERROR))
        return TRUE;
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                _("Something else has changed “%s” since it was opened or saved here."), source);
    return FALSE;
}

/* So that a symbolic link stays one, even if it leads nowhere yet. */
static char *follow_links(const char *path)
{
    enum { MOST_LINKS = 40 };
    char *target = g_strdup(path);

    for (int i = 0; i < MOST_LINKS; i++) {
        g_autofree char *link = g_file_read_link(target, NULL);
        g_autofree char *folder = g_path_get_dirname(target);

        if (link == NULL)
            break;
        g_free(target);
        target = g_path_is_absolute(link) ? g_strdup(link) : g_build_filename(folder, link, NULL);
    }
    return target;
}

/*
 * Writes beside the file and renames over it. g_file_replace() would do for most files, but it
 * overwrites in place when the file has a second link or its folder is read-only.
 */
static gboolean replace_local(const char *path, const char *data, gsize length, GError **error)
{
    GStatBuf old;
    gboolean exists = g_stat(path, &old) == 0;
    int mode = exists ? (int)(old.st_mode & PERMISSION_BITS) : ORDINARY_MODE;

    /* A rename ignores the permissions of the file that it replaces. */
    if (exists && g_access(path, W_OK) != 0) {
        int code = errno;
        g_set_error_literal(error, G_FILE_ERROR, (int)g_file_error_from_errno(code),
                            g_strerror(code));
        return FALSE;
    }

    g_autofree char *target = follow_links(path);
    gboolean written = g_file_set_contents_full(
        target, data, (gssize)length, G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
        mode, error);

    if (written && exists)
        g_chmod(path, mode); /* the umask may have dropped some bits */
    return written;
}

/* A device or a pipe is written to, never replaced. */
static gboolean write_through(GFile *file, const char *data, gsize length, GError **error)
{
    g_autoptr(GFileOutputStream) stream = g_file_append_to(file, G_FILE_CREATE_NONE, NULL, error);

    return stream != NULL &&
           g_output_stream_write_all(G_OUTPUT_STREAM(stream), data, length, NULL, NULL, error) &&
           g_output_stream_close(G_OUTPUT_STREAM(stream), NULL, error);
}

gboolean tsr_file_write(GFile *file, const char *source, GBytes *bytes, GError **error)
{
    g_autoptr(GError) cause = NULL;
    gsize length = g_bytes_get_size(bytes);
    const char *data = length > 0 ? g_bytes_get_data(bytes, NULL) : "";

    if (!g_file_is_native(file))
        g_file_replace_contents(file, data, length, NULL, FALSE, G_FILE_CREATE_NONE, NULL, NULL,
                                &cause);
    else if (g_file_query_file_type(file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_SPECIAL)
        write_through(file, data, length, &cause);
    else
        replace_local(g_file_peek_path(file), data, length, &cause);

    if (cause != NULL)
        g_set_error(error, cause->domain, cause->code, _("%s: cannot be written: %s"), source,
                    plain_cause(cause));
    return cause == NULL;
}

char *tsr_file_dup_name(GFile *file)
{
    g_autofree char *name = g_file_get_basename(file);
    return g_filename_display_name(name != NULL ? name : "");
}

gboolean tsr_name_has_suffix(const char *name, const char *suffix)
{
    gsize length = strlen(name);
    return length >= strlen(suffix) &&
           g_ascii_strcasecmp(name + length - strlen(suffix), suffix) == 0;
}
