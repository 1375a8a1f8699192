#include "tsr-hand-ins.h"

#include "base/tsr-error.h"
#include "base/tsr-i18n.h"
#include "document/tsr-file.h"
#include "tsr-folder-walk.h"

#include <archive.h>
#include <archive_entry.h>

typedef struct archive Archive;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Archive, archive_read_free)

enum { MAX_BYTES = TSR_HAND_IN_MAX_KIB << 10, BLOCK_BYTES = 1 << 16 };

typedef struct {
    char *source;
    TsrWantedFunc *is_wanted;
    TsrJob *job;
    GPtrArray *hand_ins;
    guint n_seen;
    gsize n_bytes;
} Reader;

static void hand_in_free(gpointer data)
{
    TsrHandIn *self = data;

    g_free(self->path);
    tsr_participant_clear(&self->sender);
    g_clear_pointer(&self->bytes, g_bytes_unref);
    g_free(self->problem);
    g_free(self);
}

char *tsr_hand_in_dup_owner(const char *path, const char *id)
{
    const char *dot = strrchr(path, '.');

    if (id != NULL && *id != '\0')
        return g_strconcat("/", id, NULL);
    return g_strndup(path,
                     dot != NULL && strchr(dot, '/') == NULL ? (gsize)(dot - path) : strlen(path));
}

static TsrHandIn *add(Reader *reader, const char *path)
{
    TsrHandIn *hand_in = g_new0(TsrHandIn, 1);

    hand_in->path = g_strdelimit(g_utf8_make_valid(path, -1), "\\", '/');
    hand_in->sender = tsr_participant_from_path(hand_in->path);
    g_ptr_array_add(reader->hand_ins, hand_in);
    return hand_in;
}

static void keep(Reader *reader, TsrHandIn *hand_in, GBytes *bytes)
{
    reader->n_bytes += g_bytes_get_size(bytes);
    if (g_bytes_get_size(bytes) <= MAX_BYTES)
        hand_in->bytes = g_bytes_ref(bytes);
    else
        hand_in->problem = g_strdup_printf(_("%s: the limit for one file is %d KiB"), hand_in->path,
                                           TSR_HAND_IN_MAX_KIB);
}

/* Call it for each file. */
static gboolean check_limits(Reader *reader, GError **error)
{
    if (++reader->n_seen <= TSR_MAX_HAND_INS && reader->n_bytes <= (gsize)TSR_HAND_INS_MAX_MIB
                                                                       << 20)
        return tsr_job_report(reader->job, 0, error);
    g_set_error(error, TSR_ERROR, TSR_ERROR_BAD_INPUT,
                _("%s: the limits for a class are %d files, and %d MiB of work to mark"),
                reader->source, TSR_MAX_HAND_INS, TSR_HAND_INS_MAX_MIB);
    return FALSE;
}

/* A folder */

static void read_file(Reader *reader, TsrHandIn *hand_in, const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = tsr_file_read(file, hand_in->path, NULL, &error);

    if (bytes != NULL)
        keep(reader, hand_in, bytes);
    else
        hand_in->problem = g_strdup(error->message);
}

/* A folder that is listed could not be opened, and may hold somebody's work. */
static gboolean read_folder(Reader *reader, const char *folder, GError **error)
{
    g_autoptr(GPtrArray) paths = tsr_folder_list_files(folder, TSR_MAX_HAND_INS + 1);

    for (guint i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        const char *within = path + strlen(folder);

        if (!check_limits(reader, error))
            return FALSE;

        TsrHandIn *hand_in = add(reader, *within != '\0' ? within + strspn(within, "/") : path);
        if (reader->is_wanted(hand_in->path) || g_file_test(path, G_FILE_TEST_IS_DIR))
            read_file(reader, hand_in, path);
    }
    return TRUE;
}

/* A ZIP file */

/* A name that begins ". " is that of a pupil who has only one. */
static gboolean is_hidden(const char *path)
{
    return g_regex_match_simple("(^|/)(\\.[^./ ]|__MACOSX/)", path, G_REGEX_RAW,
                                G_REGEX_MATCH_DEFAULT);
}

/* What a header says of the size may be false, so one byte past the limit is asked for. */
static void read_member(Reader *reader, TsrHandIn *hand_in, Archive *archive)
{
    g_autoptr(GByteArray) data = g_byte_array_new();
    la_ssize_t n_read = 1;

    while (n_read > 0 && data->len <= MAX_BYTES) {
        guint8 block[BLOCK_BYTES];

        n_read = archive_read_data(archive, block, sizeof block);
        g_byte_array_append(data, block, (guint)MAX(n_read, 0));
    }
    if (n_read < 0) {
        hand_in->problem = g_strdup_printf(_("%s: this file is damaged, or locked with a password"),
                                           hand_in->path);
        return;
    }

    g_autoptr(GBytes) bytes = g_bytes_new(data->data, data->len);
    keep(reader, hand_in, bytes);
}

/* Only the directory at the end tells that an archive is whole, so it is never read as a stream. */
static gboolean read_archive(Reader *reader, const char *path, GError **error)
{
    g_autoptr(Archive) archive = archive_read_new();
    struct archive_entry *entry = NULL;

    archive_read_support_format_zip_seekable(archive);

    int status = archive_read_open_filename(archive, path, BLOCK_BYTES);

    while (status == ARCHIVE_OK || status == ARCHIVE_WARN) {
        status = archive_read_next_header(archive, &entry);
        if (status != ARCHIVE_OK && status != ARCHIVE_WARN)
            break;
        if (!check_limits(reader, error))
            return FALSE;

        const char *name = archive_entry_pathname(entry);
        if (archive_entry_filetype(entry) != AE_IFREG || (name != NULL && is_hidden(name)))
            continue;

        TsrHandIn *hand_in = add(reader, name != NULL ? name : "?");
        if (name == NULL || reader->is_wanted(hand_in->path))
            read_member(reader, hand_in, archive);
    }
    if (status != ARCHIVE_EOF)
        g_set_error(error, TSR_ERROR, TSR_ERROR_BAD_INPUT,
                    _("%s: this is not a folder or a whole ZIP file"), reader->source);
    return status == ARCHIVE_EOF;
}

static int compare_paths(gconstpointer a, gconstpointer b)
{
    return strcmp((*(TsrHandIn *const *)a)->path, (*(TsrHandIn *const *)b)->path);
}

GPtrArray *tsr_hand_ins_read(const char *path, TsrWantedFunc *is_wanted, TsrJob *job,
                             GError **error)
{
    g_autofree char *source = g_filename_display_name(path);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GPtrArray) hand_ins = g_ptr_array_new_with_free_func(hand_in_free);
    Reader reader = {source, is_wanted, job, hand_ins};
    g_autofree char *name = g_filename_display_basename(path);
    gboolean is_read = TRUE;

    if (g_file_test(path, G_FILE_TEST_IS_DIR))
        is_read = read_folder(&reader, path, error);
    else if (!tsr_file_check_ordinary(file, source, NULL, error))
        is_read = FALSE;
    else if (is_wanted(name) && g_file_test(path, G_FILE_TEST_EXISTS))
        read_file(&reader, add(&reader, name), path);
    else
        is_read = read_archive(&reader, path, error);
    g_ptr_array_sort(hand_ins, compare_paths);
    return is_read ? g_steal_pointer(&hand_ins) : NULL;
}
