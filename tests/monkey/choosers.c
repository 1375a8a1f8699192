/* These take the place of GTK's own dialogs, which are not under test, and leak. */
#include "monkey.h"

#define STANDS_IN_FOR(function) __asm__("__wrap_" #function)

void choose_picture(GtkWindow *parent, GTask *task) STANDS_IN_FOR(tsr_dialogs_choose_picture);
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

static void choose_file(TsrPrompter *self, const char *title, GFile *near, const char *name,
                        GTask *task)
{
    GFile *file = name == NULL ? monkey_pick_file() : NULL;

    if (name != NULL && monkey_below(4) != 0)
        file = g_file_new_build_filename(monkey_folder, monkey_below(6) == 0 ? "missing" : "", name,
                                         NULL);
    g_task_return_pointer(task, file, g_object_unref);
    g_object_unref(task);
}

static void choose_folder(TsrPrompter *self, const char *title, GTask *task)
{
    g_task_return_pointer(task, g_file_new_for_path(monkey_folder), g_object_unref);
    g_object_unref(task);
}

void monkey_replace_choosers(TsrPrompter *prompter)
{
    TSR_PROMPTER_GET_CLASS(prompter)->choose_file = choose_file;
    TSR_PROMPTER_GET_CLASS(prompter)->choose_folder = choose_folder;
}

void choose_picture(GtkWindow *parent, GTask *task)
{
    choose_file(NULL, NULL, NULL, NULL, task);
}

GtkPrintOperationResult print(void)
{
    return GTK_PRINT_OPERATION_RESULT_CANCEL;
}
