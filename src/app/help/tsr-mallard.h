/* Lays out a page of the help, in the user's language. It knows only the Mallard that help/ uses.
 */
#pragma once

#include <gtk/gtk.h>

/* Following a link activates "help.go" with the id of its page. NULL if there is no such page. */
GtkWidget *tsr_mallard_new_page(const char *id);
