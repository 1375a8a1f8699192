#include "tsr-draft-store.h"

#include "tsr-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

enum { PRIVATE_FOLDER = 0700, PRIVATE_FILE = 0600 };

struct _TsrDraftStore {
    GObject parent_instance;
    char *folder;
    char *path;

    GMutex wanted_mutex; /* never held during disk access */
    GBytes *wanted;

    GMutex disk_mutex;
    int lock; /* a file descriptor, or -1 */
};

G_DEFINE_FINAL_TYPE(TsrDraftStore, tsr_draft_store, G_TYPE_OBJECT)

static void unlock(TsrDraftStore *self)
{
    if (self->lock >= 0)
        close(self->lock);
    self->lock = -1;
}

static void tsr_draft_store_finalize(GObject *object)
{
    TsrDraftStore *self = TSR_DRAFT_STORE(object);

    unlock(self);
    g_free(self->folder);
    g_free(self->path);
    g_clear_pointer(&self->wanted, g_bytes_unref);
    g_mutex_clear(&self->wanted_mutex);
    g_mutex_clear(&self->disk_mutex);
    G_OBJECT_CLASS(tsr_draft_store_parent_class)->finalize(object);
}

static void tsr_draft_store_class_init(TsrDraftStoreClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = tsr_draft_store_finalize;
}

static void tsr_draft_store_init(TsrDraftStore *self)
{
    self->lock = -1;
    g_mutex_init(&self->wanted_mutex);
    g_mutex_init(&self->disk_mutex);
}

static TsrDraftStore *draft_store_at(const char *root, const char *name)
{
    TsrDraftStore *self = g_object_new(TSR_TYPE_DRAFT_STORE, NULL);

    self->folder = g_build_filename(root, name, NULL);
    self->path = g_build_filename(self->folder, "draft.ini", NULL);
    return self;
}

TsrDraftStore *tsr_draft_store_new(const char *root)
{
    g_autofree char *name = g_uuid_string_random();
    return draft_store_at(root, name);
}

/* Returns FALSE if another process has the lock. A file system with no locks counts as unlocked. */
static gboolean lock(TsrDraftStore *self)
{
    g_autofree char *path = g_build_filename(self->folder, "lock", NULL);

    self->lock = g_open(path, O_RDWR | O_CLOEXEC | O_CREAT, PRIVATE_FILE);
    return self->lock >= 0 && (flock(self->lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK);
}

/* Besides the draft and the lock, there may be a draft that was cut off half written. */
void tsr_draft_store_discard(TsrDraftStore *self)
{
    g_autoptr(GDir) files = g_dir_open(self->folder, 0, NULL);

    g_unlink(self->path);
    unlock(self);
    for (const char *name; files != NULL && (name = g_dir_read_name(files)) != NULL;) {
        g_autofree char *path = g_build_filename(self->folder, name, NULL);
        g_unlink(path);
    }
    g_rmdir(self->folder);
}

GPtrArray *tsr_draft_store_find_abandoned(const char *root)
{
    GPtrArray *stores = g_ptr_array_new_with_free_func(g_object_unref);
    g_autoptr(GDir) folders = g_dir_open(root, 0, NULL);

    for (const char *name; folders != NULL && (name = g_dir_read_name(folders)) != NULL;) {
        g_autoptr(TsrDraftStore) store = draft_store_at(root, name);

        if (!g_uuid_string_is_valid(name) || !lock(store))
            continue;
        if (g_file_test(store->path, G_FILE_TEST_IS_REGULAR))
            g_ptr_array_add(stores, g_steal_pointer(&store));
        else
            tsr_draft_store_discard(store);
    }
    return stores;
}

gboolean tsr_draft_store_set(TsrDraftStore *self, const char *text)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->wanted_mutex);
    g_autoptr(GBytes) old = self->wanted;

    self->wanted = text != NULL ? g_bytes_new(text, strlen(text)) : NULL;
    if (old == NULL || self->wanted == NULL)
        return old != self->wanted;
    return !g_bytes_equal(old, self->wanted);
}

static GBytes *dup_wanted(TsrDraftStore *self)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->wanted_mutex);
    return self->wanted != NULL ? g_bytes_ref(self->wanted) : NULL;
}

gboolean tsr_draft_store_flush(TsrDraftStore *self, GError **error)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->disk_mutex);
    g_autoptr(GBytes) bytes = dup_wanted(self);
    g_autoptr(GFile) file = g_file_new_for_path(self->path);
    g_autofree char *source = g_filename_display_name(self->folder);

    if (bytes == NULL) {
        tsr_draft_store_discard(self);
        return TRUE;
    }
    if (self->lock < 0 || !g_file_test(self->folder, G_FILE_TEST_IS_DIR)) {
        unlock(self);
        if (g_mkdir_with_parents(self->folder, PRIVATE_FOLDER) != 0 || !lock(self))
            unlock(self); /* the write will say why */
    }
    return tsr_file_write(file, source, bytes, error);
}

/* A draft holds many documents, so the limit on the size of one does not apply. */
GBytes *tsr_draft_store_read(TsrDraftStore *self, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(self->path);
    return g_file_load_bytes(file, NULL, NULL, error);
}

GDateTime *tsr_draft_store_dup_time(TsrDraftStore *self)
{
    GStatBuf status;
    return g_date_time_new_from_unix_local(g_stat(self->path, &status) == 0 ? status.st_mtime : 0);
}

char *tsr_draft_store_set_aside(TsrDraftStore *self)
{
    char *path = g_strconcat(self->folder, ".damaged", NULL);

    if (g_rename(self->path, path) == 0)
        tsr_draft_store_discard(self);
    return path;
}
