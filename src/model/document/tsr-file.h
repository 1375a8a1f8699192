/* Bounded reads and safe writes. `source` is the name by which errors call the file. */
#pragma once

#include <gio/gio.h>

enum { TSR_MAX_FILE_MIB = 4 };

/* These two read to the end, and fail if there is more than TSR_MAX_FILE_MIB. */
GBytes *tsr_stream_read(GInputStream *stream, const char *source, GCancellable *cancellable,
                        GError **error);
GBytes *tsr_file_read(GFile *file, const char *source, GCancellable *cancellable, GError **error);

/* Refuses a pipe or a device, which may never end, or never even open. */
gboolean tsr_file_check_ordinary(GFile *file, const char *source, GCancellable *cancellable,
                                 GError **error);

char *tsr_file_dup_checksum(GBytes *bytes);

/* Fails with G_IO_ERROR_WRONG_ETAG unless the file has that checksum, or is gone. */
gboolean tsr_file_check_unchanged(GFile *file, const char *source, const char *checksum,
                                  GError **error);

/*
 * The file keeps its owner, group, permissions and links. Where a new file can be given all of
 * those, it takes the old one's place only once it is whole; otherwise the old one is overwritten.
 */
gboolean tsr_file_write(GFile *file, const char *source, GBytes *bytes, GError **error);

/* The last part of the file's name, as valid UTF-8. */
char *tsr_file_dup_name(GFile *file);

/* Whether `name` ends in `suffix`, in any letter case. */
gboolean tsr_name_has_suffix(const char *name, const char *suffix);
