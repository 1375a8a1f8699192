#include "tsr-folder-walk.h"

#include <stdlib.h>

typedef struct {
    GPtrArray *paths;
    guint max;
    GPtrArray *open_folders;    /* the real paths of those being listed, outermost first */
    GHashTable *followed_links; /* each as the real path of its folder, and its own name */
} Walk;

static int compare_names(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* Whether `real_path` is one of the folders being listed, or holds one of them. */
static gboolean leads_back(const Walk *walk, const char *real_path)
{
    g_autofree char *prefix = g_build_filename(real_path, "/", NULL);

    for (guint i = 0; i < walk->open_folders->len; i++) {
        const char *open = g_ptr_array_index(walk->open_folders, i);

        if (g_str_equal(open, real_path) || g_str_has_prefix(open, prefix))
            return TRUE;
    }
    return FALSE;
}

/*
 * Two rules keep links from leading round for ever, or nearly: none is followed back up, and none
 * is followed twice. Two links to one folder are both followed, since they may be two pupils.
 */
static void list_folder(Walk *walk, const char *folder)
{
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    g_autofree char *real_path = realpath(folder, NULL);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);

    if (dir == NULL || real_path == NULL) {
        g_ptr_array_add(walk->paths, g_strdup(folder));
        return;
    }
    if (leads_back(walk, real_path))
        return;
    for (const char *name; (name = g_dir_read_name(dir)) != NULL;)
        if (*name != '.' || name[1] == ' ') /* a pupil with one name may have "." as the other */
            g_ptr_array_add(names, g_strdup(name));
    g_ptr_array_sort(names, compare_names);

    g_ptr_array_add(walk->open_folders, real_path);
    for (guint i = 0; i < names->len && walk->paths->len < walk->max; i++) {
        const char *name = g_ptr_array_index(names, i);
        g_autofree char *child = g_build_filename(folder, name, NULL);

        if (g_file_test(child, G_FILE_TEST_IS_REGULAR) || !g_file_test(child, G_FILE_TEST_EXISTS))
            g_ptr_array_add(walk->paths, g_steal_pointer(&child));
        else if (g_file_test(child, G_FILE_TEST_IS_DIR) &&
                 (!g_file_test(child, G_FILE_TEST_IS_SYMLINK) ||
                  g_hash_table_add(walk->followed_links, g_build_filename(real_path, name, NULL))))
            list_folder(walk, child);
    }
    g_ptr_array_remove_index(walk->open_folders, walk->open_folders->len - 1);
}

GPtrArray *tsr_folder_list_files(const char *folder, guint max)
{
    g_autoptr(GPtrArray) open_folders = g_ptr_array_new();
    g_autoptr(GHashTable) links = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Walk walk = {g_ptr_array_new_with_free_func(g_free), max, open_folders, links};

    list_folder(&walk, folder);
    return walk.paths;
}
