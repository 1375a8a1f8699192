/* Recent files. The list is the desktop's, so its privacy settings apply. */
#pragma once

#include <gtk/gtk.h>

/* A handler for "file-used". */
void tsr_recent_add(gpointer source, GFile *file);

/* Fills `menu` each time that `button` is pressed. Each item activates "win.open-uri". */
void tsr_recent_follow(GtkMenuButton *button, GMenu *menu);
