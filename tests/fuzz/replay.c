/* Runs what the fuzzer has found. Each folder of findings is named for the file that they stand
 * for. */
#include "round-trip.h"

#include "testing.h"

static void replay(gconstpointer path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(folder);
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, NULL);
    g_autoptr(GBytes) bytes = g_mapped_file_get_bytes(file);

    check_round_trip(name, bytes);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);

    g_autofree char *root = g_test_build_filename(G_TEST_DIST, "fuzz", "findings", NULL);
    g_autoptr(GDir) names = g_dir_open(root, 0, NULL);

    g_assert_nonnull(g_dir_read_name(names));
    g_dir_rewind(names);
    for (const char *name = g_dir_read_name(names); name != NULL; name = g_dir_read_name(names)) {
        g_autofree char *folder = g_build_filename(root, name, NULL);
        g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);

        for (const char *file = g_dir_read_name(files); file != NULL;
             file = g_dir_read_name(files)) {
            g_autofree char *label = g_strjoin("/", "/findings", name, file, NULL);
            g_test_add_data_func_full(label, g_build_filename(folder, file, NULL), replay, g_free);
        }
    }
    return g_test_run();
}
