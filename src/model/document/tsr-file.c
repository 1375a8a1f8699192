#include "tsr-file.h"

#include "base/tsr-error.h"
#include "base/tsr-i18n.h"

#include <errno.h>
#include <gio/gfiledescriptorbased.h>
#include <stdlib.h>
#include <sys/acl.h>

enum { CHUNK_BYTES = 16384, MIB = 1024 * 1024 };

/* Returns the cause alone, since GLib's messages repeat the path or name a temporary file. */
static const char *plain_cause(const GError *error)
{
    static const int ERRNOS[] = {ENOENT, EACCES, EISDIR, ENOTDIR, ENOSPC, EROFS, ENAMETOOLONG};

    for (gsize i = 0; i < G_N_ELEMENTS(ERRNOS); i++)
        if (g_error_matches(error, G_IO_ERROR, (int)g_io_error_from_errno(ERRNOS[i])))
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

/* Compares content, since modification times are coarse on memory sticks and change on copying. */
gboolean tsr_file_check_unchanged(GFile *file, const char *source, const char *checksum,
                                  GError **error)
{
    g_autoptr(GError) cause = NULL;
    g_autoptr(GBytes) bytes = tsr_file_read(file, source, NULL, &cause);
    g_autofree char *present = bytes != NULL ? tsr_file_dup_checksum(bytes) : NULL;

    if (g_strcmp0(present, checksum) == 0 ||
        g_error_matches(cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
        return TRUE;
    if (cause != NULL && cause->domain == G_IO_ERROR)
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                    _("Something else may have changed “%s”, which cannot be read: %s."), source,
                    plain_cause(cause));
    else
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                    _("Something else has changed “%s” since it was opened or saved here."),
                    source);
    return FALSE;
}

/* GIO would overwrite what a symbolic link leads to in place, so it is given the real name. */
static GFile *dup_real_file(GFile *file)
{
    g_autofree char *path = g_file_is_native(file) ? realpath(g_file_peek_path(file), NULL) : NULL;

    return path != NULL ? g_vfs_get_file_for_path(g_vfs_get_local(), path) : g_object_ref(file);
}

/*
 * GIO gives the new file the owner, group and mode of the old one, but not its access control list.
 * Only an owner may set that. Anyone else is writing to the old file itself, which still has it.
 */
static gboolean keep_acl(GFile *file, GFileOutputStream *stream, GError **error)
{
    acl_t acl =
        g_file_is_native(file) ? acl_get_file(g_file_peek_path(file), ACL_TYPE_ACCESS) : NULL;

    if (acl == NULL)
        return TRUE;

    int fd = g_file_descriptor_based_get_fd(G_FILE_DESCRIPTOR_BASED(stream));
    int code = acl_set_fd(fd, acl) == 0 ? 0 : errno;

    acl_free(acl);
    if (code == 0 || code == EPERM || code == ENOTSUP)
        return TRUE;
    g_set_error_literal(error, G_IO_ERROR, (int)g_io_error_from_errno(code), g_strerror(code));
    return FALSE;
}

static gboolean write_bytes(GFileOutputStream *stream, GBytes *bytes, GError **error)
{
    return g_output_stream_write_all(G_OUTPUT_STREAM(stream), g_bytes_get_data(bytes, NULL),
                                     g_bytes_get_size(bytes), NULL, NULL, error) &&
           g_output_stream_close(G_OUTPUT_STREAM(stream), NULL, error);
}

/* Restores the old content after a write in place has failed, as on a full disk. */
static void put_back(GFile *file, GBytes *old)
{
    g_autoptr(GBytes) left = tsr_file_read(file, "", NULL, NULL);
    g_autoptr(GFileOutputStream) stream =
        left != NULL && !g_bytes_equal(left, old)
            ? g_file_replace(file, NULL, FALSE, G_FILE_CREATE_NONE, NULL, NULL)
            : NULL;

    if (stream != NULL)
        write_bytes(stream, old, NULL);
}

/* Not g_file_replace_contents(), which after a failed write puts half a file in place. */
static void replace(GFile *file, GBytes *bytes, GError **error)
{
    g_autoptr(GFile) real = dup_real_file(file);
    gboolean is_new = g_file_query_file_type(real, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL) ==
                      G_FILE_TYPE_UNKNOWN;
    g_autoptr(GBytes) old = is_new ? NULL : tsr_file_read(real, "", NULL, NULL);
    g_autoptr(GFileOutputStream) stream =
        g_file_replace(real, NULL, FALSE, G_FILE_CREATE_NONE, NULL, error);

    if (stream == NULL || (keep_acl(real, stream, error) && write_bytes(stream, bytes, error)))
        return;

    /* A close that is cancelled throws away what has been written. */
    g_autoptr(GCancellable) cancelled = g_cancellable_new();
    g_cancellable_cancel(cancelled);
    g_output_stream_close(G_OUTPUT_STREAM(stream), cancelled, NULL);
    if (is_new)
        g_file_delete(real, NULL, NULL);
    else if (old != NULL)
        put_back(real, old);
}

/* A device or a pipe is written to, never replaced. */
static void write_through(GFile *file, GBytes *bytes, GError **error)
{
    g_autoptr(GFileOutputStream) stream = g_file_append_to(file, G_FILE_CREATE_NONE, NULL, error);

    if (stream != NULL)
        write_bytes(stream, bytes, error);
}

gboolean tsr_file_write(GFile *file, const char *source, GBytes *bytes, GError **error)
{
    g_autoptr(GError) cause = NULL;

    if (g_file_query_file_type(file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_SPECIAL)
        write_through(file, bytes, &cause);
    else
        replace(file, bytes, &cause);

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
