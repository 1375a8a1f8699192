/* Recent files. The list is the desktop's, so its privacy settings apply. */
#pragma once

#include <gtk/gtk.h>

/* A handler for "file-used". */
void tsr_recent_add(gpointer source, GFile *file);

/* Gives `button` its `menu`, and fills the part `recent` of that at each press. */
void tsr_recent_follow(GtkMenuButton *button, GMenu *menu, GMenu *recent);
