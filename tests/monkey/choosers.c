/* The linker puts these in place of GTK's own dialogs, which are not under test, and leak. */
#include "monkey.h"

#include "tsr-dialogs.h"

#define STANDS_IN_FOR(function) __asm__("__wrap_" #function)

void choose_to_open(GtkWindow *parent, GFile *near, TsrFileFunc done, gpointer user_data)
    STANDS_IN_FOR(tsr_dialogs_choose_to_open);
void choose_to_save(GtkWindow *parent, const char *title, GFile *near, const char *name,
                    TsrFileFunc done, gpointer user_data) STANDS_IN_FOR(tsr_dialogs_choose_to_save);
void choose_picture(GtkWindow *parent, TsrFileFunc done, gpointer user_data)
    STANDS_IN_FOR(tsr_dialogs_choose_picture);
GtkPrintOperationResult print(void) STANDS_IN_FOR(gtk_print_operation_run);

static int compare_names(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

GFile *monkey_pick_file(void)
{
    g_autoptr(GDir) folder = g_dir_open(monkey_folder, 0, NULL);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);

    g_ptr_array_add(names, g_strdup("missing"));
    for (const char *name; (name = g_dir_read_name(folder)) != NULL;)
        g_ptr_array_add(names, g_strdup(name));
    g_ptr_array_sort(names, compare_names);
    return g_file_new_build_filename(monkey_folder, names->pdata[monkey_below(names->len)], NULL);
}

void choose_to_open(GtkWindow *parent, GFile *near, TsrFileFunc done, gpointer user_data)
{
    g_autoptr(GFile) file = monkey_pick_file();
    done(file, user_data);
}

void choose_to_save(GtkWindow *parent, const char *title, GFile *near, const char *name,
                    TsrFileFunc done, gpointer user_data)
{
    g_autoptr(GFile) file =
        monkey_below(4) == 0
            ? NULL
            : g_file_new_build_filename(monkey_folder, monkey_below(6) == 0 ? "missing" : "", name,
                                        NULL);

    done(file, user_data);
}

void choose_picture(GtkWindow *parent, TsrFileFunc done, gpointer user_data)
{
    choose_to_open(parent, NULL, done, user_data);
}

GtkPrintOperationResult print(void)
{
    return GTK_PRINT_OPERATION_RESULT_CANCEL;
}
