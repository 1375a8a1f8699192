/* A list of an assignment's tasks. Choosing a row activates "win.task" with its number. */
#pragma once

#include <gtk/gtk.h>

void tsr_task_list_install(GtkListBox *list);

/* `rows` is markup, and ends in NULL. */
void tsr_task_list_show(GtkListBox *list, const char *const *rows, int chosen);
